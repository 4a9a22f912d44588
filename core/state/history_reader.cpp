#include "state/history_reader.h"

#include "base/text.h"
#include "platform/threads.h"
#include "state/entry_rows.h"
#include "state/path_lists.h"
#include "state/record_rows.h"

#include <list>
#include <utility>

namespace wp {
namespace {

using Names = std::set<std::string, std::less<>>;

/// With more matching names than this, reading in order soon finds some, and beats looking each one up.
constexpr size_t mostNamesLookedUp = 256;

/// The base names to which a source's entries can be narrowed by index; nothing for all.
Result<std::optional<Names>> namesToLookUp(const HistorySource& source, const HistoryQuery& query)
{
    Names names;
    for (const std::string& path : source.paths)
        names.emplace(baseName(path));
    if (!source.fileName.empty())
        names.insert(source.fileName);
    if (!names.empty())
        return names;
    if (!query.pathFilter || query.event)
        return std::nullopt;
    if (!source.hasEvents)
        return names;

    const auto mayHoldAny = [&](std::string_view paths) {
        return !query.pathFilterFindsParts || query.pathFilter(paths);
    };
    const auto addUntilFull = [&](std::string_view path) {
        if (query.pathFilter(path))
            names.emplace(baseName(path));
        return names.size() <= mostNamesLookedUp;
    };
    WP_TRY(forEachEventPath(*source.database, mayHoldAny, addUntilFull));
    // A file that has no record any more has at least one entry of the rarer kinds.
    Statement paths = source.database->query("SELECT path FROM entries WHERE what NOT IN (1, 3) AND what IN (0, 8, 9, "
                                             "10, 11, 12, 13) AND name IS NOT NULL");
    while (names.size() <= mostNamesLookedUp && paths.next())
        addUntilFull(paths.view(0));
    WP_TRY(paths.result());
    return names.size() <= mostNamesLookedUp ? std::optional(std::move(names)) : std::nullopt;
}

/// Parameters 1 to 4 are since, until, the event and the batch. The names follow.
std::string nameList(const Names& names)
{
    std::string list;
    for (size_t name = 0; name < names.size(); ++name)
        list += (name == 0 ? "?" : ", ?") + std::to_string(name + 5);
    return "(" + list + ")";
}

std::string sqlForEntries(const HistoryQuery& query, const std::optional<Names>& names)
{
    // A unary plus keeps SQLite from the index of that column, and so on the one that narrows most.
    const bool byFile = query.event || names;
    const bool byWhat = !byFile && !query.whats.empty() && !query.whats.contains(Happening::StepSucceeded) &&
                        !query.whats.contains(Happening::Delivered);
    std::string sql = std::string(selectEntries) + "WHERE " + (byFile ? "+at" : "at") + " BETWEEN ?1 AND ?2";
    if (query.event)
        sql += " AND event_id = ?3";
    if (!query.batchId.empty())
        sql += " AND batch_id = ?4";
    if (names)
        sql += " AND name IN " + nameList(*names);
    if (byWhat)
        sql += " AND what NOT IN (1, 3) AND what IN (" + sqlList(query.whats) + ")";
    const char* order = query.newestFirst ? " DESC" : "";
    // Within one event, the order of writing holds even if the clock was set back. Only RECORDED is ever written late.
    const std::string byTime = query.event ? "" : std::string(byFile || byWhat ? "+at" : "at") + order + ", ";
    return sql + " ORDER BY " + byTime + "what != 0" + order + ", number" + order;
}

std::string sqlForRecords(const HistoryQuery& query, const std::optional<Names>& names, bool hasNameColumn)
{
    const bool byFile = query.event || names;
    const std::string time = byFile ? "+detected_at" : "detected_at";
    std::string sql = std::string(selectRecords) + "WHERE +kind < 3 AND +state != 5 AND " + time + " BETWEEN ?1 AND ?2";
    if (query.event)
        sql += " AND seq = " + std::to_string(query.event->sequence()) + " AND id = ?3";
    if (!query.batchId.empty())
        sql += " AND batch_id = ?4";
    if (names && hasNameColumn)
        sql += " AND (path IN " + nameList(*names) + " OR name IN " + nameList(*names) + ")";
    else if (names)
        sql += " AND base_name(path) IN " + nameList(*names);
    const char* order = query.newestFirst ? " DESC" : "";
    return sql + " ORDER BY " + time + order + ", seq" + order;
}

/// Where reading records has to begin, so as not to miss one from before `since` that implies a later delivery.
Result<WallTime> startOfRecords(Database& database, WallTime since)
{
    Statement earlier =
        database.query("SELECT detected_at FROM records WHERE detected_at < ?1 AND +state = 3 AND "
                       "(has_entries OR ifnull(delivered_at, 0) < ?1) ORDER BY detected_at DESC LIMIT 1");
    const WallTime start = earlier.bind(since).next() ? earlier.time(0) : WallTime::min();
    WP_TRY(earlier.result());
    return start;
}

/// The rows of one statement of one source, in order.
struct EntryStream {
    EntryStream(const HistorySource& itsSource, bool records, const std::string& sql)
        : source(itsSource), ofRecords(records), rows(source.database->query(sql))
    {
    }

