#include "supervisor/owner_thread.h"

#include "platform/threads.h"

namespace wp {

OwnerThread::OwnerThread(Executor& executor, Wait wait)
    : OwnerThread(executor, std::move(wait), std::make_shared<Wakeup>())
{
}

OwnerThread::OwnerThread(Executor& executor, Wait wait, const std::shared_ptr<Wakeup>& wakeup)
    : Owner(executor, [wakeup] { wakeup->signal(); }), wait_(std::move(wait)), wakeup_(wakeup)
{
}

Result<> OwnerThread::start(TickFunction tick)
{
    // Nothing could ever wake this thread, not even a stop.
    if (wakeup_->fd() < 0)
        return systemFailure("eventfd", EMFILE);
    Result<std::thread> thread = startThread([this, tick = std::move(tick)] {
        for (std::optional<Instant> next = tick(); next; next = tick()) {
            if (wait_)
                wait_(wakeup_->fd(), *next);
            else
                waitReadable({wakeup_->fd()}, *next);
            wakeup_->reset();
        }
    });
    WP_TRY(thread);
    thread_ = std::move(*thread);
    return {};
}

void OwnerThread::join()
{
    if (thread_.joinable())
        thread_.join();
}

} // namespace wp
