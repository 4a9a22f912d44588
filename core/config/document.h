#pragma once

#include <QString>
#include <QVariant>
#include <tl/expected.hpp>

#include <string>
#include <vector>

// The configuration as it is written, before variables and defaults: what an editor changes and resolve() reads.
namespace wp {

struct ConfigEntry {
    QString key;
    QVariant value;        ///< bool, qint64, double, QString, QDate, QTime, or a QVariantList of them
    int line = 0;          ///< from 1; 0 if it is not from a file
    size_t valueBegin = 0; ///< byte offsets in the parsed text
    size_t valueEnd = 0;
};

/// The file itself, a [table], one [[table]] of a list, or an inline table.
struct ConfigTable {
    QString name;          ///< its own key: "watch", "action", "env"
    bool repeated = false; ///< one of a list
    bool isInline = false;
    int line = 0;
    size_t begin = 0; ///< byte offsets of its header, or of its braces
    size_t end = 0;
    std::vector<ConfigEntry> entries; ///< like `tables`, in the order of the file
    std::vector<ConfigTable> tables;

    const ConfigEntry* entry(const QString& key) const;
    /// Invalid if the key is not set.
    QVariant value(const QString& key) const;
    /// An invalid value removes the key.
    ConfigTable& set(const QString& key, const QVariant& value);
    ConfigTable& addTable(const QString& tableName, bool oneOfList = true);
};

struct ConfigFault {
    int line = 0;
    QString key;
    QString message; ///< the cause and the fix
    bool isWarning = false;
    QString owner;             ///< such as `watch "orders"`
    std::vector<size_t> place; ///< the way to its table from the document, through ConfigTable::tables

    /// `FILE:LINE: watch "orders": key: message`
    QString describe(const QString& fileName) const;
};

constexpr size_t maximumConfigBytes = size_t{8} * 1024 * 1024;

/// UTF-16 becomes UTF-8; anything else is returned as it is.
std::string decodeConfigText(std::string bytes);

/// Reads UTF-8 TOML, with or without a byte-order mark.
tl::expected<ConfigTable, ConfigFault> parseDocument(std::string text);

} // namespace wp
