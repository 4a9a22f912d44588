#pragma once

#include "config/reading.h"
#include "config/settings.h"

namespace wp {

/// Reads one table's keys by their Setting. A bad value becomes a fault and reads as the default, so that one pass
/// finds every fault.
class TableReader {
public:
    /// `defaults` supplies the keys that `table` lacks.
    TableReader(Reading& reading, const ConfigTable& table, Section section, std::vector<size_t> place, QString owner,
                const ConfigTable* defaults = nullptr);

    /// A reader for each [[name]] below this table.
    std::vector<TableReader> children(const QString& name, Section section);
    /// Faults keys that are unknown, required but missing, or of another `type`.
    void checkKeys(const QString& type = {}, const QStringList& childTables = {});

    bool has(const char* key) const { return entry(key) != nullptr; }
    /// Whether that text stands in any of the table's values, or in those of a table within it.
    bool mentions(const QString& text) const;
    bool flag(const char* key);
    qint64 number(const char* key);
    Millis millis(const char* key) { return Millis(number(key)); }
    std::vector<int64_t> numbers(const char* key);
    std::optional<Millis> duration(const char* key);
    /// Trimmed.
    QString text(const char* key);
    std::string bytes(const char* key);
    /// With the spaces and line ends around it.
    std::string untrimmed(const char* key);
    /// As bytes(), but a path beyond the limits is a fault, and reads as empty.
    std::string pathAsWritten(const char* key);
    /// Absolute, or empty if it is not set.
    std::string path(const char* key);
    /// As path(), for a file that should exist already.
    std::string file(const char* key);
    /// One text or a list; trimmed, without the empty ones.
    /// Spaces around an item are dropped, unless `needsSpaces` says so of what would be left.
    QStringList texts(const char* key, const std::function<bool(const QString&)>& needsSpaces = {});
    /// Exactly as written, but for variables.
    std::vector<std::string> arguments(const char* key);
    std::map<std::string, std::string> map(const char* key);
    /// Positions in Setting::choices.
    std::vector<int> choices(const char* key);
    SecretRef secret(const char* key, const std::string& keychainEntry);
    /// The [[connection]] that the key names. Null if it is not set, or names none.
    const ConnectionConfig* connection(const char* key);

    template <class Enum>
    Enum choice(const char* key)
    {
        const std::vector<int> chosen = choices(key);
        return static_cast<Enum>(chosen.empty() ? 0 : chosen.front());
    }

    /// Covers its values, with variables resolved, and the tables below it.
    KeyHashes keyHashes() const;

    void fault(const QString& key, const QString& message) { report(key, message, false); }
    void warn(const QString& key, const QString& message) { report(key, message, true); }
    bool hasFault(const QString& key) const;
    Reading& reading() const { return *reading_; }
    const ConfigContext& context() const { return reading_->context; }

private:
    const ConfigEntry* entry(QAnyStringView key) const;
    const Setting& setting(const char* key) const;
    QString spelledOut(const QVariant& value) const;
    QString spelledOut(const ConfigTable& table) const;
    QVariantList items(const char* key) const;
    std::optional<QString> expand(const QString& key, const QVariant& value, const QString& keptPrefix = {});
    std::optional<qint64> toNumber(const char* key, const QVariant& value);
    void checkBlankVariable(const char* key);
    void checkKeyIsKnown(const QString& key, const QString& type, const QStringList& childTables);
    void report(const QString& key, const QString& message, bool isWarning);

    Reading* reading_;
    const ConfigTable* table_;
    const ConfigTable* defaults_;
    Section section_;
    std::vector<size_t> place_;
    QString owner_;
};

} // namespace wp
