#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/name_filter.h"
#include "config/resolve.h"

#include <QRegularExpression>

#include <span>

// Whether two filters overlap cannot be told in general. So names are made up from the patterns, and a warning is given
// only for a name that really passes both.
namespace wp {
namespace {

/// Bounds the time for a file with thousands of watches on one folder. It is enough for 140 of them.
constexpr int mostComparisons = 20'000;
constexpr qsizetype mostPatternsSampled = 8;
constexpr size_t longestCircle = 6;

/// A wildcard for some of the names that a plain regular expression matches.
QString roughWildcard(QString expression)
{
    static const QRegularExpression counted(R"((\\[dw]|\[[^\]]+\])\{(\d\d?)(,\d*)?\})");
    static const QRegularExpression firstChoice(R"(\((?:\?:|\?P?<\w+>)?([^()|?]*)(?:\|[^()]*)?\)\??)");
    static const QRegularExpression characterClass(R"(\[([^\]\\^])[^\]]*\][*+?]?)");
    static const QRegularExpression digitOrLetter(R"(\\[dw][*+?]?)");
    static const QRegularExpression anyText(R"((?<!\\)\.[*+])");
    static const QRegularExpression syntax(R"(\(\?[a-z]+\)|[\\^$?])");
    for (auto match = counted.match(expression); match.hasMatch(); match = counted.match(expression))
        expression.replace(match.capturedStart(), match.capturedLength(),
                           match.captured(1).repeated(match.captured(2).toInt()));
    expression.replace(firstChoice, "\\1").replace(characterClass, "\\1").replace(digitOrLetter, "1");
    return expression.replace(anyText, "*").remove(syntax).section(u'|', 0, 0);
}

/// A step that puts a watch's files somewhere, or takes them away.
struct FileHandling {
    size_t watch = 0;
    size_t step = 0;
    std::string destination; ///< as placeOf() gives it; empty for a deletion
    bool takesFile = false;
};

class ClashSearch {
public:
    ClashSearch(const Config& config, std::vector<TableReader>& readers) : config_(config), readers_(readers)
    {
        roots_.resize(config.watches.size());
        for (size_t watch = 0; watch < config.watches.size(); ++watch) {
            if (config.watches[watch].enabled && !readers[watch].hasFault("root"))
                addStepsOf(watch);
        }
    }

    void warn()
    {
        for (const auto& [root, handling] : byRoot_) {
            if (handling.takesFile)
                warnOfRivals(handling);
        }
        for (const auto& [root, handling] : byRoot_) {
            if (const auto next = nextInCircle({&handling})) {
                readers_[handling.watch].children("action", Section::Action)[handling.step].warn(
                    "to", filled(Tr::tr("The watch \"%1\" takes the files from there, and they come back to this "
                                        "watch, without end. Choose another folder, or filters that keep them apart."),
                                 config_.watches[*next].name));
            }
        }
    }

private:
    /// One path for a folder however it is written, below a first component that names its machine.
    std::string placeOf(const Uri& folder) const
    {
        const std::string path = folder.isLocal() ? readers_.front().reading().disk.realPath(folder.path) : folder.path;
        return normalisePath("/" + folder.scheme + ":" + folder.authority + path);
    }

    void addStepsOf(size_t position)
    {
        const WatchConfig& watch = config_.watches[position];
        for (size_t step = 0; step < watch.actions.size(); ++step) {
            const StepTraits traits = watch.actions[step].traits();
            if (traits.fileUse < FileUse::Copies || traits.isOnWorkingFile)
                continue;
            FileHandling handling{.watch = position, .step = step, .takesFile = traits.fileUse == FileUse::Takes};
            const std::string& to = traits.destination.path;
            if (watch.connection && traits.destination.isOnSource)
                handling.destination = placeOf(remoteUri(*watch.connection, to));
            else if (to.starts_with('/'))
                handling.destination = placeOf(Uri::ofLocalPath(to));
            roots_[position] = placeOf(watch.root);
            byRoot_.emplace(roots_[position], std::move(handling));
        }
    }

    const NameFilter& filterOf(size_t watch)
    {
        return filters_.try_emplace(watch, config_.watches[watch].filter).first->second;
    }

    const ActionConfig& stepOf(const FileHandling& handling) const
    {
        return config_.watches[handling.watch].actions[handling.step];
    }

