#include "platform/enclosing_folders.h"

#include "base/path.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

namespace wp {

std::vector<EnclosingFolder> enclosingFolders(std::string path)
{
    std::vector<EnclosingFolder> folders;
    for (bool isTop = false; !isTop; path = parentPath(path)) {
        isTop = parentPath(path) == path;
        struct statx found{};
        if (::statx(AT_FDCWD, path.c_str(), 0, STATX_BASIC_STATS, &found) != 0)
            continue;
        const EntryStatus status{.changed = fromEpochSeconds(found.stx_ctime.tv_sec, found.stx_ctime.tv_nsec),
                                 .device = makedev(found.stx_dev_major, found.stx_dev_minor),
                                 .inode = found.stx_ino};
        // Before Linux 5.8, a mount point shows only by its device.
        if ((found.stx_attributes_mask & STATX_ATTR_MOUNT_ROOT) == 0 && !folders.empty())
            folders.back().isMountPoint = folders.back().status.device != status.device;
        folders.push_back({path, status, isTop || (found.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0});
    }
    return folders;
}

std::optional<std::string> folderKeyWithin(const std::string& root, const std::string& folder)
{
    const std::string real = realPath(folder);
    return folderKeyAmong(root, real, enclosingFolders(real));
}

std::optional<std::string> folderKeyAmong(const std::string& root, const std::string& real,
                                          const std::vector<EnclosingFolder>& enclosing)
{
    std::optional<std::string> below;
    if (struct stat status{}; ::stat(root.c_str(), &status) != 0) {
        below = pathBelow(realPath(root), real);
    } else {
        for (const EnclosingFolder& above : enclosing) {
            if (above.status.device == status.st_dev && above.status.inode == status.st_ino)
                below = pathBelow(above.path, real);
        }
    }
    return below && !below->empty() ? *below + '/' : below;
}

} // namespace wp
