#pragma once

#include "model/tick_context.h"
#include "platform/file_lock.h"
#include "supervisor/owner_thread.h"
#include "watch/run.h"

namespace wp {

/// Drives one Run, of a watch or a group, on an owner of its own, and holds its lock until it has ended. Its functions
/// are for the supervisor's thread.
class RunLoop {
public:
    /// Each of these is called from the supervisor's mailbox, in the order in which the run caused them.
    struct Listener {
        std::function<void(const LogLine&)> onLog;
        Task onReady;
        std::function<void(const std::optional<Error>&)> onEnded; ///< the last call; the lock is free by then
    };

    /// Both are called on the run's thread.
    struct Recipe {
        std::function<std::unique_ptr<Run>(const TickContext&)> make;
        std::function<void(const Run&)> afterTick; ///< may be empty
    };

    RunLoop(const Clock& clock, std::unique_ptr<Owner> owner, Mailbox& supervisor, AlertBoard& board,
            Listener listener);

    Result<> start(FileLock lock, Recipe recipe);
    /// Runs `task` on the run's thread. It is dropped if the run ends first.
    void tell(std::function<void(Run&)> task);
    std::vector<Alert> alerts() const;

private:
    std::optional<Instant> tick();

    const Clock& clock_;
    Mailbox& supervisor_;
    const Listener listener_;

    // From start() on, only the run's thread uses these.
    Recipe recipe_;
    std::optional<FileLock> lock_;
    AlertBoard& board_;
    std::unique_ptr<Run> run_;
    bool wasReady_ = false;

    mutable std::mutex mutex_; ///< guards alerts_
    std::vector<Alert> alerts_;
    std::unique_ptr<Owner> owner_; ///< last, so that its thread ends before anything else goes
};

} // namespace wp
