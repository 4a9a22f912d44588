#include "config/toml_text.h"

#include "base/text.h"
#include "config/document_edits.h"

#include <QDate>
#include <QRegularExpression>

namespace wp {
namespace {

bool isControlCharacter(QChar letter)
{
    return letter.unicode() < 0x20 || letter.unicode() == 0x7F;
}

std::string quotedToml(const QString& text)
{
    // Single quotes keep a regular expression readable.
    if ((text.contains(u'\\') || text.contains(u'"')) && !text.contains(u'\'') &&
        std::ranges::none_of(text, isControlCharacter))
        return "'" + toBytes(text) + "'";
    QString out;
    for (const QChar letter : text) {
        if (letter == u'"' || letter == u'\\')
            out.append(u'\\').append(letter);
        else if (letter == u'\n')
            out += "\\n";
        else if (isControlCharacter(letter))
            out += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, u'0');
        else
            out += letter;
    }
    return '"' + toBytes(out) + '"';
}

std::string commaSeparated(const std::vector<std::string>& items)
{
    std::string out;
    for (const std::string& item : items)
        out += (out.empty() ? "" : ", ") + item;
    return out;
}

std::string bracedTable(const ConfigTable& table)
{
    std::vector<std::string> members;
    members.reserve(table.entries.size());
    for (const ConfigEntry& entry : table.entries)
        members.push_back(formatKey(entry.key) + " = " + formatValue(entry.value));
    for (const QString& key : childKeys(table))
        members.push_back(formatKey(key) + " = " + formatInline(childTables(table, key)));
    return members.empty() ? "{}" : "{ " + commaSeparated(members) + " }";
}

std::string tableBody(const ConfigTable& table, const std::string& path)
{
    std::string values;
    std::string sections;
    for (const ConfigEntry& entry : table.entries)
        values += formatKey(entry.key) + " = " + formatValue(entry.value) + "\n";
    for (const ConfigTable& child : table.tables) {
        if (prefersInline(child, path))
            values += formatKey(child.name) + " = " + bracedTable(child) + "\n";
        else
            sections += formatTable(child, path);
    }
    return values + sections;
}

} // namespace

std::string formatKey(const QString& key)
{
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    return bare.match(key).hasMatch() ? toBytes(key) : quotedToml(key);
}

std::string formatValue(const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::LongLong:
    case QMetaType::QDate:
        return toBytes(value.toString());
    case QMetaType::QTime:
        return toBytes(value.toTime().toString("HH:mm:ss"));
    case QMetaType::Double: {
        const std::string digits = toBytes(value.toString());
        return digits.find_first_not_of("-0123456789") == std::string::npos ? digits + ".0" : digits;
    }
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        std::vector<std::string> items;
        for (const QVariant& item : value.toList())
            items.push_back(formatValue(item));
        return "[" + commaSeparated(items) + "]";
    }
    default:
        return quotedToml(value.toString());
    }
}

std::string formatInline(const std::vector<ConfigTable>& tables)
{
    if (tables.size() == 1 && !tables.front().repeated)
        return bracedTable(tables.front());
    std::string out = "[\n";
    for (const ConfigTable& table : tables)
        out += "    " + bracedTable(table) + ",\n";
    return out + "]";
}

std::string formatTable(const ConfigTable& table, const std::string& parentPath)
{
    const std::string path = parentPath + formatKey(table.name);
    return (table.repeated ? "\n[[" + path + "]]\n" : "\n[" + path + "]\n") + tableBody(table, path + ".");
}

std::string formatDocument(const ConfigTable& document)
{
    return tableBody(document, {});
}

bool prefersInline(const ConfigTable& table, const std::string& parentPath)
{
    return !table.repeated && !parentPath.empty();
}

} // namespace wp
