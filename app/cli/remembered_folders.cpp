#include "app/cli/remembered_folders.h"

#include "base/text.h"
#include "config/document_writer.h"
#include "config/toml_text.h"
#include "state/saved_state.h"

namespace wp::cli {
namespace {

constexpr const char* configOptionVariable = "RUN_WITH_CONFIG";

std::string folderOfNotes()
{
    return joinPath(ConfigContext::ofFile("here").defaultStateDir(), "folders");
}

QString absoluteConfigPath(const Invocation& invocation)
{
    return toText(ConfigContext::ofFile("here").absolutePath(invocation.configPath()));
}

/// The latest time that can be told for one that runs; nothing if it has no saved state.
std::optional<WallTime> lastActive(const WatchConfig& watch)
{
    const StatePaths paths = statePathsOf(watch);
    if (FileLock::isHeld(paths.lock()))
        return WallTime::max();
    const std::optional<StoredFile> checkpoint = DiskStorage().inspect(paths.checkpoint()).value_or(std::nullopt);
    return checkpoint ? std::optional(checkpoint->modified) : std::nullopt;
}

} // namespace

bool rememberFolder(const Invocation& invocation, const FolderWatch& folder)
{
    const WatchConfig& watch = folder.config.watches.front();
    if (!stateInsideRoot(folderOfNotes(), watch.root).isEmpty())
        return false;
    ConfigTable note;
    note.set("version", 1);
    note.addTable("variables", false).set(configOptionVariable, absoluteConfigPath(invocation));
    ConfigTable& table = note.tables.emplace_back(folder.table);
    table.tables.clear();
    table.set("name", literalText(watch.name)).set("id", toText(watch.id));
    table.set("state_dir", toText(Uri::ofLocalPath(watch.stateDir).toString()));
    const auto replace = [&](const std::string& /*earlier*/) -> Result<std::string> { return formatDocument(note); };
    return editConfigFile(joinPath(folderOfNotes(), watch.id + ".toml"), replace).has_value();
}

void addRememberedFolders(const Invocation& invocation, Config& config)
{
    const WallTime earliest = config.watches.empty() ? WallTime::min() : systemClock().wallNow() - 24h;
    const std::string notes = folderOfNotes();
    std::multimap<WallTime, WatchConfig, std::greater<>> found;
    for (const std::string& name : DiskStorage().list(notes).value_or(std::vector<std::string>())) {
        ConfigFile note = name.ends_with(".toml") ? loadConfigFile(joinPath(notes, name)) : ConfigFile();
        const ConfigTable* variables = childTable(note.document, "variables");
        if (!note.isValid() || note.config.watches.size() != 1 || variables == nullptr ||
            (invocation.has("config") && variables->value(configOptionVariable) != absoluteConfigPath(invocation)))
            continue;
        if (const std::optional<WallTime> active = lastActive(note.config.watches.front()); active >= earliest)
            found.emplace(*active, std::move(note.config.watches.front()));
    }

    std::set<std::string> roots;
    for (auto& [active, watch] : found) {
        // Another filter makes another watch, and the tries that came before it are of no interest.
        const bool isReplaced = !roots.insert(watch.root.toString()).second && active != WallTime::max();
        if (isReplaced || std::ranges::count(config.watches, watch.id, &WatchConfig::id) > 0)
            continue;
        if (config.watch(watch.name))
            watch.name = config.watch(watch.root.display()) ? watch.id : watch.root.display();
        config.watches.push_back(std::move(watch));
    }
}

} // namespace wp::cli
