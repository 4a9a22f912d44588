#include "state/database.h"

#include "base/path.h"
#include "platform/fd.h"
#include "state/state_errors.h"

#include <sqlite3.h>

#include <cstring>
#include <utility>

namespace wp {
namespace {

constexpr int64_t leastPagesGivenBack = 64;
constexpr int64_t pagesGivenBackAtOnce = 500;
constexpr int64_t mostPagesRewritten = 25'000;

sqlite3_stmt*& cacheSlotFor(std::map<std::string, sqlite3_stmt*, std::less<>>& cache, std::string_view sql)
{
    const auto known = cache.find(sql);
    return known != cache.end() ? known->second : cache[std::string(sql)];
}

void baseNameInSql(sqlite3_context* call, int /*count*/, sqlite3_value** arguments)
{
    const auto* start = static_cast<const char*>(sqlite3_value_blob(*arguments));
    const std::string_view name = baseName({start, static_cast<size_t>(sqlite3_value_bytes(*arguments))});
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT
    sqlite3_result_blob64(call, name.data(), name.size(), SQLITE_TRANSIENT);
}

} // namespace

Statement::Statement(Database& database, std::string_view sql)
    : database_(database),
      cacheSlot_(cacheSlotFor(database.statements_, sql)),
      handle_(std::exchange(cacheSlot_, nullptr))
{
    if (handle_)
        return;
    const int code = sqlite3_prepare_v3(database.handle_, sql.data(), static_cast<int>(sql.size()),
                                        SQLITE_PREPARE_PERSISTENT, &handle_, nullptr);
    if (code != SQLITE_OK)
        error_ = database.errorFor(code);
}

Statement::~Statement()
{
    sqlite3_reset(handle_);
    sqlite3_finalize(std::exchange(cacheSlot_, handle_));
}

void Statement::bindNext(int64_t number)
{
    if (handle_)
        sqlite3_bind_int64(handle_, ++bound_, number);
}

void Statement::bindNext(std::string_view bytes)
{
    if (handle_) // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT
        sqlite3_bind_blob64(handle_, ++bound_, bytes.empty() ? nullptr : bytes.data(), bytes.size(), SQLITE_TRANSIENT);
}

void Statement::bindNext(const QString& text)
{
    bindNext(toBytes(text));
}

void Statement::bindNext(const EventId& id)
{
    bindNext(std::string_view(reinterpret_cast<const char*>(id.bytes.data()), id.bytes.size()));
}

bool Statement::next()
{
    if (error_)
        return false;
    const int code = sqlite3_step(handle_);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        error_ = database_.errorFor(code);
    return code == SQLITE_ROW;
}

Result<> Statement::result() const
{
    if (error_)
        return fail(*error_);
    return {};
}

Result<> Statement::run()
{
    next();
    return result();
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(handle_, column) == SQLITE_NULL;
}

int64_t Statement::number(int column) const
{
    return sqlite3_column_int64(handle_, column);
}

std::optional<WallTime> Statement::timeIfSet(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(time(column));
}

std::optional<EventId> Statement::eventId(int column) const
{
    EventId id;
    const std::string_view bytes = view(column);
    if (bytes.size() != id.bytes.size())
        return std::nullopt;
    std::memcpy(id.bytes.data(), bytes.data(), bytes.size());
    return id;
}

std::string_view Statement::view(int column) const
{
    const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_, column));
    return start ? std::string_view(start, static_cast<size_t>(sqlite3_column_bytes(handle_, column))) : "";
}

