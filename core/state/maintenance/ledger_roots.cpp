#include "state/maintenance/ledger_roots.h"
#include "state/path_lists.h"

namespace wp {
namespace {

Result<> carryHolds(Ledger& ledger, const RootChange& change)
{
    const auto approved = ledger.heldPaths(true);
    WP_TRY(approved);
    const auto held = ledger.heldPaths(false);
    WP_TRY(held);
    for (const auto* paths : {&*approved, &*held}) {
        for (const std::string& path : *paths)
            ledger.release(path);
    }
    for (const auto* paths : {&*approved, &*held}) {
        for (const std::string& path : *paths) {
            const std::optional<std::string> carried = change.newPath(path);
            if (carried)
                ledger.hold(*carried);
            if (carried && paths == &*approved)
                ledger.approveHold(*carried);
        }
    }
    return {};
}

Result<> carryUsedMarkers(Database& database, const RootChange& change)
{
    // All are read before any is written, since a new path may be another row's old one.
    std::vector<std::tuple<std::string, std::string, int64_t, int64_t, int64_t>> carried;
    Statement row = database.query("SELECT marker, path, size, modified, changed FROM used_markers");
    while (row.next()) {
        const std::optional<std::string> marker = change.newPath(row.view(0));
        const std::optional<std::string> path = change.newPath(row.view(1));
        if (marker && path)
            carried.emplace_back(*marker, *path, row.number(2), row.number(3), row.number(4));
    }
    WP_TRY(row.result());
    database.write("DELETE FROM used_markers");
    for (const auto& [marker, path, size, modified, changed] : carried)
        database.write("INSERT INTO used_markers VALUES (?, ?, ?, ?, ?)", marker, path, size, modified, changed);
    return {};
}

/// The old root's device and inode stay on record, so that deletions are held if the new root turns out to be an
/// empty mount point. What lay on which mount says nothing about the new root.
Result<> forgetMounts(Ledger& ledger)
{
    const auto folders = ledger.folders();
    WP_TRY(folders);
    if (*folders)
        ledger.setFolders(FolderRecord{(*folders)->rootDevice, (*folders)->rootInode});
    return {};
}

} // namespace

Result<> carryLedger(Ledger& ledger, const RootChange& change)
{
    if (change.from() == change.to())
        return {};
    if (change.isNested()) {
        WP_TRY(editRecords(ledger, [&](Record& record) { change.carry(record); }));
        WP_TRY(carryHolds(ledger, change));
        WP_TRY(carryUsedMarkers(ledger.database(), change));
    }
    ledger.setRoot(change.to().toString());
    return forgetMounts(ledger);
}

Result<> editRecords(Ledger& ledger, const std::function<void(Record&)>& edit)
{
    return ledger.replay(0, [&](const Record& stored) {
        Record record = stored;
        edit(record);
        if (record.path != stored.path || record.version != stored.version) {
            ledger.database().write(
                "UPDATE records SET path = ?1, name = iif(kind < 3, nullif(?2, ?1), NULL), modified = ?3, "
                "precision = ?4 WHERE seq = ?5",
                record.path, baseName(record.path), record.version.modified, record.version.precision, record.sequence);
        }
        if (record.path != stored.path)
            clearPathLists(ledger.database());
        if (record.delivery != stored.delivery)
            ledger.update(record, stored.delivery.state);
    });
}

} // namespace wp
