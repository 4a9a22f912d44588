#pragma once

#include <string>

namespace wp::test {

/// Called first in a test function. It runs that function again in a process with user and mount namespaces of its
/// own, reports the verdict, and returns false. In that process it returns true. It skips the test only where the
/// kernel allows no such namespaces.
bool continueInPrivateNamespaces(const char* suite);

// These throw outside such a process, so that they can never touch the machine's own mounts or limits.
/// `size` is as mount(8) takes it, such as "1m".
void mountTmpfs(const std::string& folder, const std::string& size = "8m");
void bindMount(const std::string& from, const std::string& folder);
void unmountFolder(const std::string& folder);
void limitInotifyWatches(int count);

} // namespace wp::test
