#include "config/new_watch.h"

#include "base/text.h"
#include "config/document_edits.h"

#include <array>

namespace wp {

bool inheritsPatterns(const ConfigTable& document)
{
    const auto hasPattern = [](const ConfigTable& table) {
        return std::ranges::any_of(
            std::array{"include", "exclude", "exclude_folders", "when", "unless", "for_each", "pattern"},
            [&](const char* key) { return table.entry(key) != nullptr; });
    };
    const ConfigTable* defaults = childTable(document, "defaults");
    return defaults != nullptr && (hasPattern(*defaults) || std::ranges::any_of(defaults->tables, hasPattern));
}

ConfigTable safeWatchChoices(const ConfigTable& document)
{
    ConfigTable watch;
    watch.set("pattern_syntax", "WILDCARD").set("skip_temporary_names", true);
    watch.set("wait_until_closed", "ALWAYS").set("newer_replaces_failed", true);
    if (const ConfigTable* defaults = childTable(document, "defaults"))
        std::erase_if(watch.entries, [&](const ConfigEntry& entry) { return defaults->entry(entry.key) != nullptr; });
    if (inheritsPatterns(document))
        watch.set("pattern_syntax", {});
    return watch;
}

QString unusedWatchName(const ConfigTable& document, const QString& base)
{
    QString name = base;
    for (int copy = 2; findTable(document, "watch", name); ++copy)
        name = filled("%1 %2", base, copy);
    return name;
}

} // namespace wp
