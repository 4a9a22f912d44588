#include "ui/connections/connection_fields.h"

#include "base/text.h"
#include "ui/connections/connections_dialog.h"
#include "ui/connections/remote_folder_dialog.h"
#include "ui/form/form_layout.h"

#include <QComboBox>

namespace wp::ui {
namespace {

class ConnectionField final : public Field {
public:
    ConnectionField(ConfigStore& store, QString noneLabel, std::set<ConnectionType> types)
        : store_(store), noneLabel_(std::move(noneLabel)), types_(std::move(types))
    {
        combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box()->addWidget(combo_, 1);
        setFocusProxy(combo_);
        addToolButton(box(), Icon::Server, Tr::tr("Manage connections…"), [this] { manage(); });
        connect(combo_, &QComboBox::currentIndexChanged, this, &ConnectionField::choiceMade);
        connect(&store, &ConfigStore::changed, this, [this] { setValue(value()); });
    }

    void setValue(const QVariant& value) override
    {
        const QSignalBlocker quiet(combo_);
        QStringList names;
        for (const ConnectionConfig& connection : store_.file().config.connections) {
            if (types_.contains(connection.type))
                names += toText(connection.name);
        }
        names += value.toString();
        names.removeAll(QString());
        names.removeDuplicates();
        combo_->clear();
        const std::optional<Introduction> relay = store_.client().link().relay;
        combo_->addItem(relay ? filled(Tr::tr("The service's computer (%1)"), printable(relay->host))
                              : Tr::tr("This computer"));
        if (!noneLabel_.isEmpty())
            combo_->setItemText(0, noneLabel_);
        for (const QString& name : names)
            combo_->addItem(name, name);
        combo_->setCurrentIndex(static_cast<int>(names.indexOf(value.toString())) + 1);
    }

    QVariant value() const override { return combo_->currentData(); }

private:
    void manage()
    {
        auto* dialog = new ConnectionsDialog(store_, this);
        if (!value().isValid() && types_ == std::set{ConnectionType::Smtp})
            dialog->addMailServer();
        dialog->select(toBytes(value().toString()));
        connect(dialog, &ConnectionsDialog::saved, this, [this](const std::string& name) {
            // Editing some other connection is no reason to leave one that is there.
            const ConnectionConfig* saved = store_.file().config.connection(name);
            if (store_.file().config.connection(toBytes(value().toString())) ||
                (saved && !types_.contains(saved->type)))
                return;
            setValue(toText(name));
            choiceMade();
        });
        dialog->open();
    }

    ConfigStore& store_;
    QString noneLabel_;
    std::set<ConnectionType> types_;
    QComboBox* combo_ = new QComboBox;
};

} // namespace

Field* connectionField(ConfigStore& store, const QString& noneLabel)
{
    std::set types = {ConnectionType::Sftp, ConnectionType::Rclone};
    if (!noneLabel.isEmpty())
        types.insert(ConnectionType::Smtp); // A step may send mail, but no watch looks at a mail server.
    return new ConnectionField(store, noneLabel, std::move(types));
}

Field* mailServerField(ConfigStore& store)
{
    return new ConnectionField(store, Tr::tr("Choose one, or add one with the button"), {ConnectionType::Smtp});
}

QString describeFolderOn(const std::string& connection)
{
    return connection.empty() ? Tr::tr("This folder is on the server.")
                              : filled(Tr::tr("This folder is on the server %1."), printable(toText(connection)));
}

Picker folderPicker(Client& client, std::function<std::optional<EditedConnection>()> connection)
{
    return [&client, connection = std::move(connection)](QWidget* parent, const QString& current,
                                                         std::function<void(const QString&)> chosen) {
        const std::optional<EditedConnection> server = connection ? connection() : std::nullopt;
        if (const Picker native = nativePicker(client, PathKind::Folder); native && !server)
            return native(parent, current, std::move(chosen));
        auto* dialog = new RemoteFolderDialog(client, server, current.contains(u'{') ? QString() : current, parent);
        QObject::connect(dialog, &RemoteFolderDialog::chosen, parent, std::move(chosen));
        dialog->open();
    };
}

} // namespace wp::ui
