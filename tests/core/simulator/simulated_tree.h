#pragma once

#include "source/source.h"
#include "tests/core/simulator/dice.h"

#include <map>
#include <set>

namespace wp::test {

/// The watched tree: what is true, and what a watch gets to see of it. The root and the folder `shareKey` are mounts.
class SimulatedTree final : public Source {
public:
    static constexpr const char* shareKey = "share/";

    struct File {
        FileFacts facts;
        uint64_t content = 0;
    };

    /// All of it may change at any moment.
    struct Troubles {
        bool rootGone = false;
        std::set<std::string> unmounted; ///< "" or shareKey; an empty mount point shows instead
        std::set<std::string> unreadable;
        bool losesHints = false;
        bool isFlaky = false; ///< listings break off, and look-ups fail
    };

    SimulatedTree(Dice& dice, const Clock& clock, bool isRemote);

    const std::map<std::string, File>& files() const { return files_; }
    const std::map<std::string, uint64_t>& folders() const { return folders_; }
    /// Creates the folders on the way, and sets the ctime.
    void put(const std::string& path, const FileVersion& version, uint64_t content);
    void remove(const std::string& path);
    void moveFolder(const std::string& from, const std::string& to);
    void removeFolder(const std::string& key);
    void notify(Hint::Kind kind, const std::string& path = {});

    bool hasHints() const;
    /// Whether an action could get at it now.
    bool isReachable(const std::string& path) const;
    bool everHad(const std::string& path, const FileVersion& version) const;
    /// Whether a look-up has found the name truly absent since the last call for it.
    bool takeProofOfAbsence(const std::string& path) { return provenAbsent_.erase(path) > 0; }

    SourceTraits traits() const override;
    Result<RootInfo> openRoot(const Cancellation& cancellation) override;
    Result<Listing> list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation) override;
    Result<FolderLookup> lookUp(const std::string& folder, std::span<const std::string> names,
                                const Cancellation& cancellation) override;
    Result<uint64_t> hash(const std::string& path, const FileFacts& expected,
                          const Cancellation& cancellation) override;
    Result<std::shared_ptr<HintFeed>> openHints() override;

    Troubles troubles;

private:
    class Feed;

    void makeFolder(const std::string& key);
    Result<> reachRoot() const;
    /// Whether it lies inside a mount that is away.
    bool isHidden(std::string_view path) const;
    bool isUnreadable(std::string_view folder) const;
    bool showsFolder(const std::string& key) const;
    uint64_t deviceOf(std::string_view folder) const;
    FolderIdentity rootIdentity() const;

    Dice& dice_;
    const Clock& clock_;
    bool isRemote_;
    std::map<std::string, File> files_;
    std::map<std::string, uint64_t> folders_; ///< with their inode numbers
    uint64_t serial_ = 10;
    std::multimap<std::string, FileVersion> versions_;
    std::set<std::string> provenAbsent_;
    std::weak_ptr<Feed> feed_;
};

} // namespace wp::test
