#include "delivery/outcome_judge.h"

#include "base/text.h"
#include "delivery/content_screen.h"
#include "delivery/retry_policy.h"
#include "model/step_output.h"

namespace wp {

Result<bool> OutcomeJudge::judgeStep(Record& event, const Attempt& attempt, ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    const StepTraits traits = attempt.action.traits();
    route_.seek(event);
    if (outcome.status == Status::FileDiffers) {
        const auto verdict = custody_.judgeDifference(event, traits, outcome.found);
        WP_TRY(verdict);
        return *verdict == CustodyKeeper::Verdict::GoesOn;
    }
    custody_.waits().noteProgress(event.sequence);
    if (outcome.status == Status::Skipped && !CustodyKeeper::wasTakenByProgram(event)) {
        finish(event, DeliveryState::Skipped, outcome.message);
        return false;
    }
    const std::optional<QString> loop =
        traits.fileUse == FileUse::HandsOver ? custody_.noteProgramEnded(event, traits, outcome) : std::nullopt;
    if (loop)
        outcome = {Status::Fatal, *loop, std::move(outcome.output)};
    else if (outcome.status == Status::Skipped)
        outcome = {.message = Tr::tr("An earlier step has taken the file, so there was nothing to move.")};

    const bool succeeded = outcome.status == Status::Succeeded;
    if (!outcome.output.empty() || !succeeded)
        delivery.output = outcome.output;
    if (outcome.status != Status::Unavailable) {
        if (outage_.noteAnswer(delivery.step, succeeded))
            queue_.resume();
    } else if (!outage_.blamesEvent(event.sequence, outcome, ledger_.undelivered() - ledger_.failed() == 1)) {
        pauseFor(event, attempt, outcome);
        return false;
    }
    noteAttempt(event, attempt, outcome);
    if (loop) { // No step has seen the file as it is now, so a retry starts at the first.
        delivery.step = 0;
        delivery.custody.begun = false;
    }
    return succeeded ? judgeSuccess(event, attempt, outcome) : judgeFailure(event, outcome);
}

Result<bool> OutcomeJudge::judgeSuccess(Record& event, const Attempt& attempt, const ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    if (!outcome.message.isEmpty())
        context_.log(LogLevel::Info, filled("\"%1\": %2", event.path, outcome.message));
    outage_.forget(event.sequence);
    delivery.error.clear();
    const Result<QString> oddity =
        outcome.sample ? ContentScreen(config_, ledger_).judge(event, *outcome.sample, context_.clock.wallNow())
                       : QString();
    WP_TRY(oddity);
    if (!oddity->isEmpty()) {
        finish(event, DeliveryState::Held, *oddity);
        return false;
    }
    delivery.custody.begun = true;
    retention_.noteStep(event, attempt.action, outcome);
    if (outcome.finishedMember)
        delivery.work.lastMember = *outcome.finishedMember;
    else
        route_.pass(event);
    if (route_.seek(event))
        return true;
    finish(event, DeliveryState::Delivered);
    return false;
}

bool OutcomeJudge::judgeParking(Record& event, const Attempt& attempt, const ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    if (outcome.status == Status::Unavailable && !delivery.intent.empty()) { // It may have been moved.
        const QString cause = delivery.error;
        pauseFor(event, attempt, outcome);
        delivery.error = cause;
        return false;
    }
    if (outage_.noteAnswer(delivery.step, false))
        queue_.resume();
    if (outcome.status == Status::FileDiffers && outcome.found.answer != Lookup::Answer::Absent)
        delivery.error += " " + Tr::tr("It was not moved to failed_dir, because it is being changed.");
    else if (outcome.status != Status::Succeeded && !outcome.message.isEmpty() && outcome.status != Status::Skipped)
        delivery.error += " " + filled(Tr::tr("It could not be moved to failed_dir: %1"), outcome.message);
    delivery.relocated = delivery.relocated || outcome.whereabouts.has_value();
    finish(event, DeliveryState::Failed,
           outcome.whereabouts ? filled(Tr::tr("It was moved to %1."), outcome.destination) : QString());
    return false;
}

bool OutcomeJudge::judgeFailure(Record& event, const ActionOutcome& outcome)
{
    Delivery& delivery = event.delivery;
    delivery.error = outcome.message;
    delivery.state = DeliveryState::Retrying;
    ++delivery.attempts;
    if (outcome.status != Status::Fatal && delivery.attempts < config_.retryAttempts) {
        const Millis delay = retryDelay(config_.retryDelay, delivery.attempts, outcome);
        ++retries_;
        queue_.retryAt(event.sequence, context_.clock.now() + delay);
        delivery.nextAttemptAt = context_.clock.wallNow() + delay;
        logWithOutput(context_.log, LogLevel::Warning,
                      filled(Tr::tr("Attempt %1 of %2 for \"%3\" failed, and the next is in %4: %5"), delivery.attempts,
                             config_.retryAttempts, event.path, describeDuration(delay), outcome.message),
                      outcome.output);
        return false;
    }
    // A half-done step keeps its file where it is, so that a retry can finish it.
    delivery.parking = !config_.failedDir.empty() && event.kind != RecordKind::Deleted && delivery.intent.empty();
    if (!delivery.parking)
        finish(event, DeliveryState::Failed);
    return delivery.parking;
}

void OutcomeJudge::pauseFor(Record& event, const Attempt& attempt, const ActionOutcome& outcome)
{
    // The probes that follow add nothing, and a move to failed_dir is no attempt of the step that failed.
    if (outage_.noteDown(event.sequence, event.delivery.step, outcome) && !event.delivery.parking) {
        noteAttempt(event, attempt, outcome);
        if (!outcome.output.empty())
            logWithOutput(context_.log, LogLevel::Warning, filled("\"%1\": %2", event.path, outcome.message),
                          outcome.output);
    }
    event.delivery.error = outcome.message;
    event.delivery.state = DeliveryState::Retrying;
    event.delivery.nextAttemptAt.reset();
    ++retries_;
    queue_.setAside(event.sequence);
}

void OutcomeJudge::noteAttempt(const Record& event, const Attempt& attempt, const ActionOutcome& outcome)
{
    const bool succeeded = outcome.status == Status::Succeeded;
    const QString error = outcome.message.isEmpty() ? Tr::tr("The step failed.") : outcome.message;
    ledger_.noteStep(event,
                     {.step = attempt.stepNumber,
                      .type = attempt.action.type(),
                      .attempt = event.delivery.attempts + 1,
                      .duration = toMillis(context_.clock.now() - attempt.startedAt),
                      .output = outcome.output,
                      .error = succeeded ? QString() : error,
                      .destination = outcome.destination},
                     context_.clock.wallNow());
}

void OutcomeJudge::finish(Record& event, DeliveryState state, QString message)
{
    Delivery& delivery = event.delivery;
    if (state == DeliveryState::Delivered && !delivery.work.duplicateOf.isEmpty()) {
        state = DeliveryState::Skipped;
        message = delivery.work.duplicateOf;
    }
    delivery.state = state;
    // A half-done move to failed_dir stays on record, so that a retry or a discard finds the file.
    delivery.parking = delivery.parking && !delivery.intent.empty();
    if (state == DeliveryState::Skipped) {
        delivery.error = message;
        context_.log(LogLevel::Info, filled("\"%1\": %2", event.path, message));
        link_.replacedInBatch(event);
    } else if (state == DeliveryState::Held) {
        delivery.error = message;
    } else if (state == DeliveryState::Failed) {
        ++failures_;
        custody_.noteFailure(event);
        logWithOutput(
            context_.log, LogLevel::Error,
            filled(Tr::tr("Gave up on \"%1\" (event %2): %3"), event.path, event.id.toString(), delivery.error),
            delivery.output);
    }
    ledger_.noteOutcome(event, context_.clock.wallNow(), message);
}

} // namespace wp
