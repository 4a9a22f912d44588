#include "platform/file_access.h"

#include "platform/directory.h"
#include "platform/fd.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace wp {

std::string linkTarget(const std::string& path)
{
    constexpr int mostLinks = 40;
    std::error_code noLink;
    std::filesystem::path target = std::filesystem::absolute(path, noLink);
    for (int followed = 0; followed < mostLinks; ++followed) {
        const std::filesystem::path next = std::filesystem::read_symlink(target, noLink);
        if (noLink)
            break;
        target = target.parent_path() / next;
    }
    return realPath(target.string());
}

Result<> checkWritable(const std::string& path)
{
    if (::access(path.c_str(), W_OK) != 0)
        return systemFailure(path, errno);
    return {};
}

Result<> copyAccess(const std::string& from, const std::string& to)
{
    struct stat status{};
    if (::stat(from.c_str(), &status) != 0)
        return systemFailure(from, errno);
    // Only root may give a file away; anybody may choose among their own groups.
    if (::chown(to.c_str(), status.st_uid, status.st_gid) != 0 &&
        ::chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid) != 0 && errno != EPERM && errno != EINVAL)
        return systemFailure(to, errno);
    if (::chmod(to.c_str(), status.st_mode & ALLPERMS) != 0)
        return systemFailure(to, errno);

    const char* const accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    const ssize_t size = ::getxattr(from.c_str(), accessList, list.data(), list.size());
    if (size > 0 && ::setxattr(to.c_str(), accessList, list.data(), static_cast<size_t>(size), 0) != 0)
        return systemFailure(to, errno);
    return {};
}

} // namespace wp
