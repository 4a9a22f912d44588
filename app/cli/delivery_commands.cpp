#include "app/cli/command.h"
#include "base/text.h"
#include "client/group_client.h"
#include "client/watch_client.h"
#include "state/operations.h"

namespace wp::cli {
namespace {

constexpr size_t namesShown = 20;

struct FoundEvent {
    WatchConfig watch;
    Record event;
};

/// The event that --event names, in whichever of the chosen watches has it.
Result<FoundEvent> findEvent(const Invocation& invocation)
{
    const Result<EventId> id = invocation.eventId();
    WP_TRY(id);
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const auto watches = invocation.watches(*config);
    WP_TRY(watches);
    for (const WatchConfig& watch : *watches) {
        const Result<EventReader> reader = WatchClient(watch).events();
        const auto event = reader ? reader->withId(*id) : fail(reader.error());
        if (!event)
            return about(watch.name, event.error());
        if (*event)
            return FoundEvent{watch, **event};
    }
    return fail(ErrorKind::Usage, filled("There is no event %1. \"watchpost-cli events\" lists them.", id->toString()));
}

Result<int> report(const std::string& name, const Result<int64_t>& count, const char* what)
{
    if (!count)
        return about(name, count.error());
    say(printable(filled("[%1] %2: %3.", name, what, *count)));
    return 0;
}

QString namesBlock(const Preview& preview)
{
    QString text;
    for (const std::string& name : preview.names)
        text += "\n  " + printable(toText(name));
    const int64_t more = preview.count - std::ssize(preview.names);
    return more > 0 ? text + filled("\n  and %1 more", more) : text;
}

Result<int> retryFailed(const Invocation& invocation)
{
    constexpr const char* done = "Queued for another try";
    if (invocation.has("event")) {
        const Result<FoundEvent> found = findEvent(invocation);
        WP_TRY(found);
        return report(found->watch.name,
                      WatchClient(found->watch).send(invocation.asking(request::Retry{{found->event.id}})), done);
    }
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const bool everything = !invocation.choosesWatches() && !invocation.has("group");
    const auto groups = everything ? config->groups : invocation.groups(*config);
    WP_TRY(groups);
    const auto watches = invocation.watches(*config);
    WP_TRY(watches);
    for (const GroupConfig& group : *groups)
        WP_TRY(
            report(group.name, GroupClient(*config, group.name).send(invocation.asking(request::RetryFailed())), done));
    for (const WatchConfig& watch : *watches) {
        if (invocation.choosesWatches() || (everything && watch.group.empty()))
            WP_TRY(report(watch.name, WatchClient(watch).send(invocation.asking(request::RetryFailed())), done));
    }
    return 0;
}

/// Says what will happen and asks; then acts and reports.
Result<int> confirmed(const Invocation& invocation, const std::string& name, const QString& consequence,
                      const char* done, const std::function<Result<int64_t>()>& act)
{
    const Result<bool> agreed = invocation.confirm(consequence);
    WP_TRY(agreed);
    return *agreed ? report(name, act(), done) : 0;
}

Result<int> discardInGroup(const Invocation& invocation)
{
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const auto groups = invocation.groups(*config);
    WP_TRY(groups);
    for (const GroupConfig& group : *groups) {
        const GroupClient client(*config, group.name);
        const Result<Preview> failed = client.failures(namesShown);
        if (!failed)
            return about(group.name, failed.error());
        const QString consequence = filled("[%1] Failed events that will be discarded, and never delivered, and failed "
                                           "before or after steps that will be passed over: %2",
                                           group.name, failed->count);
        WP_TRY(confirmed(invocation, group.name, printable(consequence) + namesBlock(*failed), "Discarded",
                         [&] { return client.send(invocation.asking(request::DiscardFailed{failed->shown})); }));
    }
    return 0;
}

Result<int> discardUndelivered(const Invocation& invocation)
{
    if (invocation.has("event") ? invocation.has("all-failed")
                                : !invocation.has("all-failed") && !invocation.has("group"))
        return fail(ErrorKind::Usage, "Say what to discard: either --event ID or --all-failed.");
    if (invocation.has("event")) {
        const Result<FoundEvent> found = findEvent(invocation);
        WP_TRY(found);
        const QString consequence = filled("[%1] The %2 event of \"%3\" will be discarded, and never delivered.",
                                           found->watch.name, recordKindName(found->event.kind), found->event.path);
        return confirmed(invocation, found->watch.name, printable(consequence), "Discarded", [&] {
            return WatchClient(found->watch).send(invocation.asking(request::Discard{{found->event.id}}));
        });
    }
    if (invocation.has("group"))
        return discardInGroup(invocation);
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    const WatchClient client(*watch);
    const Result<Preview> failed = client.failedEvents(namesShown);
    if (!failed)
        return about(watch->name, failed.error());
    const QString consequence =
        filled("[%1] Failed events that will be discarded, and never delivered: %2", watch->name, failed->count);
    return confirmed(invocation, watch->name, printable(consequence) + namesBlock(*failed), "Discarded",
                     [&] { return client.send(invocation.asking(request::DiscardFailed{failed->shown})); });
}

Result<int> redoFile(const Invocation& invocation)
{
    if (invocation.has("event") == !invocation.arguments().empty())
        return fail(ErrorKind::Usage, "Say what to redo: either a PATH or --event ID.");
    const auto consequence = [](const WatchConfig& watch, const std::string& path) {
        return printable(filled("[%1] \"%2\" will go through the actions again, as a new event.", watch.name, path));
    };
    if (invocation.has("event")) {
        const Result<FoundEvent> found = findEvent(invocation);
        WP_TRY(found);
        return confirmed(
            invocation, found->watch.name, consequence(found->watch, found->event.path), "New events",
            [&] { return WatchClient(found->watch).send(invocation.asking(request::Redo{{found->event.id}})); });
    }
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    const std::string& path = invocation.arguments().front();
    // A state that cannot be read from here is left for the redo itself to report.
    DiskStorage storage;
    if (const Result<SavedState> state = loadState(storage, statePathsOf(*watch)); state && state->header) {
        if (const Result<Record> known = eventToRedo(*state, *watch, path); !known)
            return about(watch->name, known.error());
    }
    return confirmed(invocation, watch->name, consequence(*watch, path), "New events",
                     [&] { return WatchClient(*watch).send(invocation.asking(request::RedoPath{path})); });
}

Result<int> ruleOnDeletions(const Invocation& invocation)
{
    const bool approve = invocation.arguments().front() == "approve";
    if (!approve && invocation.arguments().front() != "reject")
        return fail(ErrorKind::Usage, "Write \"deletions approve\" or \"deletions reject\".");
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    const WatchClient client(*watch);
    const Result<Preview> held = client.heldDeletions(namesShown);
    if (!held)
        return about(watch->name, held.error());
    const QString consequence = filled(
        approve ? "[%1] Held files that will be looked up again, and reported as DELETED if they are still gone: %2"
                : "[%1] Held files that will be forgotten with no event, and come as CREATED if they return: %2",
        watch->name, held->count);
    return confirmed(invocation, watch->name, printable(consequence) + namesBlock(*held),
                     approve ? "Approved" : "Forgotten", [&] {
                         return approve ? client.send(invocation.asking(request::ApproveDeletions{held->shown}))
                                        : client.send(invocation.asking(request::RejectDeletions{held->shown}));
                     });
}

} // namespace

Result<int> releaseHeldEvent(const Invocation& invocation)
{
    const Result<FoundEvent> found = findEvent(invocation);
    WP_TRY(found);
    if (invocation.has("dry-run")) {
        say(printable(
            filled("[%1] \"%2\" would go on. %3", found->watch.name, found->event.path, found->event.delivery.error)));
        return 0;
    }
    return report(found->watch.name,
                  WatchClient(found->watch).send(invocation.asking(request::ReleaseEvents{{found->event.id}})),
                  "Released");
}

std::vector<Command> deliveryCommands()
{
    constexpr Option eventOption{"event", "ID", "This event."};
    constexpr Option groupOption{"group", "NAME", "The failed events and steps of this group."};
    return {
        {"retry",
         "",
         "Try failed and retrying events again now: all of them, unless you narrow it.",
         {watchOption, groupOption, eventOption, reasonOption},
         0,
         0,
         retryFailed},
        {"discard",
         "",
         "Drop undelivered events, so that they are never delivered.",
         {watchOption,
          groupOption,
          eventOption,
          {"all-failed", nullptr, "Every event in the failed list."},
          reasonOption,
          yesOption,
          dryRunOption},
         0,
         0,
         discardUndelivered},
        {"redo",
         "[PATH]",
         "Send one known file through the actions again, as a new event.",
         {watchOption, eventOption, reasonOption, yesOption, dryRunOption},
         0,
         1,
         redoFile},
        {"deletions",
         "approve|reject",
         "Approve or reject deletions that are held.",
         {watchOption, reasonOption, yesOption, dryRunOption},
         1,
         1,
         ruleOnDeletions},
    };
}

} // namespace wp::cli
