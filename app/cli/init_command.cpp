#include "app/cli/folder_watch.h"
#include "base/text.h"
#include "config/document_writer.h"
#include "config/new_watch.h"
#include "config/toml_text.h"

#include <QRegularExpression>

#include <array>
#include <filesystem>

namespace wp::cli {
namespace {

/// A line of the new watch. One with no value shows `example`, behind a comment sign.
struct CommentedKey {
    const char* key = "";
    const char* comment = "";
    const char* example = nullptr;
};

constexpr std::array keysOfNewWatch = {
    CommentedKey{"name", "a label, which you may change"},
    CommentedKey{"id", "names the saved history, so keep it"},
    CommentedKey{"root", "the folder to watch"},
    CommentedKey{"state_dir", "where the history is saved"},
    CommentedKey{"pattern_syntax", "* is any text, and ? is one character"},
    CommentedKey{"include", "only names like these", R"(["*.csv"])"},
    CommentedKey{"exclude", "never names like these"},
    CommentedKey{"recursive", "also its subfolders", "true"},
    CommentedKey{"first_start", "also process the files that are there at the first start", R"("EMIT_EXISTING")"},
    CommentedKey{"skip_temporary_names", "passes over .*, *.tmp, *.part and the like"},
    CommentedKey{"wait_until_closed", "a file waits while a program is writing it"},
    CommentedKey{"newer_replaces_failed", "a corrected file takes the place of one that failed"},
};

std::string commentedLine(const std::string& assignment, const char* comment)
{
    return toBytes(toText(assignment).leftJustified(34)) + "  # " + comment + "\n";
}

/// Text if it can be, and else a URI, which carries any bytes.
QString pathInToml(const std::string& path)
{
    const bool isPlain = toBytes(toText(path).trimmed()) == path;
    return isPlain ? literalText(path) : toText(Uri::ofLocalPath(path).toString());
}

bool inheritsWildcardSyntax(ConfigTable document, const ConfigContext& context)
{
    document.addTable("watch").set("name", newWatchId()).set("root", "in");
    const Config config = resolveConfig(document, context).config;
    return !config.watches.empty() && config.watches.back().filter.syntax == PatternSyntax::Wildcard;
}

QStringList asExpressions(const std::vector<std::string>& wildcards)
{
    QStringList expressions;
    for (const std::string& wildcard : wildcards)
        expressions += QRegularExpression::escape(toText(wildcard)).replace("\\*", ".*").replace("\\?", ".");
    return expressions;
}

ConfigTable newWatchOf(const Invocation& invocation, const ConfigTable& document, const ConfigContext& here)
{
    const std::string& typed = invocation.arguments().front();
    const std::optional<Uri> uri = Uri::parse(typed);
    const std::string folder = uri ? uri->path : here.absolutePath(typed);
    const std::string name = invocation.has("name") ? invocation.value("name") : std::string(baseName(folder));
    const QString label = name.empty() ? "watch" : literalText(name).trimmed();

    ConfigTable watch = safeWatchChoices(document);
    watch.set("name", invocation.has("name") ? label : unusedWatchName(document, label)).set("id", newWatchId());
    watch.set("root", uri ? literalText(typed) : pathInToml(folder));
    for (const char* key : {includeOption.name, excludeOption.name}) {
        if (!invocation.has(key))
            continue;
        if (inheritsPatterns(document) && !inheritsWildcardSyntax(document, here))
            watch.set(key, asExpressions(invocation.values(key)));
        else
            watch.set(key, literalTexts(invocation.values(key))).set("pattern_syntax", "WILDCARD");
    }
    if (invocation.has(stateDirOption.name))
        watch.set("state_dir", pathInToml(here.absolutePath(invocation.value(stateDirOption.name))));
    if (invocation.has(recursiveOption.name))
        watch.set("recursive", true);
    if (invocation.has(existingOption.name))
        watch.set("first_start", "EMIT_EXISTING");
    return watch;
}

std::string textOfWatch(const ConfigTable& watch)
{
    std::string text = "\n# \"watchpost-cli settings\" lists every key.\n[[watch]]\n";
    for (const auto& [key, comment, example] : keysOfNewWatch) {
        if (watch.entry(key))
            text += commentedLine(std::string(key) + " = " + formatValue(watch.value(key)), comment);
        else if (example)
            text += commentedLine("# " + std::string(key) + " = " + example, comment);
    }
    return text;
}

std::string textOfStep(const std::vector<std::string>& command, const ConfigContext& here)
{
    if (command.empty())
        return "\n# Each file goes through the steps in order. For example:\n# [[watch.action]]\n# type = \"move\"\n"
               "# to = \"~/archive/{date}\"\n";
    return "\n[[watch.action]]\ntype = \"command\"\n" +
           commentedLine("argv = " + formatValue(literalTexts(command)), "no shell reads these") +
           commentedLine("cwd = " + formatValue(pathInToml(here.folder)), "where the command runs");
}

Result<> checkInitArguments(const Invocation& invocation, const ConfigContext& here)
{
    for (const std::string& word : invocation.trailing()) {
        if (toBytes(toText(word)) != word)
            return fail(ErrorKind::Usage,
                        "The command is not UTF-8, as a configuration must be. Put it into a script.");
    }
    const std::string& typed = invocation.arguments().front();
    if (typed.empty())
        return fail(ErrorKind::Usage, "FOLDER is empty. Name the folder to watch.");
    if (Uri::parse(typed))
        return {};
    const std::string folder = here.absolutePath(typed);
    std::error_code unknown;
    if (!std::filesystem::exists(folder, unknown))
        complain(printable(filled("warning: There is no folder %1 yet. Create it before the watch starts.", folder)));
    else if (!std::filesystem::is_directory(folder, unknown))
        return fail(ErrorKind::Usage,
                    printable(filled("%1 is a file. Name its folder, and choose the file with --include.", folder)));
    return {};
}

/// What the lines that were added do not show.
void tellWhatItWillDo(const WatchConfig& watch, const Invocation& invocation)
{
    if (invocation.trailing().empty() && !watch.actions.empty()) {
        QStringList types;
        for (const ActionConfig& step : watch.actions)
            types += step.type();
        say("It takes its steps from [[defaults.action]]: " + types.join(", ") + ".");
    }
    if (watch.firstStart != FirstStart::EmitExisting)
        say("Files that are there at its first start are passed over, unless you set first_start.");
}

} // namespace

Result<int> addWatchToConfig(const Invocation& invocation)
{
    const ConfigContext here = ConfigContext::ofFile("here");
    WP_TRY(checkInitArguments(invocation, here));
    ConfigFile edited;
    edited.path = here.absolutePath(invocation.configPath());
    WP_TRY(editConfigFile(edited.path, [&](const std::string& present) -> Result<std::string> {
        const auto document = parseDocument(present);
        if (!document)
            return fail(ErrorKind::Usage, printable(document.error().describe(toText(edited.path))));
        QString added = document->entries.empty() && document->tables.empty() ? "version = 1\n" : "";
        added += toText(textOfWatch(newWatchOf(invocation, *document, here)) + textOfStep(invocation.trailing(), here));
        if (!present.empty() && !present.ends_with('\n'))
            added.prepend(u'\n');
        if (present.find("\r\n") != std::string::npos)
            added.replace("\n", "\r\n");

        std::string text = present + toBytes(added);
        const auto longer = parseDocument(text);
        if (!longer || text.size() > maximumConfigBytes)
            return fail(ErrorKind::Usage, "The file is full, or lists its watches in braces. Add this one by hand.");
        static_cast<ResolvedConfig&>(edited) = resolveConfig(*longer, ConfigContext::ofFile(edited.path));
        if (!edited.isValid()) {
            const bool isAboutState = std::ranges::any_of(
                edited.faults, [](const ConfigFault& fault) { return !fault.isWarning && fault.key == "state_dir"; });
            return fail(ErrorKind::Usage, edited.describeErrors() + (isAboutState ? " Here that is --state-dir." : ""));
        }
        std::erase_if(edited.faults, [&](const ConfigFault& fault) { return fault.line < longer->tables.back().line; });
        return text;
    }));

    std::ranges::copy(hintsAtCommand(invocation.trailing()), std::back_inserter(edited.faults));
    for (const ConfigFault& warning : edited.faults)
        complain(printable(warning.describe(toText(edited.path))));
    const QString option = invocation.has("config") ? " --config " + shellWord(edited.path) : QString();
    const WatchConfig& added = edited.config.watches.back();
    say(printable(filled("The watch \"%1\" was added to %2", added.name, edited.path)));
    tellWhatItWillDo(added, invocation);
    say(printable("Start it with: watchpost-cli run" + option));
    return 0;
}

} // namespace wp::cli
