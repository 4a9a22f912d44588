#pragma once

#include "app/cli/command.h"

namespace wp::cli {

inline constexpr Option includeOption{"include", "PATTERN",
                                      "With a folder: only names like this, such as '*.csv'; may be repeated."};
inline constexpr Option excludeOption{"exclude", "PATTERN", "With a folder: never names like this; may be repeated."};
inline constexpr Option recursiveOption{"recursive", nullptr, "With a folder: also its subfolders."};
inline constexpr Option existingOption{"existing", nullptr,
                                       "With a folder: on the first start, process the files already there."};
inline constexpr Option stateDirOption{"state-dir", "FOLDER", "With a folder: where its state is saved."};
inline constexpr Option setOption{
    "set", "KEY=VALUE", "With a folder: any key of a watch, such as wait_until_closed=ALWAYS; may be repeated."};

/// The watch that `run FOLDER` stands for. Its ID follows from the folder and the filters.
struct FolderWatch {
    static Result<FolderWatch> describedBy(const Invocation& invocation, const std::string& folder);
    bool hasRun() const;

    Config config;
    ConfigTable table; ///< as it would be written in a file
    std::vector<ConfigFault> warnings;
    QString options; ///< that name it to the other commands, quoted for a shell
};

/// A word of the command line as a configuration holds it, so that no variable is seen in it.
QString literalText(const std::string& word);
QStringList literalTexts(const std::vector<std::string>& words);
/// In quotes, if a shell needs them.
QString shellWord(const std::string& word);
/// Warns of a "{}" in the command after "--", which comes from the habits of find and xargs.
std::vector<ConfigFault> hintsAtCommand(const std::vector<std::string>& command);

/// The same command, but --folder can take the place of --watch.
Command withFolderOptions(Command command);
/// The configuration that --folder stands for. Fails unless that watch has run.
Result<Config> configOfFolderOption(const Invocation& invocation);
/// Fails if an option is given that describes a folder's watch. `how` says how to name the folder.
Result<> refuseFolderOptions(const Invocation& invocation, const char* how);

} // namespace wp::cli
