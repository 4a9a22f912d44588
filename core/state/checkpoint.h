#pragma once

#include "model/file_index.h"
#include "platform/storage.h"

namespace wp {

constexpr int currentSchema = 2;

struct CheckpointHeader {
    int schema = currentSchema;
    int64_t generation = 0;          ///< 0 in schema 1
    std::optional<WallTime> savedAt; ///< nothing in schema 1
    std::string watchId;
    Uri root;
    std::string scope;
    std::string ledgerUuid; ///< empty if it counts on no ledger, as one from Apache Hop
    Sequence ledgerPosition = 0;
};

struct Checkpoint {
    CheckpointHeader header;
    FileIndex files;
};

/// Streams a checkpoint in; it is never held as a document. Every error is of kind State.
/// With `headerOnly` the files are passed over unchecked.
Result<Checkpoint> readCheckpoint(Storage& storage, const std::string& path, bool headerOnly = false);

/// Streams it out in the current schema, and forces it to disk.
Result<> writeCheckpoint(Storage& storage, const std::string& path, const Checkpoint& checkpoint);

} // namespace wp
