#include "app/cli/command.h"
#include "base/text.h"
#include "config/settings.h"

namespace wp::cli {
namespace {

Result<int> checkConfig(const Invocation& invocation)
{
    const ConfigFile file = loadConfigFile(invocation.configPath());
    for (const ConfigFault& fault : file.faults)
        complain(printable(fault.describe(toText(file.path))));
    if (!file.isValid())
        return exitCode(ErrorKind::Usage);
    say(filled("The configuration is valid. It has %1, %2 and %3.",
               counted(std::ssize(file.config.watches), "watch", "watches"),
               counted(std::ssize(file.config.groups), "group", "groups"),
               counted(std::ssize(file.config.connections), "connection", "connections")));
    for (const WatchConfig& watch : file.config.watches) {
        const QStringList& patterns = watch.filter.include;
        say(printable(filled("  %1: %2 in %3%4", watch.name, patterns.isEmpty() ? "all files" : patterns.join(", "),
                             watch.root.display(), watch.enabled ? "" : " (disabled)")));
    }
    return 0;
}

Result<int> printSettings(const Invocation& /*invocation*/)
{
    say(settingsReference().trimmed());
    return 0;
}

} // namespace

std::vector<Command> configCommands()
{
    return {{"check", "", "Report every fault in the configuration. Touches no state.", {}, 0, 0, checkConfig},
            {"settings",
             "",
             "Print every key of the configuration, with its default and meaning.",
             {},
             0,
             0,
             printSettings}};
}

} // namespace wp::cli
