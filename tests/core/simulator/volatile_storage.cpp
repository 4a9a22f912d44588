#include "tests/core/simulator/volatile_storage.h"

#include "base/path.h"
#include "platform/fd.h"

#include <cerrno>

namespace wp::test {
namespace {

class VolatileStream final : public FileWriter, public FileReader {
public:
    VolatileStream(VolatileDisk& disk, VolatileDisk::File file) : disk_(disk), file_(std::move(file)) {}

    Result<> write(std::string_view bytes) override
    {
        return disk_.write(file_, std::exchange(offset_, offset_ + bytes.size()), bytes);
    }

    Result<> syncAndClose() override { return disk_.sync(file_); }

    Result<size_t> read(std::span<char> buffer) override
    {
        const size_t count = file_->bytes.copy(buffer.data(), buffer.size(), std::min(offset_, file_->bytes.size()));
        offset_ += count;
        return count;
    }

private:
    VolatileDisk& disk_;
    VolatileDisk::File file_;
    size_t offset_ = 0;
};

} // namespace

Result<std::unique_ptr<FileWriter>> VolatileStorage::create(const std::string& path)
{
    if (const VolatileDisk::File existing = disk_.find(path))
        WP_TRY(disk_.truncate(existing, 0));
    else
        WP_TRY(disk_.create(path));
    return std::make_unique<VolatileStream>(disk_, disk_.find(path));
}

Result<std::unique_ptr<FileReader>> VolatileStorage::open(const std::string& path)
{
    if (!disk_.find(path))
        return systemFailure(path, ENOENT);
    return std::make_unique<VolatileStream>(disk_, disk_.find(path));
}

Result<std::optional<StoredFile>> VolatileStorage::inspect(const std::string& path)
{
    const VolatileDisk::File file = disk_.find(path);
    return file ? std::optional(StoredFile{std::ssize(file->bytes)}) : std::nullopt;
}

Result<std::vector<std::string>> VolatileStorage::list(const std::string& folder)
{
    std::vector<std::string> names;
    for (const auto& [path, file] : disk_.files()) {
        if (parentPath(path) == folder)
            names.emplace_back(baseName(path));
    }
    return names;
}

} // namespace wp::test
