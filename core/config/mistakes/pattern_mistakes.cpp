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
    static const QRegularExpression plainWord(R"(\A[a-z._][a-z\d._-]*\z)");
    const auto allLike = [](const QStringList& parts, const QRegularExpression& form) {
        return parts.size() > 1 && parts.filter(form).size() == parts.size();
    };
    if (const QStringList parts = pattern.split(separator, Qt::SkipEmptyParts);
        allLike(parts, standsAlone) || allLike(parts, plainWord))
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

QString adviceForSeveral(const QString& key, const QString& pattern, const QStringList& parts)
{
    return filled(
        key == "pattern"
            ? Tr::tr("\"%1\" is one pattern, and is matched literally. For several, add a deadline for each: %2")
            : Tr::tr("\"%1\" is one pattern, and is matched literally. For several, write a list: %2"),
        pattern, formatValue(parts));
}

bool selectsFiles(const QString& key)
{
    return !QStringList{"exclude", "exclude_folders", "unless"}.contains(key);
}

/// The pattern that was meant by one that is only the end of a name, or its start. Empty for any other.
QString wholeNamePattern(const QString& key, const QString& pattern, bool isWildcard)
{
    // People exclude hidden names such as ".git" and ".env", so there only a usual extension counts.
    static const QRegularExpression usualExtension(
        R"(\A\.?(bak|crdownload|csv|edi|filepart|json|log|old|part|partial|pdf|swp|te?mp|txt|xlsx?|xml|zip)\z)");
    static const QRegularExpression extension(R"(\A\.\w{2,4}\z)");
    static const QRegularExpression searchedEnd(R"(\A(\\\.\w+)\$\z)");
    static const QRegularExpression searchedStart(R"(\A\^([\w-]+)\z)");
    if ((key != "exclude_folders" && pattern.contains(usualExtension)) ||
        (selectsFiles(key) && pattern.contains(extension)))
        return (isWildcard ? "*." : ".*\\.") + QString(pattern).remove(u'.');
    if (const auto end = searchedEnd.match(pattern); end.hasMatch() && !isWildcard && key != "exclude_folders")
        return ".*" + end.captured(1);
    const auto start = searchedStart.match(pattern);
    return start.hasMatch() && !isWildcard ? start.captured(1) + ".*" : QString();
}

QString mistakeInWildcard(const QString& key, const QString& pattern)
{
    // ".*" by itself is a wildcard for hidden files, which people exclude, and "[draft]" is part of many a name.
    static const QRegularExpression regexSign(R"(\\|\A\^|\w\$\z|[_-]\.[*+]|\A\.\+|\([^()|]*\|[^()]*\))");
    static const QRegularExpression characterClass(R"(\[([^\]]*\w-\w(?:\w-\w)*_?|\w\w\w?)\])");
    static const QRegularExpression negation(R"(\A!(?=.*\*)|\[[!^][^\]]+\])");
    static const QRegularExpression bothCases(R"(\[([a-z])\1\])", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression field(R"(\{[a-z_]+(:[^{}]*)?\})");
    if (pattern.contains(u'/'))
        return filled(Tr::tr("\"%1\" can never match: patterns see one name, without its folder."), pattern);
    if (pattern.contains(regexSign) || (selectsFiles(key) && pattern.startsWith(".*")))
        return filled(
            Tr::tr("\"%1\" looks like a regular expression, but is matched literally, as a wildcard. Write it "
                   "like \"*.txt\", or set pattern_syntax = \"REGEXP\"."),
            pattern);
    if (const QStringList parts = pattern.contains(u'{') ? bracedPatterns(pattern) : listedPatterns(pattern);
        !parts.isEmpty())
        return adviceForSeveral(key, pattern, parts);
    if (const QRegularExpressionMatch match = negation.match(pattern); match.hasMatch())
        return filled(Tr::tr("In a wildcard, %1 is matched literally. Put the names to leave out into exclude, or set "
                             "pattern_syntax = \"REGEXP\"."),
                      match.captured());
    if (const QRegularExpressionMatch match = bothCases.match(pattern); match.hasMatch())
        return filled(Tr::tr("In a wildcard, %1 is matched literally. Write \"%2\", and set ignore_case = true."),
                      match.captured(), QString(pattern).replace(bothCases, "\\1"));
    if (const QRegularExpressionMatch match = characterClass.match(pattern); match.hasMatch())
        return filled(Tr::tr("In a wildcard, %1 is matched literally. Write \"%2\" for any one character there, or set "
                             "pattern_syntax = \"REGEXP\"."),
                      match.captured(), QString(pattern).replace(characterClass, "?"));
    if (const QRegularExpressionMatch match = field.match(pattern); match.hasMatch())
        return filled(Tr::tr("A pattern has no fields, so %1 is matched literally. Write \"%2\"."), match.captured(),
                      QString(pattern).replace(field, "*"));
    return {};
}

QString mistakeInExpression(const QString& key, const QString& pattern)
{
    static const QRegularExpression regexSign(R"([\\\[(|+{^$])");
    static const QRegularExpression wildcardSign(R"([^.]\*([._-]|\z)|[_-]\*|\?[?.])");
    static const QRegularExpression starBeforeExtension(R"((?<!\\)[_-]\*\\?\.\w+\z)");
    static const QRegularExpression list(R"(\.\w+\s*[,;]\s*\.\*)");
    if (pattern.contains(list))
        return adviceForSeveral(key, pattern, listedPatterns(pattern));
    if (pattern.contains(starBeforeExtension) || (!pattern.contains(regexSign) && pattern.contains(wildcardSign))) {
        QString expression = QString(pattern).replace("\\.", ".").replace(u'.', "\\.");
        return filled(Tr::tr("\"%1\" is probably a wildcard, but is read as a regular expression. Set pattern_syntax = "
                             "\"WILDCARD\", or write '%2'."),
                      pattern, expression.replace(u'?', u'.').replace(u'*', ".*"));
    }
    return {};
}

} // namespace

QString mistakeInPattern(const QString& key, const QString& pattern, PatternSyntax syntax)
{
    constexpr qsizetype longestPatternJudged = 1000;
    if (pattern.size() > longestPatternJudged)
        return {};
    const bool isWildcard = syntax == PatternSyntax::Wildcard;
    if (const QString whole = wholeNamePattern(key, pattern, isWildcard); !whole.isEmpty())
        return filled(Tr::tr("\"%1\" must match the whole name, and not only a part of it. Write '%2'."), pattern,
                      whole);
    return isWildcard ? mistakeInWildcard(key, pattern) : mistakeInExpression(key, pattern);
}

} // namespace wp
