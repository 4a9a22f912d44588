#pragma once

#include "platform/storage.h"
#include "tests/support/faulty_vfs.h"

#include <atomic>
#include <cerrno>

namespace wp::test {

/// The real disk, with calls that fail on request. Reads, writes and syncs of open files count as calls, and so do
/// SQLite's writes and syncs. It must outlive the files that it opens.
class FaultyStorage : public Storage {
public:
    /// Counting from 1 and from now, that call fails, and the others work.
    void failAt(int call, int code = EIO);
    /// That call and all later ones fail, so that nothing is cleaned up: the disk is left as by a crash.
    void dieAt(int call, int code = EIO);
    void heal();
    /// As some network file systems do: renames and links fail with ENOTSUP.
    void refuseAtomicRenames(bool refuse = true) { refusesRenames_ = refuse; }
    /// Whether the planned fault has come. A loop over every N ends when it has not.
    bool hasStruck() const { return firstFault_ > 0 && calls_ >= firstFault_; }

    Result<std::unique_ptr<FileWriter>> create(const std::string& path) override;
    Result<std::unique_ptr<FileReader>> open(const std::string& path) override;
    Result<std::optional<StoredFile>> inspect(const std::string& path) override;
    Result<std::vector<std::string>> list(const std::string& folder) override;
    Result<> rename(const std::string& from, const std::string& to) override;
    Result<> link(const std::string& from, const std::string& to) override;
    Result<> remove(const std::string& path) override;
    Result<> makeFolder(const std::string& path) override;
    Result<> syncFolder(const std::string& path) override;
    const char* databaseVfs() const override { return vfs_.name(); }

private:
    class File;

    Result<> admit(const std::string& path);

    DiskStorage disk_;
    std::atomic<int> calls_ = 0;
    std::atomic<int> firstFault_ = 0;
    std::atomic<int> code_ = EIO;
    std::atomic<bool> staysDead_ = false;
    std::atomic<bool> refusesRenames_ = false;
    FaultyVfs vfs_{[this] { return admit({}).has_value(); }};
};

} // namespace wp::test
