#include "runtime/pipeline.h"
#include "runtime/state_requests.h"
#include "runtime/why.h"
#include "runtime/wire.h"
#include "state/operations.h"

// What a running watch does when it is asked or told something.
namespace wp {

void Pipeline::handle(const Request& request, const Reply& reply)
{
    switch (request.verb) {
    case Request::Verb::Waiting:
        reply(wire::from(engine_.settler().waiting(request.limit)));
        break;
    case Request::Verb::Why:
        answerWhy(request.subject.value_or(""), reply);
        break;
    case Request::Verb::Rescan:
        world_.source->allowRetry();
        engine_.requestScan(Tr::tr("the operator asked"));
        reply(QJsonValue());
        break;
    case Request::Verb::Retry:
    case Request::Verb::Discard:
    case Request::Verb::Redo:
    case Request::Verb::Approve:
    case Request::Verb::Reject:
        reply(change(request));
        break;
    default:
        break;
    }
}

void Pipeline::beginTurn(const TopicTurn& turn)
{
    if (const Result<> begun = topic_ ? topic_->beginTurn(turn) : Result<>(); !begun)
        error_ = begun.error();
}

void Pipeline::answerWhy(const std::string& typed, const Reply& reply)
{
    const std::optional<std::string> path = pathWithinWatch(config_, typed);
    const auto answer = [this, typed, path, reply](const Lookup& lookup) {
        const Evidence evidence{lookup, path ? engine_.settler().describe(*path) : std::nullopt, true};
        reply(wire::from(explain(config_, state_, typed, evidence)));
    };
    if (!path || engine_.settler().describe(*path))
        answer({});
    else
        context_.jobs.run([source = world_.source, cancellation = world_.cancellation,
                           path] { return lookForEvidence(*source, *path, *cancellation); },
                          answer);
}

Answer Pipeline::change(const Request& request)
{
    if (!begun_)
        return fail(ErrorKind::Locked, Tr::tr("It is still starting. Try again in a moment."));
    const Result<StateChange> changed = changeState(state_, config_, request, context_.clock.wallNow());
    WP_TRY(changed);
    if (request.verb == Request::Verb::Approve || request.verb == Request::Verb::Reject)
        engine_.reloadHolds();
    if (!changed->events.empty()) {
        announcer_.reconsider();
        WP_TRY(dispatcher_.reconsider(changed->events));
        if (topic_)
            WP_TRY(topic_->reconsider(changed->events));
    }
    return wire::from(changed->count);
}

} // namespace wp
