#include "app/cli/command.h"

namespace wp::cli {

std::vector<Command> maintenanceCommands()
{
    return {};
}

} // namespace wp::cli
