#include "config/settings_schema.h"

#include "base/text.h"
#include "config/settings.h"

#include <QJsonArray>

namespace wp {
namespace {

QJsonObject schemaOfType(const QJsonValue& type)
{
    return {{"type", type}};
}

QJsonObject schemaOfEither(const QJsonObject& one, const QJsonObject& other)
{
    return {{"anyOf", QJsonArray{one, other}}};
}

QJsonObject schemaOfList(const QJsonObject& item)
{
    return {{"type", "array"}, {"items", item}};
}

/// Text of that form, or with a variable, whose value an editor cannot know.
QJsonObject schemaOfText(const QString& form)
{
    return {{"type", "string"}, {"pattern", R"(\$\{|^\s*()" + form + R"()\s*$)"}};
}

/// JSON Schema has no option to ignore case.
QString inAnyCase(const QString& expression)
{
    QString form;
    for (const QChar letter : expression) {
        if (letter.isLetter())
            form += u'[' + QString(letter.toUpper()) + letter.toLower() + u']';
        else
            form += letter == u'_' ? QString("[ _-]") : QString(letter);
    }
    return form;
}

QJsonObject schemaOfNumber(const Setting& setting)
{
    QString unit;
    if (setting.isMillis())
        unit = "ms|s|m|min|h|d";
    else if (setting.isSize())
        unit = "((k|m|g|t)i?)?b(ytes?)?";
    const QString form = unit.isEmpty() ? "-?[0-9]+" : "[0-9]+|[0-9.]+ *(" + inAnyCase(unit) + ")";
    return schemaOfEither({{"type", "integer"}, {"minimum", setting.minimum}, {"maximum", setting.maximum}},
                          schemaOfText(form));
}

QJsonObject schemaOfChoice(const Setting& setting)
{
    QString form = setting.choices.join(u'|');
    if (setting.choices.contains("MON"))
        form = "(" + form + ")((S|NES|RS|UR)?DAY)?";
    return schemaOfEither({{"enum", QJsonArray::fromStringList(setting.choices)}}, schemaOfText(inAnyCase(form)));
}

QJsonObject schemaOfValue(const Setting& setting)
{
    const auto oneOrList = [](const QJsonObject& item) { return schemaOfEither(schemaOfList(item), item); };
    switch (setting.kind) {
    case SettingKind::Boolean:
        return schemaOfEither(schemaOfType("boolean"), schemaOfText(inAnyCase("true|false|yes|no|y|n")));
    case SettingKind::Integer:
        return schemaOfNumber(setting);
    case SettingKind::IntegerList:
        return oneOrList(schemaOfNumber(setting));
    case SettingKind::Choice:
        return schemaOfChoice(setting);
    case SettingKind::ChoiceList:
        return oneOrList(schemaOfChoice(setting));
    case SettingKind::TextList:
        return oneOrList(schemaOfType(QJsonArray{"string", "number"}));
    case SettingKind::Map:
        return {{"type", "object"}, {"additionalProperties", schemaOfType(QJsonArray{"string", "number", "boolean"})}};
    case SettingKind::Text:
    case SettingKind::Duration:
        break;
    }
    return schemaOfType("string");
}

/// `properties` starts with the tables that it may hold.
QJsonObject schemaOfSection(Section section, QJsonObject properties = {})
{
    QJsonArray required;
    for (const Setting& setting : settingsOf(section)) {
        QJsonObject property = schemaOfValue(setting);
        const QString types = setting.types.isEmpty() ? QString() : " For type " + setting.types.join(", ") + ".";
        property["description"] = QString(setting.helpSource + types);
        if (setting.defaultValue.isValid())
            property["default"] = QJsonValue::fromVariant(setting.defaultValue);
        properties[setting.key] = property;
        // A watch may have any key from [defaults].
        if (setting.required && setting.types.isEmpty() && section != Section::Watch)
            required += setting.key;
    }
    QJsonObject table = {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.isEmpty())
        table["required"] = required;
    return table;
}

} // namespace

QJsonObject settingsSchema()
{
    const QJsonObject steps = schemaOfList(schemaOfSection(Section::Action));
    const QJsonObject watch = schemaOfSection(
        Section::Watch, {{"action", steps}, {"expect", schemaOfList(schemaOfSection(Section::Expect))}});
    const QJsonObject group =
        schemaOfSection(Section::Group, {{"before", steps}, {"after", steps}, {"on_failure", steps}});
    const QJsonObject tables = {{"version", QJsonObject{{"enum", QJsonArray{1, "1"}}}},
                                {"variables", schemaOfValue({.kind = SettingKind::Map})},
                                {"defaults", watch},
                                {"watch", schemaOfList(watch)},
                                {"group", schemaOfList(group)},
                                {"connection", schemaOfList(schemaOfSection(Section::Connection))},
                                {"limit", schemaOfList(schemaOfSection(Section::Limit))},
                                {"on_alert", schemaOfList(schemaOfSection(Section::Alert))},
                                {"heartbeat", schemaOfSection(Section::Heartbeat)}};
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Watchpost configuration"},
            {"type", "object"},
            {"properties", tables},
            {"additionalProperties", false}};
}

} // namespace wp
