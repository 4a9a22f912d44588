#include "delivery/dispatcher.h"

#include "base/text.h"
#include "delivery/step_history.h"
#include "state/operations.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace wp {
namespace {

using StepStatus = ActionOutcome::Status;

constexpr size_t eventsInOnePage = 256;
/// A step that outlasts its cancellation by this much is stuck in the kernel, and is left behind.
constexpr Nanos longestWaitForCancelled = 5s;
/// A server that hangs must not hold up a stop, and a transfer loses nothing by being ended.
constexpr Nanos patienceWithServer = 500ms;
/// A step that notices its time-out needs a moment to say so.
constexpr Nanos patienceAfterTimeout = 500ms;

ActionConfig moveTo(const std::string& folder)
{
    const MoveStep move{{folder}};
    return {.settings = move, .timeout = move.traits().usualTimeout};
}

} // namespace

Dispatcher::Dispatcher(const WatchConfig& config, SavedState& state, TickContext& context,
                       std::shared_ptr<ActionRunner> runner, WatchLink link)
    : config_(config),
      state_(state),
      ledger_(*state.ledger),
      context_(context),
      runner_(std::move(runner)),
      link_(std::move(link))
{
}

Result<> Dispatcher::recover()
{
    const auto positions = realignSteps(ledger_.database(), "action", config_.actions);
    WP_TRY(positions);
    std::vector<Record> realignedEvents;
    const EventQuery undelivered{
        .states = {DeliveryState::Queued, DeliveryState::Retrying, DeliveryState::Failed, DeliveryState::Held}};
    WP_TRY(ledger_.reader().forEach(undelivered, [&](Record&& event) {
        int& step = event.delivery.step;
        if (const int position = realigned(*positions, step); position != std::exchange(step, position))
            realignedEvents.push_back(std::move(event));
        return !positions->empty();
    }));
    for (const Record& event : realignedEvents)
        ledger_.update(event, event.delivery.state);

    auto halfDone = eventsWithIntent(ledger_);
    WP_TRY(halfDone);
    for (Record& event : *halfDone) {
        custody_.setPinned(event, mayMoveFile(event));
        if (!isUndelivered(event.delivery.state) || config_.actions.empty())
            queue_.add(event.sequence, event.path);
        else
            heldBack_.insert(event.path);
    }

    // A share may go away before the first file is sent there.
    if (!config_.actions.empty()) {
        context_.jobs.run([runner = runner_] { return runner->destinationMounts(); },
                          [this](const std::set<std::string>& mounts) {
                              for (const std::string& mount : mounts)
                                  mounts_.note(mount, false);
                          });
    }
    return mounts_.load();
}

Result<Instant> Dispatcher::tick()
{
    if (error_)
        return fail(*error_);
    if (stopAt_)
        return windDown();

    for (const Slot& slot : std::exchange(continuing_, {})) {
        if (isPaused_ && !slot.isIntentUntried)
            queue_.retryAt(slot.sequence, context_.clock.now());
        else
            WP_TRY(advance(slot));
    }
    const Result<Instant> nextRemoval = retention_.tick(cancellation_);
    WP_TRY(nextRemoval);
    const auto replaced = custody_.replaceFailedEvents();
    WP_TRY(replaced);
    for (const Record& event : *replaced)
        WP_TRY(releaseFollowers(event));
    const Instant now = context_.clock.now();
    for (const Sequence sequence : custody_.waits().takeDue())
        queue_.retryAt(sequence, now);
    undos_.requeueDue(now, queue_);
    // What has just been superseded must be on disk before its successor starts.
    const Result<bool> hasMore = !replaced->empty() ? true : isPaused_ ? false : startEvents();
    WP_TRY(hasMore);
    startJobs();

    if (queue_.isEmpty())
        outage_.end();
    const Instant next = std::min({updateAlerts(), custody_.waits().nextDue(), *nextRemoval, undos_.nextDue()});
    if (*hasMore || !continuing_.empty())
        return now;
    if (isPaused_ || !hasFreeSlot() || (outage_.isOn() && slotsInUse() > 0))
        return next;
    return std::min(next, outage_.isOn() && outage_.nextProbe() > now ? outage_.nextProbe() : queue_.nextRetry());
}

