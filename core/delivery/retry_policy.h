#pragma once

#include "delivery/action.h"

namespace wp {

/// A receiver's Retry-After is honoured, within reason.
inline Millis atLeastRetryAfter(Millis delay, const ActionOutcome& outcome)
{
    return std::max(delay, std::min<Millis>(outcome.retryAfter.value_or(0ms), 1h));
}

/// The pause after the `attempts`th failed attempt.
inline Millis retryDelay(Millis first, int attempts, const ActionOutcome& outcome)
{
    return atLeastRetryAfter(doubled(first, attempts - 1, std::max<Millis>(first, 5min)), outcome);
}

/// The pause before a receiver that is down is probed again, after `probes` probes.
inline Millis probeDelay(Millis first, int probes, const ActionOutcome& outcome)
{
    return atLeastRetryAfter(doubled(std::max(first, 10ms), probes, 1min), outcome);
}

/// How long --once and fetch wait for a receiver that is down.
inline constexpr Millis longestOutageInOneRun = 1min;

} // namespace wp
