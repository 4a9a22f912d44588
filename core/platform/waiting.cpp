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
    cancelled_ = true;
    wakeup_.signal();
}

bool waitReadable(std::initializer_list<int> descriptors, Instant deadline)
{
    std::vector<pollfd> watched;
    for (const int descriptor : descriptors)
        watched.push_back({descriptor, POLLIN, 0});
    while (true) {
        const Instant now = std::chrono::steady_clock::now();
        const int64_t left = deadline > now ? Nanos(deadline - now).count() : 0;
        const timespec timeout{left / 1'000'000'000, left % 1'000'000'000};
        const int ready = ::ppoll(watched.data(), watched.size(), deadline == never ? nullptr : &timeout, nullptr);
        if (ready >= 0 || errno != EINTR)
            return ready > 0;
    }
}

} // namespace wp
