#include "engine/scan.h"

#include "base/text.h"

namespace wp {
namespace {

constexpr size_t mostFoldersInOneJob = 32;

int threadsOfScan(const EngineParts& parts)
{
    return parts.config.scanThreads > 0 ? parts.config.scanThreads : parts.source->traits().concurrency;
}

} // namespace

Scan::Scan(EngineParts& parts, std::vector<std::string> trees, std::shared_ptr<HintFeed> hints,
           std::optional<WallTime> baselineSince)
    : parts_(parts),
      setup_(new ListingSetup{parts.source, parts.filter, std::move(hints), parts.cancellation,
                              parts.config.maximumEntries, parts.comparesContent(), baselineSince, &parts.context.clock,
                              parts.now(), threadsOfScan(parts)}),
      findings_{.trees = std::move(trees)}
{
    for (const std::string& key : findings_.trees)
        waiting_.push_back({key});
}

void Scan::tick()
{
    const SourceTraits traits = parts_.source->traits();
    const int configured = parts_.config.scanThreads;
    const auto jobs = static_cast<size_t>(threadsOfScan(parts_));
    while (running_ < jobs && !waiting_.empty() && !findings_.error) {
        const bool singly = traits.isRemote || configured == 1;
        const size_t share = singly ? 1 : std::clamp<size_t>(waiting_.size() / (2 * jobs), 1, mostFoldersInOneJob);
        std::vector<FolderTask> tasks;
        for (; tasks.size() < share; waiting_.pop_back()) {
            tasks.push_back(std::move(waiting_.back()));
            tasks.back().known = parts_.state.known.folder(tasks.back().key);
        }
        ++running_;
        auto work = [setup = setup_, tasks = std::move(tasks)]() mutable {
            return listFolders(*setup, std::move(tasks));
        };
        const auto done = [this](ListingReport report) { merge(std::move(report)); };
        if (configured == 1)
            parts_.context.jobs.runHere(std::move(work), done);
        else
            parts_.context.jobs.run(std::move(work), done);
    }
}

void Scan::merge(ListingReport report)
{
    --running_;
    if (report.hintsError) {
        findings_.hintsError = report.hintsError;
        if (parts_.config.strategy == Strategy::Native)
            report.error = report.hintsError;
    }
    if (report.error && !findings_.error)
        findings_.error = std::move(report.error);
    for (FolderReport& folder : report.folders) {
        if (!findings_.error && !folder.isLoop)
            merge(folder);
    }
}

void Scan::merge(FolderReport& folder)
{
    const std::string& key = folder.task.key;
    const Listing& listing = folder.listing;
    const bool mayBeCut = listing.outcome == Listing::Outcome::MaybeCut;
    const bool complete = listing.outcome == Listing::Outcome::Complete || mayBeCut;
    if (key.empty() && !complete && folder.fileCount == 0 && folder.subfolders.empty()) {
        findings_.error =
            Error{ErrorKind::Unavailable, filled(Tr::tr("The folder %1 cannot be read: %2. Check its permissions."),
                                                 parts_.config.root.display(),
                                                 listing.problem.isEmpty() ? systemMessage(ENOENT) : listing.problem)};
        return;
    }
    if (listing.outcome == Listing::Outcome::Missing) {
        noteMissingTree(key);
        return;
    }

    FileIndex& known = parts_.state.known;
    const size_t missingBefore = findings_.missing.size();
    if (complete) {
        for (const std::string& subfolder : known.subfolders(key)) {
            if (!std::ranges::binary_search(folder.subfolders, subfolder))
                noteMissingTree(subfolder);
        }
    } else {
        findings_.unreadable[key] = listing.problem;
    }
    if (key.empty())
        findings_.root = {listing.device, listing.inode};
    if (folder.hasKnownFile)
        findings_.inhabited.push_back(key);
    known.merge(key, std::move(folder.baseline));
    for (const Sighting& sighting : folder.changed)
        changed_.add(sighting);
    std::ranges::move(folder.missing, std::back_inserter(findings_.missing));
    std::ranges::move(folder.privateNames, std::back_inserter(findings_.privateNames));
    for (size_t at = missingBefore; mayBeCut && at < findings_.missing.size(); ++at)
        findings_.unproven.emplace(findings_.missing[at], listing.problem);
    if (listing.isProbablyCut) {
        findings_.probablyCut = filled(Tr::tr("Some files in %1 may be missing from its listing. %2. Move files away, "
                                              "or have the server's limit raised."),
                                       joinPath(parts_.config.root.display(), key), listing.problem);
    }

    const auto& parent = folder.task.parent;
    if (parent && listing.device != 0 && listing.device != parent->identity.device)
        findings_.mounts[key] = listing.device;
    if (listing.isOtherNetworkMount && !findings_.networkMount)
        findings_.networkMount = key;

    foldersSeen_ += folder.subfolders.size();
    if (foldersSeen_ > parts_.config.maximumEntries)
        findings_.error = tooManyEntries(parts_.config.maximumEntries);
    if (folder.subfolders.empty())
        return;
    const auto ancestry = std::make_shared<const Ancestry>(Ancestry{{listing.device, listing.inode}, parent});
    for (std::string& subfolder : folder.subfolders)
        waiting_.push_back({std::move(subfolder), ancestry});
}

void Scan::noteMissingTree(const std::string& key)
{
    parts_.state.known.forEachFile(key, [&](std::string path, const KnownFile&) {
        if (parts_.filter->covers(path))
            findings_.missing.push_back(std::move(path));
    });
}

} // namespace wp
