#include "app/cli/help.h"

#include "base/text.h"

#include <map>

namespace wp::cli {
namespace {

/// The words after a command's name.
const std::multimap<std::string_view, const char*>& helpExamples()
{
    static const std::multimap<std::string_view, const char*> examples = {
        {"run", "~/incoming --include '*.csv' -- gzip --keep --force {filename}"},
        {"run", "--watch orders --once"},
        {"fetch", "--group nightly"},
        {"demo", "--for 20s"},
        {"status", "--tag acme"},
        {"why", "orders-0301.csv"},
        {"events", "--failed --since 2h"},
        {"history", "orders-0301.csv"},
        {"report", "--since 2026-03-01 --csv"},
        {"stop", "--watch orders --reason 'database upgrade'"},
        {"start", "--watch orders"},
        {"rescan", "--watch orders"},
        {"reload", "--reason 'new partner'"},
        {"release", "--group nightly --dry-run"},
        {"retry", "--watch orders"},
        {"discard", "--watch orders --all-failed --dry-run"},
        {"redo", "--watch orders orders-0301.csv"},
        {"deletions", "approve --watch orders"},
        {"acknowledge", "--watch orders --kind LATE --reason 'they will send it at noon'"},
        {"pause", "--watch orders --for 2h"},
        {"resume", "--watch orders"},
        {"test-alert", "--kind LATE"},
        {"adopt", "--watch orders --dry-run"},
        {"backup", "--all --to everything.tar.gz"},
        {"reprocess", "--watch orders --pattern 'orders-03.*' --dry-run"},
        {"clear", "--watch orders --dry-run"},
        {"restore", "--all everything.tar.gz"},
        {"upgrade", "--watch orders"},
        {"export-hop", "--watch orders --to hop-state/orders.json"},
        {"connection", "test partner"},
        {"init", "~/incoming --include '*.csv' -- gzip --keep --force {filename}"},
        {"check", "--strict --config /etc/watchpost/watchpost.toml"},
        {"settings", "| less"},
        {"schema", "> ~/.config/watchpost/schema.json"},
        {"relay", "--read-only --config /etc/watchpost/watchpost.toml"},
        {"import-hop", "orders.hpl > orders.toml"},
    };
    return examples;
}

QString helpRow(const QString& term, const char* meaning)
{
    return filled("  %1 %2\n", term.leftJustified(22), meaning);
}

} // namespace

QString overview(const std::vector<Command>& commands)
{
    QString text = "Usage: watchpost-cli COMMAND [OPTIONS]\n\nActs on files when they are complete.\n\nCommands:\n";
    for (const Command& command : commands)
        text += helpRow(command.name, command.summary);
    return text + "\nEvery command takes --config FILE and --help.\n"
                  "Exit codes: 0 done, 1 failed, 2 bad usage or configuration, 3 saved state unusable, 4 locked, "
                  "5 source unavailable.\n\nExample:\n  watchpost-cli run ~/incoming";
}

QString helpOf(const Command& command)
{
    QString text = filled("Usage: watchpost-cli %1 [OPTIONS] %2", command.name, command.arguments).trimmed() + "\n\n" +
                   command.summary + "\n\nOptions:\n";
    for (const Option& option : command.options)
        text += helpRow(filled("--%1 %2", option.name, option.valueName ? option.valueName : ""), option.help);
    text += helpRow("--config FILE", "The configuration; by default $XDG_CONFIG_HOME/watchpost/watchpost.toml.");
    text += "\nExample:";
    const auto [first, last] = helpExamples().equal_range(command.name);
    for (auto example = first; example != last; ++example)
        text += filled("\n  watchpost-cli %1 %2", command.name, example->second);
    return text;
}

} // namespace wp::cli
