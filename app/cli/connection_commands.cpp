#include "app/cli/command.h"

namespace wp::cli {

std::vector<Command> connectionCommands()
{
    return {};
}

} // namespace wp::cli
