#pragma once

#include "base/error.h"

#include <string>

// What it takes to replace somebody's file without changing who can use it. Errors carry their errno.
namespace wp {

/// The absolute path to which `path` leads, even if nothing is there yet.
std::string linkTarget(const std::string& path);

Result<> checkWritable(const std::string& path);

/// Gives `to` the permissions and access list of `from`, and its owner and group as far as this process may.
Result<> copyAccess(const std::string& from, const std::string& to);

} // namespace wp
