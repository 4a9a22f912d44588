#pragma once

#include "config/document.h"

// How keys, values and tables are spelt in TOML. Lines end in "\n".
namespace wp {

std::string formatKey(const QString& key);
std::string formatValue(const QVariant& value);
/// The value of a key that stands for one table, or a list of them, in braces.
std::string formatInline(const std::vector<ConfigTable>& tables);
/// A header and all that belongs under it, after an empty line. `parentPath` is empty or ends in a dot.
std::string formatTable(const ConfigTable& table, const std::string& parentPath);
std::string formatDocument(const ConfigTable& document);

/// Small maps such as `env` read best in braces; everything else gets a header.
bool prefersInline(const ConfigTable& table, const std::string& parentPath);

} // namespace wp
