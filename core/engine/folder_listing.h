#pragma once

#include "engine/engine_parts.h"
#include "engine/sightings.h"

#include <atomic>

// The part of a scan that runs as a job: it lists folders and compares them with snapshots, so that the watch's
// thread hears only of differences.
namespace wp {

/// The folders on the way down from the root.
struct Ancestry {
    FolderIdentity identity;
    std::shared_ptr<const Ancestry> parent;
};

struct FolderTask {
    std::string key;
    std::shared_ptr<const Ancestry> parent;
    std::shared_ptr<const FileTable> known;
};

/// Shared by all jobs of one scan.
struct ListingSetup {
    std::shared_ptr<Source> source;
    std::shared_ptr<const NameFilter> filter;
    std::shared_ptr<HintFeed> hints; ///< null when polling
    std::shared_ptr<const Cancellation> cancellation;
    size_t maximumEntries = 0;
    bool comparesContent = false;
    /// For a quiet baseline: when it began on the source's file clock, and on ours.
    std::optional<WallTime> baselineSince;
    const Clock* clock = nullptr;
    Instant startedAt;
    int threads = 1;
    std::atomic<size_t> filesSeen = 0;
};

struct FolderReport {
    FolderTask task; ///< without its snapshot
    Listing listing;
    bool isLoop = false; ///< it is one of its own ancestors, and was passed over
    bool hasKnownFile = false;
    size_t fileCount = 0;
    FileTable baseline;
    std::vector<Sighting> changed;
    std::vector<std::string> missing;      ///< paths; only from a listing that reported no error
    std::vector<std::string> subfolders;   ///< keys, sorted
    std::vector<std::string> privateNames; ///< paths
};

struct ListingReport {
    std::vector<FolderReport> folders;
    std::optional<Error> error;      ///< ends the scan
    std::optional<Error> hintsError; ///< a folder could not be registered
};

ListingReport listFolders(ListingSetup& setup, std::vector<FolderTask> tasks);

} // namespace wp
