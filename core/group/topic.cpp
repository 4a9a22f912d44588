#include "group/topic.h"

#include "state/operations.h"

namespace wp {

Topic::Topic(const WatchConfig& config, SavedState& state, TickContext& context, const Engine& engine,
             EventPrinter& printer, Dispatcher& dispatcher, Send send)
    : config_(config),
      state_(state),
      context_(context),
      engine_(engine),
      printer_(printer),
      dispatcher_(dispatcher),
      send_(std::move(send))
{
}

Result<> Topic::beginTurn(const TopicTurn& turn)
{
    if (turn.isRerun)
        return rerun(turn);
    if (hasTurnIn(turn.batchId))
        return {};
    turn_ = Turn{turn.batchId, {}, dispatcher_.failuresThisRun()};
    for (const EventId& id : turn.events) {
        auto event = ledger_.reader().withId(id);
        WP_TRY(event);
        if (!*event) // finished and pruned, or cleared
            continue;
        // It may have been given up while the group was stopped.
        if (const DeliveryState state = (*event)->delivery.state;
            !isUndelivered(state) && state != DeliveryState::Delivered)
            discarded_.insert((*event)->sequence);
        turn_->members.insert((*event)->sequence);
        deliver(**event);
    }
    return {};
}

Result<> Topic::reconsider(const std::vector<Sequence>& sequences)
{
    for (const Sequence sequence : sequences) {
        auto event = ledger_.reader().at(sequence);
        WP_TRY(event);
        if (*event && (*event)->delivery.state == DeliveryState::Discarded)
            discarded_.insert(sequence);
    }
    // Those of this turn that were retried, or that waited for one that was discarded, go on at once.
    for (const Sequence sequence : turn_ ? turn_->members : std::set<Sequence>()) {
        const auto event = ledger_.reader().at(sequence);
        WP_TRY(event);
        if (*event)
            dispatcher_.admit(**event);
    }
    failedReported_.reset();
    return {};
}

void Topic::noteReplacement(const Record& event)
{
    if (!isUndelivered(event.delivery.state)) {
        discarded_.insert(event.sequence);
        return;
    }
    if (event.delivery.batchId.empty())
        return;
    if (event.sequence <= reportedThrough_.value_or(0))
        successors_.push_back(event);
    if (hasTurnIn(event.delivery.batchId) && turn_->members.insert(event.sequence).second) {
        printer_.admit(event.sequence);
        dispatcher_.admit(event);
    }
}

Result<> Topic::report(bool ready, bool paused)
{
    TopicReport report{.isFirst = !reportedThrough_, .discarded = std::exchange(discarded_, {})};
    if (const Sequence position = ledger_.head().position; reportedThrough_ != position) {
        const EventQuery undelivered{
            .states = {DeliveryState::Queued, DeliveryState::Retrying, DeliveryState::Failed, DeliveryState::Held},
            .after = reportedThrough_};
        auto events = ledger_.reader().page(undelivered, std::numeric_limits<size_t>::max());
        WP_TRY(events);
        report.events = std::move(*events);
        reportedThrough_ = position;
    }
    std::ranges::move(std::exchange(successors_, {}), std::back_inserter(report.events));
    report.turn = std::exchange(rerunEnded_, {});
    const auto awaitingUndo =
        turn_ ? dispatcher_.postponedUndos().fileAwaitedBy(turn_->batchId, ledger_) : std::optional<std::string>();
    WP_TRY(awaitingUndo);
    if (!report.turn && turn_ && !*awaitingUndo && dispatcher_.isIdle() && printer_.isIdle()) {
        auto result = resultOfTurn();
        WP_TRY(result);
        report.turn = std::move(*result);
        turn_.reset();
        failedReported_.reset();
    }
    if (!turn_ && failedReported_ != ledger_.failed() + ledger_.heldEvents()) {
        failedReported_ = ledger_.failed() + ledger_.heldEvents();
        report.failed.emplace();
        WP_TRY(ledger_.reader().forEach({.states = {DeliveryState::Failed, DeliveryState::Held}},
                                        [&](const Record& event) {
                                            report.failed->insert(event.sequence);
                                            return true;
                                        }));
    }

    report.condition = {ready, engine_.isIdle(), engine_.arriving(mostArrivingReported),
                        engine_.settler().waiting().waitingForRoom(mostArrivingReported)};
    std::ranges::sort(report.condition.arriving);
    std::ranges::sort(report.condition.waitingForRoom);
    report.condition.paused = paused;
    if (turn_ && !paused && engine_.isIdle() && (dispatcher_.isIdle() || dispatcher_.isStalled())) {
        if (*awaitingUndo)
            report.condition.stalledBy = describePostponedUndo(**awaitingUndo);
        for (const FileWaits::Wait& wait : dispatcher_.fileWaits().current(1))
            report.condition.stalledBy = filled("\"%1\": %2", wait.path, wait.why.message);
    }
    const bool hasNews =
        report.isFirst || !report.events.empty() || !report.discarded.empty() || report.failed || report.turn;
    if (std::exchange(condition_, report.condition) != report.condition || hasNews)
        send_(std::move(report));
    return {};
}

Result<> Topic::rerun(const TopicTurn& turn)
{
    std::set<std::string> paths;
    for (const EventId& id : turn.events) {
        const auto earlier = ledger_.reader().withId(id);
        WP_TRY(earlier);
        if (!*earlier || !paths.insert((*earlier)->path).second)
            continue;
        const auto latest = ledger_.reader().latestFor((*earlier)->path);
        WP_TRY(latest);
        const Record event = latest->value_or(**earlier);
        // A file whose latest event is undelivered comes anyway, perhaps as the redo that a run before a crash made.
        if (event.kind != RecordKind::Deleted && event.delivery.state == DeliveryState::Delivered)
            WP_TRY(redoInBatch(event, turn.batchId));
        else if (event.isRedo && event.delivery.batchId == turn.batchId)
            redosToPrint_.insert(event.sequence);
    }
    rerunEnded_ = TurnResult{.batchId = turn.batchId, .isRerun = true};
    return {};
}

Result<> Topic::redoInBatch(const Record& event, const std::string& batchId)
{
    Result<> redone = redoEvent(state_, config_, event.id, {.at = context_.clock.wallNow()});
    if (!redone && redone.error().kind == ErrorKind::Usage) {
        context_.log(LogLevel::Warning,
                     filled(Tr::tr("\"%1\" is not sent again after the correction, because it is no longer there."),
                            event.path));
        return {};
    }
    WP_TRY(redone);
    auto redo = ledger_.reader().at(ledger_.head().position);
    WP_TRY(redo);
    (*redo)->delivery.batchId = batchId;
    ledger_.update(**redo, (*redo)->delivery.state);
    redosToPrint_.insert((*redo)->sequence);
    return {};
}

void Topic::deliver(Record& event)
{
    if (event.delivery.state > DeliveryState::Retrying)
        return;
    const bool isFirstTurn = std::exchange(event.delivery.batchId, turn_->batchId) != turn_->batchId;
    if (isFirstTurn)
        ledger_.update(event, event.delivery.state);
    if (redosToPrint_.erase(event.sequence) > 0 || isFirstTurn || config_.actions.empty())
        printer_.admit(event.sequence);
    dispatcher_.admit(event);
}

Result<TurnResult> Topic::resultOfTurn() const
{
    TurnResult result{.batchId = turn_->batchId, .failedAnew = dispatcher_.failuresThisRun() > turn_->failuresBefore};
    WP_TRY(ledger_.reader().forEach({.states = {DeliveryState::Failed, DeliveryState::Held}}, [&](const Record& event) {
        if (turn_->members.contains(event.sequence) && result.failed++ == 0)
            result.error = filled("\"%1\": %2", event.path, event.delivery.error);
        return true;
    }));
    return result;
}

} // namespace wp
