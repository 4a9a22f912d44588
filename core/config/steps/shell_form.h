#pragma once

#include <QStringList>

// A command runs without a shell, so the signs that only a shell understands reach the program as plain text.
namespace wp {

enum class ShellSigns {
    Certain, ///< a word such as |, >log, && or ~/out, which a program hardly ever wants
    All,     ///< also *, which some programs read themselves
};

/// A sentence about the first such sign. It is empty if there is none, or if the command is a shell's script already.
QString shellWarning(const QStringList& argv, ShellSigns signs);

/// The same command through `sh -c`. Every {field} and ${VARIABLE} is passed as an argument, so that the shell never
/// reads a file's name as code. All words but the signs stay as they are.
QStringList shellForm(const QStringList& argv);

/// Where the script is in a command such as `sh -c SCRIPT`; -1 if there is none.
qsizetype positionOfScript(const QStringList& argv);

} // namespace wp
