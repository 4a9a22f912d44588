#include "ui/editor/alert_rule_list.h"

#include "base/text.h"
#include "ui/connections/connection_fields.h"
#include "ui/form/command_line.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"

#include <QUrl>
#include <QUuid>

namespace wp::ui {
namespace {

// Each puts the message where the service takes plain text, so that a file's name cannot become a link or a mention.
constexpr const char* slackBody = R"json({"text": "{watch}: {title} ({state})",
 "blocks": [{"type": "section", "text": {"type": "plain_text",
   "text": "{watch}: {title} ({state})\n{message}"}}]})json";
constexpr const char* teamsBody = R"json({"type": "message", "attachments": [{
 "contentType": "application/vnd.microsoft.card.adaptive",
 "content": {"type": "AdaptiveCard", "version": "1.2", "body": [
  {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "weight": "Bolder", "text": "{watch}: {title} ({state})"}]},
  {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": "{message}"}]}]}}]})json";
constexpr const char* ntfyBody = R"json({"topic": "%1",
 "title": "{watch}: {title} ({state})",
 "message": "{message}"})json";

QString randomName(const QString& prefix)
{
    return prefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

ConfigTable webhookWith(const QString& body)
{
    return ConfigTable().set("type", "webhook").set("body", body);
}

QString listedValues(const ConfigTable& table, const QString& key)
{
    return QVariant(asList(table.value(key))).toStringList().join(", ");
}

} // namespace

AlertRuleList::AlertRuleList(ConfigStore& store)
    : TableList(Section::Alert, "on_alert",
                Tr::tr("Nobody is told of alerts yet, unless this window is open. Add an e-mail, a chat message or a "
                       "program."))
{
    Client& client = store.client();
    form().add(rows(), "connection", Tr::tr("Mail server:"), mailServerField(store));
    form()
        .add(rows(), "recipients", Tr::tr("Recipients:"), linesField(Tr::tr("Add another address")))
        ->setPlaceholder("operations@example.com");
    form().add(rows(), "url", Tr::tr("Address:"), textField())->setPlaceholder("https://example.com/hook");
    form()
        .add(rows(), "argv", Tr::tr("Command:"), commandField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(filled(Tr::tr("Examples: %1"), "page-me {watch} {message}"));
    addRouting(store.file().config);

    addHeading(rows(), Tr::tr("Message"));
    form().add(rows(), "subject", Tr::tr("Subject:"), textField())->setPlaceholder("{watch}: {title}");
    form()
        .add(rows(), "text", Tr::tr("Text:"), longTextField())
        ->setPlaceholder(Tr::tr("What happened, to which watch, since when, and what to do"));
    form().add(rows(), "body", Tr::tr("JSON:"), longTextField())->setPlaceholder(Tr::tr("All fields"));
    QLabel* hint = plainLabel(filled(Tr::tr("You can use: %1"), "{watch} {title} {message} {state} {kind} {raised_at}"),
                              nullptr, Tone::Muted);
    hint->setTextInteractionFlags(Qt::TextSelectableByMouse);
    rows()->addRow(noLabel, hint);
    form().add(rows(), "headers", Tr::tr("Headers:"), mapField());
    form().add(rows(), "secret", Tr::tr("Secret:"), secretField(client, [] { return randomName("step-"); }));
    form()
        .add(rows(), "ca_file", Tr::tr("Certificate authority:"),
             textField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(Tr::tr("Default"));
    form().add(rows(), "cwd", Tr::tr("Working folder:"), textField(folderPicker(client)));
    form().add(rows(), "env", Tr::tr("Environment:"), mapField());
    form().add(rows(), "timeout_ms", Tr::tr("Time limit:"), millisField())->setPlaceholder(Tr::tr("Default"));
    addRecipes(store.file().config);
}

void AlertRuleList::addRouting(const Config& config)
{
    std::vector<Choice> watches;
    watches.reserve(config.watches.size());
    for (const WatchConfig& watch : config.watches)
        watches.push_back({toText(watch.name), toText(watch.name)});
    std::vector<Choice> tags;
    for (const QString& tag : config.tags())
        tags.push_back({tag, tag});
    std::vector<Choice> kinds;
    for (const QString& kind : findSetting(Section::Alert, "kinds")->choices)
        kinds.push_back({kind, alertTitle(static_cast<AlertKind>(kinds.size()))});

    addHeading(rows(), Tr::tr("Which alerts"));
    form().add(rows(), "watches", Tr::tr("Watches:"), pickListField(watches, Tr::tr("All watches")));
    form().add(rows(), "tags", Tr::tr("Tags:"), pickListField(tags, Tr::tr("Any tag, or none")));
    form().add(rows(), "kinds", Tr::tr("Kinds:"), pickListField(kinds, Tr::tr("All alerts")));
    form().add(rows(), "remind_ms", Tr::tr("Remind every:"), millisField(1h))->setPlaceholder(Tr::tr("Never"));
}

void AlertRuleList::addRecipes(const Config& config)
{
    ConfigTable mail = ConfigTable().set("type", "email");
    if (const auto server = std::ranges::find(config.connections, ConnectionType::Smtp, &ConnectionConfig::type);
        server != config.connections.end())
        mail.set("connection", toText(server->name));
    addRecipe(Tr::tr("Send an e-mail"), mail);
    addRecipe("Slack", webhookWith(slackBody));
    addRecipe("Microsoft Teams", webhookWith(teamsBody));
    // Whoever knows an ntfy topic can read it, so it must not be easy to guess.
    addRecipe("ntfy", webhookWith(filled(ntfyBody, randomName("watchpost-"))));
    addRecipe(Tr::tr("Call a webhook"), ConfigTable().set("type", "webhook"));
    addRecipe(Tr::tr("Run a program"), ConfigTable().set("type", "command"));
}

QString AlertRuleList::describe(const ConfigTable& rule) const
{
    // The rest of a webhook's address may be a secret.
    QString target = listedValues(rule, "recipients") + QUrl(rule.value("url").toString()).host() +
                     joinCommandLine(rule.value("argv").toStringList());
    if (target.isEmpty())
        target = Tr::tr("New notification");
    QStringList scope = {listedValues(rule, "watches"), listedValues(rule, "tags")};
    for (const QVariant& kind : asList(rule.value("kinds")))
        scope += alertTitle(alertKindName.parse(toBytes(kind.toString().toUpper())).value_or(AlertKind::Unknown));
    scope.removeAll(QString());
    return printable(target) + u'\n' + (scope.isEmpty() ? Tr::tr("All alerts") : printable(scope.join(", ")));
}

Icon AlertRuleList::iconOf(const ConfigTable& rule) const
{
    const QString type = rule.value("type").toString().toLower();
    return type == "email" ? Icon::Mail : type == "command" ? Icon::Play : Icon::Server;
}

} // namespace wp::ui
