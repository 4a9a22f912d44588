#include "app/cli/command.h"

#include "base/text.h"
#include "delivery/mail/smtp.h"
#include "platform/hidden_input.h"
#include "source/connection_tools.h"
#include "source/open_source.h"
#include "source/secrets.h"

namespace wp::cli {
namespace {

/// A [[connection]], or the one that a watch's sftp:// root implies, by the watch's name or the host's.
Result<ConnectionConfig> namedConnection(const Config& config, const std::string& name)
{
    if (const ConnectionConfig* connection = config.connection(name))
        return *connection;
    QStringList names;
    for (const ConnectionConfig& connection : config.connections)
        names += toText(connection.name);
    for (const WatchConfig& watch : config.watches) {
        if (watch.connection && (watch.name == name || watch.connection->name == name))
            return *watch.connection;
        if (watch.connection && !config.connection(watch.connection->name))
            names += toText(watch.name);
    }
    return fail(ErrorKind::Usage, names.isEmpty() ? QString("The configuration has no [[connection]]. Add one.")
                                                  : "There is no such connection. Choose from: " + names.join(", "));
}

/// By way of its watches' roots, if it has any: an account may be allowed nowhere else.
Result<> testAndSay(const Config& config, const ConnectionConfig& connection)
{
    const Cancellation untilDone;
    Connections logins;
    std::shared_ptr<Source> source; // The one before keeps the login open for the next.
    for (const WatchConfig& watch : config.watches) {
        if (watch.connection != connection)
            continue;
        source = logins.openSource(watch);
        WP_TRY(source->openRoot(untilDone));
        say(filled("%1 can be read.", watch.root.display()));
    }
    if (!source)
        WP_TRY(connection.type == ConnectionType::Smtp ? testMailServer(connection, untilDone)
                                                       : testConnection(connection, untilDone));
    say(filled("The connection %1 works.", connection.name));
    return {};
}

/// The watches that have this connection, or a step with this connection or secret.
std::vector<WatchConfig> usersOf(const Config& config, const ConnectionConfig& connection)
{
    const auto usesIt = [&](const ActionConfig& step) {
        const auto* upload = std::get_if<UploadStep>(&step.settings);
        return upload != nullptr ? upload->connection == connection
                                 : connection.secret != SecretRef() && step.traits().secret == connection.secret;
    };
    std::vector<WatchConfig> users;
    std::ranges::copy_if(config.watches, std::back_inserter(users), [&](const WatchConfig& watch) {
        return watch.connection == connection || std::ranges::any_of(watch.actions, usesIt);
    });
    return users;
}

Result<> askAndTrust(const Invocation& invocation, const Config& config, const ConnectionConfig& connection)
{
    const Result<HostKey> key = fetchHostKey(connection, Cancellation());
    WP_TRY(key);
    const QString described = printable(
        filled("The %1 key of %2 has the fingerprint %3", key->type, sshServerName(connection), key->fingerprint));
    if (key->verdict == HostKey::Verdict::Trusted) {
        say(described + ", and is trusted already.");
        return {};
    }
    if (key->verdict != HostKey::Verdict::Unknown)
        return fail(ErrorKind::Unavailable, key->problem);
    const Result<bool> confirmed =
        invocation.confirm(filled("%1\nTrust it only if the server's owner gave you the same. It will be added to %2.",
                                  described, connection.knownHosts));
    WP_TRY(confirmed);
    if (*confirmed) {
        WP_TRY(trustHostKey(connection, *key));
        say("The key is now trusted.");
        noteReason(invocation, usersOf(config, connection),
                   toBytes(filled("host key %1 trusted for %2", key->fingerprint, connection.name)));
    }
    return {};
}

Result<> askAndStore(const Invocation& invocation, const Config& config, const ConnectionConfig& connection)
{
    const SecretRef& where = connection.secret;
    const bool canStore = where.kind == SecretRef::Kind::Keychain;
    WP_TRY(storeSecret(where, canStore ? readHiddenLine("Secret: ") : "", Cancellation()));
    say("The secret is stored in the keychain.");
    noteReason(invocation, usersOf(config, connection), "secret stored for " + connection.name);
    return {};
}

/// A step's entry, written secret = "keychain:NAME".
std::optional<SecretRef> stepSecretNamed(const Config& config, const std::string& name)
{
    std::vector<ActionConfig> onAlert;
    std::ranges::transform(config.onAlert, std::back_inserter(onAlert), &AlertRule::step);
    std::vector<const std::vector<ActionConfig>*> lists{&onAlert};
    for (const WatchConfig& watch : config.watches)
        lists.push_back(&watch.actions);
    for (const GroupConfig& group : config.groups)
        lists.insert(lists.end(), {&group.before, &group.after, &group.onFailure});
    const SecretRef wanted{SecretRef::Kind::Keychain, name};
    const auto usesIt = [&](const auto* steps) {
        return std::ranges::count(*steps, wanted, [](const ActionConfig& step) { return step.traits().secret; }) > 0;
    };
    return std::ranges::any_of(lists, usesIt) ? std::optional(wanted) : std::nullopt;
}

Result<> actOnConnection(const Invocation& invocation, const Config& config, const std::string& verb,
                         const std::string& name)
{
    const Result<ConnectionConfig> connection = namedConnection(config, name);
    if (const auto ofStep = stepSecretNamed(config, name); !connection && ofStep && verb == "set-secret")
        return askAndStore(invocation, config, {.name = name, .secret = *ofStep});
    WP_TRY(connection);
    if (verb == "test")
        return testAndSay(config, *connection);
    return verb == "trust" ? askAndTrust(invocation, config, *connection)
                           : askAndStore(invocation, config, *connection);
}

Result<int> runConnectionCommand(const Invocation& invocation)
{
    const std::string& verb = invocation.arguments().at(0);
    const std::string& name = invocation.arguments().at(1);
    if (verb != "test" && verb != "trust" && verb != "set-secret")
        return fail(ErrorKind::Usage,
                    "Write connection test NAME, connection trust NAME or connection set-secret NAME.");
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    if (const Result<> done = actOnConnection(invocation, *config, verb, name); !done)
        return about(name, done.error());
    return 0;
}

} // namespace

std::vector<Command> connectionCommands()
{
    return {{.name = "connection",
             .arguments = "test|trust|set-secret NAME",
             .summary = "Test a connection, trust its host key, or store its secret (read from standard input).",
             .options = {reasonOption, yesOption, dryRunOption},
             .minimumArguments = 2,
             .maximumArguments = 2,
             .run = runConnectionCommand}};
}

} // namespace wp::cli