    const HistorySource& source;
    bool ofRecords;
    Statement rows;
    bool hasRow = false;
};

/// Each is at its first row.
Result<std::list<EntryStream>> openStreams(const HistorySource& source, const HistoryQuery& query)
{
    const Result<std::optional<Names>> found = namesToLookUp(source, query);
    WP_TRY(found);
    const std::optional<Names>& names = *found;
    std::list<EntryStream> streams;
    if (names && names->empty())
        return streams;
    const auto open = [&](bool ofRecords, const std::string& sql, WallTime since) {
        EntryStream& stream = streams.emplace_back(source, ofRecords, sql);
        stream.rows.bind(since, query.until.value_or(WallTime::max()), query.event, query.batchId);
        for (const std::string& name : names.value_or(Names()))
            stream.rows.bind(name);
        stream.hasRow = stream.rows.next();
    };

    Database& database = *source.database;
    const WallTime since = query.since.value_or(WallTime::min());
    const bool impliesWanted = query.whats.empty() || query.whats.contains(Happening::Recorded) ||
                               query.whats.contains(Happening::Delivered) || database.isOutdated();
    if (source.hasEvents && impliesWanted) {
        const Result<WallTime> start = query.since ? startOfRecords(database, since) : since;
        WP_TRY(start);
        open(true, sqlForRecords(query, names, !database.isOutdated()), *start);
    }
    open(false, sqlForEntries(query, names), since);
    return streams;
}

/// Merges streams, and reads the next row of one only when its last is given out.
class Merger {
public:
    explicit Merger(const HistoryQuery& query) : query_(query) {}

    Result<> takeRow(EntryStream& stream)
    {
        if (!stream.hasRow) {
            const Result<> ended = stream.rows.result();
            return ended ? ended
                         : fail(ended.error().kind, filled("[%1] %2", stream.source.name, ended.error().message));
        }
        if (!stream.ofRecords) {
            hold({entryFromRow(stream.rows), &stream.source, &stream}, 2);
            return {};
        }
        for (HistoryEntry& entry : entriesImpliedBy(recordFromRow(stream.rows))) {
            const bool isRecorded = entry.what == Happening::Recorded;
            hold({std::move(entry), &stream.source, isRecorded ? &stream : nullptr}, isRecorded ? 0 : 1);
        }
        return {};
    }

    Result<> run(const std::function<bool(HistoryEntry&&)>& visit)
    {
        while (!ready_.empty()) {
            Ready next = std::move(ready_.extract(ready_.begin()).mapped());
            if (matches(next.entry, *next.source)) {
                next.entry.watch = next.source->name;
                if (!visit(std::move(next.entry)))
                    break;
            }
            if (next.toAdvance) {
                next.toAdvance->hasRow = next.toAdvance->rows.next();
                WP_TRY(takeRow(*next.toAdvance));
            }
        }
        return {};
    }

private:
    struct Ready {
        HistoryEntry entry;
        const HistorySource* source;
        EntryStream* toAdvance;
    };

    /// `rank` orders the entries of one moment.
    void hold(Ready ready, int rank)
    {
        const int64_t time = ready.entry.at.time_since_epoch().count();
        ready_.emplace(query_.newestFirst ? std::pair(~time, ~rank) : std::pair(time, rank), std::move(ready));
    }

    bool matches(const HistoryEntry& entry, const HistorySource& source) const
    {
        return entry.at >= query_.since.value_or(entry.at) && entry.at <= query_.until.value_or(entry.at) &&
               (query_.whats.empty() || query_.whats.contains(entry.what)) &&
               (source.paths.empty() || source.paths.contains(entry.path)) &&
               (!query_.pathFilter || (!entry.path.empty() && query_.pathFilter(entry.path)));
    }

    const HistoryQuery& query_;
    std::multimap<std::pair<int64_t, int>, Ready> ready_;
};

} // namespace

Result<> readHistory(std::span<const HistorySource> sources, const HistoryQuery& query,
                     const std::function<bool(HistoryEntry&&)>& visit)
{
    std::vector<Result<std::list<EntryStream>>> opened(sources.size());
    forEachInParallel(sources.size(), [&](size_t source) { opened[source] = openStreams(sources[source], query); });
    Merger merger(query);
    for (Result<std::list<EntryStream>>& streams : opened) {
        WP_TRY(streams);
        for (EntryStream& stream : *streams)
            WP_TRY(merger.takeRow(stream));
    }
    return merger.run(visit);
}

std::vector<HistoryEntry> entriesImpliedBy(const Record& event)
{
    const Delivery& delivery = event.delivery;
    std::vector entries = {HistoryEntry::about(event, Happening::Recorded, event.detectedAt)};
    QString& message = entries.front().message;
    message = recordKindName(event.kind);
    if (event.isRedo || event.isSuccessor)
        message += (event.isRedo ? ", redo" : ", successor") +
                   (event.redoOf ? " of " + toText(event.redoOf->toString()) : QString());

    const std::optional<Happening> outcome =
        delivery.state == DeliveryState::Retrying ? Happening::StepFailed : outcomeOf(delivery.state);
    if (!outcome || event.past.hasEntries)
        return entries;
    HistoryEntry& ending =
        entries.emplace_back(HistoryEntry::about(event, *outcome, event.past.deliveredAt.value_or(event.detectedAt)));
    if (outcome != Happening::Delivered)
        ending.attempt = {.step = delivery.step + 1,
                          .attempt = delivery.attempts,
                          .output = delivery.output,
                          .error = delivery.error};
    if (!event.past.deliveredAt)
        ending.message = "The time was not recorded; this is that of the event.";
    return entries;
}

} // namespace wp
