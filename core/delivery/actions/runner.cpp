#include "delivery/action.h"

#include "delivery/actions/append.h"
#include "delivery/actions/command.h"
#include "delivery/actions/local_transfer.h"
#include "delivery/actions/nats.h"
#include "delivery/actions/remote_transfer.h"
#include "delivery/actions/webhook.h"
#include "source/secrets.h"

#include <mutex>

namespace wp {
namespace {

class RealActionRunner final : public ActionRunner {
public:
    RealActionRunner(std::shared_ptr<Source> source, const WatchConfig* watch)
        : remote_(std::dynamic_pointer_cast<RemoteSource>(std::move(source))),
          watch_(watch != nullptr ? std::make_unique<WatchConfig>(*watch) : nullptr)
    {
    }

    ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override
    {
        const StepCall call{step, input, CallLimit{cancellation}.within(step.timeout)};
        Result<ActionOutcome> outcome = runStep(call);
        if (outcome)
            return std::move(*outcome);
        ActionOutcome failure = call.failedWith(outcome.error());
        failure.intent = input.intent;
        return failure;
    }

private:
    Result<ActionOutcome> runStep(const StepCall& call)
    {
        WP_TRY(call.limit.check());
        switch (call.step.type) {
        case ActionType::Command:
            return runCommandStep(call, watch_.get());
        case ActionType::Append:
            return runAppendStep(call);
        case ActionType::Webhook:
        case ActionType::Nats:
            return sendToReceiver(call);
        case ActionType::Move:
        case ActionType::Copy:
        case ActionType::Download:
            break;
        }
        if (!call.input.file || !watch_)
            return {};
        return remote_ ? runRemoteTransfer(call, *watch_, *remote_) : runLocalTransfer(call, *watch_);
    }

    Result<ActionOutcome> sendToReceiver(const StepCall& call)
    {
        const SecretRef& where = call.step.secret;
        const bool inKeychain = where.kind == SecretRef::Kind::Keychain;
        std::unique_lock lock(mutex_);
        Result<std::string> secret = inKeychain ? workingSecrets_[where.where] : "";
        lock.unlock();
        if (secret->empty())
            secret = readSecret(where, call.limit);
        WP_TRY(secret);

        auto outcome =
            call.step.type == ActionType::Nats ? nats_.publish(call, *secret) : webhooks_.send(call, *secret);
        lock.lock();
        if (inKeychain)
            workingSecrets_[where.where] =
                outcome && outcome->status == ActionOutcome::Status::Succeeded ? *secret : "";
        return outcome;
    }

    std::shared_ptr<RemoteSource> remote_;
    std::unique_ptr<const WatchConfig> watch_;
    WebhookSender webhooks_;
    NatsPublisher nats_;
    std::mutex mutex_;
    /// The keychain is slow and may be locked later, so it is asked again only after a failure.
    std::map<std::string, std::string> workingSecrets_;
};

} // namespace

std::shared_ptr<ActionRunner> makeActionRunner(std::shared_ptr<Source> source, const WatchConfig* watch)
{
    return std::make_shared<RealActionRunner>(std::move(source), watch);
}

} // namespace wp
