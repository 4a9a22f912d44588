#include "app/cli/command.h"

namespace wp::cli {

std::vector<Command> importCommands()
{
    return {};
}

} // namespace wp::cli
