#include "tests/core/simulator/custody_model.h"

#include "delivery/actions/placement.h"

namespace wp::test {
namespace {

constexpr Nanos longestWaitForWriter = 10min;

bool takesFile(StepKind kind)
{
    return kind >= StepKind::Move;
}

void promise(bool holds, const char* otherwise, const std::string& subject)
{
    if (!holds)
        throw BrokenGuarantee(otherwise + (": " + subject));
}

} // namespace

CustodyModel::CustodyModel(const WatchPlan& plan, const SimulatedPlaces& places, const EventModel& events,
                           SimulatedMachine& machine)
    : plan_(plan),
      places_(places),
      events_(events),
      machine_(machine),
      moveStep_(static_cast<size_t>(std::ranges::find_if(plan.steps, takesFile) - plan.steps.begin()))
{
}

void CustodyModel::acceptBaseline()
{
    for (const auto& [path, file] : places_.tree().files())
        ready_.emplace(path, file->bytes);
}

void CustodyModel::take(const Record& record)
{
    Trace& trace = traces_[record.sequence];
    trace.path = record.path;
    trace.beganOutside = !record.delivery.whereabouts.sourcePath.empty();
    if (isDeparture(record)) {
        const auto [first, last] = moved_.equal_range(record.path);
        const bool wasMoved =
            std::any_of(first, last, [&](const auto& moved) { return moved.second == record.version; });
        guarantee(record.kind != RecordKind::Deleted || !wasMoved, "our own move is DELETED", record);
        owedCreation_.erase(record.path);
        return;
    }
    for (const SimulatedFile& state : places_.tree().pastOf(record.path, record.version)) {
        if (record.content.hash == 0 || record.content.hash == hashOfBytes(state.bytes))
            ready_.emplace(record.path, state.bytes);
    }
    if (record.kind <= RecordKind::Modified && !record.isRedo && !record.isSuccessor)
        checkWaitForWriter(record);
}

void CustodyModel::checkWaitForWriter(const Record& record) const
{
    const ReadinessConfig& rules = plan_.config.readiness;
    const bool waitsByDefault = rules.waitUntilClosed == WaitUntilClosed::Auto && rules.waitUntilStable &&
                                record.kind == RecordKind::Created && machine_.clock.elapsed < longestWaitForWriter;
    if (!plan_.config.root.isLocal() || !(rules.waitUntilClosed == WaitUntilClosed::Always || waitsByDefault))
        return;
    guarantee(std::ranges::count(places_.tree().pastOf(record.path, record.version), 0, &SimulatedFile::writers) > 0,
              "promise 1: a file that is open for writing is ready", record);
}

bool CustodyModel::isOwnEdit(const Record& record) const
{
    if (record.kind != RecordKind::Refreshed)
        return false;
    if (record.content.hash != 0)
        return std::ranges::count(edited_, record.content.hash, hashOfBytes) > 0;
    return std::ranges::any_of(places_.tree().pastOf(record.path, record.version),
                               [&](const SimulatedFile& state) { return edited_.contains(state.bytes); });
}

void CustodyModel::checkEnding(const Record& event)
{
    const DeliveryState state = event.delivery.state;
    const Trace& trace = traces_.at(event.sequence);
    if (state == DeliveryState::Delivered)
        guarantee(!stepLeftUndone(event), "promise 4: DELIVERED, but a step did not do its work", event);
    if (state == DeliveryState::Superseded) {
        guarantee(plan_.takesFiles() || !plan_.config.failedDir.empty() || plan_.config.newerReplacesFailed,
                  "SUPERSEDED in a watch that leaves its files", event);
    }
    if (state == DeliveryState::Skipped)
        guarantee(plan_.takesFiles() && wasGone(event), "promise 3: a file that is there is SKIPPED", event);
    if (trace.beganOutside || events_.anyLater(event, isDeparture))
        return;
    if (state != DeliveryState::Superseded)
        owedCreation_.erase(event.path);
    else if (event.kind == RecordKind::Created && !event.isRedo && !event.isSuccessor)
        owedCreation_.insert(event.path);
}

DeliveryState CustodyModel::likelyEnding(const Record& event) const
{
    if (events_.wasDiscarded(event.sequence))
        return DeliveryState::Discarded;
    if (!stepLeftUndone(event))
        return DeliveryState::Delivered;
    return plan_.takesFiles() && wasGone(event) ? DeliveryState::Skipped : DeliveryState::Superseded;
}

std::optional<StepKind> CustodyModel::stepLeftUndone(const Record& event) const
{
    const Trace& trace = traces_.at(event.sequence);
    const bool standsForCreated =
        event.kind == RecordKind::Modified && !event.isRedo && owedCreation_.contains(event.path);
    bool followsCommand = false;
    for (size_t step = 0; step < plan_.steps.size(); ++step) {
        const StepKind kind = plan_.steps[step];
        const bool isExcused = takesFile(kind) && (trace.mayCountAsMoved || (followsCommand && wasGone(event)));
        if (trace.work.contains(step))
            followsCommand = followsCommand || (kind >= StepKind::Load && kind <= StepKind::Remove);
        else if (plan_.config.actions[step].on.contains(standsForCreated ? RecordKind::Created : event.kind) &&
                 !isExcused)
            return kind;
    }
    return std::nullopt;
}

void CustodyModel::watchStarts()
{
    for (auto& [event, trace] : traces_) {
        if (trace.move)
            trace.move->isInDoubt = true;
    }
}

bool CustodyModel::mayFail(const Record& event) const
{
    const bool needsFile =
        std::ranges::any_of(plan_.steps, [](StepKind kind) { return kind != StepKind::Webhook && !takesFile(kind); });
    return needsFile && event.kind != RecordKind::Deleted && wasGone(event);
}

bool CustodyModel::wasGone(const Record& event) const
{
    const Trace& trace = traces_.at(event.sequence);
    return trace.foundFileGone || (!trace.beganOutside && events_.anyLater(event, isDeparture));
}

void CustodyModel::checkWhatIsLeft() const
{
    for (const auto& [path, file] : places_.tree().files()) {
        if (isInScope(path))
            checkFileInInbox(path, *file);
        else if (hasPrivateName(path) && !isStuckInRenamedFolder(path))
            promise(hasDiscardedEventAt(places_.inTree(path)) || wasDeliveredInPlace(places_.inTree(path)),
                    "promise 3: a file is left under a private name", path);
    }
    for (const auto& [path, file] : places_.outside()) {
        const bool isParked = !plan_.config.failedDir.empty() && pathBelow(plan_.config.failedDir, path);
        const auto namesIt = [&](const Record& event) {
            // An event that is discarded during its move may be pruned before the model has seen where the file went.
            const std::optional<Placement> plan = Placement::decode(event.delivery.intent);
            return event.delivery.whereabouts.sourcePath == path ||
                   (event.delivery.state == DeliveryState::Discarded && plan && plan->destination == path);
        };
        if (isInMoveFolder(path)) {
            promise(cleared_.contains(file->bytes) || hasDiscardedEventAt(path),
                    "promise 2: the destination holds bytes that did not go through the steps", path);
        } else if (isParked && !plan_.renamesByCopying) { // A copy that was cut short may stay behind.
            promise(std::ranges::any_of(events_.records(), namesIt), "promise 3: a file in failed_dir has no event",
                    path);
        }
    }
    for (const Record& event : events_.records()) {
        guarantee(event.delivery.state != DeliveryState::Superseded ||
                      events_.anyLater(event, [](const Record&) { return true; }),
                  "promise 3: SUPERSEDED, but by nothing", event);
    }
}

bool CustodyModel::isStuckInRenamedFolder(const std::string& path) const
{
    return stuck_.contains(path) && places_.tree().cameWithItsFolder(path);
}

bool CustodyModel::hasDiscardedEventAt(const std::string& path) const
{
    return std::ranges::any_of(events_.records(), [&](const Record& event) {
        // A move that could not be undone stays on record, and is undone at the next start.
        const bool isHalfDone = !event.delivery.intent.empty() && path.ends_with(event.id.toString());
        return event.delivery.state == DeliveryState::Discarded &&
               (event.delivery.whereabouts.sourcePath == path || isHalfDone);
    });
}

bool CustodyModel::wasDeliveredInPlace(const std::string& path) const
{
    return moveStep_ >= plan_.steps.size() && std::ranges::any_of(events_.records(), [&](const Record& event) {
               return event.isSuccessor && event.delivery.state == DeliveryState::Delivered &&
                      event.delivery.whereabouts.sourcePath == path;
           });
}

bool CustodyModel::isProducersTwin(const SimulatedFile& file) const
{
    const auto left = leftAt_.find(file.bytes);
    return left != leftAt_.end() && left->second != jobs_.back().file;
}

void CustodyModel::checkFileInInbox(const std::string& path, const SimulatedFile& file) const
{
    const Record* latestEvent = nullptr;
    bool isSuppressed = false;
    bool wasDelivered = false;
    for (const Record& record : events_.records()) {
        const Trace& trace = traces_.at(record.sequence);
        if (record.path != path || trace.beganOutside)
            continue;
        if (isDeparture(record))
            latestEvent = nullptr;
        if (record.kind > RecordKind::Modified)
            continue;
        isSuppressed = !isEmitted(record);
        if (isEmitted(record) && !record.isRedo)
            latestEvent = &record;
        wasDelivered = wasDelivered || (record.delivery.state == DeliveryState::Delivered &&
                                        sawOnly(trace, plan_.steps.size(), file.bytes));
    }
    // A file of the baseline is owed nothing, nor is one that the operator gave up.
    if (latestEvent == nullptr || latestEvent->delivery.state == DeliveryState::Discarded)
        return;
    guarantee(!plan_.takesFiles(), "promise 3: the newest version was never moved", *latestEvent);
    guarantee((wasDelivered && latestEvent->delivery.state == DeliveryState::Delivered) || isSuppressed,
              "promise 3: the newest version did not go through the steps", *latestEvent);
}

void CustodyModel::beginJob(size_t step, const ActionInput& input)
{
    const Sequence event = EventId::parse(input.id).value().sequence();
    Trace& trace = traces_[event];
    trace.path = input.fields.at("relative_path");
    std::string file;
    if (input.file) {
        trace.path = input.file->relativePath;
        const std::string& movedTo = input.file->whereabouts.sourcePath;
        file = movedTo.empty() ? places_.inTree(trace.path) : movedTo;
    }
    jobs_.push_back({event, &trace, step, file});
    looked(file);
}

void CustodyModel::beginRecovery(const std::string& path)
{
    recovery_.path = path;
    jobs_.push_back({.trace = &recovery_, .step = plan_.steps.size() + 1});
}

void CustodyModel::endJob(const ActionOutcome& outcome)
{
    const Job& job = jobs_.back();
    if (job.step == moveStep_ && plan_.takesFiles())
        endMove(job, outcome);
    jobs_.pop_back();
}

void CustodyModel::endMove(const Job& job, const ActionOutcome& outcome)
{
    Trace& trace = *job.trace;
    const FileRef original = places_.find(job.file);
    if (outcome.status == ActionOutcome::Status::Intended && !trace.work.contains(job.step) && job.lastLook) {
        const std::string folder = parentPath(joinPath(plan_.moveFolder, trace.path));
        trace.move = PlannedMove{*job.lastLook, folder, places_.locate(folder).changed};
    }
    if (outcome.status != ActionOutcome::Status::Succeeded) {
        if (trace.move && outcome.status != ActionOutcome::Status::Intended)
            trace.move->isInDoubt = true;
        // With its file taken from the destination and another in its place, nothing shows that the move was made.
        const auto work = trace.work.find(job.step);
        if (outcome.status == ActionOutcome::Status::FileDiffers && job.lastLook && work != trace.work.end() &&
            work->second.placed && consumed_.contains(work->second.placed->bytes))
            moved_.erase(trace.path);
        return;
    }

    if (!trace.work.contains(job.step) && original && isInMoveFolder(job.file))
        trace.work[job.step] = {.placed = original};
    const auto work = trace.work.find(job.step);
    if (work == trace.work.end()) {
        // Nothing can tell whether a file that is in neither place was deleted by us, or moved and then taken away.
        const std::optional<PlannedMove>& move = trace.move;
        const bool isDeletion = plan_.has(StepKind::Delete);
        // With a new ctime, the file of a deletion may as well have been sent again.
        const bool isGone = move && move->isInDoubt &&
                            (!original || original->bytes != move->file.bytes ||
                             (isDeletion && original->facts.changed != move->file.facts.changed));
        trace.mayCountAsMoved = isGone && (isDeletion || (plan_.config.root.isLocal() &&
                                                          places_.locate(move->folder).changed != move->folderChanged));
        return;
    }
    if (std::exchange(work->second.isFinal, true))
        return;
    const SimulatedFile& file = *work->second.placed;
    work->second.before = work->second.after = file.bytes;
    promise(file.writers == 0 || !plan_.config.root.isLocal(), "promise 2: a file that is open for writing is moved",
            describeJob());
    promise(isReady(trace, file.bytes) && sawOnly(trace, job.step, file.bytes),
            "promise 2: a version is moved that the earlier steps did not see", describeJob());
    cleared_.insert(file.bytes);
}

std::string CustodyModel::describeJob() const
{
    const Job& job = jobs_.back();
    if (job.trace == &recovery_)
        return "recovery";
    return "#" + std::to_string(job.event) + " " +
           (job.step < plan_.steps.size() ? stepKindName(plan_.steps[job.step]) : "failed_dir");
}

void CustodyModel::looked(const std::string& path)
{
    Job& job = jobs_.back();
    if (path != job.file || path.empty())
        return;
    const FileRef file = places_.find(path);
    job.lastLook = file ? std::optional(*file) : std::nullopt;
    job.trace->foundFileGone = job.trace->foundFileGone || !file;
    // What a producer does between the looks before and after a step with edits_file passes for a part of the edit.
    if (file && job.bytesAfterEdit && file->bytes != job.bytesAfterEdit) {
        job.trace->mistakenEdit = job.step;
        edited_.insert(file->bytes);
        ready_.emplace(job.trace->path, file->bytes);
    }
}

void CustodyModel::sentToWebhook(const ActionInput& input)
{
    const bool isInInbox = input.file && input.file->whereabouts.sourcePath.empty();
    noteWork({.version = isInInbox ? std::optional(input.file->version) : std::nullopt});
}

void CustodyModel::noteWork(Work work)
{
    const Job& job = jobs_.back();
    std::map<size_t, Work>& done = job.trace->work;
    done.erase(done.lower_bound(job.step), done.end());
    done[job.step] = std::move(work);
}

void CustodyModel::commandStarts(const std::string& path)
{
    Job& job = jobs_.back();
    if (isStep(job.step, StepKind::DeclaredEdit) && job.lastLook)
        job.bytesAfterEdit = job.lastLook->bytes;
    // Nothing can stop a producer after the last look, so that is what counts.
    if (path != job.file || !places_.belowRoot(path) || !job.lastLook || places_.isInBareMountPoint(path))
        return;
    promise(isReady(*job.trace, job.lastLook->bytes), "promise 1: a step starts on a version that is not ready",
            describeJob());
    promise(job.lastLook->writers == 0 || plan_.config.readiness.waitUntilClosed != WaitUntilClosed::Always,
            "promise 1: a step starts on a file that is open for writing", describeJob());
}

void CustodyModel::commandUsed(const std::string& before, const std::string& after)
{
    Job& job = jobs_.back();
    Work work{.before = before, .after = after};
    // An edit that is repeated goes on from what its earlier run left.
    if (const auto earlier = job.trace->work.find(job.step);
        earlier != job.trace->work.end() && earlier->second.after == before)
        work.before = earlier->second.before;
    noteWork(work);
    if (isReady(*job.trace, before))
        ready_.emplace(job.trace->path, after);
    if (isStep(job.step, StepKind::DeclaredEdit))
        edited_.insert(after);
    if (job.bytesAfterEdit == before)
        job.bytesAfterEdit = after;
}

void CustodyModel::places(const std::string& path, const FileRef& file)
{
    const Job& job = jobs_.back();
    Trace& trace = *job.trace;
    promise(!places_.isInBareMountPoint(path), "a file is written into a bare mount point", path);
    if (places_.belowRoot(path)) {
        std::erase_if(moved_, [&](const auto& moved) {
            return moved.first == trace.path && moved.second == file->facts.version;
        });
        return;
    }

    const bool isMove = isInMoveFolder(path) && !hasPrivateName(path);
    const bool isCopy = isStep(job.step, StepKind::Copy) || isStep(job.step, StepKind::Download);
    if (!isMove && !isCopy)
        return;
    const auto earlier = trace.work.find(job.step);
    // An operator who gives up a move half way, and then has the file sent again, has asked for a second copy.
    const bool isRedo = events_.records().at(static_cast<size_t>(job.event - 1)).isRedo;
    for (const auto& [otherPath, other] : places_.outside()) {
        const bool isRival =
            isMove ? isInMoveFolder(otherPath) : earlier != trace.work.end() && earlier->second.placed == other;
        promise(!isRival || other->bytes != file->bytes || (isMove && (isRedo || isProducersTwin(*file))),
                "a file reaches its destination twice", describeJob());
    }
    if (!isMove)
        promise(isReady(trace, file->bytes), "promise 1: a copy is made of a version that is not ready", describeJob());
    else if (isReady(trace, file->bytes) && sawOnly(trace, moveStep_, file->bytes))
        cleared_.insert(file->bytes);
    trace.work[isMove ? moveStep_ : job.step] = {.before = file->bytes, .after = file->bytes, .placed = file};
}

void CustodyModel::takes(const std::string& path, const FileRef& file)
{
    Trace& trace = *jobs_.back().trace;
    if (places_.belowRoot(path))
        moved_.emplace(trace.path, file->facts.version);
    else if (const auto work = trace.work.find(moveStep_);
             isInMoveFolder(path) && work != trace.work.end() && !work->second.isFinal)
        trace.work.erase(work);
}

void CustodyModel::leavesOriginal(const std::string& path, const FileRef& file)
{
    leftAt_[file->bytes] = wasRacedOnServer(path, *file) ? std::string() : path;
}

void CustodyModel::unlinks(const std::string& path, const FileRef& file)
{
    promise(file->writers == 0 || !plan_.config.root.isLocal(),
            "promise 2: a file that is open for writing is unlinked", describeJob());
    if (plan_.has(StepKind::Delete) && jobs_.back().step == moveStep_) {
        deletes(path, *file);
        takes(path, file);
        return;
    }
    const auto holdsSameBytes = [&](const auto& other) {
        return other.second != file && other.second->bytes == file->bytes;
    };
    promise(consumed_.contains(file->bytes) || wasRacedOnServer(path, *file) ||
                std::ranges::any_of(places_.outside(), holdsSameBytes) ||
                std::ranges::any_of(places_.tree().files(), holdsSameBytes),
            "promise 2: bytes are removed that are nowhere else", describeJob());
    takes(path, file);
}

bool CustodyModel::wasRacedOnServer(const std::string& path, const SimulatedFile& file) const
{
    const Job& job = jobs_.back();
    return !plan_.config.root.isLocal() && path == job.file && job.lastLook && job.lastLook->bytes != file.bytes;
}

void CustodyModel::deletes(const std::string& path, const SimulatedFile& file)
{
    const Job& job = jobs_.back();
    promise(wasRacedOnServer(path, file) ||
                (isReady(*job.trace, file.bytes) && sawOnly(*job.trace, job.step, file.bytes)),
            "promise 2: a version is deleted that the earlier steps did not see", describeJob());
    job.trace->work[job.step] = {.before = file.bytes, .after = file.bytes, .isFinal = true};
}

void CustodyModel::consumed(const FileRef& file)
{
    consumed_.insert(file->bytes);
    // If a move has yet to check what it took, it no longer can.
    for (auto& [event, trace] : traces_) {
        const auto work = trace.work.find(moveStep_);
        if (work == trace.work.end() || work->second.placed != file)
            continue;
        work->second.isFinal = true;
        // Nor does a server show any trace of a move that has yet to be recorded.
        if (!plan_.config.root.isLocal() && events_.undelivered().contains(event))
            moved_.erase(trace.path);
    }
}

bool CustodyModel::isInMoveFolder(const std::string& path) const
{
    return !plan_.moveFolder.empty() && pathBelow(plan_.moveFolder, path);
}

bool CustodyModel::isReady(const Trace& trace, const std::string& bytes) const
{
    const ReadinessConfig& rules = plan_.config.readiness;
    // A file that has left the inbox is not watched, so no record says which of its versions is ready.
    return trace.beganOutside || ready_.contains({trace.path, bytes}) ||
           (!rules.waitUntilStable && rules.minimumAge == 0ms);
}

bool CustodyModel::sawOnly(const Trace& trace, size_t end, std::string bytes) const
{
    for (auto entry = std::make_reverse_iterator(trace.work.lower_bound(end)); entry != trace.work.rend(); ++entry) {
        const auto& [step, work] = *entry;
        if (trace.mistakenEdit >= step)
            return true;
        if (isStep(step, StepKind::Webhook)) {
            // Where files stay, an event goes on with a newer version, of which its webhook has not heard.
            return !work.version || !plan_.takesFiles() ||
                   std::ranges::count(places_.tree().pastOf(trace.path, *work.version), bytes, &SimulatedFile::bytes) >
                       0;
        }
        if (work.after != bytes)
            return false;
        bytes = work.before;
    }
    return true;
}

} // namespace wp::test
