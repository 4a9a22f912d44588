#include "state/event_reader.h"

#include "state/record_rows.h"

namespace wp {
namespace {

std::string sqlFor(const EventQuery& query, bool hasFailedIndex)
{
    // The unary pluses keep SQLite on the orders that need no sorting: by position, and the two partial indexes of it.
    std::string sql = std::string(selectRecords) + "WHERE seq > ? AND seq < ? AND +detected_at BETWEEN ? AND ? AND ";
    sql += query.kinds.empty() ? "kind < 3" : "kind IN (" + sqlList(query.kinds) + ")";
    sql += query.states.empty() ? " AND +state NOT IN (5, 6)"
                                : " AND iif(state = 2 AND held, 9, state) IN (" + sqlList(query.states) + ")";
    const auto isInFailedList = [](auto state) {
        return state == DeliveryState::Failed || state == DeliveryState::Held;
    };
    if (!query.states.empty() && std::ranges::all_of(query.states, isUndelivered))
        sql +=
            std::ranges::all_of(query.states, isInFailedList) && hasFailedIndex ? " AND state = 2" : " AND state < 3";
    return sql + (query.newestFirst ? " ORDER BY seq DESC" : " ORDER BY seq");
}

template <class Value>
Result<std::optional<Record>> oneRecord(Database* database, const char* condition, const Value& value)
{
    if (!database)
        return std::optional<Record>();
    Statement row = database->query(std::string(selectRecords) + condition);
    std::optional<Record> record;
    if (row.bind(value).next())
        record = recordFromRow(row);
    WP_TRY(row.result());
    return record;
}

} // namespace

Result<> EventReader::forEach(const EventQuery& query, const std::function<bool(Record&&)>& visit) const
{
    if (!database_)
        return {};
    Sequence after = query.after.value_or(0);
    if (query.since) {
        const auto first = database_->number(
            "SELECT min(seq) FROM main.records INDEXED BY records_by_time WHERE detected_at >= ?", *query.since);
        WP_TRY(first);
        if (*first == 0)
            return {};
        after = std::max(after, *first - 1);
    }
    constexpr int pathColumn = 3;
    Statement rows = database_->query(sqlFor(query, !database_->isOutdated()));
    rows.bind(after, query.before.value_or(std::numeric_limits<Sequence>::max()), query.since.value_or(WallTime::min()),
              query.until.value_or(WallTime::max()));
    while (rows.next()) {
        if ((!query.pathFilter || query.pathFilter(rows.view(pathColumn))) && !visit(recordFromRow(rows)))
            break;
    }
    return rows.result();
}

Result<std::vector<Record>> EventReader::page(const EventQuery& query, size_t limit) const
{
    std::vector<Record> records;
    if (limit == 0)
        return records;
    WP_TRY(forEach(query, [&](Record&& record) {
        records.push_back(std::move(record));
        return records.size() < limit;
    }));
    return records;
}

Result<std::optional<Record>> EventReader::at(Sequence sequence) const
{
    return oneRecord(database_.get(), "WHERE seq = ?", sequence);
}

Result<std::optional<Record>> EventReader::withId(const EventId& id) const
{
    auto record = at(id.sequence());
    if (record && *record && (*record)->id != id)
        record->reset();
    return record;
}

Result<std::optional<Record>> EventReader::latestFor(std::string_view path) const
{
    return oneRecord(database_.get(), "WHERE path = ? AND kind < 3 AND state != 7 ORDER BY seq DESC LIMIT 1", path);
}

Result<std::optional<Record>> EventReader::latestReportedFor(std::string_view path) const
{
    return oneRecord(database_.get(), "WHERE path = ? AND kind < 3 AND state NOT IN (5, 7) ORDER BY seq DESC LIMIT 1",
                     path);
}

Result<std::optional<Record>> EventReader::latestArrivalOf(std::string_view path) const
{
    return oneRecord(database_.get(), "WHERE path = ? AND kind < 2 ORDER BY seq DESC LIMIT 1", path);
}

Result<std::optional<Record>> EventReader::latestMovedTo(std::string_view absolutePath) const
{
    auto record = oneRecord(database_.get(), "WHERE local_file = ? ORDER BY seq DESC LIMIT 1", absolutePath);
    if (!record || *record)
        return record;
    return oneRecord(database_.get(), "WHERE source_path = ? ORDER BY seq DESC LIMIT 1", absolutePath);
}

Result<std::vector<int64_t>> EventReader::arrivals(WallTime from, Millis width, size_t count) const
{
    std::vector<int64_t> counts(count);
    for (size_t span = 0; database_ && span < count; ++span, from += width) {
        const auto found = database_->number(
            "SELECT count(*) FROM records WHERE detected_at >= ? AND detected_at < ? AND kind < 2 AND redo = 0", from,
            WallTime(from + width));
        WP_TRY(found);
        counts[span] = *found;
    }
    return counts;
}

} // namespace wp
