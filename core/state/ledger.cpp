#include "state/ledger.h"

#include "base/text.h"
#include "state/entry_rows.h"
#include "state/ledger_schema.h"
#include "state/path_lists.h"
#include "state/record_rows.h"

#include <sqlite3.h>

#include <utility>

namespace wp {
namespace {

constexpr size_t mostFresh = 32768;

} // namespace

Result<std::unique_ptr<Ledger>> Ledger::open(Storage& storage, const std::string& path)
{
    auto database = Database::openIfMade(storage, path, ledgerSchema());
    WP_TRY(database);
    if (!*database)
        return std::unique_ptr<Ledger>();
    WP_TRY((*database)->syncJournal());
    return read(std::move(*database));
}

Result<std::unique_ptr<Ledger>> Ledger::create(Storage& storage, const std::string& path)
{
    auto database = Database::create(storage, path, ledgerSchema());
    WP_TRY(database);
    return read(std::move(*database));
}

Result<EventReader> Ledger::openReader(Storage& storage, const std::string& path)
{
    auto database = Database::openIfMade(storage, path, ledgerSchema());
    WP_TRY(database);
    return EventReader(std::move(*database));
}

Result<std::unique_ptr<Ledger>> Ledger::read(std::shared_ptr<Database> database)
{
    std::unique_ptr<Ledger> ledger(new Ledger(std::move(database)));
    Statement row = ledger->database_->query(
        "SELECT uuid, position, started, backup_position, (SELECT count(*) FROM records WHERE state < 3), "
        "(SELECT count(*) FROM records WHERE state < 3 AND state = 2), (SELECT count(*) FROM holds WHERE NOT approved) "
        ", watched_since, root, cleared_position, (SELECT count(*) FROM records WHERE state < 3 AND state = 1) FROM "
        "head");
    if (!row.next()) {
        WP_TRY(row.result());
        return fail(ledger->database_->errorFor(SQLITE_CORRUPT));
    }
    ledger->head_ = {row.bytes(0), row.number(1), row.number(2) != 0, row.number(3),
                     row.time(7),  row.bytes(8),  row.number(9)};
    ledger->undelivered_ = row.number(4);
    ledger->retrying_ = row.number(10);
    const auto heldEvents =
        ledger->database_->number("SELECT count(*) FROM records WHERE state < 3 AND state = 2 AND held");
    WP_TRY(heldEvents);
    ledger->heldEvents_ = *heldEvents;
    ledger->failed_ = row.number(5) - *heldEvents;
    ledger->held_ = row.number(6);
    const auto latest = ledger->reader().page({.after = ledger->head_.position - 10'000, .newestFirst = true}, 1);
    WP_TRY(latest);
    if (!latest->empty())
        ledger->noteEvent(latest->front());
    return ledger;
}

Result<> Ledger::replay(Sequence position, const std::function<void(const Record&)>& visit) const
{
    Statement rows = withRecords()->query(std::string(selectRecords) + "WHERE seq > ? ORDER BY seq");
    for (rows.bind(position); rows.next();)
        visit(recordFromRow(rows));
    return rows.result();
}

Result<std::vector<std::string>> Ledger::heldPaths(bool approved, int64_t limit) const
{
    std::vector<std::string> paths;
    Statement rows = database_->query("SELECT path FROM holds WHERE approved = ? ORDER BY path LIMIT ?");
    for (rows.bind(approved, limit); rows.next();)
        paths.push_back(rows.bytes(0));
    WP_TRY(rows.result());
    return paths;
}

bool Ledger::isHeld(std::string_view path) const
{
    return database_->number("SELECT 1 FROM holds WHERE path = ? AND NOT approved", path).value_or(0) != 0;
}

Result<std::optional<FolderRecord>> Ledger::folders() const
{
    std::optional<FolderRecord> record;
    Statement rows = database_->query("SELECT key, device, inode, on_network FROM folders ORDER BY key");
    while (rows.next()) {
        const auto device = static_cast<uint64_t>(rows.number(1));
        if (rows.isNull(0))
            record = FolderRecord{device, static_cast<uint64_t>(rows.number(2)), rows.number(3) != 0};
        else if (record)
            record->mounts[rows.bytes(0)] = device;
    }
    WP_TRY(rows.result());
    return record;
}

std::optional<std::vector<Record>> Ledger::takeFresh(Sequence position)
{
    withRecords();
    freshInserted_ = 0;
    std::vector<Record> fresh = std::exchange(fresh_, {});
    return !fresh.empty() && fresh.front().sequence == position + 1 ? std::optional(std::move(fresh)) : std::nullopt;
}

void Ledger::append(Record& record)
{
    record.sequence = ++head_.position;
    record.id = EventId::generate(record.sequence);
    headChanged_ = true;
    if (fresh_.size() == mostFresh)
        forgetFresh();
    if (constexpr size_t burst = 1024; fresh_.size() == burst)
        fresh_.reserve(mostFresh); // Pages that are never touched cost nothing.
    fresh_.push_back(record);
    count(record.delivery.state, 1);
    if (record.delivery.state == DeliveryState::Queued)
        noteEvent(record);
}

void Ledger::putBack(const Record& record)
{
    forgetFresh();
    if (database_->number("SELECT 1 FROM records WHERE seq = ?", record.sequence).value_or(1) != 0)
        return;
    insertRecords(*database_, {&record, 1});
    clearPathLists(*database_);
    database_->write("UPDATE records SET delivered_at = ?, failures = ? WHERE seq = ?", record.past.deliveredAt,
                     record.past.failures, record.sequence);
    count(record.delivery.state, 1);
    // It has known files now, even if it has recorded none itself.
    head_.clearedPosition = std::min(head_.clearedPosition, record.sequence - 1);
    headChanged_ = true;
}

void Ledger::skipTo(Sequence position)
{
    head_.position = std::max(head_.position, position);
    headChanged_ = true;
}

void Ledger::update(const Record& event, DeliveryState before)
{
    forgetFresh();
    updateDelivery(*database_, event.sequence, event.delivery);
    // Its content has not been delivered, so the same content is no duplicate of it and teaches nothing.
    if (event.delivery.state == DeliveryState::Discarded || event.delivery.state == DeliveryState::Superseded)
        database_->write("DELETE FROM passed WHERE event = ?", event.id);
    count(before, -1);
    count(event.delivery.state, 1);
}

void Ledger::markDelivered(Sequence first, Sequence last, WallTime now)
{
    if (!fresh_.empty() && last >= fresh_.front().sequence)
        forgetFresh();
    Statement due = withRecords()->query("SELECT detected_at - ifnull(waited, 0), has_entries, seq, state FROM records "
                                         "WHERE seq BETWEEN ? AND ? AND +state < 2");
    for (due.bind(first, last); due.next();) {
        tally_.count(DeliveryState::Delivered, now - due.time(0));
        retrying_ -= due.number(3) == static_cast<int64_t>(DeliveryState::Retrying) ? 1 : 0;
        // It had steps once, or an operator has dealt with it.
        if (const auto event = due.number(1) != 0 ? reader().at(due.number(2)).value_or(std::nullopt) : std::nullopt)
            insertEntry(*database_, HistoryEntry::about(*event, Happening::Delivered, now));
    }
    undelivered_ -= database_->write(
        "UPDATE OR FAIL records SET state = 3, delivered_at = ? WHERE seq BETWEEN ? AND ? AND +state < 2", now, first,
        last);
}

void Ledger::noteStep(const Record& event, StepAttempt attempt, WallTime now)
{
    const bool failed = !attempt.error.isEmpty();
    HistoryEntry entry = HistoryEntry::about(event, failed ? Happening::StepFailed : Happening::StepSucceeded, now);
    entry.attempt = std::move(attempt);
    insertEntry(*database_, entry);
    withRecords()->write("UPDATE records SET has_entries = 1, failures = ifnull(failures, 0) + ? WHERE seq = ?", failed,
                         event.sequence);
}

void Ledger::noteOutcome(const Record& event, WallTime now, const QString& message, const Actor& actor)
{
    const std::optional<Happening> outcome = outcomeOf(event.delivery.state);
    if (!outcome)
        return;
    HistoryEntry entry = HistoryEntry::about(event, *outcome, now);
    entry.message = message;
    entry.actor = actor;
    tally_.count(event.delivery.state, now - event.detectedAt + event.waited);
    if (outcome == Happening::Failed)
        entry.attempt.error = event.delivery.error;
    if (outcome == Happening::Delivered) {
        withRecords()->write("UPDATE records SET delivered_at = ? WHERE seq = ?", now, event.sequence);
        // Where no step ran, the record says it all.
        if (database_->number("SELECT has_entries FROM records WHERE seq = ?", event.sequence).value_or(0) != 0)
            insertEntry(*database_, entry);
        return;
    }
    note(entry);
}

void Ledger::note(const HistoryEntry& entry)
{
    insertEntry(*database_, entry);
    if (entry.event && entry.what != Happening::Redone)
        withRecords()->write("UPDATE records SET has_entries = 1 WHERE seq = ?", entry.event->sequence());
}

std::optional<WallTime> Ledger::oldestUndelivered() const
{
    if (undelivered_ == 0)
        return std::nullopt;
    Statement row = withRecords()->query("SELECT detected_at FROM records WHERE state < 3 ORDER BY seq LIMIT 1");
    return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

void Ledger::setRoot(std::string root)
{
    headChanged_ = head_.root != root || headChanged_;
    head_.root = std::move(root);
}

void Ledger::markStarted()
{
    headChanged_ = !std::exchange(head_.started, true) || headChanged_;
}

void Ledger::noteWatched(WallTime now)
{
    if (head_.watchedSince == WallTime()) {
        head_.watchedSince = now;
        headChanged_ = true;
    }
}

void Ledger::setBackupPosition(Sequence position)
{
    headChanged_ = std::exchange(head_.backupPosition, position) != position || headChanged_;
}

int64_t Ledger::prune(WallTime now, std::chrono::days keptFor, int64_t limit)
{
    const int64_t entries = pruneEntries(*database_, now, keptFor, limit);
    if (head_.backupPosition == 0)
        return entries;
    const WallTime olderThan = now - keptFor;
    const std::string due = "(SELECT seq FROM records INDEXED BY records_by_time WHERE detected_at < ?1 AND seq <= ?2 "
                            "AND state >= 3 AND ifnull(delivered_at, 0) < ?1 LIMIT ?3)";
    withRecords()->write(
        "DELETE FROM entries WHERE +what < 8 AND event_id IN (SELECT id FROM records WHERE has_entries AND seq IN " +
            due + ")",
        olderThan, head_.backupPosition, limit);
    const int64_t records =
        database_->write("DELETE FROM records WHERE seq IN " + due, olderThan, head_.backupPosition, limit);
    if (records > 0)
        prunePathLists(*database_);
    return entries + records;
}

void Ledger::hold(const std::string& path)
{
    held_ += database_->write("INSERT OR IGNORE INTO holds VALUES (?, 0)", path);
}

void Ledger::release(const std::string& path)
{
    if (database_->write("DELETE FROM holds WHERE path = ? AND NOT approved", path) > 0)
        --held_;
    else
        database_->write("DELETE FROM holds WHERE path = ?", path);
}

void Ledger::approveHold(const std::string& path)
{
    held_ -= database_->write("UPDATE holds SET approved = 1 WHERE path = ? AND NOT approved", path);
}

void Ledger::setFolders(const std::optional<FolderRecord>& folders)
{
    database_->write("DELETE FROM folders");
    if (!folders)
        return;
    database_->write("INSERT INTO folders VALUES (NULL, ?, ?, ?)", static_cast<int64_t>(folders->rootDevice),
                     static_cast<int64_t>(folders->rootInode), folders->rootOnNetwork);
    for (const auto& [key, device] : folders->mounts)
        database_->write("INSERT INTO folders VALUES (?, ?, NULL, NULL)", key, static_cast<int64_t>(device));
}

Result<> Ledger::commit()
{
    if (std::exchange(headChanged_, false)) {
        database_->write("UPDATE head SET position = ?, started = ?, backup_position = ?, watched_since = ?, root = ?, "
                         "cleared_position = ?",
                         head_.position, head_.started, head_.backupPosition, head_.watchedSince, head_.root,
                         head_.clearedPosition);
    }
    if (withRecords()->hasUncommitted()) {
        ++commits_;
        if (const int64_t block = head_.position / recordsInOnePathList; std::exchange(listedBlock_, block) != block)
            extendPathLists(*database_, head_.position);
    }
    return database_->commit();
}

const std::shared_ptr<Database>& Ledger::withRecords() const
{
    insertRecords(*database_, std::span(fresh_).subspan(std::exchange(freshInserted_, fresh_.size())));
    return database_;
}

void Ledger::forgetFresh()
{
    withRecords();
    fresh_ = std::vector<Record>();
    freshInserted_ = 0;
}

void Ledger::noteEvent(const Record& event)
{
    lastEventPath_ = event.path;
    lastEventAt_ = event.detectedAt;
}

void Ledger::count(DeliveryState state, int64_t change)
{
    undelivered_ += isUndelivered(state) ? change : 0;
    heldEvents_ += state == DeliveryState::Held ? change : 0;
    retrying_ += state == DeliveryState::Retrying ? change : 0;
    failed_ += state == DeliveryState::Failed ? change : 0;
}

} // namespace wp
