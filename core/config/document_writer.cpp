#include "config/document_writer.h"

#include "base/text.h"
#include "config/toml_lines.h"
#include "config/toml_text.h"

#include <map>
#include <set>

namespace wp {
namespace {

class Splicer {
public:
    Splicer(std::string_view text, std::string lineEnd) : sections_(cutIntoSections(text)), lineEnd_(std::move(lineEnd))
    {
        for (auto section = sections_.begin(); section != sections_.end(); ++section) {
            for (const TomlLine& line : *section) {
                if (line.kind == Kind::Header)
                    headers_[line.first] = section;
            }
        }
    }

    std::string splice(const ConfigTable& before, const ConfigTable& after)
    {
        updateTable(sections_.begin(), before, after, {});
        return joinSections(sections_);
    }

private:
    using Kind = TomlLine::Kind;
    using Place = std::list<TomlSection>::iterator;

    void updateTable(Place own, const ConfigTable& before, const ConfigTable& after, const std::string& path)
    {
        for (const ConfigEntry& entry : after.entries) {
            if (const ConfigEntry* old = before.entry(entry.key); !old)
                addAssignment(*own, entry.key, formatValue(entry.value));
            else if (!sameValue(old->value, entry.value))
                replaceValue(*own, old->line, formatValue(entry.value), entry.value);
        }
        for (const ConfigEntry& old : before.entries) {
            if (!after.entry(old.key))
                removeAssignment(*own, old.line);
        }
        QStringList keys = childKeys(before) + childKeys(after);
        keys.removeDuplicates();
        for (const QString& key : keys)
            updateChildren(own, before, childTables(before, key), childTables(after, key), path);
    }

    void updateChildren(Place own, const ConfigTable& parent, const std::vector<ConfigTable>& before,
                        const std::vector<ConfigTable>& after, const std::string& path)
    {
        if (std::ranges::equal(before, after, sameContent))
            return;
        const bool sameKind = before.empty() || after.empty() || before.front().repeated == after.front().repeated;
        const auto hasHeader = [&](const ConfigTable& table) { return hasOwnHeader(table); };
        if (!before.empty() && sameKind && std::ranges::all_of(before, hasHeader)) {
            updateSections(before, after, path);
        } else if (!before.empty() && before.front().isInline && !after.empty()) {
            replaceValue(*own, before.front().line, formatInline(after), {});
        } else {
            for (const ConfigTable& table : before)
                removeWhole(*own, table);
            const auto next = path.empty() ? sections_.end() : std::next(sectionsOf(parent).back());
            for (const ConfigTable& table : after) {
                if (prefersInline(table, path))
                    addAssignment(*own, table.name, formatInline({table}));
                else
                    addSection(next, table, path);
            }
        }
    }

    void updateSections(const std::vector<ConfigTable>& before, const std::vector<ConfigTable>& after,
                        const std::string& path)
    {
        std::map<const ConfigTable*, const ConfigTable*> kept;
        auto previous = std::prev(sectionsOf(before.front()).front());
        for (const ConfigTable& table : after) {
            const auto old = std::ranges::find_if(before, [&](const ConfigTable& candidate) {
                return !kept.contains(&candidate) && (!table.repeated || candidate.line == table.line);
            });
            if (old == before.end()) {
                previous = addSection(std::next(previous), table, path);
                continue;
            }
            kept[&*old] = &table;
            const std::vector<Place> own = sectionsOf(*old);
            if (rank(own.front()) < rank(previous)) {
                const auto next = std::next(previous);
                for (const Place& section : own)
                    sections_.splice(next, sections_, section);
            }
            previous = own.back();
        }
        for (const ConfigTable& old : before) {
            if (kept.contains(&old))
                updateTable(headers_.at(old.line), old, *kept[&old], path + formatKey(old.name) + ".");
            else
                removeWhole(*headers_.at(old.line), old);
        }
    }

    /// False for one in braces, one made by dotted keys, and the "a" of [a.b].
    bool hasOwnHeader(const ConfigTable& table) const
    {
        return headers_.contains(table.line) && std::ranges::count(table.tables, table.line, &ConfigTable::line) == 0;
    }

    static void collectLines(const ConfigTable& table, std::set<int>& lines)
    {
        lines.insert(table.line);
        for (const ConfigEntry& entry : table.entries)
            lines.insert(entry.line);
        for (const ConfigTable& child : table.tables)
            collectLines(child, lines);
    }

