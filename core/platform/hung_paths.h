#pragma once

#include "base/jobs.h"

#include <map>
#include <string>

// A call on a mount whose server has gone can block for ever, and cannot be interrupted. These functions make such
// calls on a thread of their own, and leave it behind after two seconds. They are callable from any thread.
namespace wp {

/// Runs `work`, which uses `path`, and says whether it has finished in time. While an earlier call on that path hangs,
/// the answer is no at once, so repeated calls neither wait nor pile up threads.
bool finishesInTime(const std::string& path, Task work);
/// Whether an earlier call on exactly this path still hangs. It touches no disk.
bool isKnownToHang(const std::string& path);

/// The value of `work`, or nothing if `path` hangs. `work` may outlive the call, so it captures only values.
template <class Work>
std::optional<std::invoke_result_t<Work&>> unlessHung(const std::string& path, Work work)
{
    const auto value = std::make_shared<std::optional<std::invoke_result_t<Work&>>>();
    if (!finishesInTime(path, [value, work = std::move(work)] { value->emplace(work()); }))
        return std::nullopt;
    return std::move(*value);
}

/// Tells the paths that need no such care, for a caller with too many of them to give each a thread.
class LocalPaths {
public:
    /// Reads which file systems are mounted now.
    LocalPaths();
    /// Whether the way to `path` passes only local disks and no link. It enters no other mount to find out.
    bool isLocal(const std::string& path) const;

private:
    std::map<std::string, std::string> typeByMount_;
};

/// As realPath(), but a path that hangs comes back as it is.
std::string realPathUnlessHung(const std::string& path);

} // namespace wp
