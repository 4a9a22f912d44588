#pragma once

#include "delivery/action.h"
#include "delivery/watch_link.h"
#include "model/reason.h"
#include "model/tick_context.h"
#include "state/saved_state.h"

namespace wp {

/// Files that still have a private name when their event has ended, as after their folder was renamed in the middle of
/// a move. Each gets its name back where it lies, and so comes again. One that cannot counts as waiting, for STUCK.
class ForgottenClaims {
public:
    ForgottenClaims(const WatchConfig& config, SavedState& state, TickContext& context,
                    std::shared_ptr<ActionRunner> runner, WatchLink link);

    /// The private names that a scan has seen, as paths below the root. Most belong to moves that are under way.
    void note(const std::vector<std::string>& paths);
    Result<Instant> tick();
    void cancel() { cancellation_->cancel(); }

    bool isIdle() const { return !isLooking_; }
    std::optional<LongWait> longestWait() const;

private:
    struct Claim {
        Instant nextLook;
        Instant leftSince = never;
        std::optional<FileFacts> facts;
    };

    /// Empty if the file must not come again: it is on record as moved, was discarded, or a later one has had its name.
    Result<std::string> pathToGiveBack(const std::string& path, const Record& event) const;
    /// Starts the job that gives it its name back, or that only looks at it.
    Result<> recover(const std::string& path, const std::optional<Record>& event);
    void conclude(const std::string& path, const std::string& formerPath, const Result<Recovery>& recovery);

    const WatchConfig& config_;
    SavedState& state_;
    TickContext& context_;
    std::shared_ptr<ActionRunner> runner_;
    WatchLink link_;
    std::shared_ptr<Cancellation> cancellation_ = std::make_shared<Cancellation>();
    std::map<std::string, Claim> claims_;
    bool isLooking_ = false;
};

} // namespace wp
