#include "app/cli/inquiries.h"
#include "app/cli/listing.h"
#include "base/text.h"
#include "client/watch_client.h"
#include "state/operations.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wp::cli {
namespace {

/// With several watches, the answer of the one that has most to do with the file.
int relevanceOf(Reason reason)
{
    if (reason == Reason::OutsideRoot)
        return 0;
    if (reason == Reason::NotFound)
        return 1;
    return reason < Reason::Unreadable ? 2 : 3;
}

/// Problems come first, so that one watch's success cannot hide another's trouble.
int calmnessOf(Reason reason)
{
    switch (reason) {
    case Reason::Failed:
        return 0;
    case Reason::Retrying:
    case Reason::Unreadable:
    case Reason::DeletionHeld:
        return 1;
    case Reason::Suppressed:
    case Reason::Baseline:
    case Reason::Delivered:
        return 3;
    default:
        return 2;
    }
}

/// A relative path is below a root, but one that a shell has completed starts at the working folder, outside the root.
std::string pathMeant(const std::vector<WatchConfig>& watches, const std::string& typed)
{
    const std::string working = ConfigContext::ofFile("here").folder;
    std::string absolute = normalisePath(joinPath(working, typed));
    const auto leadsIntoRoot = [&](const WatchConfig& watch) {
        return watch.root.isLocal() && !pathBelow(watch.root.path, working) &&
               !pathBelow(watch.root.path, absolute).value_or("").empty();
    };
    const auto isUnknownBelowRoot = [&](const WatchConfig& watch) {
        return relevanceOf(WatchClient(watch).why(typed).reason) <= relevanceOf(Reason::NotFound);
    };
    const bool isRelative = !typed.starts_with('/') && !Uri::parse(typed);
    if (isRelative && std::ranges::any_of(watches, leadsIntoRoot) && std::ranges::all_of(watches, isUnknownBelowRoot))
        return absolute;
    return typed;
}

void sayExplanation(const WatchConfig& watch, const std::string& typed, const Explanation& explanation)
{
    say(printable(filled("[%1] %2: %3", watch.name, reasonName(explanation.reason), explanation.message)));
    if (explanation.reason != Reason::Failed && explanation.reason != Reason::Retrying)
        return;
    const std::string path = pathWithinWatch(watch, typed).value_or(typed);
    sayOutputOfLatest(watch,
                      {.states = {DeliveryState::Failed, DeliveryState::Retrying},
                       .pathFilter = [&](std::string_view other) { return other == path; }},
                      "  ");
}

Result<int> explainPath(const Invocation& invocation)
{
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const auto watches = invocation.watches(*config);
    WP_TRY(watches);

    const std::string path = pathMeant(*watches, invocation.arguments().front());
    std::vector<std::pair<std::string, Explanation>> answers;
    int best = 0;
    for (const WatchConfig& watch : *watches) {
        answers.emplace_back(watch.name, WatchClient(watch).why(path));
        best = std::max(best, relevanceOf(answers.back().second.reason));
    }
    std::erase_if(answers, [&](const auto& answer) { return relevanceOf(answer.second.reason) < best; });
    std::ranges::stable_sort(answers, {}, [](const auto& answer) { return calmnessOf(answer.second.reason); });
    QJsonArray objects;
    for (const auto& [watch, explanation] : answers) {
        if (!invocation.has("json"))
            sayExplanation(*config->watch(watch), path, explanation);
        objects.push_back(QJsonObject{
            {"watch", toText(watch)}, {"reason", reasonName(explanation.reason)}, {"message", explanation.message}});
    }
    if (invocation.has("json")) {
        QJsonObject first = objects.takeAt(0).toObject();
        first["others"] = best > relevanceOf(Reason::NotFound) ? objects : QJsonArray();
        say(QString::fromUtf8(QJsonDocument(first).toJson(QJsonDocument::Compact)));
    }
    return 0;
}

} // namespace

std::vector<Command> inquiryCommands()
{
    constexpr Option someWatches{"watch", "NAME", "Only this watch; may be repeated."};
    constexpr Option someGroups{"group", "NAME", "Only this group and its topics."};
    constexpr Option match{"match", "REGEX", "Only paths in which this regular expression is found."};
    constexpr Option since{"since", "TIME", "Only from then on: 2h, 07:30, 2026-03-01 or 2026-03-01T08:15:00Z."};
    constexpr Option until{"until", "TIME", "Only up to then. A date alone includes that whole day."};
    constexpr Option jsonLines{"json", nullptr, "Print one JSON object a line."};
    constexpr Option csv{"csv", nullptr, "Print CSV."};
    return {
        {"status",
         "",
         "Show how each watch stands, in whichever process it runs.",
         {someWatches,
          jsonOption,
          {"check", nullptr, "One line for monitoring; exit 0 fine, 1 alert, 2 not watching."}},
         0,
         0,
         showStatus},
        {"why",
         "PATH",
         "Say what has happened to a file, or why nothing has.",
         {someWatches, jsonOption},
         1,
         1,
         explainPath},
        {"events",
         "",
         "List recorded events and how their delivery stands.",
         {someWatches, {"failed", nullptr, "Only the failed list."}, someGroups, match, since, until, jsonLines, csv},
         0,
         0,
         listEvents},
        {"history",
         "[PATH]",
         "List every step, attempt, alert and operator's action, for one file or for all.",
         {someWatches, someGroups, {"event", "ID", "Only this event."}, match, since, until, jsonLines, csv},
         0,
         1,
         listHistory},
        {"report",
         "",
         "List each deadline and whether it was met; by default those of the last 7 days and the rest of today.",
         {someWatches, since, until, jsonLines, csv},
         0,
         0,
         reportDeadlines},
    };
}

} // namespace wp::cli
