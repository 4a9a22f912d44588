#include "watch/open_watch.h"

#include "control/wire.h"
#include "delivery/retry_policy.h"
#include "state/operations.h"
#include "state/run_record.h"
#include "watch/state_requests.h"
#include "watch/why.h"

namespace wp {
namespace {

constexpr size_t mostFilesListed = 10'000;
constexpr int64_t recordsPrunedAtOnce = 2000;
/// How long a stop waits for a reader of our output that has stopped reading.
constexpr Nanos patienceWithReader = 500ms;
/// How long a busy watch has, once it is ready, to find again what an earlier run raised an alert for.
constexpr Nanos timeToRecur = 3s;

} // namespace

OpenWatch::OpenWatch(const WatchConfig& config, SavedState state, const WatchWorld& world, TickContext& context)
    : config_(config),
      world_(world),
      context_(context),
      state_(std::move(state)),
      dispatcher_(config, state_, context, world.runner, linkForDelivery())
{
    if (config.batched)
        topic_.emplace(config, state_, context, engine_, printer_, dispatcher_, world.toGroup);
}

Result<Instant> OpenWatch::tick()
{
    if (error_)
        return fail(*error_);
    const Result<Instant> pauseDue = followPause();
    WP_TRY(pauseDue);
    Instant next = never;
    if (!begun_) {
        const Result<Instant> due = establish();
        WP_TRY(due);
        next = *due;
    }
    if (begun_) {
        const Result<Instant> due = detectAndDeliver();
        WP_TRY(due);
        next = *due;
    }
    next = std::min({next, *pauseDue, slow_.tick()});
    WP_TRY(commit());
    return next;
}

Result<> OpenWatch::commit()
{
    // Of the failures since the last commit, the first may be the one that raised the alert.
    const int64_t failures =
        dispatcher_.failuresThisRun() - std::exchange(failuresSeen_, dispatcher_.failuresThisRun());
    if (failures > (std::exchange(hadFailedEvents_, ledger_.failed() > 0) ? 0 : 1))
        context_.alerts.recur(AlertKind::DeliveryFailed);
    storeAlerts(ledger_.database(), context_.alerts);
    return ledger_.commit();
}

Instant OpenWatch::judgeEarlierAlerts()
{
    if (!context_.alerts.hasUnconfirmed())
        return never;
    if (const Instant due = readyAt_ + timeToRecur; !engine_.isIdle() && context_.clock.now() < due)
        return due;
    std::set<AlertKind> undecided = timetable_.undecidedAlerts();
    if (ledger_.undelivered() > ledger_.failed() && ledger_.tally().byOutcome.empty())
        undecided.insert(AlertKind::ReceiverDown);
    if (engine_.settler().pendingCount() > 0 && config_.alertIfWaiting > 0ms)
        undecided.insert(AlertKind::Stuck);
    if (engine_.settler().pendingCount() > 0 && ledger_.undelivered() >= config_.maximumUndelivered)
        undecided.insert(AlertKind::Backlog);
    context_.alerts.clearUnconfirmed(undecided);
    return never;
}

WatchLink OpenWatch::linkForDelivery()
{
    return {.setPinned = [this](const std::string& path, bool pinned) { engine_.setPinned(path, pinned); },
            .lookAgain = [this](const std::string& path) { engine_.lookAgain(path); },
            .isSettling = [this](const std::string& path) { return engine_.isSettling(path); },
            .hasWriter = [this](const std::string& path) { return engine_.hasWriter(path); },
            .replacedInBatch =
                [this](const Record& event) {
                    if (topic_)
                        topic_->noteReplacement(event);
                },
            .hasTurnIn = [this](const std::string& batchId) { return topic_ && topic_->hasTurnIn(batchId); }};
}

Result<Instant> OpenWatch::establish()
{
    Instant next = never;
    if (takesBaseline_ && !engine_.hasScanned()) {
        if (stopping_)
            return never; // Half a baseline is none: the next start takes it again.
        const Result<Instant> due = engine_.tick();
        WP_TRY(due);
        next = *due;
    }
    if (takesBaseline_ && !engine_.hasScanned())
        return next;
    WP_TRY(commit());
    if (!checkpointer_.isEstablished())
        return checkpointer_.tick(true);

    ledger_.markStarted();
    ledger_.noteWatched(context_.clock.wallNow());
    WP_TRY(commit());
    WP_TRY(dispatcher_.recover());
    engine_.baselineSaved();
    begun_ = true;
    return never;
}

Result<Instant> OpenWatch::detectAndDeliver()
{
    const Result<Instant> engineDue = stopping_ ? never : engine_.tick();
    WP_TRY(commit()); // Also after the engine's failure: what it recorded before is sound.
    WP_TRY(engineDue);
    WP_TRY(printer_.tick());
    const Result<Instant> deliveryDue = dispatcher_.tick();
    WP_TRY(deliveryDue);

    claims_.note(engine_.takePrivateNames());
    const Result<Instant> claimsDue = stopping_ || pause_.until ? never : claims_.tick();
    WP_TRY(claimsDue);

    Instant next =
        std::min({*engineDue, *deliveryDue, *claimsDue, stopping_ ? never : engine_.noteWaitingEvent(longestWait())});
    if (!ready_ && engine_.hasScanned())
        announceReady();
    if (!stopping_) {
        const Result<Instant> deadlinesDue = timetable_.tick(engine_.settler().recorder().counts().arrivals, sight());
        WP_TRY(deadlinesDue);
        next = std::min(next, *deadlinesDue);
    }
    if (ready_ && !stopping_) {
        const Result<Instant> pruneDue = prune();
        WP_TRY(pruneDue);
        next = std::min({next, *pruneDue, judgeEarlierAlerts()});
    }
    if (ledger_.database().hasUncommitted())
        next = context_.clock.now(); // It may have made room, or settled an alert.
    WP_TRY(commit());

    if (topic_)
        WP_TRY(topic_->report(ready_, pause_.until.has_value()));
    const bool delivering = dispatcher_.isRunning() || !printer_.isIdle();
    next = std::min(next, printer_.nextDue());
    const Result<Instant> saveDue = checkpointer_.tick(stopping_ && !delivering);
    WP_TRY(saveDue);
    return std::min(next, *saveDue);
}

std::optional<LongWait> OpenWatch::longestWait() const
{
    std::optional<LongWait> longest = claims_.longestWait();
    for (FileWaits::Wait& wait : dispatcher_.fileWaits().current(pause_.until ? 0 : 1)) {
        if (!longest || wait.since < longest->since)
            longest = LongWait{std::move(wait.path), wait.since, std::move(wait.why)};
    }
    return longest;
}

Result<Instant> OpenWatch::followPause()
{
    if (const WallTime now = context_.clock.wallNow(); now >= pause_.changesAt) {
        const Result<PauseOrder> order = storedPauseOrder(ledger_.database());
        WP_TRY(order);
        const bool wasPaused = std::exchange(pause_, pauseAt(config_, *order, now)).until.has_value();
        dispatcher_.setPaused(pause_.until.has_value());
        if (wasPaused != pause_.until.has_value())
            context_.log(LogLevel::Info, wasPaused ? Tr::tr("The pause has ended.")
                                                   : Tr::tr("Paused: files are recorded, but no step starts."));
    }
    return wakeFor(context_.clock, pause_.changesAt);
}

Timetable::Sight OpenWatch::sight() const
{
    if (!engine_.isAvailable())
        return Timetable::Sight::None;
    return ready_ && engine_.isIdle() ? Timetable::Sight::All : Timetable::Sight::Looking;
}

void OpenWatch::stop()
{
    if (stopping_)
        return;
    stopping_ = context_.clock.now();
    if (const Result<> noted = timetable_.stop(sight()); !noted)
        error_ = noted.error();
    claims_.cancel();
    dispatcher_.stop(*stopping_ + config_.stopGrace);
    printer_.stop(*stopping_ + patienceWithReader);
}

void OpenWatch::abandon()
{
    claims_.cancel();
    dispatcher_.cancel();
    printer_.cancel();
}

bool OpenWatch::hasStopped() const
{
    return stopping_ && isSafeToDrop() && (!begun_ || (printer_.isIdle() && checkpointer_.isUpToDate()));
}

std::optional<Result<>> OpenWatch::outcomeOfOneRun() const
{
    const auto failed = [](const QString& cause) {
        return Result<>(fail(ErrorKind::Failure, cause + " " + Tr::tr("Everything is kept for the next run.")));
    };
    if (context_.clock.now() >= outageDeadline())
        return failed(filled(Tr::tr("The receiver has been down for %1."), describeDuration(longestOutageInOneRun)));
    if (!ready_ || !engine_.isIdle() || !printer_.isIdle() || !claims_.isIdle() ||
        !(dispatcher_.isIdle() || dispatcher_.isStalled()) || (topic_ && !stopping_))
        return std::nullopt;
    if (engine_.settler().candidates().hasBlocked() && !pause_.until)
        return failed(filled(Tr::tr("Files are left waiting, because maximum_undelivered (%1) is reached. Raise it, "
                                    "or retry or discard failed events."),
                             config_.maximumUndelivered));
    if (const int64_t failures = dispatcher_.failuresThisRun(); failures > 0 && !topic_)
        return failed(failures == 1
                          ? Tr::tr("1 event has failed. Fix the cause, then use retry.")
                          : filled(Tr::tr("%1 events have failed. Fix the cause, then use retry."), failures));
    return Result<>();
}

Instant OpenWatch::outageDeadline() const
{
    const std::optional<Instant> since = dispatcher_.receiverDownSince();
    return since && !pause_.until ? *since + longestOutageInOneRun : never;
}

void OpenWatch::logLeftovers() const
{
    constexpr size_t mostNamed = 100;
    for (const WaitingFile& file : waitingFiles(mostNamed))
        context_.log(LogLevel::Warning, filled(Tr::tr("Left waiting: \"%1\". %2"), file.path, file.why.message));
    if (const std::optional<LongWait> claim = claims_.longestWait())
        context_.log(LogLevel::Warning, filled(Tr::tr("Left waiting: \"%1\". %2"), claim->path, claim->why.message));
    if (const size_t pending = engine_.settler().pendingCount(); pending > mostNamed)
        context_.log(LogLevel::Warning, filled(Tr::tr("Further files left waiting: %1."), pending - mostNamed));
}

void OpenWatch::addFigures(WatchStatus& status) const
{
    addSavedFigures(status, state_);
    status.ledgerRevision = firstRevision_ + ledger_.commits();
    status.pausedUntil = pause_.until;
    if (ready_)
        status.state = engine_.isAvailable() ? WatchState::Watching : WatchState::Unavailable;

    const Recorder& recorder = engine_.settler().recorder();
    const ScanCounts& scans = engine_.scans();
    status.live = LiveFigures{
        strategyName(engine_.isNative() ? Strategy::Native : Strategy::Polling),
        static_cast<int64_t>(engine_.settler().pendingCount()),
        scans.finished,
        checkpointer_.saves(),
        scans.failed + dispatcher_.retries(),
        engine_.overflows(),
        recorder.counts().emitted,
        recorder.counts().suppressed,
        recorder.counts().grewAfterEvent,
        recorder.stabilityAdvice(),
        scans.lastEndedAt ? std::optional(ScanSample{*scans.lastEndedAt, toMillis(scans.lastTook)}) : std::nullopt,
        checkpointer_.lastTook(),
        engine_.scanProgress(),
        timetable_.nextDeadline()};
    if (const auto* oldest = engine_.settler().candidates().oldest())
        status.live->oldestWaitingAt = context_.clock.wallNow() - (context_.clock.now() - oldest->second.waitingSince);
    status.live->oldestUndeliveredAt = ledger_.oldestUndelivered();
    status.live->deliveries = ledger_.tally();
}

void OpenWatch::announceReady()
{
    ready_ = true;
    readyAt_ = context_.clock.now();
    if (!world_.once) // A single run may yet end as the last one did.
        context_.alerts.clear(AlertKind::Failed);
    const std::string root = config_.root.display();
    const size_t known = state_.known.fileCount();
    QString message = world_.once ? filled(Tr::tr("Scanned %1."), root)
                      : engine_.isNative()
                          ? filled(Tr::tr("Watching %1 with the kernel's notifications."), root)
                          : filled(Tr::tr("Polling %1 every %2."), root, describeDuration(config_.pollingInterval));
    if (takesBaseline_ && known > 0) {
        message += " " + (known == 1 ? Tr::tr("1 file was already there, and was passed over.")
                                     : filled(Tr::tr("%1 files were already there, and were passed over."), known));
        message += " " + Tr::tr("To process such files, use reprocess, or first_start = \"EMIT_EXISTING\" (--existing) "
                                "on a first start.");
    }
    context_.log(LogLevel::Info, "ready. " + message); // Scripts wait for this word, so it is never translated.
}

Result<Instant> OpenWatch::prune()
{
    if (context_.clock.now() >= nextPrune_) {
        // Deadlines count the arrivals since the last due day.
        const int days =
            std::max(config_.keepEventsDays,
                     config_.expectations.empty() ? 0 : static_cast<int>(arrivalsKeptForDeadlines.count()));
        // An event that is still to be shown must not go, however briefly events are kept.
        bool more = !printer_.isIdle() || ledger_.prune(context_.clock.wallNow(), std::chrono::days(days),
                                                        recordsPrunedAtOnce) >= recordsPrunedAtOnce;
        WP_TRY(commit());
        more = ledger_.database().giveRoomBack() || more;
        if (!more)
            ledger_.database().releaseMemory();
        nextPrune_ = context_.clock.now() + (more ? Nanos(50ms) : Nanos(1h));
    }
    return nextPrune_;
}

void OpenWatch::handle(const Request& request, const Reply& reply)
{
    request.visit(
        [&](const request::Waiting& waiting) {
            reply(wire::from(waitingFiles(std::min(static_cast<size_t>(waiting.limit), mostFilesListed))));
        },
        [&](const request::Why& why) { answerWhy(why.path, reply); },
        [&](const request::Rescan&) {
            world_.source->allowRetry();
            engine_.requestScan(Tr::tr("the operator asked"));
            if (!request.actor.reason.empty())
                context_.log(LogLevel::Info, filled(Tr::tr("%1 asks for a scan: %2"), describeUser(request.actor),
                                                    request.actor.reason));
            reply(QJsonValue());
        },
        [&](const request::Acknowledge& seen) {
            reply(toAnswer(acknowledgeAlerts(ledger_.database(), context_.alerts, seen.kind, request.actor,
                                             context_.clock.wallNow())));
        },
        [&](const auto& other) {
            if (other.role == Role::Change)
                reply(change(request));
        });
}

void OpenWatch::beginTurn(const TopicTurn& turn)
{
    if (const Result<> begun = topic_ ? topic_->beginTurn(turn) : Result<>(); !begun)
        error_ = begun.error();
}

std::vector<WaitingFile> OpenWatch::waitingFiles(size_t limit) const
{
    std::vector<WaitingFile> files = engine_.settler().waiting().first(limit);
    for (FileWaits::Wait& wait : dispatcher_.fileWaits().current(limit - files.size())) {
        if (!engine_.settler().waiting().describe(wait.path))
            files.push_back({std::move(wait.path), wait.size, std::move(wait.why)});
    }
    return files;
}

std::optional<WaitingFile> OpenWatch::describeWait(const std::string& path) const
{
    if (std::optional<WaitingFile> candidate = engine_.settler().waiting().describe(path))
        return candidate;
    for (FileWaits::Wait& wait : dispatcher_.fileWaits().current(mostFilesListed)) {
        if (wait.path == path && wait.why.reason == Reason::OpenForWriting)
            return WaitingFile{path, wait.size, std::move(wait.why)};
    }
    return std::nullopt;
}

void OpenWatch::answerWhy(const std::string& typed, const Reply& reply)
{
    const std::optional<std::string> path = pathWithinWatch(config_, typed);
    const auto answer = [this, typed, path, reply](const Lookup& lookup) {
        const Evidence evidence{lookup, path ? describeWait(*path) : std::nullopt, true};
        const Explanation explanation = explain(config_, world_.storage, state_, typed, evidence);
        reply(wire::from(evidence.candidate ? explanation : withPause(explanation, pause_)));
    };
    if (!path || describeWait(*path))
        answer({});
    else
        context_.jobs.run([source = world_.source, cancellation = world_.cancellation,
                           path] { return lookForEvidence(*source, *path, *cancellation); },
                          answer);
}

Answer OpenWatch::change(const Request& request)
{
    if (!begun_ && isAboutFiles(request))
        return fail(ErrorKind::Locked, Tr::tr("It is still starting. Try again in a moment."));
    const Result<StateChange> changed = changeState(state_, config_, request, context_.clock.wallNow());
    WP_TRY(changed);
    if (!isAboutFiles(request)) {
        pause_.changesAt = WallTime::min();
        WP_TRY(followPause());
        return wire::from(changed->count);
    }
    if (changed->holdsChanged)
        engine_.reloadHolds();
    WP_TRY(dispatcher_.reconsider(changed->events));
    if (!changed->events.empty()) {
        printer_.reconsider();
        if (topic_)
            WP_TRY(topic_->reconsider(changed->events));
    }
    return wire::from(changed->count);
}

} // namespace wp
