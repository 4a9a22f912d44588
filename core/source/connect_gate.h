#pragma once

#include "base/clock.h"
#include "base/error.h"

#include <memory>
#include <mutex>

namespace wp {

/// Spaces out attempts to reach a server: with back-off after a failure, and by 15 minutes after a rejected login,
/// so that the account is not locked. Callable from any thread.
class ConnectGate {
public:
    explicit ConnectGate(std::shared_ptr<const Clock> clock) : clock_(std::move(clock)) {}

    /// Repeats the last error while it is too soon to try again.
    Result<> admit() const;
    /// Returns the error as callers should report it.
    Error failed(Error error);
    /// After a success, or when the operator asks.
    void open();

private:
    std::shared_ptr<const Clock> clock_;
    mutable std::mutex mutex_;
    Error last_;
    Instant closedUntil_;
    int failures_ = 0;
};

/// "<server> cannot be reached: <cause>", of kind Unavailable. Only a plain Failure is reworded.
tl::unexpected<Error> unreachable(std::string_view server, const Error& cause);

} // namespace wp
