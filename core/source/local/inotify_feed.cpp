#include "source/local/inotify_feed.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/shared_inotify.h"

#include <map>
#include <unordered_map>

namespace wp {
namespace {

/// For a watch that is busy or hangs. It then gets an overflow, and scans.
constexpr size_t mostHintsWaiting = 65'536;

Hint::Kind kindOfFileHint(InotifyEvent::Kind kind)
{
    switch (kind) {
    case InotifyEvent::Kind::Created:
        return Hint::Kind::FileCreated;
    case InotifyEvent::Kind::Opened:
        return Hint::Kind::FileOpened;
    case InotifyEvent::Kind::Written:
        return Hint::Kind::FileWritten;
    case InotifyEvent::Kind::Closed:
        return Hint::Kind::FileClosed;
    case InotifyEvent::Kind::ClosedAfterWriting:
        return Hint::Kind::FileClosedAfterWriting;
    case InotifyEvent::Kind::MovedIn:
        return Hint::Kind::FileMovedIn;
    case InotifyEvent::Kind::Removed:
        return Hint::Kind::FileRemoved;
    default:
        return Hint::Kind::FileChanged;
    }
}

/// An open and a reader's close say nothing together. Each of our own checks for writers sends such a pair.
void addUnlessCancelling(std::vector<Hint>& hints, Hint hint)
{
    if (hint.kind == Hint::Kind::FileClosed && !hints.empty() && hints.back().kind == Hint::Kind::FileOpened &&
        hints.back().path == hint.path)
        hints.pop_back();
    else
        hints.push_back(std::move(hint));
}

class InotifyFeed final : public HintFeed, private SharedInotify::Listener {
public:
    InotifyFeed(std::shared_ptr<SharedInotify> inotify, std::string root, Task wake)
        : inotify_(std::move(inotify)), root_(std::move(root)), wake_(std::move(wake))
    {
        const auto lock = inotify_->lock();
        inotify_->add(*this);
    }

    ~InotifyFeed() override
    {
        const auto lock = inotify_->lock();
        inotify_->remove(*this);
        unwatchTree({});
    }

    InotifyFeed(const InotifyFeed&) = delete;
    InotifyFeed& operator=(const InotifyFeed&) = delete;

    Result<bool> watchFolder(const std::string& key) override
    {
        // Changes made before the folder is in the map are dropped, and found by the listing that follows.
        auto lock = inotify_->lock();
        const Result<int> watch =
            inotify_->watch(lock, key.empty() ? root_ : joinPath(root_, key.substr(0, key.size() - 1)), key.empty());
        if (!watch) {
            if (watch.error().systemCode != ENOSPC && watch.error().systemCode != ENOMEM)
                return true; // The listing reports a missing or unreadable folder.
            return fail(
                ErrorKind::Limit,
                Tr::tr("The kernel allows no more folder watches. Raise the setting fs.inotify.max_user_watches."));
        }
        if (const auto earlier = keys_.find(*watch); earlier != keys_.end()) {
            if (key.starts_with(earlier->second->first))
                return key == earlier->second->first;
            watches_.erase(earlier->second);
        }
        const auto [entry, isNew] = watches_.try_emplace(key, *watch);
        if (!isNew) {
            keys_.erase(entry->second);
            inotify_->release(entry->second);
            entry->second = *watch;
        }
        keys_[*watch] = entry;
        return true;
    }

    std::vector<Hint> take() override
    {
        const auto lock = inotify_->lock();
        isOwnerAwake_ = true;
        inotify_->read(); // So the hints are never older than a look.
        isOwnerAwake_ = false;
        return std::exchange(waiting_, {});
    }

private:
    using WatchesByKey = std::map<std::string, int>;

    void note(const InotifyEvent& event) override
    {
        std::optional<Hint> hint = translate(event);
        if (hint && waiting_.size() < mostHintsWaiting)
            addUnlessCancelling(waiting_, std::move(*hint));
        else if (hint && waiting_.size() == mostHintsWaiting)
            waiting_.push_back({Hint::Kind::Overflow});
    }

    void caughtUp() override
    {
        if (!waiting_.empty() && !std::exchange(isOwnerAwake_, true))
            wake_();
    }

    bool uses(int watch) const override { return keys_.contains(watch); }

    std::optional<Hint> translate(const InotifyEvent& event)
    {
        using enum InotifyEvent::Kind;
        if (event.kind == Overflow)
            return Hint{Hint::Kind::Overflow};
        if (event.isFolder && (event.kind == Opened || event.kind == Closed))
            return std::nullopt;
        const auto known = keys_.find(event.watch);
        if (known == keys_.end())
            return std::nullopt;
        const std::string folder = known->second->first;

        if (event.kind == WatchEnded) {
            watches_.erase(known->second);
            keys_.erase(known);
        }
        if (event.kind == Unmounted || (folder.empty() && event.name.empty()))
            return Hint{event.kind == Changed ? Hint::Kind::FolderChanged : Hint::Kind::WatchLost};
        if (event.name.empty())
            return std::nullopt; // Its parent's watch tells the same.

        std::string path = folder + std::string(event.name);
        if (!event.isFolder)
            return Hint{kindOfFileHint(event.kind), std::move(path), event.cookie};
        path += '/';
        if (event.kind == Removed) {
            unwatchTree(path);
            return Hint{Hint::Kind::FolderRemoved, std::move(path), event.cookie};
        }
        return Hint{event.kind == MovedIn ? Hint::Kind::FolderMovedIn : Hint::Kind::FolderChanged, std::move(path),
                    event.cookie};
    }

    void unwatchTree(const std::string& key)
    {
        for (auto at = watches_.lower_bound(key); at != watches_.end() && at->first.starts_with(key);) {
            keys_.erase(at->second);
            inotify_->release(at->second);
            at = watches_.erase(at);
        }
    }

    const std::shared_ptr<SharedInotify> inotify_;
    const std::string root_;
    const Task wake_;
    // The instance's lock guards the rest.
    std::vector<Hint> waiting_;
    bool isOwnerAwake_ = false;
    WatchesByKey watches_;
    std::unordered_map<int, WatchesByKey::iterator> keys_;
};

} // namespace

Result<std::shared_ptr<HintFeed>> openInotifyFeed(const std::string& root, const Task& wake)
{
    auto inotify = SharedInotify::leastUsed();
    if (!inotify) {
        return fail(
            ErrorKind::Limit,
            filled(Tr::tr("The kernel gives no notifications: %1. Raise the setting fs.inotify.max_user_instances."),
                   systemMessage(inotify.error().systemCode)));
    }
    return std::make_shared<InotifyFeed>(std::move(*inotify), root, wake);
}

} // namespace wp
