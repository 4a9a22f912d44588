#pragma once

#include "config/steps/action_config.h"
#include "ui/widgets/icons.h"

// How the window names each kind of step.
namespace wp::ui {

/// "Run a program", for the type "command".
QString stepTitle(const QString& type);
/// "Run", for the same.
QString stepWord(const QString& type);
Icon stepIcon(const QString& type);
/// Such as "Unpack → Run load → Move"; empty if there are none.
QString describeSteps(const std::vector<ActionConfig>& steps);

} // namespace wp::ui
