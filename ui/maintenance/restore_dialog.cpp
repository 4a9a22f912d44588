#include "ui/maintenance/restore_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/maintenance/backup_picker.h"
#include "ui/maintenance/job_progress.h"
#include "ui/maintenance/plan_view.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/screen.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace wp::ui {
namespace {

enum RestoreColumn { MadeAtColumn, MadeByColumn, GenerationColumn, FileCountColumn, RoomColumn };

class PaddedChoiceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(20, 8);
    }
};

std::string sourceOfChoice(const QTreeWidgetItem& item)
{
    return item.data(MadeAtColumn, Qt::UserRole).toByteArray().toStdString();
}

QString roomOfChoices(const QList<QTreeWidgetItem*>& items)
{
    int64_t bytes = 0;
    for (const QTreeWidgetItem* item : items)
        bytes += item->data(RoomColumn, Qt::UserRole).toLongLong();
    return formatSize(bytes);
}

QString describeArchiveAction(const std::string& action)
{
    if (action == previousCheckpointAction)
        return Tr::tr("The previous checkpoint (.bak)");
    if (action == presentCheckpointAction)
        return Tr::tr("The present checkpoint");
    if (action == "backup")
        return Tr::tr("Backup");
    if (action == "reprocess")
        return Tr::tr("Before reprocessing");
    if (action == "clear")
        return Tr::tr("Before clearing");
    if (action == "restore")
        return Tr::tr("Before restoring");
    if (action == "upgrade")
        return Tr::tr("Before a format update");
    if (action == "adopt")
        return Tr::tr("Before keeping the history");
    if (action == "takeover")
        return Tr::tr("The checkpoint that was taken over");
    if (action == "export-hop")
        return Tr::tr("Before exporting for Hop");
    return toText(action);
}

} // namespace

