#include "config/name_filter.h"

#include "base/text.h"
#include "config/java_regex.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wp {
namespace {

constexpr std::string_view privateStart = ".watchpost-";

std::vector<Pattern> compileAll(const QStringList& texts, PatternSyntax syntax, bool ignoreCase)
{
    std::vector<Pattern> patterns;
    for (const QString& text : texts) {
        if (auto pattern = Pattern::compile(text, syntax, ignoreCase))
            patterns.push_back(std::move(*pattern));
    }
    return patterns;
}

/// Matches the marker or sidecar of any file.
Pattern anyNameLike(const std::string& companion)
{
    const std::string wildcard = expandFields(companion, {{"short_filename", "?*"}, {"stem", "?*"}});
    return Pattern::compile(toText(wildcard), PatternSyntax::Wildcard).value_or(Pattern());
}

const Pattern* firstMatch(const std::vector<Pattern>& patterns, std::string_view name)
{
    const auto found = std::ranges::find_if(patterns, [&](const Pattern& pattern) { return pattern.matches(name); });
    return found == patterns.end() ? nullptr : &*found;
}

/// The first folder of `key` that a pattern matches, and that pattern.
std::pair<std::string_view, const Pattern*> firstExcludedFolder(const std::vector<Pattern>& patterns,
                                                                std::string_view key)
{
    while (!key.empty()) {
        const std::string_view name = key.substr(0, key.find('/'));
        if (const Pattern* pattern = firstMatch(patterns, name))
            return {name, pattern};
        key.remove_prefix(std::min(key.size(), name.size() + 1));
    }
    return {};
}

/// For a name that none of `patterns` matches: a sentence if one would in the other syntax.
QString hintAtOtherSyntax(const std::vector<Pattern>& patterns, std::string_view name)
{
    for (const Pattern& pattern : patterns) {
        const auto matchesAs = [&](PatternSyntax syntax) {
            const Result<Pattern> other = Pattern::compile(pattern.text(), syntax);
            return other && other->matches(name);
        };
        if (matchesAs(PatternSyntax::Wildcard))
            return " " + filled(Tr::tr("As a wildcard, \"%1\" would match: set pattern_syntax = \"WILDCARD\"."),
                                pattern.text());
        if (matchesAs(PatternSyntax::Regexp))
            return " " + filled(Tr::tr("As a regular expression, \"%1\" would match: set pattern_syntax = \"REGEXP\"."),
                                pattern.text());
    }
    return {};
}

/// Sorted, so that reordering a list is no change of scope.
QString scopeExpression(const QStringList& patterns, PatternSyntax syntax)
{
    QStringList expressions;
    for (const QString& pattern : patterns) {
        const QString normal = pattern.normalized(QString::NormalizationForm_C);
        expressions += syntax == PatternSyntax::Wildcard ? wildcardExpression(normal) : normal;
    }
    expressions.sort();
    expressions.removeDuplicates();
    return expressions.size() > 1 ? "(?:" + expressions.join(")|(?:") + ")" : expressions.value(0);
}

/// The strings of a recorded scope, with what only Java would understand in them translated.
QStringList scopeParts(std::string_view scope)
{
    QStringList parts = QJsonDocument::fromJson(matchableName(scope).toUtf8()).toVariant().toStringList();
    for (QString& part : parts)
        part = fromJavaRegex(part).value_or(part);
    return parts;
}

} // namespace

NameFilter::NameFilter(const FilterConfig& config)
    : recursive_(config.recursive),
      doneFile_(config.doneFile),
      foreignDatabases_(config.foreignDatabases),
      include_(compileAll(config.include, config.syntax, config.ignoreCase)),
      exclude_(compileAll(config.exclude, config.syntax, config.ignoreCase)),
      excludeFolders_(compileAll(config.excludeFolders, config.syntax, config.ignoreCase))
{
    if (config.skipTemporaryNames) {
        temporary_ = compileAll({".*", "~$*", "*.tmp", "*.part", "*.filepart", "*.partial", "*.crdownload"},
                                PatternSyntax::Wildcard, config.ignoreCase);
    }
    for (const std::string& sidecar : config.sidecars)
        sidecars_.push_back(anyNameLike(sidecar));
    if (usesMarkers())
        markers_.push_back(anyNameLike(doneFile_));
}

bool NameFilter::acceptsFile(std::string_view name) const
{
    return (include_.empty() || firstMatch(include_, name)) && !firstMatch(exclude_, name) &&
           !firstMatch(temporary_, name) && !isMarker(name) && !firstMatch(sidecars_, name) && !isPrivateName(name) &&
           !foreignDatabases_.contains(name);
}

bool NameFilter::entersFolder(std::string_view name) const
{
    return recursive_ && !firstMatch(excludeFolders_, name) && !isPrivateName(name);
}

bool NameFilter::reachesFolder(std::string_view key) const
{
    return key.empty() || (recursive_ && !firstExcludedFolder(excludeFolders_, key).second);
}

bool NameFilter::covers(std::string_view relativePath) const
{
    return reachesFolder(folderKey(relativePath)) && acceptsFile(baseName(relativePath));
}

