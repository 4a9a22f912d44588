#include "state/path_lists.h"

namespace wp {
namespace {

/// No path holds this.
constexpr std::string_view pathSeparator = "//";

} // namespace

void extendPathLists(Database& database, Sequence position)
{
    Result<Sequence> from = database.number("SELECT (max(block) + 1) * ? FROM path_lists", recordsInOnePathList);
    while (from) {
        const Sequence first = database.number("SELECT min(seq) FROM records WHERE seq >= ?", *from).value_or(0);
        const int64_t block = first / recordsInOnePathList;
        from = (block + 1) * recordsInOnePathList;
        if (first == 0 || *from > position)
            return;
        database.write("INSERT INTO path_lists SELECT ?, CAST(group_concat(path, ?) AS BLOB) FROM records "
                       "WHERE seq >= ? AND seq < ? AND +kind < 3",
                       block, pathSeparator, first, *from);
    }
}

void prunePathLists(Database& database)
{
    database.write("DELETE FROM path_lists WHERE NOT EXISTS "
                   "(SELECT 1 FROM records WHERE seq >= block * ?1 AND seq < (block + 1) * ?1)",
                   recordsInOnePathList);
}

void clearPathLists(Database& database)
{
    database.write("DELETE FROM path_lists");
}

Result<> forEachEventPath(Database& database, const std::function<bool(std::string_view)>& mayHoldAny,
                          const std::function<bool(std::string_view)>& visit)
{
    // One statement sees one moment, also while the watch writes.
    Statement row =
        database.query("SELECT paths FROM path_lists UNION ALL SELECT path FROM main.records WHERE +kind < 3 "
                       "AND seq >= (SELECT ifnull(max(block) + 1, 0) * ? FROM path_lists)");
    for (row.bind(recordsInOnePathList); row.next();) {
        const std::string_view paths = row.view(0);
        if (!mayHoldAny(paths))
            continue;
        for (size_t start = 0; start < paths.size();) {
            const std::string_view path = paths.substr(start, paths.find(pathSeparator, start) - start);
            if (!visit(path))
                return {};
            start += path.size() + pathSeparator.size();
        }
    }
    return row.result();
}

} // namespace wp
