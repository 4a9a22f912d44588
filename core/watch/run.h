#pragma once

#include "control/request.h"

namespace wp {

/// One run of a watch or a group, as a tick function with one owner. It never blocks for long and starts no thread, so
/// tests tick it with fake clocks. Its owner holds the lock.
class Run {
public:
    Run() = default;
    virtual ~Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// Does a bounded amount of work, and returns when it next wants to run. Tick sooner when its jobs wake the
    /// owner, and after any call that changes something.
    virtual Instant tick() = 0;

    /// `by` is empty unless somebody has asked.
    virtual void stop(const Actor& by) = 0;
    /// It drops `reply` uncalled if it cannot take the request.
    virtual void handle(const Request& request, const Reply& reply) = 0;

    /// It has started up without a failure.
    virtual bool isReady() const = 0;
    /// Once this is true, it may be destroyed and its lock may go.
    virtual bool hasEnded() const = 0;
    virtual std::optional<Error> failure() const = 0;
};

} // namespace wp
