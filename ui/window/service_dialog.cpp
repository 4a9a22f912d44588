#include "ui/window/service_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/form/form_layout.h"
#include "ui/session/background.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace wp::ui {
namespace {

QString titleInList(const Service& service)
{
    if (!service.name.trimmed().isEmpty())
        return printable(service.name);
    return service.way == Service::Way::Ssh && !service.host.isEmpty() ? service.host : Tr::tr("New service");
}

} // namespace

ServiceDialog::ServiceDialog(QWidget* parent)
    : QDialog(parent),
      banner_(new InlineMessage),
      list_(new QListWidget),
      way_(new QComboBox),
      readOnly_(new QCheckBox(Tr::tr("Only look, and change nothing"))),
      command_(new QPlainTextEdit)
{
    setWindowTitle(Tr::tr("Connect to a service"));
    auto* body = new QWidget;
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addWidget(buildListSide());
    columns->addWidget(buildForm(), 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect_ = buttons->addButton(Tr::tr("Connect"), QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(Tr::tr("Save and close"), QDialogButtonBox::ActionRole);
    connect(save, &QPushButton::clicked, this, [this] { saveThen([this] { QDialog::accept(); }); });
    layOutDialog(*this, {780, 360}, banner_, body, buttons);
    offerManual(*this, "window.md#connecting-to-a-service");
    connect_->setDefault(true);
    showList(0);

    // Until the list is there, an edit or a save would replace it.
    setEnabled(false);
    inBackground(this, loadServices, [this](std::vector<Service> services) {
        if (!services.empty())
            services_ = std::move(services);
        showList(0);
        setEnabled(true);
        lines_.front().first->setFocus();
    });
}

QWidget* ServiceDialog::buildListSide()
{
    auto* side = new QWidget;
    side->setFixedWidth(side->fontMetrics().averageCharWidth() * 28);
    list_->setObjectName("services");
    list_->setAccessibleName(Tr::tr("Services"));
    list_->setSpacing(1);
    list_->setIconSize({16, 16});
    connect(list_, &QListWidget::currentRowChanged, this, &ServiceDialog::showCurrent);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ServiceDialog::accept);

    QHBoxLayout* buttons = makeRow({makeButton({"addService", Tr::tr("Add"), Tr::tr("New service"), Icon::Add},
                                               [this] {
                                                   services_.emplace_back();
                                                   showList(list_->count());
                                                   lines_.front().first->setFocus();
                                               }),
                                    nullptr});
    addToolButton(buttons, Icon::Remove, Tr::tr("Remove"), [this] {
        services_.erase(services_.begin() + list_->currentRow());
        services_.resize(std::max<size_t>(services_.size(), 1));
        showList(0);
    });
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(list_);
    column->addLayout(buttons);
    return side;
}

QWidget* ServiceDialog::buildForm()
{
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins({});
    rows_ = formLayout();
    column->addLayout(rows_);
    addLine("serviceName", Tr::tr("Name:"), Tr::tr("It is shown in the window's title."), &Service::name);
    way_->setObjectName("serviceWay");
    way_->setAccessibleName(Tr::tr("Reach it:"));
    way_->addItems({Tr::tr("On this machine, as another user"), Tr::tr("Over SSH"), Tr::tr("By a command of my own")});
    way_->setToolTip(plainToolTip(Tr::tr("Watchpost opens no port. ssh and sudo decide who may connect.")));
    rows_->addRow(Tr::tr("Reach it:"), way_);
    host_ = addLine("serviceHost", Tr::tr("Server:"),
                    Tr::tr("As you would give it to ssh, which must log in without a password. For another port, write "
                           "ssh://user@server:2222."),
                    &Service::host);
    host_->setPlaceholderText("operator@files.example.com");
    user_ =
        addLine("serviceUser", Tr::tr("As the user:"),
                Tr::tr("The user that the service runs as. sudo must allow this without a password."), &Service::user);
    configFile_ = addLine("serviceConfig", Tr::tr("Configuration:"), Tr::tr("The file that the service runs."),
                          &Service::configFile);
    configFile_->setPlaceholderText(Tr::tr("Default"));
    readOnly_->setObjectName("serviceReadOnly");
    readOnly_->setToolTip(plainToolTip(Tr::tr("The relay itself then refuses every change.")));
    rows_->addRow(noLabel, readOnly_);

    command_->setObjectName("serviceCommand");
    command_->setAccessibleName(Tr::tr("Command"));
    command_->setToolTip(plainToolTip(Tr::tr("The window runs this with sh. So does: watchpost --connect 'COMMAND'")));
    command_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command_->setTabChangesFocus(true);
    command_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    command_->setMinimumHeight(command_->fontMetrics().height() * 4);
    column->addSpacing(8);
    column->addWidget(headingLabel(command_->accessibleName()));
    column->addWidget(command_, 1);

    connect(way_, &QComboBox::currentIndexChanged, this, [this](int index) {
        Service& service = current();
        if (service.ownCommand.isEmpty() && static_cast<Service::Way>(index) == Service::Way::Command)
            service.ownCommand = service.command();
        service.way = static_cast<Service::Way>(index);
        showCurrent();
    });
    connect(readOnly_, &QCheckBox::clicked, this, [this](bool isTicked) {
        current().isReadOnly = isTicked;
        showCommand();
    });
    connect(command_, &QPlainTextEdit::textChanged, this, [this] {
        if (current().way == Service::Way::Command)
            current().ownCommand = command_->toPlainText();
        connect_->setEnabled(!current().command().isEmpty());
    });
    return form;
}

QLineEdit* ServiceDialog::addLine(const char* name, const QString& label, const QString& help,
                                  QString Service::* member)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setToolTip(plainToolTip(help));
    rows_->addRow(label, line);
    lines_.emplace_back(line, member);
    connect(line, &QLineEdit::textEdited, this, [this, member](const QString& text) {
        current().*member = text;
        showCommand();
    });
    return line;
}

