#pragma once

#include "config/document.h"

namespace wp {

/// Whether [defaults], or its steps or deadlines, have patterns. A watch with a pattern_syntax of its own would read
/// them in that, and so change their meaning.
bool inheritsPatterns(const ConfigTable& document);

/// The keys with which a new watch starts: safer than the defaults, which cannot change for existing files. What the
/// document's [defaults] decide is left to them.
ConfigTable safeWatchChoices(const ConfigTable& document);

/// `base`, with a number after it if a watch of the document has that name.
QString unusedWatchName(const ConfigTable& document, const QString& base);

} // namespace wp
