#include "tests/core/simulator/simulated_tree.h"

#include "base/path.h"
#include "platform/fd.h"

#include <cerrno>

namespace wp::test {
namespace {

enum SimulatedDevice : uint8_t { HostDevice = 1, RootDevice, ShareDevice };

/// The folder that holds a file or a folder.
std::string holderOf(std::string_view path)
{
    return std::string(folderKey(path.ends_with('/') ? path.substr(0, path.size() - 1) : path));
}

} // namespace

uint64_t hashOfBytes(const std::string& bytes)
{
    return std::hash<std::string>()(bytes) | 1U;
}

bool hasPrivateName(std::string_view path)
{
    return baseName(path).starts_with(".watchpost-");
}

/// Like inotify, it tells only of folders that were registered.
class SimulatedTree::Feed final : public HintFeed {
public:
    explicit Feed(const SimulatedTree& tree) : tree_(tree) {}

    Result<bool> watchFolder(const std::string& key) override
    {
        if (tree_.showsFolder(key) && !tree_.isHidden(key + "x") && !tree_.isUnreadable(key))
            watched.insert(key);
        return true;
    }
    std::vector<Hint> take() override { return std::exchange(waiting, {}); }

    std::set<std::string> watched;
    std::vector<Hint> waiting;

private:
    const SimulatedTree& tree_;
};

SimulatedTree::SimulatedTree(Dice& dice, const Clock& clock, bool isRemote)
    : dice_(dice), clock_(clock), isRemote_(isRemote)
{
    makeFolder(shareKey);
}

void SimulatedTree::put(const std::string& path, const FileRef& file)
{
    makeFolder(holderOf(path));
    files_[path] = file;
    noteChange(file);
}

void SimulatedTree::noteChange(const FileRef& file)
{
    file->facts.changed = isRemote_ ? WallTime() : freshTime();
    noteWriters(file);
}

void SimulatedTree::noteWriters(const FileRef& file)
{
    for (const auto& [path, named] : files_) {
        if (named == file) {
            past_.emplace(path, *file);
            notify(Hint::Kind::FileChanged, path);
        }
    }
}

void SimulatedTree::remove(const std::string& path)
{
    files_.erase(path);
    notify(Hint::Kind::FileRemoved, path);
}

void SimulatedTree::moveFolder(const std::string& from, const std::string& to)
{
    makeFolder(holderOf(to));
    for (const auto& [key, inode] : std::map(folders_)) {
        if (key.starts_with(from))
            folders_[to + key.substr(from.size())] = inode;
    }
    for (const auto& [path, file] : std::map(files_)) {
        if (path.starts_with(from)) {
            const std::string moved = to + path.substr(from.size());
            files_[moved] = file;
            carried_.insert(moved);
            past_.emplace(moved, *file);
        }
    }
    removeFolder(from);
    notify(Hint::Kind::FolderChanged, to);
}

void SimulatedTree::removeFolder(const std::string& key)
{
    const auto isInside = [&](const auto& entry) { return entry.first.starts_with(key); };
    std::erase_if(files_, isInside);
    std::erase_if(folders_, isInside);
    notify(Hint::Kind::FolderChanged, key);
    if (const std::shared_ptr<Feed> feed = feed_.lock())
        std::erase_if(feed->watched, [&](const std::string& watched) { return watched.starts_with(key); });
}

void SimulatedTree::notify(Hint::Kind kind, const std::string& path)
{
    const std::shared_ptr<Feed> feed = feed_.lock();
    if (!feed || (troubles.losesHints && dice_.oneIn(2)))
        return;
    if (kind == Hint::Kind::Overflow)
        feed->waiting.clear();
    if (path.empty() || (feed->watched.contains(holderOf(path)) && !isHidden(path)))
        feed->waiting.push_back({kind, path});
}

bool SimulatedTree::hasHints() const
{
    const std::shared_ptr<Feed> feed = feed_.lock();
    return feed && !feed->waiting.empty();
}

std::vector<SimulatedFile> SimulatedTree::pastOf(const std::string& path, const FileVersion& version) const
{
    std::vector<SimulatedFile> states;
    for (auto [state, last] = past_.equal_range(path); state != last; ++state) {
        if (state->second.facts.version == version)
            states.push_back(state->second);
    }
    return states;
}

SourceTraits SimulatedTree::traits() const
{
    return {isRemote_ ? 1s : 0s, 3, isRemote_};
}

Result<RootInfo> SimulatedTree::openRoot(const Cancellation& /*cancellation*/)
{
    WP_TRY(reachRoot());
    return RootInfo{rootIdentity(), false, isRemote_ ? WallTime() : clock_.wallNow()};
}

Result<Listing> SimulatedTree::list(const std::string& folder, ListingSink& sink, const Cancellation& /*cancellation*/)
{
    WP_TRY(reachRoot());
    Listing broken{Listing::Outcome::Incomplete, 0, "Simulated trouble"};
    if (isUnreadable(folder))
        return broken;
    if (!showsFolder(folder))
        return Listing{Listing::Outcome::Missing};
    const bool breaksOff = troubles.isFlaky && dice_.oneIn(4);
    const auto shows = [&](const std::string& path) {
        return !path.empty() && holderOf(path) == folder && !isHidden(path) && !(breaksOff && dice_.oneIn(2));
    };
    for (const auto& [key, inode] : folders_) {
        if (shows(key))
            sink.addFolder(std::string_view(key).substr(folder.size(), key.size() - folder.size() - 1));
    }
    for (const auto& [path, file] : files_) {
        if (shows(path) && sink.wantsFile(baseName(path)) && !sink.addFile(baseName(path), file->facts))
            return broken;
    }
    return Listing{breaksOff ? Listing::Outcome::Incomplete : Listing::Outcome::Complete, deviceOf(folder),
                   breaksOff ? broken.problem : QString(), isRemote_ ? 0 : folders_.at(folder)};
}

Result<FolderLookup> SimulatedTree::lookUp(const std::string& folder, std::span<const std::string> names,
                                           const Cancellation& /*cancellation*/)
{
    WP_TRY(reachRoot());
    FolderLookup answer{.root = rootIdentity(), .device = deviceOf(folder)};
    for (const std::string& name : names) {
        const auto file = files_.find(folder + name);
        if (isUnreadable(folder) || (troubles.isFlaky && dice_.oneIn(4))) {
            answer.names.push_back(Lookup::unknown("Simulated trouble"));
        } else if (file == files_.end()) {
            provenAbsent_.insert(folder + name);
            answer.names.push_back(Lookup::absent());
        } else {
            answer.names.push_back(isHidden(file->first) ? Lookup::absent() : Lookup::present(file->second->facts));
        }
    }
    return answer;
}

Result<uint64_t> SimulatedTree::hash(const std::string& path, const FileFacts& expected,
                                     const Cancellation& /*cancellation*/)
{
    WP_TRY(reachRoot());
    const auto file = files_.find(path);
    if (isUnreadable(holderOf(path)))
        return systemFailure(path, EACCES);
    if (file == files_.end() || isHidden(path))
        return systemFailure(path, ENOENT);
    if (file->second->facts != expected)
        return systemFailure(path, EAGAIN);
    return hashOfBytes(file->second->bytes);
}

std::vector<std::optional<bool>> SimulatedTree::areOpenForWriting(const std::string& folder,
                                                                  std::span<const std::string> names)
{
    std::vector<std::optional<bool>> answers;
    for (const std::string& name : names) {
        const auto file = files_.find(folder + name);
        answers.push_back(isRemote_ || file == files_.end() ? std::nullopt : std::optional(file->second->writers > 0));
    }
    return answers;
}

Result<std::shared_ptr<HintFeed>> SimulatedTree::openHints(const Task& /*wake*/)
{
    auto feed = std::make_shared<Feed>(*this);
    feed_ = feed;
    return feed;
}

void SimulatedTree::makeFolder(const std::string& key)
{
    if (!folders_.emplace(key, ++serial_).second || key.empty())
        return;
    makeFolder(holderOf(key));
    notify(Hint::Kind::FolderChanged, key);
}

Result<> SimulatedTree::reachRoot() const
{
    if (troubles.rootGone)
        return fail(ErrorKind::Unavailable, "The simulated root is gone.");
    return {};
}

bool SimulatedTree::isHidden(std::string_view path) const
{
    return std::ranges::any_of(troubles.unmounted,
                               [&](const std::string& key) { return path != key && path.starts_with(key); });
}

bool SimulatedTree::isUnreadable(std::string_view folder) const
{
    return std::ranges::any_of(troubles.unreadable,
                               [&](const std::string& key) { return folder.starts_with(key) && showsFolder(key); });
}

bool SimulatedTree::showsFolder(const std::string& key) const
{
    return folders_.contains(key) && !isHidden(key);
}

uint64_t SimulatedTree::deviceOf(std::string_view folder) const
{
    if (isRemote_)
        return 0;
    if (troubles.unmounted.contains(""))
        return HostDevice;
    return folder.starts_with(shareKey) && !troubles.unmounted.contains(shareKey) ? ShareDevice : RootDevice;
}

FolderIdentity SimulatedTree::rootIdentity() const
{
    return {deviceOf(""), isRemote_ ? 0 : folders_.at("")};
}

} // namespace wp::test
