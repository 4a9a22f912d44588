#include "engine/folder_listing.h"

#include "base/text.h"

namespace wp {
namespace {

class FolderComparison final : public ListingSink {
public:
    FolderComparison(ListingSetup& setup, FolderReport& report, const FileTable* known)
        : setup_(setup), report_(report), known_(known), seen_(known ? known->size() : 0)
    {
    }

    bool wantsFile(std::string_view name) override
    {
        const bool isAccepted = setup_.filter->acceptsFile(name);
        if (!isAccepted && eventOfPrivateName(name))
            report_.privateNames.push_back(pathOf(name));
        return isAccepted;
    }

    bool addFile(std::string_view name, const FileFacts& facts) override
    {
        const std::optional<size_t> position = known_ ? known_->positionOf(name) : std::nullopt;
        if (position)
            seen_[*position] = report_.hasKnownFile = true;
        if (belongsToBaseline(facts))
            addToBaseline(name, facts);
        else if (!position || !isAcknowledged(known_->fileAt(*position), facts, setup_.comparesContent))
            report_.changed.push_back({pathOf(name), facts});
        return ++report_.fileCount % countEvery != 0 || (setup_.filesSeen += countEvery) <= setup_.maximumEntries;
    }

    void addFolder(std::string_view name) override
    {
        if (setup_.filter->entersFolder(name))
            report_.subfolders.push_back(pathOf(name) + '/');
    }

    int threads() const override { return setup_.threads; }

    void finish()
    {
        setup_.filesSeen += report_.fileCount % countEvery;
        std::ranges::sort(report_.subfolders);
        report_.baseline.compact();
        if (report_.listing.outcome != Listing::Outcome::Complete &&
            report_.listing.outcome != Listing::Outcome::MaybeCut)
            return;
        for (size_t position = 0; position < seen_.size(); ++position) {
            if (!seen_[position] && wantsFile(known_->nameAt(position)))
                report_.missing.push_back(pathOf(known_->nameAt(position)));
        }
    }

private:
    static constexpr size_t countEvery = 1024;

    std::string pathOf(std::string_view name) const { return std::string(report_.task.key).append(name); }

    /// A file that changed since the baseline began is a candidate. A ctime still in the future shows only that
    /// some clock was wrong once.
    bool belongsToBaseline(const FileFacts& facts) const
    {
        if (!setup_.baselineSince)
            return false;
        return facts.changed == WallTime() || facts.changed < *setup_.baselineSince ||
               facts.changed > *setup_.baselineSince + (setup_.clock->now() - setup_.startedAt) + 2s;
    }

    void addToBaseline(std::string_view name, const FileFacts& facts)
    {
        ContentMark content;
        if (setup_.comparesContent) {
            const Result<uint64_t> hash = setup_.source->hash(pathOf(name), facts, *setup_.cancellation);
            content = {facts.changed, hash.value_or(0)};
        }
        report_.baseline.put(name, {facts.version, content});
    }

    ListingSetup& setup_;
    FolderReport& report_;
    const FileTable* known_;
    std::vector<bool> seen_;
};

bool isOwnAncestor(const FolderReport& report)
{
    const FolderIdentity identity{report.listing.device, report.listing.inode};
    for (const Ancestry* above = report.task.parent.get(); above && identity.inode != 0; above = above->parent.get()) {
        if (above->identity == identity)
            return true;
    }
    return false;
}

} // namespace

Error tooManyEntries(size_t limit)
{
    return {ErrorKind::Limit, filled(Tr::tr("There are more than %1 files or folders, the limit that maximum_entries "
                                            "sets. Nothing is lost. Raise maximum_entries, or move files away."),
                                     limit)};
}

ListingReport listFolders(ListingSetup& setup, std::vector<FolderTask> tasks)
{
    ListingReport all;
    for (FolderTask& task : tasks) {
        if (isTooDeep(task.key)) {
            all.folders.emplace_back(FolderReport{std::move(task)}).listing.problem =
                Tr::tr("Its files would have paths of over 1024 components");
            continue;
        }
        if (setup.hints && !all.hintsError) {
            if (const Result<bool> watched = setup.hints->watchFolder(task.key); !watched)
                all.hintsError = watched.error();
            else if (!*watched) // A scan of one tree does not know the ancestors above it.
                continue;
        }
        const std::shared_ptr<const FileTable> known = std::move(task.known);
        FolderReport& report = all.folders.emplace_back(FolderReport{std::move(task)});
        FolderComparison comparison(setup, report, known.get());
        Result<Listing> listing = setup.source->list(report.task.key, comparison, *setup.cancellation);
        if (!listing) {
            all.error = listing.error();
            break;
        }
        report.listing = std::move(*listing);
        comparison.finish();
        report.isLoop = isOwnAncestor(report);
        if (setup.cancellation->isCancelled())
            all.error = Error{ErrorKind::Cancelled};
        else if (setup.filesSeen > setup.maximumEntries)
            all.error = tooManyEntries(setup.maximumEntries);
        if (all.error)
            break;
    }
    return all;
}

} // namespace wp
