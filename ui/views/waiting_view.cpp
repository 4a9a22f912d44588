#include "ui/views/waiting_view.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/descriptions.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/wording.h"

#include <QVBoxLayout>

namespace wp::ui {
namespace {

constexpr size_t waitingFilesShown = 500;

Cell waitingProgressCell(const WaitingFile& file)
{
    Cell cell = reasonCell(file.why.reason);
    return file.percent < 0 ? cell : Cell{.text = cell.text, .percent = file.percent};
}

TableModel<WaitingFile>* makeWaitingModel()
{
    using File = const WaitingFile&;
    return new TableModel<WaitingFile>(
        &WaitingFile::path,
        {{Tr::tr("File"), 21, [](File file) { return Cell{formatName(file.path)}; }},
         {Tr::tr("Size"), 10, [](File file) { return Cell{formatSize(file.size)}; }, Qt::AlignRight},
         {Tr::tr("Progress"), 13, waitingProgressCell},
         {Tr::tr("Why"), 0, [](File file) { return Cell{printable(inWindowWords(file.why.message))}; }}},
        nullptr);
}

} // namespace

WaitingView::WaitingView(Session& session)
    : LiveView(session),
      model_(makeWaitingModel()),
      table_(new TableView("waiting", Tr::tr("Waiting"), model_, 2)),
      footer_(plainLabel({}, nullptr, Tone::Muted))
{
    connect(table_, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit explanationWanted(model_->at(index).path); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    column->addWidget(footer_);
    footer_->hide();
    setManualPage(*this, "configuration.md#when-a-file-is-ready");
}

void WaitingView::forget()
{
    read_.restart();
    model_->setRows({});
}

void WaitingView::explainEmptiness(const WatchStatus& status)
{
    if (status.isRunning())
        table_->setPlaceholder(Tr::tr("No file is waiting."), Tr::tr("Why not this file?"),
                               [this] { emit explanationWanted({}); });
    else
        table_->setPlaceholder(Tr::tr("Start the watch to see which files wait."),
                               session().canChange() ? Tr::tr("Start") : QString(),
                               [this] { session().start(subject()); });
}

void WaitingView::refresh()
{
    if (!watch())
        return;
    read_.ask(session().client(), call::ListWaiting{subject().name, waitingFilesShown},
              [this](const Result<std::vector<WaitingFile>>& answer) {
                  std::vector<WaitingFile> files = answer.value_or(std::vector<WaitingFile>());
                  const WatchStatus& status = session().status(subject().name);
                  const int64_t more = status.live ? status.live->pending - std::ssize(files) : 0;
                  footer_->setText(filled(Tr::tr("… and %1 more"), formatCount(more)));
                  footer_->setVisible(more > 0 && files.size() == waitingFilesShown);
                  explainEmptiness(status);
                  // By name: in the order in which they are due, rows would keep changing places.
                  std::ranges::sort(files, {}, &WaitingFile::path);
                  model_->setRows(std::move(files));
              });
}

} // namespace wp::ui
