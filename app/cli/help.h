#pragma once

#include "app/cli/command.h"

namespace wp::cli {

QString overview(const std::vector<Command>& commands);
QString helpOf(const Command& command);

} // namespace wp::cli
