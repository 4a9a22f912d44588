#pragma once

#include "platform/file_transfer.h"
#include "source/files.h"

namespace wp {

/// The real files of this machine.
class DiskFiles final : public LocalFiles {
public:
    /// `root` is empty for a watch of a server.
    explicit DiskFiles(std::string root = {}) : root_(std::move(root)) {}

    Result<Lookup> inspect(const std::string& path, const CallLimit& limit) override;
    Result<> download(const std::string& path, int64_t listedSize, const ByteSink& sink,
                      const CallLimit& limit) override;
    Result<> rename(const std::string& from, const std::string& to, const CallLimit& limit) override;
    Result<> renameWithoutSync(const std::string& from, const std::string& to, const CallLimit& limit) override;
    Result<> syncFolder(const std::string& folder) override;
    Result<> replace(const std::string& from, const std::string& to, const CallLimit& limit) override;
    Result<> removeEmptyFolder(const std::string& path, const CallLimit& limit) override;
    Result<> remove(const std::string& path, const CallLimit& limit) override;
    Result<std::unique_ptr<NewFile>> create(const std::string& path, std::string_view token,
                                            const Likeness& likeness) override;
    Result<uint64_t> hash(const std::string& path, const CallLimit& limit) override;
    FolderLocation locate(const std::string& folder) override;

    /// Opens a regular file for reading.
    Result<Fd> open(const std::string& path) const;

private:
    Result<FilePlace> placeOf(const std::string& path) const;
    Result<> move(const std::string& from, const std::string& to, bool replaces, bool syncs = true) const;

    std::string root_;
};

} // namespace wp
