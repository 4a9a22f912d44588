#include "watch/state_requests.h"

#include "base/text.h"
#include "state/entry_rows.h"
#include "state/ledger_schema.h"
#include "state/ledger_upgrade.h"
#include "state/operations.h"
#include "state/run_record.h"
#include "watch/pauses.h"

namespace wp {
namespace {

/// Calls `change` for each event. One that it refuses is passed over, unless it refuses them all.
Result<StateChange> changeEach(std::vector<EventId> events, const std::function<Result<>(const EventId&)>& change)
{
    // Oldest first, so that the events of one path keep their order.
    std::ranges::sort(events, {}, &EventId::sequence);
    StateChange done;
    Result<> refusal;
    for (const EventId& id : events) {
        const Result<> changed = change(id);
        if (changed)
            done.events.push_back(id.sequence());
        else if (changed.error().kind == ErrorKind::Usage)
            refusal = changed;
        else
            return fail(changed.error());
    }
    if (done.events.empty())
        WP_TRY(refusal);
    done.count = std::ssize(done.events);
    return done;
}

Result<StateChange> changeInStates(Ledger& ledger, const std::set<DeliveryState>& states,
                                   const std::optional<Shown>& shown,
                                   const std::function<Result<>(const EventId&)>& change)
{
    std::vector<EventId> events;
    WP_TRY(ledger.reader().forEach({.states = states}, [&](const Record& event) {
        if (covers(shown, event.id.toString()))
            events.push_back(event.id);
        return true;
    }));
    return changeEach(std::move(events), change);
}

Result<StateChange> counted(const Result<int64_t>& count)
{
    WP_TRY(count);
    return StateChange{*count};
}

Result<StateChange> ruledOnHolds(const Result<int64_t>& names)
{
    WP_TRY(names);
    return StateChange{.count = *names, .holdsChanged = true};
}

Result<StateChange> changeUncommitted(SavedState& state, const WatchConfig& watch, const Request& request, WallTime now)
{
    using namespace request;
    Ledger& ledger = *state.ledger;
    const Occasion occasion{request.actor, now};
    const auto retry = [&](const EventId& id) { return retryEvent(ledger, id, occasion); };
    const auto discard = [&](const EventId& id) { return discardEvent(ledger, id, occasion); };
    const auto retried = [&](Result<StateChange> change) {
        if (change)
            acceptLostMounts(ledger);
        return change;
    };
    return request.visit(
        [&](const Retry& chosen) { return retried(changeEach(chosen.events, retry)); },
        [&](const RetryFailed&) {
            return retried(changeInStates(ledger, {DeliveryState::Retrying, DeliveryState::Failed}, {}, retry));
        },
        [&](const ReleaseEvents& chosen) {
            return changeEach(chosen.events, [&](const EventId& id) { return releaseEvent(ledger, id, occasion); });
        },
        [&](const Discard& chosen) { return changeEach(chosen.events, discard); },
        [&](const DiscardFailed& failed) {
            return changeInStates(ledger, {DeliveryState::Failed}, failed.shown, discard);
        },
        [&](const Redo& chosen) -> Result<StateChange> {
            const auto redone =
                changeEach(chosen.events, [&](const EventId& id) { return redoEvent(state, watch, id, occasion); });
            WP_TRY(redone);
            return StateChange{redone->count};
        },
        [&](const RedoPath& chosen) -> Result<StateChange> {
            WP_TRY(redoPath(state, watch, chosen.path, occasion));
            return StateChange{1};
        },
        [&](const ApproveDeletions& held) { return ruledOnHolds(approveDeletions(ledger, held.shown, occasion)); },
        [&](const RejectDeletions& held) { return ruledOnHolds(rejectDeletions(state, held.shown, occasion)); },
        [&](const Acknowledge& seen) {
            return counted(acknowledgeAlerts(ledger.database(), seen.kind, request.actor, now));
        },
        [&](const Pause& pause) { return counted(pauseWatch(ledger.database(), pause.span, request.actor, now)); },
        [&](const Resume&) { return counted(resumeWatch(ledger.database(), watch, request.actor, now)); },
        [&](const Note& note) {
            noteMaintenance(ledger.database(), note.action.c_str(), {}, occasion);
            return counted(1);
        },
        [](const auto& /*forGroupsOnly*/) { return Result<StateChange>(); });
}

Result<int64_t> changeWithoutState(const Request& request)
{
    if (request.visit([](const auto& kind) { return requires { kind.events; } || requires { kind.path; }; }))
        return fail(ErrorKind::Usage, Tr::tr("It has never run, so it knows no files or events. Start it first."));
    return 0;
}

} // namespace

bool isAboutFiles(const Request& request)
{
    return !request.as<request::Acknowledge>() && !request.as<request::Pause>() && !request.as<request::Resume>() &&
           !request.as<request::Note>();
}

Result<StateChange> changeState(SavedState& state, const WatchConfig& watch, const Request& request, WallTime now)
{
    Result<StateChange> change = changeUncommitted(state, watch, request, now);
    WP_TRY(change);
    WP_TRY(state.ledger->commit());
    return change;
}

Result<int64_t> changeStoppedWatch(Storage& storage, const WatchConfig& watch, const Request& request, WallTime now)
{
    const StatePaths paths = statePathsOf(watch);
    if (request.as<request::Acknowledge>()) {
        // Looking first leaves the many watches that have no alert untouched.
        const auto open = savedAlerts(storage, watch);
        WP_TRY(open);
        if (std::ranges::all_of(*open, &Alert::isAcknowledged))
            return 0;
    }
    // A watch can be paused before it has ever run.
    const bool makesLedger =
        request.as<request::Pause>() || (request.as<request::Resume>() && pauseAt(watch, {}, now).until.has_value());
    // A new lock file would hide from the supervisor that the state has vanished.
    const auto exists = [&](const std::string& path) { return storage.exists(path).value_or(true); };
    if (!makesLedger &&
        std::ranges::none_of(
            std::array{paths.lock(), paths.checkpoint(), paths.backup(), paths.commitIntent(), paths.ledger()}, exists))
        return changeWithoutState(request);
    const Result<FileLock> lock = lockState(storage, paths);
    WP_TRY(lock);
    Result<SavedState> state = loadState(storage, paths);
    WP_TRY(state);
    if (!state->header && !makesLedger && (!state->ledger || isAboutFiles(request)))
        return changeWithoutState(request);
    WP_TRY(prepareToWrite(storage, paths, state->ledger, now));
    const Result<StateChange> change = changeState(*state, watch, request, now);
    WP_TRY(change);
    return change->count;
}

Result<std::vector<Alert>> savedAlerts(Storage& storage, const WatchConfig& watch)
{
    const auto ledger = Database::openIfMade(storage, statePathsOf(watch).ledger(), ledgerSchema());
    WP_TRY(ledger);
    return *ledger ? storedAlerts(**ledger) : std::vector<Alert>();
}

PauseOrder savedPauseOrder(Storage& storage, const WatchConfig& watch)
{
    const auto ledger = Database::openIfMade(storage, statePathsOf(watch).ledger(), ledgerSchema());
    return ledger && *ledger ? storedPauseOrder(**ledger).value_or(PauseOrder()) : PauseOrder();
}

WatchStatus blankStatus(const WatchConfig& watch)
{
    return {.watch = watch.name, .watchId = watch.id, .root = watch.root.toString(), .stateDir = watch.stateDir};
}

void addSavedFigures(WatchStatus& status, const SavedState& state)
{
    status.observed = static_cast<int64_t>(state.known.fileCount());
    if (state.header) {
        status.saved = SavedCondition::Present;
        status.schema = state.header->schema;
        status.generation = state.header->generation;
        status.savedAt = state.header->savedAt;
    }
    if (state.ledger) {
        status.undelivered = state.ledger->undelivered();
        status.failed = state.ledger->failed();
        status.retrying = state.ledger->retrying();
        status.heldEvents = state.ledger->heldEvents();
        status.heldDeletions = state.ledger->heldCount();
        status.lastFile = state.ledger->lastEventPath();
        status.lastFileAt = state.ledger->lastEventAt();
    }
}

} // namespace wp
