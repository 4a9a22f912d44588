#pragma once

#include "base/names.h"
#include "model/file_version.h"

#include <QString>

#include <string>

namespace wp {

enum class Reason {
    OutsideRoot,
    NotFound,
    NotAFile,
    NotRecursive,
    NotIncluded,
    Excluded,
    Unreadable,
    Baseline,
    NotRunning,
    Settling,
    OpenForWriting,
    TooYoung,
    FutureDated,
    TooSmall,
    WaitingForMarker,
    WaitingForBatch,
    DeletionHeld,
    Suppressed,
    Paused,
    Queued,
    Retrying,
    Failed,
    Delivered,
    Held,
    Skipped,
    Unknown, ///< from a newer release; keep it last
};
inline constexpr auto reasonName = enumNames<Reason>(
    "OUTSIDE_ROOT", "NOT_FOUND", "NOT_A_FILE", "NOT_RECURSIVE", "NOT_INCLUDED", "EXCLUDED", "UNREADABLE", "BASELINE",
    "NOT_RUNNING", "SETTLING", "OPEN_FOR_WRITING", "TOO_YOUNG", "FUTURE_DATED", "TOO_SMALL", "WAITING_FOR_MARKER",
    "WAITING_FOR_BATCH", "DELETION_HELD", "SUPPRESSED", "PAUSED", "QUEUED", "RETRYING", "FAILED", "DELIVERED", "HELD",
    "SKIPPED", "UNKNOWN");

/// The answer to "why has nothing happened to this file?".
struct Explanation {
    Reason reason = Reason::NotFound;
    QString message; ///< the facts, and what would change them
};

/// A candidate, as the operator sees it.
struct WaitingFile {
    std::string path; ///< below the root
    int64_t size = 0;
    Explanation why;
    int percent = -1; ///< of the readiness timers; -1 when something else holds it
};

/// A file that waits, as the STUCK alert names it.
struct LongWait {
    std::string path;
    Instant since;
    Explanation why;
};

} // namespace wp
