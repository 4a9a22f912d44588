#include "base/text.h"
#include "config/section_readers.h"

#include <QRegularExpression>

namespace wp {
namespace {

QString passwordInUrl()
{
    return Tr::tr(
        "A password in a URL would reach logs and events. Remove it, and name where it is kept with \"secret\".");
}

/// `sh -c 'load {filename}'` would run whatever a partner put into a file's name.
void warnOfFieldInScript(TableReader& reader, const std::vector<std::string>& argv)
{
    static const QRegularExpression shell("^(a|ba|da|k|z|fi|c|tc)?sh$");
    static const QRegularExpression scriptOption("^-[a-zA-Z]*c[a-zA-Z]*$");
    Fields blanks = eventFields({}, {});
    blanks["batch_key"] = "";
    for (auto& [name, value] : blanks)
        value.clear();

    bool inShell = false;
    for (size_t at = 0; at + 1 < argv.size(); ++at) {
        if (inShell && scriptOption.match(toText(argv[at])).hasMatch()) {
            if (expandFields(argv[at + 1], blanks) != argv[at + 1]) {
                reader.warn("argv",
                            Tr::tr("A {field} inside a shell script lets a file's name run as code. Pass it as an "
                                   "argument: [\"sh\", \"-c\", \"load \\\"$1\\\"\", \"sh\", \"{filename}\"]."));
            }
            return;
        }
        inShell = inShell || shell.match(toText(baseName(argv[at]))).hasMatch();
    }
}

void readCommand(TableReader& reader, ActionConfig& step, StepPlace place)
{
    step.argv = reader.arguments("argv");
    if (!step.argv.empty() && step.argv[0].starts_with("~/"))
        step.argv[0] = reader.context().absolutePath(step.argv[0]);
    step.cwd = reader.path("cwd");
    if (step.cwd.empty())
        step.cwd = reader.context().folder;
    step.env = reader.map("env");
    step.input = reader.choice<CommandInput>("stdin");
    step.unavailableExitCodes = reader.numbers("unavailable_exit_codes");
    step.fatalExitCodes = reader.numbers("fatal_exit_codes");
    warnOfFieldInScript(reader, step.argv);
    for (const auto& [name, value] : step.env) {
        if (name.empty() || name.find_first_of(std::string_view("=\0", 2)) != std::string::npos)
            reader.fault("env", filled(Tr::tr("\"%1\" cannot name a variable. Use letters, digits and _."), name));
    }
    if (step.input == CommandInput::File && place == StepPlace::BatchOrAlert)
        reader.fault("stdin", Tr::tr("This step is not about one file. Choose EVENT or NONE."));
}

void readReceiver(TableReader& reader, ActionConfig& step, const QStringList& schemes)
{
    step.url = reader.bytes("url");
    // NATS takes several servers, separated by commas.
    const QString written = toText(step.url);
    std::string host;
    for (const QString& address : step.type == ActionType::Nats ? written.split(u',') : QStringList{written}) {
        const std::optional<Uri> uri = Uri::parse(toBytes(address.trimmed().section(u'?', 0, 0)));
        if (!uri || !schemes.contains(toText(uri->scheme)) || uri->authority.empty()) {
            reader.fault("url",
                         filled(Tr::tr("This is not an address that the step can use. Start it with %1:// or %2://."),
                                schemes[0], schemes[1]));
            return;
        }
        refusePassword(reader, "url", uri->authority);
        if (step.type == ActionType::Nats && !reader.has("secret") && !reader.hasFault("url") &&
            uri->authority.find('@') != std::string::npos)
            reader.fault("url", passwordInUrl()); // To NATS, a user with no password is a token.
        host = uri->authority;
    }
    step.secret = reader.secret("secret", std::string(actionTypeName(step.type)) + ":" + host);
    step.caFile = reader.path("ca_file");
    if (!step.caFile.empty() && !written.contains(schemes[1] + "://", Qt::CaseInsensitive))
        reader.fault("ca_file", filled(Tr::tr("This address is not encrypted. Start it with %1://."), schemes[1]));
}

void readHeaders(TableReader& reader, ActionConfig& step)
{
    static const QRegularExpression token(R"(\A[\w!#$%&'*+.^`|~-]+\z)");
    step.headers = reader.map("headers");
    for (const auto& [name, value] : step.headers) {
        if (!token.match(toText(name)).hasMatch() || value.find_first_of("\r\n") != std::string::npos)
            reader.fault(
                "headers",
                filled(
                    Tr::tr(
                        "\"%1\" is not a valid header. Keep spaces out of its name and line breaks out of its value."),
                    name));
    }
}

ActionConfig readStep(TableReader& reader, StepPlace place)
{
    ActionConfig step{.type = reader.choice<ActionType>("type")};
    const bool typed = reader.has("type") && !reader.hasFault("type");
    reader.checkKeys(typed ? actionTypeName(step.type) : "");
    if (!typed)
        return step;

    const bool actsOnFile =
        step.type == ActionType::Move || step.type == ActionType::Copy || step.type == ActionType::Download;
    const bool overNetwork = step.type == ActionType::Webhook || step.type == ActionType::Nats;
    step.timeout = reader.has("timeout_ms") ? reader.millis("timeout_ms") : (overNetwork ? 30'000ms : 600'000ms);
    step.on = {RecordKind::Created, RecordKind::Modified, RecordKind::Deleted};
    if (reader.has("on")) {
        step.on.clear();
        for (const int kind : reader.choices("on"))
            step.on.insert(static_cast<RecordKind>(kind));
    }
    if (actsOnFile)
        step.on.erase(RecordKind::Deleted);

    if (place == StepPlace::BatchOrAlert && step.type != ActionType::Command && step.type != ActionType::Webhook)
        reader.fault("type", Tr::tr("This step is not about one file. Choose command or webhook."));
    if (place == StepPlace::LocalWatch && step.type == ActionType::Download)
        reader.fault("type", Tr::tr("The watched folder is already on this machine. Choose copy."));

    switch (step.type) {
    case ActionType::Command:
        readCommand(reader, step, place);
        break;
    case ActionType::Webhook:
        readReceiver(reader, step, {"http", "https"});
        readHeaders(reader, step);
        break;
    case ActionType::Nats:
        readReceiver(reader, step, {"nats", "tls"});
        step.subject = reader.bytes("subject");
        if (step.subject.find_first_of(" \t\r\n*>") != std::string::npos)
            reader.fault("subject", Tr::tr("A subject cannot hold spaces, * or >. Write it like files.orders."));
        break;
    case ActionType::Append:
        step.file = reader.path("file");
        step.format = reader.choice<AppendFormat>("format");
        break;
    case ActionType::Move:
    case ActionType::Copy:
    case ActionType::Download:
        step.to =
            step.type == ActionType::Move && place == StepPlace::RemoteWatch ? reader.bytes("to") : reader.path("to");
        break;
    }
    return step;
}

} // namespace

std::vector<ActionConfig> readSteps(TableReader& parent, const QString& tableName, StepPlace place)
{
    std::vector<ActionConfig> steps;
    bool hasLocalFile = place != StepPlace::RemoteWatch;
    for (TableReader& reader : parent.children(tableName, Section::Action)) {
        const ActionConfig& step = steps.emplace_back(readStep(reader, place));
        if (step.input == CommandInput::File && !hasLocalFile)
            reader.fault("stdin", Tr::tr("The file is on a server. Put a download step before this one."));
        const auto namesIt = [](const std::string& word) { return word.find("{local_file}") != std::string::npos; };
        if (!hasLocalFile && std::ranges::any_of(step.argv, namesIt))
            reader.warn("argv", Tr::tr("The file is on a server. Put a download step before this one."));
        hasLocalFile = hasLocalFile || step.type == ActionType::Download;
    }
    return steps;
}

void refusePassword(TableReader& reader, const char* key, std::string_view authority)
{
    const size_t at = authority.rfind('@');
    if (at != std::string_view::npos && authority.substr(0, at).find(':') != std::string_view::npos)
        reader.fault(key, passwordInUrl());
}

} // namespace wp
