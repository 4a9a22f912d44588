#include "client/calls/config_calls.h"

#include "client/reload_client.h"
#include "client/serving.h"
#include "config/document_writer.h"

#include <QRegularExpression>

namespace wp {
namespace {

QStringList variablesIn(const QVariant& value)
{
    static const QRegularExpression use(R"(\$\{([^}]+?)(\}|:-))");
    QStringList names;
    for (const QRegularExpressionMatch& match : use.globalMatch(value.toStringList().join(u'\n')))
        names += match.captured(1);
    return names;
}

std::map<std::string, QString> environmentOutsideSteps(const ConfigTable& document, const ConfigContext& context)
{
    QStringList names = {"XDG_STATE_HOME"};
    for (const ConfigTable& table : document.tables) {
        if (table.name == "variables" || table.name == "on_alert")
            continue;
        for (const ConfigEntry& entry : table.entries)
            names += variablesIn(entry.value);
    }
    const ConfigTable* variables = childTable(document, "variables");
    std::map<std::string, QString> environment = {{"HOME", toText(context.home())}};
    for (QSet<QString> seen; !names.isEmpty();) {
        const QString name = names.takeLast();
        if (seen.contains(name))
            continue;
        seen += name;
        if (variables)
            names += variablesIn(variables->value(name));
        if (context.environment.contains(name))
            environment[toBytes(name)] = context.environment[name];
    }
    return environment;
}

CheckedConfig checkedFrom(const ConfigFollower::Reading& reading, const ConfigContext& context)
{
    const ConfigFile& file = reading.file;
    return {file.path,      file.exists, decodeConfigText(file.bytes),
            reading.digest, file.faults, environmentOutsideSteps(file.document, context)};
}

Result<> refuseNewErrors(const std::vector<ConfigFault>& faults, const std::vector<ConfigFault>& before)
{
    for (const ConfigFault& fault : faults) {
        const auto isTheSame = [&](const ConfigFault& old) {
            return old.key == fault.key && old.message == fault.message;
        };
        if (!fault.isWarning && std::ranges::none_of(before, isTheSame))
            return fail(ErrorKind::Usage, fault.describe({}));
    }
    return {};
}

} // namespace

ConfigContext CheckedConfig::context() const
{
    ConfigContext context{parentPath(path)};
    context.looksAtDisk = false;
    for (const auto& [name, value] : environment)
        context.environment[toText(name)] = value;
    return context;
}

ConfigFile CheckedConfig::resolved() const
{
    ConfigTable document = parseDocument(text).value_or(ConfigTable());
    return {{resolveConfig(document, context()).config, faults}, path, exists, text, std::move(document)};
}

Result<std::optional<CheckedConfig>> call::ReadConfig::serve(Serving& serving) const
{
    ConfigFollower& file = serving.installation().file;
    const auto reading = atOnce ? file.readNow() : file.look();
    if (reading->digest == known)
        return std::nullopt;
    return checkedFrom(*reading, serving.context());
}

Result<CheckedConfig> call::CheckConfig::serve(Serving& serving) const
{
    const Result<ConfigTable> document = serving.document(text);
    WP_TRY(document);
    const ConfigContext context = serving.context();
    return CheckedConfig{.path = serving.installation().file.path(),
                         .text = text,
                         .faults = resolveConfig(*document, context).faults,
                         .environment = environmentOutsideSteps(*document, context)};
}

Result<SavedConfig> call::SaveConfig::serve(Serving& serving) const
{
    ConfigFollower& file = serving.installation().file;
    WP_TRY(editConfigFile(file.path(), [&](const std::string& present) -> Result<std::string> {
        const auto before = file.readNow();
        if (before->digest != basis || present != decodeConfigText(before->file.bytes))
            return fail(ErrorKind::Failure, Tr::tr("Another program changed the file just now. Try again."));
        const Result<CheckedConfig> checked = CheckConfig{text}.serve(serving);
        WP_TRY(checked);
        WP_TRY(refuseNewErrors(checked->faults, before->file.faults));
        return text;
    }));
    const auto saved = file.readNow();
    const Result<> reloaded = saved->file.isValid() ? ReloadConfig().serve(serving) : Result<>();
    return SavedConfig{checkedFrom(*saved, serving.context()),
                       reloaded ? std::nullopt : std::optional(reloaded.error())};
}

Result<> call::ReloadConfig::serve(Serving& serving) const
{
    Installation& installation = serving.installation();
    if (installation.own)
        WP_TRY(installation.own->reload(serving.config()));
    const ConfigFile& file = serving.file();
    WP_TRY(reloadProcesses(installation.file.recentWatches(), &file, serving.actor()));
    return {};
}

} // namespace wp
