#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>
#include <QStringList>

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

// Paths and names are std::string and hold bytes. QString is for what people read.
namespace wp {

/// The one translation context. Only the window installs translations.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Watchpost)
};

/// Decodes as UTF-8, with U+FFFD for bad bytes.
QString toText(std::string_view bytes);
std::string toBytes(const QString& text);
bool isAscii(std::string_view bytes);

/// Shows control characters as escapes, so that a name cannot forge a log line or steer a terminal.
QString printable(const QString& text);

/// The candidate that `word` is probably a slip for, or an empty string.
QString nearestWord(const QString& word, const QStringList& candidates);

QString fillWords(const QString& pattern, std::initializer_list<QString> words);

inline QString asWord(const QString& text)
{
    return text;
}

inline QString asWord(std::string_view bytes)
{
    return toText(bytes);
}

inline QString asWord(const char* bytes)
{
    return toText(bytes);
}

template <std::integral Number>
QString asWord(Number number)
{
    return QString::number(number);
}

/// Replaces %1 to %9 in one pass, so that a "%1" inside a file name stays as it is.
template <class... Words>
QString filled(const QString& pattern, const Words&... words)
{
    return fillWords(pattern, {asWord(words)...});
}

/// Lets unordered containers with string keys be searched by view.
struct BytesHash {
    using is_transparent = void;
    size_t operator()(std::string_view bytes) const { return std::hash<std::string_view>{}(bytes); }
};

} // namespace wp
