#pragma once

#include <list>
#include <string>
#include <vector>

// Valid TOML, cut into pieces that can be changed and put together again byte for byte. The parser gives the
// meaning, but drops comments and layout; this keeps them and knows no meaning.
namespace wp {

/// A line, or the several lines of one value.
struct TomlLine {
    enum class Kind { Blank, Comment, Header, Assignment };
    Kind kind = Kind::Blank;
    int first = 0; ///< line numbers in the text that was cut; 0 for an added line
    int last = 0;
    std::string indent;
    std::string head;                       ///< a header, or a key with its "=" and spaces
    std::string value;                      ///< of an assignment
    std::string tail;                       ///< spaces, a comment and the line end
    std::vector<std::string> innerComments; ///< those inside `value`

    bool covers(int line) const { return first <= line && line <= last; }
};

/// A header, with the comments directly above it and the empty lines above those, up to the next such. The first
/// section of a text has no header.
using TomlSection = std::vector<TomlLine>;

/// `text` has no byte-order mark, and is empty or ends in a line end.
std::list<TomlSection> cutIntoSections(std::string_view text);
std::string joinSections(const std::list<TomlSection>& sections);

} // namespace wp
