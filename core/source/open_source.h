#pragma once

#include "config/config.h"
#include "source/source.h"

namespace wp {

/// The source of a watch's root. Does not block: the first call on it connects.
Result<std::shared_ptr<Source>> openSource(const WatchConfig& watch);

} // namespace wp
