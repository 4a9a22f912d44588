#pragma once

#include "delivery/actions/step.h"
#include "source/remote_source.h"

namespace wp {

/// `download` and `copy` bring a server's file to this machine; `move` renames it on the server.
Result<ActionOutcome> runRemoteTransfer(const StepCall& call, const WatchConfig& watch, RemoteSource& source);

} // namespace wp
