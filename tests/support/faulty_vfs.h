#pragma once

#include <sqlite3.h>

#include <functional>
#include <map>
#include <mutex>
#include <string>

namespace wp::test {

/// SQLite's own Unix layer, but each write, truncation, sync and removal fails unless `admits` agrees.
class FaultyVfs {
public:
    explicit FaultyVfs(std::function<bool()> admits);
    ~FaultyVfs();
    FaultyVfs(const FaultyVfs&) = delete;
    FaultyVfs& operator=(const FaultyVfs&) = delete;

    const char* name() const { return name_.c_str(); }

private:
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
        const FaultyVfs* owner;
    };

    const Methods* standInFor(const sqlite3_io_methods* real);

    std::function<bool()> admits_;
    std::string name_;
    sqlite3_vfs* real_;
    struct Vfs : sqlite3_vfs {
        FaultyVfs* owner;
    } vfs_;
    std::mutex mutex_;
    std::map<const sqlite3_io_methods*, Methods> methods_; ///< databases and journals have different ones
};

} // namespace wp::test
