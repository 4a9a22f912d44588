#pragma once

#include "state/database.h"

#include <functional>

// The paths of a ledger's events once more, a thousand to a row. A search for a part of a name has to see them all, and
// most of its time would otherwise go to stepping from row to row.
namespace wp {

inline constexpr int64_t recordsInOnePathList = 1024;
inline constexpr std::string_view pathListsTable = "path_lists (block INTEGER PRIMARY KEY, paths BLOB)";

/// Lists the full blocks of records up to `position` that are not listed yet.
void extendPathLists(Database& database, Sequence position);
/// Removes the lists whose records have all gone.
void prunePathLists(Database& database);
/// After a change to the paths of earlier records. Searches read the records themselves until they are listed again.
void clearPathLists(Database& database);

/// Visits the path of each event, and perhaps of some that were pruned, until `visit` returns false. It passes over a
/// list if `mayHoldAny` refuses its paths as one text.
Result<> forEachEventPath(Database& database, const std::function<bool(std::string_view paths)>& mayHoldAny,
                          const std::function<bool(std::string_view path)>& visit);

} // namespace wp