Service& ServiceDialog::current()
{
    return services_.at(static_cast<size_t>(list_->currentRow()));
}

void ServiceDialog::showList(int row)
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Service& service : services_)
        list_->addItem(new QListWidgetItem(icon(Icon::Server), titleInList(service)));
    list_->setCurrentRow(row);
    showCurrent();
}

void ServiceDialog::showCurrent()
{
    const Service& service = current();
    for (const auto& [line, member] : lines_)
        line->setText(service.*member);
    const QSignalBlocker quiet(way_);
    way_->setCurrentIndex(static_cast<int>(service.way));
    readOnly_->setChecked(service.isReadOnly);
    user_->setPlaceholderText(service.way == Service::Way::Ssh ? Tr::tr("The one that ssh logs in as") : QString());
    showRow(rows_, host_, service.way == Service::Way::Ssh);
    for (QWidget* field : std::initializer_list<QWidget*>{user_, configFile_, readOnly_})
        showRow(rows_, field, service.way != Service::Way::Command);
    command_->setReadOnly(service.way != Service::Way::Command);
    showCommand();
}

void ServiceDialog::showCommand()
{
    list_->currentItem()->setText(titleInList(current()));
    command_->setPlainText(current().command());
}

void ServiceDialog::saveThen(const std::function<void()>& then)
{
    std::vector<Service> services = services_;
    std::erase(services, Service());
    inBackground(
        this, [services] { return saveServices(services); },
        [this, then](bool isSaved) {
            // A second try goes on without the list, so that a home folder that is full stops nobody from connecting.
            if (isSaved || banner_->isVisible())
                return then();
            banner_->showMessage(Tone::Warning, Tr::tr("The list of services cannot be saved. To go on without saving "
                                                       "it, press the button again."));
        });
}

void ServiceDialog::accept()
{
    if (current().command().isEmpty())
        return;
    saveThen([this, service = current()] {
        emit chosen(service);
        QDialog::accept();
    });
}

} // namespace wp::ui
