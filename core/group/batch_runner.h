#pragma once

#include "delivery/step_sequence.h"
#include "group/batch_store.h"

#include <list>
#include <ranges>

namespace wp {

/// Runs a group's closed batches, one at a time: `before`, each topic in turn, `after`. Each step is on disk before
/// the next begins.
class BatchRunner {
public:
    using GiveTurn = std::function<void(size_t topic, TopicTurn)>;

    BatchRunner(const GroupConfig& group, const std::vector<EventOrigin>& topics, BatchStore& store,
                TickContext& context, std::shared_ptr<ActionRunner> runner, GiveTurn giveTurn);

    void add(StoredBatch batch);
    /// While `paused`, it takes in outcomes but begins nothing.
    Result<Instant> tick(bool paused);

    void turnEnded(size_t topic, const TurnResult& result);
    /// A turn that it had must be given again.
    void topicRestarted(size_t topic);
    /// Lets the batches go on whose failed events in this topic have become fewer.
    Result<> reviewFailures(size_t topic, const std::set<Sequence>& failed);
    /// Takes events out of the unfinished batches.
    Result<> dropMembers(size_t topic, bool ofBegunToo, const std::function<bool(const EventId&)>& isGone);
    int64_t unblockSteps(bool skip, const std::optional<Shown>& shown, const Actor& by);

    /// Nothing runs, and nothing can.
    bool isIdle() const;
    int32_t blockedCount() const;
    bool isRunningStep() const { return steps_ && steps_->isRunning(); }
    /// The unfinished up to the latest that has begun. Those behind it only wait, however many they are.
    std::ranges::subrange<std::list<StoredBatch>::const_iterator> begun() const;
    const StoredBatch* firstBlocked() const;
    const StepSequence* steps() const { return steps_.get(); }

private:
    const StoredBatch* nextToRun() const;
    /// These return whether the batch has moved on, so that there may be more to do.
    Result<bool> advance();
    Result<bool> advanceSteps(const std::vector<ActionConfig>& steps, int firstStep);
    /// Asks the topics after a corrected one to add their earlier files, so that `before` is told of those too.
    Result<bool> advanceReruns();
    Result<bool> advanceTopics();
    void absorbSteps();
    void block(const QString& error, bool runOnFailure);
    Result<ActionInput> inputFor(const StoredBatch& batch) const;
    size_t positionOf(const std::string& topicId) const;

    const GroupConfig& group_;
    const std::vector<EventOrigin>& topics_;
    BatchStore& store_;
    TickContext& context_;
    std::shared_ptr<ActionRunner> runner_;
    GiveTurn giveTurn_;
    std::list<StoredBatch> batches_; ///< the unfinished, in order
    int64_t latestBegun_ = 0;        ///< a number
    StoredBatch* current_ = nullptr;
    std::unique_ptr<StepSequence> steps_;
    bool turnGiven_ = false;
};

} // namespace wp
