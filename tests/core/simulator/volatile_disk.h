#pragma once

#include "base/error.h"
#include "tests/core/simulator/dice.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace wp::test {

/// One folder in memory that keeps only what it promised: a file's bytes once the file is synced, and a name once
/// the folder is. When the power goes, each other write may survive, be torn or vanish. Errors carry an errno.
class VolatileDisk {
public:
    struct Write {
        size_t offset = 0;
        std::optional<std::string> bytes; ///< nothing cuts the file at `offset`
    };
    struct Inode {
        std::string bytes;
        std::string durable;
        std::vector<Write> unsynced;
    };
    using File = std::shared_ptr<Inode>;

    /// Null if there is none.
    File find(const std::string& path) const;
    const std::map<std::string, File>& files() const { return names_; }

    Result<File> create(const std::string& path);
    Result<> write(const File& file, size_t offset, std::string_view bytes);
    Result<> truncate(const File& file, size_t size);
    Result<> sync(const File& file);
    Result<> link(const std::string& from, const std::string& to);
    Result<> rename(const std::string& from, const std::string& to);
    Result<> remove(const std::string& path);
    Result<> syncNames();

    /// While it is full, no file can grow.
    void setFull(bool full) { full_ = full; }
    bool isFull() const { return full_; }
    /// After that many more changes the process counts as dead: every further one fails.
    void dieAfter(int changes) { changesLeft_ = isDead() ? 0 : changes; }
    /// The worst moment: what was written can be read, and is not yet safe.
    void dieAtNextSync() { diesAtSync_ = true; }
    bool isDead() const { return changesLeft_ == 0; }
    /// After `kill -9` the kernel still has every write.
    void revive()
    {
        changesLeft_ = -1;
        diesAtSync_ = false;
    }
    /// No file may be open.
    void losePower(Dice& dice);

private:
    /// Takes effect whole or not at all; null removes a name.
    using Renaming = std::map<std::string, File>;

    Result<> admitChange();
    Result<> change(const Renaming& renaming);

    std::map<std::string, File> names_;
    std::map<std::string, File> durableNames_;
    std::vector<Renaming> unsyncedNames_;
    bool full_ = false;
    bool diesAtSync_ = false;
    int changesLeft_ = -1;
};

} // namespace wp::test
