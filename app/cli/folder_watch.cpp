#include "app/cli/folder_watch.h"

#include "base/text.h"
#include "config/name_filter.h"
#include "config/settings.h"
#include "state/saved_state.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace wp::cli {
namespace {

/// The name and ID of a folder's watch, until they can be derived from its resolved root and filters.
constexpr const char* placeholder = "derived-from-the-folder";

QString optionsNaming(const WatchConfig& watch, const Invocation& invocation)
{
    QString options = "--folder " + shellWord(watch.root.display());
    for (const char* name : {includeOption.name, excludeOption.name, setOption.name}) {
        for (const std::string& value : invocation.values(name))
            options += filled(" --%1 %2", name, shellWord(value));
    }
    if (invocation.has(recursiveOption.name))
        options += " --recursive";
    if (invocation.has(stateDirOption.name))
        options += " --state-dir " + shellWord(watch.stateDir);
    return options;
}

/// A value may be written as in the file, but text needs no quotes, and a list of choices no brackets.
QVariant valueOfSetting(const Setting* setting, const std::string& typed)
{
    const QString text = literalText(typed);
    const auto parsed = parseDocument("value = " + toBytes(text));
    QVariant value = parsed ? parsed->value("value") : QVariant();
    const bool isListOrQuoted = value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QString;
    if (!setting || isListOrQuoted)
        return value.isValid() ? value : text;
    if (setting->kind == SettingKind::ChoiceList)
        return text.split(u',');
    const bool isNumberOrFlag = setting->kind == SettingKind::Integer || setting->kind == SettingKind::Boolean;
    return isNumberOrFlag && value.isValid() ? value : text;
}

Result<> applySetOption(ConfigTable& watch, const std::string& assignment)
{
    const size_t equals = assignment.find('=');
    const QString key = toText(assignment.substr(0, equals)).trimmed();
    if (equals == std::string::npos || key.isEmpty())
        return fail(
            ErrorKind::Usage,
            printable(filled("--set takes KEY=VALUE, such as wait_until_closed=ALWAYS, not \"%1\".", assignment)));
    if (key == "root")
        return fail(ErrorKind::Usage, "The folder is the root. Leave out --set root.");
    const Setting* setting = findSetting(Section::Watch, key);
    const QVariant value = valueOfSetting(setting, assignment.substr(equals + 1));
    // Patterns add up, as those of --include do.
    const bool addsUp = setting && setting->kind == SettingKind::TextList;
    watch.set(key, addsUp ? watch.value(key).toStringList() + value.toStringList() : value);
    return {};
}

Result<ConfigTable> folderDocument(const Invocation& invocation, const std::string& folder,
                                   const ConfigContext& context)
{
    const auto asUri = [&](const std::string& typed) {
        return Uri::parse(typed) ? literalText(typed)
                                 : toText(Uri::ofLocalPath(context.absolutePath(typed)).toString());
    };
    ConfigTable document;
    ConfigTable& table = document.addTable("watch");
    table.set("name", placeholder).set("id", placeholder).set("root", asUri(folder)).set("pattern_syntax", "WILDCARD");
    table.set("include", literalTexts(invocation.values(includeOption.name)))
        .set("exclude", literalTexts(invocation.values(excludeOption.name)));
    table.set("recursive", invocation.has(recursiveOption.name));
    if (invocation.has(existingOption.name))
        table.set("first_start", "EMIT_EXISTING");
    if (invocation.has(stateDirOption.name))
        table.set("state_dir", asUri(invocation.value(stateDirOption.name)));
    for (const std::string& assignment : invocation.values(setOption.name))
        WP_TRY(applySetOption(table, assignment));
    if (!invocation.trailing().empty())
        table.addTable("action").set("type", "command").set("argv", literalTexts(invocation.trailing()));
    return document;
}

} // namespace

QString literalText(const std::string& word)
{
    return toText(word).replace("${", "$${");
}

QStringList literalTexts(const std::vector<std::string>& words)
{
    QStringList texts;
    for (const std::string& word : words)
        texts += literalText(word);
    return texts;
}

