#include "ui/editor/watch_suggestions.h"

#include "base/text.h"
#include "config/document_edits.h"

namespace wp::ui {
namespace {

QString freeWatchName(const ConfigTable& document, const QString& base)
{
    QString name = base;
    for (int copy = 2; findTable(document, "watch", name); ++copy)
        name = filled("%1 %2", base, copy);
    return name;
}

/// The writer knows a table by its place in the file, so a copy must have none.
ConfigTable withoutPlaces(const ConfigTable& table)
{
    ConfigTable copy{.name = table.name, .repeated = table.repeated};
    for (const ConfigEntry& entry : table.entries)
        copy.set(entry.key, entry.value);
    std::ranges::transform(table.tables, std::back_inserter(copy.tables), withoutPlaces);
    return copy;
}

} // namespace

ConfigTable newWatchTable(const ConfigTable& document)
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

QVariant suggestedName(const ConfigTable& document, const QString& root)
{
    const QString base = resolvedText(document, root).section(u'/', -1, -1, QString::SectionSkipEmpty);
    // An address that is half typed may hold a password.
    if (base.isEmpty() || base.contains(u':') || base.contains("${"))
        return {};
    return freeWatchName(document, base);
}

ConfigTable duplicateTable(const ConfigTable& document, const ConfigTable& watch)
{
    ConfigTable copy = withoutPlaces(watch);
    copy.set("name", freeWatchName(document, withoutVariables(resolvedText(document, watch.value("name")))));
    return copy.set("id", {}).set("root", {});
}

void suggestPace(SettingsForm& form, bool slow)
{
    const QVariantMap slower = {{"polling_interval_ms", 30'000}, {"minimum_age_ms", 30'000}, {"age_from", "OBSERVED"}};
    for (auto setting = slower.cbegin(); setting != slower.cend(); ++setting) {
        if (!form.wasEdited(setting.key()) && !form.isInherited(setting.key()))
            form.set(setting.key(), slow ? setting.value() : QVariant());
    }
}

} // namespace wp::ui
