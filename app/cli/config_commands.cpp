#include "app/cli/folder_watch.h"
#include "base/text.h"
#include "config/name_filter.h"
#include "config/settings.h"
#include "config/settings_schema.h"
#include "platform/hung_paths.h"
#include "state/checkpoint_store.h"
#include "state/saved_state.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace wp::cli {
namespace {

/// The first filter key that differs from a saved scope.
QString keyOfOtherScope(std::string_view scope, const FilterConfig& filter)
{
    const FilterConfig saved = filterOfScope(scope);
    const FilterConfig present = filterOfScope(scopeOf(filter));
    const std::array differences = {
        std::pair{"recursive", saved.recursive != present.recursive},
        std::pair{"exclude", saved.exclude != present.exclude},
        std::pair{"exclude_folders", saved.excludeFolders != present.excludeFolders},
        std::pair{"ignore_case", saved.ignoreCase != present.ignoreCase},
        std::pair{"skip_temporary_names", saved.skipTemporaryNames != present.skipTemporaryNames}};
    const auto found = std::ranges::find(differences, true, &std::pair<const char*, bool>::second);
    return found == differences.end() ? "include" : found->first;
}

/// The key that no longer fits the saved state, and why the watch would refuse to start.
std::optional<std::pair<QString, Error>> misfitOfState(const WatchConfig& watch, const std::set<std::string>& ids)
{
    DiskStorage disk;
    const std::string path = statePathsOf(watch).checkpoint();
    if (!disk.exists(path).value_or(true)) {
        const Result<> isNew = refuseRenamedWatch(disk, watch, ids);
        return isNew ? std::nullopt : std::optional(std::pair{QString("name"), isNew.error()});
    }
    const Result<Checkpoint> saved = readCheckpoint(disk, path, true);
    const Result<> fits = saved ? refuseOtherScope(saved->header, watch) : Result<>();
    if (fits)
        return std::nullopt;
    return std::pair{saved->header.root != watch.root ? QString("root")
                                                      : keyOfOtherScope(saved->header.scope, watch.filter),
                     fits.error()};
}

/// By the position of their tables in the document.
std::map<size_t, const WatchConfig*> watchesByTable(const ConfigFile& file)
{
    std::map<size_t, const WatchConfig*> watches;
    for (size_t position = 0; position < file.document.tables.size(); ++position) {
        if (file.document.tables[position].name == "watch")
            watches.emplace(position, &file.config.watches.at(watches.size()));
    }
    return watches;
}

void warnOfSavedState(ConfigFile& file)
{
    std::set<std::string> ids;
    for (const WatchConfig& watch : file.config.watches)
        ids.insert(watch.id);
    for (const auto& [position, watch] : watchesByTable(file)) {
        const auto misfit = isKnownToHang(watch->stateDir) ? std::nullopt : misfitOfState(*watch, ids);
        if (!misfit)
            continue;
        const ConfigTable& table = file.document.tables[position];
        const ConfigEntry* entry = table.entry(misfit->first);
        file.faults.push_back({.line = entry ? entry->line : table.line,
                               .key = misfit->first,
                               .message = misfit->second.message,
                               .isWarning = true,
                               .owner = filled("watch \"%1\"", watch->name),
                               .place = {position}});
    }
}

void sayFaultsAsJson(const ConfigFile& file)
{
    const auto watches = watchesByTable(file);
    QJsonArray array;
    for (const ConfigFault& fault : file.faults) {
        const auto watch = fault.place.empty() ? watches.end() : watches.find(fault.place.front());
        array += QJsonObject{{"severity", fault.isWarning ? "warning" : "error"},
                             {"line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue()},
                             {"key", fault.key.isEmpty() ? QJsonValue() : QJsonValue(fault.key)},
                             {"watch", watch == watches.end() ? QJsonValue() : QJsonValue(toText(watch->second->name))},
                             {"message", fault.message}};
    }
    say(QString::fromUtf8(QJsonDocument(array).toJson()).trimmed());
}

void sayWhatIsConfigured(const Config& config)
{
    QStringList lines = {filled("The configuration is valid. It has %1, %2 and %3.",
                                counted(std::ssize(config.watches), "watch", "watches"),
                                counted(std::ssize(config.groups), "group", "groups"),
                                counted(std::ssize(config.connections), "connection", "connections"))};
    for (const WatchConfig& watch : config.watches) {
        const QStringList& patterns = watch.filter.include;
        lines +=
            printable(filled("  %1: %2 in %3%4", watch.name, patterns.isEmpty() ? "all files" : patterns.join(", "),
                             watch.root.display(), watch.enabled ? "" : " (disabled)"));
    }
    say(lines.join(u'\n'));
}

Result<int> checkConfig(const Invocation& invocation)
{
    ConfigFile file = loadConfigFile(invocation.configPath());
    if (file.isValid())
        warnOfSavedState(file);
    const bool passes = invocation.has("strict") ? file.faults.empty() : file.isValid();
    if (invocation.has("json")) {
        sayFaultsAsJson(file);
    } else {
        for (const ConfigFault& fault : file.faults)
            complain(printable(fault.describe(toText(file.path))));
        if (passes)
            sayWhatIsConfigured(file.config);
        else if (file.isValid())
            complain(counted(std::ssize(file.faults), "warning", "warnings") + ", and --strict allows none.");
    }
    return passes ? 0 : exitCode(ErrorKind::Usage);
}

Result<int> printSettings(const Invocation& /*invocation*/)
{
    say(settingsReference().trimmed());
    return 0;
}

Result<int> printSchema(const Invocation& /*invocation*/)
{
    say(QString::fromUtf8(QJsonDocument(settingsSchema()).toJson()).trimmed());
    return 0;
}

} // namespace

std::vector<Command> configCommands()
{
    return {{.name = "init",
             .arguments = "FOLDER [-- COMMAND {filename}]",
             .summary = "Add a commented watch to the configuration, which is made if there is none.",
             .options = {{"name", "NAME", "The watch's name; by default the folder's."},
                         includeOption,
                         excludeOption,
                         recursiveOption,
                         existingOption,
                         stateDirOption},
             .minimumArguments = 1,
             .maximumArguments = 1,
             .run = addWatchToConfig},
            {.name = "check",
             .summary = "Report every fault and likely mistake in the configuration. Changes nothing.",
             .options = {{"strict", nullptr, "Exit with 2 on a warning too."},
                         {"json", nullptr, "Print an array of severity, line, key, watch and message."}},
             .run = checkConfig},
            {.name = "settings",
             .summary = "Print every key of the configuration, with its default and meaning.",
             .run = printSettings},
            {.name = "schema",
             .summary = "Print a JSON Schema of the configuration, for editors that complete TOML.",
             .run = printSchema}};
}

} // namespace wp::cli
