#include "supervisor/run_loop.h"

namespace wp {

RunLoop::RunLoop(const Clock& clock, std::unique_ptr<Owner> owner, Mailbox& supervisor, AlertBoard& board,
                 Listener listener)
    : clock_(clock),
      supervisor_(supervisor),
      listener_(std::move(listener)),
      board_(board),
      alerts_(board.open()),
      owner_(std::move(owner))
{
}

Result<> RunLoop::start(FileLock lock, Recipe recipe)
{
    lock_ = std::move(lock);
    recipe_ = std::move(recipe);
    return owner_->start([this] { return tick(); });
}

void RunLoop::tell(std::function<void(Run&)> task)
{
    owner_->mailbox->post([this, task = std::move(task)] { task(*run_); });
}

std::vector<Alert> RunLoop::alerts() const
{
    const std::scoped_lock lock(mutex_);
    return alerts_;
}

std::optional<Instant> RunLoop::tick()
{
    if (!run_) {
        const auto log = [this](LogLevel level, const QString& message) {
            supervisor_.post(std::bind_front(listener_.onLog, LogLine{clock_.wallNow(), level, {}, message}));
        };
        run_ = recipe_.make({clock_, owner_->jobs, board_, log});
    }
    owner_->mailbox->drain();
    const Instant next = run_->tick();
    if (run_->hasEnded()) {
        const std::optional<Error> failure = run_->failure();
        run_.reset();
        recipe_ = {}; // It shares the source, whose logout may block.
        lock_.reset();
        supervisor_.post(std::bind_front(listener_.onEnded, failure));
        return std::nullopt;
    }

    if (recipe_.afterTick)
        recipe_.afterTick(*run_);
    {
        const std::scoped_lock lock(mutex_);
        alerts_ = board_.open();
    }
    if (run_->isReady() && !std::exchange(wasReady_, true))
        supervisor_.post(listener_.onReady);
    return next;
}

} // namespace wp