std::optional<Explanation> NameFilter::rejection(std::string_view relativePath) const
{
    const std::string_view name = baseName(relativePath);
    const std::string_view folder = folderKey(relativePath);
    if (!folder.empty() && !recursive_)
        return Explanation{Reason::NotRecursive, Tr::tr("It is in a subfolder, and this watch does not enter "
                                                        "subfolders. Turn on \"recursive\" to include it.")};
    if (const auto [excluded, pattern] = firstExcludedFolder(excludeFolders_, folder); pattern)
        return Explanation{
            Reason::Excluded,
            filled(Tr::tr("Its folder \"%1\" matches \"%2\" in exclude_folders. Remove that pattern to include it."),
                   excluded, pattern->text())};
    if (isPrivateName(name))
        return explainPrivateName();
    if (firstMatch(sidecars_, name))
        return Explanation{Reason::Excluded,
                           Tr::tr("It is a sidecar (sidecars), so it gives no event, and travels with its file.")};
    if (const Pattern* pattern = firstMatch(exclude_, name))
        return Explanation{
            Reason::Excluded,
            filled(Tr::tr("Its name matches the exclude pattern \"%1\". Rename the file or change the pattern."),
                   pattern->text())};
    if (const Pattern* pattern = firstMatch(temporary_, name))
        return Explanation{Reason::Excluded, filled(Tr::tr("Its name matches \"%1\", which skip_temporary_names passes "
                                                           "over. It will come when it is renamed."),
                                                    pattern->text())};
    if (isMarker(name))
        return Explanation{
            Reason::Excluded,
            filled(Tr::tr("It is a marker (done_file is \"%1\"). Markers release other files and give no events."),
                   doneFile_)};
    if (foreignDatabases_.contains(name))
        return Explanation{
            Reason::Excluded,
            Tr::tr("It is the database of another watch or group, which would lose its locks if it were opened.")};
    if (acceptsFile(name))
        return std::nullopt;
    if (const QString trouble = complaint(); !trouble.isEmpty())
        return Explanation{Reason::NotIncluded, trouble};
    QStringList patterns;
    for (const Pattern& pattern : include_)
        patterns += '"' + pattern.text() + '"';
    return Explanation{Reason::NotIncluded,
                       filled(Tr::tr("Its name matches no include pattern (%1). Rename the file or add a pattern."),
                              patterns.join(", ")) +
                           hintAtOtherSyntax(include_, name)};
}

QString NameFilter::complaint() const
{
    for (const std::vector<Pattern>* patterns : {&include_, &exclude_, &excludeFolders_}) {
        if (const auto costly = std::ranges::find_if(*patterns, &Pattern::hasGivenUp); costly != patterns->end())
            return filled(Tr::tr("The pattern \"%1\" is too costly to try on some names, and counts as not matching "
                                 "them. Make it simpler: [^_]* is cheaper than .* before a _."),
                          costly->text());
    }
    return {};
}

bool NameFilter::isMarker(std::string_view name) const
{
    return firstMatch(markers_, name) != nullptr;
}

std::string NameFilter::markerOf(std::string_view relativePath) const
{
    return companionOf(relativePath, doneFile_);
}

std::string companionOf(std::string_view path, const std::string& companion)
{
    const Fields names = {{"short_filename", std::string(baseName(path))}, {"stem", std::string(stem(path))}};
    return std::string(folderKey(path)) + expandFields(companion, names);
}

std::vector<std::string> sidecarsOf(const FilterConfig& config, std::string_view path)
{
    std::vector<std::string> paths;
    paths.reserve(config.sidecars.size());
    for (const std::string& sidecar : config.sidecars)
        paths.push_back(companionOf(path, sidecar));
    return paths;
}

std::string privateNameFor(std::string_view id)
{
    return std::string(privateStart).append(id);
}

bool isPrivateName(std::string_view name)
{
    return name.starts_with(privateStart) &&
           EventId::parse(name.substr(privateStart.size(), EventId().toString().size()));
}

std::optional<EventId> eventOfPrivateName(std::string_view name)
{
    if (!name.starts_with(privateStart))
        return std::nullopt;
    const std::optional<EventId> id = EventId::parse(name.substr(privateStart.size()));
    return id && name == privateNameFor(id->toString()) ? id : std::nullopt;
}

Explanation explainPrivateName()
{
    return {Reason::Excluded,
            Tr::tr("A step has given it a private name. That step's watch finishes it, also after a crash. If it "
                   "stays, look at it, and rename or remove it.")};
}

std::string scopeOf(const FilterConfig& config)
{
    QJsonArray scope = {config.recursive ? "true" : "false", scopeExpression(config.include, config.syntax),
                        scopeExpression(config.exclude, config.syntax)};
    if (config.ignoreCase)
        scope += "ignore_case";
    if (!config.excludeFolders.isEmpty())
        scope += "exclude_folders=" + scopeExpression(config.excludeFolders, config.syntax);
    if (config.skipTemporaryNames)
        scope += "skip_temporary_names";
    return QJsonDocument(scope).toJson(QJsonDocument::Compact).toStdString();
}

FilterConfig filterOfScope(std::string_view scope)
{
    const QStringList parts = scopeParts(scope);
    const auto patterns = [](const QString& expression) {
        return expression.isEmpty() ? QStringList() : QStringList(expression);
    };
    FilterConfig filter{.include = patterns(parts.value(1)),
                        .exclude = patterns(parts.value(2)),
                        .recursive = parts.value(0) == u"true"};
    for (const QString& option : parts.mid(3)) {
        if (option == u"ignore_case")
            filter.ignoreCase = true;
        else if (option == u"skip_temporary_names")
            filter.skipTemporaryNames = true;
        else if (option.startsWith(u"exclude_folders="))
            filter.excludeFolders = patterns(option.section(u'=', 1));
    }
    return filter;
}

bool sameScope(std::string_view one, std::string_view other)
{
    return one == other || (!scopeParts(one).isEmpty() && scopeParts(one) == scopeParts(other));
}

} // namespace wp
