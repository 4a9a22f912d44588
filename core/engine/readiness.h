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
    Readiness(const WatchConfig& config, const SourceTraits& source) : config_(config), source_(source) {}

    /// `lookedAt` is when the look began that showed this version.
    ReadinessVerdict judge(const Candidate& candidate, Instant lookedAt, Instant now, WallTime wallNow) const;
    /// Whether the candidate's next look must also ask for its writers. That costs more than the look itself, so it
    /// is left to the look that can make the file ready.
    bool needsWritersChecked(const Candidate& candidate) const;
    /// How long the stability checks take. A file that seems gone gets its confirming look after the same time.
    Nanos stabilityWindow() const;
    /// What to log when a ready candidate is recorded; usually nothing.
    QString warningAbout(const std::string& path, const Candidate& candidate) const;

    WaitingFile describe(const std::string& path, const Candidate& candidate, Reason waitingOn,
                         const NameFilter& filter, Instant now, WallTime wallNow) const;

private:
    bool isSettled(const Candidate& candidate) const;
    bool waitsForWriters(const Candidate& candidate) const;
    Instant endOfWaitForWriters(const Candidate& candidate) const;
    /// How long until it is old enough; zero or less if it is.
    Nanos ageLacking(const Candidate& candidate, Instant now, WallTime wallNow) const;

    const WatchConfig& config_;
    SourceTraits source_;
};

} // namespace wp
