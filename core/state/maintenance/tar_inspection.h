#pragma once

#include "base/error.h"

#include <string>

namespace wp {

inline constexpr int64_t largestBackupBytes = int64_t{16} << 30;

/// Reads a .tar.gz to its end, and refuses, with kind State, what KTar would forgive: it drops leading slashes,
/// passes over checksums, takes a cut-off archive for a shorter one, and has no limit on size.
Result<> inspectTarGz(const std::string& path);

tl::unexpected<Error> damagedTar();
tl::unexpected<Error> oversizedBackup();

} // namespace wp
