#include "app/cli/maintenance.h"
#include "base/text.h"
#include "installation/adopt_watch.h"

namespace wp::cli {
namespace {

using PlanStep = std::function<Result<MaintenancePlan>(const Maintenance&, const WatchConfig&)>;
using ActStep =
    std::function<Result<MaintenanceOutcome>(const Maintenance&, const WatchConfig&, const MaintenancePlan& confirmed)>;

tl::unexpected<Error> failureOf(const WatchConfig& watch, Error error)
{
    error.message.replace(u'\n', u' ');
    return about(watch.name, error);
}

Result<int> report(const WatchConfig& watch, const Result<MaintenanceOutcome>& outcome)
{
    if (!outcome)
        return failureOf(watch, outcome.error());
    say(printableLines(filled("[%1] %2", watch.name, outcome->message)));
    return 0;
}

Result<std::vector<WatchConfig>> watchesToChange(const Invocation& invocation)
{
    WP_TRY(refuseAllAndOne(invocation));
    if (invocation.has("all")) {
        const Result<Config> config = invocation.config();
        WP_TRY(config);
        return invocation.watches(*config);
    }
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    return std::vector{*watch};
}

/// Plans for every watch before it asks, so that one that cannot be done leaves all as they are.
Result<int> runDestructive(const Invocation& invocation, const PlanStep& makePlan, const ActStep& act)
{
    const auto watches = watchesToChange(invocation);
    WP_TRY(watches);
    DiskStorage disk;
    std::vector<std::pair<const WatchConfig*, MaintenancePlan>> planned;
    QStringList descriptions;
    for (const WatchConfig& watch : *watches) {
        const Result<MaintenancePlan> plan = makePlan(Maintenance(disk, systemClock(), watch), watch);
        // Nobody should be asked a question whose "yes" cannot work. With --all, a watch that needs nothing may run.
        const bool needsLock = plan ? plan->isNeeded || !invocation.has("all") : plan.error().kind != ErrorKind::Usage;
        if (needsLock && !invocation.has("dry-run")) {
            if (const Result<> stopped = refuseRunningState(disk, statePathsOf(watch)); !stopped)
                return failureOf(watch, stopped.error());
        }
        if (!plan)
            return failureOf(watch, plan.error());
        const QString text = listOfNames(*plan) + printableLines(filled("[%1] %2", watch.name, plan->consequence));
        if (!plan->isNeeded) {
            say(text);
            continue;
        }
        descriptions += text + u'\n' + printable(archiveNotice(watch));
        planned.emplace_back(&watch, *plan);
    }
    if (planned.empty())
        return 0;

    const QString question = descriptions.join("\n\n");
    const bool asks = invocation.has("dry-run") ||
                      std::ranges::any_of(planned, [](const auto& one) { return one.second.needsConfirmation; });
    if (!asks)
        say(question);
    const Result<bool> confirmed = asks ? invocation.confirm(question) : true;
    if (!confirmed)
        return planned.size() == 1 ? failureOf(*planned.front().first, confirmed.error()) : fail(confirmed.error());
    if (!*confirmed)
        return 0;
    for (const auto& [watch, plan] : planned)
        WP_TRY(
            report(*watch, act(Maintenance(disk, systemClock(), *watch).onBehalfOf(invocation.actor()), *watch, plan)));
    return 0;
}

Result<int> runBackup(const Invocation& invocation)
{
    if (invocation.has("all"))
        return runBackupOfEverything(invocation);
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    const Result<std::string> to = invocation.has("to") ? fileOption(invocation, "to", "backup.tar.gz") : std::string();
    WP_TRY(to);
    DiskStorage disk;
    const Result<MaintenanceOutcome> outcome = Maintenance(disk, systemClock(), *watch).backup(*to);
    if (outcome)
        noteReason(invocation, {*watch}, "backup to " + (to->empty() ? outcome->archive : *to));
    return report(*watch, outcome);
}

Result<int> runAdopt(const Invocation& invocation)
{
    const Cancellation uncancelled;
    AdoptOptions options{invocation.has("existing"), invocation.has("ignore-dates")};
    return runDestructive(
        invocation,
        [&](const Maintenance& maintenance, const WatchConfig& watch) {
            Result<MaintenancePlan> plan = maintenance.planAdopt(listerOf(watch, uncancelled), options);
            if (plan && plan->newlyCovered > 0 && !options.processesExisting)
                plan->consequence += "\nTo process the files that are passed over, add --existing.";
            if (plan && plan->redated > 0 && !options.ignoreDates)
                plan->consequence += "\nTo take files of equal size as the same, add --ignore-dates.";
            return plan;
        },
        [&](const Maintenance& maintenance, const WatchConfig& watch, const MaintenancePlan& confirmed) {
            DiskStorage disk;
            options.previewedAt = confirmed.madeAt;
            return adoptWatch(maintenance, disk, watch, listerOf(watch, uncancelled), options);
        });
}

Result<int> runReprocess(const Invocation& invocation)
{
    if (!invocation.has("pattern"))
        return fail(ErrorKind::Usage, "\"reprocess\" needs --pattern, such as --pattern '.*\\.csv'.");
    const QString pattern = toText(invocation.value("pattern"));
    const bool redoesMoved = invocation.has("redo-moved");
    return runDestructive(
        invocation,
        [&](const Maintenance& maintenance, const WatchConfig&) {
            Result<MaintenancePlan> plan = maintenance.planReprocess(pattern, redoesMoved);
            if (plan && plan->movedAway > 0 && !redoesMoved)
                plan->consequence += "\nTo redo them, add --redo-moved.";
            return plan;
        },
        [&](const Maintenance& maintenance, const auto&...) { return maintenance.reprocess(pattern, redoesMoved); });
}

Result<int> runClear(const Invocation& invocation)
{
    const Cancellation uncancelled;
    return runDestructive(
        invocation,
        [&](const Maintenance& maintenance, const WatchConfig& watch) {
            return planClearOfWatch(maintenance, listerOf(watch, uncancelled));
        },
        [](const Maintenance& maintenance, const auto&...) { return maintenance.clear(); });
}

Result<int> runRestore(const Invocation& invocation)
{
    if (invocation.has("all") || invocation.has("config-to"))
        return runRestoreOfEverything(invocation);
    const std::string source = fromWorkingFolder(invocation.arguments().front());
    return runDestructive(
        invocation, [&](const Maintenance& maintenance, const WatchConfig&) { return maintenance.planRestore(source); },
        [&](const Maintenance& maintenance, const auto&...) { return maintenance.restore(source); });
}

Result<int> runUpgrade(const Invocation& invocation)
{
    return runDestructive(
        invocation, [](const Maintenance& maintenance, const WatchConfig&) { return maintenance.planUpgrade(); },
        [](const Maintenance& maintenance, const auto&...) { return maintenance.upgrade(); });
}

Result<int> runExportHop(const Invocation& invocation)
{
    const Result<std::string> to = fileOption(invocation, "to", "hop-state/orders.json");
    WP_TRY(to);
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    DiskStorage disk;
    return report(*watch, Maintenance(disk, systemClock(), *watch).exportToHop(*to));
}

Command destructive(Command command)
{
    command.options.insert(command.options.end(), {watchOption, reasonOption, yesOption, dryRunOption});
    return command;
}

} // namespace

std::vector<Command> maintenanceCommands()
{
    return {
        destructive({.name = "adopt",
                     .summary = "Keep a watch's history after its root, server or filters have changed.",
                     .options = {{"all", nullptr, "Every watch that needs it."},
                                 {"existing", nullptr, "Also process the files that only the new settings cover."},
                                 {"ignore-dates", nullptr, "Take known files of equal size as the same."}},
                     .run = runAdopt}),
        {.name = "backup",
         .summary = "Archive a watch's saved state, or everything, also while it runs.",
         .options = {{"to", "FILE.tar.gz", "Also write one portable file."},
                     {"all", nullptr, "Every watch and group, and the configuration. Needs --to."},
                     watchOption,
                     reasonOption},
         .run = runBackup},
        destructive({.name = "reprocess",
                     .summary = "Forget known files, so that they come again as CREATED.",
                     .options = {{"pattern", "RE", "A regular expression for whole file names."},
                                 {"redo-moved", nullptr, "Also redo the matching files that a step has moved away."}},
                     .run = runReprocess}),
        destructive({.name = "clear",
                     .summary = "Remove a watch's saved state; its next start is a first start.",
                     .run = runClear}),
        destructive({.name = "restore",
                     .arguments = "FILE",
                     .summary = "Go back to a history folder, a .json, a .json.bak or a .tar.gz.",
                     .options = {{"all", nullptr, "Every watch and group, from a backup of everything."},
                                 {"config-to", "FILE", "Unpack the backup's configuration there; never overwrites."}},
                     .minimumArguments = 1,
                     .maximumArguments = 1,
                     .run = runRestore}),
        destructive({.name = "upgrade",
                     .summary = "Bring an earlier release's saved state to the current format.",
                     .run = runUpgrade}),
        {.name = "export-hop",
         .summary = "Write a checkpoint with which Apache Hop carries on where the watch stopped.",
         .options = {{"to", "FILE.json", "The file to write."}, watchOption},
         .run = runExportHop},
    };
}

} // namespace wp::cli