    /// The steps of other watches that see the files in a folder.
    std::vector<const FileHandling*> othersAt(const std::string& place, size_t ownWatch)
    {
        std::vector<const FileHandling*> found;
        for (std::string root = place; root.size() > 1; root = parentPath(root)) {
            const std::string below = pathBelow(root, place).value_or("");
            const auto [first, last] = byRoot_.equal_range(root);
            for (auto entry = first; entry != last && comparisons_ < mostComparisons; ++entry) {
                const FileHandling& other = entry->second;
                if (other.watch == ownWatch)
                    continue;
                ++comparisons_;
                if (filterOf(other.watch).reachesFolder(below.empty() ? "" : below + '/'))
                    found.push_back(&other);
            }
        }
        return found;
    }

    QStringList wildcardsOf(const FileHandling& handling) const
    {
        const FilterConfig& filter = config_.watches[handling.watch].filter;
        QStringList patterns = (stepOf(handling).when + filter.include).mid(0, mostPatternsSampled);
        for (QString& pattern : patterns)
            pattern = filter.syntax == PatternSyntax::Wildcard ? pattern.left(255) : roughWildcard(pattern.left(255));
        return patterns.isEmpty() ? QStringList("*") : patterns;
    }

    bool handles(const FileHandling& handling, const std::string& name)
    {
        if (!filterOf(handling.watch).acceptsFile(name))
            return false;
        const WatchConfig& watch = config_.watches[handling.watch];
        const auto runs = [&](const ActionConfig& step) {
            return (step.when.isEmpty() || PatternList(step.when, watch.filter).matches(name)) &&
                   !PatternList(step.unless, watch.filter).matches(name);
        };
        const auto endsEvent = [&](const ActionConfig& step) { return step.isLast && runs(step); };
        return runs(stepOf(handling)) && std::ranges::none_of(std::span(watch.actions).first(handling.step), endsEvent);
    }

    /// A name that all these steps handle, if one is found.
    std::optional<std::string> sharedName(const std::vector<const FileHandling*>& handlings)
    {
        QStringList wildcards = {"file.csv"};
        for (const FileHandling* handling : handlings)
            wildcards += wildcardsOf(*handling);
        // "PAY_*" and "*.csv" share the name that has the one's start and the other's end.
        const QStringList own = wildcards;
        for (const QString& start : own.filter("*")) {
            for (const QString& end : own.filter("*"))
                wildcards += start.section(u'*', 0, 0) + u'*' + end.section(u'*', 1);
        }
        wildcards.removeDuplicates();
        for (QString& wildcard : wildcards) {
            std::string name = toBytes(wildcard.replace(u'*', u'x').replace(u'?', u'1'));
            if (std::ranges::all_of(handlings, [&](const FileHandling* handling) { return handles(*handling, name); }))
                return name;
        }
        return std::nullopt;
    }

    void warnOfRivals(const FileHandling& handling)
    {
        for (const FileHandling* other : othersAt(roots_[handling.watch], handling.watch)) {
            const std::optional<std::string> name = other->takesFile ? sharedName({&handling, other}) : std::nullopt;
            if (!name)
                continue;
            warnOfRival(handling.watch, other->watch, *name);
            warnOfRival(other->watch, handling.watch, *name);
            return;
        }
    }

    void warnOfRival(size_t watch, size_t rival, const std::string& name)
    {
        if (!warnedOfRival_.insert(watch).second)
            return;
        readers_[watch].warn(
            "root",
            filled(Tr::tr("The watch \"%1\" also moves or deletes files like \"%2\" there, and whichever comes "
                          "second misses them. Give the two different filters, or put all steps into one watch."),
                   config_.watches[rival].name, name));
    }

    /// The watch after the first step of `way`, if the way can go on until it is back at that step's watch.
    std::optional<size_t> nextInCircle(const std::vector<const FileHandling*>& way)
    {
        // What a step renames may well be out of the next filter's reach.
        if (way.size() > longestCircle || !stepOf(*way.back()).traits().destination.name.empty())
            return std::nullopt;
        for (const FileHandling* next : othersAt(way.back()->destination, way.back()->watch)) {
            if (next == way.front() && sharedName(way))
                return way[1]->watch;
            if (std::ranges::count(way, next->watch, &FileHandling::watch) > 0)
                continue;
            std::vector<const FileHandling*> longer = way;
            longer.push_back(next);
            if (const std::optional<size_t> found = nextInCircle(longer))
                return found;
        }
        return std::nullopt;
    }

    const Config& config_;
    std::vector<TableReader>& readers_;
    std::vector<std::string> roots_;
    std::multimap<std::string, FileHandling> byRoot_;
    std::map<size_t, NameFilter> filters_;
    std::set<size_t> warnedOfRival_;
    int comparisons_ = 0;
};

} // namespace

void warnOfClashingWatches(const Config& config, std::vector<TableReader>& readers)
{
    if (config.watches.size() > 1)
        ClashSearch(config, readers).warn();
}

} // namespace wp
