#pragma once

#include "model/event.h"

#include <functional>

namespace wp {

/// What delivery asks of, and tells, the rest of its watch. All of it is called on the watch's thread.
struct WatchLink {
    /// While a name is pinned, one of our own steps is changing it, and nothing may be concluded about it.
    std::function<void(const std::string& path, bool pinned)> setPinned;
    /// A step found the file changed, open or gone.
    std::function<void(const std::string& path)> lookAgain;
    /// True from lookAgain() until whatever has become of the file is recorded.
    std::function<bool(const std::string& path)> isSettling;
    std::function<bool(const std::string& path)> hasWriter;
    /// An event has ended without being delivered, or has taken the place of one that did.
    std::function<void(const Record& event)> replacedInBatch;
    /// Whether the watch, as a topic, is delivering its part of that batch now.
    std::function<bool(const std::string& batchId)> hasTurnIn;
};

} // namespace wp
