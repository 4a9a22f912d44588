#pragma once

#include "config/pattern.h"
#include "delivery/action.h"
#include "delivery/delivery_queue.h"
#include "model/step_context.h"
#include "state/saved_state.h"

#include <unordered_set>

namespace wp {

/// Takes a watch's committed events through its actions. The backlog stays in the ledger; only a page of positions,
/// and those waiting for a retry, are in memory. Its changes to the ledger are the caller's to commit, and step() must
/// follow that commit, so that no step starts before the one ahead of it is on disk.
class Dispatcher {
public:
    /// Called before one of our actions may move a file from under the root, and when that is over.
    using Pin = std::function<void(const std::string& path, bool pinned)>;

    Dispatcher(const WatchConfig& config, SavedState& state, StepContext& context, std::shared_ptr<ActionRunner> runner,
               Pin pin);

    /// Before the first scan: pins the files whose move a crash interrupted, and follows an edit of the actions.
    Result<> recover();
    Result<Instant> step();

    /// A topic of a BATCH group delivers only what it is given.
    void admit(const Record& event);
    /// The operator retried or discarded these.
    Result<> reconsider(const std::vector<Sequence>& sequences);

    /// Starts nothing more, and ends what still runs at `deadline`.
    void stop(Instant deadline);
    void cancel();
    bool isRunning() const;
    /// Every event has been delivered, or has failed for good.
    bool isIdle() const;
    std::optional<Instant> receiverDownSince() const { return outage_ ? std::optional(outage_->since) : std::nullopt; }
    int64_t retries() const { return retries_; }
    int64_t failuresThisRun() const { return failures_; }

private:
    struct Outage {
        Instant since;
        Instant nextProbe;
        int step = 0;
        int probes = 0;
    };

    Result<> refill();
    std::optional<Sequence> nextEvent();
    Result<> advance(Sequence sequence);
    void launch(const Record& event, const ActionConfig& action);
    ActionInput inputFor(const Record& event) const;
    Result<> conclude(Sequence sequence, ActionOutcome outcome);
    /// These two return whether the event goes on at once.
    bool concludeStep(Record& event, const ActionOutcome& outcome);
    bool concludeFailure(Record& event, const ActionOutcome& outcome);
    void pauseFor(const Record& event, const ActionOutcome& outcome);
    void endOutage(bool bySuccess);
    void failForGood(Record& event);
    void retire(Sequence sequence);
    /// Moves the event past steps that are not for its type. False if none is left.
    bool seekStep(Record& event) const;
    /// Once an event is out of the way, takes up again the later ones of its file that waited for it.
    Result<> releaseFollowers(const Record& event);
    void updateFailedAlert();

    const WatchConfig& config_;
    SavedState& state_;
    StepContext& context_;
    std::shared_ptr<ActionRunner> runner_;
    Pin pin_;
    std::shared_ptr<Cancellation> cancellation_ = std::make_shared<Cancellation>();
    std::shared_ptr<Cancellation> serverCancellation_ = std::make_shared<Cancellation>(); ///< for its file steps
    BatchKey batchKey_{config_.batchKey};

    DeliveryQueue queue_;
    Sequence loadedThrough_ = 0;
    std::vector<Sequence> continuing_; ///< between two steps; they keep their slot
    int running_ = 0;
    std::map<Sequence, std::string> pinned_;
    std::set<std::string> heldBack_; ///< paths with events that wait, outside the queue, for a failed one
    std::optional<Outage> outage_;
    std::unordered_set<Sequence> suspects_; ///< were told "down" by a receiver that then took another event
    std::optional<Instant> stopAt_;
    Instant serverStopAt_;
    std::optional<Error> error_;
    int64_t retries_ = 0;
    int64_t failures_ = 0;
    int64_t failedShown_ = -1;
};

} // namespace wp
