#pragma once

#include "state/checkpoint.h"
#include "state/state_paths.h"

#include <functional>

namespace wp {

/// Replaces a watch's checkpoint, keeping the previous one as .bak. At every moment the disk holds the old one, the
/// new one, or a .commit intent. Errors are the storage's own.
Result<> saveCheckpoint(Storage& storage, const StatePaths& paths, const Checkpoint& checkpoint);

/// Runs a change that is not atomic between forcing a .commit intent and removing it. If `change` fails or the
/// process dies, the intent stays, and blocks starting and saving.
Result<> underCommitIntent(Storage& storage, const StatePaths& paths, const std::function<Result<>()>& change);

/// Fails, with kind State, if a .commit intent is left over.
Result<> refuseLeftoverIntent(Storage& storage, const StatePaths& paths);

} // namespace wp
