#include "app/cli/command.h"

#include "app/cli/remembered_folders.h"
#include "base/text.h"
#include "client/watch_client.h"
#include "config/reading.h"
#include "platform/fd.h"
#include "platform/this_process.h"

#include <iostream>
#include <utility>

namespace wp::cli {
namespace {

// Qt's parser takes text. Latin-1 carries any bytes through it unchanged.
QString carry(const std::string& bytes)
{
    return QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

std::vector<std::string> carriedBytes(const QStringList& texts)
{
    std::vector<std::string> bytes;
    for (const QString& text : texts)
        bytes.push_back(text.toLatin1().toStdString());
    return bytes;
}

template <class Item>
Result<std::vector<Item>> pickByName(const std::vector<Item>& items, const std::vector<std::string>& wanted,
                                     const char* what)
{
    std::vector<Item> picked;
    for (const std::string& name : wanted) {
        const auto item = std::ranges::find(items, name, &Item::name);
        if (item == items.end()) {
            QStringList names;
            for (const Item& known : items)
                names += toText(known.name);
            return fail(ErrorKind::Usage,
                        filled("No %1 is named \"%2\".%3 The configuration has: %4.", what, name,
                               didYouMean(toText(name), names), names.isEmpty() ? "none" : names.join(", ")));
        }
        if (std::ranges::count(picked, name, &Item::name) == 0)
            picked.push_back(*item);
    }
    return picked;
}

} // namespace

Result<> Invocation::parse(const Command& command, const std::vector<std::string>& words)
{
    command_ = &command;
    parser_.addOptions({QCommandLineOption("config", {}, "FILE"), QCommandLineOption(QStringList{"h", "help"}),
                        QCommandLineOption("version")});
    QStringList known = {"config", "help"};
    for (const Option& option : command.options) {
        parser_.addOption({option.name, {}, option.valueName ? option.valueName : ""});
        known += option.name;
    }
    QStringList carried = {"watchpost-cli"};
    const auto end = command.takesCommand() ? std::ranges::find(words, "--") : words.end();
    std::transform(words.begin(), end, std::back_inserter(carried), carry);
    trailing_.assign(end == words.end() ? end : end + 1, words.end());

    const QString seeHelp = filled(" See \"watchpost-cli %1 --help\".", command.name);
    if (!parser_.parse(carried)) {
        return fail(ErrorKind::Usage, toText(parser_.errorText().toLatin1().toStdString()) +
                                          didYouMean(parser_.unknownOptionNames().value(0), known) +
                                          hintAtSurplus(command) + seeHelp);
    }
    arguments_ = carriedBytes(parser_.positionalArguments());
    if (has("help") || has("version"))
        return {};
    if (value("reason").size() > longestReason)
        return fail(ErrorKind::Usage, filled("--reason: it is longer than %1 bytes. Shorten it.", longestReason));
    for (const Option& option : command.options) {
        const std::string_view valueName = option.valueName ? option.valueName : "";
        if (valueName.starts_with("FILE") || valueName == "FOLDER" || valueName == "DIR")
            WP_TRY(checkPathSize(value(option.name)));
    }
    WP_TRY(checkPathSize(value("config")));
    for (const std::string& argument : arguments_)
        WP_TRY(checkPathSize(argument));
    if (arguments_.size() < command.minimumArguments)
        return fail(ErrorKind::Usage, filled("\"%1\" needs %2.", command.name, command.arguments) + seeHelp);
    if (arguments_.size() > command.maximumArguments)
        return fail(ErrorKind::Usage, filled("\"%1\" is one argument too many.", arguments_[command.maximumArguments]) +
                                          hintAtSurplus(command) + seeHelp);
    return {};
}

QString Invocation::hintAtSurplus(const Command& command) const
{
    const QStringList given = parser_.positionalArguments();
    if (std::cmp_less_equal(given.size(), command.maximumArguments))
        return {};
    QString hint;
    if (std::string_view(command.arguments).find("[--") != std::string_view::npos && trailing_.empty())
        hint = filled(" A command goes after \"--\", as in: watchpost-cli %1 FOLDER -- gzip {filename}.", command.name);
    if (has("include") || has("exclude"))
        hint += " A pattern needs quotes, or the shell puts names in its place: --include '*.csv'.";
    return hint;
}

bool Invocation::has(const char* option) const
{
    const QStringList given = parser_.optionNames();
    return given.contains(option) || (std::string_view(option) == "help" && given.contains("h"));
}

std::string Invocation::value(const char* option) const
{
    const std::vector<std::string> all = values(option);
    return all.empty() ? std::string() : all.back();
}

std::vector<std::string> Invocation::values(const char* option) const
{
    return has(option) ? carriedBytes(parser_.values(option)) : std::vector<std::string>();
}

std::string Invocation::configPath() const
{
    return has("config") ? value("config") : ConfigContext::ofFile("/").defaultConfigFile();
}

Result<Config> Invocation::configOfFile() const
{
    ConfigFile file = loadConfigFile(configPath());
    if (!file.isValid())
        return fail(ErrorKind::Usage, file.describeErrors());
    return std::move(file.config);
}

Result<Config> Invocation::config() const
{
    if (has("folder"))
        return configOfFolderOption(*this);
    WP_TRY(refuseFolderOptions(*this, "named by --folder FOLDER"));
    ConfigFile file = loadConfigFile(configPath());
    const auto isFolderOption = [](const Option& option) { return std::string_view(option.name) == "folder"; };
    // Monitoring is about the configured watches, whatever somebody tries out beside them.
    const bool coversFolders = file.exists ? command_->coversFolders && !has("check")
                                           : std::ranges::any_of(command_->options, isFolderOption) && !has("all");
    if (coversFolders)
        addRememberedFolders(*this, file.config);
    if (!file.isValid() && (file.exists || file.config.watches.empty()))
        return fail(ErrorKind::Usage, file.describeErrors());
    return std::move(file.config);
}

Result<WatchConfig> Invocation::oneWatch() const
{
    const Result<Config> loaded = config();
    WP_TRY(loaded);
    const auto chosen = watches(*loaded);
    WP_TRY(chosen);
    if (chosen->size() == 1)
        return chosen->front();
    QStringList names;
    for (const WatchConfig& watch : *chosen)
        names += toText(watch.name);
    return fail(ErrorKind::Usage, filled("This acts on one watch. Choose it with --watch: %1.", names.join(", ")));
}

Result<std::vector<WatchConfig>> Invocation::watches(const Config& config) const
{
    if (config.watches.empty())
        return fail(
            ErrorKind::Usage,
            filled("%1 has no [[watch]]. Add one with \"watchpost-cli init FOLDER\", or in the window.", configPath()));
    if (!choosesWatches())
        return config.watches;
    std::vector<std::string> names = values("watch");
    for (const std::string& tag : values("tag")) {
        const size_t before = names.size();
        for (const WatchConfig& watch : config.watches) {
            if (watch.hasTag(toText(tag)))
                names.push_back(watch.name);
        }
        if (names.size() == before)
            return fail(ErrorKind::Usage,
                        printable(filled("No watch has the tag \"%1\".%2 A watch takes tags = [\"acme\"].", tag,
                                         didYouMean(toText(tag), config.tags()))));
    }
    return pickByName(config.watches, names, "watch");
}

Result<std::vector<WatchConfig>> Invocation::watchesAndTopics(const Config& config) const
{
    auto chosen = has("group") && !choosesWatches() ? std::vector<WatchConfig>() : watches(config);
    WP_TRY(chosen);
    const auto named = groups(config);
    WP_TRY(named);
    for (const GroupConfig& group : *named) {
        for (const std::string& topic : group.topics) {
            if (std::ranges::count(*chosen, topic, &WatchConfig::name) == 0)
                chosen->push_back(*config.watch(topic));
        }
    }
    return chosen;
}

Result<EventId> Invocation::eventId() const
{
    if (const std::optional<EventId> id = EventId::parse(value("event")))
        return *id;
    return fail(ErrorKind::Usage,
                printable(filled("--event: \"%1\" is not an event's ID. \"watchpost-cli events\" lists them.",
                                 value("event"))));
}

Request Invocation::asking(Request request) const
{
    request.actor.reason = value("reason");
    return fromThisProcess(std::move(request));
}

Result<std::vector<GroupConfig>> Invocation::groups(const Config& config) const
{
    return pickByName(config.groups, values("group"), "group");
}

Result<bool> Invocation::confirm(const QString& consequence, Unattended unattended) const
{
    say(consequence);
    if (has("dry-run")) {
        say("Nothing was changed (--dry-run).");
        return false;
    }
    const bool canAsk = isTerminal(standardInput);
    if (has("yes") || (!canAsk && unattended == Unattended::GoAhead))
        return true;
    if (!canAsk)
        return fail(
            ErrorKind::Usage,
            "Nothing was changed: there is no terminal to ask on. Add --yes to do it, or --dry-run to only see it.");
    std::cerr << "Go ahead? [y/N] " << std::flush;
    std::string answer;
    std::getline(std::cin, answer);
    if (const QString word = toText(answer).trimmed().toLower(); word == "y" || word == "yes")
        return true;
    return fail(ErrorKind::Cancelled, "Nothing was changed.");
}

QString counted(int64_t count, const char* one, const char* several)
{
    return filled("%1 %2", count, count == 1 ? one : several);
}

void noteReason(const Invocation& invocation, const std::vector<WatchConfig>& watches, const std::string& action)
{
    if (!invocation.has("reason"))
        return;
    for (const WatchConfig& watch : watches) {
        if (const Result<int64_t> noted = WatchClient(watch).send(invocation.asking(request::Note{action})); !noted)
            complain(printable(filled("[%1] The reason is not in its history. %2", watch.name, noted.error().message)));
    }
}

void say(const QString& line)
{
    // A reader that has seen enough, as head does, is no failure.
    if (const Result<> said = writeAll(standardOutput, toBytes(line + u'\n'), "standard output");
        !said && said.error().systemCode != EPIPE)
        unsaid() = said;
}

Result<>& unsaid()
{
    static Result<> failure;
    return failure;
}

void complain(const QString& line)
{
    ignoreFailure(writeAll(standardError, toBytes(line + u'\n'), "standard error"));
}

tl::unexpected<Error> about(const std::string& name, const Error& error)
{
    return fail({error.kind, printable(filled("[%1] %2", name, error.message)), error.systemCode});
}

} // namespace wp::cli
