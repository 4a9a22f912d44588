#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/steps/shell_form.h"
#include "config/toml_text.h"

#include <QProcess>
#include <QRegularExpression>

namespace wp {
namespace {

/// Looks where a command step will: in its folder if the name has a slash, and else along its PATH.
bool mayFindProgram(const TableReader& reader, const CommandStep& step, const std::string& program)
{
    const auto isThere = [&](const std::string& path) {
        const std::string absolute = path.starts_with('/') ? path : joinPath(step.cwd, path);
        return absolute.find('{') != std::string::npos || reader.reading().disk.mayBeProgram(absolute);
    };
    if (program.find('/') != std::string::npos)
        return isThere(program);
    const auto own = step.env.find("PATH");
    const QString path = own != step.env.end()
                             ? toText(own->second)
                             : reader.context().environment.value("PATH", "/usr/local/bin:/usr/bin:/bin");
    return std::ranges::any_of(path.split(u':', Qt::SkipEmptyParts),
                               [&](const QString& folder) { return isThere(joinPath(toBytes(folder), program)); });
}

} // namespace

void warnOfPathForm(TableReader& reader, const char* key, const QString& path)
{
    static const QRegularExpression variable(R"((?:\A|/)(?:\$([A-Z_][A-Z\d_]+)(?=/|\z)|%([A-Z_]{3,})%))");
    static const QRegularExpression windowsPath(R"(\A([A-Za-z]:[\\/]|\\\\))");
    static const QRegularExpression scpPath(R"(\A([\w.-]+@[\w.-]+):/?(.*))");
    static const QRegularExpression homeOfUser(R"(\A~([a-z][\w-]*)(/|\z))");
    static const QRegularExpression patternOrField(R"(\*|\{[a-z_]+(:[^{}]*)?\})");
    if (const auto named = variable.match(path); named.hasMatch())
        reader.warn(key, filled(Tr::tr("\"%1\" is taken literally. Write a variable with braces: ${%2}."), path,
                                named.captured(1) + named.captured(2)));
    else if (path.contains(windowsPath))
        reader.warn(key,
                    filled(Tr::tr("\"%1\" is a Windows path. Write the path on this machine, such as /mnt/share/in, "
                                  "where the share is mounted."),
                           path));
    else if (const auto remote = scpPath.match(path); remote.hasMatch())
        reader.warn(key, filled(Tr::tr("\"%1\" is taken as a path on this machine. For a server, use a [[connection]], "
                                       "or a root like sftp://%2/%3."),
                                path, remote.captured(1), remote.captured(2)));
    else if (const auto home = homeOfUser.match(path); home.hasMatch())
        reader.warn(key,
                    filled(Tr::tr("Only \"~/\" stands for a home folder. Write the whole path, or \"~/%1\" if it is "
                                  "in your own."),
                           path.sliced(1)));
    else if (const auto sign = patternOrField.match(path); sign.hasMatch() && key == std::string_view("root"))
        reader.warn(key, filled(Tr::tr("This is a folder, and its %1 is taken literally. Put the pattern into include, "
                                       "and set recursive for subfolders."),
                                sign.captured()));
}

bool warnOfMissingFile(TableReader& reader, const char* key, const std::string& path)
{
    const bool isMissing = !path.empty() && reader.reading().disk.isMissing(path);
    if (isMissing)
        reader.warn(key, filled(Tr::tr("There is no file %1. Create it, or correct the path. A relative path starts at "
                                       "the configuration's folder."),
                                path));
    return isMissing;
}

void warnOfProgram(TableReader& reader, const CommandStep& step)
{
    static const QRegularExpression hasArguments(R"(\A[^/\s]+\s|\s[-{/"'])");
    static const QRegularExpression optionWithField(R"(\A--?[\w-]+ +\{\w)");
    if (step.argv.empty())
        return;
    const QString program = toText(step.argv.front());
    const bool isFound = mayFindProgram(reader, step, step.argv.front());
    const bool isKnownToExist = isFound && reader.context().looksAtDisk && !program.contains(u'{');

    QStringList separated;
    for (const std::string& item : step.argv) {
        const QString text = toText(item);
        const bool isSeveral =
            separated.isEmpty() ? !isKnownToExist && text.contains(hasArguments) : text.contains(optionWithField);
        separated += isSeveral ? QProcess::splitCommand(text) : QStringList(text);
    }
    if (separated.size() > std::ssize(step.argv))
        reader.warn("argv",
                    filled(Tr::tr("No shell splits an item at its spaces. Write one item for each argument: %1"),
                           formatValue(separated)));
    else if (!isFound)
        reader.warn("argv", filled(Tr::tr("The program \"%1\" cannot be found, or may not be run. Install it, or write "
                                          "its whole path and check its permissions."),
                                   program));

    // A shell's own variables are for its script, here or on another machine.
    if (positionOfScript(separated) < 0 && baseName(step.argv.front()) != "ssh") {
        static const QRegularExpression startsWithVariable(R"(\A\$[A-Z_]+/)");
        for (const QString& item : separated.mid(1).filter(startsWithVariable))
            warnOfPathForm(reader, "argv", item);
    }
}

} // namespace wp
