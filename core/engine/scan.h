#pragma once

#include "engine/folder_listing.h"

namespace wp {

struct ScanFindings {
    std::vector<std::string> trees;            ///< the folder keys that were scanned
    std::vector<std::string> missing;          ///< known files; sorted once they are judged
    std::vector<std::string> inhabited;        ///< the folder keys in which a known file was seen
    std::vector<std::string> privateNames;     ///< paths
    FolderIdentity root;                       ///< as it was listed
    std::map<std::string, QString> unreadable; ///< by folder key
    std::map<std::string, uint64_t> mounts;    ///< folders whose device is not their parent's
    std::optional<std::string> networkMount;   ///< one of those that is a network mount
    std::map<std::string, QString> unproven;   ///< those of `missing` whose listing may be cut, with the reason
    QString probablyCut;                       ///< names a folder whose new files may be out of sight
    std::optional<Error> hintsError;
    std::optional<Error> error; ///< it was cut short, so its absences mean nothing
};

/// One walk over some trees of a source. It must outlive its jobs, or its owner's Jobs must go with it.
class Scan {
public:
    /// With `baselineSince`, the files go straight into the index.
    Scan(EngineParts& parts, std::vector<std::string> trees, std::shared_ptr<HintFeed> hints,
         std::optional<WallTime> baselineSince = {});

    /// Hands out folders to as many jobs as may run.
    void tick();
    bool isFinished() const { return running_ == 0 && (waiting_.empty() || findings_.error); }
    size_t filesSeen() const { return setup_->filesSeen; }

    /// The new and changed files since the last call.
    Sightings takeChanged() { return std::exchange(changed_, {}); }
    ScanFindings& findings() { return findings_; }

private:
    void merge(ListingReport report);
    void merge(FolderReport& folder);
    void noteMissingTree(const std::string& key);

    EngineParts& parts_;
    std::shared_ptr<ListingSetup> setup_;
    std::vector<FolderTask> waiting_;
    size_t running_ = 0;
    size_t foldersSeen_ = 0;
    Sightings changed_;
    ScanFindings findings_;
};

} // namespace wp
