#pragma once

#include "source/source.h"
#include "tests/core/simulator/dice.h"

#include <map>
#include <set>

namespace wp::test {

/// A file apart from its name, so that a writer can keep it open wherever it goes. No two versions have the same bytes.
struct SimulatedFile {
    std::string bytes;
    FileFacts facts;
    int writers = 0;
};
using FileRef = std::shared_ptr<SimulatedFile>;

uint64_t hashOfBytes(const std::string& bytes);
/// Whether its name is one that a move gives a file for a while.
bool hasPrivateName(std::string_view path);

/// The watched tree: what is true, and what a watch gets to see of it. The root and the folder `shareKey` are mounts.
class SimulatedTree final : public Source {
public:
    static constexpr const char* shareKey = "share/";

    /// All of it may change at any moment.
    struct Troubles {
        bool rootGone = false;
        std::set<std::string> unmounted; ///< "" or shareKey; an empty mount point shows instead
        std::set<std::string> unreadable;
        bool losesHints = false;
        bool isFlaky = false; ///< listings break off, and other calls fail
    };

    SimulatedTree(Dice& dice, const Clock& clock, bool isRemote);

    const std::map<std::string, FileRef>& files() const { return files_; }
    const std::map<std::string, uint64_t>& folders() const { return folders_; }
    /// Creates the folders on the way, and replaces whatever has that name.
    void put(const std::string& path, const FileRef& file);
    /// Call after any change to a file, wherever it lies. It sets the ctime.
    void noteChange(const FileRef& file);
    /// Call when a writer has opened or closed a file.
    void noteWriters(const FileRef& file);
    /// Now, but never the same twice.
    WallTime freshTime() { return clock_.wallNow() + Nanos(++serial_); }
    void remove(const std::string& path);
    void moveFolder(const std::string& from, const std::string& to);
    bool cameWithItsFolder(const std::string& path) const { return carried_.contains(path); }
    void removeFolder(const std::string& key);
    void notify(Hint::Kind kind, const std::string& path = {});

    bool hasHints() const;
    /// Whether it lies inside a mount that is away.
    bool isHidden(std::string_view path) const;
    bool isUnreadable(std::string_view folder) const;
    uint64_t deviceOf(std::string_view folder) const;
    Result<> reachRoot() const;
    /// Each state that a file of this name has been in while it showed this version.
    std::vector<SimulatedFile> pastOf(const std::string& path, const FileVersion& version) const;
    /// Whether a look-up has found the name truly absent since the last call for it.
    bool takeProofOfAbsence(const std::string& path) { return provenAbsent_.erase(path) > 0; }

    SourceTraits traits() const override;
    Result<RootInfo> openRoot(const Cancellation& cancellation) override;
    Result<Listing> list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation) override;
    Result<FolderLookup> lookUp(const std::string& folder, std::span<const std::string> names,
                                const Cancellation& cancellation) override;
    Result<uint64_t> hash(const std::string& path, const FileFacts& expected,
                          const Cancellation& cancellation) override;
    std::vector<std::optional<bool>> areOpenForWriting(const std::string& folder,
                                                       std::span<const std::string> names) override;
    Result<std::shared_ptr<HintFeed>> openHints(const Task& wake) override;

    Troubles troubles;

private:
    class Feed;

    void makeFolder(const std::string& key);
    bool showsFolder(const std::string& key) const;
    FolderIdentity rootIdentity() const;

    Dice& dice_;
    const Clock& clock_;
    bool isRemote_;
    std::map<std::string, FileRef> files_;
    std::map<std::string, uint64_t> folders_; ///< with their inode numbers
    uint64_t serial_ = 10;
    std::multimap<std::string, SimulatedFile> past_;
    std::set<std::string> carried_; ///< the paths that files have got by the rename of a folder
    std::set<std::string> provenAbsent_;
    std::weak_ptr<Feed> feed_;
};

} // namespace wp::test
