#include "config/steps/command_step.h"

#include "base/text.h"
#include "config/steps/shell_form.h"
#include "config/steps/step_site.h"
#include "config/toml_text.h"

namespace wp {
namespace {

/// `sh -c 'load {filename}'` would run whatever a partner put into a file's name.
void warnOfFieldInScript(TableReader& reader, const std::string& script, const StepSite& site)
{
    Fields blanks = eventFields(site.watch != nullptr ? site.watch->origin() : EventOrigin(), {});
    blanks["batch_key"] = blanks["output"] = "";
    for (auto& [name, value] : blanks)
        value.clear();
    if (expandFields(script, blanks) != script) {
        reader.warn("argv", Tr::tr("A {field} inside a shell script lets a file's name run as code. Pass it as an "
                                   "argument: [\"sh\", \"-c\", \"load \\\"$1\\\"\", \"sh\", \"{filename}\"]."));
    }
}

void checkUseOfShell(TableReader& reader, const std::vector<std::string>& argv, const StepSite& site)
{
    QStringList words;
    for (const std::string& word : argv)
        words += toText(word);
    if (const qsizetype script = positionOfScript(words); script >= 0)
        warnOfFieldInScript(reader, argv.at(static_cast<size_t>(script)), site);
    if (const QString warning = shellWarning(words, ShellSigns::Certain); !warning.isEmpty())
        reader.warn("argv", warning + u' ' + filled(Tr::tr("Write: %1"), formatValue(shellForm(words))));
}

} // namespace

void CommandStep::read(TableReader& reader, const StepSite& site)
{
    argv = reader.arguments("argv");
    if (!argv.empty() && argv[0].starts_with("~/"))
        argv[0] = reader.context().absolutePath(argv[0]);
    cwd = reader.path("cwd");
    if (cwd.empty())
        cwd = reader.context().folder;
    env = reader.map("env");
    input = reader.choice<CommandInput>("stdin");
    unavailableExitCodes = reader.numbers("unavailable_exit_codes");
    fatalExitCodes = reader.numbers("fatal_exit_codes");
    editsFile = reader.flag("edits_file");

    produces = reader.path("produces");
    const bool namesOutput = reader.mentions("{output") || reader.mentions("WATCHPOST_OUTPUT");
    if (!produces.empty() && reader.has("for_each"))
        reader.fault(
            "produces",
            Tr::tr("A step that runs for each file cannot make the next working file. Remove one of the two keys."));
    else if (!produces.empty() && !namesOutput)
        reader.warn("produces",
                    Tr::tr("The command must write to {output}, which it is not given. Add it to the arguments."));

    checkUseOfShell(reader, argv, site);
    for (const auto& [name, value] : env) {
        if (name.empty() || name.find_first_of(std::string_view("=\0", 2)) != std::string::npos)
            reader.fault("env", filled(Tr::tr("\"%1\" cannot name a variable. Use letters, digits and _."), name));
    }
    if (site.place == StepPlace::BatchOrAlert) {
        if (input == CommandInput::File)
            reader.fault("stdin", Tr::tr("This step is not about one file. Choose EVENT or NONE."));
    } else if (!site.hasLocalFile()) {
        const QString advice = Tr::tr("The file is on a server. Put a download step before this one.");
        const auto namesIt = [](const std::string& word) { return word.find("{local_file}") != std::string::npos; };
        if (input == CommandInput::File)
            reader.fault("stdin", advice);
        if (std::ranges::any_of(argv, namesIt))
            reader.warn("argv", advice);
    }
}

} // namespace wp
