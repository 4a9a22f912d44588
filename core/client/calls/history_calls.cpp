#include "client/calls/history_calls.h"

#include "client/history_search.h"
#include "client/serving.h"
#include "client/watch_client.h"
#include "group/batch_store.h"

namespace wp::call {
namespace {

// These keep an answer well below the relay's longest line, also if every entry has its 8 KiB of output.
constexpr size_t mostEntriesInAStory = 500;
constexpr size_t mostFilesOfABatch = 1000;
constexpr size_t longestExportedPiece = size_t{2} * 1024 * 1024;

/// A group goes with the tags of its topics.
HistorySearch searchOfTagged(const Config& config, const QString& tag)
{
    std::vector<WatchConfig> watches;
    std::set<std::string> groups;
    for (const WatchConfig& watch : config.watches) {
        if (!tag.isEmpty() && !watch.hasTag(tag))
            continue;
        watches.push_back(watch);
        if (watch.batched)
            groups.insert(watch.group);
    }
    HistorySearch search;
    search.add(watches);
    for (const std::string& group : groups)
        search.add(*config.group(group));
    return search;
}

/// Once cancelled it lets every path pass, so that a long search ends at once.
HistoryQuery queryOfFilter(const HistoryFilter& filter, const Cancellation& cancellation)
{
    HistoryQuery query{.whats = filter.whats, .since = filter.since};
    if (filter.before)
        query.until = *filter.before - 1ns;
    if (!filter.search.isEmpty()) {
        query.pathFilter = [contains = pathsContaining(filter.search), &cancellation](std::string_view path) {
            return cancellation.isCancelled() || contains(path);
        };
        query.pathFilterFindsParts = true;
    }
    return query;
}

template <class Subject>
Result<std::vector<HistoryEntry>> latestEntries(const Subject& subject, HistoryQuery query)
{
    HistorySearch search;
    search.add(subject);
    if (!search.problems().empty())
        return fail(search.problems().front());
    query.newestFirst = true;
    auto entries = search.page(query, 0, mostEntriesInAStory);
    WP_TRY(entries);
    std::ranges::reverse(*entries);
    return entries;
}

} // namespace

Result<FoundEntries> SearchHistory::serve(Serving& serving) const
{
    const HistorySearch search = searchOfTagged(serving.config(), filter.tag);
    HistoryQuery query = queryOfFilter(filter, serving.cancellation());
    query.newestFirst = true;
    auto entries = search.page(query, page * pageSize, pageSize);
    WP_TRY(entries);
    if (serving.cancellation().isCancelled())
        return fail(ErrorKind::Cancelled, {});
    FoundEntries found{.hasMore = entries->size() == pageSize};
    found.entries = std::move(*entries);
    std::ranges::transform(search.problems(), std::back_inserter(found.problems), &Error::message);
    return found;
}

Result<ExportedEntries> ExportHistory::serve(Serving& serving) const
{
    // An export that lacked a watch would pass for a complete one.
    const HistorySearch search = searchOfTagged(serving.config(), filter.tag);
    if (!search.problems().empty())
        return fail(search.problems().front());
    HistoryQuery query = queryOfFilter(filter, serving.cancellation());
    if (after)
        query.since = after->since;

    ExportedEntries piece{asCsv && !after ? entryCsvHeader() : std::string()};
    size_t toSkip = after ? after->entries : 0;
    HistoryMark reached;
    WP_TRY(search.forEach(query, [&](const HistoryEntry& entry) {
        const WallTime millisecond = floor<Millis>(entry.at);
        reached = {millisecond, millisecond == reached.since ? reached.entries + 1 : 1};
        if (toSkip > 0) {
            --toSkip;
            return true;
        }
        piece.text += asCsv ? entryCsvLine(entry) : entryJsonLine(entry);
        ++piece.count;
        if (piece.text.size() >= longestExportedPiece)
            piece.goesOnAfter = reached;
        return !piece.goesOnAfter;
    }));
    return piece;
}

Result<EventStory> ReadEventStory::serve(Serving& serving) const
{
    const Result<WatchConfig> found = serving.watch(watch);
    WP_TRY(found);
    const Result<EventReader> reader = WatchClient(*found).events();
    WP_TRY(reader);
    auto record = reader->withId(event);
    WP_TRY(record);
    auto entries = latestEntries(*found, {.event = event});
    WP_TRY(entries);
    return EventStory{std::move(*record), std::move(*entries)};
}

Result<BatchStory> ReadBatchStory::serve(Serving& serving) const
{
    const Result<GroupConfig> found = serving.group(group);
    WP_TRY(found);
    DiskStorage storage;
    const auto store = BatchStore::open(storage, *found);
    WP_TRY(store);
    const auto batch = *store ? (*store)->withId(batchId) : std::optional<StoredBatch>();
    WP_TRY(batch);
    if (!*batch)
        return fail(ErrorKind::Usage, Tr::tr("This batch is no longer kept."));

    auto entries = latestEntries(*found, {.batchId = batchId, .since = (*batch)->closedAt});
    WP_TRY(entries);
    BatchStory story{.entries = std::move(*entries)};
    for (const std::string& name : found->topics) {
        const WatchConfig& topic = *serving.config().watch(name);
        const auto members = (*store)->members((*batch)->number, topic.id);
        WP_TRY(members);
        const Result<EventReader> reader = WatchClient(topic).events();
        WP_TRY(reader);
        story.fileCount += std::ssize(*members);
        for (auto id = members->begin(); id != members->end() && story.files.size() < mostFilesOfABatch; ++id) {
            auto member = reader->withId(*id);
            WP_TRY(member);
            if (*member)
                story.files.push_back({name, std::move(**member)});
        }
    }
    return story;
}

} // namespace wp::call
