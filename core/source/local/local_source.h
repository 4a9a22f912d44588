#pragma once

#include "platform/directory.h"
#include "source/source.h"

namespace wp {

/// A folder on this machine, network mounts included. It keeps nothing open, so it never blocks an unmount and
/// always sees the root that is there now.
class LocalSource final : public Source {
public:
    explicit LocalSource(std::string root) : root_(std::move(root)) {}

    SourceTraits traits() const override;
    Result<RootInfo> openRoot(const Cancellation& cancellation) override;
    Result<Listing> list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation) override;
    Result<FolderLookup> lookUp(const std::string& folder, std::span<const std::string> names,
                                const Cancellation& cancellation) override;
    std::vector<std::optional<bool>> areOpenForWriting(const std::string& folder,
                                                       std::span<const std::string> names) override;
    Result<uint64_t> hash(const std::string& path, const FileFacts& expected,
                          const Cancellation& cancellation) override;
    Result<std::shared_ptr<HintFeed>> openHints(const Task& wake) override;

private:
    Result<Directory> rootDirectory() const;

    std::string root_;
};

} // namespace wp
