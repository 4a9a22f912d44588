#include "ui/editor/notifications_dialog.h"

#include "base/text.h"
#include "client/calls/deadline_calls.h"
#include "config/document_writer.h"
#include "ui/desktop/manual.h"
#include "ui/editor/alert_rule_list.h"
#include "ui/form/dismissal_guard.h"
#include "ui/form/draft.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QDialogButtonBox>

namespace wp::ui {
namespace {

constexpr std::array notificationKeys = {"on_alert", "heartbeat"};

ConfigTable notificationsIn(const ConfigTable& document)
{
    ConfigTable own;
    for (const char* key : notificationKeys)
        setChildTables(own, key, childTables(document, key));
    return own;
}

} // namespace

NotificationsDialog::NotificationsDialog(ConfigStore& store, QWidget* parent)
    : QDialog(parent),
      store_(store),
      opened_(notificationsIn(store.file().document)),
      banner_(new InlineMessage),
      outcome_(new InlineMessage),
      rules_(new AlertRuleList(store)),
      heartbeat_(new SettingsForm(Section::Heartbeat, this))
{
    setWindowTitle(Tr::tr("Notifications"));
    outcome_->setObjectName("outcome");
    test_ = makeButton({"test", Tr::tr("Send a test"),
                        Tr::tr("Sends a sample alert through the notification that is shown."), Icon::Play},
                       [this] { sendTest(); });
    test_->setAutoDefault(false);
    auto* testRow = new QHBoxLayout;
    testRow->addWidget(outcome_, 100);
    testRow->addStretch(1);
    testRow->addWidget(test_, 0, Qt::AlignTop);

    auto* monitor = new QWidget;
    monitor->setObjectName("heartbeat");
    QFormLayout* address = formLayout();
    heartbeat_->add(address, "url", Tr::tr("Monitor's address:"), textField())->setPlaceholder(Tr::tr("None"));
    QFormLayout* interval = formLayout();
    heartbeat_->add(interval, "every_ms", Tr::tr("Call every:"), millisField());
    auto* heartbeatRow = new QHBoxLayout(monitor);
    heartbeatRow->setContentsMargins({});
    heartbeatRow->setSpacing(24);
    heartbeatRow->addLayout(address, 3);
    heartbeatRow->addLayout(interval, 2);

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(rules_, 1);
    layout->addLayout(testRow);
    layout->addWidget(headingLabel(Tr::tr("Heartbeat")));
    layout->addWidget(
        plainLabel(Tr::tr("An outside monitor is called while every enabled watch is watching, so it notices "
                          "when Watchpost itself has stopped."),
                   nullptr, Tone::Muted));
    layout->addWidget(monitor);
    layOutDialog(*this, {920, 640}, banner_, body,
                 new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    offerManual(*this, "alerts.md#notifications");
    (new DismissalGuard(*this, [this] { return isModified(); }))->setParent(this);

    rules_->load(opened_);
    const ConfigTable* beat = childTable(opened_, "heartbeat");
    heartbeat_->load(beat ? *beat : ConfigTable());
    lockIfReadOnly(*this, store.client());
    test_->setVisible(!store.client().isReadOnly());

    pause_.setSingleShot(true);
    pause_.setInterval(200ms);
    connect(&pause_, &QTimer::timeout, this, [this] { check(); });
    const auto edit = [this] {
        tests_.cancel();
        checks_.cancel();
        outcome_->clear();
        test_->setEnabled(rules_->count() > 0);
        pause_.start();
    };
    connect(rules_, &TableList::changed, this, edit);
    connect(heartbeat_, &SettingsForm::changed, this, edit);
    connect(&store, &ConfigStore::changed, &pause_, qOverload<>(&QTimer::start));
    edit();
}

void NotificationsDialog::accept()
{
    if (!isModified())
        return QDialog::accept();
    check([this](const std::string& /*text*/) {
        if (std::exchange(isSaving_, true))
            return;
        store_.save(replacing(opened_, edited()), this, [this](const Result<>& saved) {
            isSaving_ = false;
            if (saved)
                QDialog::accept();
            else
                banner_->showMessage(Tone::Error, saved.error().message);
        });
    });
}

ConfigTable NotificationsDialog::edited() const
{
    ConfigTable document = opened_;
    rules_->storeIn(document);
    const ConfigTable beat = heartbeat_->table();
    setChildTables(document, "heartbeat", beat.entry("url") ? std::vector{beat} : std::vector<ConfigTable>());
    return document;
}

bool NotificationsDialog::isModified() const
{
    return !sameContent(edited(), opened_);
}

void NotificationsDialog::check(std::function<void(const std::string&)> then)
{
    pause_.stop();
    if (isSaving_)
        return;
    checks_.run(
        [client = store_.client().shared_from_this(), bytes = store_.file().bytes,
         edit = replacing(opened_, edited())](Errand& errand) -> Result<ConfigFile> {
            const Result<std::string> text = editedText(bytes, edit);
            WP_TRY(text);
            const Result<CheckedConfig> checked = client->ask(call::CheckConfig{*text}, errand);
            WP_TRY(checked);
            return checked->resolved();
        },
        [this, then = std::move(then)](const Result<ConfigFile>& checked) {
            if (!checked)
                banner_->showMessage(Tone::Error, checked.error().message);
            else if (showFaults(*checked, then != nullptr) && then)
                then(checked->bytes);
        });
}

bool NotificationsDialog::showFaults(const ConfigFile& checked, bool isStrict)
{
    const std::vector<ConfigTable>& tables = checked.document.tables;
    FieldFaults faults;
    for (const ConfigFault& fault : checked.faults) {
        const auto table =
            fault.place.empty() ? tables.end() : tables.begin() + static_cast<std::ptrdiff_t>(fault.place[0]);
        if (table == tables.end() || std::ranges::count(notificationKeys, table->name) == 0)
            continue;
        const auto index = static_cast<int>(std::ranges::count(tables.begin(), table, table->name, &ConfigTable::name));
        faults.push_back({table->name, index, fault.key, fault.message, fault.isWarning});
    }
    const bool isSound = std::ranges::all_of(faults, &FieldFault::isWarning);
    rules_->showFaults(faults, isStrict);
    heartbeat_->showFaults(faults, isStrict, "heartbeat");
    banner_->showMessage(isSound ? Tone::Warning : Tone::Error,
                         faults.empty() ? QString() : filled("%1: %2", faults.front().key, faults.front().message));
    if (QWidget* faulty = isStrict ? rules_->turnToFault() : nullptr)
        reveal(faulty);
    return isSound;
}

void NotificationsDialog::sendTest()
{
    check([this, position = static_cast<size_t>(rules_->currentRow())](const std::string& text) {
        outcome_->showMessage(Tone::Info, Tr::tr("Sending…"), Tr::tr("Cancel"), [this] {
            tests_.cancel();
            outcome_->clear();
        });
        tests_.ask(store_.client(), call::TestAlertStep{text, position}, [this](const Result<SampleResult>& result) {
            if (result && result->succeeded)
                outcome_->showMessage(Tone::Success, (Tr::tr("The test was sent.") + u' ' + result->message).trimmed());
            else
                outcome_->showMessage(Tone::Error, result ? result->message : result.error().message);
        });
    });
}

} // namespace wp::ui
