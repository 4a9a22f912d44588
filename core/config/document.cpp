#include "config/document.h"

#include "base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStringDecoder>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
// The library's assumptions do not all hold for damaged input, and must not reach the optimiser.
#define TOML_ASSERT(condition) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace wp {
namespace {

constexpr int maximumTableDepth = 8;

// toml++ takes some letters outside quotes, such as "é", for impossible, and its behaviour is then undefined. So it is
// given stand-ins from a plane that Unicode does not use, one for each character.
constexpr char32_t standInPlane = 0xD0000;

std::string withStandIns(const std::string& text)
{
    std::u32string characters = toText(text).toStdU32String();
    for (char32_t& character : characters)
        character += character > U'\u00A0' && character < U'\uFEFF' ? standInPlane : 0;
    return toBytes(QString::fromStdU32String(characters));
}

QString withoutStandIns(std::string_view text)
{
    std::u32string characters = toText(text).toStdU32String();
    for (char32_t& character : characters)
        character -= character >> 16U == standInPlane >> 16U ? standInPlane : 0;
    return QString::fromStdU32String(characters);
}

/// Turns toml++'s lines and columns, which count characters, into byte offsets.
class TextPositions {
public:
    explicit TextPositions(std::string_view text) : size_(text.size())
    {
        lineStarts_.push_back(text.starts_with("\xEF\xBB\xBF") ? 1 : 0);
        size_t characters = 0;
        for (const char byte : text) {
            if ((static_cast<unsigned char>(byte) & 0xC0U) == 0x80U)
                continuations_.push_back(characters);
            else
                ++characters;
            if (byte == '\n')
                lineStarts_.push_back(characters);
        }
    }

    size_t offsetOf(toml::source_position position) const
    {
        if (position.line == 0 || position.line > lineStarts_.size())
            return size_;
        const size_t characters = lineStarts_[position.line - 1] + std::max<size_t>(position.column, 1) - 1;
        const auto furtherBytes = std::ranges::upper_bound(continuations_, characters) - continuations_.begin();
        return std::min(size_, characters + static_cast<size_t>(furtherBytes));
    }

private:
    size_t size_;
    // Both count the characters before: the start of each line, and each byte that is not its character's first.
    std::vector<size_t> lineStarts_;
    std::vector<size_t> continuations_;
};

QVariant toVariant(const toml::node& node)
{
    if (const auto* text = node.as_string())
        return withoutStandIns(text->get());
    if (const auto* number = node.as_integer())
        return static_cast<qint64>(number->get());
    if (const auto* real = node.as_floating_point())
        return real->get();
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* time = node.as_time())
        return QTime(time->get().hour, time->get().minute, time->get().second);
    if (const auto* date = node.as_date())
        return QDate(date->get().year, date->get().month, date->get().day);
    if (const auto* array = node.as_array()) {
        QVariantList items;
        for (const toml::node& item : *array)
            items.push_back(toVariant(item));
        return items;
    }
    return QDateTime(); // Of no use to any key, and refused as such.
}

void copyTable(const toml::table& from, ConfigTable& to, const TextPositions& positions, int depth)
{
    to.isInline = from.is_inline();
    to.line = static_cast<int>(from.source().begin.line);
    to.begin = positions.offsetOf(from.source().begin);
    to.end = positions.offsetOf(from.source().end);
    for (const auto& [key, node] : from) {
        const QString name = withoutStandIns(key.str());
        if (node.is_table() && depth < maximumTableDepth) {
            copyTable(*node.as_table(), to.addTable(name, false), positions, depth + 1);
        } else if (node.is_array_of_tables() && depth < maximumTableDepth) {
            for (const toml::node& item : *node.as_array())
                copyTable(*item.as_table(), to.addTable(name), positions, depth + 1);
        } else {
            to.entries.push_back({name, toVariant(node), static_cast<int>(key.source().begin.line),
                                  positions.offsetOf(node.source().begin), positions.offsetOf(node.source().end)});
        }
    }
    std::ranges::stable_sort(to.entries, {}, &ConfigEntry::valueBegin);
    std::ranges::stable_sort(to.tables, {}, &ConfigTable::begin);
}

/// Corrects, without changing its length, a line that TOML refuses but that can mean only one thing: True or FALSE, or
/// non-breaking spaces pasted before the value.
bool correctLine(std::string& text, size_t start, std::string_view line)
{
    static const QRegularExpression form(R"(^((?:\xC2\xA0|[ \t\w])*=?(?:\xC2\xA0|[ \t])*)((?i:true|false)\b)?)");
    const auto match = form.match(QString::fromLatin1(line.data(), static_cast<qsizetype>(line.size())));
    const QByteArray corrected =
        match.captured(1).toLatin1().replace("\xC2\xA0", "  ") + match.captured(2).toLower().toLatin1();
    if (line.starts_with(corrected.constData()))
        return false;
    text.replace(start, static_cast<size_t>(corrected.size()), corrected.constData());
    return true;
}

