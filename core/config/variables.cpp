#include "config/variables.h"

#include "base/path.h"
#include "base/text.h"
#include "config/reading.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <filesystem>

namespace wp {
namespace {

/// Bounds what variables that use each other can grow to, and the time they take.
constexpr qsizetype maximumExpandedLength = qsizetype{1} << 20;
constexpr int maximumReferences = 10'000;
constexpr qsizetype maximumVariableDepth = 32;

/// Counts the braces on the way, since a default may hold a variable or a field. -1 if there is none.
qsizetype closingBrace(QStringView text, qsizetype opening)
{
    int depth = 0;
    for (qsizetype at = opening; at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == u'{') - static_cast<int>(text[at] == u'}');
        if (depth == 0)
            return at;
    }
    return -1;
}

struct Expansion {
    /// Where in `out` a variable with no default has left nothing but spaces.
    struct Blank {
        QString name;
        qsizetype start = 0;
        qsizetype end = 0;
    };

    Result<> append(QStringView text)
    {
        for (qsizetype dollar = text.indexOf(u"${"); dollar >= 0; dollar = text.indexOf(u"${")) {
            if (dollar > 0 && text[dollar - 1] == u'$') {
                out.append(text.first(dollar)).append(u'{');
                text = text.sliced(dollar + 2);
                continue;
            }
            const qsizetype close = closingBrace(text, dollar + 1);
            if (close < 0)
                return fail(ErrorKind::Usage,
                            Tr::tr("A \"${\" has no closing \"}\". For a literal \"${\", write \"$${\"."));
            out.append(text.first(dollar));
            WP_TRY(appendReference(text.sliced(dollar + 2, close - dollar - 2).toString()));
            text = text.sliced(close + 1);
        }
        out.append(text);
        return {};
    }

    /// `reference` is "NAME" or "NAME:-default".
    Result<> appendReference(const QString& reference)
    {
        // "${1:-x}" is meant for a shell, and stays an unknown variable.
        static const QRegularExpression withDefault(R"(\A([^\d:][^:]*):-)");
        if (++references > maximumReferences || out.size() > maximumExpandedLength ||
            open.size() > maximumVariableDepth)
            return fail(ErrorKind::Usage,
                        Tr::tr("Its variables expand to too much text. Use fewer inside each other."));
        if (!keptPrefix.isEmpty() && reference.startsWith(keptPrefix)) {
            out += "${" + reference + "}";
            return {};
        }
        const QRegularExpressionMatch match = withDefault.match(reference);
        const QString name = match.hasMatch() ? match.captured(1) : reference;
        const qsizetype start = out.size();
        const size_t earlierBlanks = blanks.size();
        if (!match.hasMatch() || environment.contains(name) || (variables.contains(name) && !open.contains(name)))
            WP_TRY(appendValueOf(name));
        if (!QStringView(out).sliced(start).trimmed().isEmpty())
            return {};
        if (!match.hasMatch()) {
            blanks.push_back({name, start, out.size()});
            return {};
        }
        out.truncate(start);
        blanks.resize(earlierBlanks);
        open.emplace_back(); // It counts towards the depth.
        WP_TRY(append(QStringView(reference).sliced(match.capturedEnd())));
        open.pop_back();
        return {};
    }

    Result<> appendValueOf(const QString& name)
    {
        if (variables.contains(name) && !open.contains(name)) {
            open.push_back(name);
            WP_TRY(append(variables[name]));
            open.pop_back();
        } else if (environment.contains(name)) {
            out += environment[name];
        } else if (open.contains(name)) {
            return fail(ErrorKind::Usage,
                        filled(Tr::tr("The variable %1 is defined by itself. Give it a value."), name));
        } else {
            return fail(ErrorKind::Usage,
                        filled(Tr::tr("The variable %1 is not set. Add it to [variables] or the environment, or write "
                                      "\"$${\" for a literal \"${\"."),
                               name) +
                            (variables.size() > mostNamesSearched ? QString() : didYouMean(name, variables.keys())));
        }
        return {};
    }

    const VariableMap& variables;
    const VariableMap& environment;
    const QString& keptPrefix;
    QString out;
    QStringList open;
    std::vector<Blank> blanks;
    int references = 0;
};

std::string baseFolder(const ConfigContext& context, const char* variable, const char* belowHome)
{
    const std::string set = toBytes(context.environment.value(variable));
    return joinPath(set.starts_with('/') ? set : joinPath(context.home(), belowHome), "watchpost");
}

} // namespace

ConfigContext ConfigContext::ofFile(const std::string& configFile)
{
    std::error_code noWorkingFolder;
    ConfigContext context{parentPath(normalisePath(std::filesystem::absolute(configFile, noWorkingFolder).string()))};
    const QProcessEnvironment process = QProcessEnvironment::systemEnvironment();
    for (const QString& name : process.keys())
        context.environment.insert(name, toText(qgetenv(name.toUtf8().constData()).toStdString()));
    return context;
}

std::string ConfigContext::home() const
{
    const QString set = environment.value("HOME");
    return toBytes(set.isEmpty() ? QDir::homePath() : set);
}

std::string ConfigContext::absolutePath(const std::string& path) const
{
    if (path == "~" || path.starts_with("~/"))
        return normalisePath(home() + path.substr(1));
    return normalisePath(path.starts_with('/') ? path : joinPath(folder, path));
}

std::string ConfigContext::defaultStateDir() const
{
    return normalisePath(baseFolder(*this, "XDG_STATE_HOME", ".local/state"));
}

std::string ConfigContext::defaultConfigFile() const
{
    return joinPath(baseFolder(*this, "XDG_CONFIG_HOME", ".config"), "watchpost.toml");
}

Result<QString> expandVariables(const QString& text, const VariableMap& variables, const VariableMap& environment,
                                const QString& keptPrefix)
{
    Expansion expansion{variables, environment, keptPrefix};
    WP_TRY(expansion.append(text));
    return expansion.out;
}

QString blankVariableInPath(const QString& path, const VariableMap& variables, const VariableMap& environment)
{
    const QString noPrefix;
    Expansion expansion{variables, environment, noPrefix};
    if (!expansion.append(path))
        return {};
    const QString enclosed = u'/' + expansion.out + u'/';
    const auto whole = std::ranges::find_if(expansion.blanks, [&](const Expansion::Blank& blank) {
        return enclosed[blank.start] == u'/' && enclosed[blank.end + 1] == u'/';
    });
    return whole == expansion.blanks.end() ? QString() : whole->name;
}

} // namespace wp
