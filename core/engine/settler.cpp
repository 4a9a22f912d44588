#include "engine/settler.h"

namespace wp {
namespace {

/// Bounds one tick, and one transaction.
constexpr size_t namesInOneTick = 8192;
/// Asking for a file's writers opens it, which sends two notifications, and the kernel queues 16,384 by default.
constexpr size_t writerQuestionsInOneRound = 4096;
/// With this many candidates for each second of their timers, the ledger is never short of ready files.
constexpr size_t candidatesPerSecond = 40'000;

bool isOnItsWay(const Candidates::Entry& entry)
{
    const Reason reason = entry.waitingOn();
    return !entry.departing &&
           (reason == Reason::Settling || reason == Reason::TooYoung || reason == Reason::OpenForWriting);
}

bool waitsForRoom(const Candidates::Item& item)
{
    return item.second.isScheduled() && item.second.waitingOn() == Reason::Queued;
}

} // namespace

Settler::Settler(EngineParts& parts, DeletionGuard& guard, WriterTracker& writers, Markers& markers)
    : parts_(parts),
      guard_(guard),
      writers_(writers),
      markers_(markers),
      readiness_(parts.config, parts.source->traits()),
      recorder_(parts),
      prober_(parts),
      hasher_(parts, candidates_, [this](Item& item, const Result<uint64_t>& hash) { noteHash(item, hash); })
{
}

void Settler::hint(std::string path)
{
    if (markers_.releasesTogether() && !parts_.filter->isMarker(baseName(path)))
        markers_.setArriving(path, true);
    hints_.insert(std::move(path));
}

void Settler::dropHints()
{
    for (const std::string& path : std::exchange(hints_, {})) {
        if (markers_.releasesTogether() && !candidates_.find(path))
            wakeMarkerWaiters(markers_.setArriving(path, false));
    }
}

void Settler::nominate(Sightings sightings)
{
    if (sightings.isEmpty())
        return;
    // Batches and shared markers go by all the files that are arriving, so each of those must be a candidate.
    if (nominations_.empty())
        isPaced_ = !parts_.config.batched && !markers_.releasesTogether();
    // They are admitted in this order, so files that are found together go out oldest first, however many they are.
    sightings.sortByAge();
    nominations_.push_back({std::move(sightings), parts_.now()});
}

void Settler::nominateDeparture(const std::string& path, bool atOnce)
{
    if (isPinned(path) || guard_.isHeld(path) || (isDeparting(path) && !atOnce))
        return;
    const std::optional<KnownFile> known = parts_.state.known.find(path);
    if (!known)
        return;
    overtake(path);
    Item& item = candidates_.findOrAdd(path, parts_.now());
    item.second.restart({known->version}, parts_.now());
    item.second.departing = true;
    candidates_.schedule(item, parts_.now() + (atOnce ? 0ns : readiness_.stabilityWindow()), Reason::Settling, true);
}

void Settler::lookSoon(const std::string& path)
{
    if (!candidates_.find(path))
        candidates_.schedule(candidates_.findOrAdd(path, parts_.now()), parts_.now(), Reason::Settling, true);
}

void Settler::lookAgain(const std::string& path)
{
    overtake(path); // A look that has begun may be from before the change.
    if (candidates_.find(path))
        hint(path);
    lookSoon(path);
    Item& item = *candidates_.find(path);
    item.second.hasWaitingEvent = true;
    if (waitsForRoom(item))
        candidates_.schedule(item, parts_.now(), Reason::Settling, true);
}

void Settler::wakeParked()
{
    markers_.clearWaiters();
    markersNeedReview_ = true;
    for (Item* item : candidates_.take(Candidates::parked, Candidates::parked, candidates_.size()))
        wake(*item);
}

void Settler::setPinned(const std::string& path, bool pinned)
{
    overtake(path);
    if (pinned)
        pinned_.insert(path);
    else if (pinned_.erase(path) > 0)
        hint(path);
}

bool Settler::isDeparting(std::string_view path) const
{
    const Item* item = candidates_.find(path);
    return item && item->second.departing;
}

bool Settler::isSettling(const std::string& path) const
{
    // The event that asks may be what takes up the room, so it must ask again instead of waiting for more.
    if (const Item* item = candidates_.find(path))
        return !waitsForRoom(*item);
    // Sightings cannot be searched, but they are all admitted soon.
    return hints_.contains(path) || hintedInRound_.contains(path) || !nominations_.empty();
}

Result<Instant> Settler::tick(Instant nominatedThrough)
{
    tickTime_ = parts_.now();
    for (size_t count = 0; count < 2 * namesInOneTick && mayAdmit(); ++count) {
        auto& [sightings, seenAt] = nominations_.front();
        admit(sightings.takeFirst(), seenAt);
        if (sightings.isEmpty())
            nominations_.pop_front();
    }
    if (std::optional<ProbeRound> round = prober_.takeFinished())
        WP_TRY(conclude(*round, nominatedThrough));
    if (candidates_.size() > limitFor(candidates_.size()))
        return fail(tooManyEntries(parts_.config.maximumEntries));

    if (!prober_.isBusy())
        startRound();
    hasher_.tick();
    if (mayAdmit())
        return parts_.now();
    return prober_.isBusy() ? never : candidates_.nextDue();
}

bool Settler::isIdle() const
{
    return candidates_.awaitedCount() == 0 && hints_.empty() && nominations_.empty() && !prober_.isBusy() &&
           !(candidates_.hasBlocked() && recorder_.room() > 0);
}

size_t Settler::pendingCount() const
{
    size_t count = candidates_.size();
    for (const Nomination& nomination : nominations_)
        count += nomination.sightings.size();
    return count;
}

bool Settler::mayAdmit() const
{
    // A candidate takes four times the memory of a sighting.
    const Nanos timers = std::max<Nanos>({1s, readiness_.stabilityWindow(), parts_.config.readiness.minimumAge});
    const size_t room = candidatesPerSecond * static_cast<size_t>(timers / 1s);
    return !nominations_.empty() && (!isPaced_ || candidates_.awaitedCount() < room);
}

void Settler::admit(Sighting sighting, Instant seenAt)
{
    if (isPinned(sighting.path))
        return;
    if (Item* item = candidates_.find(sighting.path)) {
        // The listing may be older than what we know, so it earns the file a look and no more.
        if (item->second.departing || !isSameVersion(item->second, sighting.facts))
            hint(std::move(sighting.path));
        return;
    }
    const std::optional<KnownFile> known = parts_.state.known.find(sighting.path);
    if (known && isAcknowledged(*known, sighting.facts, parts_.comparesContent()))
        return;
    Item& item = beginVersion(std::move(sighting.path), sighting.facts, known);
    item.second.firstSeen = item.second.lastCounted = seenAt;
    if (markers_.releasesTogether())
        markers_.setArriving(item.first, true);
    const ReadinessVerdict verdict =
        readiness_.judge(item.second, tickTime_, tickTime_, parts_.context.clock.wallNow());
    candidates_.schedule(item, verdict.lookAgainAt, verdict.waitingOn.value_or(Reason::Settling), verdict.awaited);
}

void Settler::startRound()
{
    std::vector<Probe> probes;
    if (candidates_.nextDue() <= parts_.now())
        probes.reserve(std::min(candidates_.size(), namesInOneTick));
    std::vector<std::string> hinted;
    while (!hints_.empty() && hinted.size() < namesInOneTick) {
        std::string path = std::move(hints_.extract(hints_.begin()).value());
        if (parts_.filter->isMarker(baseName(path)))
            wakeMarkerWaiters(markers_.takeWaiters(path));
        else
            hinted.push_back(std::move(path));
    }
    if (std::exchange(markersNeedReview_, false)) {
        std::ranges::copy_if(markers_.takeDueForReview(), std::back_inserter(hinted),
                             [this](const std::string& path) { return !candidates_.find(path); });
    }

    for (Item* item :
         candidates_.take(Candidates::blocked, Candidates::blocked, std::min(recorder_.room(), namesInOneTick)))
        probes.emplace_back(probeOf(*item)).wasBlocked = true;
    size_t writerQuestions = 0;
    while (probes.size() < namesInOneTick && writerQuestions < writerQuestionsInOneRound) {
        const std::vector<Item*> due =
            candidates_.take(Instant::min(), parts_.now(),
                             std::min(namesInOneTick - probes.size(), writerQuestionsInOneRound - writerQuestions));
        if (due.empty())
            break;
        for (Item* item : due)
            writerQuestions += probes.emplace_back(probeOf(*item)).checksWriters ? 1 : 0;
    }
    for (std::string& path : hinted) {
        const Item* item = candidates_.find(path);
        const bool wasOpen = item && item->second.writers == Writers::Some;
        if (item ? item->second.isScheduled() : hintedInRound_.insert(path).second) // else it is in this round already
            probes.push_back({.path = std::move(path), .checksWriters = wasOpen});
    }
    if (!probes.empty())
        prober_.start(std::move(probes));
}

Probe Settler::probeOf(Item& item) const
{
    return {.path = item.first, .due = &item, .checksWriters = readiness_.needsWritersChecked(item.second)};
}

Result<> Settler::conclude(const ProbeRound& round, Instant nominatedThrough)
{
    if (round.error)
        doubts_.unreachable = round.error;
    const std::unordered_set<std::string> overtaken = std::exchange(overtaken_, {});
    std::vector<Ready> ready;
    Sightings latecomers;
    for (const Probe& probe : round.probes) {
        if (wouldJumpQueue(probe)) {
            latecomers.add({probe.path, probe.file.facts});
        } else if (overtaken.empty() || !overtaken.contains(probe.path)) {
            if (Item* item = observe(probe, round.startedAt))
                ready.push_back({item, &probe});
        } else if (Item* item = candidates_.find(probe.path); item && !item->second.isScheduled()) {
            candidates_.schedule(*item, parts_.now(), item->second.waitingOn(), true);
        } else {
            hint(probe.path);
        }
    }
    overtaken_.clear();
    hintedInRound_.clear();
    nominate(std::move(latecomers));
    if (markers_.releasesTogether())
        keepTogether(round, ready, nominatedThrough);
    return record(std::move(ready));
}

bool Settler::wouldJumpQueue(const Probe& probe) const
{
    return !probe.due && isPaced_ && !nominations_.empty() && probe.file.answer == Lookup::Answer::Present &&
           !candidates_.find(probe.path) && !parts_.state.known.find(probe.path);
}

Settler::Item* Settler::observe(const Probe& probe, Instant lookedAt)
{
    Item* item = probe.due ? probe.due : candidates_.find(probe.path);
    if (isPinned(probe.path)) {
        if (item)
            candidates_.erase(*item);
        return nullptr;
    }
    if (probe.marker && probe.marker->answer == Lookup::Answer::Absent &&
        guard_.isSamePlace(probe.path, probe.root, probe.device))
        markers_.noteMissing(probe.path);
    if (probe.file.answer == Lookup::Answer::Present)
        return observePresence(probe, item, lookedAt);
    if (probe.file.answer == Lookup::Answer::Absent)
        return observeAbsence(probe, item);
    if (item && doubts_.unreachable)
        candidates_.schedule(*item, Candidates::parked, Reason::Settling, true);
    else if (item)
        noteProblem(*item, probe.file.problem);
    return nullptr;
}

Settler::Item* Settler::observeAbsence(const Probe& probe, Item* item)
{
    if (!parts_.state.known.find(probe.path)) // An action moved it away while it was held.
        guard_.release(probe.path);
    const bool isKnown = parts_.state.known.find(probe.path) && !guard_.isHeld(probe.path);
    const bool samePlace = guard_.isSamePlace(probe.path, probe.root, probe.device);
    doubts_.placeChanged = doubts_.placeChanged || (isKnown && !samePlace);
    if (!isKnown || !samePlace) {
        if (item)
            candidates_.erase(*item);
        return nullptr;
    }
    if (item && item->second.departing)
        return probe.due ? item : nullptr;
    nominateDeparture(probe.path);
    return nullptr;
}

Settler::Item* Settler::observePresence(const Probe& probe, Item* item, Instant lookedAt)
{
    guard_.release(probe.path);
    const FileFacts& facts = probe.file.facts;
    const std::optional<KnownFile> known = parts_.state.known.find(probe.path);
    const auto knownSize = known ? std::optional(known->version.size) : std::nullopt;
    writers_.noteLook(probe.path, facts,
                      item && item->second.hasVersion() ? item->second.facts.version.size : knownSize, lookedAt);
    if (known && isAcknowledged(*known, facts, parts_.comparesContent())) {
        if (item)
            candidates_.erase(*item);
        return nullptr;
    }

    const Instant now = tickTime_;
    if (!item || item->second.departing || !isSameVersion(item->second, facts)) {
        item = &beginVersion(probe.path, facts, known);
    } else if (probe.due && lookedAt >= item->second.lastCounted + parts_.config.readiness.stabilityInterval) {
        item->second.checks = std::min(item->second.checks + 1, parts_.config.readiness.stabilityChecks);
        item->second.lastCounted = now;
    }

    Candidate& candidate = item->second;
    candidate.isNew = !known;
    observeWriters(probe, *item);
    candidate.marker = observeMarker(probe, candidate, lookedAt);
    const ReadinessVerdict verdict = readiness_.judge(candidate, lookedAt, now, parts_.context.clock.wallNow());
    if (verdict.waitingOn) {
        candidates_.schedule(*item, verdict.lookAgainAt, *verdict.waitingOn, verdict.awaited);
        if (verdict.waitingOn == Reason::WaitingForMarker)
            markers_.addWaiter(probe.path);
        return nullptr;
    }
    // Only a scan puts a new mount on record, and until then its unmounting would pass for deletions.
    if (guard_.isNewPlace(probe.path, probe.root, probe.device) && !std::exchange(candidate.waitedForScan, true)) {
        doubts_.placeChanged = true;
        candidates_.schedule(*item, Candidates::parked, Reason::Settling, true);
        return nullptr;
    }
    if (!parts_.comparesContent() || candidate.hash != 0)
        return item;
    hasher_.add(*item);
    // One that could not be read stays so until a read succeeds, or its alert would come and go.
    const bool unreadable = item->second.waitingOn() == Reason::Unreadable;
    candidates_.schedule(*item, Candidates::parked, unreadable ? Reason::Unreadable : Reason::Settling, !unreadable);
    return nullptr;
}

void Settler::observeWriters(const Probe& probe, Item& item)
{
    Candidate& candidate = item.second;
    if (!probe.checksWriters) {
        if (candidate.writers == Writers::None)
            candidate.writers = Writers::NotChecked;
        return;
    }
    const bool isOpen = probe.isOpenForWriting ? *probe.isOpenForWriting : writers_.hasWriter(probe.path);
    if (!isOpen)
        writers_.noteNoWriter(probe.path);
    if (!isOpen && candidate.writers == Writers::Some) { // Writers reopen, so the checks start again.
        candidate.checks = 0;
        candidate.lastCounted = tickTime_;
    }
    candidate.writers = isOpen ? Writers::Some : Writers::None;
}

MarkerState Settler::observeMarker(const Probe& probe, const Candidate& candidate, Instant lookedAt)
{
    if (!probe.marker)
        return MarkerState::NotChecked;
    // A marker that is used before it is complete would later seem to have been written again.
    if (probe.marker->answer == Lookup::Answer::Present) {
        const std::string marker = parts_.filter->markerOf(probe.path);
        if (hints_.contains(marker))
            return MarkerState::NotChecked;
        writers_.noteLook(marker, probe.marker->facts, std::nullopt, lookedAt);
        if (writers_.hasWriter(marker) && parts_.config.readiness.waitUntilClosed != WaitUntilClosed::Never)
            return MarkerState::Open;
    }
    return judgeMarker(parts_.config, parts_.state, *parts_.filter, probe.path, candidate, *probe.marker);
}

void Settler::keepTogether(const ProbeRound& round, std::vector<Ready>& ready, Instant nominatedThrough)
{
    // A file counts as arriving until we can know of those that began after it. When polling, that takes a scan.
    std::erase_if(ready, [&](const Ready& file) {
        const Candidate& candidate = file.item->second;
        const bool needsScan = nominatedThrough <= candidate.firstSeen + readiness_.stabilityWindow();
        const bool isArriving = !candidate.departing && (needsScan || !nominations_.empty());
        candidates_.schedule(*file.item, isArriving && needsScan ? Candidates::parked : parts_.now(),
                             isArriving ? Reason::Settling : Reason::WaitingForMarker, true);
        return isArriving;
    });

    std::set<std::string> gathering; // The files of these markers get their last look together, in the next round.
    for (const Probe& probe : round.probes) {
        const Item* item = candidates_.find(probe.path);
        const std::set<std::string> released =
            markers_.setArriving(probe.path, hints_.contains(probe.path) || (item && isOnItsWay(item->second)));
        if (!released.empty())
            gathering.insert(parts_.filter->markerOf(probe.path));
        wakeMarkerWaiters(released);
    }

    std::erase_if(ready, [&](const Ready& file) {
        auto& [path, candidate] = *file.item;
        const bool mustWait = markers_.isAnyArrivingWith(path);
        if (candidate.departing || (!mustWait && !gathering.contains(parts_.filter->markerOf(path))))
            return false;
        candidate.marker = MarkerState::Shared;
        if (mustWait) {
            markers_.hold(path);
            candidates_.schedule(*file.item, Candidates::parked, Reason::WaitingForMarker, false);
        }
        return true;
    });
}

Result<> Settler::record(std::vector<Ready> ready)
{
    std::ranges::sort(ready, [](const Ready& one, const Ready& other) {
        return std::tie(one.item->second.facts.version.modified, one.item->first) <
               std::tie(other.item->second.facts.version.modified, other.item->first);
    });
    const bool othersWaitForRoom = candidates_.hasBlocked();
    const FileIndex& known = parts_.state.known;
    const size_t mostKnown = limitFor(known.fileCount() + ready.size());
    for (const auto& [item, probe] : ready) {
        const auto& [path, candidate] = *item;
        if (known.fileCount() >= mostKnown && !known.find(path))
            return fail(tooManyEntries(parts_.config.maximumEntries));
        const bool usesMarker = probe->marker && markers_.usesUp(path, candidate);
        if (!recorder_.record(path, candidate, probe->wasBlocked || !othersWaitForRoom)) {
            candidates_.schedule(*item, Candidates::blocked, Reason::Queued, false);
            continue;
        }
        if (usesMarker)
            markers_.noteUse(path, probe->marker->facts);
        if (const QString warning = readiness_.warningAbout(path, candidate); !warning.isEmpty())
            parts_.context.log(LogLevel::Warning, warning);
        guard_.release(path);
        candidates_.erase(*item);
    }
    return {};
}

Settler::Item& Settler::beginVersion(std::string path, const FileFacts& facts, const std::optional<KnownFile>& known)
{
    Item& item = candidates_.findOrAdd(std::move(path), tickTime_);
    if (known && !item.second.hasVersion())
        recorder_.noteChange(item.first, *known, facts);
    item.second.restart(facts, tickTime_);
    item.second.isNew = !known;
    return item;
}

bool Settler::isSameVersion(const Candidate& candidate, const FileFacts& facts) const
{
    return isAcknowledged({candidate.facts.version, {candidate.facts.changed}}, facts, parts_.comparesContent());
}

size_t Settler::limitFor(size_t count) const
{
    const size_t limit = parts_.config.maximumEntries;
    return count <= limit ? limit : limit + candidates_.countDeparting();
}

void Settler::wake(Item& item)
{
    candidates_.schedule(item, parts_.now(), item.second.waitingOn(), false);
}

void Settler::wakeMarkerWaiters(const std::set<std::string>& paths)
{
    for (const std::string& path : paths) {
        Item* item = candidates_.find(path);
        if (item && item->second.isScheduled() && item->second.waitingOn() == Reason::WaitingForMarker)
            wake(*item);
    }
}

void Settler::noteProblem(Item& item, const QString& problem)
{
    item.second.problem = std::make_unique<QString>(problem);
    candidates_.schedule(item, parts_.now() + parts_.config.pollingInterval, Reason::Unreadable, false);
}

void Settler::noteHash(Item& item, const Result<uint64_t>& hash)
{
    overtake(item.first); // The look that makes it an event must come after the read.
    if (hash || hash.error().systemCode == EAGAIN || hash.error().systemCode == ENOENT)
        candidates_.schedule(item, parts_.now(), Reason::Settling, true);
    else
        noteProblem(item, hash.error().message);
}

void Settler::overtake(const std::string& path)
{
    if (prober_.isBusy())
        overtaken_.insert(path);
}

} // namespace wp
