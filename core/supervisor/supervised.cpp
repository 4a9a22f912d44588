#include "supervisor/supervised.h"

#include "base/text.h"
#include "config/resolve.h"
#include "state/saved_state.h"
#include "state/state_errors.h"

#include <thread>

namespace wp {
namespace {

constexpr size_t logLinesKept = 500;
constexpr Nanos patienceWithStateFolder = 10s;
/// How often one that does not run here checks whether another process has taken it, or has let it go again.
constexpr Nanos lookInterval = 500ms;

/// What a job needs to claim one member.
struct ClaimOrder {
    std::function<Result<FileLock>()> lock;
    std::string socket;
    SharedListener listener;
};

struct Claim {
    FileLock lock;
    Result<SharedListener> listener;
};

Result<std::vector<Claim>> claimAll(const std::vector<ClaimOrder>& orders)
{
    std::vector<Claim> claims;
    for (const ClaimOrder& order : orders) {
        Result<FileLock> lock = order.lock();
        WP_TRY(lock);
        claims.push_back({std::move(*lock)});
    }
    for (size_t member = 0; member < orders.size(); ++member)
        claims[member].listener = renewListener(orders[member].socket, orders[member].listener);
    return claims;
}

void answerAll(std::vector<Reply>& waiters, const std::optional<Error>& failure)
{
    for (const Reply& reply : std::exchange(waiters, {}))
        reply(failure ? Answer(fail(*failure)) : Answer(QJsonValue()));
}

} // namespace

Supervised::Supervised(const SupervisorServices& services, StatePaths paths)
    : services_(services),
      paths_(std::move(paths)),
      board_(services.world.clock, [this](const Alert& alert, bool raised) {
          // With a run, this is called on its thread, and loop_ does not change until that has ended.
          if (loop_)
              world().owner.mailbox->post([this, alert, raised] { announce(alert, raised); });
          else
              announce(alert, raised);
      })
{
    board_.onRecurrence = [this](const Alert& alert) {
        world().owner.mailbox->post([this, alert] { services_.onRecurrence(name(), alert); });
    };
}

Supervised::~Supervised()
{
    world().server.stopListening(paths_.socket());
}

void Supervised::stop()
{
    // One that only waited for its restart is now simply stopped.
    if (life_.isWanted() && !loop_)
        failure_.reset();
    enter(RestartPolicy::afterStop(life_));
}

void Supervised::claim(Launch launch)
{
    Supervised& first = *launch.members.front();
    std::vector<ClaimOrder> orders;
    for (Supervised* member : launch.members) {
        const std::string socket = member->paths_.socket();
        orders.push_back({member->prepareLock(), socket, first.world().server.listenerAt(socket)});
        member->job_ = Job::Claim;
        member->claimedAt_ = first.world().clock.now();
    }
    first.claimDeadline_ = first.world().clock.now() + patienceWithStateFolder;

    const auto claimed = [&first, launch = std::move(launch)](Result<std::vector<Claim>> claims) {
        first.claimDeadline_ = never;
        for (size_t position = 0; position < launch.members.size(); ++position) {
            Supervised& member = *launch.members[position];
            member.job_ = Job::None;
            member.wasTried_ = true;
            if (claims)
                member.adopt((*claims)[position].listener);
            if (member.life_.phase != Phase::Due || (!claims && position > 0))
                continue;
            const Result<bool> permitted = claims ? launch.permit(member) : fail(claims.error());
            if (!permitted) {
                member.ended(permitted.error());
            } else if (*permitted) {
                if (const Result<> launched = member.launch(std::move((*claims)[position].lock)); !launched)
                    member.ended(launched.error());
            }
        }
        if (!claims && claims.error().kind == ErrorKind::Locked) {
            for (Supervised* member : launch.members)
                member->life_ = RestartPolicy::afterLook(member->life_, true);
        }
        if (launch.afterwards)
            launch.afterwards();
    };
    first.world().owner.jobs.run([orders = std::move(orders)] { return claimAll(orders); }, claimed);
}

void Supervised::handle(const Request& request, const Reply& reply)
{
    if (request.role() != Role::Change)
        return tell([request, reply](Run& run) { run.handle(request, reply); });
    if (!loop_) {
        changes_.emplace_back(request, reply);
        return;
    }
    // A run that ends first hands the change back, and it is made on the saved state or by the next run.
    ++changesInRun_;
    const Reply back = answeredOnce([this, request, reply, &mailbox = *world().owner.mailbox](const Answer& answer) {
        mailbox.post([this, request, reply, answer] {
            --changesInRun_;
            if (isNotRunning(answer))
                changes_.emplace_back(request, reply);
            else
                reply(answer);
        });
    });
    tell([request, back](Run& run) { run.handle(request, back); });
}

void Supervised::catchUp()
{
    const Instant now = world().clock.now();
    life_ = RestartPolicy::afterWaiting(life_, now);
    if (now < claimDeadline_)
        return;
    // The job stays open, so no second one joins it. If it returns while a start is due, that start goes ahead.
    claimDeadline_ = never;
    wasTried_ = true;
    if (life_.phase == Phase::Due)
        ended(hungStateFolder(paths_.folder).value());
}

Instant Supervised::tick()
{
    const bool looks = wasTried_ && services_.options.keepRunning && isFree();
    if (isFree() && !changes_.empty())
        makeNextChange();
    else if (cannotRun() && world().clock.now() >= nextJudgement_)
        judgeDeadlines();
    else if (looks && world().clock.now() >= nextLook_)
        lookForOtherProcess();
    answerWaiters();
    return std::min(
        {life_.retryAt, claimDeadline_, looks && isFree() ? nextLook_ : never, cannotRun() ? nextJudgement_ : never});
}

Instant Supervised::busyStartingUntil() const
{
    constexpr Nanos usualStart = 50ms; // One that takes longer probably waits for a server or a disk.
    return job_ == Job::Claim || (loop_ && !isReady_) ? claimedAt_ + usualStart : Instant::min();
}

bool Supervised::isOurs() const
{
    return wasTried_ && life_.phase != Phase::Elsewhere && !(failure_ && failure_->kind == ErrorKind::Locked);
}

std::function<Result<FileLock>()> Supervised::prepareLock() const
{
    return [&storage = world().storage, paths = paths_]() -> Result<FileLock> {
        // The configuration's own check is skipped while the folder hangs.
        if (const QString fault = stateOnNetwork(paths.folder); !fault.isEmpty())
            return fail(ErrorKind::Usage, fault);
        // A process that is killed while it starts a command leaves its locks with that child, until the kernel has
        // ended it too. Only a new process can meet such a leftover, so all its watches share one short wait.
        static const Instant endOfPatience = systemClock().now() + 500ms;
        while (systemClock().now() < endOfPatience && FileLock::isHeld(paths.lock()))
            std::this_thread::sleep_for(10ms);
        return lockState(storage, paths);
    };
}

void Supervised::tell(std::function<void(Run&)> task)
{
    if (loop_)
        loop_->tell(std::move(task));
}

void Supervised::enter(const LifeCycle& next)
{
    const Phase before = std::exchange(life_, next).phase;
    if (next.phase != before && next.isWanted())
        startedBy = services_.asker;
    if (next.phase != before && before == Phase::Running) {
        cancelCalls();
        tell([asker = services_.asker](Run& run) { run.stop(asker); });
    }
}

void Supervised::adopt(const Result<SharedListener>& listener)
{
    if (listener)
        world().server.listen(*listener, std::bind_front(services_.onRequest, std::ref(*this)));
    else
        log(LogLevel::Warning, filled(Tr::tr("Other processes cannot reach it: %1."), listener.error().message));
}

Result<> Supervised::launch(FileLock lock)
{
    Result<RunLoop::Recipe> recipe = prepareRun();
    WP_TRY(recipe);
    loop_ = std::make_unique<RunLoop>(world().clock, world().makeOwner(), *world().owner.mailbox, board_,
                                      RunLoop::Listener{std::bind_front(&Supervised::keep, this),
                                                        std::bind_front(&Supervised::becameReady, this),
                                                        std::bind_front(&Supervised::ended, this)});
    WP_TRY(loop_->start(std::move(lock), std::move(*recipe)));
    life_ = RestartPolicy::afterLaunch(life_);
    failure_.reset();
    startedBy = {};
    for (const auto& [request, reply] : std::exchange(changes_, {}))
        handle(request, reply);
    return {};
}

void Supervised::becameReady()
{
    life_ = RestartPolicy::afterReady(life_);
    isReady_ = true;
    hasBeenReady_ = true;
}

void Supervised::ended(const std::optional<Error>& failure)
{
    const Instant now = world().clock.now();
    loop_.reset();
    isReady_ = false;
    nextJudgement_ = Instant::min();
    failure_ = failure;
    failedAt_ = now;
    life_ = RestartPolicy{services_.options.keepRunning}.afterEnd(
        life_, failure ? std::optional(failure->kind) : std::nullopt, now);

    // A busy lock means that it is running, only not here, and nobody needs waking for that.
    if (failure && failure->kind != ErrorKind::Locked)
        board_.raise(AlertKind::Failed, failure->message);
    // The alert is raised once, even across processes, but every try that fails gives its cause.
    const QString announced = std::exchange(announcedFailure_, {});
    const QString cause = failure && failure->message != announced ? failure->message : QString();
    if (life_.phase == Phase::BackingOff) {
        const QString pause = filled(Tr::tr("It starts again in %1."), describeDuration(life_.retryAt - now));
        log(LogLevel::Info, (cause + " " + pause).trimmed());
    } else if (!cause.isEmpty()) {
        log(LogLevel::Error, cause);
    }
    answerAll(stopWaiters_, failure);
    answerWaiters();
    if (onEnded)
        onEnded();
}

void Supervised::makeNextChange()
{
    job_ = Job::Change;
    world().owner.jobs.run(prepareChange(changes_.front().first),
                           [this, change = changes_.front()](const Result<int64_t>& count) {
                               job_ = Job::None;
                               takeAcknowledgement(change.first);
                               change.second(toAnswer(count));
                           });
    changes_.pop_front();
}

void Supervised::takeAcknowledgement(const Request& request)
{
    // Also if it could not be stored: the reminders of a watch whose state is damaged must end too.
    const auto* seen = request.as<request::Acknowledge>();
    if (seen == nullptr)
        return;
    std::vector<Alert> alerts = board_.open();
    for (Alert& alert : alerts) {
        if (!alert.isAcknowledged() && (!seen->kind || *seen->kind == alertKindName(alert.kind)))
            alert.acknowledgedBy = request.actor.user.empty() ? "?" : describeUser(request.actor);
    }
    board_.takeAcknowledgements(alerts);
}

bool Supervised::cannotRun() const
{
    // One that is still due after the roster has started what it can, is held back by its group.
    return isFree() && (life_.phase == Phase::Due || (failure_ && isOurs()));
}

void Supervised::judgeDeadlines()
{
    nextJudgement_ = never;
    const auto judge = prepareJudgement();
    if (!judge)
        return;
    job_ = Job::Judge;
    world().owner.jobs.run(judge, [this](const std::optional<DeadlineAlerts>& alerts) {
        job_ = Job::None;
        nextJudgement_ = wakeFor(world().clock, alerts ? alerts->holdsUntil : world().clock.wallNow() + 1min);
        if (alerts) {
            board_.confirm({AlertKind::Late, AlertKind::DueSoon});
            alerts->showOn(board_);
        }
    });
}

void Supervised::lookForOtherProcess()
{
    job_ = Job::Look;
    // The answer is nothing if another process has it, and else our own listener, renewed if that one replaced it.
    const auto look = [paths = paths_, ours = world().server.listenerAt(paths_.socket())] {
        const bool isElsewhere =
            !(ours && ours->isReachable()) && (connectLocal(paths.socket()) || FileLock::isHeld(paths.lock()));
        return isElsewhere ? std::nullopt : std::optional(renewListener(paths.socket(), ours));
    };
    world().owner.jobs.run(look, [this](const std::optional<Result<SharedListener>>& listener) {
        job_ = Job::None;
        nextLook_ = world().clock.now() + lookInterval;
        if (listener && life_.phase == Phase::Elsewhere)
            failure_.reset();
        if (listener && *listener)
            adopt(*listener);
        life_ = RestartPolicy::afterLook(life_, !listener);
    });
}

void Supervised::answerWaiters()
{
    if (isFree() || (!loop_ && job_ == Job::Look))
        answerAll(stopWaiters_, {});
    if (life_.phase == Phase::Running ? isReady_ : !loop_ && life_.phase != Phase::Due)
        answerAll(readyWaiters_, failure_);
}

void Supervised::announce(const Alert& alert, bool raised)
{
    const char* kind = alertKindName(alert.kind);
    if (raised && alert.kind == AlertKind::Failed)
        announcedFailure_ = alert.message;
    if (raised)
        log(alert.kind == AlertKind::Failed ? LogLevel::Error : LogLevel::Warning,
            filled("%1: %2", kind, alert.message));
    else
        log(LogLevel::Info, filled(Tr::tr("The alert %1 is cleared."), kind));
    services_.onAlert(name(), alert, raised);
}

void Supervised::keep(LogLine line)
{
    line.source = toText(name());
    if (services_.options.onLog)
        services_.options.onLog(line);
    log_.push_back(std::move(line));
    if (log_.size() > logLinesKept)
        log_.pop_front();
}

} // namespace wp
