#pragma once

#include "app/cli/command.h"

namespace wp::cli {

Result<int> showStatus(const Invocation& invocation);
/// The line of `status --check` when it cannot get as far as asking the watches.
void sayCheckFailed(const Error& error);
Result<int> listHistory(const Invocation& invocation);
Result<int> reportDeadlines(const Invocation& invocation);
Result<int> listEvents(const Invocation& invocation);

} // namespace wp::cli
