#include "engine/deletion_guard.h"

#include "base/text.h"

namespace wp {
namespace {

/// The folders that are another directory, or on another device, than on record.
std::set<std::string> changedPlaces(const FolderRecord& recorded, const FolderRecord& seen)
{
    std::set<std::string> keys;
    if (recorded.rootDevice != seen.rootDevice || recorded.rootInode != seen.rootInode)
        keys.insert("");
    std::vector<std::pair<std::string, uint64_t>> different;
    std::ranges::set_symmetric_difference(recorded.mounts, seen.mounts, std::back_inserter(different));
    for (const auto& [key, device] : different)
        keys.insert(key);
    return keys;
}

bool isIn(const FolderRecord& places, std::string_view path, FolderIdentity root, uint64_t device)
{
    uint64_t expected = places.rootDevice;
    for (const auto& [key, mounted] : places.mounts) {
        if (path.starts_with(key))
            expected = mounted;
    }
    return root == FolderIdentity{places.rootDevice, places.rootInode} && device == expected;
}

} // namespace

Result<> DeletionGuard::load()
{
    const Ledger& ledger = *parts_.state.ledger;
    const auto held = ledger.heldPaths(false);
    WP_TRY(held);
    const auto approved = ledger.heldPaths(true);
    WP_TRY(approved);
    const auto folders = ledger.folders();
    WP_TRY(folders);
    held_ = {held->begin(), held->end()};
    approved_ = {approved->begin(), approved->end()};
    std::erase_if(unproven_, [&](const auto& name) { return !isHeld(name.first); });
    recorded_ = *folders;
    if (held_.empty() && seen_ && !isSeenOutdated_) { // The operator has accepted what is there now.
        recorded_ = seen_;
        parts_.state.ledger->setFolders(recorded_);
    }
    updateAlert();
    return {};
}

std::vector<std::string> DeletionGuard::judge(const ScanFindings& scan, const RootInfo& root,
                                              const std::function<bool(const std::string&)>& wasHinted)
{
    const auto isUnreadable = [&](const std::string& path) {
        return std::ranges::any_of(scan.unreadable, [&](const auto& folder) { return path.starts_with(folder.first); });
    };
    // A mount may have come or gone since the root was opened.
    const FolderIdentity listed = scan.root.inode != 0 ? scan.root : root.identity;
    seen_ = FolderRecord{listed.device, listed.inode, root.onNetworkMount, scan.mounts};
    isSeenOutdated_ = false;
    if (recorded_) {
        for (const auto& mount : recorded_->mounts) {
            if (isUnreadable(mount.first))
                seen_->mounts.insert(mount);
        }
        for (const std::string& folder : changedPlaces(*recorded_, *seen_))
            holdUnmounted(scan, folder);
    }

    holdUnproven(scan, wasHinted);
    const auto isNews = [&](const std::string& path) {
        return !isHeld(path) && !approved_.contains(path) && !wasHinted(path);
    };
    const auto news = static_cast<size_t>(std::ranges::count_if(scan.missing, isNews));
    if (const size_t limit = parts_.config.holdDeletionsOver;
        limit > 0 && news > limit && news * 2 > parts_.state.known.fileCount()) {
        for (const std::string& path : scan.missing) {
            if (isNews(path))
                hold(path);
        }
    }

    if (held_.empty() && !lostNetworkMount() && recorded_ != seen_) {
        recorded_ = seen_;
        parts_.state.ledger->setFolders(recorded_);
    } else if (recorded_ && !changedPlaces(*recorded_, *seen_).contains("")) {
        // A hold keeps what is on record. But a new mount is added, or its files would have no guard when it goes.
        const size_t before = recorded_->mounts.size();
        recorded_->mounts.insert(seen_->mounts.begin(), seen_->mounts.end());
        if (recorded_->mounts.size() != before)
            parts_.state.ledger->setFolders(recorded_);
    }
    updateAlert();

    std::vector<std::string> perhapsBack;
    std::ranges::set_difference(held_, scan.missing, std::back_inserter(perhapsBack));
    std::erase_if(perhapsBack, isUnreadable);
    return perhapsBack;
}

bool DeletionGuard::isSamePlace(std::string_view path, FolderIdentity root, uint64_t device) const
{
    // Once a held file is back, what the last scan saw may be the bare mount point.
    return seen_ && !isSeenOutdated_ && isIn(*seen_, path, root, device);
}

bool DeletionGuard::isNewPlace(std::string_view path, FolderIdentity root, uint64_t device) const
{
    const std::optional<FolderRecord>& latest = seen_ ? seen_ : recorded_;
    return latest && !isIn(*latest, path, root, device);
}

void DeletionGuard::release(const std::string& path)
{
    isSeenOutdated_ = isSeenOutdated_ || isHeld(path);
    if (held_.erase(path) + approved_.erase(path) == 0)
        return;
    unproven_.erase(path);
    parts_.state.ledger->release(path);
    updateAlert();
}

void DeletionGuard::holdUnmounted(const ScanFindings& scan, const std::string& folder)
{
    if (std::ranges::any_of(scan.inhabited, [&](const std::string& key) { return key.starts_with(folder); }))
        return;
    // Not just the missing ones: a file that an action is moving, or that became known meanwhile, is as out of sight.
    parts_.state.known.forEachFile(folder, [this](const std::string& path, const KnownFile&) { hold(path); });
}

/// Unlike the other holds, this one needs no ruling once a listing of another length lacks the name too.
void DeletionGuard::holdUnproven(const ScanFindings& scan, const std::function<bool(const std::string&)>& wasHinted)
{
    for (const std::string& path : scan.missing) {
        const auto doubt = scan.unproven.find(path);
        if (doubt == scan.unproven.end()) {
            if (unproven_.erase(path) > 0 && held_.erase(path) > 0)
                parts_.state.ledger->release(path);
        } else if (!approved_.contains(path) && !wasHinted(path)) {
            hold(path);
            unproven_.insert_or_assign(path, doubt->second);
        }
    }
}

void DeletionGuard::hold(const std::string& path)
{
    if (!approved_.contains(path) && held_.insert(path).second)
        parts_.state.ledger->hold(path);
}

void DeletionGuard::updateAlert()
{
    QString message;
    if (!held_.empty() && held_.size() == unproven_.size()) {
        message = filled(Tr::tr("Known files are missing from a listing that may be cut: %1, such as \"%2\". %3. Their "
                                "deletion is held until a listing of another length shows it, or you approve it."),
                         held_.size(), *held_.begin(), unproven_.begin()->second);
    } else if (!held_.empty()) {
        message = filled(
            Tr::tr("Known files are missing in a way that looks like an unmounted share or an accident: %1, such as "
                   "\"%2\". Their deletion is held. Bring them back, or approve or reject the deletions."),
            held_.size(), *held_.begin());
    } else if (lostNetworkMount()) {
        message = Tr::tr("The folder was on a network mount and no longer is. Mount it again, or approve the deletions "
                         "to accept the change.");
    }
    parts_.context.alerts.set(AlertKind::DeletionsHeld, message);
}

} // namespace wp
