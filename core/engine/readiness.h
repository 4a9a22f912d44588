#pragma once

#include "config/name_filter.h"
#include "engine/candidates.h"

namespace wp {

struct ReadinessVerdict {
    std::optional<Reason> waitingOn; ///< nothing if it is ready
    Instant lookAgainAt;
    bool awaited = false; ///< a timer is still running
};

/// The rules of readiness, with no state of their own.
class Readiness {
public:
    Readiness(const WatchConfig& config, Nanos timestampTick) : config_(config), tick_(timestampTick) {}

    /// `lookedAt` is when the look began that showed this version. `marker` is null unless it was looked for too.
    ReadinessVerdict judge(const Candidate& candidate, const Lookup* marker, Instant lookedAt, Instant now,
                           WallTime wallNow) const;
    /// How long after a file seems gone the look-up comes that confirms it.
    Nanos deletionDelay() const;

    WaitingFile describe(const std::string& path, const Candidate& candidate, Reason waitingOn,
                         const NameFilter& filter, Instant now, WallTime wallNow) const;

private:
    bool isSettled(const Candidate& candidate) const;
    /// How long until it is old enough; zero or less if it is.
    Nanos ageLacking(const Candidate& candidate, Instant now, WallTime wallNow) const;

    const WatchConfig& config_;
    Nanos tick_;
};

} // namespace wp
