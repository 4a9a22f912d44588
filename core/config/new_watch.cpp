#include "config/new_watch.h"

#include "base/text.h"
#include "config/document_edits.h"

namespace wp {

ConfigTable safeWatchChoices(const ConfigTable& document)
{
    ConfigTable watch;
    watch.set("pattern_syntax", "WILDCARD").set("skip_temporary_names", true);
    watch.set("wait_until_closed", "ALWAYS").set("newer_replaces_failed", true);
    if (const ConfigTable* defaults = childTable(document, "defaults")) {
        std::erase_if(watch.entries, [&](const ConfigEntry& entry) { return defaults->entry(entry.key) != nullptr; });
        // Inherited patterns are in the inherited syntax.
        if (defaults->entry("include") || defaults->entry("exclude") || defaults->entry("exclude_folders"))
            watch.set("pattern_syntax", {});
    }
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