void Dispatcher::admit(const Record& event)
{
    if (awaitsDelivery(event) && !config_.actions.empty())
        queue_.add(event.sequence, event.path);
}

Result<> Dispatcher::reconsider(const std::vector<Sequence>& sequences)
{
    for (const Sequence sequence : sequences) {
        const auto event = ledger_.reader().at(sequence);
        WP_TRY(event);
        if (!*event)
            continue;
        outage_.forget(sequence);
        if (custody_.waits().interrupt(sequence)) {
            queue_.retryAt(sequence, context_.clock.now());
        } else if (queue_.contains(sequence)) {
            queue_.expedite(sequence);
        } else if (awaitsDelivery(**event)) {
            heldBack_.insert((*event)->path); // A later event of the file may be in the queue already.
            if (sequence <= loadedThrough_)
                admit(**event);
        } else if (!(*event)->delivery.intent.empty()) {
            queue_.add(sequence, (*event)->path);
        }
        if (!config_.batched)
            WP_TRY(releaseFollowers(**event));
    }
    outage_.probeNow();
    return mounts_.load();
}

void Dispatcher::stop(Instant deadline)
{
    for (const auto& [sequence, step] : running_) {
        if (step.turn)
            step.turn->wait.cancel();
    }
    stopAt_ = deadline;
    serverStopAt_ = std::min(deadline, context_.clock.now() + patienceWithServer);
}

void Dispatcher::cancel()
{
    stop(context_.clock.now());
    serverCancellation_->cancel();
    cancellation_->cancel();
}

bool Dispatcher::isRunning() const
{
    return !running_.empty() && !(stopAt_ && context_.clock.now() >= *stopAt_ + longestWaitForCancelled);
}

bool Dispatcher::isIdle() const
{
    return queue_.isEmpty() && hasLoadedAll() && retention_.isIdle();
}

bool Dispatcher::isStalled() const
{
    return slotsInUse() == 0 && retention_.isIdle() &&
           (isPaused_ || (!queue_.hasPending() && hasLoadedAll() && custody_.waits().areAllStalled()));
}

Result<Instant> Dispatcher::windDown()
{
    const Instant now = context_.clock.now();
    // A step that has only had its intent recorded is still under way, and has the same grace as one that runs.
    for (const Slot& slot : std::exchange(continuing_, {})) {
        if (slot.isIntentUntried && now < *stopAt_)
            WP_TRY(advance(slot));
    }
    startJobs();
    updateAlerts();
    if (running_.empty())
        return never;
    if (now < serverStopAt_)
        return serverStopAt_;
    serverCancellation_->cancel();
    if (now < *stopAt_)
        return *stopAt_;
    cancellation_->cancel();
    return isRunning() ? *stopAt_ + longestWaitForCancelled : never;
}

Result<bool> Dispatcher::startEvents()
{
    const Instant now = context_.clock.now();
    for (size_t started = 0; hasFreeSlot(); ++started) {
        if (started == eventsInOnePage)
            return true;
        if (!queue_.hasDue(now))
            WP_TRY(refill());
        if (const std::optional<Sequence> next = nextEvent())
            WP_TRY(advance({*next}));
        else if (queue_.hasDue(now) || hasLoadedAll())
            break;
    }
    return false;
}

Result<> Dispatcher::refill()
{
    if (hasLoadedAll())
        return {};
    const auto page = ledger_.reader().page(
        {.states = {DeliveryState::Queued, DeliveryState::Retrying}, .after = loadedThrough_}, eventsInOnePage);
    WP_TRY(page);
    for (const Record& event : *page)
        admit(event);
    loadedThrough_ = page->size() == eventsInOnePage ? page->back().sequence : ledger_.head().position;
    return {};
}

