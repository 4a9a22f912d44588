#include "state/ledger_schema.h"

#include "state/deadline_rows.h"
#include "state/entry_rows.h"
#include "state/path_lists.h"
#include "state/pause_order.h"
#include "state/run_record.h"

namespace wp {
namespace {

constexpr const char* firstLedger = R"(
CREATE TABLE head (uuid TEXT NOT NULL, position INTEGER NOT NULL, started INTEGER NOT NULL,
    backup_position INTEGER NOT NULL, watched_since INTEGER NOT NULL);
INSERT INTO head (uuid, position, started, backup_position, watched_since)
    SELECT printf('%s-%s-4%s-8%s-%s', substr(r, 1, 8), substr(r, 9, 4), substr(r, 13, 3),
    substr(r, 16, 3), substr(r, 19, 12)), 0, 0, 0, 0 FROM (SELECT lower(hex(randomblob(16))) AS r LIMIT 1);
CREATE TABLE records (seq INTEGER PRIMARY KEY, id BLOB NOT NULL, kind INTEGER NOT NULL, path BLOB NOT NULL,
    size INTEGER, modified INTEGER, precision INTEGER, changed INTEGER, hash INTEGER,
    previous_size INTEGER, previous_modified INTEGER, detected_at INTEGER, redo INTEGER,
    state INTEGER NOT NULL, step INTEGER, attempts INTEGER, error BLOB, output BLOB, local_file BLOB,
    source_path BLOB, intent BLOB, parking INTEGER, relocated INTEGER, batch_id BLOB);
CREATE INDEX records_by_path ON records (path);
CREATE INDEX records_by_time ON records (detected_at, kind, redo);
CREATE INDEX records_undelivered ON records (seq, state) WHERE state < 3;
CREATE INDEX records_by_local_file ON records (local_file) WHERE local_file IS NOT NULL;
CREATE INDEX records_by_source_path ON records (source_path) WHERE source_path IS NOT NULL;
CREATE TABLE holds (path BLOB PRIMARY KEY, approved INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE folders (key BLOB, device INTEGER, inode INTEGER, on_network INTEGER);
CREATE TABLE steps (list BLOB NOT NULL, signature BLOB NOT NULL);
)";

/// Events that are retrying or have failed are about to change, so what is known of them becomes an entry now. So does
/// each discarding, to be found among the others.
constexpr const char* ledgerCompletion = R"(
INSERT INTO entries (at, what, event_id, path, name, batch_id, step, attempt, output, error, message)
    SELECT detected_at, CASE state WHEN 1 THEN 2 WHEN 2 THEN 4 ELSE 9 END, id, path, base_name(path), batch_id,
    step + 1, attempts, output, error, 'The time was not recorded; this is that of the event.'
    FROM records WHERE state IN (1, 2, 4) ORDER BY seq;
UPDATE records SET has_entries = 1, failures = attempts WHERE state IN (1, 2, 4);
UPDATE records SET name = base_name(path) WHERE kind < 3 AND base_name(path) != path;
CREATE INDEX records_by_name ON records (name) WHERE name IS NOT NULL;
CREATE INDEX passed_by_content ON passed (sha256) WHERE sha256 IS NOT NULL;
CREATE INDEX passed_by_time ON passed (step, at);
CREATE INDEX placed_by_time ON placed (step, at);
CREATE INDEX records_failed ON records (seq) WHERE state = 2;
CREATE INDEX records_with_intent ON records (seq) WHERE intent IS NOT NULL;
CREATE INDEX records_by_batch ON records (batch_id) WHERE batch_id IS NOT NULL AND state < 3;
)";

constexpr const char* usedMarkersTable =
    "used_markers (marker BLOB NOT NULL, path BLOB NOT NULL, size INTEGER NOT NULL, "
    "modified INTEGER NOT NULL, changed INTEGER NOT NULL, PRIMARY KEY (marker, path)) WITHOUT ROWID";
constexpr const char* passedTable =
    "passed (event BLOB NOT NULL, step BLOB NOT NULL, at INTEGER NOT NULL, path BLOB NOT NULL, "
    "size INTEGER NOT NULL, sha256 BLOB, first_line BLOB, PRIMARY KEY (event, step))";
constexpr const char* placedTable =
    "placed (path BLOB PRIMARY KEY, step BLOB, at INTEGER NOT NULL, size INTEGER, modified INTEGER) WITHOUT ROWID";
constexpr const char* mountsTable = "mounts (path BLOB PRIMARY KEY, lost INTEGER NOT NULL) WITHOUT ROWID";

} // namespace

const Schema& ledgerSchema()
{
    static const Schema schema{
        .version = 2,
        .first = firstLedger,
        .newColumns = {{"head", {"root BLOB", "cleared_position INTEGER"}},
                       {"records",
                        {"name BLOB", "redo_of BLOB", "waited INTEGER", "delivered_at INTEGER", "failures INTEGER",
                         "has_entries INTEGER", "next_attempt_at INTEGER", "custody_size INTEGER",
                         "custody_modified INTEGER", "custody_precision INTEGER", "custody_changed INTEGER",
                         "custody_hash INTEGER", "custody_begun INTEGER", "stands_for_created INTEGER", "work BLOB",
                         "held INTEGER", "late_for INTEGER"}}},
        .newTables = {std::string(entriesTable), std::string(alertsTable), std::string(keyHashesTable),
                      std::string(deadlinesTable), std::string(deadlineRulesTable), std::string(pauseTable),
                      usedMarkersTable, passedTable, placedTable, mountsTable, std::string(pathListsTable)},
        .completion = std::string(entriesIndexes) + ledgerCompletion};
    return schema;
}

} // namespace wp
