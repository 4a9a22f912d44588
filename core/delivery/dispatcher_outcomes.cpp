#include "base/text.h"
#include "delivery/dispatcher.h"
#include "delivery/retry_policy.h"

// What follows from the outcome of one step.
namespace wp {

Result<> Dispatcher::conclude(Sequence sequence, ActionOutcome outcome)
{
    using Status = ActionOutcome::Status;
    if (outcome.status == Status::Interrupted)
        return {};
    auto found = state_.ledger->reader().at(sequence);
    WP_TRY(found);
    if (!*found) {
        retire(sequence);
        return {};
    }
    Record& event = **found;
    Delivery& delivery = event.delivery;
    const DeliveryState before = delivery.state;

    delivery.intent = outcome.status == Status::Succeeded ? std::string() : std::move(outcome.intent);
    if (outcome.whereabouts)
        delivery.whereabouts = std::move(*outcome.whereabouts);
    if (const auto known = state_.known.find(event.path);
        outcome.leftRoot && known && known->version.sameAs(event.version))
        state_.forget(event.path, context_.clock.wallNow());
    if (delivery.intent.empty()) {
        if (const auto pinned = pinned_.extract(sequence))
            pin_(pinned.mapped(), false);
    }

    if (before > DeliveryState::Retrying) // discarded while it ran
        retire(sequence);
    else if (outcome.status == Status::Intended || concludeStep(event, outcome))
        continuing_.push_back(sequence);
    state_.ledger->update(event, before);
    return releaseFollowers(event);
}

bool Dispatcher::concludeStep(Record& event, const ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    const bool succeeded = outcome.status == ActionOutcome::Status::Succeeded;
    if (delivery.parking) {
        if (!succeeded)
            delivery.error += " " + filled(Tr::tr("It could not be moved to failed_dir: %1"), outcome.message);
        delivery.relocated = delivery.relocated || outcome.whereabouts.has_value();
        failForGood(event);
        retire(event.sequence);
        return false;
    }

    seekStep(event);
    if (!outcome.output.empty() || !succeeded)
        delivery.output = outcome.output;
    if (outage_ && outage_->step == delivery.step && outcome.status != ActionOutcome::Status::Unavailable)
        endOutage(succeeded);
    if (outcome.status == ActionOutcome::Status::Superseded) {
        context_.log(LogLevel::Info, outcome.message);
        delivery.error = outcome.message;
        delivery.state = DeliveryState::Discarded;
        retire(event.sequence);
        return false;
    }
    if (!succeeded)
        return concludeFailure(event, outcome);

    if (!outcome.message.isEmpty())
        context_.log(LogLevel::Info, filled("\"%1\": %2", event.path, outcome.message));
    suspects_.erase(event.sequence);
    delivery.error.clear();
    ++delivery.step;
    if (seekStep(event))
        return true;
    delivery.state = DeliveryState::Delivered;
    retire(event.sequence);
    return false;
}

bool Dispatcher::concludeFailure(Record& event, const ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    delivery.error = outcome.message;
    delivery.state = DeliveryState::Retrying;
    // A receiver that cannot be reached says nothing about this event, whatever came before.
    const bool blamesEvent = !outage_ && !outcome.unanswered && suspects_.contains(event.sequence);
    if (outcome.status == ActionOutcome::Status::Unavailable && !blamesEvent) {
        pauseFor(event, outcome);
        return false;
    }

    ++delivery.attempts;
    if (outcome.status != ActionOutcome::Status::Fatal && delivery.attempts < config_.retryAttempts) {
        const Millis delay = retryDelay(config_.retryDelay, delivery.attempts, outcome);
        ++retries_;
        queue_.retryAt(event.sequence, context_.clock.now() + delay);
        context_.log(LogLevel::Warning,
                     filled(Tr::tr("Attempt %1 of %2 for \"%3\" failed, and the next is in %4: %5"), delivery.attempts,
                            config_.retryAttempts, event.path, describeDuration(delay), outcome.message));
        return false;
    }

    // A half-done step keeps its file where it is, so that a retry can finish it.
    delivery.parking = !config_.failedDir.empty() && event.kind != RecordKind::Deleted && delivery.intent.empty();
    if (delivery.parking)
        return true;
    failForGood(event);
    retire(event.sequence);
    return false;
}

void Dispatcher::pauseFor(const Record& event, const ActionOutcome& outcome)
{
    const Instant now = context_.clock.now();
    if (!outage_)
        outage_ = Outage{now, now};
    outage_->step = event.delivery.step;
    if (outage_->nextProbe <= now) // else it was already on its way when the pause began
        outage_->nextProbe = now + probeDelay(config_.retryDelay, outage_->probes++, outcome);
    ++retries_;
    queue_.setAside(event.sequence);
    context_.alerts.raise(
        AlertKind::ReceiverDown,
        filled(Tr::tr("Deliveries are paused until the receiver is back; nothing is lost. %1"), outcome.message));
}

void Dispatcher::endOutage(bool bySuccess)
{
    outage_.reset();
    const std::deque<Sequence> refused = queue_.resume();
    if (bySuccess)
        suspects_.insert(refused.begin(), refused.end());
    context_.alerts.clear(AlertKind::ReceiverDown);
}

void Dispatcher::failForGood(Record& event)
{
    if (std::exchange(event.delivery.parking, false))
        event.delivery.intent.clear(); // It was the move's, and must not reach the step that failed.
    event.delivery.state = DeliveryState::Failed;
    ++failures_;
    context_.log(LogLevel::Error, filled(Tr::tr("\"%1\" has failed for good (event %2): %3"), event.path,
                                         event.id.toString(), event.delivery.error));
}

} // namespace wp
