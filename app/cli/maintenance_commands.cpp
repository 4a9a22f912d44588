#include "app/cli/command.h"

#include "base/text.h"
#include "state/maintenance/maintenance.h"

#include <filesystem>

namespace wp::cli {
namespace {

using PlanStep = std::function<Result<MaintenancePlan>(const Maintenance&, const Invocation&)>;
using ActStep = std::function<Result<MaintenanceOutcome>(const Maintenance&, const Invocation&)>;

std::string fromWorkingFolder(const std::string& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return error ? path : absolute.string();
}

/// Keeps the lines apart, which printable() would not.
QString printableLines(const QString& text)
{
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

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

QString describePlan(const WatchConfig& watch, const MaintenancePlan& plan)
{
    QString text;
    for (const QString& name : plan.names)
        text += "  " + name + u'\n';
    if (plan.hasMoreNames)
        text += "  ...\n";
    return text + printableLines(filled("[%1] %2\n%3", watch.name, plan.consequence, archiveNotice(watch)));
}

Result<int> runBackup(const Invocation& invocation)
{
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    const std::string to = invocation.value("to");
    if (invocation.has("to") && to.empty())
        return fail(ErrorKind::Usage, "--to needs the name of a file, such as backup.tar.gz.");
    DiskStorage disk;
    const SystemClock clock;
    return report(*watch, Maintenance(disk, clock, *watch).backup(to.empty() ? to : fromWorkingFolder(to)));
}

Result<int> runDestructive(const Invocation& invocation, const PlanStep& makePlan, const ActStep& act)
{
    const Result<WatchConfig> watch = invocation.oneWatch();
    WP_TRY(watch);
    DiskStorage disk;
    const SystemClock clock;
    const Maintenance maintenance(disk, clock, *watch);
    const Result<MaintenancePlan> plan = makePlan(maintenance, invocation);

    // Nobody should be asked a question whose "yes" cannot work.
    const StatePaths paths = statePathsOf(*watch);
    if (!invocation.has("dry-run") && (plan || plan.error().kind != ErrorKind::Usage) &&
        FileLock::isHeld(paths.lock())) {
        if (const Result<FileLock> lock = lockState(disk, paths); !lock)
            return failureOf(*watch, lock.error());
    }
    if (!plan)
        return failureOf(*watch, plan.error());
    if (!plan->isNeeded)
        return report(*watch, MaintenanceOutcome{plan->consequence});

    const Result<bool> confirmed = invocation.confirm(describePlan(*watch, *plan));
    if (!confirmed)
        return failureOf(*watch, confirmed.error());
    return *confirmed ? report(*watch, act(maintenance, invocation)) : 0;
}

Command destructive(Command command, PlanStep makePlan, ActStep act)
{
    command.options.insert(command.options.end(), {watchOption, yesOption, dryRunOption});
    command.run = [makePlan = std::move(makePlan), act = std::move(act)](const Invocation& invocation) {
        return runDestructive(invocation, makePlan, act);
    };
    return command;
}

Result<MaintenancePlan> planReprocess(const Maintenance& maintenance, const Invocation& invocation)
{
    if (!invocation.has("pattern"))
        return fail(ErrorKind::Usage, "\"reprocess\" needs --pattern, such as --pattern '.*\\.csv'.");
    return maintenance.planReprocess(toText(invocation.value("pattern")));
}

} // namespace

std::vector<Command> maintenanceCommands()
{
    const auto source = [](const Invocation& invocation) { return fromWorkingFolder(invocation.arguments().front()); };
    return {
        {.name = "backup",
         .summary = "Archive a watch's saved state, also while it runs.",
         .options = {{"to", "FILE.tar.gz", "Also write one portable file."}, watchOption},
         .run = runBackup},
        destructive({.name = "reprocess",
                     .summary = "Forget known files, so that they come again as CREATED.",
                     .options = {{"pattern", "RE", "A regular expression for whole file names."}}},
                    planReprocess,
                    [](const Maintenance& maintenance, const Invocation& invocation) {
                        return maintenance.reprocess(toText(invocation.value("pattern")));
                    }),
        destructive(
            {.name = "clear", .summary = "Remove a watch's saved state; its next start is a first start."},
            [](const Maintenance& maintenance, const Invocation&) { return maintenance.planClear(); },
            [](const Maintenance& maintenance, const Invocation&) { return maintenance.clear(); }),
        destructive(
            {.name = "restore",
             .arguments = "FILE",
             .summary = "Go back to a history folder, a .json, a .json.bak or a .tar.gz.",
             .minimumArguments = 1,
             .maximumArguments = 1},
            [=](const Maintenance& maintenance, const Invocation& call) {
                return maintenance.planRestore(source(call));
            },
            [=](const Maintenance& maintenance, const Invocation& call) { return maintenance.restore(source(call)); }),
        destructive(
            {.name = "upgrade", .summary = "Rewrite a schema 1 checkpoint in the current format."},
            [](const Maintenance& maintenance, const Invocation&) { return maintenance.planUpgrade(); },
            [](const Maintenance& maintenance, const Invocation&) { return maintenance.upgrade(); }),
    };
}

} // namespace wp::cli
