#pragma once

#include <QJsonObject>

namespace wp {

/// The settings table as a JSON Schema (draft 7), for editors that complete and check TOML.
QJsonObject settingsSchema();

} // namespace wp
