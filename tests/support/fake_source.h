#pragma once

#include "source/source.h"

#include <map>
#include <set>

namespace wp::test {

/// A tree in memory. Like inotify, it hints only at changes in folders that were registered. One thread.
class FakeSource final : public Source {
public:
    explicit FakeSource(const Clock& clock) : clock_(clock) {}

    /// Creates missing folders. The date is now, unless given.
    void write(const std::string& path, std::string content, std::optional<WallTime> modified = {});
    /// The three parts of write(), for a writer that takes its time.
    void open(const std::string& path);
    void writeOpen(const std::string& path, std::string content, std::optional<WallTime> modified = {});
    void close(const std::string& path);
    void rename(const std::string& from, const std::string& to);
    /// Sets a file's content and date with no hint.
    void store(const std::string& path, std::string content, std::optional<WallTime> modified = {});
    /// Changes only its ctime, as chmod does.
    void touchMetadata(const std::string& path);
    void remove(const std::string& path);
    void makeFolder(const std::string& key);
    void removeFolder(const std::string& key);
    void setReadable(const std::string& key, bool readable);
    /// Hides everything below a folder behind an empty one on another device, and shows it again.
    void unmount(const std::string& key);
    void remount(const std::string& key);
    void sendHint(Hint hint);
    bool has(const std::string& path) const { return files_.contains(path); }
    bool hasHints() const;

    SourceTraits traits() const override { return behaviour; }
    Result<RootInfo> openRoot(const Cancellation& cancellation) override;
    Result<Listing> list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation) override;
    Result<FolderLookup> lookUp(const std::string& folder, std::span<const std::string> names,
                                const Cancellation& cancellation) override;
    std::vector<std::optional<bool>> areOpenForWriting(const std::string& folder,
                                                       std::span<const std::string> names) override;
    Result<uint64_t> hash(const std::string& path, const FileFacts& expected,
                          const Cancellation& cancellation) override;
    Result<std::shared_ptr<HintFeed>> openHints(const Task& wake) override;

    SourceTraits behaviour{.concurrency = 2};
    bool reachable = true;
    bool onNetwork = false;
    bool losesHints = false;
    bool grantsLeases = true; ///< false as for another user's files
    size_t watchLimit = 1000;
    size_t mostListed = SIZE_MAX; ///< files; a listing of that length may be cut
    std::function<void(const std::string& folder)> afterListing;
    int listings = 0;
    int lookUps = 0; ///< names, not calls
    int hashes = 0;
    int leases = 0;

private:
    struct File {
        FileFacts facts;
        std::string content;
        int writers = 0;
    };
    class Feed;

    Result<> reach() const;
    bool isReadable(std::string_view key) const;
    uint64_t deviceOf(std::string_view key) const;

    const Clock& clock_;
    std::map<std::string, File> files_;
    std::set<std::string> folders_ = {""};
    std::set<std::string> unreadable_;
    std::map<std::string, std::map<std::string, File>> unmounted_;
    uint32_t renames_ = 0;
    std::weak_ptr<Feed> feed_;
};

} // namespace wp::test
