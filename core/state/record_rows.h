#pragma once

#include "model/event.h"
#include "state/database.h"

// How a Record lies in the ledger's `records` table.
namespace wp {

/// "SELECT <every column> FROM records", to be followed by conditions.
extern const char* const selectRecords;

Record recordFromRow(const Statement& row);
void insertRecords(Database& database, std::span<const Record> records);
void updateDelivery(Database& database, Sequence sequence, const Delivery& delivery);

} // namespace wp
