#pragma once

#include "base/error.h"
#include "model/event.h"

#include <functional>
#include <memory>
#include <set>

namespace wp {

class Database;

/// Every condition that is set must hold.
struct EventQuery {
    std::set<RecordKind> kinds;     ///< empty for all three event types
    std::set<DeliveryState> states; ///< empty for all but Suppressed and Silent
    std::optional<Sequence> after;
    std::optional<Sequence> before;
    std::optional<WallTime> since;
    std::optional<WallTime> until;
    std::function<bool(std::string_view path)> pathFilter;
    bool newestFirst = false;
};

/// Reads a ledger, also while a watch in any process writes it. Calls block. One thread at a time.
class EventReader {
public:
    /// Reads `database`; with null, it has no events.
    explicit EventReader(std::shared_ptr<Database> database = {}) : database_(std::move(database)) {}

    /// Streams the matching events until `visit` returns false.
    Result<> forEach(const EventQuery& query, const std::function<bool(Record&&)>& visit) const;
    Result<std::vector<Record>> page(const EventQuery& query, size_t limit) const;
    Result<std::optional<Record>> at(Sequence sequence) const;
    Result<std::optional<Record>> withId(const EventId& id) const;
    /// The latest event of a path below the root, suppressed ones included and superseded ones left out.
    Result<std::optional<Record>> latestFor(std::string_view path) const;
    /// The same among those that are not suppressed.
    Result<std::optional<Record>> latestReportedFor(std::string_view path) const;
    /// The same among those that are no deletion.
    Result<std::optional<Record>> latestArrivalOf(std::string_view path) const;
    /// The latest event whose file an action left at this absolute path.
    Result<std::optional<Record>> latestMovedTo(std::string_view absolutePath) const;
    /// How many files arrived (CREATED or MODIFIED) in each of `count` spans of `width`, starting at `from`.
    Result<std::vector<int64_t>> arrivals(WallTime from, Millis width, size_t count) const;

private:
    std::shared_ptr<Database> database_;
};

} // namespace wp
