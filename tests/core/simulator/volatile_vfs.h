#pragma once

#include "tests/core/simulator/volatile_disk.h"

#include <sqlite3.h>

#include <deque>

namespace wp::test {

/// SQLite on a VolatileDisk, asking for no more syncs than its Unix layer does. For one thread and one writer: its
/// only lock keeps a connection that closes from taking the journal away from another.
class VolatileVfs {
public:
    explicit VolatileVfs(VolatileDisk& disk);
    ~VolatileVfs();
    VolatileVfs(const VolatileVfs&) = delete;
    VolatileVfs& operator=(const VolatileVfs&) = delete;

    const char* name() const { return name_.c_str(); }

private:
    struct OpenFile;
    using SharedMemory = std::deque<std::vector<char>>;

    static const sqlite3_io_methods* fileMethods();
    int open(const char* path, sqlite3_file* handle, int flags);

    VolatileDisk& disk_;
    std::string name_;
    sqlite3_vfs vfs_{};
    std::map<std::string, std::weak_ptr<SharedMemory>> sharedMemory_;
};

} // namespace wp::test
