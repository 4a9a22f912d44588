#include "app/cli/maintenance.h"
#include "base/text.h"
#include "installation/installation_restore.h"

namespace wp::cli {
namespace {

tl::unexpected<Error> printableFailure(Error error)
{
    error.message = printableLines(error.message);
    return fail(std::move(error));
}

Result<int> reportOnEverything(const Result<MaintenanceOutcome>& outcome)
{
    if (!outcome)
        return printableFailure(outcome.error());
    say(printableLines(outcome->message));
    return 0;
}

QString configurationNotice(const std::string& to)
{
    return printable(filled("The backup's configuration is unpacked to %1.", to));
}

Result<int> unpackConfigurationAlone(const Invocation& invocation, const std::string& file, const std::string& to)
{
    DiskStorage disk;
    const Result<InstallationBackup> backup = InstallationBackup::open(disk, file);
    if (!backup)
        return printableFailure(backup.error());
    if (!invocation.has("dry-run"))
        return reportOnEverything(backup->unpackConfiguration(disk, to));
    WP_TRY(invocation.confirm(configurationNotice(to)));
    return 0;
}

/// `configTo` is empty if no configuration is to be unpacked.
Result<int> restoreState(const Invocation& invocation, const std::string& file, const std::string& configTo)
{
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    DiskStorage disk;
    const Result<InstallationRestore> restore = InstallationRestore::prepare(disk, *config, file);
    if (!restore)
        return printableFailure(restore.error());
    if (const Result<> stopped = invocation.has("dry-run") ? Result<>() : restore->refuseRunning(); !stopped)
        return printableFailure(stopped.error());
    const MaintenancePlan& plan = restore->plan();
    if (!plan.isNeeded && configTo.empty())
        return reportOnEverything(MaintenanceOutcome{plan.consequence});

    const Result<bool> confirmed =
        invocation.confirm(listOfNames(plan) + printableLines(plan.consequence) +
                           (configTo.empty() ? QString() : u'\n' + configurationNotice(configTo)));
    WP_TRY(confirmed);
    if (!*confirmed)
        return 0;
    if (!configTo.empty())
        WP_TRY(reportOnEverything(restore->backup().unpackConfiguration(disk, configTo)));
    return reportOnEverything(restore->perform(systemClock(), {}, invocation.actor()));
}

} // namespace

Result<int> runBackupOfEverything(const Invocation& invocation)
{
    WP_TRY(refuseAllAndOne(invocation));
    const Result<std::string> to = fileOption(invocation, "to", "everything.tar.gz");
    WP_TRY(to);
    const ConfigFile file = loadConfigFile(invocation.configPath());
    if (!file.isValid())
        return fail(ErrorKind::Usage, file.describeErrors());
    DiskStorage disk;
    const Result<MaintenanceOutcome> outcome = backUpEverything(disk, systemClock(), file, *to);
    if (outcome)
        noteReason(invocation, file.config.watches, "backup of everything to " + *to);
    return reportOnEverything(outcome);
}

Result<int> runRestoreOfEverything(const Invocation& invocation)
{
    WP_TRY(refuseAllAndOne(invocation));
    const std::string file = fromWorkingFolder(invocation.arguments().front());
    if (!invocation.has("config-to"))
        return restoreState(invocation, file, {});
    if (invocation.choosesWatches())
        return fail(ErrorKind::Usage, "--config-to goes with --all, or stands alone. Leave out --watch.");
    const Result<std::string> to = fileOption(invocation, "config-to", "watchpost.toml");
    WP_TRY(to);
    DiskStorage disk;
    if (const Result<> isFree = refuseOverwritingConfiguration(disk, *to); !isFree)
        return printableFailure(isFree.error());
    const auto hasConfiguration = [&] { return disk.exists(invocation.configPath()).value_or(true); };
    if (invocation.has("all") && hasConfiguration())
        return restoreState(invocation, file, *to);

    // On a new machine, the unpacked configuration may be the very one to restore for.
    WP_TRY(unpackConfigurationAlone(invocation, file, *to));
    if (invocation.has("all") && hasConfiguration())
        return restoreState(invocation, file, {});
    if (!invocation.has("dry-run"))
        say("No saved state was restored. Check the paths in that file, then use \"restore --all\" with it as "
            "--config.");
    return 0;
}

} // namespace wp::cli
