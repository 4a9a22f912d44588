#pragma once

#include "base/error.h"
#include "model/history_entry.h"

#include <functional>
#include <memory>
#include <set>
#include <span>

namespace wp {

class Database;

/// Every condition that is set must hold.
struct HistoryQuery {
    std::optional<EventId> event;
    std::string batchId;
    std::set<Happening> whats;
    std::optional<WallTime> since;
    std::optional<WallTime> until;
    /// Entries that concern no file never pass it. Several threads may call it at once.
    std::function<bool(std::string_view path)> pathFilter;
    bool pathFilterFindsParts =
        false; ///< it passes any text that holds a path which it passes, so it can try many at once
    bool newestFirst = false;
};

/// A watch's ledger, or a group's database.
struct HistorySource {
    std::string name;
    std::shared_ptr<Database> database;
    bool hasEvents = true;
    std::set<std::string> paths; ///< if any, only these files below the root
    std::string fileName;        ///< if set, only files of this base name, in any folder
};

/// Streams the matching entries of all sources in the order of their times, until `visit` returns false. It reads
/// little more than it gives, also while processes write those databases.
///
/// An event's RECORDED entry is made from its record. So is its outcome if the event has no entries: a watch without
/// steps writes none, and nor did the first release. Newest first, such an outcome comes just before its RECORDED.
Result<> readHistory(std::span<const HistorySource> sources, const HistoryQuery& query,
                     const std::function<bool(HistoryEntry&&)>& visit);

/// The entries that readHistory() makes from an event's record.
std::vector<HistoryEntry> entriesImpliedBy(const Record& event);

} // namespace wp
