#pragma once

#include "platform/storage.h"
#include "state/state_paths.h"

// A history folder as one .tar.gz.
namespace wp {

Result<bool> isGzipFile(Storage& storage, const std::string& path);
/// Whether it is a file that packBackup() made.
bool isPackedBackup(const std::string& path);

/// Packs the files of `folder`. `to` appears only complete.
Result<> packBackup(Storage& storage, const std::string& folder, const std::string& to);

/// Unpacks the checkpoint and the ledger of `into.id`, and nothing else, into a private folder. If the archive has
/// only another ID's checkpoint, that is taken, so that the caller can say whose it is. A bad archive is of kind State.
Result<> unpackBackup(Storage& storage, const std::string& file, const StatePaths& into);

} // namespace wp
