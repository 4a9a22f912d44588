#include "ui/maintenance/maintenance_tab.h"

#include "base/text.h"
#include "ui/maintenance/backup_picker.h"
#include "ui/maintenance/destructive_action.h"
#include "ui/maintenance/history_dialog.h"
#include "ui/maintenance/job_progress.h"
#include "ui/maintenance/reprocess_dialog.h"
#include "ui/maintenance/restore_dialog.h"
#include "ui/maintenance/state_summary.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace wp::ui {

MaintenanceTab::MaintenanceTab(Client& client, WatchOfForm watchOfForm)
    : client_(client),
      watchOfForm_(std::move(watchOfForm)),
      advanced_(new QToolButton),
      progress_(new JobProgress(client)),
      result_(new InlineMessage),
      summary_(new StateSummary)
{
    QWidget* everyday = makeRows({{&MaintenanceTab::viewStatus, "viewStatus", Tr::tr("View status"),
                                   Tr::tr("What is saved, when, and how much room the archives take.")},
                                  {&MaintenanceTab::createBackup, "createBackup", Tr::tr("Create backup"),
                                   Tr::tr("Archive the saved state as it is, also while the watch runs.")},
                                  {&MaintenanceTab::reprocess, "reprocess", Tr::tr("Reprocess files…"),
                                   Tr::tr("Forget some known files, so that they are processed again.")}});
    QWidget* recovery = makeRows({{&MaintenanceTab::keepHistory, "keepHistory", Tr::tr("Keep the history…"),
                                   Tr::tr("Carry it over to a changed folder, server or filter.")},
                                  {&MaintenanceTab::clearHistory, "clearHistory", Tr::tr("Clear saved history…"),
                                   Tr::tr("Start over, as if this watch had never run.")},
                                  {&MaintenanceTab::restore, "restore", Tr::tr("Restore backup…"),
                                   Tr::tr("Fix damaged state, or undo one of these actions.")},
                                  {&MaintenanceTab::upgrade, "upgrade", Tr::tr("Update saved-state format…"),
                                   Tr::tr("Rewrite an old checkpoint in the current format.")},
                                  {&MaintenanceTab::exportToHop, "exportToHop", Tr::tr("Export for Apache Hop…"),
                                   Tr::tr("Write a checkpoint with which Hop carries on.")}});
    advanced_->setObjectName("advancedRecovery");
    advanced_->setText(Tr::tr("Advanced recovery"));
    advanced_->setToolTip(Tr::tr("For a watch that refuses to start, or to undo an action."));
    advanced_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    advanced_->setArrowType(Qt::RightArrow);
    advanced_->setAutoRaise(true);
    advanced_->setCheckable(true);
    result_->setClosable(true);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(plainLabel(Tr::tr("These actions use the state folder and ID that are in this form now, and take "
                                        "effect at once. Cancel will not undo them.")));
    for (QWidget* part : std::initializer_list<QWidget*>{everyday, advanced_, recovery, progress_, result_, summary_})
        column->addWidget(part);
    column->addStretch();
    recovery->hide();

    // Both groups' buttons are as wide as the widest, so that their help lines up.
    const QList<QPushButton*> buttons = everyday->findChildren<QPushButton*>() + recovery->findChildren<QPushButton*>();
    int widest = 0;
    for (const QPushButton* button : buttons)
        widest = std::max(widest, button->sizeHint().width());
    for (QPushButton* button : buttons)
        button->setMinimumWidth(widest + 12);

    connect(advanced_, &QToolButton::toggled, this, [this, recovery](bool open) {
        advanced_->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        recovery->setVisible(open);
    });
}

void MaintenanceTab::revealAdvancedRecovery()
{
    advanced_->setChecked(true);
    begin(&MaintenanceTab::diagnose);
}

