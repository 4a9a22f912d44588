#pragma once

#include "delivery/actions/step.h"

namespace wp {

/// `move` and `copy` for a file on this machine.
Result<ActionOutcome> runLocalTransfer(const StepCall& call, const WatchConfig& watch);

} // namespace wp
