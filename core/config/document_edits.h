#pragma once

#include "base/error.h"
#include "config/document.h"

#include <functional>

// Changes to a configuration document that keep it consistent: references follow a rename or a removal.
namespace wp {

using DocumentEdit = std::function<Result<>(ConfigTable& document)>;

/// The [[kind]] table whose `name` is written so, or null.
const ConfigTable* findTable(const ConfigTable& document, const QString& kind, const QString& name);
/// The first child table of that key, or null.
const ConfigTable* childTable(const ConfigTable& parent, const QString& key);
std::vector<ConfigTable> childTables(const ConfigTable& parent, const QString& key);
/// Replaces all child tables of that key.
void setChildTables(ConfigTable& parent, const QString& key, std::vector<ConfigTable> tables);

/// Whether two tables say the same, wherever and however they are written.
bool sameContent(const ConfigTable& one, const ConfigTable& other);

/// Carries what changed from `original` to `edited` over to a document that may have changed since `original` was
/// read from it, and returns the table's position. An `original` with no line is a new table. Fails, naming the key,
/// where both sides changed the same one.
Result<size_t> mergeTable(ConfigTable& document, const ConfigTable& original, const ConfigTable& edited);

/// A removed watch leaves its group, and a group with no topic left goes too.
void removeTable(ConfigTable& document, const QString& kind, const QString& name);

} // namespace wp
