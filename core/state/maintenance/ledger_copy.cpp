#include "state/maintenance/ledger_copy.h"

#include "platform/fd.h"
#include "state/database.h"

#include <sqlite3.h>

#include <cerrno>

namespace wp {

Result<> copyLedgerBytes(Storage& storage, const std::string& from, const std::string& to)
{
    // Opening does not look at the content, so this works on any bytes.
    sqlite3* handle = nullptr;
    const int opened = sqlite3_open_v2(from.c_str(), &handle, SQLITE_OPEN_READONLY, storage.databaseVfs());
    const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> closer(handle, sqlite3_close);
    if (opened != SQLITE_OK)
        return systemFailure(from, sqlite3_system_errno(handle) != 0 ? sqlite3_system_errno(handle) : EIO);

    sqlite3_file* file = nullptr;
    sqlite3_int64 size = 0;
    if (sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) != SQLITE_OK ||
        !file->pMethods || file->pMethods->xFileSize(file, &size) != SQLITE_OK)
        return systemFailure(from, EIO);

    const auto writer = storage.create(to);
    WP_TRY(writer);
    std::string piece;
    for (sqlite3_int64 offset = 0; offset < size; offset += std::ssize(piece)) {
        piece.resize(static_cast<size_t>(std::min<sqlite3_int64>(size - offset, 65536)));
        if (file->pMethods->xRead(file, piece.data(), static_cast<int>(piece.size()), offset) != SQLITE_OK)
            return systemFailure(from, EIO);
        WP_TRY((*writer)->write(piece));
    }
    return (*writer)->syncAndClose();
}

Result<> snapshotLedger(Storage& storage, const std::string& from, const std::string& to)
{
    const auto source = Database::open(storage, from);
    WP_TRY(source);
    WP_TRY(storage.writeFile(to, {})); // SQLite would let others read it.
    const auto copy = Database::open(storage, to);
    WP_TRY(copy);
    sqlite3_backup* backup = sqlite3_backup_init((*copy)->handle(), "main", (*source)->handle(), "main");
    if (!backup)
        return fail((*copy)->errorFor(sqlite3_errcode((*copy)->handle())));
    // In one step: every commit of the watch would make a stepwise copy start over.
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE)
        return fail((code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? *source : *copy)->errorFor(code));
    return {};
}

} // namespace wp
