#include "base/text.h"
#include "config/resolve.h"
#include "config/section_readers.h"
#include "platform/this_process.h"

namespace wp {
namespace {

std::string ownUserName(const ConfigContext& context)
{
    const std::string name = userName();
    return name.empty() ? toBytes(context.environment.value("USER")) : name;
}

void readServer(TableReader& reader, ConnectionConfig& connection, int usualPort)
{
    connection.host = toBytes(reader.text("host").toLower().remove(u'[').remove(u']'));
    connection.port = reader.has("port") ? static_cast<int>(reader.number("port")) : usualPort;
    connection.user = reader.bytes("user");
    connection.secret = reader.secret("secret", connection.name);
    if (connection.host.find_first_of("/@ ,") != std::string::npos || std::ranges::count(connection.host, ':') == 1)
        reader.fault("host",
                     Tr::tr("Write just the server's name or address; \"user\" and \"port\" have keys of their own."));
}

void readSftp(TableReader& reader, ConnectionConfig& connection)
{
    readServer(reader, connection, 22);
    if (connection.user.empty())
        connection.user = ownUserName(reader.context());
    connection.keyFile = reader.file("key_file");
    connection.knownHosts = reader.path("known_hosts");
}

void readSmtp(TableReader& reader, ConnectionConfig& connection)
{
    readServer(reader, connection, 587);
    connection.security = reader.choice<MailSecurity>("security");
    connection.caFile = reader.file("ca_file");
    if (const std::optional<MailAddress> from = MailAddress::parse(reader.text("from")))
        connection.from = *from;
    else
        reader.fault("from", MailAddress::complaintAbout(reader.text("from")));

    const bool hasSecret = connection.secret.kind != SecretRef::Kind::None;
    if (connection.user.empty() == hasSecret)
        reader.fault(hasSecret ? "user" : "secret",
                     Tr::tr("A login needs both user and secret. Set both, or neither."));
    if (connection.security == MailSecurity::None && hasSecret)
        reader.warn("security", Tr::tr("With NONE, the password is sent in the clear. Choose STARTTLS or TLS."));
    if (connection.security == MailSecurity::None && !connection.caFile.empty())
        reader.fault("ca_file", Tr::tr("With NONE, nothing is encrypted. Choose STARTTLS or TLS, or remove this key."));
}

void readRclone(TableReader& reader, ConnectionConfig& connection)
{
    connection.remote = reader.bytes("remote");
    connection.configFile = reader.file("config_file");
    if (!connection.remote.empty() && connection.remote.find(':') == std::string::npos)
        connection.remote += ':';
    // rclone's inline forms (":s3,secret_access_key=...:") would put secrets on a command line.
    const std::string remoteName = connection.remote.substr(0, connection.remote.find(':'));
    if (!connection.remote.empty() &&
        (remoteName.empty() || remoteName[0] == '-' || remoteName.find_first_of(",=/") != std::string::npos))
        reader.fault("remote", Tr::tr("Write the name of a remote made with \"rclone config\", such as \"partner:\"."));
}

} // namespace

ConnectionConfig readConnection(TableReader& reader)
{
    ConnectionConfig connection{.name = reader.bytes("name"), .type = reader.choice<ConnectionType>("type")};
    const bool typed = reader.has("type") && !reader.hasFault("type");
    const QStringList& types = findSetting(Section::Connection, "type")->choices;
    reader.checkKeys(typed ? types.at(static_cast<int>(connection.type)) : "");
    if (!reader.reading().connectionNames.add(connection.name))
        reader.fault("name",
                     filled(Tr::tr("Another connection is named \"%1\". Choose another name."), connection.name));
    connection.connectTimeout = reader.millis("connect_timeout_ms");
    connection.readTimeout = reader.millis("read_timeout_ms");
    connection.listingTimeout = reader.millis("listing_timeout_ms");
    connection.maximumConnections = static_cast<int>(reader.number("maximum_connections"));
    if (connection.type == ConnectionType::Sftp)
        readSftp(reader, connection);
    else if (connection.type == ConnectionType::Smtp)
        readSmtp(reader, connection);
    else
        readRclone(reader, connection);
    return connection;
}

Uri remoteUri(const ConnectionConfig& connection, const std::string& path)
{
    if (connection.type == ConnectionType::Rclone) {
        const size_t colon = connection.remote.find(':');
        return {"rclone", percentEncode(connection.remote.substr(0, colon)),
                normalisePath("/" + connection.remote.substr(colon + 1) + "/" + path)};
    }
    const bool isIpv6 = connection.host.find(':') != std::string::npos;
    const std::string authority = percentEncode(connection.user) + "@" +
                                  (isIpv6 ? "[" + connection.host + "]" : connection.host) +
                                  (connection.port == 22 ? "" : ":" + std::to_string(connection.port));
    if (path.starts_with('/'))
        return {"sftp", authority, normalisePath(path)};
    const std::string belowHome = normalisePath(path == "~" || path.starts_with("~/") ? "." + path.substr(1) : path);
    return {"sftp", authority, joinPath("/~", belowHome)};
}

} // namespace wp