Result<std::shared_ptr<Database>> Database::open(Storage& storage, const std::string& path)
{
    // Its memory statistics cost a lock for every allocation, and the first pages of a cache would never be released.
    [[maybe_unused]] static const int configured =
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) | sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0);
    const bool hadJournal = storage.exists(path + "-wal").value_or(true);
    sqlite3* handle = nullptr;
    const int code =
        sqlite3_open_v2(path.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, storage.databaseVfs());
    std::shared_ptr<Database> database(new Database(handle, path));
    if (code != SQLITE_OK)
        return fail(database->errorFor(code));
    // A journal made now would be read-only too, and stay so after the file's permissions are fixed.
    if (!hadJournal && sqlite3_db_readonly(handle, "main") == 1)
        return fail({ErrorKind::State, database->errorFor(SQLITE_READONLY).message, EACCES});
    sqlite3_busy_timeout(handle, 10'000);
    sqlite3_create_function(handle, "base_name", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, baseNameInSql, nullptr,
                            nullptr);
    // A journal that a crash left is folded in only once we write, so that looking changes nothing.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, hadJournal ? 1 : 0, nullptr);
    // The journal is folded in at 1 MB, and cut back to 2 MB after a larger transaction.
    WP_TRY(database->execute("PRAGMA synchronous = FULL; PRAGMA cache_size = -8192; PRAGMA wal_autocheckpoint = 250;"
                             "PRAGMA journal_size_limit = 2097152; PRAGMA temp_store = MEMORY"));
    return database;
}

Result<std::shared_ptr<Database>> Database::openIfMade(Storage& storage, const std::string& path, const Schema& schema)
{
    const auto file = storage.inspect(path);
    if (!file)
        return unusableState(file.error());
    if (!*file || (*file)->size == 0)
        return std::shared_ptr<Database>();
    auto database = open(storage, path);
    WP_TRY(database);
    const Result<int64_t> found = (*database)->version(schema.version);
    WP_TRY(found);
    if (*found > 0 && *found < schema.version) {
        WP_TRY((*database)->execute(schema.standIns()));
        (*database)->isOutdated_ = true;
    }
    return *found == 0 ? nullptr : *database;
}

Result<std::shared_ptr<Database>> Database::create(Storage& storage, const std::string& path, const Schema& schema)
{
    const Result<bool> exists = storage.exists(path);
    if (!exists)
        return unusableState(exists.error());
    // SQLite would let others read it. Its journals copy these permissions.
    if (const Result<> made = *exists ? Result<>() : storage.writeFile(path, {}); !made)
        return unusableState(made.error());
    auto database = open(storage, path);
    WP_TRY(database);
    const Result<int64_t> found = (*database)->version(schema.version);
    WP_TRY(found);
    if (*found < schema.version) {
        // WAL mode must be the file's first write. After a power cut, SQLite could else take its journal for the
        // switch.
        if (*found == 0)
            WP_TRY((*database)->execute("PRAGMA journal_mode = WAL; PRAGMA auto_vacuum = INCREMENTAL; VACUUM"));
        WP_TRY((*database)->execute("BEGIN IMMEDIATE;" + (*found == 0 ? schema.creation() : schema.migration()) +
                                    "PRAGMA user_version = " + std::to_string(schema.version) + "; COMMIT"));
        ignoreFailure(storage.syncFolder(parentPath(path)));
        (*database)->releaseMemory();
    }
    WP_TRY((*database)->syncJournal());
    return database;
}

Database::~Database()
{
    for (const auto& [sql, statement] : statements_)
        sqlite3_finalize(statement);
    sqlite3_close(handle_);
}

Result<> Database::commit()
{
    if (writeError_)
        return fail(*writeError_);
    if (!std::exchange(inTransaction_, false))
        return {};
    Result<> committed = query("COMMIT").run();
    if (committed && hasLostItsName())
        committed = fail(ErrorKind::Failure, filled(Tr::tr("The ledger %1 was removed or replaced while in use. Bring "
                                                           "it back, or restore a backup."),
                                                    path_));
    if (!committed)
        writeError_ = committed.error();
    return committed;
}

bool Database::giveRoomBack()
{
    const int64_t spare = number("PRAGMA freelist_count").value_or(0);
    if (inTransaction_ || writeError_ || spare < leastPagesGivenBack)
        return false;
    const int64_t used = number("PRAGMA page_count").value_or(0) - spare;
    const bool isIncremental = number("PRAGMA auto_vacuum").value_or(0) != 0;
    // The first release made files that must be rewritten once. That takes memory and time in step with what they hold.
    if (!isIncremental && used > std::min(spare, mostPagesRewritten))
        return false;
    if (!execute(isIncremental ? "PRAGMA incremental_vacuum(" + std::to_string(pagesGivenBackAtOnce) + ")"
                               : "PRAGMA auto_vacuum = INCREMENTAL; VACUUM"))
        return false; // Nothing depends on it, and the next pruning tries again.
    sqlite3_wal_checkpoint(handle_, nullptr);
    return isIncremental && spare > pagesGivenBackAtOnce;
}

