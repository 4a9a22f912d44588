#include "ui/editor/filter_preview.h"

#include "base/text.h"
#include "ui/connections/connection_test.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace wp::ui {

FilterPreview::FilterPreview(Client& client, InlineMessage* serverProblems)
    : client_(client),
      summary_(plainLabel()),
      problem_(serverProblems),
      files_(new QTreeWidget),
      test_(new ConnectionTest(client, *problem_))
{
    summary_->setObjectName("previewSummary");
    summary_->setMinimumWidth(1); // A long path must not widen the column.
    files_->setObjectName("previewFiles");
    files_->setAccessibleName(Tr::tr("Preview"));
    files_->setToolTip(plainToolTip(Tr::tr("The files that are in the folder now. Those in grey are left out.")));
    files_->setColumnCount(2);
    files_->setHeaderHidden(true);
    files_->setRootIsDecorated(false);
    files_->setUniformRowHeights(true);
    files_->setTextElideMode(Qt::ElideMiddle);
    files_->header()->setStretchLastSection(false);
    files_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    files_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(Tr::tr("Preview")), 1);
    refresh_ = addToolButton(top, Icon::Refresh, Tr::tr("Look again"), [this] { list(); });
    refresh_->setAutoRaise(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(files_, 1);
    layout->addWidget(summary_);
    connect(test_, &ConnectionTest::succeeded, this, &FilterPreview::list);
    showWatch({});
}

void FilterPreview::showWatch(const std::optional<EditedWatch>& watch)
{
    watch_ = watch;
    refresh_->setEnabled(watch.has_value());
    if (watch && listed_ && listsTheSameFiles(*watch, *listed_))
        return hasListing_ ? match(false) : void();
    if (watch && (!watch->connection || (!typing_ && watch->connection != rejected_)))
        return list();
    listed_.reset();
    showNothing(watch ? Tr::tr("Press the button above to look at the server.") : Tr::tr("Choose a folder."));
}

void FilterPreview::list()
{
    if (!watch_)
        return;
    listed_ = watch_;
    showNothing(Tr::tr("Looking…"));
    match(true);
}

void FilterPreview::match(bool listsAnew)
{
    call_.ask(client_, call::PreviewFolder{watch_->table, listsAnew},
              [this, filter = watch_->filter](const Result<SampleMatch>& found) {
                  hasListing_ = found.has_value();
                  if (!found)
                      return showProblem(found.error());
                  rejected_.reset();
                  if (filter == watch_->filter)
                      showMatch(*found);
                  else
                      match(false);
              });
}

void FilterPreview::showNothing(const QString& summary)
{
    call_.cancel();
    test_->cancel();
    hasListing_ = false;
    firstMatch_.reset();
    files_->clear();
    summary_->setText(summary);
    emit counted(-1);
}

void FilterPreview::showProblem(const Error& error)
{
    if (!listed_->connection)
        return summary_->setText(inWindowWords(error.message));
    summary_->clear();
    if (error.kind == ErrorKind::LoginRejected)
        rejected_ = listed_->connection;
    problem_->showMessage(Tone::Warning, inWindowWords(error.message), Tr::tr("Test"),
                          [this, connection = serverOf(*listed_)] { test_->start(*connection); });
}

void FilterPreview::showMatch(const SampleMatch& match)
{
    files_->clear();
    for (const SampledFile& file : match.shown) {
        const bool matches = files_->topLevelItemCount() < match.matching && file.rejection.isEmpty();
        auto* item = new QTreeWidgetItem(files_, {formatName(file.path), formatSize(file.size)});
        item->setIcon(0, matches ? icon(Icon::Check, Tone::Success) : icon(Icon::Close, Tone::Muted));
        item->setToolTip(0, plainToolTip((item->text(0) + u'\n' + inWindowWords(file.rejection)).trimmed()));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, toneColor(Tone::Muted));
        if (!matches)
            item->setForeground(0, toneColor(Tone::Muted));
    }
    firstMatch_ = match.matching > 0 ? std::optional(match.shown.front()) : std::nullopt;
    summary_->setText(filled(match.isComplete ? Tr::tr("Matching files: %1 of %2")
                                              : Tr::tr("Matching files: %1 of the %2 that were looked at"),
                             formatCount(match.matching), formatCount(match.lookedAt)));
    emit counted(match.isComplete ? match.matching : -1);
}

} // namespace wp::ui
