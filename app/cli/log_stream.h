#pragma once

#include "platform/waiting.h"

#include <mutex>

namespace wp::cli {

/// Standard error that never blocks: what its reader does not take waits here, up to a limit. Any thread.
class LogStream {
public:
    LogStream() { noWaiting_.cancel(); }

    void write(const std::string& text);
    /// Writes what the reader takes now. False while something is left.
    bool flush();
    /// Readable once something is left.
    int backlogFd() const { return backlogBegan_.fd(); }

private:
    void writeBacklog();

    std::mutex mutex_;
    std::string backlog_;
    int64_t dropped_ = 0;
    Wakeup backlogBegan_;
    Cancellation noWaiting_;
};

} // namespace wp::cli
