#include "config/toml_lines.h"

#include <algorithm>

namespace wp {
namespace {

/// The length of the string that starts `text`, quotes included.
size_t tomlStringLength(std::string_view text)
{
    const char quote = text.front();
    const std::string fence(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    size_t at = fence.size();
    while (at < text.size() && !text.substr(at).starts_with(fence))
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    // Quotes just before the closing three belong to the string.
    return std::min(text.size(), fence.size() == 3 ? text.find_first_not_of(quote, at) : at + 1);
}

size_t tomlIndentLength(std::string_view text)
{
    size_t at = 0;
    while (at < text.size() && (text[at] == ' ' || text[at] == '\t' || text.substr(at).starts_with("\xC2\xA0")))
        at += text[at] == '\xC2' ? 2 : 1;
    return at;
}

/// Takes one line off the front of `text`.
TomlLine takeTomlLine(std::string_view& text, int number)
{
    TomlLine line{.first = number, .indent = std::string(text.substr(0, tomlIndentLength(text)))};
    text.remove_prefix(line.indent.size());
    size_t valueBegin = 0;
    size_t contentEnd = 0;
    size_t at = 0;
    for (int depth = 0; at < text.size() && (text[at] != '\n' || depth > 0);) {
        const char letter = text[at];
        if (letter == '#') {
            const size_t end = std::min(text.find_first_of("\r\n", at), text.size());
            if (depth > 0)
                line.innerComments.emplace_back(text.substr(at, end - at));
            at = end;
            continue;
        }
        at += letter == '"' || letter == '\'' ? tomlStringLength(text.substr(at)) : 1;
        depth += static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
        if (letter == '=' && valueBegin == 0)
            valueBegin = at += tomlIndentLength(text.substr(at));
        if (letter != ' ' && letter != '\t' && letter != '\r')
            contentEnd = at;
    }

    using Kind = TomlLine::Kind;
    if (contentEnd == 0)
        line.kind = text.starts_with('#') ? Kind::Comment : Kind::Blank;
    else
        line.kind = valueBegin == 0 ? Kind::Header : Kind::Assignment;
    if (valueBegin == 0)
        valueBegin = contentEnd;
    line.head = text.substr(0, valueBegin);
    line.value = text.substr(valueBegin, contentEnd - valueBegin);
    line.tail = text.substr(contentEnd, at + 1 - contentEnd);
    line.last = number + static_cast<int>(std::ranges::count(line.value, '\n'));
    text.remove_prefix(std::min(at + 1, text.size()));
    return line;
}

/// Takes, off the end of a section, the lines that lead up to the next header.
TomlSection takeLeadIn(TomlSection& section)
{
    auto start = section.end();
    while (start != section.begin() && (start - 1)->kind == TomlLine::Kind::Comment)
        --start;
    if (start == section.begin())
        return {}; // The comment at the very top speaks of the file.
    while (start != section.begin() && (start - 1)->kind == TomlLine::Kind::Blank)
        --start;
    TomlSection leadIn(start, section.end());
    section.erase(start, section.end());
    return leadIn;
}

} // namespace

std::list<TomlSection> cutIntoSections(std::string_view text)
{
    std::list<TomlSection> sections(1);
    for (int number = 1; !text.empty();) {
        TomlLine line = takeTomlLine(text, number);
        number = line.last + 1;
        if (line.kind == TomlLine::Kind::Header)
            sections.push_back(takeLeadIn(sections.back()));
        sections.back().push_back(std::move(line));
    }
    return sections;
}

std::string joinSections(const std::list<TomlSection>& sections)
{
    std::string text;
    for (const TomlSection& section : sections) {
        for (const TomlLine& line : section)
            text.append(line.indent).append(line.head).append(line.value).append(line.tail);
    }
    return text;
}

} // namespace wp