std::optional<Sequence> Dispatcher::nextEvent()
{
    const Instant now = context_.clock.now();
    if (!outage_.isOn())
        return queue_.takeDue(now);
    if (slotsInUse() > 0 || now < outage_.nextProbe())
        return std::nullopt;
    const std::optional<Sequence> untried = queue_.takeDue(now);
    return untried ? untried : queue_.takeSetAside();
}

Result<> Dispatcher::advance(const Slot& slot)
{
    undos_.forget(slot.sequence);
    auto found = ledger_.reader().at(slot.sequence);
    WP_TRY(found);
    if (!*found) {
        retire(slot.sequence);
        return {};
    }
    Record& event = **found;
    Delivery& delivery = event.delivery;
    const DeliveryState before = delivery.state;
    const bool isParked = delivery.parking && !config_.failedDir.empty();
    const ActionConfig* action = delivery.parking ? nullptr : route_.seek(event);
    if (!delivery.intent.empty() && (!isUndelivered(before) || (!action && !isParked))) {
        launch(event, {slot, moveTo({}), true});
        return {};
    }
    const Result<bool> isLeftOut = awaitsDelivery(event) && !config_.actions.empty() ? holdBack(event) : true;
    WP_TRY(isLeftOut);
    if (*isLeftOut) {
        retire(event.sequence);
    } else if (isParked) {
        launch(event, {slot, moveTo(config_.failedDir), false, true});
    } else if (!action) {
        judge_.finish(event, delivery.parking ? DeliveryState::Failed : DeliveryState::Delivered);
        return store(event, before);
    } else if (custody_.mustNoteBeginning(event, action->traits())) {
        delivery.custody.begun = true;
        ledger_.update(event, before);
        continuing_.push_back({.sequence = event.sequence, .hasNotedBeginning = true});
    } else {
        launch(event, {slot, *action});
    }
    return {};
}

Result<bool> Dispatcher::holdBack(const Record& event)
{
    const bool isBeingPutBack = undos_.concern(event.path);
    if (!isBeingPutBack && ledger_.failed() + ledger_.heldEvents() == 0 && !heldBack_.contains(event.path))
        return false;
    // A redo can leave a half-done move ahead of or behind other events of its file. Nothing is known of the file
    // until that has ended, so it goes first. In a batch, no redo overtakes.
    const bool isBeingMoved = event.delivery.whereabouts.sourcePath.empty() &&
                              (isBeingPutBack || (!config_.batched && custody_.isPinned(event.path)));
    Result<bool> waits = isBeingMoved ? event.delivery.intent.empty() : waitsForEarlierEvent(ledger_, event);
    if (waits && *waits && heldBack_.insert(event.path).second) {
        const QString why =
            isBeingPutBack
                ? describePostponedUndo(event.path)
                : Tr::tr("It waits for an earlier event of this file. If that has failed, retry or discard it.");
        context_.log(LogLevel::Warning, filled(Tr::tr("Left waiting: \"%1\". %2"), event.path, why));
    }
    return waits;
}

bool Dispatcher::mayMoveFile(Record& event) const
{
    if (event.delivery.intent.empty())
        return false;
    const ActionConfig* action = event.delivery.parking ? nullptr : route_.seek(event);
    const StepTraits step = action ? action->traits() : StepTraits{.fileUse = FileUse::Takes};
    const bool isOnCopy =
        step.isOnWorkingFile && (event.delivery.whereabouts.hasWorkingCopy() || !config_.root.isLocal());
    return step.fileUse == FileUse::Takes && !isOnCopy;
}

