#include "app/cli/command.h"

#include "app/cli/folder_watch.h"
#include "app/cli/help.h"
#include "app/cli/inquiries.h"
#include "base/text.h"
#include "build_info.h"
#include "config/reading.h"
#include "platform/this_process.h"
#include "platform/threads.h"

namespace wp::cli {
namespace {

std::vector<Command> allCommands()
{
    std::vector<Command> all;
    for (const auto list : {runCommands, inquiryCommands, controlCommands, deliveryCommands, alertCommands,
                            maintenanceCommands, connectionCommands, configCommands, relayCommands, importCommands})
        std::ranges::move(list(), std::back_inserter(all));
    for (Command& command : all) {
        const auto isWatchOption = [](const Option& option) { return std::string_view(option.name) == "watch"; };
        const auto watchAt = std::ranges::find_if(command.options, isWatchOption);
        if (watchAt == command.options.end())
            continue;
        command.options.insert(watchAt + 1, {"tag", "TAG", "The watches that have this tag."});
        if (!command.runsWatches)
            command = withFolderOptions(std::move(command));
        command.coversFolders = QStringList{"status", "why", "events", "history", "retry"}.contains(command.name);
    }
    return all;
}

int finish(const Result<int>& result)
{
    if (result)
        return *result;
    complain(result.error().message);
    return exitCode(result.error().kind);
}

int sayVersion(const std::vector<std::string>& words)
{
    say(filled("watchpost-cli %1", releaseVersion));
    if (std::ranges::count(words, "--verbose") == 0)
        return 0;
    say(filled("Qt %1", qVersion()));
    say(std::string_view(staticLibraryVersions).empty() ? "KArchive and libssh2 are the system's."
                                                        : filled("Linked in: %1", staticLibraryVersions));
    return 0;
}

/// The keychain needs Qt's event loop on the main thread, so the command gets another.
Result<int> runBesideEventLoop(const Command& command, Invocation& invocation, char* program)
{
    std::optional<Signals> signalsTaken;
    if (command.runsWatches)
        invocation.takeSignalsFrom(signalsTaken.emplace());
    int count = 1;
    // Under cron or a monitor the locale is "C", and newer versions of Qt say on standard error that they use another.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(count, &program);
    qInstallMessageHandler(usual);
    QLocale::setDefault(QLocale::c());
    Result<int> result;
    Result<std::thread> thread = startThread([&] {
        result = command.run(invocation);
        if (result == 0 && !unsaid())
            result = fail(unsaid().error());
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    WP_TRY(thread);
    QCoreApplication::exec();
    thread->join();
    return result;
}

Result<int> dispatch(std::vector<std::string> words, char* program)
{
    const std::vector<Command> commands = allCommands();
    if (words.size() > 2 && words[0] == "--config") // Options follow the command, but this slip is harmless.
        std::rotate(words.begin(), words.begin() + 2, words.begin() + 3);
    if (words.empty())
        return fail(ErrorKind::Usage, overview(commands));
    if (words[0] == "--version")
        return sayVersion(words);
    if (words[0] == "help" && words.size() > 1)
        words = {words[1], "--help"};
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        say(overview(commands));
        return 0;
    }

    const auto command = std::ranges::find_if(commands, [&](const Command& known) { return words[0] == known.name; });
    if (command == commands.end()) {
        QStringList names;
        for (const Command& known : commands)
            names += known.name;
        return fail(ErrorKind::Usage, printable(filled("There is no command \"%1\".%2 See \"watchpost-cli --help\".",
                                                       words[0], didYouMean(toText(words[0]), names))));
    }
    Invocation invocation;
    const Result<> parsed = invocation.parse(*command, {words.begin() + 1, words.end()});
    if (!parsed && words[0] == "status" && invocation.has("check"))
        sayCheckFailed(parsed.error());
    WP_TRY(parsed);
    if (invocation.has("version"))
        return sayVersion(words);
    if (invocation.has("help")) {
        say(helpOf(*command));
        return 0;
    }
    return runBesideEventLoop(*command, invocation, program);
}

} // namespace
} // namespace wp::cli

int main(int argc, char** argv)
{
    wp::prepareProcess();
    return wp::cli::finish(wp::cli::dispatch({argv + 1, argv + argc}, argv[0]));
}