QWidget* MaintenanceTab::makeRows(const std::vector<Row>& rows)
{
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(1, 1);
    for (const Row& row : rows) {
        auto* button = new QPushButton(row.title);
        button->setObjectName(row.objectName);
        button->setToolTip(row.help);
        button->setAutoDefault(false);
        button->setEnabled(!client_.isReadOnly() || row.action == &MaintenanceTab::viewStatus);
        connect(button, &QPushButton::clicked, this, [this, action = row.action] { begin(action); });
        const int line = grid->count() / 2;
        grid->addWidget(button, line, 0);
        grid->addWidget(plainLabel(row.help, nullptr, Tone::Muted), line, 1);
    }
    return group;
}

void MaintenanceTab::begin(Action action)
{
    // The buttons stay enabled meanwhile, or the keyboard's focus would jump away at every action.
    if (progress_->isBusy())
        return;
    result_->clear();
    summary_->hide();
    if (const Result<EditedWatch> watch = watchOfForm_())
        (this->*action)(*watch);
    else
        result_->showMessage(Tone::Error, watch.error().message);
}

template <class Call, class Done>
void MaintenanceTab::runJob(Call call, Done done, const QString& reason)
{
    progress_->run(
        std::move(call),
        [this, done = std::move(done)](ResultOf<Call> answer) {
            if (answer)
                done(std::move(*answer));
            else
                showError(answer.error());
        },
        reason);
}

void MaintenanceTab::showError(const Error& error)
{
    result_->showMessage(error.kind == ErrorKind::Cancelled ? Tone::Info : Tone::Error, inWindowWords(error.message));
}

void MaintenanceTab::viewStatus(const EditedWatch& watch)
{
    runJob(call::ReportState{watch.table}, [this](const StateReport& report) {
        summary_->showReport(report);
        if (report.refusal)
            showRefusal(*report.refusal);
    });
}

void MaintenanceTab::diagnose(const EditedWatch& watch)
{
    runJob(call::ReportState{watch.table}, [this](const StateReport& report) {
        if (report.refusal)
            showRefusal(*report.refusal);
    });
}

void MaintenanceTab::createBackup(const EditedWatch& watch)
{
    runJob(call::CreateBackup{watch.table}, [this, watch](const MaintenanceOutcome& outcome) {
        result_->showMessage(Tone::Success, outcome.message, Tr::tr("Save a portable copy…"),
                             [this, watch, archive = outcome.archive] { exportBackup(watch, archive); });
    });
}

void MaintenanceTab::exportBackup(const EditedWatch& watch, const std::string& archive)
{
    const QString name = filled("%1-%2.tar.gz", watch.id, QDate::currentDate().toString(Qt::ISODate));
    pickFileToWrite(this, client_, watch.stateDir, name, [this, watch, archive](const QString& file) {
        runJob(call::ExportBackup{watch.table, archive, toBytes(file)},
               [this](const MaintenanceOutcome& outcome) { result_->showMessage(Tone::Success, outcome.message); });
    });
}

void MaintenanceTab::reprocess(const EditedWatch& watch)
{
    runJob(call::PreviewReprocess{watch.table, ".*", true}, [this, watch](const MaintenancePlan& /*loaded*/) {
        auto* dialog = new ReprocessDialog(client_, watch, this);
        connect(dialog, &QDialog::accepted, this, [this, watch, dialog] {
            propose(watch, DestructiveAction::reprocess(dialog->pattern(), dialog->redoesMoved()));
        });
        dialog->open();
    });
}

void MaintenanceTab::keepHistory(const EditedWatch& watch)
{
    auto* dialog = new HistoryDialog(client_, {watch}, HistoryChoicePage::Offer::KeepOnly, this);
    connect(dialog, &QDialog::accepted, this, [this, watch, dialog] {
        const HistoryChoice choice = dialog->choices().front();
        const MaintenanceAction action{.kind = MaintenanceAction::Kind::Adopt, .adoption = choice.adoption};
        runJob(
            call::PerformMaintenance{watch.table, action, dialog->isAnyRunning()},
            [this, watch](const MaintenanceReport& report) { finish(watch, report); }, choice.reason);
    });
    dialog->open();
}

