#include "ui/connections/connections_dialog.h"

#include "base/text.h"
#include "ui/connections/connection_form.h"
#include "ui/connections/connection_test.h"
#include "ui/desktop/manual.h"
#include "ui/form/dismissal_guard.h"
#include "ui/form/draft.h"
#include "ui/form/form_layout.h"
#include "ui/maintenance/scope_guard.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace wp::ui {

/// The form holds one connection at a time, so turning to another first saves it.
class ConnectionsDialog::Parts {
public:
    Parts(ConnectionsDialog& dialog, ConfigStore& store)
        : dialog_(dialog),
          store_(store),
          form_(Section::Connection, nullptr),
          draft_(store, "connection", form_, *banner_)
    {
        auto* body = new QWidget;
        auto* columns = new QHBoxLayout(body);
        columns->setContentsMargins({});
        columns->setSpacing(12);
        columns->addWidget(buildListSide());
        auto* right = new QVBoxLayout;
        columns->addLayout(right, 1);
        right->addWidget(connectionForm(store.client(), form_), 1);
        right->addWidget(outcome_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* test = new QPushButton(icon(Icon::Play), Tr::tr("Test"));
        test->setObjectName("test");
        test->setToolTip(plainToolTip(Tr::tr("Connects and logs in with the values above.")));
        right->addWidget(test, 0, Qt::AlignRight);
        outcome_->setObjectName("outcome");
        layOutDialog(dialog, {820, 540}, banner_, body, buttons);
        offerManual(dialog, "remote-sources.md");

        connect(test, &QPushButton::clicked, &dialog,
                [this] { draft_.validate([this](const Verdict& verdict) { test_->start(verdict.connection()); }); });
        connect(&form_, &SettingsForm::changed, &dialog, [this](const QString& key) {
            test_->cancel();
            if (key == "name")
                fillList();
        });
        connect(&store, &ConfigStore::changed, &dialog, [this] { fillList(); });
        draft_.setFinisher([this](ConfigTable& connection) {
            // A bare "keychain" stands for the connection's name, and a rename must not lose the password.
            if (!draft_.isNew() && connection.value("name") != draft_.original().value("name") &&
                form_.word("secret") == "KEYCHAIN" && connection.entry("secret"))
                connection.set("secret", "keychain:" + current_);
        });
        openFirst();
    }

    void open(const QString& name, const char* typeIfNew = "sftp")
    {
        test_->cancel();
        draft_.open(name, ConfigTable().set("type", typeIfNew));
        current_ = draft_.isNew() ? QString() : name;
        fillList();
        if (draft_.isNew())
            dialog_.findChild<Field*>("name")->setFocus();
    }

    void saveThen(const std::function<void()>& then)
    {
        if (!draft_.isModified())
            return then();
        draft_.validate([this, then](const Verdict& verdict) {
            guard_.saveConnection(verdict, [this, then, name = verdict.connection().name] {
                emit dialog_.saved(name);
                then();
            });
        });
    }

private:
    QWidget* buildListSide()
    {
        auto* side = new QWidget;
        side->setFixedWidth(side->fontMetrics().averageCharWidth() * 30);
        auto* layout = new QVBoxLayout(side);
        layout->setContentsMargins({});
        auto* buttons = new QHBoxLayout;
        auto* add = new QPushButton(icon(Icon::Add), Tr::tr("Add"));
        add->setObjectName("add");
        add->setToolTip(Tr::tr("New connection"));
        list_->setAccessibleName(Tr::tr("Connections"));
        list_->setToolTip(plainToolTip(Tr::tr("Turning to another connection saves the one that is shown.")));
        list_->setSpacing(1);
        list_->setIconSize({16, 16});
        layout->addWidget(list_);
        layout->addLayout(buttons);
        buttons->addWidget(add);
        buttons->addStretch();
        addToolButton(buttons, Icon::Remove, Tr::tr("Remove"), [this] { remove(); })->setObjectName("remove");

        connect(add, &QPushButton::clicked, side, [this] { saveThen([this] { open({}); }); });
        // Queued, since the list is rebuilt, which its own click must not see.
        connect(
            list_, &QListWidget::currentRowChanged, side,
            [this] {
                const QString name = list_->currentIndex().data(Qt::UserRole).toString();
                if (name == current_)
                    return;
                fillList();
                saveThen([this, name] { open(name); });
            },
            Qt::QueuedConnection);
        return side;
    }

    void openFirst()
    {
        const std::vector<ConnectionConfig>& all = store_.file().config.connections;
        open(all.empty() ? QString() : toText(all.front().name));
    }

    void fillList()
    {
        const QSignalBlocker quiet(list_);
        QStringList names;
        for (const ConnectionConfig& connection : store_.file().config.connections)
            names += toText(connection.name);
        if (!names.contains(current_))
            names += current_;
        list_->clear();
        for (const QString& name : names) {
            const QString shown = name == current_ ? form_.value("name").toString() : name;
            list_->addItem(new QListWidgetItem(icon(Icon::Server), shown.isEmpty() ? Tr::tr("New connection") : shown));
            list_->item(list_->count() - 1)->setData(Qt::UserRole, name);
        }
        list_->setCurrentRow(static_cast<int>(names.indexOf(current_)));
    }

    void remove()
    {
        if (draft_.isNew())
            return openFirst();
        confirm(&dialog_,
                {filled(Tr::tr("Remove the connection %1?"), current_),
                 Tr::tr("Nothing changes on the server or in the keychain."), Tr::tr("Remove")},
                [this] {
                    store_.save([name = current_](ConfigTable& all) { return removeTable(all, "connection", name); },
                                &dialog_,
                                [this](const Result<>& removed) {
                                    if (removed)
                                        openFirst();
                                    else
                                        banner_->showMessage(Tone::Error, removed.error().message);
                                });
                });
    }

    ConnectionsDialog& dialog_;
    ConfigStore& store_;
    InlineMessage* banner_ = new InlineMessage;
    InlineMessage* outcome_ = new InlineMessage;
    ConnectionTest* test_ = new ConnectionTest(store_.client(), *outcome_);
    QListWidget* list_ = new QListWidget;
    QString current_; ///< as it is saved; empty for a new one
    SettingsForm form_;
    Draft draft_;
    DismissalGuard dismissal_{dialog_, draft_};
    ScopeGuard guard_{draft_, *banner_};
};

ConnectionsDialog::ConnectionsDialog(ConfigStore& store, QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>(*this, store))
{
    setWindowTitle(Tr::tr("Connections"));
}

ConnectionsDialog::~ConnectionsDialog() = default;

void ConnectionsDialog::select(const std::string& connectionName)
{
    if (!connectionName.empty())
        parts_->open(toText(connectionName));
}

void ConnectionsDialog::addMailServer()
{
    parts_->open({}, "smtp");
}

void ConnectionsDialog::accept()
{
    parts_->saveThen([this] { QDialog::accept(); });
}

} // namespace wp::ui
