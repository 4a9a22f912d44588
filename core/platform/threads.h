#pragma once

#include "base/error.h"
#include "base/jobs.h"

#include <thread>

namespace wp {

/// Starts a thread, or fails with a message that names the limit. Under a limit on address space it fails early, so
/// that the threads that already run can still allocate.
Result<std::thread> startThread(Task body);

/// Calls `work` with each number below `count`, on this thread and on others where there are cores to spare.
void forEachInParallel(size_t count, const std::function<void(size_t)>& work);

} // namespace wp
