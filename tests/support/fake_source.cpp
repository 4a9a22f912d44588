#include "tests/support/fake_source.h"

#include "base/path.h"

namespace wp::test {
namespace {

std::string parentKey(std::string_view path)
{
    return std::string(folderKey(path.ends_with('/') ? path.substr(0, path.size() - 1) : path));
}

} // namespace

class FakeSource::Feed final : public HintFeed {
public:
    explicit Feed(size_t limit) : limit_(limit) {}

    Result<bool> watchFolder(const std::string& key) override
    {
        if (!watched.contains(key) && watched.size() >= limit_)
            return fail(ErrorKind::Limit, "Raise fs.inotify.max_user_watches.");
        watched.insert(key);
        return true;
    }
    std::vector<Hint> take() override { return std::exchange(hints, {}); }

    std::set<std::string> watched;
    std::vector<Hint> hints;

private:
    size_t limit_;
};

void FakeSource::write(const std::string& path, std::string content, std::optional<WallTime> modified)
{
    open(path);
    writeOpen(path, std::move(content), modified);
    close(path);
}

void FakeSource::open(const std::string& path)
{
    makeFolder(parentKey(path));
    if (!files_.contains(path)) {
        store(path, {}, {});
        sendHint({Hint::Kind::FileCreated, path});
    }
    ++files_.at(path).writers;
    sendHint({Hint::Kind::FileOpened, path});
}

void FakeSource::writeOpen(const std::string& path, std::string content, std::optional<WallTime> modified)
{
    store(path, std::move(content), modified);
    sendHint({Hint::Kind::FileWritten, path});
}

void FakeSource::close(const std::string& path)
{
    --files_.at(path).writers;
    sendHint({Hint::Kind::FileClosedAfterWriting, path});
}

void FakeSource::rename(const std::string& from, const std::string& to)
{
    files_[to] = std::move(files_.extract(from).mapped());
    sendHint({Hint::Kind::FileRemoved, from, ++renames_});
    sendHint({Hint::Kind::FileMovedIn, to, renames_});
}

void FakeSource::store(const std::string& path, std::string content, std::optional<WallTime> modified)
{
    FileVersion version{static_cast<int64_t>(content.size()), modified.value_or(clock_.wallNow())};
    if (behaviour.timestampTick > 0ns)
        version = {version.size, floor<std::chrono::seconds>(version.modified), TimePrecision::Second};
    File& file = files_[path];
    file.facts = {version, behaviour.isRemote ? WallTime() : clock_.wallNow()};
    file.content = std::move(content);
}

void FakeSource::touchMetadata(const std::string& path)
{
    files_.at(path).facts.changed = clock_.wallNow();
    sendHint({Hint::Kind::FileChanged, path});
}

void FakeSource::remove(const std::string& path)
{
    files_.erase(path);
    sendHint({Hint::Kind::FileRemoved, path});
}

void FakeSource::makeFolder(const std::string& key)
{
    if (folders_.contains(key))
        return;
    makeFolder(parentKey(key));
    folders_.insert(key);
    sendHint({Hint::Kind::FolderChanged, key});
}

void FakeSource::removeFolder(const std::string& key)
{
    std::erase_if(files_, [&](const auto& file) { return file.first.starts_with(key); });
    std::erase_if(folders_, [&](const std::string& folder) { return folder.starts_with(key); });
    sendHint({Hint::Kind::FolderChanged, key});
}

void FakeSource::setReadable(const std::string& key, bool readable)
{
    if (readable)
        unreadable_.erase(key);
    else
        unreadable_.insert(key);
    sendHint({Hint::Kind::FolderChanged, key});
}

void FakeSource::unmount(const std::string& key)
{
    auto& hidden = unmounted_[key];
    for (auto at = files_.lower_bound(key); at != files_.end() && at->first.starts_with(key);)
        hidden.insert(files_.extract(at++));
    sendHint({Hint::Kind::WatchLost});
}

void FakeSource::remount(const std::string& key)
{
    std::erase_if(files_, [&](const auto& file) { return file.first.starts_with(key); });
    files_.merge(unmounted_.extract(key).mapped());
}

void FakeSource::sendHint(Hint hint)
{
    if (const auto feed = feed_.lock(); feed && !losesHints && feed->watched.contains(parentKey(hint.path)))
        feed->hints.push_back(std::move(hint));
}

bool FakeSource::hasHints() const
{
    const auto feed = feed_.lock();
    return feed && !feed->hints.empty();
}

Result<RootInfo> FakeSource::openRoot(const Cancellation& /*cancellation*/)
{
    WP_TRY(reach());
    return RootInfo{{deviceOf(""), 1}, onNetwork, behaviour.isRemote ? WallTime() : clock_.wallNow()};
}

Result<Listing> FakeSource::list(const std::string& folder, ListingSink& sink, const Cancellation& /*cancellation*/)
{
    WP_TRY(reach());
    ++listings;
    if (!isReadable(folder))
        return Listing{Listing::Outcome::Incomplete, 0, "Permission denied"};
    if (!folders_.contains(folder))
        return Listing{Listing::Outcome::Missing};
    for (const std::string& key : folders_) {
        if (!key.empty() && parentKey(key) == folder)
            sink.addFolder(key.substr(folder.size(), key.size() - folder.size() - 1));
    }
    size_t listed = 0;
    for (const auto& [path, file] : files_) {
        if (folderKey(path) == folder && ++listed <= mostListed && sink.wantsFile(baseName(path)) &&
            !sink.addFile(baseName(path), file.facts))
            return Listing{Listing::Outcome::Incomplete};
    }
    if (afterListing)
        afterListing(folder);
    if (listed >= mostListed)
        return Listing{.outcome = Listing::Outcome::MaybeCut,
                       .device = deviceOf(folder),
                       .problem = "It is round",
                       .isProbablyCut = mostListed >= 1000};
    return Listing{Listing::Outcome::Complete, deviceOf(folder)};
}

Result<FolderLookup> FakeSource::lookUp(const std::string& folder, std::span<const std::string> names,
                                        const Cancellation& /*cancellation*/)
{
    WP_TRY(reach());
    FolderLookup answer{.root = {deviceOf(""), 1}, .device = deviceOf(folder)};
    for (const std::string& name : names) {
        ++lookUps;
        if (!isReadable(folder))
            answer.names.push_back(Lookup::unknown("Permission denied"));
        else if (const auto file = files_.find(folder + name); file != files_.end())
            answer.names.push_back(Lookup::present(file->second.facts));
        else
            answer.names.push_back(Lookup::absent(folders_.contains(folder + name + '/')));
    }
    return answer;
}

std::vector<std::optional<bool>> FakeSource::areOpenForWriting(const std::string& folder,
                                                               std::span<const std::string> names)
{
    std::vector<std::optional<bool>> answers;
    for (const std::string& name : names) {
        ++leases;
        const auto file = files_.find(folder + name);
        answers.push_back(grantsLeases && file != files_.end() ? std::optional(file->second.writers > 0)
                                                               : std::nullopt);
    }
    return answers;
}

Result<uint64_t> FakeSource::hash(const std::string& path, const FileFacts& expected,
                                  const Cancellation& /*cancellation*/)
{
    ++hashes;
    const auto file = files_.find(path);
    if (file == files_.end() || file->second.facts != expected)
        return systemFailure(path, EAGAIN);
    return std::hash<std::string>{}(file->second.content) | 1U;
}

Result<std::shared_ptr<HintFeed>> FakeSource::openHints(const Task& /*wake*/)
{
    auto feed = std::make_shared<Feed>(watchLimit);
    feed_ = feed;
    return feed;
}

Result<> FakeSource::reach() const
{
    return reachable ? Result<>() : fail(ErrorKind::Unavailable, "The source is away.");
}

bool FakeSource::isReadable(std::string_view key) const
{
    return std::ranges::none_of(unreadable_, [&](const std::string& locked) { return key.starts_with(locked); });
}

uint64_t FakeSource::deviceOf(std::string_view key) const
{
    return std::ranges::any_of(unmounted_, [&](const auto& mount) { return key.starts_with(mount.first); }) ? 2 : 1;
}

} // namespace wp::test
