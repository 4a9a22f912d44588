#pragma once

#include "platform/directory.h"

namespace wp {

struct EnclosingFolder {
    std::string path;
    EntryStatus status; ///< only its ctime, device and inode
    bool isMountPoint = false;
};

/// The folders that exist on the way to an absolute path with no links in it, from the path itself up to "/".
std::vector<EnclosingFolder> enclosingFolders(std::string path);
/// The folder key that `folder` has within `root`, if it lies there by any link or bind mount. Neither need exist.
std::optional<std::string> folderKeyWithin(const std::string& root, const std::string& folder);
/// The same, for a folder whose real path and enclosing folders are at hand.
std::optional<std::string> folderKeyAmong(const std::string& root, const std::string& real,
                                          const std::vector<EnclosingFolder>& enclosing);

} // namespace wp
