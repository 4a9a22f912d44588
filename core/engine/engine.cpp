#include "engine/engine.h"

#include "config/resolve.h"

namespace wp {
namespace {

/// What a scan finds is handed over at its end, in order of age; but a long scan must not hold it for long.
constexpr Nanos longestHeldFindings = 2s;

bool isSourceTrouble(const Error& error)
{
    return error.kind == ErrorKind::Unavailable || error.kind == ErrorKind::LoginRejected;
}

} // namespace

Engine::Engine(EngineParts parts, Options options)
    : parts_(std::move(parts)),
      options_(options),
      intake_(parts_, settler_, writers_, markers_, options.scanOnce || parts_.config.strategy == Strategy::Polling),
      nextScan_(parts_.now())
{
}

Result<Instant> Engine::tick()
{
    if (!std::exchange(holdsLoaded_, true)) {
        WP_TRY(guard_.load());
        if (hasScanned())
            nominateApproved();
    }
    if (options_.quietBaseline && hasScanned())
        return never;
    // Also during a baseline, whose listings would fill the kernel's queue with notifications of their own.
    if (const QString reason = intake_.take(); !reason.isEmpty())
        requestScan(reason);

    WP_TRY(tickFullScan());
    if (const QString complaint = complained_ ? QString() : parts_.filter->complaint(); !complaint.isEmpty()) {
        complained_ = true;
        parts_.context.log(LogLevel::Warning, complaint);
    }
    if (options_.quietBaseline)
        return scanning_ || hasScanned() ? never : nextScan_;
    WP_TRY(tickTreeScan());
    const Result<Instant> nextLook = settler_.tick(nominatedThrough());
    WP_TRY(nextLook);

    const Settler::Doubts doubts = settler_.takeDoubts();
    if (doubts.placeChanged)
        requestScan(Tr::tr("the folder itself changed"));
    if (doubts.unreachable && available_)
        WP_TRY(becomeUnavailable(*doubts.unreachable));
    updateAlerts();
    return std::min({*nextLook, updateStuckAlert(), scanning_ ? never : nextScan_});
}

void Engine::requestScan(const QString& reason)
{
    const bool alreadyAsked = scanning_ ? scanAgain_ : nextScan_ <= parts_.now();
    if (!alreadyAsked)
        parts_.context.log(LogLevel::Info, filled(Tr::tr("Scanning now, because %1."), reason));
    scanAgain_ = scanning_;
    nextScan_ = parts_.now();
}

void Engine::baselineSaved()
{
    options_.quietBaseline = false;
}

Instant Engine::noteWaitingEvent(std::optional<LongWait> oldest)
{
    waitingEvent_ = std::move(oldest);
    return updateStuckAlert();
}

bool Engine::isIdle() const
{
    return hasScanned() && !options_.quietBaseline && !scanning_ && nextScan_ > parts_.now() && !treeScan_ &&
           !intake_.hasTrees() && settler_.isIdle();
}

std::optional<int64_t> Engine::scanProgress() const
{
    return scanning_ ? std::optional<int64_t>(fullScan_ ? fullScan_->filesSeen() : 0) : std::nullopt;
}

Instant Engine::nominatedThrough() const
{
    const bool hintsAreComplete = isNative() && !scanning_ && nextScan_ > parts_.now();
    return hintsAreComplete || options_.scanOnce ? never : finishedScanBegan_;
}

void Engine::beginFullScan()
{
    scanning_ = true;
    scanAgain_ = false;
    root_.reset();
    settler_.admitAllSoon();
    scanBegan_ = parts_.now();
    lastHandOver_ = parts_.now();
    parts_.slow.begin(SlowOperations::Kind::Scan);
    parts_.context.jobs.run(
        [source = parts_.source, cancellation = parts_.cancellation, root = parts_.config.root,
         stateDir = parts_.config.stateDir]() -> Result<RootInfo> {
            // A link may have been pointed elsewhere since the configuration was read.
            if (const QString fault = stateInsideRoot(stateDir, root); !fault.isEmpty())
                return fail(ErrorKind::Unavailable, fault);
            return source->openRoot(*cancellation);
        },
        [this](Result<RootInfo> root) { root_ = std::move(root); });
}

Result<> Engine::tickFullScan()
{
    if (!scanning_ && parts_.now() >= nextScan_)
        beginFullScan();
    if (!scanning_ || !root_)
        return {};
    if (!*root_)
        return finishFullScan({.error = root_->error()});
    if (!fullScan_) {
        WP_TRY(intake_.prepare(**root_));
        const auto baselineSince = options_.quietBaseline ? std::optional((*root_)->fileClock) : std::nullopt;
        fullScan_ = std::make_unique<Scan>(parts_, std::vector<std::string>{""}, intake_.feed(), baselineSince);
    }

    fullScan_->tick();
    if (fullScan_->isFinished() || (hasScanned() && parts_.now() >= lastHandOver_ + longestHeldFindings)) {
        settler_.nominate(shifts_.sift(fullScan_->takeChanged()));
        lastHandOver_ = parts_.now();
    }
    return fullScan_->isFinished() ? finishFullScan(std::move(fullScan_->findings())) : Result<>();
}

Result<> Engine::finishFullScan(ScanFindings findings)
{
    fullScan_.reset();
    scanning_ = false;
    const Nanos took = parts_.slow.end(SlowOperations::Kind::Scan);
    settler_.nominate(shifts_.finishScan(findings.error.has_value()));
    if (findings.error)
        return becomeUnavailable(*findings.error);

    WP_TRY(intake_.review(findings));
    noteUnreadable(findings);
    std::ranges::move(findings.privateNames, std::back_inserter(privateNames_));
    probablyCut_ = findings.probablyCut;
    nominateAbsences(findings, true);
    settler_.wakeParked();
    finishedScanBegan_ = scanBegan_;
    scans_ = {scans_.finished + 1, scans_.failed, parts_.context.clock.wallNow(), took};
    available_ = true;
    failuresInARow_ = 0;
    parts_.context.alerts.clear(AlertKind::Unavailable);

    const Millis interval = isNative() ? parts_.config.reconciliationInterval : parts_.config.pollingInterval;
    if (!scanAgain_)
        nextScan_ = options_.scanOnce ? never : parts_.now() + interval;
    return {};
}

Result<> Engine::tickTreeScan()
{
    if (treeScan_)
        treeScan_->tick();
    if (treeScan_ && treeScan_->isFinished()) {
        const std::unique_ptr<Scan> scan = std::move(treeScan_);
        ScanFindings& findings = scan->findings();
        if (findings.error)
            return becomeUnavailable(*findings.error);
        const bool wasNative = isNative();
        WP_TRY(intake_.review(findings));
        if (wasNative && !isNative())
            nextScan_ = std::min(nextScan_, parts_.now() + parts_.config.pollingInterval);
        settler_.nominate(scan->takeChanged());
        noteUnreadable(findings);
        std::ranges::move(findings.privateNames, std::back_inserter(privateNames_));
        nominateAbsences(findings, false);
    }
    if (!treeScan_ && intake_.hasTrees()) {
        treeScan_ = std::make_unique<Scan>(parts_, intake_.takeTrees(), intake_.feed());
        treeScan_->tick();
    }
    return {};
}

Result<> Engine::becomeUnavailable(Error error)
{
    if (!isSourceTrouble(error) || !hasScanned())
        return fail(std::move(error));
    if (options_.scanOnce)
        return fail(ErrorKind::Failure, error.message);

    available_ = false;
    ++scans_.failed;
    intake_.reset();
    parts_.context.alerts.raise(AlertKind::Unavailable,
                                error.message + " " + Tr::tr("The watch keeps its state and tries again."));
    const Millis interval = parts_.config.pollingInterval;
    const int backOffs = parts_.source->traits().isRemote ? failuresInARow_++ : 0;
    scanAgain_ = scanning_;
    nextScan_ = parts_.now() + doubled(interval, backOffs, std::max<Millis>(interval, 1min));
    return {};
}

void Engine::nominateAbsences(ScanFindings& findings, bool isFullScan)
{
    std::erase_if(findings.missing,
                  [&](const std::string& path) { return !parts_.state.known.find(path) || settler_.isPinned(path); });
    std::ranges::sort(findings.missing);
    if (isFullScan) {
        const auto wasHinted = [&](const std::string& path) {
            const auto isAbove = [&](const std::string& tree) { return path.starts_with(tree); };
            return settler_.isDeparting(path) || intake_.hasTreeAbove(path) ||
                   (treeScan_ && std::ranges::any_of(treeScan_->findings().trees, isAbove));
        };
        for (const std::string& path : guard_.judge(findings, **root_, wasHinted))
            settler_.lookSoon(path);
        nominateApproved();
    }
    for (const std::string& path : findings.missing)
        settler_.nominateDeparture(path);
}

void Engine::nominateApproved()
{
    for (const std::string& path : guard_.approved())
        settler_.nominateDeparture(path, true);
}

void Engine::noteUnreadable(const ScanFindings& findings)
{
    for (const auto& [key, problem] : findings.unreadable) {
        if (!unreadable_.contains(key) && unreadable_.size() < 100) {
            unreadable_[key] = problem;
            const QString what = filled(Tr::tr("The folder %1 cannot be read: %2. Check its permissions."),
                                        joinPath(parts_.config.root.display(), key), problem);
            parts_.context.log(
                LogLevel::Warning,
                options_.quietBaseline
                    ? what + " " +
                          Tr::tr("Its files are not in the baseline, and will come as CREATED once it can be read.")
                    : what);
        }
    }
    std::erase_if(unreadable_, [&](const auto& folder) {
        const auto wasScanned = [&](const std::string& tree) { return folder.first.starts_with(tree); };
        return !findings.unreadable.contains(folder.first) && std::ranges::any_of(findings.trees, wasScanned);
    });
}

void Engine::updateAlerts()
{
    AlertBoard& alerts = parts_.context.alerts;
    const Candidates& candidates = settler_.candidates();
    const auto firstTroubled = [&](Reason reason) {
        const auto& names = candidates.troubled(reason);
        return names.empty()
                   ? QString()
                   : filled("\"%1\": %2", *names.begin(), settler_.waiting().describe(*names.begin())->why.message);
    };
    alerts.set(AlertKind::FutureDated, firstTroubled(Reason::FutureDated));
    if (!unreadable_.empty()) {
        alerts.raise(AlertKind::Unreadable,
                     filled(Tr::tr("The folder %1 cannot be read: %2. Nothing below it is reported until it can."),
                            joinPath(parts_.config.root.display(), unreadable_.begin()->first),
                            unreadable_.begin()->second));
    } else {
        alerts.set(AlertKind::Unreadable, probablyCut_.isEmpty() ? firstTroubled(Reason::Unreadable) : probablyCut_);
    }
    if (candidates.hasBlocked()) {
        alerts.raise(AlertKind::Backlog,
                     filled(Tr::tr("Ready files are waiting, because maximum_undelivered (%1) is reached. Nothing is "
                                   "dropped. Fix the receiver, or retry or discard failed events."),
                            parts_.config.maximumUndelivered));
    } else if (settler_.beingLookedAt().empty() || !settler_.beingLookedAt().front().wasBlocked) {
        alerts.clear(AlertKind::Backlog);
    }
}

Instant Engine::updateStuckAlert()
{
    const Millis limit = parts_.config.alertIfWaiting;
    const Candidates::Item* candidate = settler_.candidates().oldest();
    const Instant since =
        std::min(candidate ? candidate->second.waitingSince : never, waitingEvent_ ? waitingEvent_->since : never);
    const Instant due = limit == 0ms || since == never ? never : since + limit;
    if (parts_.now() < due) {
        parts_.context.alerts.clear(AlertKind::Stuck);
        return due;
    }
    const bool isEvent = waitingEvent_ && waitingEvent_->since == since;
    const LongWait oldest = isEvent
                                ? *waitingEvent_
                                : LongWait{candidate->first, since, settler_.waiting().describe(candidate->first)->why};
    parts_.context.alerts.raise(AlertKind::Stuck,
                                filled(Tr::tr("\"%1\" has waited for more than %2 (%3). %4"), oldest.path,
                                       describeDuration(limit), reasonName(oldest.why.reason), oldest.why.message));
    return never;
}

} // namespace wp
