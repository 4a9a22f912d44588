#pragma once

#include "base/clock.h"
#include "platform/fd.h"

#include <atomic>
#include <initializer_list>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace wp {

/// Wakes a thread that waits on fd(). Callable from any thread.
class Wakeup {
public:
    Wakeup();
    void signal() const;
    void reset() const;
    int fd() const { return fd_.get(); }

private:
    Fd fd_;
};

/// Asks blocking work to end. Work checks isCancelled() between steps and includes fd() in its waits.
class Cancellation {
public:
    void cancel();
    bool isCancelled() const { return cancelled_; }
    /// Readable from the moment of cancel() on. It is made at the first call, since most work never waits.
    int fd() const;

private:
    std::atomic<bool> cancelled_ = false;
    mutable std::mutex mutex_;
    mutable std::optional<Wakeup> wakeup_;
};

/// Sleeps until a descriptor is readable (true) or the real monotonic clock reaches `deadline` (false).
/// Negative descriptors are passed over.
bool waitReadable(std::initializer_list<int> descriptors, Instant deadline);

/// As waitReadable(), but also for room to write. Returns the descriptors that are ready or broken.
std::vector<int> waitReady(std::span<const int> toRead, std::span<const int> toWrite, Instant deadline);

} // namespace wp
