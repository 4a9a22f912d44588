#pragma once

#include "base/error.h"
#include "config/resolve.h"
#include "control/request.h"
#include "platform/this_process.h"

#include <QCommandLineParser>

#include <functional>
#include <vector>

namespace wp::cli {

struct Option {
    const char* name = "";
    const char* valueName = nullptr; ///< null for a flag
    const char* help = "";
};

inline constexpr Option watchOption{"watch", "NAME", "The watch; not needed if there is only one."};
inline constexpr Option jsonOption{"json", nullptr, "Print JSON."};
inline constexpr Option reasonOption{"reason", "TEXT", "Why; the history keeps it with your name."};
inline constexpr Option yesOption{"yes", nullptr, "Do it without asking."};
inline constexpr Option dryRunOption{"dry-run", nullptr, "Only say what would be done."};

/// What a question does with no terminal to ask on and no --yes.
enum class Unattended { Refuse, GoAhead };

class Invocation;

/// Every command also takes --config, --help and --version. It runs on a thread of its own, beside the event loop.
struct Command {
    const char* name = "";
    const char* arguments = ""; ///< for the usage line, such as "PATH"
    const char* summary = "";
    std::vector<Option> options;
    size_t minimumArguments = 0;
    size_t maximumArguments = 0;
    /// The exit code, or an error, which is printed and picks the code.
    std::function<Result<int>(const Invocation&)> run;
    bool runsWatches = false; ///< takes SIGINT, SIGTERM and SIGHUP itself
    /// Whether it covers the watches of "run FOLDER" beside the configured ones, and not only where there are none.
    bool coversFolders = false;

    /// After "--".
    bool takesCommand() const { return runsWatches || std::string_view(arguments).find("[--") != std::string::npos; }
};

/// One command's arguments, as bytes.
class Invocation {
public:
    /// `words` are those after the command's name. `command` must outlive this. Errors are of kind Usage.
    Result<> parse(const Command& command, const std::vector<std::string>& words);

    const std::vector<std::string>& arguments() const { return arguments_; }
    /// The words after "--", for a command that takes one.
    const std::vector<std::string>& trailing() const { return trailing_; }
    bool has(const char* option) const;
    /// The last value; empty if it is not given.
    std::string value(const char* option) const;
    std::vector<std::string> values(const char* option) const;

    /// For a command that runs watches.
    const Signals& incomingSignals() const { return *signals_; }
    void takeSignalsFrom(const Signals& source) { signals_ = &source; }

    std::string configPath() const;
    Result<Config> configOfFile() const;
    /// That of the file with the watches of "run FOLDER", or the one that --folder stands for.
    Result<Config> config() const;
    /// The watch that --watch names, or the only one.
    Result<WatchConfig> oneWatch() const;
    /// Whether --watch or --tag is given.
    bool choosesWatches() const { return has("watch") || has("tag"); }
    /// Those that --watch and --tag choose, or all.
    Result<std::vector<WatchConfig>> watches(const Config& config) const;
    /// Those that --watch and --tag choose and the topics of each --group, or all.
    Result<std::vector<WatchConfig>> watchesAndTopics(const Config& config) const;
    /// Those that --group names.
    Result<std::vector<GroupConfig>> groups(const Config& config) const;

    Result<EventId> eventId() const;
    /// The user of this process, with the text of --reason.
    Actor actor() const { return thisActor(value("reason")); }
    Request asking(Request request) const;

    /// Prints `consequence` and asks. False after --dry-run; an error after "no".
    Result<bool> confirm(const QString& consequence, Unattended unattended = Unattended::Refuse) const;

private:
    /// For more arguments than it takes: how they probably came about.
    QString hintAtSurplus(const Command& command) const;

    const Command* command_ = nullptr;
    QCommandLineParser parser_;
    std::vector<std::string> arguments_;
    std::vector<std::string> trailing_;
    const Signals* signals_ = nullptr;
};

/// "1 watch", "2 watches".
QString counted(int64_t count, const char* one, const char* several);

/// With --reason, adds `action` and that reason to the history of each watch. A failure is only mentioned.
void noteReason(const Invocation& invocation, const std::vector<WatchConfig>& watches, const std::string& action);

/// A line on standard output, or on standard error. Pass names through printable() first.
void say(const QString& line);
void complain(const QString& line);
/// The failure of an earlier say(), if there was one.
Result<>& unsaid();

/// The error with "[name] " before its message, since every error names its watch.
tl::unexpected<Error> about(const std::string& name, const Error& error);

// Each file of commands gives its own.
std::vector<Command> runCommands();
std::vector<Command> configCommands();
/// `init`.
Result<int> addWatchToConfig(const Invocation& invocation);
std::vector<Command> inquiryCommands();
std::vector<Command> controlCommands();
/// `release --event`.
Result<int> releaseHeldEvent(const Invocation& invocation);
std::vector<Command> deliveryCommands();
std::vector<Command> alertCommands();
std::vector<Command> maintenanceCommands();
std::vector<Command> connectionCommands();
std::vector<Command> relayCommands();
std::vector<Command> importCommands();

} // namespace wp::cli
