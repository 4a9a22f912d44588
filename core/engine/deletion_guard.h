#pragma once

#include "engine/scan.h"

#include <set>

namespace wp {

/// Decides which absences are too suspect to believe, and keeps their names until they return or the operator rules.
class DeletionGuard {
public:
    explicit DeletionGuard(EngineParts& parts) : parts_(parts) {}

    /// Reads the holds from the ledger, at the start and after the operator changed them.
    Result<> load();

    /// Holds those of a full scan's `missing` that look unmounted, are too many, or lack proof. `wasHinted` tells the
    /// ones that something else had reported. Returns the held names that the scan did not miss, which deserve a look.
    std::vector<std::string> judge(const ScanFindings& scan, const RootInfo& root,
                                   const std::function<bool(const std::string&)>& wasHinted);

    bool isHeld(std::string_view path) const { return held_.contains(path); }
    const std::set<std::string, std::less<>>& approved() const { return approved_; }
    /// Whether a look-up was answered by the directories that the last full scan saw.
    bool isSamePlace(std::string_view path, FolderIdentity root, uint64_t device) const;
    /// Whether it was answered by others than those, or before the first scan, by others than those on record.
    bool isNewPlace(std::string_view path, FolderIdentity root, uint64_t device) const;
    /// The file is back, or its deletion is recorded.
    void release(const std::string& path);

private:
    void holdUnmounted(const ScanFindings& scan, const std::string& folder);
    void holdUnproven(const ScanFindings& scan, const std::function<bool(const std::string&)>& wasHinted);
    void hold(const std::string& path);
    bool lostNetworkMount() const { return recorded_ && seen_ && recorded_->rootOnNetwork && !seen_->rootOnNetwork; }
    void updateAlert();

    EngineParts& parts_;
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> approved_;
    std::map<std::string, QString> unproven_; ///< held because their listing may be cut, with the reason
    std::optional<FolderRecord> recorded_;
    std::optional<FolderRecord> seen_;
    bool isSeenOutdated_ = false; ///< a held file has been found since, so its share may be back
};

} // namespace wp
