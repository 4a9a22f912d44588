#include "ui/maintenance/installation_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/form/form_layout.h"
#include "ui/maintenance/backup_picker.h"
#include "ui/maintenance/history_dialog.h"
#include "ui/maintenance/job_progress.h"
#include "ui/maintenance/plan_view.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"
#include "ui/widgets/screen.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace wp::ui {

void InstallationDialog::backUp(QWidget* parent, ConfigStore& store)
{
    const QString name = filled("watchpost-%1.tar.gz", QDate::currentDate().toString(Qt::ISODate));
    const std::string folder = store.file().config.watches.front().stateDir;
    pickFileToWrite(parent, store.client(), folder, name, [parent, &store](const QString& file) {
        auto* dialog = new InstallationDialog(store, Tr::tr("Back up everything"), file, parent);
        dialog->progress_->run(call::BackUpEverything{dialog->file_},
                               std::bind_front(&InstallationDialog::showOutcome, dialog));
        dialog->open();
    });
}

void InstallationDialog::restore(QWidget* parent, ConfigStore& store)
{
    pickBackupToRead(parent, store.client(), [parent, &store](const QString& file) {
        auto* dialog = new InstallationDialog(store, Tr::tr("Restore everything"), file, parent);
        resizeWithinScreen(*dialog, {760, 520});
        dialog->unpack_->show();
        // The configuration may be the one that has just been unpacked.
        connect(&store, &ConfigStore::changedOutside, dialog, [dialog] {
            if (dialog->unpack_->isVisible() && !dialog->progress_->isBusy())
                dialog->plan();
        });
        dialog->plan();
        dialog->open();
    });
}

InstallationDialog::InstallationDialog(ConfigStore& store, const QString& title, const QString& file, QWidget* parent)
    : QDialog(parent),
      store_(store),
      file_(toBytes(file)),
      progress_(new JobProgress(store.client())),
      plan_(new PlanView),
      reason_(makeReasonField())
{
    setWindowTitle(title);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(progress_);
    column->addWidget(plan_, 1);
    column->addWidget(reason_);
    reason_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    close_ = buttons->button(QDialogButtonBox::Cancel);
    unpack_ = buttons->addButton(Tr::tr("Unpack its configuration…"), QDialogButtonBox::ResetRole);
    unpack_->setToolTip(Tr::tr("Writes the configuration that is in the backup to a new file."));
    goOn_ = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    layOutDialog(*this, {600, 200}, headingLabel(formatName(baseName(file_))), body, buttons);
    offerManual(*this, "recovery.md#the-whole-installation");
    unpack_->hide();
    goOn_->hide();
    close_->setDefault(true);
    close_->setFocus();
    connect(unpack_, &QPushButton::clicked, this, &InstallationDialog::unpackConfiguration);
    connect(goOn_, &QPushButton::clicked, this, [this] {
        goOn_->hide();
        std::exchange(action_, {})();
    });
}

void InstallationDialog::done(int result)
{
    // Its answer says whether the call could still be cancelled, so the dialog stays to show it.
    if (progress_->isBusy())
        progress_->cancel();
    else
        QDialog::done(result);
}

void InstallationDialog::plan()
{
    goOn_->hide();
    progress_->run(call::PlanRestoreOfEverything{file_}, std::bind_front(&InstallationDialog::showProposal, this));
}

void InstallationDialog::showProposal(const Result<MaintenanceProposal>& proposal)
{
    if (!proposal)
        return showOutcome(fail(proposal.error()));
    MaintenancePlan plan = proposal->plan;
    const bool stopsFirst = proposal->isRunning;
    if (stopsFirst)
        plan.consequence += "\n\n" + Tr::tr("Running watches are stopped for this, and then started again.");
    plan_->showPlan(plan);
    if (!plan.isNeeded)
        return offer({});
    offer(stopsFirst ? Tr::tr("Stop, restore and start") : Tr::tr("Restore"), [this, stopsFirst] {
        unpack_->hide();
        progress_->run(call::RestoreEverything{file_, stopsFirst},
                       std::bind_front(&InstallationDialog::showReport, this), reason_->text().trimmed());
    });
    reason_->show();
}

void InstallationDialog::showReport(const Result<InstallationReport>& report)
{
    if (!report)
        return showOutcome(fail(report.error()));
    MaintenanceOutcome outcome = report->outcome;
    if (report->restartError) {
        outcome.message += u'\n' + filled(Tr::tr("The watch was not started again: %1"), report->restartError->message);
        outcome.hasWarning = true;
    }
    showOutcome(outcome);
    if (!report->needAdopting.empty())
        offer(Tr::tr("Keep the history…"), [this, names = report->needAdopting] { keepHistories(names); });
}

void InstallationDialog::showOutcome(const Result<MaintenanceOutcome>& outcome)
{
    plan_->showOutcome(outcome);
    offer({});
}

void InstallationDialog::unpackConfiguration()
{
    if (progress_->isBusy())
        return;
    const auto unpackTo = [this](const QString& to) {
        progress_->run(call::UnpackConfiguration{file_, toBytes(to)},
                       [this](const Result<MaintenanceOutcome>& outcome) {
                           plan_->showOutcome(outcome);
                           offer(Tr::tr("Back to the restore"), [this] { plan(); });
                       });
    };
    // On a new machine it belongs where the window looks for one.
    const ConfigFile& present = store_.file();
    if (present.exists)
        pickFileToWrite(this, store_.client(), parentPath(present.path), "watchpost-restored.toml", unpackTo);
    else
        unpackTo(toText(present.path));
}

void InstallationDialog::keepHistories(const std::vector<std::string>& names)
{
    std::vector<EditedWatch> watches;
    for (const std::string& name : names) {
        if (const std::optional<EditedWatch> watch = store_.watch(name))
            watches.push_back(*watch);
    }
    if (watches.empty())
        return;
    auto* dialog = new HistoryDialog(store_.client(), watches, HistoryChoicePage::Offer::KeepOnly, this);
    connect(dialog, &QDialog::rejected, this,
            [this, names] { offer(Tr::tr("Keep the history…"), [this, names] { keepHistories(names); }); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setEnabled(false);
        inBackground(
            this,
            [client = store_.client().shared_from_this(), choices = dialog->choices()] {
                return carryOutChoices(*client, choices);
            },
            [this](const Result<>& kept) {
                setEnabled(true);
                const MaintenanceOutcome outcome{Tr::tr("The history was kept. You can start the watches now.")};
                showOutcome(kept ? Result<MaintenanceOutcome>(outcome) : fail(kept.error()));
            });
    });
    dialog->open();
}

void InstallationDialog::offer(const QString& verb, std::function<void()> action)
{
    action_ = std::move(action);
    reason_->hide();
    goOn_->setText(verb);
    goOn_->setVisible(!verb.isEmpty());
    close_->setText(verb.isEmpty() || !unpack_->isVisible() ? Tr::tr("Close") : Tr::tr("Cancel"));
}

} // namespace wp::ui
