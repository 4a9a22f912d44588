#pragma once

#include "base/jobs.h"
#include "base/log.h"
#include "model/alert.h"

namespace wp {

/// What the parts of one step function share. All of it belongs to the thread that steps them.
struct StepContext {
    const Clock& clock;
    Jobs& jobs;
    AlertBoard& alerts;
    Log log;
};

} // namespace wp
