#pragma once

#include "delivery/actions/step.h"

namespace wp {

/// `watch` is null for batch and alert steps.
Result<ActionOutcome> runCommandStep(const StepCall& call, const WatchConfig* watch);

} // namespace wp
