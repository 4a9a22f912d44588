#pragma once

#include "delivery/dispatcher.h"
#include "delivery/event_printer.h"
#include "engine/engine.h"
#include "group/topic_report.h"

namespace wp {

/// A watch's side of its BATCH group: it reports events instead of delivering them, and delivers when told to.
class Topic {
public:
    using Send = std::function<void(TopicReport)>;

    Topic(const WatchConfig& config, SavedState& state, TickContext& context, const Engine& engine,
          EventPrinter& printer, Dispatcher& dispatcher, Send send);

    Result<> beginTurn(const TopicTurn& turn);
    /// The operator retried or discarded these.
    Result<> reconsider(const std::vector<Sequence>& sequences);
    /// An event has ended without being delivered, or has taken the place of one that did.
    void noteReplacement(const Record& event);
    bool hasTurnIn(const std::string& batchId) const { return turn_ && turn_->batchId == batchId; }
    /// Call after a commit: tells the group whatever has changed.
    Result<> report(bool ready, bool paused);

private:
    struct Turn {
        std::string batchId;
        std::set<Sequence> members;
        int64_t failuresBefore = 0;
    };

    Result<> rerun(const TopicTurn& turn);
    Result<> redoInBatch(const Record& event, const std::string& batchId);
    void deliver(Record& event);
    Result<TurnResult> resultOfTurn() const;

    const WatchConfig& config_;
    SavedState& state_;
    Ledger& ledger_ = *state_.ledger;
    TickContext& context_;
    const Engine& engine_;
    EventPrinter& printer_;
    Dispatcher& dispatcher_;
    Send send_;
    std::optional<Turn> turn_;
    std::optional<Sequence> reportedThrough_;
    std::optional<int64_t> failedReported_;
    std::set<Sequence> discarded_;
    std::vector<Record> successors_; ///< those that have been reported before, as events of no batch
    std::optional<TurnResult> rerunEnded_;
    std::set<Sequence> redosToPrint_; ///< they name their batch from the start, but are shown in their turn
    TopicCondition condition_;
};

} // namespace wp