    /// The sections of a table and of those below it, in their present order.
    std::vector<Place> sectionsOf(const ConfigTable& table)
    {
        std::set<int> lines;
        collectLines(table, lines);
        std::vector<Place> found;
        for (const int line : lines) {
            if (headers_.contains(line))
                found.push_back(headers_.at(line));
        }
        std::ranges::sort(found, {}, [&](Place section) { return rank(section); });
        return found;
    }

    std::ptrdiff_t rank(Place section) { return std::distance(sections_.begin(), section); }

    /// Just after the last header or assignment.
    static TomlSection::iterator contentEnd(TomlSection& section)
    {
        const auto isContent = [](const TomlLine& line) { return line.kind >= Kind::Header; };
        return std::find_if(section.rbegin(), section.rend(), isContent).base();
    }

    static TomlSection::iterator lineAt(TomlSection& section, int number)
    {
        return std::ranges::find_if(
            section, [&](const TomlLine& line) { return line.kind == Kind::Assignment && line.covers(number); });
    }

    void removeWhole(TomlSection& holder, const ConfigTable& table)
    {
        for (const Place& section : sectionsOf(table))
            section->erase(section->begin(), contentEnd(*section));
        std::set<int> lines;
        collectLines(table, lines);
        for (const int line : lines)
            removeAssignment(holder, line);
    }

    Place addSection(Place next, const ConfigTable& table, const std::string& path)
    {
        return sections_.insert(next, {{.tail = withLineEnds(formatTable(table, path))}});
    }

    void addAssignment(TomlSection& section, const QString& key, const std::string& value)
    {
        const auto end = contentEnd(section);
        const bool isFirst = end == section.begin();
        TomlLine line{.kind = Kind::Assignment,
                      .indent = isFirst ? "" : (end - 1)->indent,
                      .head = formatKey(key) + " = ",
                      .value = withLineEnds(value),
                      .tail = lineEnd_};
        section.insert(isFirst ? section.end() : end, std::move(line));
    }

    /// Comments inside the old value move to lines of their own above it.
    TomlSection::iterator liftInnerComments(TomlSection& section, TomlSection::iterator line)
    {
        for (const std::string& comment : std::exchange(line->innerComments, {}))
            line =
                section.insert(line, {.kind = Kind::Comment, .indent = line->indent, .tail = comment + lineEnd_}) + 1;
        return line;
    }

    void replaceValue(TomlSection& section, int number, std::string text, const QVariant& value)
    {
        auto line = lineAt(section, number);
        if (line == section.end())
            return;
        line = liftInnerComments(section, line);
        if (line->last > line->first && value.typeId() == QMetaType::QVariantList && !value.toList().isEmpty()) {
            text = "[\n";
            for (const QVariant& item : value.toList())
                text += line->indent + "    " + formatValue(item) + ",\n";
            text += line->indent + "]";
        }
        line->value = withLineEnds(text);
    }

    void removeAssignment(TomlSection& section, int number)
    {
        auto line = lineAt(section, number);
        if (line == section.end())
            return;
        line = liftInnerComments(section, line);
        if (const size_t comment = line->tail.find('#'); comment != std::string::npos)
            *line = {.kind = Kind::Comment, .indent = line->indent, .tail = line->tail.substr(comment)};
        else
            section.erase(line);
    }

    std::string withLineEnds(const std::string& text) const
    {
        return QByteArray::fromStdString(text).replace('\n', lineEnd_.c_str()).toStdString();
    }

    std::list<TomlSection> sections_;
    std::map<int, Place> headers_; ///< by line number
    std::string lineEnd_;
};

} // namespace

Result<std::string> rewriteDocument(const std::string& text, const ConfigTable& edited)
{
    const auto before = parseDocument(text);
    if (!before)
        return fail(ErrorKind::Usage, before.error().message);

    const size_t markLength = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const size_t firstEnd = text.find('\n');
    const std::string lineEnd =
        firstEnd != std::string::npos && firstEnd > 0 && text[firstEnd - 1] == '\r' ? "\r\n" : "\n";
    const bool endsOpen = text.size() > markLength && !text.ends_with('\n');
    std::string result = text.substr(0, markLength) +
                         Splicer(text.substr(markLength) + (endsOpen ? lineEnd : ""), lineEnd).splice(*before, edited);
    if (endsOpen && result.ends_with(lineEnd))
        result.resize(result.size() - lineEnd.size());

    const auto after = parseDocument(result);
    if (!after || !sameContent(*after, edited) || result.size() > maximumConfigBytes)
        return fail(ErrorKind::Failure,
                    Tr::tr("This change does not fit the way the file is written. Make it in a text editor."));
    return result;
}

} // namespace wp
