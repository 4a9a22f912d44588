#include "delivery/dispatcher.h"

#include "base/text.h"
#include "delivery/step_history.h"
#include "state/operations.h"

#include <QJsonDocument>
#include <QJsonObject>

// Which step starts when. What follows from a step's outcome is in dispatcher_outcomes.cpp.
namespace wp {
namespace {

constexpr size_t eventsInOnePage = 256;
/// A step that outlasts its cancellation by this much is stuck in the kernel, and is left behind.
constexpr Nanos longestWaitForCancelled = 5s;
/// A server that hangs must not hold up a stop, and a transfer loses nothing by being ended.
constexpr Nanos patienceWithServer = 500ms;

bool awaitsDelivery(const Record& event)
{
    return event.delivery.state <= DeliveryState::Retrying;
}

} // namespace

Dispatcher::Dispatcher(const WatchConfig& config, SavedState& state, StepContext& context,
                       std::shared_ptr<ActionRunner> runner, Pin pin)
    : config_(config), state_(state), context_(context), runner_(std::move(runner)), pin_(std::move(pin))
{
}

Result<> Dispatcher::recover()
{
    const auto positions = realignSteps(state_.ledger->database(), "action", config_.actions);
    WP_TRY(positions);
    std::vector<Record> realignedEvents;
    const EventQuery undelivered{.states = {DeliveryState::Queued, DeliveryState::Retrying, DeliveryState::Failed}};
    WP_TRY(state_.ledger->reader().forEach(undelivered, [&](Record&& event) {
        Delivery& delivery = event.delivery;
        if (!delivery.intent.empty() && awaitsDelivery(event) && !config_.actions.empty()) {
            pinned_[event.sequence] = event.path;
            pin_(event.path, true);
        }
        if (const int step = realigned(*positions, delivery.step); step != std::exchange(delivery.step, step))
            realignedEvents.push_back(std::move(event));
        return true;
    }));
    for (const Record& event : realignedEvents)
        state_.ledger->update(event, event.delivery.state);
    return {};
}

Result<Instant> Dispatcher::step()
{
    if (error_)
        return fail(*error_);
    updateFailedAlert();
    const Instant now = context_.clock.now();
    if (stopAt_) {
        if (running_ == 0)
            return never;
        if (now < serverStopAt_)
            return serverStopAt_;
        serverCancellation_->cancel();
        if (now < *stopAt_)
            return *stopAt_;
        cancellation_->cancel();
        return isRunning() ? *stopAt_ + longestWaitForCancelled : never;
    }
    if (config_.actions.empty())
        return never;

    for (const Sequence sequence : std::exchange(continuing_, {}))
        WP_TRY(advance(sequence));
    for (size_t turn = 0; running_ < config_.parallel; ++turn) {
        if (turn == eventsInOnePage)
            return now;
        if (!queue_.hasDue(now))
            WP_TRY(refill());
        if (const std::optional<Sequence> next = nextEvent())
            WP_TRY(advance(*next));
        else if (config_.batched || queue_.hasDue(now) || loadedThrough_ == state_.ledger->head().position)
            break;
    }

    if (outage_ && queue_.isEmpty())
        endOutage(false);
    if (running_ >= config_.parallel || (outage_ && running_ > 0))
        return never;
    return outage_ && outage_->nextProbe > now ? outage_->nextProbe : queue_.nextRetry();
}

void Dispatcher::admit(const Record& event)
{
    if (awaitsDelivery(event) && !config_.actions.empty())
        queue_.add(event.sequence, event.path);
}

Result<> Dispatcher::reconsider(const std::vector<Sequence>& sequences)
{
    for (const Sequence sequence : sequences) {
        const auto event = state_.ledger->reader().at(sequence);
        WP_TRY(event);
        if (!*event)
            continue;
        suspects_.erase(sequence);
        if (queue_.contains(sequence)) {
            queue_.expedite(sequence);
        } else if (awaitsDelivery(**event)) {
            heldBack_.insert((*event)->path); // A later event of the file may be in the queue already.
            if (sequence <= loadedThrough_)
                admit(**event);
        } else {
            retire(sequence);
        }
        if (!config_.batched)
            WP_TRY(releaseFollowers(**event));
    }
    if (outage_)
        outage_->nextProbe = context_.clock.now();
    return {};
}

void Dispatcher::stop(Instant deadline)
{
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
    return running_ > 0 && !(stopAt_ && context_.clock.now() >= *stopAt_ + longestWaitForCancelled);
}

bool Dispatcher::isIdle() const
{
    return config_.actions.empty() ||
           (queue_.isEmpty() && (config_.batched || loadedThrough_ == state_.ledger->head().position));
}

Result<> Dispatcher::refill()
{
    const Sequence position = state_.ledger->head().position;
    if (config_.batched || loadedThrough_ == position)
        return {};
    const auto page = state_.ledger->reader().page(
        {.states = {DeliveryState::Queued, DeliveryState::Retrying}, .after = loadedThrough_}, eventsInOnePage);
    WP_TRY(page);
    for (const Record& event : *page)
        admit(event);
    loadedThrough_ = page->size() == eventsInOnePage ? page->back().sequence : position;
    return {};
}

std::optional<Sequence> Dispatcher::nextEvent()
{
    const Instant now = context_.clock.now();
    if (!outage_)
        return queue_.takeDue(now);
    if (running_ > 0 || now < outage_->nextProbe)
        return std::nullopt;
    const std::optional<Sequence> untried = queue_.takeDue(now);
    return untried ? untried : queue_.takeSetAside();
}

Result<> Dispatcher::advance(Sequence sequence)
{
    auto found = state_.ledger->reader().at(sequence);
    WP_TRY(found);
    if (!*found || !awaitsDelivery(**found)) {
        retire(sequence);
        return {};
    }
    Record& event = **found;
    if (state_.ledger->failed() > 0 || heldBack_.contains(event.path)) {
        const Result<bool> waits = waitsForEarlierEvent(*state_.ledger, event);
        WP_TRY(waits);
        if (*waits) {
            if (heldBack_.insert(event.path).second)
                context_.log(
                    LogLevel::Warning,
                    filled(
                        Tr::tr("Left waiting: \"%1\". %2"), event.path,
                        Tr::tr(
                            "It waits for an earlier event of this file. If that has failed, retry or discard it.")));
            retire(sequence);
            return {};
        }
    }
    if (event.delivery.parking && !config_.failedDir.empty()) {
        launch(event, {.type = ActionType::Move, .timeout = 10min, .to = config_.failedDir});
    } else if (!event.delivery.parking && seekStep(event)) {
        launch(event, config_.actions[static_cast<size_t>(event.delivery.step)]);
    } else {
        const DeliveryState before = std::exchange(event.delivery.state, DeliveryState::Delivered);
        if (event.delivery.parking)
            failForGood(event);
        state_.ledger->update(event, before);
        retire(sequence);
        return releaseFollowers(event);
    }
    return {};
}

void Dispatcher::launch(const Record& event, const ActionConfig& action)
{
    if (action.type == ActionType::Move && pinned_.emplace(event.sequence, event.path).second)
        pin_(event.path, true);
    ++running_;
    const bool isOnServer = config_.connection && !action.to.empty();
    context_.jobs.run([runner = runner_, cancellation = isOnServer ? serverCancellation_ : cancellation_, action,
                       input = inputFor(event)] { return runner->run(action, input, *cancellation); },
                      [this, sequence = event.sequence](ActionOutcome outcome) {
                          --running_;
                          if (const Result<> concluded = conclude(sequence, std::move(outcome)); !concluded)
                              error_ = concluded.error();
                      });
}

ActionInput Dispatcher::inputFor(const Record& event) const
{
    const EventOrigin origin = config_.origin();
    const Delivery& delivery = event.delivery;
    ActionInput input{event.id.toString(), eventFields(origin, event), eventJson(origin, event), std::nullopt,
                      delivery.intent};
    input.fields["batch_key"] = batchKey_.of(event.path);
    if (event.kind != RecordKind::Deleted) {
        input.file = ActionFile{event.path, event.version, delivery.whereabouts};
        if (const std::optional<KnownFile> known = state_.known.find(event.path))
            input.file->latestReady = known->version;
    }
    if (delivery.relocated && origin.root.isLocal()) {
        input.fields["filename"] = input.fields["local_file"];
        QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(input.json)).object();
        json["filename"] = toText(input.fields["filename"]);
        input.json = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
    }
    return input;
}

