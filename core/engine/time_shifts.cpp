#include "engine/time_shifts.h"

#include "base/text.h"

namespace wp {
namespace {

constexpr size_t fewestShiftedFiles = 20;

bool isMidnight(WallTime time)
{
    return time == floor<std::chrono::days>(time);
}

} // namespace

Sightings TimeShifts::sift(Sightings sightings)
{
    if (!parts_.source->traits().showsZonedTimes)
        return sightings;
    Sightings changes;
    while (!sightings.isEmpty()) {
        Sighting sighting = sightings.takeFirst();
        const Nanos shift = shiftOf(sighting).value_or(0ns);
        const bool showsDayOnly = isMidnight(sighting.facts.version.modified);
        // A whole day is no change of zone, but just what a daily file of a fixed size looks like.
        const bool mayBeZone = shift != 0ns && shift % 15min == 0ns && (abs(shift) < 24h || showsDayOnly);
        if (showsDayOnly && shift < 0ns && shift > -24h)
            takeNewTime(sighting);
        else if (mayBeZone)
            byShift_[shift].push_back(std::move(sighting));
        else
            changes.add(sighting);
    }
    return changes;
}

Sightings TimeShifts::finishScan(bool failed)
{
    std::map<Nanos, std::vector<Sighting>> byShift = std::exchange(byShift_, {});
    if (failed)
        return {};
    const auto general = std::ranges::find_if(byShift, [&](const auto& same) {
        const size_t files = same.second.size();
        return abs(same.first) < 24h && files >= fewestShiftedFiles && 2 * files > parts_.state.known.fileCount();
    });
    const Nanos zoneShift = general != byShift.end() ? general->first : 0ns;
    if (zoneShift != 0ns) {
        parts_.context.log(LogLevel::Warning,
                           filled(Tr::tr("The times of %1 files moved by %2 while their sizes stayed the same. That is "
                                         "taken for a change of the server's time zone, and gives no events."),
                                  general->second.size(), describeDuration(abs(zoneShift))));
    }
    Sightings changes;
    for (const auto& [shift, sightings] : byShift) {
        // A file that is listed by its day alone moves by a whole day, or not at all.
        const bool followsZone = zoneShift != 0ns && (shift == zoneShift || shift == (zoneShift > 0ns ? 24h : -24h));
        for (const Sighting& sighting : sightings) {
            if (followsZone && shiftOf(sighting) == shift) // The file may have had an event since it was listed.
                takeNewTime(sighting);
            else
                changes.add(sighting);
        }
    }
    return changes;
}

/// Nothing unless the file is known with the same size.
std::optional<Nanos> TimeShifts::shiftOf(const Sighting& sighting) const
{
    const std::optional<KnownFile> known = parts_.state.known.find(sighting.path);
    if (!known || known->version.size != sighting.facts.version.size)
        return std::nullopt;
    return sighting.facts.version.modified - known->version.modified;
}

void TimeShifts::takeNewTime(const Sighting& sighting)
{
    Record newTime{.kind = RecordKind::Refreshed,
                   .path = sighting.path,
                   .version = sighting.facts.version,
                   .detectedAt = parts_.context.clock.wallNow(),
                   .delivery = {.state = DeliveryState::Silent}};
    parts_.state.record(newTime);
}

} // namespace wp
