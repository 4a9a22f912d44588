#pragma once

#include "base/clock.h"
#include "model/event.h"
#include "platform/storage.h"
#include "state/schema.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace wp {

class Database;

/// A prepared statement, borrowed from its database's cache.
class Statement {
public:
    ~Statement();
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;

    /// Binds the next parameters. Strings are bytes and are bound as blobs; empty ones as NULL.
    template <class... Values>
    Statement& bind(const Values&... values)
    {
        (bindNext(values), ...);
        return *this;
    }

    /// True while there is a row. After false, result() tells whether that was the end or an error.
    bool next();
    Result<> result() const;
    /// Runs a statement that returns no rows.
    Result<> run();

    bool isNull(int column) const;
    int64_t number(int column) const;
    WallTime time(int column) const { return WallTime(Nanos(number(column))); }
    std::optional<WallTime> timeIfSet(int column) const;
    std::optional<EventId> eventId(int column) const;
    /// Valid until next().
    std::string_view view(int column) const;
    std::string bytes(int column) const { return std::string(view(column)); }

private:
    friend class Database;
    Statement(Database& database, std::string_view sql);

    void bindNext(int64_t number);
    void bindNext(std::string_view bytes);
    void bindNext(const QString& text);
    void bindNext(const EventId& id);
    void bindNext(WallTime time) { bindNext(time.time_since_epoch().count()); }
    template <class Enum>
        requires std::is_enum_v<Enum>
    void bindNext(Enum value)
    {
        bindNext(static_cast<int64_t>(value));
    }
    template <class Value>
    void bindNext(const std::optional<Value>& value)
    {
        value ? bindNext(*value) : bindNext(std::string_view());
    }

    Database& database_;
    sqlite3_stmt*& cacheSlot_;
    sqlite3_stmt* handle_ = nullptr;
    int bound_ = 0;
    std::optional<Error> error_;
};

/// A SQLite database in WAL mode whose commits are durable. One thread at a time.
///
/// While one is open, nothing else in the process may open its file: closing that would drop SQLite's locks.
/// Errors are of kind State where the file is damaged or out of reach, and Failure where a write failed.
class Database {
public:
    /// The file must exist. Opening, reading and closing leave its bytes as they are.
    static Result<std::shared_ptr<Database>> open(Storage& storage, const std::string& path);
    /// Null if there is none: no file, or one whose creation never finished. One of an earlier version can only be
    /// read.
    static Result<std::shared_ptr<Database>> openIfMade(Storage& storage, const std::string& path,
                                                        const Schema& schema);
    /// Makes the file if need be, and brings it to the schema's version in one transaction.
    static Result<std::shared_ptr<Database>> create(Storage& storage, const std::string& path, const Schema& schema);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    Statement query(std::string_view sql) { return {*this, sql}; }
    /// The first column of the first row; 0 if there is none.
    template <class... Values>
    Result<int64_t> number(std::string_view sql, const Values&... values)
    {
        Statement statement = query(sql);
        const int64_t value = statement.bind(values...).next() ? statement.number(0) : 0;
        WP_TRY(statement.result());
        return value;
    }

    /// Runs a statement in the open transaction, starting one if need be, and returns the rows it changed.
    /// An error is kept for commit(), and later writes do nothing.
    template <class... Values>
    int64_t write(std::string_view sql, const Values&... values)
    {
        return writeWith(sql, [&](Statement& statement) { statement.bind(values...); });
    }
    /// The same, for values that `bindValues(Statement&)` binds.
    template <class Bind>
    int64_t writeWith(std::string_view sql, Bind bindValues)
    {
        if (!beginWrite())
            return 0;
        Statement statement = query(sql);
        bindValues(statement);
        return finishWrite(statement);
    }

    /// Makes every write since the last commit durable, or none. After a failure, close the database.
    Result<> commit();
    bool hasUncommitted() const { return inTransaction_; }

    /// Between commits, shrinks the file by some of the room that removed rows have left. True if there is more to do.
    bool giveRoomBack();
    /// Empties the caches of pages and of prepared statements, which are most of what a quiet watch holds.
    void releaseMemory();

    bool isOutdated() const { return isOutdated_; }
    /// The schema's version, 0 for an empty database. A version above `newest` is an error.
    Result<int64_t> version(int newest);
    Result<> checkIntegrity();
    /// A process that is killed between writing a commit and syncing it leaves one that can be read, and that a power
    /// cut can still take back. This makes all that has been read durable, and changes no byte.
    Result<> syncJournal();
    sqlite3* handle() const { return handle_; }
    const std::string& path() const { return path_; }
    /// The error of a call on handle() that returned `code`.
    Error errorFor(int code) const;

private:
    friend class Statement;
    Database(sqlite3* handle, std::string path) : handle_(handle), path_(std::move(path)) {}

    Result<> execute(const std::string& sql);
    /// Writes to a file that somebody has unlinked succeed, and are lost.
    bool hasLostItsName() const;
    bool beginWrite();
    int64_t finishWrite(Statement& statement);

    sqlite3* handle_;
    std::string path_;
    std::map<std::string, sqlite3_stmt*, std::less<>> statements_; ///< null while borrowed
    bool isOutdated_ = false;
    bool inTransaction_ = false;
    std::optional<Error> writeError_;
};

/// Stored enums as "1, 4, 5", for an IN clause.
template <class Enum>
std::string sqlList(const std::set<Enum>& values)
{
    std::string list;
    for (const Enum value : values)
        list += (list.empty() ? "" : ", ") + std::to_string(static_cast<int>(value));
    return list;
}

} // namespace wp