void MaintenanceTab::exportToHop(const EditedWatch& watch)
{
    pickFileToWrite(this, client_, watch.stateDir, toText(watch.id) + ".json", [this, watch](const QString& file) {
        runJob(call::ExportToHop{watch.table, toBytes(file)},
               [this](const MaintenanceOutcome& outcome) { result_->showMessage(Tone::Success, outcome.message); });
    });
}

void MaintenanceTab::clearHistory(const EditedWatch& watch)
{
    propose(watch, DestructiveAction::clear());
}

void MaintenanceTab::restore(const EditedWatch& watch)
{
    runJob(call::ListRestoreChoices{watch.table}, [this, watch](const std::vector<Archive>& choices) {
        auto* dialog = new RestoreDialog(client_, watch, choices, this);
        connect(dialog, &QDialog::accepted, this,
                [this, watch, dialog] { propose(watch, DestructiveAction::restore(dialog->source())); });
        dialog->open();
    });
}

void MaintenanceTab::upgrade(const EditedWatch& watch)
{
    propose(watch, DestructiveAction::upgrade());
}

void MaintenanceTab::finish(const EditedWatch& watch, const MaintenanceReport& report)
{
    if (!report.canStart)
        return showReport(report);
    // Until a failed watch starts again, every view would go on naming the fault that has just been fixed.
    progress_->run(call::StartAfterMaintenance{watch.table}, [this, outcome = report.outcome](const Result<>& started) {
        showReport({outcome, started ? std::nullopt : std::optional(started.error())});
    });
}

void MaintenanceTab::propose(const EditedWatch& watch, const DestructiveAction& action)
{
    runJob(call::PlanMaintenance{watch.table, action.action},
           [this, watch, action](const MaintenanceProposal& proposal) {
               if (proposal.plan.isNeeded)
                   askToPerform(watch, action, proposal.plan, proposal.isRunning);
               else
                   result_->showMessage(Tone::Info, proposal.plan.consequence);
           });
}

void MaintenanceTab::askToPerform(const EditedWatch& watch, const DestructiveAction& action,
                                  const MaintenancePlan& plan, bool isRunning)
{
    QStringList paragraphs = {inWindowWords(plan.consequence), archiveNotice(watch)};
    paragraphs += isRunning ? Tr::tr("The watch is running. It is stopped for this, and then started again.")
                            : Tr::tr("If the watch has failed, it is then started again.");
    confirmWithReason(this,
                      {filled(action.question, watch.name), paragraphs.join("\n\n"),
                       isRunning ? action.verbWhileRunning : action.verb},
                      [this, watch, action, isRunning](const QString& reason) {
                          runJob(
                              call::PerformMaintenance{watch.table, action.action, isRunning},
                              [this, watch](const MaintenanceReport& report) { finish(watch, report); }, reason);
                      });
}

void MaintenanceTab::showReport(const MaintenanceReport& report)
{
    if (report.restartError) {
        result_->showMessage(Tone::Warning,
                             report.outcome.message + u'\n' +
                                 filled(Tr::tr("The watch was not started again: %1"), report.restartError->message));
    } else {
        result_->showMessage(Tone::Success, inWindowWords(report.outcome.message));
    }
    emit savedStateChanged();
}

void MaintenanceTab::showRefusal(const Refusal& refusal)
{
    if (!refusal.remedy || client_.isReadOnly()) {
        result_->showMessage(Tone::Error, inWindowWords(refusal.cause));
        return;
    }
    const bool restores = refusal.remedy == Remedy::Restore;
    advanced_->setChecked(true);
    result_->showMessage(
        Tone::Error, inWindowWords(refusal.cause), restores ? Tr::tr("Restore backup…") : Tr::tr("Keep the history…"),
        [this, restores] { begin(restores ? &MaintenanceTab::restore : &MaintenanceTab::keepHistory); });
}

} // namespace wp::ui
