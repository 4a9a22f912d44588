#include "config/steps/receiver_steps.h"

#include "base/text.h"
#include "config/section_readers.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace wp {
namespace {

/// Returns the authority of each address. `schemes` are the plain one and the encrypted one.
std::vector<std::string> readUrl(TableReader& reader, Receiver& receiver, const QStringList& addresses,
                                 const QStringList& schemes)
{
    receiver.url = reader.bytes("url");
    std::vector<std::string> authorities;
    for (const QString& address : addresses) {
        const std::optional<Uri> uri = Uri::parse(toBytes(address.trimmed().section(u'?', 0, 0)));
        if (!uri || !schemes.contains(toText(uri->scheme)) || uri->authority.empty()) {
            reader.fault("url",
                         filled(Tr::tr("This is not an address that the step can use. Start it with %1:// or %2://."),
                                schemes[0], schemes[1]));
            return {};
        }
        refusePassword(reader, "url", uri->authority);
        authorities.push_back(uri->authority);
    }
    return authorities;
}

/// As readUrl(), but it also reads the secret and the authorities to trust.
std::vector<std::string> readReceiver(TableReader& reader, Receiver& receiver, const std::string& type,
                                      const QStringList& addresses, const QStringList& schemes)
{
    std::vector<std::string> authorities = readUrl(reader, receiver, addresses, schemes);
    if (authorities.empty())
        return {};
    receiver.secret = reader.secret("secret", type + ":" + authorities.back());
    receiver.caFile = reader.file("ca_file");
    if (!receiver.caFile.empty() && !toText(receiver.url).contains(schemes[1] + "://", Qt::CaseInsensitive))
        reader.fault("ca_file", filled(Tr::tr("This address is not encrypted. Start it with %1://."), schemes[1]));
    return authorities;
}

/// Only a number may stand outside quotes: there, a file's name could add members.
void checkJsonTemplate(TableReader& reader, QString body)
{
    static const QRegularExpression field(R"(\{\w+(:[^{}"]*)?\})");
    QJsonParseError error;
    QJsonDocument::fromJson(body.replace("{size}", "0").replace(field, "text").toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        reader.fault("body",
                     filled(Tr::tr("This is not valid JSON: %1. Write it like {\"text\": \"{watch}\"}, with each "
                                   "field inside double quotes."),
                            error.errorString()));
}

QString passwordInUrl()
{
    return Tr::tr(
        "A password in a URL would reach logs and events. Remove it, and name where it is kept with \"secret\".");
}

} // namespace

void WebhookStep::read(TableReader& reader, const StepSite& /*site*/)
{
    static const QRegularExpression token(R"(\A[\w!#$%&'*+.^`|~-]+\z)");
    readReceiver(reader, *this, type, {reader.text("url")}, {"http", "https"});
    body = reader.bytes("body");
    if (!body.empty())
        checkJsonTemplate(reader, toText(body));
    headers = reader.map("headers");
    for (const auto& [name, value] : headers) {
        if (!token.match(toText(name)).hasMatch() || value.find_first_of("\r\n") != std::string::npos)
            reader.fault("headers", filled(Tr::tr("\"%1\" is not a valid header. Keep spaces out of its name and line "
                                                  "breaks out of its value."),
                                           name));
    }
}

void WebhookStep::readAddress(TableReader& reader)
{
    readUrl(reader, *this, {reader.text("url")}, {"http", "https"});
}

void NatsStep::read(TableReader& reader, const StepSite& site)
{
    // NATS takes several servers, separated by commas. To it, a user with no password is a token.
    for (const std::string& server :
         readReceiver(reader, *this, type, reader.text("url").split(u','), {"nats", "tls"})) {
        if (!reader.has("secret") && !reader.hasFault("url") && server.find('@') != std::string::npos)
            reader.fault("url", passwordInUrl());
    }
    const auto hasSameUrl = [&](const ActionConfig& step) {
        const auto* earlier = std::get_if<NatsStep>(&step.settings);
        return earlier != nullptr && earlier->url == url;
    };
    if (std::ranges::any_of(site.earlierSteps, hasSameUrl))
        idSuffix = "-" + std::to_string(site.earlierSteps.size() + 1);
    subject = reader.bytes("subject");
    if (subject.empty())
        reader.fault("subject", Tr::tr("This is required.") + " " + findSetting(Section::Action, "subject")->help());
    if (subject.find_first_of(" \t\r\n*>") != std::string::npos)
        reader.fault("subject", Tr::tr("A subject cannot hold spaces, * or >. Write it like files.orders."));
}

void refusePassword(TableReader& reader, const char* key, std::string_view authority)
{
    const size_t at = authority.rfind('@');
    if (at != std::string_view::npos && authority.substr(0, at).find(':') != std::string_view::npos)
        reader.fault(key, passwordInUrl());
}

} // namespace wp
