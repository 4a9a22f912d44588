#pragma once

#include "config/config.h"
#include "state/database.h"

namespace wp {

/// Progress through a list of steps is stored as a position, which means something else once the list is edited.
/// This records `steps` in the database's `steps` table under `list`, and returns, for each position in the list as
/// it was, where to go on now: at the first step that had not been passed. Empty if nothing has changed.
Result<std::vector<int>> realignSteps(Database& database, const std::string& list,
                                      const std::vector<ActionConfig>& steps);

/// Looks a stored position up in what realignSteps() returned.
int realigned(const std::vector<int>& positions, int stored);

} // namespace wp
