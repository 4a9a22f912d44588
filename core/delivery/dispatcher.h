#pragma once

#include "config/pattern.h"
#include "delivery/destination_mounts.h"
#include "delivery/list_alerts.h"
#include "delivery/move_series.h"
#include "delivery/outcome_judge.h"
#include "delivery/postponed_undos.h"

namespace wp {

/// Takes a watch's committed events through its steps. The backlog stays in the ledger; only a page of positions,
/// and those waiting for a retry, are in memory. Its changes to the ledger are the caller's to commit, and tick() must
/// follow that commit, so that no step starts before the one ahead of it is on disk.
class Dispatcher {
public:
    Dispatcher(const WatchConfig& config, SavedState& state, TickContext& context, std::shared_ptr<ActionRunner> runner,
               WatchLink link);

    /// Before the first scan: pins the files whose move a crash interrupted, and follows an edit of the steps.
    Result<> recover();
    Result<Instant> tick();

    /// A topic of a BATCH group delivers only what it is given.
    void admit(const Record& event);
    /// The operator retried or discarded these, or asked for a retry when none had failed.
    Result<> reconsider(const std::vector<Sequence>& sequences);

    /// While paused, no step starts.
    void setPaused(bool paused) { isPaused_ = paused; }
    /// Starts nothing more, and ends what still runs at `deadline`.
    void stop(Instant deadline);
    void cancel();
    bool isRunning() const;
    /// Every event has ended, or is in the failed list.
    bool isIdle() const;
    /// If the engine is idle too, then all that is left waits for a file that no timer will release, or for a pause to
    /// end.
    bool isStalled() const;
    const PostponedUndos& postponedUndos() const { return undos_; }
    const FileWaits& fileWaits() const { return custody_.waits(); }
    std::optional<Instant> receiverDownSince() const { return outage_.since(); }
    int64_t retries() const { return judge_.retries(); }
    int64_t failuresThisRun() const { return judge_.failures(); }

private:
    /// An event's claim to one of the `parallel` slots.
    struct Slot {
        Sequence sequence = 0;
        bool isIntentUntried = false;
        bool hasNotedBeginning = false; ///< only for the sake of the step that is about to run
        Instant stepStartedAt = never;  ///< a step that has an intent recorded runs as several jobs
        std::string output;             ///< of its earlier jobs
    };

    struct RunningStep : Slot {
        ActionConfig action;
        bool withdraws = false;
        bool parks = false; ///< it is the move to failed_dir, which is none of the steps
        int number = 0;     ///< from 1
        Instant overdueAt;
        std::shared_ptr<TurnTicket> turn; ///< null unless it has a limit and has not been seen to have its turn
    };

    Result<Instant> windDown();
    /// True if there are more to start than one call should.
    Result<bool> startEvents();
    Result<> refill();
    std::optional<Sequence> nextEvent();
    Result<> advance(const Slot& slot);
    /// Whether it has left the queue to wait for an earlier event of its file.
    Result<bool> holdBack(const Record& event);
    /// Whether it has an intent that may take its file from under the root.
    bool mayMoveFile(Record& event) const;
    void launch(const Record& event, RunningStep step);
    /// Hands what has been launched in this tick to other threads.
    void startJobs();
    ActionInput inputFor(const Record& event, const RunningStep& step) const;

    Result<> conclude(const RunningStep& step, ActionOutcome outcome);
    /// Stores the event, and takes it out of the queue if it has nothing more to do there.
    Result<> store(Record& event, DeliveryState before);
    void retire(Sequence sequence);
    /// Once an event is out of the way, takes up again the later ones of its file that waited for it.
    Result<> releaseFollowers(const Record& event);
    /// Returns when the next running step is overdue.
    Instant updateAlerts();
    size_t slotsInUse() const { return running_.size() + continuing_.size(); }
    bool hasFreeSlot() const;
    bool hasLoadedAll() const;

    const WatchConfig& config_;
    SavedState& state_;
    Ledger& ledger_;
    TickContext& context_;
    std::shared_ptr<ActionRunner> runner_;
    WatchLink link_;
    Route route_{config_};
    CustodyKeeper custody_{config_, state_, context_, link_, route_};
    ReceiverOutage outage_{config_.retryDelay, context_};
    ListAlerts listAlerts_{ledger_, context_};
    DestinationMounts mounts_{ledger_};
    Retention retention_{config_, ledger_, context_, runner_, mounts_};
    std::shared_ptr<Cancellation> cancellation_ = std::make_shared<Cancellation>();
    std::shared_ptr<Cancellation> serverCancellation_ = std::make_shared<Cancellation>(); ///< for its file steps
    BatchKey batchKey_{config_.batchKey, config_.batchKeyFrom};

    DeliveryQueue queue_;
    OutcomeJudge judge_{{config_, ledger_, context_, link_, route_, custody_, outage_, retention_, queue_}};
    Sequence loadedThrough_ = 0;
    MoveSeries series_{config_};
    std::map<Sequence, RunningStep> running_;
    std::vector<StepJob> launched_;  ///< those of running_ that startJobs() has yet to start
    std::vector<Slot> continuing_;   ///< waiting for a commit before their next job
    std::set<std::string> heldBack_; ///< paths with events that wait, outside the queue, for a failed one
    PostponedUndos undos_;
    bool isPaused_ = false;
    std::optional<Instant> stopAt_;
    Instant serverStopAt_;
    std::optional<Error> error_;
};

} // namespace wp
