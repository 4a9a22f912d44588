#pragma once

#include "engine/hint_intake.h"
#include "engine/time_shifts.h"

namespace wp {

struct ScanCounts {
    int64_t finished = 0;
    int64_t failed = 0;
    std::optional<WallTime> lastEndedAt;
    Nanos lastTook{};
};

/// Finds a watch's changes and appends them to its ledger; committing is the caller's. A tick function with one
/// owner: it never blocks, and its jobs come back through the owner's Jobs, which must not be collected once it is
/// gone.
class Engine {
public:
    struct Options {
        bool quietBaseline = false; ///< the first scan fills the index, and nothing more happens until baselineSaved()
        bool scanOnce = false;
    };

    Engine(EngineParts parts, Options options);

    /// Does a bounded amount of work, and returns when it next wants to run. An error ends the watch.
    Result<Instant> tick();
    /// Also tick when this is readable; -1 if there is nothing to wait on.

    void requestScan(const QString& reason);
    void baselineSaved();
    /// After the operator approved or rejected the held deletions.
    void reloadHolds() { holdsLoaded_ = false; }
    void setPinned(const std::string& path, bool pinned) { settler_.setPinned(path, pinned); }

    /// A step found the file changed, open or gone. The name gets a fresh look at the next tick(), also when polling,
    /// and its change is recorded even at maximum_undelivered.
    void lookAgain(const std::string& path) { settler_.lookAgain(path); }
    /// Whether anything is pending about the name: a hint, a look, or a change that is not yet recorded.
    bool isSettling(const std::string& path) const { return settler_.isSettling(path); }
    /// Whether the notifications show a writer, whatever wait_until_closed says. A lease that answers knows better.
    bool hasWriter(const std::string& path) const { return writers_.hasWriter(path); }
    /// The event that has waited longest for its file, which counts for STUCK as a candidate does. Returns when the
    /// watch must next tick for the alert's sake.
    Instant noteWaitingEvent(std::optional<LongWait> oldest);

    /// The paths of the private names that scans have seen since the last call.
    std::vector<std::string> takePrivateNames() { return std::exchange(privateNames_, {}); }

    bool hasScanned() const { return scans_.finished > 0; }
    bool isAvailable() const { return available_; }
    /// No scan is under way or asked for, and no file waits for a timer.
    bool isIdle() const;
    bool isNative() const { return intake_.isNative(); }
    /// The files seen so far, while a full scan runs.
    std::optional<int64_t> scanProgress() const;
    const ScanCounts& scans() const { return scans_; }
    int64_t overflows() const { return intake_.overflows(); }
    /// The first of the files that are on their way to being ready. A run that scans once waits for no open file.
    std::vector<std::string> arriving(size_t limit) const
    {
        return settler_.waiting().arriving(limit, !options_.scanOnce);
    }
    const Settler& settler() const { return settler_; }

private:
    /// Every file that arrived before this time has been nominated, or is left to another run.
    Instant nominatedThrough() const;
    void beginFullScan();
    Result<> tickFullScan();
    Result<> finishFullScan(ScanFindings findings);
    Result<> tickTreeScan();
    Result<> becomeUnavailable(Error error);
    void nominateAbsences(ScanFindings& findings, bool isFullScan);
    void nominateApproved();
    void noteUnreadable(const ScanFindings& findings);
    void updateAlerts();
    /// Returns when the alert is next due.
    Instant updateStuckAlert();

    EngineParts parts_;
    Options options_;
    DeletionGuard guard_{parts_};
    WriterTracker writers_{parts_.context.clock};
    Markers markers_{parts_};
    Settler settler_{parts_, guard_, writers_, markers_};
    HintIntake intake_;
    TimeShifts shifts_{parts_};

    bool holdsLoaded_ = false;
    bool complained_ = false; ///< of a pattern
    bool available_ = true;
    Instant nextScan_;
    bool scanning_ = false;  ///< from asking for the root to the end of the full scan
    bool scanAgain_ = false; ///< something happened that the running scan may have passed already
    std::optional<Result<RootInfo>> root_;
    std::unique_ptr<Scan> fullScan_;
    std::unique_ptr<Scan> treeScan_;
    Instant scanBegan_;
    Instant finishedScanBegan_ = Instant::min();
    Instant lastHandOver_;
    int failuresInARow_ = 0;
    std::map<std::string, QString> unreadable_;
    QString probablyCut_; ///< as the last full scan found it
    std::vector<std::string> privateNames_;
    std::optional<LongWait> waitingEvent_;
    ScanCounts scans_;
};

} // namespace wp
