#include "base/text.h"
#include "config/settings.h"

namespace wp {
namespace {

QString valuesOf(const Setting& setting)
{
    switch (setting.kind) {
    case SettingKind::Boolean:
        return "true or false";
    case SettingKind::Integer:
        if (setting.isMillis() || setting.isSize())
            return setting.isMillis() ? "time" : "size";
        return setting.maximum < 1'000'000'000 ? filled("%1 to %2", setting.minimum, setting.maximum)
                                               : filled("%1 or more", setting.minimum);
    case SettingKind::IntegerList:
        return "list of numbers";
    case SettingKind::TextList:
        return "list of text";
    case SettingKind::Choice:
        return setting.choices.join(", ");
    case SettingKind::ChoiceList:
        return "list of " + setting.choices.join(", ");
    case SettingKind::Duration:
        return "duration";
    case SettingKind::Map:
        return "table of text";
    case SettingKind::Text:
        break;
    }
    return "text";
}

QString referenceRow(const Setting& setting)
{
    const QString preset = setting.required ? "required" : setting.defaultValue.toStringList().join(", ");
    const QString types = setting.types.isEmpty() ? QString() : " (" + setting.types.join(", ") + ")";
    const QString help = QString(setting.helpSource).replace("*", "\\*").replace("$", "\\$").replace("<", "\\<");
    return filled("| `%1`%2 | %3 | %4 | %5 |\n", setting.key, types, valuesOf(setting),
                  preset.isEmpty() ? setting.defaultValue.toString() : preset, help);
}

} // namespace

QString settingsReference()
{
    const std::initializer_list<std::pair<Section, const char*>> sections = {
        {Section::Watch, "`[[watch]]` and `[defaults]`"},
        {Section::Action, "Steps\n\n`[[watch.action]]`, `[[defaults.action]]`, `[[on_alert]]`, and a group's `before`, "
                          "`after` and `on_failure`."},
        {Section::Alert, "`[[on_alert]]`, beside the keys of its step"},
        {Section::Heartbeat, "`[heartbeat]`"},
        {Section::Expect, "`[[watch.expect]]`"},
        {Section::Group, "`[[group]]`"},
        {Section::Connection, "`[[connection]]`"},
        {Section::Limit, "`[[limit]]`"}};
    QString page =
        "# Settings\n\nEvery key of the [configuration](configuration.md). `watchpost-cli settings` prints "
        "this page.\n\nA *time* is a number of milliseconds, or text such as `\"30s\"`, `\"5m\"`, `\"1.5h\"` or "
        "`\"1d\"`, up to a year. A *duration*\nis always such text. A *size* is a number of bytes, or text such as "
        "`\"10MB\"` or `\"10MiB\"`.\n";
    for (const auto& [section, title] : sections) {
        page += filled("\n## %1\n\n| key | values | default | meaning |\n|---|---|---|---|\n", title);
        for (const Setting& setting : settingsOf(section)) {
            if (section != Section::Alert || !findSetting(Section::Action, setting.key))
                page += referenceRow(setting);
        }
    }
    return page;
}

} // namespace wp
