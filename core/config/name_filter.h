#pragma once

#include "config/pattern.h"
#include "model/reason.h"

namespace wp {

/// Decides by name alone which files and folders belong to a watch. Callable from any thread.
class NameFilter {
public:
    /// Patterns that do not compile are left out; a validated configuration has none.
    explicit NameFilter(const FilterConfig& config);

    bool acceptsFile(std::string_view name) const;
    bool entersFolder(std::string_view name) const;
    /// Whether every folder of a folder key is entered.
    bool reachesFolder(std::string_view key) const;
    /// Whether a path below the root is part of the watch.
    bool covers(std::string_view relativePath) const;
    /// Why a path below the root is no part of the watch; nothing if it is.
    std::optional<Explanation> rejection(std::string_view relativePath) const;
    /// Names a pattern that has given up on some name so far; empty if there is none.
    QString complaint() const;

    bool usesMarkers() const { return !doneFile_.empty(); }
    bool isMarker(std::string_view name) const;
    /// The path of the marker that a file waits for.
    std::string markerOf(std::string_view relativePath) const;

private:
    bool recursive_;
    std::string doneFile_;
    std::set<std::string, std::less<>> foreignDatabases_;
    std::vector<Pattern> include_;
    std::vector<Pattern> exclude_;
    std::vector<Pattern> excludeFolders_;
    std::vector<Pattern> temporary_;
    std::vector<Pattern> markers_;
    std::vector<Pattern> sidecars_;
};

/// The path of the marker or sidecar that the pattern `companion` gives for a file.
std::string companionOf(std::string_view path, const std::string& companion);
/// The paths of a file's sidecars, in the order of the setting.
std::vector<std::string> sidecarsOf(const FilterConfig& config, std::string_view path);

/// The name that a file has while the event `id` makes, moves or deletes it. No watch reports a name that starts so.
std::string privateNameFor(std::string_view id);
bool isPrivateName(std::string_view name);
/// Nothing for a private name with a suffix, which only a step's drafts have.
std::optional<EventId> eventOfPrivateName(std::string_view name);
Explanation explainPrivateName();

/// The filters as a checkpoint records them: a JSON array of strings, as text.
std::string scopeOf(const FilterConfig& config);
/// Filters that cover what a recorded scope does, as regular expressions.
FilterConfig filterOfScope(std::string_view scope);
/// Compares what two scopes say, however their JSON is spelt, and whether Java or PCRE2 was meant to read them.
bool sameScope(std::string_view one, std::string_view other);

} // namespace wp
