#include "delivery/custody_keeper.h"

#include "base/text.h"
#include "state/operations.h"

namespace wp {
namespace {

constexpr int mostSelfEdits = 5;
/// As long as the engine lets a new file wait under wait_until_closed = "AUTO".
constexpr Nanos longestAutomaticWait = 10min;
// A file that is gone is stored as a version with one of these sizes, which no file that comes later can match.
constexpr int64_t sizeWhenGone = -1;
constexpr int64_t sizeWhenTakenByProgram = -2;

/// The version that the event's steps work on.
KnownFile versionInCustody(const Record& event)
{
    const Custody& custody = event.delivery.custody;
    return custody.version ? KnownFile{*custody.version, custody.content} : KnownFile{event.version, event.content};
}

void takeIntoCustody(Record& event, const KnownFile& file)
{
    event.delivery.custody.version = file.version;
    event.delivery.custody.content = file.content;
}

bool hasSameContent(const KnownFile& one, const KnownFile& other)
{
    const bool hashesDiffer =
        one.content.hash != 0 && other.content.hash != 0 && one.content.hash != other.content.hash;
    return one.version.sameAs(other.version) && !hashesDiffer;
}

void goOnWithOtherVersion(Record& event, const KnownFile& file)
{
    // An operator's release is for the content that they looked at.
    if (!hasSameContent(file, versionInCustody(event)))
        event.delivery.work.isReleased = false;
    takeIntoCustody(event, file);
}

bool isNewFile(const Record& event)
{
    return event.kind == RecordKind::Created || event.delivery.custody.standsForCreated;
}

bool liesUnderRoot(const Record& event)
{
    return event.delivery.whereabouts.sourcePath.empty();
}

bool takesItsFiles(const WatchConfig& watch)
{
    return !watch.failedDir.empty() || std::ranges::any_of(watch.actions, [&](const ActionConfig& step) {
        // On this machine the watched file is the working file, until a step has made another.
        const StepTraits traits = step.traits();
        const bool hasCopyByThen =
            !watch.root.isLocal() || std::any_of(watch.actions.data(), &step, [](const ActionConfig& earlier) {
                return earlier.traits().givesLocalFile && earlier.when.isEmpty() && earlier.unless.isEmpty();
            });
        return traits.fileUse == FileUse::Takes && !(traits.isOnWorkingFile && hasCopyByThen);
    });
}

} // namespace

CustodyKeeper::CustodyKeeper(const WatchConfig& config, SavedState& state, TickContext& context, const WatchLink& link,
                             const Route& route)
    : config_(config),
      state_(state),
      context_(context),
      link_(link),
      route_(route),
      filter_(config.filter),
      takesFiles_(takesItsFiles(config)),
      waits_(link, context)
{
}

ActionFile CustodyKeeper::fileFor(const Record& event, const StepTraits& step) const
{
    const ReadinessConfig& rules = config_.readiness;
    const bool isReadyOnSight =
        !rules.waitUntilStable && rules.minimumAge == 0ms && rules.minimumSize == 0 && !filter_.usesMarkers();
    const KnownFile file = versionInCustody(event);
    std::vector<std::string> paths = sidecarsOf(config_.filter, event.path);
    paths.push_back(event.path);
    std::set<std::string> notifiedWriters;
    for (const std::string& path : paths) {
        if (liesUnderRoot(event) && link_.hasWriter(path))
            notifiedWriters.emplace(baseName(path));
    }
    return {.relativePath = event.path,
            .version = file.version,
            .whereabouts = event.delivery.whereabouts,
            .content = liesUnderRoot(event) ? file.content : ContentMark(),
            .isGone = file.version.size < 0,
            // A version that is not on record before an edit would pass for a part of it, and get no event.
            .takesAnyVersion = isReadyOnSight && !takesFiles_ && !step.editsFile,
            .waitsForWriter = waitsForWriter(event, step),
            .notifiedWriters = std::move(notifiedWriters)};
}

bool CustodyKeeper::mustNoteBeginning(const Record& event, const StepTraits& step) const
{
    return takesFiles_ && step.fileUse == FileUse::HandsOver && event.kind != RecordKind::Deleted &&
           !event.delivery.custody.begun && liesUnderRoot(event);
}

void CustodyKeeper::setPinned(const Record& event, bool pinned)
{
    if (pinned && liesUnderRoot(event)) {
        if (pinned_.emplace(event.sequence, event.path).second)
            link_.setPinned(event.path, true);
    } else if (pinned_.erase(event.sequence) > 0 && !isPinned(event.path)) {
        link_.setPinned(event.path, false);
    }
}

bool CustodyKeeper::isPinned(const std::string& path) const
{
    return std::ranges::any_of(pinned_, [&](const auto& pin) { return pin.second == path; });
}

Result<> CustodyKeeper::noteWhereabouts(Record& event, const ActionOutcome& outcome)
{
    if (outcome.hasLostClaim)
        lostClaims_.insert(event.sequence);
    else if (outcome.status == ActionOutcome::Status::Intended)
        lostClaims_.erase(event.sequence);
    const bool hasLeftRoot = outcome.leftRoot || (outcome.stray && liesUnderRoot(event));
    if (outcome.whereabouts) {
        event.delivery.whereabouts = *outcome.whereabouts;
        if (outcome.whereabouts->isDeleted())
            takeIntoCustody(event, {{sizeWhenTakenByProgram}});
        if (outcome.found.answer == Lookup::Answer::Present &&
            !outcome.found.facts.version.sameAs(versionInCustody(event).version))
            takeIntoCustody(event, {outcome.found.facts.version}); // Some servers give a moved file a new time.
    }
    // The name has been pinned since before the rename, so all that is on record for it is of what has now left.
    if (hasLeftRoot) {
        state_.forget(event.path, context_.clock.wallNow());
        WP_TRY(supersedeOthers(
            event, std::numeric_limits<Sequence>::max(),
            filled(Tr::tr("The event %1 has moved or deleted the file already."), event.id.toString())));
    }
    if (!outcome.stray)
        return {};
    const std::string& path = outcome.stray->path;
    const Whereabouts whereabouts{config_.root.isLocal() ? path : "", path};
    if (event.delivery.state != DeliveryState::Discarded || !outcome.stray->isPlannedVersion)
        return recordSuccessor(event, {outcome.stray->version}, whereabouts);
    event.delivery.whereabouts = whereabouts;
    context_.log(LogLevel::Warning,
                 filled(Tr::tr("The discarded version of \"%1\" is kept as %2, because its name has been taken again."),
                        event.path, path));
    return {};
}

std::optional<QString> CustodyKeeper::noteProgramEnded(Record& event, const StepTraits& step,
                                                       const ActionOutcome& outcome)
{
    const Lookup& found = outcome.found;
    if (found.answer != Lookup::Answer::Present)
        return std::nullopt;
    const KnownFile before = versionInCustody(event);
    const bool comparesContent = config_.changeDetection == ChangeDetection::Content;
    const KnownFile after{found.facts.version,
                          {comparesContent ? found.facts.changed : WallTime(), outcome.hashAfterEdit}};
    const bool hasChanged = !after.version.sameAs(before.version);
    if (step.editsFile && before.version.size >= 0 && (hasChanged || after.content.changed != before.content.changed)) {
        takeIntoCustody(event, after);
        if (isWatched(event) && state_.known.find(event.path)) {
            Record edit{.kind = RecordKind::Refreshed,
                        .path = event.path,
                        .version = after.version,
                        .content = after.content,
                        .detectedAt = context_.clock.wallNow(),
                        .delivery = {.state = DeliveryState::Silent}};
            state_.record(edit);
        }
        return std::nullopt;
    }
    if (outcome.status != ActionOutcome::Status::Succeeded || !isWatched(event))
        return std::nullopt;

    auto edits = selfEdits_.find(event.path);
    const bool isSameStep = edits != selfEdits_.end() && edits->second.step == event.delivery.step;
    // A watch that leaves its files may be following a log, whose writer is no fault of the step.
    const bool mayBeProducer = found.openForWriting || (!takesFiles_ && !config_.readiness.waitUntilStable);
    if (!hasChanged || mayBeProducer) {
        if (isSameStep)
            selfEdits_.erase(edits);
        return std::nullopt;
    }
    const bool isInARow = isSameStep && (takesFiles_ || edits->second.latest.sameAs(before.version));
    const int count = isInARow ? edits->second.count + 1 : 1;
    selfEdits_[event.path] = {event.delivery.step, count, after.version};
    if (count < mostSelfEdits)
        return std::nullopt;
    selfEdits_.erase(event.path);
    takeIntoCustody(event, after);
    return filled(
        Tr::tr("The file has changed during step %1, %2 times in a row. If that command changes it on purpose, "
               "set edits_file = true on the step, then retry."),
        event.delivery.step + 1, mostSelfEdits);
}

Result<CustodyKeeper::Verdict> CustodyKeeper::judgeDifference(Record& event, const StepTraits& step,
                                                              const Lookup& found)
{
    const bool isPresent = found.answer == Lookup::Answer::Present;
    const bool isAbsent = found.answer == Lookup::Answer::Absent;
    const bool isHeldOpen = found.openForWriting && waitsForWriter(event, step);
    if (!isWatched(event)) {
        if (isAbsent) {
            noteGone(event);
        } else if (isPresent && !isHeldOpen && waits_.hasSeenBefore(event.sequence, found)) {
            goOnWithOtherVersion(event, {found.facts.version});
        } else {
            const ReadinessConfig& rules = config_.readiness;
            waits_.waitFor(event, found, rules.waitUntilStable ? rules.stabilityInterval : 0ms);
            return Verdict::Waits;
        }
        return Verdict::GoesOn;
    }

    // The engine alone says when a version is ready, and when an absence is a deletion: by recording it.
    const std::optional<KnownFile> known = state_.known.find(event.path);
    if (isAbsent && !known) {
        noteGone(event);
        return Verdict::GoesOn;
    }
    const bool isReady =
        isPresent && !isHeldOpen && known && known->version.sameAs(found.facts.version) &&
        (config_.changeDetection != ChangeDetection::Content || known->content.changed == found.facts.changed);
    const KnownFile held = versionInCustody(event);
    const bool isNews = isReady && (!known->version.sameAs(held.version) || known->content != held.content);
    if (!isNews) {
        waits_.waitForWatch(event, found);
        return Verdict::Waits;
    }
    if (takesFiles_ && event.delivery.custody.begun && !hasSameContent(*known, held)) {
        WP_TRY(supersede(event, *known));
        return Verdict::Superseded;
    }
    goOnWithOtherVersion(event, *known);
    return Verdict::GoesOn;
}

bool CustodyKeeper::wasTakenByProgram(const Record& event)
{
    return versionInCustody(event).version.size == sizeWhenTakenByProgram;
}

Result<std::vector<Record>> CustodyKeeper::replaceFailedEvents()
{
    Ledger& ledger = *state_.ledger;
    const std::optional<Sequence> after = std::exchange(reviewedThrough_, ledger.head().position);
    std::vector<Sequence> suspects = std::exchange(newlyFailed_, {});
    std::vector<Record> replaced;
    if (!config_.newerReplacesFailed || ledger.failed() == 0)
        return replaced;
    if (after != reviewedThrough_) {
        Statement rows = ledger.database().query(
            after
                ? "SELECT DISTINCT failed.seq FROM records newer CROSS JOIN records failed INDEXED BY records_by_path "
                  "ON failed.path = newer.path WHERE newer.seq > ? AND newer.kind < 2 AND +failed.state = 2"
                : "SELECT seq FROM records WHERE seq > ? AND state < 3 AND state = 2");
        for (rows.bind(after.value_or(0)); rows.next();)
            suspects.push_back(rows.number(0));
        WP_TRY(rows.result());
    }
    for (const Sequence sequence : suspects) {
        auto event = ledger.reader().at(sequence);
        WP_TRY(event);
        if (!*event || (*event)->delivery.state != DeliveryState::Failed)
            continue;
        const Result<bool> isReplaced = replaceIfOutdated(**event);
        WP_TRY(isReplaced);
        if (*isReplaced) {
            ledger.update(**event, DeliveryState::Failed);
            replaced.push_back(std::move(**event));
        }
    }
    return replaced;
}

void CustodyKeeper::noteFailure(const Record& event)
{
    newlyFailed_.push_back(event.sequence);
}

bool CustodyKeeper::isWatched(const Record& event) const
{
    return liesUnderRoot(event) && filter_.reachesFolder(folderKey(event.path)) &&
           filter_.acceptsFile(baseName(event.path));
}

bool CustodyKeeper::waitsForWriter(const Record& event, const StepTraits& step) const
{
    const ReadinessConfig& rules = config_.readiness;
    if (step.fileUse == FileUse::Takes || rules.waitUntilClosed == WaitUntilClosed::Always)
        return true;
    // A version that a move took by mistake is not watched, so what its writer adds would get no event.
    if (event.isSuccessor && !liesUnderRoot(event))
        return true;
    if (rules.waitUntilClosed == WaitUntilClosed::Never || !rules.waitUntilStable ||
        waits_.waitedSoFar(event.sequence) >= longestAutomaticWait)
        return false;
    // The engine has waited for the first version of a new file, and for no later one, since that may be a log's. But a
    // file that is still new to the steps is being sent again, and so is any file in a watch that takes its files.
    const bool isFirstVersion =
        event.kind == RecordKind::Created && !event.isSuccessor && !event.delivery.custody.version;
    return !isFirstVersion && (isNewFile(event) || takesFiles_);
}

void CustodyKeeper::noteGone(Record& event)
{
    const size_t passed = std::min(static_cast<size_t>(event.delivery.step), config_.actions.size());
    bool wasHandedOver = false;
    for (size_t position = 0; position < passed; ++position)
        wasHandedOver = wasHandedOver || (route_.includes(position, event) &&
                                          config_.actions[position].traits().fileUse == FileUse::HandsOver);
    const bool hasLostClaim = lostClaims_.erase(event.sequence) > 0;
    takeIntoCustody(event, {{wasHandedOver && !hasLostClaim ? sizeWhenTakenByProgram : sizeWhenGone}});
}

Result<> CustodyKeeper::supersede(Record& event, const KnownFile& newest)
{
    auto latest = state_.ledger->reader().latestFor(event.path);
    WP_TRY(latest);
    Record* successor = *latest && (*latest)->sequence > event.sequence ? &**latest : nullptr;
    // Where MODIFIED is off, the new version has a record but no event.
    if (successor &&
        (!awaitsDelivery(*successor) || successor->kind == RecordKind::Deleted || successor->delivery.custody.begun ||
         !liesUnderRoot(*successor) || !successor->version.sameAs(newest.version)))
        successor = nullptr;
    WP_TRY(supersedeOthers(event, successor ? successor->sequence : std::numeric_limits<Sequence>::max(),
                           Tr::tr("A newer version of the file has come since.")));
    return successor ? handOver(event, *successor) : recordSuccessor(event, newest, {});
}

Result<> CustodyKeeper::supersedeOthers(const Record& event, Sequence before, const QString& reason)
{
    auto others = eventsAwaitingDelivery(*state_.ledger, event.path);
    WP_TRY(others);
    for (Record& other : *others) {
        if (other.sequence > event.sequence && other.sequence < before && other.kind != RecordKind::Deleted &&
            liesUnderRoot(other)) {
            const DeliveryState stateBefore = other.delivery.state;
            end(other, reason);
            state_.ledger->update(other, stateBefore);
        }
    }
    return {};
}

Result<> CustodyKeeper::handOver(Record& event, Record& successor)
{
    // The events of a path keep their order, so those in between, such as a deletion, join the batch first.
    auto others = eventsAwaitingDelivery(*state_.ledger, event.path);
    WP_TRY(others);
    for (Record& other : *others) {
        if (other.sequence > event.sequence && other.sequence < successor.sequence && !event.delivery.batchId.empty())
            joinBatchOf(event, other);
    }
    successor.delivery.custody.standsForCreated = isNewFile(event);
    joinBatchOf(event, successor);
    end(event,
        filled(Tr::tr("A newer version of the file has come since, and has the event %1."), successor.id.toString()));
    return {};
}

void CustodyKeeper::joinBatchOf(const Record& event, Record& other)
{
    other.delivery.batchId = event.delivery.batchId;
    state_.ledger->update(other, other.delivery.state);
    link_.replacedInBatch(other);
}

Result<> CustodyKeeper::recordSuccessor(Record& event, const KnownFile& file, const Whereabouts& whereabouts)
{
    Record successor{.kind = event.kind,
                     .path = event.path,
                     .version = file.version,
                     .content = file.content,
                     .previous = event.kind == RecordKind::Modified ? std::optional(event.version) : std::nullopt,
                     .detectedAt = context_.clock.wallNow(),
                     .isSuccessor = true,
                     .redoOf = event.id,
                     .delivery = {.whereabouts = whereabouts, .relocated = !whereabouts.sourcePath.empty()}};
    state_.record(successor);
    if (isUndelivered(event.delivery.state)) // Otherwise it was discarded, and its move is being withdrawn.
        return handOver(event, successor);
    return {};
}

void CustodyKeeper::end(Record& event, const QString& reason)
{
    event.delivery.state = DeliveryState::Superseded;
    event.delivery.parking = false;
    event.delivery.error = reason;
    state_.ledger->noteOutcome(event, context_.clock.wallNow(), reason);
    context_.log(LogLevel::Info,
                 filled(Tr::tr("\"%1\": the event %2 is superseded. %3"), event.path, event.id.toString(), reason));
    link_.replacedInBatch(event);
}

Result<bool> CustodyKeeper::replaceIfOutdated(Record& failed)
{
    auto latest = state_.ledger->reader().latestFor(failed.path);
    WP_TRY(latest);
    if (!*latest || (*latest)->sequence <= failed.sequence || (*latest)->kind == RecordKind::Deleted ||
        (*latest)->isRedo || failed.kind == RecordKind::Deleted || !failed.delivery.intent.empty())
        return false;
    Record& newer = **latest;
    if (liesUnderRoot(failed)) {
        const std::optional<KnownFile> known = state_.known.find(failed.path);
        if (!known || hasSameContent(*known, versionInCustody(failed)))
            return false;
        WP_TRY(supersede(failed, *known));
        return true;
    }
    // A version that a move took by mistake lies under a private name or at the destination, where only its event can
    // tell anyone that it has not been through the steps.
    if (failed.isSuccessor &&
        (config_.failedDir.empty() || isPrivateName(baseName(failed.delivery.whereabouts.sourcePath))))
        return false;
    // The failed file was moved away, and this one has come in its place.
    if (newer.delivery.state == DeliveryState::Superseded || newer.delivery.state == DeliveryState::Suppressed)
        return false;
    if (awaitsDelivery(newer))
        WP_TRY(handOver(failed, newer));
    else
        end(failed, Tr::tr("A newer version of the file has come since."));
    return true;
}

} // namespace wp
