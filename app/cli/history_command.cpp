#include "app/cli/inquiries.h"
#include "app/cli/listing.h"
#include "base/text.h"
#include "client/history_search.h"

namespace wp::cli {
namespace {

QString historyColumns(const QString& at, const QString& watch, const QString& what, const QString& details)
{
    return filled("%1  %2  %3  %4", at.leftJustified(24), watch.leftJustified(12), what.leftJustified(14), details)
        .trimmed();
}

std::string historyTableLines(const HistoryEntry& entry)
{
    const StepAttempt& attempt = entry.attempt;
    QStringList details = {toText(entry.path)};
    if (entry.what == Happening::Recorded)
        details += "event " + toText(entry.event.value_or(EventId()).toString());
    if (!entry.event && !entry.batchId.empty())
        details += "batch " + toText(entry.batchId);
    if (!attempt.type.empty())
        details += filled("step %1 (%2), attempt %3, %4", attempt.step, attempt.type, attempt.attempt,
                          describeDuration(attempt.duration));
    if (!attempt.destination.empty())
        details += "to " + toText(attempt.destination);
    if (!entry.actor.user.empty())
        details += "by " + describeUser(entry.actor);
    if (!entry.actor.reason.empty())
        details += filled("\"%1\"", entry.actor.reason);
    details += {toText(entry.kind), attempt.error, entry.message};
    details.removeAll(QString());
    const QString line =
        historyColumns(toText(isoDate(entry.at)), toText(entry.watch), happeningName(entry.what), details.join("  "));
    return toBytes(printable(line) + u'\n' + outputLines(attempt.output, QString(26, u' ')));
}

Result<HistorySearch> searchOf(const Invocation& invocation)
{
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const auto watches = invocation.watchesAndTopics(*config);
    WP_TRY(watches);
    const auto groups =
        invocation.has("group") || invocation.choosesWatches() ? invocation.groups(*config) : config->groups;
    WP_TRY(groups);
    const std::string file = invocation.arguments().empty() ? "" : invocation.arguments().front();
    if (file.size() > 4096 || (file.empty() && !invocation.arguments().empty()))
        return fail(ErrorKind::Usage,
                    "PATH is empty, or longer than 4,096 bytes. Give a file's name, or leave it out.");
    HistorySearch search;
    search.add(*watches, file);
    for (const GroupConfig& group : file.empty() ? *groups : std::vector<GroupConfig>())
        search.add(group);
    return search;
}

} // namespace

Result<int> listHistory(const Invocation& invocation)
{
    const Result<ListingFilter> filter = listingFilterOf(invocation);
    WP_TRY(filter);
    HistoryQuery query{.since = filter->since, .until = filter->until, .pathFilter = filter->pathFilter};
    if (invocation.has("event")) {
        const Result<EventId> event = invocation.eventId();
        WP_TRY(event);
        query.event = *event;
    }
    const Result<HistorySearch> search = searchOf(invocation);
    WP_TRY(search);

    Listing listing;
    auto* format = entryJsonLine;
    if (invocation.has("csv")) {
        listing.add(entryCsvHeader());
        format = entryCsvLine;
    } else if (!invocation.has("json")) {
        listing.add(toBytes(historyColumns("AT", "WATCH", "WHAT", "DETAILS")) + '\n');
        format = historyTableLines;
    }
    const Result<> read = search->forEach(query, [&](const HistoryEntry& entry) { return listing.add(format(entry)); });
    WP_TRY(listing.finish());
    WP_TRY(read);
    for (const Error& problem : search->problems())
        complain(printable(problem.message));
    return search->problems().empty() ? 0 : exitCode(search->problems().front().kind);
}

} // namespace wp::cli
