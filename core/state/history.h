#pragma once

#include "platform/storage.h"
#include "state/state_paths.h"

namespace wp {

/// Copies those of `files` that exist into a new, durable folder of the watch's history, and returns that folder.
/// `action` says what is about to happen to them.
Result<std::string> archiveFiles(Storage& storage, const StatePaths& paths, const std::vector<std::string>& files,
                                 const std::string& action, WallTime now);

} // namespace wp
