#include "app/cli/command.h"
#include "base/text.h"
#include "config/hop_import.h"
#include "config/toml_text.h"

namespace wp::cli {
namespace {

Result<int> importHop(const Invocation& invocation)
{
    const Result<HopImport> import = importHopFile(invocation.arguments().front());
    WP_TRY(import);
    say(toText(formatDocument(import->document)).trimmed());
    for (const QString& note : import->notes + import->faults)
        complain(printable(note));
    return 0;
}

} // namespace

std::vector<Command> importCommands()
{
    return {{.name = "import-hop",
             .arguments = "FILE.hpl",
             .summary = "Print a configuration for each Watch Files transform of an Apache Hop pipeline.",
             .minimumArguments = 1,
             .maximumArguments = 1,
             .run = importHop}};
}

} // namespace wp::cli
