#include "watch/watch_run.h"

#include "state/ledger_upgrade.h"
#include "state/run_record.h"
#include "watch/state_requests.h"

namespace wp {
namespace {

/// How long a folder may take to open before deadlines are judged without it.
constexpr Nanos patienceWithRoot = 8s;

} // namespace

WatchRun::WatchRun(WatchConfig config, WatchWorld world, TickContext context)
    : config_(std::move(config)), world_(std::move(world)), context_(std::move(context))
{
    const Instant now = context_.clock.now();
    if (config_.maximumRunTime)
        stopAt_ = now + *config_.maximumRunTime;
    if (config_.diagnosticsInterval > 0ms)
        nextCounters_ = now + config_.diagnosticsInterval;
    judgeAt_ = now + patienceWithRoot;
    load();
}

Instant WatchRun::tick()
{
    if (ended_)
        return never;
    context_.jobs.collect();
    const Instant now = context_.clock.now();
    if (now >= stopAt_)
        stop({});
    if (now >= nextCounters_) {
        logCounters();
        nextCounters_ = now + config_.diagnosticsInterval;
    }

    const Instant next = failing_ ? never : open_ ? run() : judgeWhileOpening();
    const bool isOver = failing_ ? !open_ || open_->isSafeToDrop() : stopAsked_ && (!open_ || open_->hasStopped());
    if (isOver && !inStateJob_)
        end();
    if (ended_)
        return never;
    return failing_ ? now + 1s : std::min({next, stopAt_, nextCounters_});
}

void WatchRun::stop(const Actor& by)
{
    if (std::exchange(stopAsked_, true))
        return;
    stopAt_ = never;
    stoppedBy_ = by;
    world_.cancellation->cancel();
    if (!open_ || failing_)
        return;
    open_->stop();
    if (!world_.once)
        return;
    open_->logLeftovers();
    if (const auto outcome = open_->outcomeOfOneRun(); outcome && !*outcome)
        failure_ = outcome->error();
}

void WatchRun::handle(const Request& request, const Reply& reply)
{
    if (open_ && !failing_)
        open_->handle(request, reply);
    else if (!ended_ && !failing_ && early_.size() < 100)
        early_.emplace_back(request, reply);
}

void WatchRun::beginTurn(const TopicTurn& turn)
{
    if (open_ && !failing_)
        open_->beginTurn(turn);
}

WatchStatus WatchRun::status() const
{
    WatchStatus status = blankStatus(config_);
    status.state = WatchState::Starting;
    if (open_)
        open_->addFigures(status);
    if (ended_) {
        status.state = failure_ ? WatchState::Failed : WatchState::Stopped;
        status.problem = failure_;
    }
    status.alerts = context_.alerts.open();
    return status;
}

void WatchRun::load()
{
    inStateJob_ = true;
    context_.jobs.run(
        [storage = &world_.storage, config = config_, ids = world_.configuredIds]() -> Result<SavedState> {
            Result<SavedState> state = loadState(*storage, statePathsOf(config), &config);
            if (state && !state->header)
                WP_TRY(refuseRenamedWatch(*storage, config, *ids));
            return state;
        },
        [this](Result<SavedState> state) {
            inStateJob_ = false;
            auto alerts = !state          ? fail(state.error())
                          : state->ledger ? storedAlerts(state->ledger->database())
                                          : std::vector<Alert>();
            if (!alerts) {
                failNow(alerts.error());
            } else if (!stopAsked_) {
                context_.alerts.recall(std::move(*alerts));
                isStateSound_ = true;
                loaded_ = std::make_shared<SavedState>(std::move(*state));
                openSource();
            }
        });
}

void WatchRun::openSource()
{
    // Before the ledger is opened for writing, so that a mistyped root is never recorded. A stop does not wait for this
    // job.
    context_.jobs.run(
        [source = world_.source, cancellation = world_.cancellation] { return source->openRoot(*cancellation); },
        [this](const Result<RootInfo>& root) {
            if (!root)
                failNow(root.error());
            else if (!stopAsked_)
                openLedger();
        });
}

void WatchRun::openLedger()
{
    inStateJob_ = true;
    context_.jobs.run(
        [storage = &world_.storage, config = config_, by = world_.startedBy, state = loaded_,
         now = context_.clock.wallNow()]() -> Result<> {
            WP_TRY(prepareToWrite(*storage, statePathsOf(config), state->ledger, now));
            return noteStart(state->ledger->database(), config.keyHashes, by, now);
        },
        [this](const Result<>& opened) {
            inStateJob_ = false;
            if (!opened) {
                failNow(opened.error());
            } else if (!stopAsked_) {
                open_ = std::make_unique<OpenWatch>(config_, std::move(*loaded_), world_, context_);
                loaded_.reset();
                hasStarted_ = true;
            }
        });
}

Instant WatchRun::judgeWhileOpening()
{
    if (!loaded_ || inStateJob_ || stopAsked_ || config_.expectations.empty())
        return never;
    if (context_.clock.now() < judgeAt_)
        return judgeAt_;
    // The ledger is not open for writing yet. The run stores all this once it has its folder.
    const WallTime now = context_.clock.wallNow();
    const Result<DeadlineBook> book = DeadlineBook::openAndCount(config_, loaded_->ledger.get(), now);
    const DeadlineAlerts alerts = book ? book->alertsAt(now).value_or(DeadlineAlerts()) : DeadlineAlerts();
    alerts.showOn(context_.alerts);
    judgeAt_ = wakeFor(context_.clock, alerts.holdsUntil);
    return judgeAt_;
}

Instant WatchRun::run()
{
    const Result<Instant> next = open_->tick();
    if (!next) {
        failNow(next.error());
        return never;
    }
    if (!early_.empty()) {
        for (const auto& [request, reply] : std::exchange(early_, {}))
            open_->handle(request, reply);
        return context_.clock.now();
    }
    if (!world_.once || stopAsked_)
        return *next;
    if (!open_->outcomeOfOneRun())
        return std::min(*next, open_->outageDeadline());
    stop({});
    return context_.clock.now();
}

void WatchRun::failNow(Error error)
{
    // The cancellation fires just before the request to stop reaches us.
    if (world_.cancellation->isCancelled() &&
        (error.kind == ErrorKind::Cancelled || error.kind == ErrorKind::Unavailable)) {
        stop({});
        return;
    }
    failing_ = true;
    failure_ = std::move(error);
    world_.cancellation->cancel();
    if (open_)
        open_->abandon();
}

void WatchRun::end()
{
    logCounters();
    if (const int64_t left = status().undelivered; open_ && (left > 0 || config_.maximumRunTime))
        context_.log(LogLevel::Info, filled(Tr::tr("Undelivered events left for the next run: %1."), left));
    if (failure_)
        context_.alerts.raise(AlertKind::Failed, failure_->message);
    else if (open_ && open_->isReady())
        context_.alerts.clear(AlertKind::Failed);
    if (const Result<> noted = open_ && !failing_ ? noteEnd(open_->database()) : Result<>(); !noted && !failure_) {
        failure_ = noted.error();
        context_.alerts.raise(AlertKind::Failed, failure_->message);
    }
    open_.reset();
    loaded_.reset();
    early_.clear();
    ended_ = true;
    // State that was refused is left exactly as it is. If nothing can be written, the alert lasts as long as the
    // process.
    if (failing_ && isStateSound_ && failure_->kind != ErrorKind::State)
        ignoreFailure(noteFailure());
    if (!failure_)
        context_.log(LogLevel::Info, Tr::tr("Stopped."));
}

Result<> WatchRun::noteEnd(Database& ledger)
{
    if (hasStarted_)
        noteStop(ledger, failure_ ? failure_->message : QString(), stoppedBy_, context_.clock.wallNow());
    storeAlerts(ledger, context_.alerts);
    return ledger.commit();
}

Result<> WatchRun::noteFailure()
{
    // The ledger is opened anew, since a failure may have left half a change in the open one.
    const StatePaths paths = statePathsOf(config_);
    auto ledger = Ledger::open(world_.storage, paths.ledger());
    WP_TRY(ledger);
    // One that has gone missing is not replaced, and a mistyped "run FOLDER" leaves none behind.
    if (!*ledger && (hasStarted_ || config_.id.starts_with(adHocIdPrefix)))
        return {};
    WP_TRY(prepareToWrite(world_.storage, paths, *ledger, context_.clock.wallNow()));
    return noteEnd((*ledger)->database());
}

void WatchRun::logCounters() const
{
    if (!open_)
        return;
    const QJsonObject figures = toJson(status());
    QStringList counters;
    for (const char* name : {"observed", "pending", "undelivered", "failed", "held_deletions", "scans", "checkpoints",
                             "retries", "overflows", "emitted", "suppressed", "last_scan_ms", "last_checkpoint_ms"})
        counters += filled("%1=%2", name, figures[name].toInteger());
    counters += "last_scan_at=" + figures["last_scan_at"].toString("never");
    context_.log(LogLevel::Info, counters.join(u' '));
}

} // namespace wp
