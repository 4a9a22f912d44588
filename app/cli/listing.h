#pragma once

#include "app/cli/command.h"
#include "state/event_reader.h"

// What `events` and `history` have in common.
namespace wp::cli {

/// The conditions that --since, --until and --match set.
struct ListingFilter {
    std::optional<WallTime> since;
    std::optional<WallTime> until;
    std::function<bool(std::string_view path)> pathFilter;
};

/// Also refuses --json together with --csv.
Result<ListingFilter> listingFilterOf(const Invocation& invocation);

/// Standard output, for long lists.
class Listing {
public:
    /// False once nothing more can be written.
    bool add(std::string_view lines);
    Result<> finish();

private:
    void flush();

    std::string waiting_;
    Result<> written_;
};

/// The last few lines of a step's output, each after `indent` and a bar.
QString outputLines(const std::string& output, const QString& indent);
/// Prints those lines for the latest event that `query` finds, if there is one.
void sayOutputOfLatest(const WatchConfig& watch, EventQuery query, const QString& indent);

} // namespace wp::cli
