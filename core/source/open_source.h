#pragma once

#include "config/config.h"
#include "source/remote_source.h"

namespace wp {

/// The source of a watch's root. Does not block: the first call on it connects.
Result<std::shared_ptr<Source>> openSource(const WatchConfig& watch);

/// The same for a server. `path` is as the user wrote it; `clock` times the pauses between attempts to connect.
std::shared_ptr<RemoteSource> openRemoteSource(const ConnectionConfig& connection, const std::string& path,
                                               std::shared_ptr<const Clock> clock = std::make_shared<SystemClock>());

} // namespace wp
