#pragma once

#include "platform/storage.h"
#include "tests/core/simulator/volatile_vfs.h"

namespace wp::test {

/// Saved state on a VolatileDisk, SQLite's files included.
class VolatileStorage final : public Storage {
public:
    VolatileDisk& disk() { return disk_; }

    Result<std::unique_ptr<FileWriter>> create(const std::string& path) override;
    Result<std::unique_ptr<FileReader>> open(const std::string& path) override;
    Result<std::optional<StoredFile>> inspect(const std::string& path) override;
    Result<std::vector<std::string>> list(const std::string& folder) override;
    Result<> rename(const std::string& from, const std::string& to) override { return disk_.rename(from, to); }
    Result<> link(const std::string& from, const std::string& to) override { return disk_.link(from, to); }
    Result<> remove(const std::string& path) override { return disk_.remove(path); }
    Result<> makeFolder(const std::string& /*path*/) override { return {}; }
    Result<> syncFolder(const std::string& /*path*/) override { return disk_.syncNames(); }
    const char* databaseVfs() const override { return vfs_.name(); }

private:
    VolatileDisk disk_;
    VolatileVfs vfs_{disk_};
};

} // namespace wp::test
