#pragma once

#include "base/error.h"

#include <QHash>
#include <QString>

#include <string>

namespace wp {

using VariableMap = QHash<QString, QString>;

/// What a configuration is read against.
struct ConfigContext {
    std::string folder; ///< where relative paths start
    VariableMap environment;
    bool looksAtDisk = true; ///< false for the configuration of another machine, whose paths mean nothing here

    /// The folder of `configFile`, and this process's environment.
    static ConfigContext ofFile(const std::string& configFile);

    std::string home() const;
    /// Resolves "~" and relative paths.
    std::string absolutePath(const std::string& path) const;
    std::string defaultStateDir() const;
    std::string defaultConfigFile() const;
};

/// Replaces ${NAME} from `variables`, whose values may use others, and then from `environment`. ${NAME:-text} is that
/// text while NAME is unset or blank. "$${" is a literal "${". Names that start with `keptPrefix`, if given, are left
/// for a command's shell.
Result<QString> expandVariables(const QString& text, const VariableMap& variables, const VariableMap& environment,
                                const QString& keptPrefix = {});

/// The name of a variable that stands for a whole part of the path, but is blank and has no default. It may be one that
/// another variable uses. Empty if there is none.
QString blankVariableInPath(const QString& path, const VariableMap& variables, const VariableMap& environment);

} // namespace wp
