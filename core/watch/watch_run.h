#pragma once

#include "watch/open_watch.h"
#include "watch/run.h"

namespace wp {

/// One run of one watch, from loading its state to its last save.
class WatchRun final : public Run {
public:
    WatchRun(WatchConfig config, WatchWorld world, TickContext context);

    Instant tick() override;
    void stop(const Actor& by) override;
    void handle(const Request& request, const Reply& reply) override;
    bool isReady() const override { return open_ && open_->isReady(); }
    bool hasEnded() const override { return ended_; }
    std::optional<Error> failure() const override { return failure_; }

    void beginTurn(const TopicTurn& turn);
    WatchStatus status() const;

private:
    void load();
    void openSource();
    void openLedger();
    Instant judgeWhileOpening();
    Instant run();
    void failNow(Error error);
    void end();
    Result<> noteEnd(Database& ledger);
    Result<> noteFailure();
    void logCounters() const;

    WatchConfig config_;
    WatchWorld world_;
    TickContext context_;
    std::shared_ptr<SavedState> loaded_; ///< until the open watch takes it
    std::unique_ptr<OpenWatch> open_;
    std::vector<std::pair<Request, Reply>> early_; ///< asked before it was open
    Actor stoppedBy_;
    bool isStateSound_ = false;
    bool hasStarted_ = false;
    bool inStateJob_ = false;
    bool stopAsked_ = false;
    bool failing_ = false;
    bool ended_ = false;
    std::optional<Error> failure_;
    Instant stopAt_ = never;
    Instant nextCounters_ = never;
    Instant judgeAt_ = never;
};

} // namespace wp
