#pragma once

#include "ui/form/settings_form.h"

// What the editor fills in for a new watch.
namespace wp::ui {

/// The folder's own name, such as "acme-in" for a common one, with a number if a watch has that; invalid for no folder.
QVariant suggestedName(const ConfigTable& document, const QString& root);
/// A new watch with the settings and steps of `watch`, a name of its own, and neither folder nor ID.
ConfigTable duplicateTable(const ConfigTable& document, const ConfigTable& watch);
/// Sets or takes back the slower settings of a remote folder, where the user has chosen none.
void suggestPace(SettingsForm& form, bool slow);

} // namespace wp::ui
