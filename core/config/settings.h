#pragma once

#include <QStringList>
#include <QVariant>

#include <string_view>
#include <vector>

// Every key of the configuration, described once. Reading, validation, "did you mean", the editor's hover help and
// docs/settings.md all come from here.
namespace wp {

enum class Section { Watch, Action, Expect, Group, Connection, Alert, Heartbeat, Limit };

enum class SettingKind { Boolean, Integer, IntegerList, Text, TextList, Choice, ChoiceList, Duration, Map };

struct Setting {
    const char* key = "";
    SettingKind kind = SettingKind::Text;
    QVariant defaultValue; ///< invalid if there is none
    const char* helpSource = "";
    qint64 minimum = 0;
    qint64 maximum = 0;
    QStringList choices; ///< in the order of the matching enum
    QStringList types;   ///< the values of `type` that it goes with; empty for all
    bool required = false;

    /// In the user's language.
    QString help() const;
    /// Whether it is a number that may also be written with a unit, as in "30s" or "10MB".
    bool isMillis() const { return std::string_view(key).ends_with("_ms"); }
    bool isSize() const { return std::string_view(key).ends_with("_size"); }
    bool appliesTo(const QString& type) const { return types.isEmpty() || types.contains(type); }
};

const std::vector<Setting>& settingsOf(Section section);
/// Null for an unknown key.
const Setting* findSetting(Section section, QAnyStringView key);

/// The text of docs/settings.md.
QString settingsReference();

} // namespace wp
