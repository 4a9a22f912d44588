#include "platform/waiting.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <vector>

namespace wp {

Wakeup::Wakeup() : fd_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void Wakeup::signal() const
{
    ::eventfd_write(fd_.get(), 1);
}

void Wakeup::reset() const
{
    eventfd_t count = 0;
    ::eventfd_read(fd_.get(), &count);
}

void Cancellation::cancel()
{
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    if (wakeup_)
        wakeup_->signal();
}

int Cancellation::fd() const
{
    const std::scoped_lock lock(mutex_);
    const Wakeup& wakeup = wakeup_ && wakeup_->fd() >= 0 ? *wakeup_ : wakeup_.emplace();
    if (cancelled_)
        wakeup.signal();
    return wakeup.fd();
}

bool waitReadable(std::initializer_list<int> descriptors, Instant deadline)
{
    return !waitReady(descriptors, {}, deadline).empty();
}

std::vector<int> waitReady(std::span<const int> toRead, std::span<const int> toWrite, Instant deadline)
{
    std::vector<pollfd> watched;
    for (const int descriptor : toRead)
        watched.push_back({descriptor, POLLIN, 0});
    for (const int descriptor : toWrite)
        watched.push_back({descriptor, POLLOUT, 0});
    while (true) {
        const Instant now = std::chrono::steady_clock::now();
        const int64_t left = deadline > now ? Nanos(deadline - now).count() : 0;
        const timespec timeout{left / 1'000'000'000, left % 1'000'000'000};
        if (::ppoll(watched.data(), watched.size(), deadline == never ? nullptr : &timeout, nullptr) >= 0 ||
            errno != EINTR)
            break;
    }
    std::vector<int> ready;
    for (const pollfd& one : watched) {
        if (one.revents != 0)
            ready.push_back(one.fd);
    }
    return ready;
}

} // namespace wp