void Database::releaseMemory()
{
    for (auto& [sql, statement] : statements_)
        sqlite3_finalize(std::exchange(statement, nullptr));
    sqlite3_db_release_memory(handle_);
}

Result<int64_t> Database::version(int newest)
{
    auto found = number("PRAGMA user_version");
    WP_TRY(found);
    if (*found > newest || *found < 0) {
        return fail(ErrorKind::State, filled(Tr::tr("%1 has the format version %2, which this release does not know. "
                                                    "Update Watchpost, or restore a backup."),
                                             path_, *found));
    }
    return found;
}

Result<> Database::checkIntegrity()
{
    Statement check = query("PRAGMA quick_check(1)");
    if (check.next() && check.view(0) != "ok")
        return fail(errorFor(SQLITE_CORRUPT));
    releaseMemory();
    return check.result();
}

Result<> Database::syncJournal()
{
    sqlite3_file* journal = nullptr;
    int code = sqlite3_file_control(handle_, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&journal));
    if (code == SQLITE_OK && journal && journal->pMethods)
        code = journal->pMethods->xSync(journal, SQLITE_SYNC_NORMAL);
    if (code != SQLITE_OK)
        return fail(errorFor(code));
    return {};
}

Error Database::errorFor(int code) const
{
    const QString words = QString::fromUtf8(sqlite3_errstr(code));
    switch (code & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // our own statements fail so only on a foreign schema
        return {ErrorKind::State,
                filled(Tr::tr("The ledger %1 is damaged (%2). Restore a backup, or clear the saved history."), path_,
                       words)};
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY:
        if (isOutOfDescriptors(sqlite3_system_errno(handle_)))
            return unusableState(systemFailure(path_, sqlite3_system_errno(handle_)).value()).value();
        if (sqlite3_system_errno(handle_) == ENOSPC)
            break;
        return {ErrorKind::State,
                filled(Tr::tr("The ledger %1 cannot be used (%2). Check its permissions and those of its folder."),
                       path_, words),
                sqlite3_system_errno(handle_)};
    default:
        break;
    }
    return {ErrorKind::Failure,
            filled(Tr::tr("The ledger %1 cannot be written (%2). Nothing is lost. Check the space on its volume, and "
                          "start again."),
                   path_, words),
            sqlite3_system_errno(handle_)};
}

Result<> Database::execute(const std::string& sql)
{
    if (const int code = sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr); code != SQLITE_OK)
        return fail(errorFor(code));
    return {};
}

bool Database::hasLostItsName() const
{
    int moved = 0;
    sqlite3_file_control(handle_, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    sqlite3_vfs* vfs = nullptr;
    int hasJournal = 1;
    if (sqlite3_file_control(handle_, "main", SQLITE_FCNTL_VFS_POINTER, static_cast<void*>(&vfs)) == SQLITE_OK)
        vfs->xAccess(vfs, sqlite3_filename_wal(sqlite3_db_filename(handle_, "main")), SQLITE_ACCESS_READWRITE,
                     &hasJournal);
    return moved != 0 || hasJournal == 0;
}

bool Database::beginWrite()
{
    if (!inTransaction_ && !writeError_) {
        sqlite3_db_config(handle_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
        Statement begin = query("BEGIN IMMEDIATE");
        finishWrite(begin);
        inTransaction_ = true;
    }
    return !writeError_;
}

int64_t Database::finishWrite(Statement& statement)
{
    if (const Result<> ran = statement.run(); !ran) {
        writeError_ = ran.error();
        return 0;
    }
    return sqlite3_changes(handle_);
}

} // namespace wp
