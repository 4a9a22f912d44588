#pragma once

#include "config/table_reader.h"

#include <span>

namespace wp {

enum class StepPlace { LocalWatch, RemoteWatch, BatchOrAlert };

/// Where a step stands, which decides what it may be and how its paths are read.
struct StepSite {
    StepPlace place = StepPlace::LocalWatch;
    std::span<const ActionConfig> earlierSteps;
    const WatchConfig* watch = nullptr; ///< with its root, filters and fields; null for a batch or an alert
    bool hasWorkingCopy = false;        ///< an earlier step makes a working file
    bool followsDeletion = false;

    /// Whether there is a working file by the time of this step.
    bool hasLocalFile() const;
    /// Faults `key` unless there is.
    void requireLocalFile(TableReader& reader, const char* key) const;
};

} // namespace wp
