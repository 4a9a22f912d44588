#include "platform/hung_paths.h"

#include "base/path.h"
#include "platform/directory.h"
#include "platform/threads.h"

#include <mntent.h>
#include <sys/stat.h>

#include <condition_variable>
#include <set>

namespace wp {
namespace {

constexpr Millis patienceWithMount = 2s;
/// Sixty watches on one hung mount must not each wait the whole time.
constexpr Millis patienceWithHungMount = 20ms;

struct HungCalls {
    std::mutex mutex;
    std::condition_variable finished;
    std::map<std::string, std::string> mountByPath;
};

/// It is never destroyed, since a hung call may return while the process ends.
HungCalls& hungCalls()
{
    static auto* const calls = new HungCalls;
    return *calls;
}

/// The type of the file system at each mount point.
std::map<std::string, std::string> readMountTable()
{
    std::map<std::string, std::string> types;
    const std::unique_ptr<FILE, int (*)(FILE*)> table(::setmntent("/proc/self/mounts", "re"), ::endmntent);
    std::array<char, 8192> buffer{};
    for (mntent entry{}; table && ::getmntent_r(table.get(), &entry, buffer.data(), buffer.size()) != nullptr;)
        types[entry.mnt_dir] = entry.mnt_type;
    return types;
}

/// Goes by the kernel's table and the name alone, since a look at the path could hang.
std::string mountHolding(const std::string& path)
{
    std::string longest;
    for (const auto& [mount, type] : readMountTable()) {
        if (mount.size() > longest.size() && pathBelow(mount, path))
            longest = mount;
    }
    return longest;
}

} // namespace

bool finishesInTime(const std::string& path, Task work)
{
    HungCalls& calls = hungCalls();
    std::unique_lock lock(calls.mutex);
    if (calls.mountByPath.contains(path))
        return false;
    const auto done = std::make_shared<bool>(false);
    Result<std::thread> thread = startThread([&calls, path, done, work = std::move(work)] {
        work();
        const std::scoped_lock finishing(calls.mutex);
        *done = true;
        calls.mountByPath.erase(path);
        calls.finished.notify_all();
    });
    if (!thread)
        return false;
    thread->detach();

    const auto isDone = [&] { return *done; };
    if (calls.finished.wait_for(lock, patienceWithHungMount, isDone))
        return true;
    const std::string mount = mountHolding(path);
    const bool mountHangs =
        std::ranges::any_of(calls.mountByPath, [&](const auto& hung) { return hung.second == mount; });
    if (!mountHangs && calls.finished.wait_for(lock, patienceWithMount, isDone))
        return true;
    calls.mountByPath[path] = mount;
    return false;
}

LocalPaths::LocalPaths() : typeByMount_(readMountTable()) {}

bool LocalPaths::isLocal(const std::string& path) const
{
    static const std::set<std::string> localTypes = {"ext2", "ext3", "ext4",  "xfs",    "btrfs",
                                                     "f2fs", "zfs",  "tmpfs", "overlay"};
    if (!typeByMount_.contains("/") || !path.starts_with('/') || normalisePath(path) != path)
        return false;
    for (std::string part; part != path;) {
        part = path.substr(0, part.empty() ? 1 : path.find('/', part.size() + 1));
        if (const auto mount = typeByMount_.find(part);
            mount != typeByMount_.end() && !localTypes.contains(mount->second))
            return false;
        struct stat status{};
        if (::lstat(part.c_str(), &status) != 0)
            return true;
        if (S_ISLNK(status.st_mode))
            return false;
    }
    return true;
}

bool isKnownToHang(const std::string& path)
{
    const std::scoped_lock lock(hungCalls().mutex);
    return hungCalls().mountByPath.contains(path);
}

std::string realPathUnlessHung(const std::string& path)
{
    return unlessHung(path, [path] { return realPath(path); }).value_or(path);
}

} // namespace wp