bool Dispatcher::seekStep(Record& event) const
{
    int& step = event.delivery.step;
    while (static_cast<size_t>(step) < config_.actions.size() &&
           !config_.actions[static_cast<size_t>(step)].on.contains(event.kind))
        ++step;
    return static_cast<size_t>(step) < config_.actions.size();
}

void Dispatcher::retire(Sequence sequence)
{
    if (queue_.contains(sequence))
        queue_.finish(sequence);
    suspects_.erase(sequence);
    if (const auto pinned = pinned_.extract(sequence))
        pin_(pinned.mapped(), false);
}

Result<> Dispatcher::releaseFollowers(const Record& event)
{
    if (isUndelivered(event.delivery.state) &&
        (event.delivery.state != DeliveryState::Failed || event.delivery.whereabouts.sourcePath.empty()))
        return {};
    if (!heldBack_.contains(event.path))
        return {};
    const auto followers = eventsAwaitingDelivery(*state_.ledger, event.path);
    WP_TRY(followers);
    if (followers->empty())
        heldBack_.erase(event.path);
    for (const Record& follower : *followers) {
        if (config_.batched ? follower.delivery.batchId == event.delivery.batchId : follower.sequence <= loadedThrough_)
            admit(follower);
    }
    return {};
}

void Dispatcher::updateFailedAlert()
{
    const int64_t failed = state_.ledger->failed();
    if (std::exchange(failedShown_, failed) == failed)
        return;
    const auto latest =
        state_.ledger->reader().page({.states = {DeliveryState::Failed}, .newestFirst = true}, failed > 0 ? 1 : 0);
    QString message;
    if (latest && !latest->empty())
        message =
            filled(Tr::tr("Failed events: %1. Mend the cause, then retry or discard them. The latest is \"%2\": %3"),
                   failed, latest->front().path, latest->front().delivery.error);
    context_.alerts.set(AlertKind::DeliveryFailed, message);
}

} // namespace wp
