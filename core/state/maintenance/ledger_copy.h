#pragma once

#include "platform/storage.h"

// Closing any descriptor of a database drops the locks that SQLite holds on it for the whole process. So both ways
// of copying a ledger read it through SQLite.
namespace wp {

/// Copies the database file as it is, damaged or not, without its journal.
Result<> copyLedgerBytes(Storage& storage, const std::string& from, const std::string& to);

/// Makes `to`, which must not exist, a consistent copy that needs no journal. Others may write meanwhile.
Result<> snapshotLedger(Storage& storage, const std::string& from, const std::string& to);

} // namespace wp
