#pragma once

#include "config/config.h"
#include "state/history_reader.h"

namespace wp {

/// The histories of some watches and groups, opened for reading whether they run or not. Calls block.
class HistorySearch {
public:
    HistorySearch() = default;
    ~HistorySearch();
    HistorySearch(HistorySearch&&) = default;
    HistorySearch& operator=(HistorySearch&&) = delete;

    /// With `file`, only the entries of that file: a base name, a path below the root, or an absolute path or URI at
    /// which it came or to which a step moved it.
    void add(const WatchConfig& watch, const std::string& file = {});
    /// The same for many, which are opened side by side.
    void add(std::span<const WatchConfig> watches, const std::string& file = {});
    /// A group's own entries, without those of its topics.
    void add(const GroupConfig& group);

    Result<> forEach(const HistoryQuery& query, const std::function<bool(HistoryEntry&&)>& visit) const;
    /// The `limit` entries after the first `skip`.
    Result<std::vector<HistoryEntry>> page(const HistoryQuery& query, size_t skip, size_t limit) const;
    /// Why some could not be opened, each with its name. The others are still searched.
    const std::vector<Error>& problems() const { return problems_; }

private:
    void noteProblem(const std::string& name, const Error& error);

    std::vector<HistorySource> sources_;
    std::vector<Error> problems_;
};

/// A path filter that finds `text` anywhere, in any letter case.
std::function<bool(std::string_view path)> pathsContaining(const QString& text);

} // namespace wp
