#pragma once

#include "base/error.h"
#include "base/log.h"
#include "model/alert.h"
#include "model/delivery_tally.h"

#include <QJsonObject>

#include <optional>
#include <string>
#include <vector>

namespace wp {

/// Unknown is the state of a newer release.
enum class WatchState { Stopped, Starting, Watching, Unavailable, Failed, Unknown };
inline constexpr auto watchStateName =
    enumNames<WatchState>("STOPPED", "STARTING", "WATCHING", "UNAVAILABLE", "FAILED", "UNKNOWN");

/// How the saved state looks from outside.
enum class SavedCondition { Present, NeverRan, PermissionDenied, Unusable, Unknown };
inline constexpr auto savedConditionName =
    enumNames<SavedCondition>("PRESENT", "NEVER_RAN", "PERMISSION_DENIED", "UNUSABLE", "UNKNOWN");

struct ScanSample {
    WallTime endedAt;
    Millis took{};

    bool operator==(const ScanSample&) const = default;
};

/// What only a running watch has. Counts are of this run.
struct LiveFigures {
    std::string strategy; ///< NATIVE or POLLING
    int64_t pending = 0;
    int64_t scans = 0;
    int64_t checkpoints = 0;
    int64_t retries = 0;
    int64_t overflows = 0;
    int64_t emitted = 0;
    int64_t suppressed = 0;
    int64_t grewAfterEvent = 0;
    QString stabilityAdvice; ///< a window that would have covered those pauses; else empty
    std::optional<ScanSample> lastScan;
    std::optional<Millis> lastCheckpoint;
    std::optional<int64_t> scanProgress;  ///< files seen so far, while a full scan runs
    std::optional<WallTime> nextDeadline; ///< of [[watch.expect]]
    // These are for the metrics, and stay in the process that has the watch.
    std::optional<WallTime> oldestWaitingAt; ///< when the longest waiting candidate was first seen
    std::optional<WallTime> oldestUndeliveredAt;
    DeliveryTally deliveries;

    bool operator==(const LiveFigures&) const = default;
};

struct WatchStatus {
    std::string watch;
    std::string watchId;
    std::string root; ///< URI
    std::string stateDir;
    WatchState state = WatchState::Stopped;
    SavedCondition saved = SavedCondition::NeverRan;
    std::optional<Error> problem; ///< why it failed, or why its state cannot be used
    int64_t processId = 0;        ///< of the process that has it, running or stopped; 0 if none has

    std::optional<int64_t> schema;
    std::optional<int64_t> generation;
    std::optional<WallTime> savedAt;
    std::optional<int64_t> observed;
    int64_t undelivered = 0; ///< failed ones included
    int64_t failed = 0;
    int64_t heldDeletions = 0;
    int64_t ledgerRevision = 0; ///< differs whenever the events may have changed
    std::string lastFile;       ///< of the latest event
    std::optional<WallTime> lastFileAt;

    std::optional<LiveFigures> live;
    std::vector<Alert> alerts;
    std::optional<WallTime> pausedUntil; ///< WallTime::max() until somebody resumes it
    int64_t retrying = 0;                ///< undelivered events that wait for their next attempt
    int64_t heldEvents = 0;              ///< undelivered events that are held as unusual

    bool isRunning() const { return state != WatchState::Stopped && state != WatchState::Failed; }
    bool operator==(const WatchStatus&) const = default;
};

/// The object of `status --json`, which is also how a status travels between processes.
QJsonObject toJson(const WatchStatus& status);
WatchStatus watchStatusFromJson(const QJsonObject& json);

/// The state in a word or two, in the user's language: "Watching", "Never ran".
QString describeState(const WatchStatus& status);

/// A running watch's recent past. Both lists are bounded, and oldest first.
struct WatchHistory {
    std::vector<LogLine> log;
    std::vector<ScanSample> scans;
};

} // namespace wp
