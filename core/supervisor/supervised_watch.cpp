#include "supervisor/supervised_watch.h"

#include "platform/this_process.h"
#include "watch/deadlines/saved_deadlines.h"
#include "watch/state_requests.h"

namespace wp {
namespace {

constexpr size_t scansKept = 200;
constexpr int64_t eventsInABurst = 5000;
/// Several times what a checkpoint needs.
constexpr Nanos timeToSaveOneFile = 10us;

} // namespace

SupervisedWatch::SupervisedWatch(const SupervisorServices& services, WatchConfig config)
    : Supervised(services, statePathsOf(config)), config_(std::move(config))
{
    figures_->publish(blankStatus(config_));
}

void SupervisedWatch::setConfig(WatchConfig config, std::shared_ptr<const std::set<std::string>> configuredIds)
{
    configuredIds_ = std::move(configuredIds);
    if (config == config_)
        return;
    config_ = std::move(config);
    interrupt();
}

void SupervisedWatch::allowRetry()
{
    // Not at a first start, or each watch of a connection would try the same wrong password.
    if (cancellation_ && config_.connection)
        world().connections.allowRetry(*config_.connection);
}

void SupervisedWatch::beginTurn(TopicTurn turn)
{
    tell([turn = std::move(turn)](Run& run) { dynamic_cast<WatchRun&>(run).beginTurn(turn); });
}

WatchStatus SupervisedWatch::status() const
{
    const std::scoped_lock lock(figures_->mutex);
    WatchStatus status = figures_->status;
    status.watch = config_.name;
    status.alerts = alerts();
    status.processId = QCoreApplication::applicationPid();
    if (!hasRun()) {
        status.root = config_.root.toString();
        const bool awaitsFirstStart = life().phase == Phase::Due && !isOurs();
        status.state = failure() ? WatchState::Failed : awaitsFirstStart ? WatchState::Starting : WatchState::Stopped;
        status.problem = failure();
        status.live.reset();
    }
    return status;
}

std::vector<ScanSample> SupervisedWatch::scans() const
{
    const std::scoped_lock lock(figures_->mutex);
    return {figures_->scans.begin(), figures_->scans.end()};
}

Nanos SupervisedWatch::timeToStop() const
{
    const std::scoped_lock lock(figures_->mutex);
    return config_.stopGrace + figures_->status.observed.value_or(0) * timeToSaveOneFile;
}

std::function<Result<FileLock>()> SupervisedWatch::prepareLock() const
{
    if (!life().isAutomatic || !hasBeenReady())
        return Supervised::prepareLock();
    // Starting over would pass over whatever came meanwhile, so only the operator may ask for it. The lock file is the
    // evidence, since Clear keeps it.
    return [&storage = world().storage, paths = paths(), lock = Supervised::prepareLock()]() -> Result<FileLock> {
        if (storage.exists(paths.lock()).value_or(true))
            return lock();
        return fail(ErrorKind::Failure, filled(Tr::tr("Its saved state has vanished from %1. Bring that back, or start "
                                                      "the watch by hand to begin anew."),
                                               paths.folder));
    };
}

std::function<Result<int64_t>()> SupervisedWatch::prepareChange(const Request& request) const
{
    return std::bind_front(changeStoppedWatch, std::ref(world().storage), config_, request, world().clock.wallNow());
}

Result<RunLoop::Recipe> SupervisedWatch::prepareRun()
{
    const auto config = std::make_shared<WatchConfig>(config_);
    if (services().options.runFor)
        config->maximumRunTime.reset();
    cancellation_ = std::make_shared<Cancellation>();
    const std::shared_ptr<Source> source = world().openSource(config_);
    WatchStatus starting = blankStatus(config_);
    starting.state = WatchState::Starting;
    figures_->publish(starting);

    const auto toGroup = [this, &mailbox = *world().owner.mailbox](TopicReport report) {
        mailbox.post([this, report = std::move(report)]() mutable { onReport(std::move(report)); });
    };
    const WatchWorld watchWorld{.storage = world().storage,
                                .source = source,
                                .runner = world().makeRunner(source, config.get()),
                                .sink = services().options.sink,
                                .toGroup = toGroup,
                                .configuredIds = configuredIds_,
                                .cancellation = cancellation_,
                                .once = life().mode == RunMode::Once,
                                .startedBy = startedBy};
    const auto make = [config, watchWorld](const TickContext& context) {
        return std::make_unique<WatchRun>(*config, watchWorld, context);
    };
    auto afterTick = [figures = figures_, &executor = world().executor,
                      emittedAtTrim = int64_t{0}](const Run& run) mutable {
        WatchStatus status = dynamic_cast<const WatchRun&>(run).status();
        if (status.live && status.live->pending == 0 && status.live->emitted >= emittedAtTrim + eventsInABurst) {
            emittedAtTrim = status.live->emitted;
            executor.submit(returnFreeMemory);
        }
        figures->publish(std::move(status));
    };
    return RunLoop::Recipe{make, afterTick};
}

std::function<std::optional<DeadlineAlerts>()> SupervisedWatch::prepareJudgement() const
{
    if (config_.expectations.empty() || !config_.enabled)
        return {};
    // State that was refused is left exactly as it is.
    const bool mayWrite = !failure() || (failure()->kind != ErrorKind::State && failure()->kind != ErrorKind::Usage);
    return std::bind_front(judgeIdleWatch, std::ref(world().storage), config_, mayWrite, std::cref(world().clock));
}

void SupervisedWatch::Figures::publish(WatchStatus latest)
{
    const std::scoped_lock lock(mutex);
    if (latest.live && latest.live->lastScan &&
        (scans.empty() || scans.back().endedAt != latest.live->lastScan->endedAt)) {
        scans.push_back(*latest.live->lastScan);
        if (scans.size() > scansKept)
            scans.pop_front();
    }
    status = std::move(latest);
}

} // namespace wp
