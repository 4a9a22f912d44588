#include "config/steps/shell_form.h"

#include "base/text.h"

#include <QRegularExpression>

namespace wp {
namespace {

bool isShellOperator(const QStringList& argv, qsizetype at)
{
    static const QRegularExpression lone(R"(\A(\|\|?|&&|<|[12]?>>?|[12]?>&[12])\z)");
    // These take such a sign as a separator or a comparison, or hand it to a shell elsewhere.
    static const QRegularExpression takesSigns(
        R"(\A((\S*/)?(ssh|tr|expr|test) .*|(\S*/)?(cut -d|paste -d|sort -t|g?awk -F|column -s)|.* --[a-z-]*(delimiter|separator))\z)");
    return at > 0 && argv[at].contains(lone) && !(argv[0] + u' ' + argv[at - 1]).contains(takesSigns);
}

/// A word with a space was put in quotes on purpose, as a query is.
bool isOneShellWord(const QString& word)
{
    static const QRegularExpression space(R"(\s)");
    return !word.contains(space);
}

/// The sign with which a word such as ~/out or >>/var/log/load begins, if any.
QString leadingShellSign(const QString& word)
{
    static const QRegularExpression sign(R"(\A([12]?>>?(?=[/~{$]|\w+\.[a-zA-Z]))?(~(/|\z))?)");
    return sign.match(word).captured();
}

QString quotedForShell(QString text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=,+@%-]*\z)");
    static const QRegularExpression special(R"((["$`\\]))");
    return text.contains(plain) ? text : u'"' + text.replace(special, R"(\\1)") + u'"';
}

/// Adds the word's fields to `arguments`, and refers to them by their numbers.
QString wordOfScript(const QString& word, QStringList& arguments)
{
    static const QRegularExpression special(R"(\$*\{[^{}]+\}|\*)");
    if (word.isEmpty())
        return R"("")";

    QString script = leadingShellSign(word);
    qsizetype end = script.size();
    for (const QRegularExpressionMatch& found : special.globalMatch(word, end)) {
        const QString text = found.captured();
        if (text == "*" && !isOneShellWord(word))
            continue;
        script += quotedForShell(word.mid(end, found.capturedStart() - end));
        end = found.capturedEnd();
        if (text != "*" && !arguments.contains(text))
            arguments += text;
        const qsizetype number = arguments.indexOf(text) + 1;
        // In the configuration, "$${" stands for "${".
        script += text == "*" ? text : filled(number < 10 ? R"("$%1")" : R"("$${%1}")", number);
    }
    return script + quotedForShell(word.mid(end));
}

} // namespace

QString shellWarning(const QStringList& argv, ShellSigns signs)
{
    if (positionOfScript(argv) >= 0)
        return {};

    QString sign;
    for (qsizetype at = 0; at < argv.size() && sign.isEmpty(); ++at)
        sign = isShellOperator(argv, at) ? argv[at] : QString();
    // A ~ in the program's own path is resolved when the configuration is read, and ssh hands its words to a shell.
    const bool isForRemoteShell = signs == ShellSigns::Certain && argv.value(0).section(u'/', -1) == "ssh";
    for (const QString& word : isForRemoteShell ? QStringList() : argv.mid(1)) {
        const bool hasStar = signs == ShellSigns::All && word.contains(u'*') && isOneShellWord(word);
        if (sign.isEmpty())
            sign = hasStar ? "*" : leadingShellSign(word).remove(u'/');
    }
    return sign.isEmpty()
               ? sign
               : filled(Tr::tr("\"%1\" needs a shell, and none is used: the program gets it as text."), sign);
}

QStringList shellForm(const QStringList& argv)
{
    QStringList words;
    QStringList arguments;
    for (qsizetype at = 0; at < argv.size(); ++at)
        words += isShellOperator(argv, at) ? argv[at] : wordOfScript(argv[at], arguments);
    const QStringList shell = {"sh", "-c", words.join(u' ')};
    return arguments.isEmpty() ? shell : shell + QStringList{"sh"} + arguments;
}

qsizetype positionOfScript(const QStringList& argv)
{
    static const QRegularExpression shell("(^|/)(a|ba|da|k|z|fi|c|tc)?sh$");
    static const QRegularExpression scriptOption("^-[a-zA-Z]*c[a-zA-Z]*$");
    bool inShell = false;
    for (qsizetype at = 0; at + 1 < argv.size(); ++at) {
        if (inShell && argv[at].contains(scriptOption))
            return at + 1;
        inShell = inShell || argv[at].contains(shell);
    }
    return -1;
}

} // namespace wp
