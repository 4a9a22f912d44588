#pragma once

#include "base/names.h"

namespace wp::ui {

enum class Appearance { System, Light, Dark };
inline constexpr auto appearanceName = enumNames<Appearance>("system", "light", "dark");

/// Changes the whole application's palette.
void setAppearance(Appearance wanted);
Appearance appearance();
/// Qt's own style puts pictures on OK and Cancel that match none of ours, and hides empty tick boxes in a dark palette.
void adjustStyle();

} // namespace wp::ui
