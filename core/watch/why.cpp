#include "watch/why.h"

#include "base/text.h"
#include "config/name_filter.h"
#include "engine/markers.h"
#include "engine/readiness.h"
#include "group/batch_store.h"
#include "state/operations.h"

namespace wp {
namespace {

QString describeDelivered(const Record& event)
{
    const char* type = recordKindName(event.kind);
    return event.past.deliveredAt
               ? filled(Tr::tr("Its %1 event was delivered at %2."), type, isoDate(*event.past.deliveredAt))
               : filled(Tr::tr("Its %1 event of %2 was delivered."), type, isoDate(event.detectedAt));
}

Explanation explainDelivery(const WatchConfig& watch, const Record& event)
{
    const Delivery& delivery = event.delivery;
    const char* type = recordKindName(event.kind);
    switch (delivery.state) {
    case DeliveryState::Queued:
        if (watch.batched && delivery.batchId.empty())
            return {Reason::WaitingForBatch,
                    filled(Tr::tr("Its %1 event waits for its turn in a batch of the group %2."), type, watch.group)};
        return {Reason::Queued,
                filled(Tr::tr("Its %1 event is recorded, and is being delivered or waits for its turn."), type)};
    case DeliveryState::Retrying:
        if (delivery.attempts == 0)
            return {Reason::Retrying,
                    filled(Tr::tr("Its %1 event will be tried again, and has used no attempt. Step %2 said: %3"), type,
                           delivery.step + 1, delivery.error)};
        return {Reason::Retrying,
                filled(Tr::tr("Its %1 event will be tried again, after attempt %2 of %3. Step %4 said: %5"), type,
                       delivery.attempts, watch.retryAttempts, delivery.step + 1, delivery.error)};
    case DeliveryState::Failed:
        return {Reason::Failed,
                filled(Tr::tr("Watchpost gave up on its %1 event, which waits for retry or discard. Step %2 said: %3"),
                       type, delivery.step + 1, delivery.error)};
    case DeliveryState::Discarded:
        return {Reason::Suppressed,
                filled(Tr::tr("Its %1 event was discarded. Use redo to send the file again."), type)};
    case DeliveryState::Suppressed:
        return {Reason::Suppressed, filled(Tr::tr("It would have given %1, but that is not among the watch's events. "
                                                  "Use redo to send the file anyway."),
                                           type)};
    case DeliveryState::Held:
        return {Reason::Held, filled(Tr::tr("It is held as unusual, and waits for release or discard (event %1). %2"),
                                     event.id.toString(), delivery.error)};
    case DeliveryState::Superseded:
    case DeliveryState::Skipped:
        return {Reason::Skipped, filled(Tr::tr("Its %1 event ended early. %2"), type, delivery.error)};
    case DeliveryState::Delivered:
    case DeliveryState::Silent:
        break;
    }
    return {Reason::Delivered, describeDelivered(event) + " " + Tr::tr("Use redo to send the file again.")};
}

/// Nothing, unless the `before` or `after` step of the event's batch has failed. Only the group's database knows.
std::optional<Explanation> explainFailedBatch(const WatchConfig& watch, Storage& storage, const Record& event)
{
    if (!watch.batched)
        return std::nullopt;
    const auto store = BatchStore::open(storage, {.name = watch.group, .stateDir = watch.groupStateDir});
    const auto batch = store && *store ? (*store)->failedBatchOf(event.id).value_or(std::nullopt) : std::nullopt;
    if (!batch)
        return std::nullopt;
    return Explanation{Reason::Failed, describeFailedStep(*batch, watch.group)};
}

Explanation explainEvent(const WatchConfig& watch, Storage& storage, const Record& event, bool running)
{
    Explanation explanation = explainFailedBatch(watch, storage, event).value_or(explainDelivery(watch, event));
    if (event.delivery.whereabouts.isDeleted())
        explanation.message += " " + Tr::tr("A step has deleted it.");
    else if (const std::string& movedTo = event.delivery.whereabouts.sourcePath; !movedTo.empty())
        explanation.message += " " + filled(Tr::tr("It was moved to %1."), movedTo);
    if (!running && event.delivery.state <= DeliveryState::Retrying)
        explanation.message += " " + Tr::tr("The watch is not running; start it.");
    return explanation;
}

Explanation explainLatest(const WatchConfig& watch, Storage& storage, const SavedState& state, const Record& event,
                          bool running)
{
    const bool isItsTurn =
        event.delivery.state == DeliveryState::Queued && (!watch.batched || !event.delivery.batchId.empty());
    if (isItsTurn && state.ledger->failed() + state.ledger->heldEvents() > 0 &&
        waitsForEarlierEvent(*state.ledger, event).value_or(false))
        return {Reason::Queued,
                Tr::tr("It waits for an earlier event of this file. If that has failed, retry or discard it.")};
    return explainEvent(watch, storage, event, running);
}

Explanation explainUnknown(const QString& problem)
{
    const bool isSentence = problem.endsWith(u'.'); // as when the whole source is out of reach
    return {Reason::Unreadable,
            isSentence
                ? problem
                : filled(Tr::tr("It cannot be looked at: %1. It is tried again; check its permissions."), problem)};
}

Explanation explainAbsence(const WatchConfig& watch, Storage& storage, const std::optional<Record>& latest,
                           const std::optional<Record>& arrival, const Evidence& evidence)
{
    if (evidence.lookup.otherKind)
        return {Reason::NotAFile,
                Tr::tr("It is a folder, a link, a pipe or a device. Only regular files give events.")};
    if (latest && isUndelivered(latest->delivery.state))
        return explainEvent(watch, storage, *latest, evidence.running);
    if (arrival && arrival->delivery.state == DeliveryState::Delivered) {
        const QString gone = latest && latest->kind == RecordKind::Deleted
                                 ? filled(Tr::tr("Something has since moved or removed it; it was found gone at %1."),
                                          isoDate(latest->detectedAt))
                                 : Tr::tr("Something has since moved or removed it.");
        return {Reason::Delivered, describeDelivered(*arrival) + " " + gone};
    }
    if (arrival && isUndelivered(arrival->delivery.state))
        return explainEvent(watch, storage, *arrival, evidence.running);
    if (latest && latest->kind == RecordKind::Deleted)
        return {Reason::NotFound, filled(Tr::tr("There is no such file. It was found to be deleted at %1."),
                                         isoDate(latest->detectedAt))};
    return {Reason::NotFound,
            Tr::tr("There is no such file. Check the name; links below the watched folder are not followed.")};
}

/// What would hold a file even if the watch ran, as a further sentence.
QString lastingObstacle(const WatchConfig& watch, const SavedState& state, const std::string& path,
                        const Evidence& evidence)
{
    const Readiness rules(watch, {});
    const NameFilter filter(watch.filter);
    const Instant later = Instant() + watch.readiness.minimumAge;
    const WallTime wallNow = systemClock().wallNow();
    Candidate settled{
        .facts = evidence.lookup.facts, .checks = watch.readiness.stabilityChecks, .writers = Writers::None};
    settled.marker = judgeMarker(watch, state, filter, path, settled, evidence.marker);
    const std::optional<Reason> reason = rules.judge(settled, later, later, wallNow).waitingOn;
    if (!reason || reason == Reason::TooYoung)
        return {};
    return " " + rules.describe(path, settled, *reason, filter, later, wallNow).why.message;
}

} // namespace

Explanation explain(const WatchConfig& watch, Storage& storage, const SavedState& state, const std::string& typed,
                    const Evidence& evidence)
{
    const EventReader events = state.ledger ? state.ledger->reader() : EventReader();
    const std::optional<std::string> path = pathWithinWatch(watch, typed);
    const std::optional<Explanation> rejection = path ? NameFilter(watch.filter).rejection(*path) : std::nullopt;
    const Lookup::Answer answer = evidence.lookup.answer;
    if (evidence.candidate)
        return evidence.candidate->why;
    if (!path || rejection || answer == Lookup::Answer::Absent) {
        if (const std::optional<Record> moved = movedEvent(events, watch, typed).value_or(std::nullopt))
            return explainEvent(watch, storage, *moved, evidence.running);
    }
    if (!path)
        return {Reason::OutsideRoot, filled(Tr::tr("It is not below the watched folder, %1."), watch.root.display())};

    if (answer != Lookup::Answer::Present && state.ledger && state.ledger->isHeld(*path))
        return {Reason::DeletionHeld,
                Tr::tr("It is missing, and its deletion is held. Bring it back, or approve or reject the deletions.")};
    const std::optional<Record> latest = events.latestFor(*path).value_or(std::nullopt);
    if (answer == Lookup::Answer::Absent)
        return explainAbsence(watch, storage, latest, events.latestArrivalOf(*path).value_or(std::nullopt), evidence);
    if (rejection)
        return *rejection;
    if (answer == Lookup::Answer::Unknown)
        return explainUnknown(evidence.lookup.problem);

    const std::optional<KnownFile> known = state.known.find(*path);
    const bool isKnown =
        known && isAcknowledged(*known, evidence.lookup.facts, watch.changeDetection == ChangeDetection::Content);
    // A change with no event to explain does not end the wait for an operator.
    const std::optional<Record> reported = events.latestReportedFor(*path).value_or(std::nullopt);
    if (reported && reported->delivery.state == DeliveryState::Failed &&
        reported->delivery.whereabouts.sourcePath.empty() && !watch.newerReplacesFailed &&
        (!isKnown || (latest && latest->sequence > reported->sequence)))
        return explainEvent(watch, storage, *reported, evidence.running);
    if (isKnown) {
        if (latest && latest->version.sameAs(known->version) && latest->kind != RecordKind::Deleted)
            return explainLatest(watch, storage, state, *latest, evidence.running);
        if (known->reported)
            return {Reason::Delivered,
                    Tr::tr("It was reported, and its event is no longer kept. Use redo to send the file again.")};
        return {
            Reason::Baseline,
            Tr::tr("It was already there at the first start, and has not changed. Use redo or reprocess to send it.")};
    }
    if (!evidence.running)
        return {Reason::NotRunning, Tr::tr("It is new or changed.") + " " +
                                        Tr::tr("The watch is not running; start it.") +
                                        lastingObstacle(watch, state, *path, evidence)};
    return {Reason::Settling, Tr::tr("It is new or changed.") + " " +
                                  Tr::tr("The next scan will find it; Scan now (rescan) brings that forward.")};
}

Lookup lookForEvidence(Source& source, const std::string& path, const Cancellation& cancellation)
{
    if (!isPlainRelativePath(path))
        return Lookup::absent(path.empty());
    const Result<Lookup> lookup = source.lookUpOne(path, cancellation);
    return lookup ? *lookup : Lookup::unknown(lookup.error().message);
}

} // namespace wp
