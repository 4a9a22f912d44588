#include "state/checkpoint.h"
#include "tests/fuzz/fuzz_targets.h"

namespace wp::fuzz {
namespace {

/// Every name is the same file, in memory.
class OneFile final : public DiskStorage {
public:
    explicit OneFile(std::string_view bytes) : bytes_(bytes) {}

    Result<std::unique_ptr<FileWriter>> create(const std::string& /*path*/) override
    {
        bytes_.clear();
        return std::make_unique<Stream>(bytes_);
    }

    Result<std::unique_ptr<FileReader>> open(const std::string& /*path*/) override
    {
        return std::make_unique<Stream>(bytes_);
    }

private:
    class Stream final : public FileWriter, public FileReader {
    public:
        explicit Stream(std::string& bytes) : bytes_(bytes) {}

        Result<> write(std::string_view more) override
        {
            bytes_ += more;
            return {};
        }
        Result<> syncAndClose() override { return {}; }
        Result<size_t> read(std::span<char> buffer) override
        {
            const size_t count = bytes_.copy(buffer.data(), buffer.size(), offset_);
            offset_ += count;
            return count;
        }

    private:
        std::string& bytes_;
        size_t offset_ = 0;
    };

    std::string bytes_;
};

} // namespace

void checkpoint(std::string_view input)
{
    OneFile file(input);
    const Result<Checkpoint> header = readCheckpoint(file, "", true);
    const Result<Checkpoint> read = readCheckpoint(file, "");
    if (!read) {
        require(read.error().kind == ErrorKind::State, "a bad checkpoint is a refusal");
        return;
    }
    require(header.has_value(), "a sound checkpoint has a sound header");

    require(writeCheckpoint(file, "", *read).has_value(), "what was read can be written");
    const Result<Checkpoint> again = readCheckpoint(file, "");
    require(again && again->header.root == read->header.root && again->header.watchId == read->header.watchId &&
                again->files.fileCount() == read->files.fileCount(),
            "what was written can be read");
    read->files.forEachFile("", [&](const std::string& path, const KnownFile& known) {
        require(isPlainRelativePath(path), "no entry leads out of the root");
        require(again->files.find(path) == known, "saving keeps every entry");
    });
}

} // namespace wp::fuzz
