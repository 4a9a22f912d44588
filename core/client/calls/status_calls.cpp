#include "client/calls/status_calls.h"

#include "client/group_client.h"
#include "client/serving.h"
#include "client/watch_client.h"

namespace wp::call {

Result<Survey> TakeSurvey::serve(Serving& serving) const
{
    Installation& installation = serving.installation();
    installation.memo.forgetIdle();
    return installation.surveyor.take(installation.file.lastValid(), installation.own.get(), *this);
}

Result<std::vector<ClosedBatch>> ListBatches::serve(Serving& serving) const
{
    WP_TRY(serving.group(group));
    return GroupClient(serving.config(), group).pastBatches();
}

Result<std::vector<WaitingFile>> ListWaiting::serve(Serving& serving) const
{
    const Result<WatchConfig> found = serving.watch(watch);
    WP_TRY(found);
    return WatchClient(*found).waiting(limit);
}

Result<WatchHistory> ReadLog::serve(Serving& serving) const
{
    const Result<WatchConfig> found = serving.watch(watch);
    WP_TRY(found);
    return WatchClient(*found).history();
}

Result<WatchExplanation> Explain::serve(Serving& serving) const
{
    const std::string typed = path.starts_with("~/") ? serving.context().absolutePath(path) : path;
    std::optional<WatchExplanation> best;
    for (const WatchConfig& watch : serving.watchesOf(subject)) {
        Explanation why = WatchClient(watch).why(typed);
        // Reasons are declared in the order in which a file gets to them.
        if (!best || why.reason > best->why.reason)
            best = {watch.name, std::move(why)};
    }
    return best.value_or(WatchExplanation());
}

} // namespace wp::call
