#include "ui/editor/watch_suggestions.h"

#include "base/text.h"
#include "config/document_edits.h"
#include "config/new_watch.h"

#include <QRegularExpression>

namespace wp::ui {
namespace {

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

QVariant suggestedName(const ConfigTable& document, const QString& root)
{
    static const QRegularExpression commonName(R"(\A((in|out)(box|bound|coming|going)?|uploads?|drop)\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QStringList folders = resolvedText(document, root).split(u'/', Qt::SkipEmptyParts);
    QString base = folders.value(folders.size() - 1);
    // Every partner has an "in", so the folder above it must say whose it is.
    if (const QString above = folders.value(folders.size() - 2);
        base.contains(commonName) && above.size() > 2 && !above.contains(u':') && !above.contains(u'@'))
        base = above + u'-' + base;
    // An address that is half typed may hold a password.
    if (base.isEmpty() || base.contains(u':') || base.contains("${"))
        return {};
    return unusedWatchName(document, base);
}

ConfigTable duplicateTable(const ConfigTable& document, const ConfigTable& watch)
{
    ConfigTable copy = withoutPlaces(watch);
    copy.set("name", unusedWatchName(document, withoutVariables(resolvedText(document, watch.value("name")))));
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
