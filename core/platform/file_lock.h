#pragma once

#include "platform/fd.h"

#include <string>

namespace wp {

/// An exclusive kernel lock, held until destruction or the death of the process. It also excludes the same process,
/// and children never inherit it.
class FileLock {
public:
    /// Creates the file. Fails with kind Locked if it is held.
    static Result<FileLock> acquire(const std::string& path);
    /// Takes and creates nothing, so that looking can never make a start fail.
    static bool isHeld(const std::string& path);

    FileLock(FileLock&&) noexcept = default;
    FileLock& operator=(FileLock&&) noexcept = default;
    ~FileLock();

private:
    explicit FileLock(Fd fd) : fd_(std::move(fd)) {}

    Fd fd_;
};

} // namespace wp
