#include "engine/readiness.h"

namespace wp {
namespace {

QString describeChecks(int passed, const ReadinessConfig& rules)
{
    const QString interval = describeDuration(rules.stabilityInterval);
    if (rules.stabilityChecks == 1)
        return filled(Tr::tr("It waits for its stability check, which needs %1 with no change."), interval);
    return filled(Tr::tr("It has passed %1 of %2 stability checks, %3 apart. Any change starts them again."), passed,
                  rules.stabilityChecks, interval);
}

QString describeBytes(int64_t count)
{
    return count == 1 ? Tr::tr("1 byte") : filled(Tr::tr("%1 bytes"), count);
}

/// A date this little ahead is two clocks' ordinary disagreement: the file waits, but nobody is alarmed.
constexpr Nanos harmlessSkew = 2s;
/// How long AUTO waits for a writer. A log that is never closed must come in the end.
constexpr Nanos longestWaitForWriters = 10min;
/// A close is not always notified, so an open file is looked at again and again, but no faster than this.
constexpr Nanos shortestPauseForWriters = 100ms;

/// `later - earlier`, for dates so far apart that nanoseconds would overflow.
Nanos spanBetween(WallTime earlier, WallTime later)
{
    constexpr Millis century = std::chrono::years(100);
    const Millis roughly(epochMillis(later) - epochMillis(earlier));
    return std::chrono::abs(roughly) < century ? later - earlier : Nanos(std::clamp(roughly, -century, century));
}

QString describeMarker(MarkerState state, std::string_view marker)
{
    switch (state) {
    case MarkerState::Missing:
        return filled(Tr::tr("It waits for the marker \"%1\" (done_file), which is missing."), marker);
    case MarkerState::Open:
        return filled(Tr::tr("Its marker \"%1\" (done_file) is still being written."), marker);
    case MarkerState::Older:
        return filled(Tr::tr("Its marker \"%1\" (done_file) is older than the file. Write the marker again, or set "
                             "marker_order = \"ANY\" if the sender writes it first."),
                      marker);
    case MarkerState::Used:
        return filled(
            Tr::tr("Its marker \"%1\" (done_file) was used for an earlier file of this name. Write the marker again."),
            marker);
    case MarkerState::UsedAndOlder:
        return filled(Tr::tr("Its marker \"%1\" (done_file) was used for an earlier file of this name, and is older "
                             "than this one. Write the marker again."),
                      marker);
    case MarkerState::Shared:
        return filled(Tr::tr("It goes together with the other files of the marker \"%1\" (done_file), once none of "
                             "them is still arriving."),
                      marker);
    case MarkerState::NotChecked:
    case MarkerState::Valid:
        break;
    }
    return Tr::tr("It gets one more look, and is then ready.");
}

} // namespace

bool Readiness::isSettled(const Candidate& candidate) const
{
    return !config_.readiness.waitUntilStable || candidate.checks >= config_.readiness.stabilityChecks;
}

bool Readiness::waitsForWriters(const Candidate& candidate) const
{
    const ReadinessConfig& rules = config_.readiness;
    if (source_.isRemote || candidate.departing)
        return false;
    if (rules.waitUntilClosed == WaitUntilClosed::Auto)
        return rules.waitUntilStable && candidate.isNew;
    return rules.waitUntilClosed == WaitUntilClosed::Always;
}

Instant Readiness::endOfWaitForWriters(const Candidate& candidate) const
{
    return config_.readiness.waitUntilClosed == WaitUntilClosed::Auto ? candidate.waitingSince + longestWaitForWriters
                                                                      : never;
}

bool Readiness::needsWritersChecked(const Candidate& candidate) const
{
    return waitsForWriters(candidate) && candidate.hasVersion() &&
           (!config_.readiness.waitUntilStable || candidate.checks + 1 >= config_.readiness.stabilityChecks);
}

Nanos Readiness::ageLacking(const Candidate& candidate, Instant now, WallTime wallNow) const
{
    const bool observed = config_.readiness.ageFrom == AgeFrom::Observed;
    return config_.readiness.minimumAge -
           (observed ? now - candidate.firstSeen : spanBetween(candidate.facts.version.modified, wallNow));
}

ReadinessVerdict Readiness::judge(const Candidate& candidate, Instant lookedAt, Instant now, WallTime wallNow) const
{
    const ReadinessConfig& rules = config_.readiness;
    // Age is judged as of the look, so that the look that makes a file ready is never from before it was.
    const Nanos lacking = ageLacking(candidate, now, wallNow) + (rules.minimumAge > 0ms ? now - lookedAt : 0ns);
    const bool futureDated = rules.ageFrom == AgeFrom::Modified && lacking > rules.minimumAge + harmlessSkew;
    const bool tooSmall = candidate.facts.version.size < rules.minimumSize;
    const auto waiting = [&](Reason reason, Instant lookAgainAt, bool awaited) {
        const Reason lasting = futureDated ? Reason::FutureDated : Reason::TooSmall;
        return ReadinessVerdict{futureDated || tooSmall ? lasting : reason, lookAgainAt, awaited};
    };

    if (!isSettled(candidate))
        return waiting(Reason::Settling, candidate.lastCounted + rules.stabilityInterval, true);
    if (const Nanos tick = source_.timestampTick; tick > 0ns && lookedAt < candidate.firstSeen + tick)
        return waiting(Reason::Settling, candidate.firstSeen + tick, true);
    // The wall clock may jump, so a long wait on it is checked now and then.
    if (const Nanos longest = std::max<Nanos>(config_.pollingInterval, 1s); lacking > 0ns)
        return waiting(Reason::TooYoung, lookedAt + std::min(lacking, longest), !futureDated && !tooSmall);
    if (tooSmall)
        return waiting(Reason::TooSmall, Candidates::parked, false);
    if (waitsForWriters(candidate)) {
        if (candidate.writers == Writers::NotChecked)
            return waiting(Reason::Settling, now, true);
        const Nanos pause = std::max<Nanos>(rules.stabilityInterval, shortestPauseForWriters);
        if (const Instant end = endOfWaitForWriters(candidate); candidate.writers == Writers::Some && now < end)
            return waiting(Reason::OpenForWriting, std::min(now + pause, end), false);
    }
    if (!config_.filter.doneFile.empty() && candidate.marker != MarkerState::Valid) {
        const bool isChecked = candidate.marker != MarkerState::NotChecked;
        return waiting(Reason::WaitingForMarker, isChecked ? Candidates::parked : now, !isChecked);
    }
    return {std::nullopt, now, true};
}

Nanos Readiness::stabilityWindow() const
{
    const ReadinessConfig& rules = config_.readiness;
    constexpr Millis longest = std::chrono::years(1);
    return rules.waitUntilStable ? std::min<Millis>(rules.stabilityChecks * rules.stabilityInterval, longest) : 0ms;
}

QString Readiness::warningAbout(const std::string& path, const Candidate& candidate) const
{
    if (candidate.writers != Writers::Some || !waitsForWriters(candidate))
        return {};
    return filled(Tr::tr("\"%1\" is still open for writing after %2, and is reported as it is. To wait until it is "
                         "closed, set wait_until_closed = \"ALWAYS\"."),
                  path, describeDuration(longestWaitForWriters));
}

WaitingFile Readiness::describe(const std::string& path, const Candidate& candidate, Reason waitingOn,
                                const NameFilter& filter, Instant now, WallTime wallNow) const
{
    const ReadinessConfig& rules = config_.readiness;
    WaitingFile file{path, candidate.facts.version.size, {waitingOn}};
    QString& message = file.why.message;
    const auto percentOf = [](Nanos done, Nanos all) {
        return all <= 0ns ? 100 : static_cast<int>(std::clamp(100.0 * done / all, 0.0, 100.0));
    };
    const Nanos lacking = ageLacking(candidate, now, wallNow);

    switch (waitingOn) {
    case Reason::Unreadable:
        message = filled(Tr::tr("It cannot be looked at: %1. It is tried again; check its permissions."),
                         candidate.problem ? *candidate.problem : QString());
        break;
    case Reason::FutureDated:
        message = filled(Tr::tr("Its date, %1, lies in the future, so it waits for another %2. If the writer's clock "
                                "is wrong, set age_from = \"OBSERVED\"."),
                         isoDate(candidate.facts.version.modified), describeDuration(lacking));
        break;
    case Reason::TooSmall:
        message = filled(Tr::tr("Its size is %1, and minimum_size asks for %2. It will come when it has grown."),
                         describeBytes(file.size), describeBytes(rules.minimumSize));
        break;
    case Reason::WaitingForMarker:
        message = describeMarker(candidate.marker, baseName(filter.markerOf(path)));
        break;
    case Reason::OpenForWriting:
        message =
            Tr::tr("A program has it open for writing. It will come when it has been closed (wait_until_closed).");
        if (const Instant end = endOfWaitForWriters(candidate); end != never)
            message +=
                " " + filled(Tr::tr("It waits for another %1 at most."), describeDuration(std::max(end - now, 0ns)));
        break;
    case Reason::TooYoung:
        message = filled(Tr::tr("It must be %1 old (minimum_age_ms), and will be in %2."),
                         describeDuration(rules.minimumAge), describeDuration(lacking));
        file.percent = percentOf(rules.minimumAge - lacking, rules.minimumAge);
        break;
    case Reason::Queued:
        message = filled(Tr::tr("It is ready, but maximum_undelivered (%1) is reached. It will come when earlier "
                                "events are delivered or discarded."),
                         config_.maximumUndelivered);
        break;
    default:
        if (candidate.departing) {
            message = Tr::tr("It seems to be gone. One more look will confirm that.");
            file.percent = percentOf(now - candidate.firstSeen, stabilityWindow());
        } else if (isSettled(candidate)) {
            message = candidate.hashing ? Tr::tr("Its content is being read.")
                                        : Tr::tr("It gets one more look, and is then ready.");
            file.percent = 99;
        } else {
            message = describeChecks(candidate.checks, rules);
            file.percent = percentOf(now - candidate.firstSeen, stabilityWindow());
        }
    }
    return file;
}

} // namespace wp