void Dispatcher::launch(const Record& event, RunningStep step)
{
    const StepTraits traits = step.action.traits();
    if (traits.editsFile)
        custody_.setPinned(event, true);
    const Instant now = context_.clock.now();
    step.number = event.delivery.step + 1;
    step.stepStartedAt = std::min(step.stepStartedAt, now);
    step.overdueAt = traits.destination.path.empty() ? never : now + step.action.timeout + patienceAfterTimeout;
    if (step.action.limit)
        step.turn = std::make_shared<TurnTicket>();
    const bool usesServer =
        traits.usesServer || (!config_.root.isLocal() && traits.fileUse >= FileUse::Copies && !traits.isOnWorkingFile);
    launched_.push_back(
        {event.sequence, step.action, inputFor(event, step), usesServer ? serverCancellation_ : cancellation_});
    running_.emplace(event.sequence, std::move(step));
}

void Dispatcher::startJobs()
{
    const auto takeResults = [this](std::vector<StepJobResult> results) {
        series_.adaptTo(results);
        for (StepJobResult& result : results) {
            const RunningStep step = std::move(running_.extract(result.sequence).mapped());
            if (!result.outcome)
                continuing_.push_back({result.sequence});
            else if (const Result<> concluded = conclude(step, std::move(*result.outcome)); !concluded)
                error_ = concluded.error();
        }
    };
    while (!launched_.empty()) {
        const auto end = series_.applies() ? launched_.end() : std::next(launched_.begin());
        std::vector<StepJob> jobs(std::make_move_iterator(launched_.begin()), std::make_move_iterator(end));
        launched_.erase(launched_.begin(), end);
        context_.jobs.run(
            [runner = runner_, jobs = std::move(jobs), arrival = series_.latestArrival()]() mutable {
                return runInSeries(*runner, std::move(jobs), arrival);
            },
            takeResults);
    }
}

ActionInput Dispatcher::inputFor(const Record& event, const RunningStep& step) const
{
    const EventOrigin origin = config_.origin();
    ActionInput input{.id = event.id.toString(),
                      .fields = eventFields(origin, event),
                      .json = eventJson(origin, event),
                      .intent = event.delivery.intent,
                      .isIntentUntried = step.isIntentUntried,
                      .withdraws = step.withdraws,
                      .lastMember = event.delivery.work.lastMember,
                      .turn = step.turn,
                      .mounts = mounts_.all()};
    input.fields["batch_key"] = batchKey_.of(event.path);
    if (event.kind != RecordKind::Deleted)
        input.file = custody_.fileFor(event, step.action.traits());
    if (event.delivery.relocated && origin.root.isLocal() && !event.delivery.whereabouts.isDeleted()) {
        input.fields["filename"] = event.delivery.whereabouts.sourcePath;
        QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(input.json)).object();
        json["filename"] = toText(input.fields["filename"]);
        input.json = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
    }
    return input;
}

Result<> Dispatcher::conclude(const RunningStep& step, ActionOutcome outcome)
{
    if (outcome.status == StepStatus::Interrupted)
        return {};
    auto found = ledger_.reader().at(step.sequence);
    WP_TRY(found);
    if (!*found) {
        retire(step.sequence);
        return {};
    }
    Record& event = **found;
    Delivery& delivery = event.delivery;
    const DeliveryState before = delivery.state;
    delivery.intent = outcome.status == StepStatus::Succeeded ? std::string() : std::move(outcome.intent);
    if (step.hasNotedBeginning && (outcome.didNothing || outcome.status == StepStatus::FileDiffers))
        delivery.custody.begun = false;
    if (outcome.output.empty())
        outcome.output = step.output;
    mounts_.note(outcome.mount, outcome.status == StepStatus::Unavailable);
    WP_TRY(custody_.noteWhereabouts(event, outcome));

    const Attempt attempt{step.action, step.number, step.stepStartedAt};
    const bool isIntended = outcome.status == StepStatus::Intended;
    Result<bool> goesOn = isIntended;
    if (isIntended && step.action.traits().editsFile) // It has run, and only its product is still to be put in place.
        custody_.noteProgramEnded(event, step.action.traits(), outcome);
    if (!awaitsDelivery(event)) { // It was discarded or superseded while the step ran.
        goesOn = !delivery.intent.empty() && !step.withdraws;
        if (step.withdraws && !delivery.intent.empty() && outcome.status == StepStatus::Unavailable)
            undos_.add(event, context_.clock.now() + config_.pollingInterval);
        else if (step.withdraws && !delivery.intent.empty())
            context_.log(LogLevel::Error, filled(Tr::tr("The move of \"%1\" is half done, and is undone at the next "
                                                        "start: %2"),
                                                 event.path, outcome.message));
        else if (outcome.status == StepStatus::Succeeded && !step.parks)
            judge_.noteAttempt(event, attempt, outcome);
    } else if (!isIntended) {
        goesOn =
            delivery.parking ? judge_.judgeParking(event, attempt, outcome) : judge_.judgeStep(event, attempt, outcome);
    }
    WP_TRY(goesOn);
    custody_.setPinned(event, mayMoveFile(event) &&
                                  (*goesOn || isUndelivered(delivery.state) || undos_.contains(event.sequence)));
    if (!*goesOn)
        return store(event, before);
    continuing_.push_back(
        {step.sequence, isIntended, false, isIntended ? step.stepStartedAt : never, isIntended ? outcome.output : ""});
    ledger_.update(event, before);
    return {};
}

