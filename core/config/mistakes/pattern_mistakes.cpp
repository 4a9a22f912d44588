#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/toml_text.h"

#include <QRegularExpression>

namespace wp {
namespace {

/// The patterns of "*.txt, *.hl7". Empty for one pattern that has a comma or a space, such as "Smith, John*.pdf".
QStringList listedPatterns(const QString& pattern)
{
    static const QRegularExpression separator(R"(\s*[,;|]\s*)");
    static const QRegularExpression standsAlone(R"(\.\w+\z|\w\*|\*\w)");
    static const QRegularExpression starAndExtension(R"(\*.*\.\w+\z)");
    const auto allLike = [](const QStringList& parts, const QRegularExpression& form) {
        return parts.size() > 1 && parts.filter(form).size() == parts.size();
    };
    if (const QStringList parts = pattern.split(separator, Qt::SkipEmptyParts); allLike(parts, standsAlone))
        return parts;
    const QStringList words = pattern.split(u' ', Qt::SkipEmptyParts);
    return allLike(words, starAndExtension) ? words : QStringList();
}

/// The patterns that a shell would make of "*.{txt,hl7}".
QStringList bracedPatterns(const QString& pattern)
{
    static const QRegularExpression braces(R"(\{([^{}]*,[^{}]*)\})");
    const QRegularExpressionMatch match = braces.match(pattern);
    QStringList patterns = match.hasMatch() ? match.captured(1).split(u',') : QStringList();
    for (QString& choice : patterns)
        choice = pattern.first(match.capturedStart()) + choice.trimmed() + pattern.sliced(match.capturedEnd());
    return patterns;
}

QString mistakeInWildcard(const QString& pattern, bool selectsFiles)
{
    // ".*" by itself is a wildcard for hidden files, which people exclude, and "[draft]" is part of many a name.
    static const QRegularExpression regexSign(R"(\\|\A\^|\w\$\z|[_-]\.[*+]|\A\.\+|\([^()|]*\|[^()]*\))");
    static const QRegularExpression characterClass(R"(\[([!^][^\]]+|[^\]]*\w-\w(?:\w-\w)*_?|\w\w\w?)\])");
    static const QRegularExpression field(R"(\{[a-z_]+(:[^{}]*)?\})");
    if (pattern.contains(u'/'))
        return filled(Tr::tr("\"%1\" can never match: patterns see one name, without its folder."), pattern);
    if (pattern.contains(regexSign) || (selectsFiles && pattern.startsWith(".*")))
        return filled(
            Tr::tr("\"%1\" looks like a regular expression, but is matched literally, as a wildcard. Write it "
                   "like \"*.txt\", or set pattern_syntax = \"REGEXP\"."),
            pattern);
    if (const QStringList parts = pattern.contains(u'{') ? bracedPatterns(pattern) : listedPatterns(pattern);
        !parts.isEmpty())
        return filled(Tr::tr("\"%1\" is one pattern, and is matched literally. For several, write a list: %2"), pattern,
                      formatValue(parts));
    if (const QRegularExpressionMatch match = characterClass.match(pattern); match.hasMatch())
        return filled(Tr::tr("In a wildcard, %1 is matched literally. Write \"%2\" for any one character there, or set "
                             "pattern_syntax = \"REGEXP\"."),
                      match.captured(), QString(pattern).replace(characterClass, "?"));
    if (const QRegularExpressionMatch match = field.match(pattern); match.hasMatch())
        return filled(Tr::tr("A pattern has no fields, so %1 is matched literally. Write \"%2\"."), match.captured(),
                      QString(pattern).replace(field, "*"));
    return {};
}

QString mistakeInExpression(const QString& pattern)
{
    static const QRegularExpression regexSign(R"([\\\[(|+{^$])");
    static const QRegularExpression wildcardSign(R"([^.]\*([._-]|\z)|[_-]\*|\?[?.])");
    static const QRegularExpression starBeforeExtension(R"((?<!\\)[_-]\*\\?\.\w+\z)");
    static const QRegularExpression list(R"(\.\w+\s*[,;]\s*\.\*)");
    if (pattern.contains(list))
        return filled(Tr::tr("\"%1\" is one pattern, and is matched literally. For several, write a list: %2"), pattern,
                      formatValue(listedPatterns(pattern)));
    if (pattern.contains(starBeforeExtension) || (!pattern.contains(regexSign) && pattern.contains(wildcardSign))) {
        QString expression = QString(pattern).replace("\\.", ".").replace(u'.', "\\.");
        return filled(Tr::tr("\"%1\" is probably a wildcard, but is read as a regular expression. Set pattern_syntax = "
                             "\"WILDCARD\", or write '%2'."),
                      pattern, expression.replace(u'?', u'.').replace(u'*', ".*"));
    }
    return {};
}

} // namespace

void warnOfPattern(TableReader& reader, const char* key, const QString& pattern, PatternSyntax syntax)
{
    static const QRegularExpression bareExtension(R"(\A\.\w{2,4}\z)");
    constexpr qsizetype longestPatternJudged = 1000;
    if (pattern.size() > longestPatternJudged)
        return;
    const bool isWildcard = syntax == PatternSyntax::Wildcard;
    const bool selectsFiles = !QStringList{"exclude", "exclude_folders", "unless"}.contains(key);
    QString mistake = isWildcard ? mistakeInWildcard(pattern, selectsFiles) : mistakeInExpression(pattern);
    if (selectsFiles && pattern.contains(bareExtension))
        mistake = filled(Tr::tr("A pattern must match the whole name. For names that end in %1, write '%2'."), pattern,
                         (isWildcard ? "*" : ".*\\") + pattern);
    if (!mistake.isEmpty())
        reader.warn(key, mistake);
}

} // namespace wp
