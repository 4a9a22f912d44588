#pragma once

#include "delivery/actions/step.h"

namespace wp {

Result<ActionOutcome> runAppendStep(const StepCall& call);

} // namespace wp