Result<> Dispatcher::store(Record& event, DeliveryState before)
{
    if (!isUndelivered(event.delivery.state) && event.delivery.state != DeliveryState::Discarded)
        retention_.noteEnded(event);
    ledger_.update(event, before);
    if (!awaitsDelivery(event))
        retire(event.sequence);
    return releaseFollowers(event);
}

void Dispatcher::retire(Sequence sequence)
{
    if (queue_.contains(sequence))
        queue_.finish(sequence);
    outage_.forget(sequence);
    custody_.waits().forget(sequence);
}

Result<> Dispatcher::releaseFollowers(const Record& event)
{
    if (isUndelivered(event.delivery.state) &&
        (event.delivery.state != DeliveryState::Failed || event.delivery.whereabouts.sourcePath.empty()))
        return {};
    if (!heldBack_.contains(event.path))
        return {};
    const auto followers = eventsAwaitingDelivery(ledger_, event.path);
    WP_TRY(followers);
    if (followers->empty())
        heldBack_.erase(event.path);
    for (const Record& follower : *followers) {
        if (config_.batched ? link_.hasTurnIn(follower.delivery.batchId) : follower.sequence <= loadedThrough_)
            admit(follower);
    }
    return {};
}

Instant Dispatcher::updateAlerts()
{
    for (auto& [sequence, step] : running_) {
        // The wait for a turn is not part of the time-out, and nothing announces its end.
        if (step.turn && step.overdueAt <= context_.clock.now()) {
            step.overdueAt = context_.clock.now() + step.action.timeout + patienceAfterTimeout;
            if (step.turn->hasTurn)
                step.turn.reset();
        }
    }
    const auto first = std::ranges::min_element(running_, {}, [](const auto& entry) { return entry.second.overdueAt; });
    const Instant overdueAt = first == running_.end() ? never : first->second.overdueAt;
    const bool hangs = overdueAt <= context_.clock.now();
    outage_.setHung(hangs ? filled(Tr::tr("The step to %1 has not answered for over %2 (timeout_ms), and cannot be "
                                          "ended. Check that disk or share; nothing is lost."),
                                   first->second.action.traits().destination.path,
                                   describeDuration(first->second.action.timeout))
                          : QString());

    listAlerts_.update();
    return hangs ? never : overdueAt;
}

bool Dispatcher::hasFreeSlot() const
{
    if (!series_.applies())
        return std::cmp_less(slotsInUse(), config_.parallel);
    return running_.size() == launched_.size() && slotsInUse() < series_.length();
}

bool Dispatcher::hasLoadedAll() const
{
    return config_.batched || config_.actions.empty() || loadedThrough_ == ledger_.head().position;
}

} // namespace wp
