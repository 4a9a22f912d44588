#include "config/foreign_state.h"

#include "base/text.h"
#include "config/name_filter.h"

namespace wp {
namespace {

struct StateFolder {
    std::string path; ///< as its first owner writes it
    std::string firstOwner;
    std::vector<std::string> databases;
};

} // namespace

void passOverForeignDatabases(Config& config, std::vector<TableReader>& readers)
{
    if (readers.empty())
        return;
    // The keys end in a slash, so that the folders below a root are a range.
    const auto keyOf = [&](const std::string& path) {
        const std::string real = readers.front().reading().disk.realPath(path);
        return real.ends_with('/') ? real : real + '/';
    };
    std::map<std::string, StateFolder> folders;
    const auto add = [&](const std::string& folder, const std::string& owner, const std::string& database) {
        folders.try_emplace(keyOf(folder), StateFolder{folder, owner}).first->second.databases.push_back(database);
    };
    for (const WatchConfig& watch : config.watches)
        add(watch.stateDir, watch.name, watch.id + ".events.db");
    for (const GroupConfig& group : config.groups)
        add(group.stateDir, group.name, group.name + ".group.db");

    for (size_t position = 0; position < config.watches.size(); ++position) {
        WatchConfig& watch = config.watches[position];
        TableReader& reader = readers[position];
        if (!watch.root.isLocal() || reader.hasFault("root") || reader.hasFault("state_dir"))
            continue;
        const std::string root = keyOf(watch.root.path);
        for (auto entry = folders.lower_bound(root); entry != folders.end() && entry->first.starts_with(root);
             ++entry) {
            const auto& [key, folder] = *entry;
            if (!NameFilter(watch.filter).reachesFolder(key.substr(root.size())))
                continue;
            for (const std::string& database : folder.databases)
                watch.filter.foreignDatabases.insert({database, database + "-wal", database + "-shm"});
            reader.warn("root", filled(Tr::tr("The state folder %1 of \"%2\" is inside this watched folder. Its "
                                              "databases are passed over, but its other files give events. Move it, "
                                              "or add it to exclude_folders."),
                                       folder.path, folder.firstOwner));
        }
    }
}

} // namespace wp
