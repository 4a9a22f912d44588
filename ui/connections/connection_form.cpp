#include "ui/connections/connection_form.h"

#include "base/text.h"
#include "ui/connections/connection_fields.h"
#include "ui/form/form_layout.h"

#include <QUuid>

namespace wp::ui {

QWidget* connectionForm(Client& client, SettingsForm& form)
{
    const auto keychainEntry = [&form] {
        const QString name = form.value("name").toString();
        return name.isEmpty() || name.contains(u'$') ? QUuid::createUuid().toString(QUuid::Id128) : name;
    };
    auto* content = new QWidget;
    QFormLayout* rows = formLayout(content);
    rows->setContentsMargins({});
    form.add(rows, "name", Tr::tr("Name:"), textField());
    form.add(rows, "type", Tr::tr("Type:"),
             choiceField({{"sftp", "SFTP"},
                          {"rclone", "rclone (S3, FTP, SMB, WebDAV, Azure, Google)"},
                          {"smtp", Tr::tr("Mail server (SMTP)")}}));
    form.add(rows, "host", Tr::tr("Server:"), textField())->setPlaceholder("server.example.com");
    form.add(rows, "port", Tr::tr("Port:"), countField())->setPlaceholder(Tr::tr("Default"));
    form.add(rows, "security", Tr::tr("Encryption:"),
             choiceField({{"STARTTLS", "STARTTLS"}, {"TLS", "TLS"}, {"NONE", Tr::tr("None")}}));
    form.add(rows, "from", Tr::tr("Sender:"), textField())->setPlaceholder("watchpost@example.com");
    form.add(rows, "user", Tr::tr("User:"), textField());
    form.add(rows, "key_file", Tr::tr("Private key:"), textField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(filled(Tr::tr("Optional, such as %1"), "~/.ssh/id_ed25519"));
    form.add(rows, "secret", Tr::tr("Password:"), secretField(client, keychainEntry));
    form.add(rows, "ca_file", Tr::tr("Certificate authority:"), textField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(Tr::tr("Default"));
    form.add(rows, "known_hosts", Tr::tr("Trusted servers:"), textField(nativePicker(client, PathKind::AnyFile)));
    form.add(rows, "remote", Tr::tr("Remote:"), textField())->setPlaceholder("partner:");
    form.add(rows, "config_file", Tr::tr("rclone's file:"), textField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(Tr::tr("Default"));
    form.add(rows, "maximum_connections", Tr::tr("Logins at once:"), countField());
    addHeading(rows, Tr::tr("Time limits"));
    form.add(rows, "connect_timeout_ms", Tr::tr("To connect:"), millisField());
    form.add(rows, "read_timeout_ms", Tr::tr("To answer:"), millisField());
    form.add(rows, "listing_timeout_ms", Tr::tr("To list a folder:"), millisField());
    return scrollable(content);
}

} // namespace wp::ui
