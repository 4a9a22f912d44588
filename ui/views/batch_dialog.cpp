#include "ui/views/batch_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/descriptions.h"
#include "ui/views/event_details.h"
#include "ui/views/timeline.h"
#include "ui/widgets/format.h"
#include "ui/widgets/screen.h"
#include "ui/widgets/table_view.h"

#include <QDialogButtonBox>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wp::ui {
namespace {

TableModel<BatchFile>* makeBatchFilesModel()
{
    using File = const BatchFile&;
    return new TableModel<BatchFile>(
        [](File file) { return file.event.id.toString(); },
        {{Tr::tr("Topic"), 14, [](File file) { return Cell{formatName(file.watch)}; }},
         {Tr::tr("File"), 0, [](File file) { return Cell{formatName(file.event.path)}; }},
         {Tr::tr("Size"), 10, [](File file) { return Cell{formatSize(file.event.version.size)}; }, Qt::AlignRight},
         {Tr::tr("Delivery"), 15, [](File file) { return deliveryCell(file.event.delivery.state); }}},
        nullptr);
}

QString describeClosing(const ClosedBatch& batch)
{
    const QString when = formatDateTime(batch.closedAt);
    QStringList lines = {batch.releasedBy.isEmpty()
                             ? filled(Tr::tr("Closed on %1."), when)
                             : filled(Tr::tr("Released by %1 on %2."), printable(batch.releasedBy), when)};
    if (!batch.key.empty())
        lines += filled(Tr::tr("Key: %1"), formatName(batch.key));
    return (lines << filled(Tr::tr("Batch ID: %1"), batch.id)).join(u'\n');
}

} // namespace

BatchDialog::BatchDialog(Session& session, const std::string& group, const ClosedBatch& batch, QWidget* parent)
    : QDialog(parent),
      files_(makeBatchFilesModel()),
      fileTable_(new TableView("batchFiles", Tr::tr("Files"), files_)),
      details_(new EventDetails(session)),
      steps_(new Timeline("batch")),
      leftOut_(plainLabel({}, nullptr, Tone::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(filled(Tr::tr("A batch of %1"), formatName(group)));
    QLabel* closing = plainLabel(describeClosing(batch));
    closing->setObjectName("batchClosing");
    closing->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(fileTable_);
    split->addWidget(details_);
    split->setSizes({450, 550});
    auto* tabs = new QTabWidget;
    tabs->setObjectName("batchTabs");
    for (const auto& [content, label] :
         {std::pair<QWidget*, QString>(split, Tr::tr("Files")), {steps_, Tr::tr("The group's steps")}}) {
        auto* page = new QWidget;
        (new QVBoxLayout(page))->addWidget(content);
        tabs->addTab(page, label);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(closing);
    column->addWidget(tabs, 1);
    column->addWidget(leftOut_);
    column->addWidget(buttons);
    leftOut_->hide();
    resizeWithinScreen(*this, {900, 600});
    offerManual(*this, "groups.md#how-a-batch-runs");

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(fileTable_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BatchDialog::showSelection);
    const auto read = [this, &session, call = call::ReadBatchStory{group, batch.id}] {
        read_.ask(session.client(), call, std::bind_front(&BatchDialog::showStory, this));
    };
    connect(&session, &Session::updated, this, read);
    read();
}

void BatchDialog::showStory(const Result<BatchStory>& story)
{
    BatchStory shown = story.value_or(BatchStory());
    const int64_t more = shown.fileCount - std::ssize(shown.files);
    leftOut_->setText(filled(Tr::tr("Further files, which are not listed: %1"), formatCount(more)));
    leftOut_->setVisible(more > 0);
    fileTable_->setPlaceholder(story ? QString() : story.error().message);
    steps_->setPlaceholder(story ? Tr::tr("The group has run no step of its own.") : story.error().message);
    files_->setRows(std::move(shown.files));
    steps_->showEntries(std::move(shown.entries));
    if (!fileTable_->currentIndex().isValid())
        fileTable_->setCurrentIndex(files_->index(0, 0));
}

void BatchDialog::showSelection()
{
    const QModelIndexList chosen = fileTable_->selectionModel()->selectedRows();
    if (chosen.isEmpty())
        details_->choose({}, {});
    else
        details_->choose(files_->at(chosen.first()).watch, files_->at(chosen.first()).event.id);
}

} // namespace wp::ui
