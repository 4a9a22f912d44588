#pragma once

#include "config/config.h"
#include "model/file_version.h"
#include "platform/process.h"

namespace wp {

/// Runs rclone with these arguments, after the options that every call needs. It succeeds only if rclone exits with 0
/// and has logged no error. A Failure has rclone's last words, and ENOENT as its code for "not found"; a missing rclone
/// is Unavailable.
Result<> runRclone(const ConnectionConfig& connection, const std::vector<std::string>& arguments, const ByteSink& sink,
                   const CallLimit& limit);

/// Whether rclone's words say that the server refused the credentials.
bool tellsOfRejectedLogin(const QString& message);

/// A line of `rclone lsf --format tsp`. Unlike lsjson, that keeps the bytes of a name that is not UTF-8.
struct RcloneEntry {
    std::string name;
    bool isFolder = false;
    FileVersion version; ///< the size is negative for what has none, such as a Google document

    static std::optional<RcloneEntry> parse(std::string_view line);
};

} // namespace wp
