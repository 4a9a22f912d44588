#pragma once

#include "base/clock.h"

#include <cstdint>

namespace wp {

/// Stored in the ledger: keep the numbers.
enum class TimePrecision : uint8_t { Nanosecond = 0, Millisecond = 1, Second = 2 };

struct FileVersion {
    int64_t size = 0;
    WallTime modified;
    TimePrecision precision = TimePrecision::Nanosecond;

    /// Times of different precision compare at the coarser one.
    bool sameAs(const FileVersion& other) const
    {
        if (size != other.size)
            return false;
        switch (std::max(precision, other.precision)) {
        case TimePrecision::Second:
            return floor<std::chrono::seconds>(modified) == floor<std::chrono::seconds>(other.modified);
        case TimePrecision::Millisecond:
            return floor<Millis>(modified) == floor<Millis>(other.modified);
        case TimePrecision::Nanosecond:
            break;
        }
        return modified == other.modified;
    }

    bool operator==(const FileVersion&) const = default;
};

/// What CONTENT detection adds to a version. Zeros mean "not known".
struct ContentMark {
    WallTime changed; ///< ctime
    uint64_t hash = 0;

    bool operator==(const ContentMark&) const = default;
};

/// An acknowledged version.
struct KnownFile {
    FileVersion version;
    ContentMark content;
    bool reported = false; ///< came through the ledger, not the baseline

    bool operator==(const KnownFile&) const = default;
};

} // namespace wp