ConfigFault syntaxFault(const toml::parse_error& error, std::string_view line)
{
    static const QRegularExpression assignment(R"(^\s*([\w.-]+)\s*=\s*(.?))");
    const QString description = withoutStandIns(error.description());
    const QRegularExpressionMatch match = assignment.match(toText(line));
    QString advice = Tr::tr("Correct this line; the file is TOML.");
    if (description.contains("escape") || description.contains("unicode scalar"))
        advice = Tr::tr("Put text with backslashes in single quotes, as in '.*\\.csv'.");
    else if (description.contains("after '\\r'"))
        advice = Tr::tr("Save the file with Unix or Windows line ends.");
    else if (description.contains("redefine"))
        advice = Tr::tr("Keep one of the two.");
    else if (match.hasMatch() && !QStringView(u"\"'[{").contains(match.captured(2)))
        advice = Tr::tr("Put text in straight quotes, and write numbers with digits only.");
    return {static_cast<int>(error.source().begin.line), match.captured(1), description + ". " + advice};
}

std::optional<ConfigFault> lineThatIsNotUtf8(std::string_view text)
{
    int line = 1;
    for (size_t start = 0; start < text.size(); ++line) {
        const std::string_view bytes = text.substr(start, text.find('\n', start) - start);
        if (!QByteArrayView(bytes).isValidUtf8())
            return ConfigFault{
                line, {}, Tr::tr("This line is in another encoding.") + u' ' + Tr::tr("Save the file as UTF-8.")};
        start += bytes.size() + 1;
    }
    return std::nullopt;
}

/// toml++ nests a table for each dot of a key, and frees them by recursion.
std::optional<ConfigFault> overlyDottedKey(std::string_view text)
{
    int line = 1;
    int dots = 0;
    for (const char byte : text) {
        line += byte == '\n' ? 1 : 0;
        dots = byte == '\n' || byte == ',' ? 0 : dots + (byte == '.' ? 1 : 0);
        if (dots > 1000)
            return ConfigFault{line, {}, Tr::tr("This line is nested too deeply. Correct it; the file is TOML.")};
    }
    return std::nullopt;
}

} // namespace

const ConfigEntry* ConfigTable::entry(const QString& key) const
{
    const auto found = std::ranges::find(entries, key, &ConfigEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

QVariant ConfigTable::value(const QString& key) const
{
    const ConfigEntry* found = entry(key);
    return found ? found->value : QVariant();
}

ConfigTable& ConfigTable::set(const QString& key, const QVariant& value)
{
    QVariant stored = value;
    if (value.typeId() == QMetaType::QStringList)
        stored = value.toList();
    else if (value.typeId() == QMetaType::Int)
        stored = value.toLongLong();

    const auto found = std::ranges::find(entries, key, &ConfigEntry::key);
    if (found == entries.end()) {
        if (stored.isValid())
            entries.push_back({key, stored});
    } else if (stored.isValid()) {
        found->value = stored;
    } else {
        entries.erase(found);
    }
    return *this;
}

ConfigTable& ConfigTable::addTable(const QString& tableName, bool oneOfList)
{
    return tables.emplace_back(ConfigTable{.name = tableName, .repeated = oneOfList});
}

QString ConfigFault::describe(const QString& fileName) const
{
    QStringList parts = {line > 0 ? filled("%1:%2", fileName, line) : fileName,
                         isWarning ? Tr::tr("warning") : QString(), owner, key, message};
    parts.removeAll(QString());
    return parts.join(": ");
}

std::string decodeConfigText(std::string bytes)
{
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF"))
        return bytes;
    return toBytes(QStringDecoder(QStringDecoder::Utf16).decode(QByteArrayView(bytes)));
}

tl::expected<ConfigTable, ConfigFault> parseDocument(std::string text)
{
    if (const auto fault = overlyDottedKey(text))
        return tl::unexpected(*fault);
    if (const auto fault = lineThatIsNotUtf8(text))
        return tl::unexpected(*fault);
    // Each correction costs another parse, so a large file gets few.
    for (size_t budget = 0;; budget += text.size()) {
        const toml::parse_result parsed = toml::parse(isAscii(text) ? text : withStandIns(text));
        const TextPositions positions(text);
        if (parsed) {
            ConfigTable document;
            copyTable(parsed.table(), document, positions, 0);
            return document;
        }
        const size_t start = positions.offsetOf({parsed.error().source().begin.line, 1});
        const std::string line = text.substr(start, text.find('\n', start) - start);
        if (budget > 4 * maximumConfigBytes || !correctLine(text, start, line))
            return tl::unexpected(syntaxFault(parsed.error(), line));
    }
}

} // namespace wp
