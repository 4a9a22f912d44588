#include "engine/writer_tracker.h"

namespace wp {
namespace {

constexpr Nanos beliefAfterLostHints = 1min;
/// The second half of a rename follows the first closely, or never comes because the file has left the tree.
constexpr size_t mostRenamesInTransit = 64;

} // namespace

void WriterTracker::note(const Hint& hint)
{
    switch (hint.kind) {
    case Hint::Kind::FileCreated:
        uses_[hint.path] = {.created = true, .renewedAt = clock_.now()};
        break;
    case Hint::Kind::FileOpened:
        ++uses_[hint.path].opens;
        break;
    case Hint::Kind::FileWritten: {
        Use& use = uses_[hint.path];
        use.modified = true;
        use.believedUntil = never;
        if (use.opens > 0)
            use.evidence = std::max(use.evidence, Evidence::Unconfirmed);
        break;
    }
    case Hint::Kind::FileClosed:
        noteClose(hint.path);
        break;
    case Hint::Kind::FileClosedAfterWriting: {
        // Whoever still has it open is taken for a reader until it writes.
        Use& use = uses_[hint.path];
        use = {.opens = std::max(0, use.opens - 1), .renewedAt = clock_.now()};
        break;
    }
    case Hint::Kind::FileMovedIn:
        uses_[hint.path] = {};
        noteArrival(hint.path, hint.cookie);
        uses_[hint.path].renewedAt = clock_.now();
        break;
    case Hint::Kind::FolderMovedIn:
        noteArrival(hint.path, hint.cookie);
        break;
    case Hint::Kind::FileRemoved:
    case Hint::Kind::FolderRemoved:
        noteLeaving(hint.path, hint.cookie);
        break;
    case Hint::Kind::Overflow:
    case Hint::Kind::WatchLost:
        loseTrack();
        break;
    case Hint::Kind::FileChanged:
    case Hint::Kind::FolderChanged:
        break;
    }
    // Names that are filtered out get no look, and would pile up.
    if (uses_.size() > tidyAt_) {
        std::erase_if(uses_, [this](const auto& use) { return !showsWriter(use.second); });
        tidyAt_ = std::max(fewUses, 2 * uses_.size());
    }
}

void WriterTracker::noteLook(const std::string& path, const FileFacts& facts, std::optional<int64_t> earlierSize,
                             Instant lookedAt)
{
    const auto entry = uses_.find(path);
    if (entry == uses_.end())
        return;
    Use& use = entry->second;
    const int64_t size = facts.version.size;
    const bool wasWrittenLast = facts.version.modified == facts.changed;
    const bool hasGrown = use.modified && !use.renewedAt && earlierSize && size > *earlierSize;
    // The kernel merges two opens that follow each other, so the count of opens must not end a wait for a true writer.
    const bool wasWrittenWhileOpen = use.evidence == Evidence::Unconfirmed && size > 0 && earlierSize != size;
    if (wasWrittenLast && (hasGrown || wasWrittenWhileOpen))
        use.evidence = Evidence::UntilClosed;
    else if (use.evidence == Evidence::DateSet || use.evidence == Evidence::Unconfirmed)
        use.evidence = !wasWrittenLast && earlierSize == size ? Evidence::DateSet : Evidence::WhileOpen;
    else if (use.created && use.opens > 0 && size == 0) // With content but no write, it is a link that is being read.
        use.evidence = std::max(use.evidence, Evidence::WhileOpen);

    if (use.renewedAt && *use.renewedAt <= lookedAt) {
        use.renewedAt.reset();
        use.created = false;
    }
    dropIfIdle(entry);
}

void WriterTracker::noteNoWriter(const std::string& path)
{
    if (const auto use = uses_.find(path); use != uses_.end()) {
        use->second = {.opens = use->second.opens};
        dropIfIdle(use);
    }
}

void WriterTracker::loseTrack()
{
    inTransit_.clear();
    std::erase_if(uses_, [this](const auto& use) { return !showsWriter(use.second); });
    for (auto& [path, use] : uses_)
        doubt(use);
}

bool WriterTracker::hasWriter(std::string_view path) const
{
    const auto use = uses_.find(path);
    return use != uses_.end() && showsWriter(use->second);
}

bool WriterTracker::showsWriter(const Use& use) const
{
    return use.evidence >= Evidence::Unconfirmed && clock_.now() < use.believedUntil;
}

void WriterTracker::doubt(Use& use) const
{
    use.believedUntil = std::min(use.believedUntil, clock_.now() + beliefAfterLostHints);
}

void WriterTracker::noteClose(const std::string& path)
{
    const auto entry = uses_.find(path);
    if (entry == uses_.end())
        return;
    Use& use = entry->second;
    use.opens = std::max(0, use.opens - 1);
    if (use.opens == 0 && use.evidence != Evidence::UntilClosed)
        use.evidence = Evidence::None;
    dropIfIdle(entry);
}

void WriterTracker::noteLeaving(const std::string& path, uint32_t cookie)
{
    const bool isFolder = path.ends_with('/');
    Uses leaving;
    for (auto use = uses_.lower_bound(path);
         use != uses_.end() && (isFolder ? use->first.starts_with(path) : use->first == path); use = uses_.erase(use)) {
        if (isFolder) // A folder that is renamed is not watched until it has been scanned again.
            doubt(use->second);
        leaving.emplace(use->first.substr(path.size()), use->second);
    }
    if (cookie == 0 || leaving.empty())
        return;
    if (inTransit_.size() == mostRenamesInTransit)
        inTransit_.erase(inTransit_.begin());
    inTransit_[cookie] = std::move(leaving);
}

void WriterTracker::noteArrival(const std::string& path, uint32_t cookie)
{
    if (const auto arrived = inTransit_.extract(cookie)) {
        for (const auto& [rest, use] : arrived.mapped())
            uses_[path + rest] = use;
    }
}

void WriterTracker::dropIfIdle(Uses::iterator use)
{
    const Use& state = use->second;
    if (state.opens == 0 && state.evidence == Evidence::None && !state.modified && !state.renewedAt)
        uses_.erase(use);
}

} // namespace wp