RestoreDialog::RestoreDialog(Client& client, EditedWatch watch, const std::vector<Archive>& choices, QWidget* parent)
    : QDialog(parent),
      watch_(std::move(watch)),
      choices_(new QTreeWidget),
      progress_(new JobProgress(client)),
      plan_(new PlanView),
      room_(plainLabel({}, nullptr, Tone::Muted)),
      remove_(makeButton({"removeArchives", Tr::tr("Remove…"),
                          Tr::tr("Removes the selected archives. Hold Shift or Ctrl to select several."), Icon::Remove},
                         [this] { askToRemove(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(filled(Tr::tr("Restore a backup of %1"), watch_.name));

    const QString heading = choices.empty() ? Tr::tr("This watch has no archives. Choose a file.")
                                            : Tr::tr("Choose the state to go back to.");
    choices_->setHeaderLabels({Tr::tr("Date"), Tr::tr("Kind"), Tr::tr("Generation"), Tr::tr("Files"), Tr::tr("Size")});
    choices_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    choices_->setAccessibleName(heading);
    choices_->setToolTip(heading);
    choices_->setRootIsDecorated(false);
    choices_->setItemDelegate(new PaddedChoiceDelegate(choices_));
    choices_->setAllColumnsShowFocus(true);
    choices_->header()->setStretchLastSection(false);
    choices_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    choices_->header()->setSectionResizeMode(MadeByColumn, QHeaderView::Stretch);
    for (const Archive& archive : choices) {
        QTreeWidgetItem* item =
            addChoice(archive.folder, {formatDateTime(archive.madeAt), describeArchiveAction(archive.action),
                                       archive.state ? formatCount(archive.state->generation) : QString(),
                                       archive.state ? formatCount(archive.state->fileCount) : Tr::tr("damaged")});
        if (archive.action != previousCheckpointAction && archive.action != presentCheckpointAction) {
            item->setText(RoomColumn, formatSize(archive.bytes));
            item->setData(RoomColumn, Qt::UserRole, qint64{archive.bytes});
        }
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* file = buttons->addButton(Tr::tr("Choose a file…"), QDialogButtonBox::ResetRole);
    file->setIcon(icon(Icon::Folder));
    file->setToolTip(Tr::tr("A .tar.gz, a .json or a .json.bak from anywhere."));
    goOn_ = buttons->addButton(Tr::tr("Restore…"), QDialogButtonBox::AcceptRole);
    goOn_->setToolTip(Tr::tr("You are asked before anything changes."));
    goOn_->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(heading));
    column->addWidget(choices_, 2);
    column->addLayout(makeRow({room_, nullptr, remove_}));
    room_->setObjectName("room");
    room_->setWordWrap(false);
    remove_->setAutoDefault(false);
    column->addWidget(progress_);
    column->addWidget(plan_, 3);
    column->addWidget(buttons);
    offerManual(*this, "recovery.md#what-restore-does");
    goOn_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    resizeWithinScreen(*this, {680, 560});

    connect(choices_, &QTreeWidget::itemSelectionChanged, this, &RestoreDialog::preview);
    showRoom();
    connect(file, &QPushButton::clicked, this,
            [this, &client] { pickBackupToRead(this, client, std::bind_front(&RestoreDialog::chooseFile, this)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto usable = std::ranges::find_if(choices, [](const Archive& archive) { return archive.state.has_value(); });
    choices_->setCurrentItem(choices_->topLevelItem(static_cast<int>(usable - choices.begin())));
}

void RestoreDialog::chooseFile(const QString& path)
{
    choices_->setCurrentItem(addChoice(toBytes(path), {{}, formatName(baseName(toBytes(path)))}));
}

std::string RestoreDialog::source() const
{
    const QList<QTreeWidgetItem*> selected = choices_->selectedItems();
    return selected.size() == 1 ? sourceOfChoice(*selected.front()) : std::string();
}

void RestoreDialog::done(int result)
{
    progress_->cancel();
    QDialog::done(result);
}

QTreeWidgetItem* RestoreDialog::addChoice(const std::string& source, const QStringList& columns)
{
    auto* item = new QTreeWidgetItem(choices_, columns);
    item->setData(MadeAtColumn, Qt::UserRole, QByteArray::fromStdString(source));
    item->setToolTip(MadeByColumn, plainToolTip(formatName(source)));
    for (const int column : {GenerationColumn, FileCountColumn, RoomColumn}) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        choices_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    return item;
}

QList<QTreeWidgetItem*> RestoreDialog::selectedArchives() const
{
    QList<QTreeWidgetItem*> items = choices_->selectedItems();
    items.removeIf([](const QTreeWidgetItem* item) { return item->text(RoomColumn).isEmpty(); });
    return items;
}

void RestoreDialog::askToRemove()
{
    const QList<QTreeWidgetItem*> items = selectedArchives();
    QStringList names;
    std::vector<std::string> folders;
    for (const QTreeWidgetItem* item : items) {
        names += filled("%1, %2", item->text(MadeAtColumn), item->text(MadeByColumn));
        folders.push_back(sourceOfChoice(*item));
    }
    const auto showRemoval = [this, items](const Result<MaintenanceOutcome>& outcome) {
        choices_->setEnabled(true);
        choices_->clearSelection();
        if (outcome)
            qDeleteAll(items);
        choices_->clearSelection();
        showRoom();
        plan_->showOutcome(outcome);
    };
    confirm(
        this,
        {filled(Tr::tr("Remove these archives of \"%1\"?"), watch_.name),
         filled(Tr::tr("That frees %1, and cannot be undone. The present state stays as it is."), roomOfChoices(items)),
         Tr::tr("Remove"), names},
        [this, folders, showRemoval] {
            // Another selection would start a preview, and the answer would be dropped.
            for (QWidget* control : std::initializer_list<QWidget*>{choices_, remove_, goOn_})
                control->setEnabled(false);
            progress_->run(call::RemoveArchives{watch_.table, folders}, showRemoval);
        });
}

void RestoreDialog::showRoom()
{
    const QList<QTreeWidgetItem*> archives = choices_->findItems("?*", Qt::MatchWildcard, RoomColumn);
    room_->setText(filled(Tr::tr("Archives: %1. Room that they take: %2."), archives.size(), roomOfChoices(archives)));
    remove_->setEnabled(!selectedArchives().isEmpty());
}

void RestoreDialog::preview()
{
    goOn_->setEnabled(false);
    remove_->setEnabled(!selectedArchives().isEmpty());
    plan_->clear();
    if (source().empty())
        return progress_->drop();
    progress_->run(call::PlanMaintenance{watch_.table, {MaintenanceAction::Kind::Restore, source()}},
                   [this](const Result<MaintenanceProposal>& proposal) {
                       plan_->showPlan(proposal ? Result<MaintenancePlan>(proposal->plan) : fail(proposal.error()));
                       goOn_->setEnabled(proposal.has_value());
                   });
}

} // namespace wp::ui