QString shellWord(const std::string& word)
{
    static const QRegularExpression plain(R"(\A[\w/.,:@%+=-]+\z)");
    QString text = toText(word);
    return plain.match(text).hasMatch() ? text : u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

std::vector<ConfigFault> hintsAtCommand(const std::vector<std::string>& command)
{
    static const QRegularExpression takesBraces(R"(\A(find|fd|fdfind|xargs|parallel)\z)");
    const auto isOwnBraces = [](const std::string& word) { return toText(baseName(word)).contains(takesBraces); };
    const auto isBraces = [](const std::string& word) {
        return word.find("{}") != std::string::npos && word.find_first_of(" \"") == std::string::npos;
    };
    if (std::ranges::none_of(command, isBraces) || std::ranges::any_of(command, isOwnBraces))
        return {};
    return {{.key = "argv",
             .message = "{} is passed on as it is. For the file's path, write {filename}.",
             .isWarning = true}};
}

Result<FolderWatch> FolderWatch::describedBy(const Invocation& invocation, const std::string& folder)
{
    if (invocation.choosesWatches() || invocation.has("group"))
        return fail(ErrorKind::Usage, "Name either a folder, or watches and groups of the configuration, not both.");
    const ConfigContext context = ConfigContext::ofFile("here");
    const Result<ConfigTable> document = folderDocument(invocation, folder, context);
    WP_TRY(document);
    ResolvedConfig resolved = resolveConfig(*document, context);
    for (ConfigFault& fault : resolved.faults) {
        fault.owner.clear();
        if (!fault.isWarning)
            return fail(ErrorKind::Usage,
                        printable(fault.describe({})) + (fault.key == "state_dir" ? " Here that is --state-dir." : ""));
    }
    WatchConfig& watch = resolved.config.watches.front();
    const QByteArray identity = QByteArray::fromStdString(watch.root.toString() + '\n' + scopeOf(watch.filter));
    if (watch.id == placeholder)
        watch.id = std::string(adHocIdPrefix) +
                   QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(20).toStdString();
    if (watch.name == placeholder)
        watch.name = watch.root.path == "/" ? "/" : toBytes(toText(baseName(watch.root.path)));
    if (!watch.actions.empty())
        std::get<CommandStep>(watch.actions.front().settings).argv = invocation.trailing(); // as bytes
    std::ranges::copy(hintsAtCommand(invocation.trailing()), std::back_inserter(resolved.faults));
    return FolderWatch{resolved.config, document->tables.front(), resolved.faults, optionsNaming(watch, invocation)};
}

bool FolderWatch::hasRun() const
{
    return DiskStorage().exists(statePathsOf(config.watches.front()).checkpoint()).value_or(false);
}

Command withFolderOptions(Command command)
{
    command.options.insert(command.options.end(),
                           {{"folder", "FOLDER", "The watch of \"run FOLDER\"; repeat its options from those below."},
                            includeOption,
                            excludeOption,
                            recursiveOption,
                            stateDirOption,
                            setOption});
    return command;
}

Result<Config> configOfFolderOption(const Invocation& invocation)
{
    auto folder = FolderWatch::describedBy(invocation, invocation.value("folder"));
    WP_TRY(folder);
    // The lock file outlasts Clear, so that Restore can still be asked for.
    const WatchConfig& watch = folder->config.watches.front();
    if (!folder->hasRun() && !DiskStorage().exists(statePathsOf(watch).lock()).value_or(true))
        return fail(ErrorKind::Usage,
                    printable(filled("%1 has no state of a watch on %2 with these filters. Give the same --include, "
                                     "--exclude, --recursive, --state-dir and --set as to \"run\".",
                                     watch.stateDir, watch.root.display())));
    return std::move(folder->config);
}

Result<> refuseFolderOptions(const Invocation& invocation, const char* how)
{
    for (const Option& option : {includeOption, excludeOption, recursiveOption, stateDirOption, setOption}) {
        if (invocation.has(option.name))
            return fail(
                ErrorKind::Usage,
                filled("--%1 goes with a folder, %2. A configured watch takes it from its file.", option.name, how));
    }
    return {};
}

} // namespace wp::cli
