#include "ui/views/timeline.h"

#include "base/text.h"
#include "ui/views/entry_descriptions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/wording.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace wp::ui {

Timeline::Timeline(const QString& name) : panel_(new QWidget), caption_(plainLabel()), output_(new QPlainTextEdit)
{
    const auto what = [](const Row& row) {
        return row.isToCome ? Cell{Tr::tr("Next attempt"), Tone::Info, Icon::Clock} : happeningCell(row.entry);
    };
    const auto took = [](const Row& row) {
        return Cell{row.entry.attempt.type.empty() ? QString() : describeDuration(row.entry.attempt.duration),
                    Tone::Muted};
    };
    model_ =
        new TableModel<Row>([](const Row& row) { return keyOfEntry(row.entry); },
                            {{Tr::tr("Time"), 18, [](const Row& row) { return Cell{formatDateTime(row.entry.at)}; }},
                             {Tr::tr("What happened"), 0, what},
                             {Tr::tr("Duration"), 7, took, Qt::AlignRight},
                             {Tr::tr("Details"), 0, [](const Row& row) { return entryDetailsCell(row.entry); }}},
                            nullptr);
    table_ = new TableView(name + "Timeline", Tr::tr("Timeline"), model_);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Timeline::showOutput);

    output_->setObjectName(name + "Output");
    output_->setAccessibleName(Tr::tr("Command output"));
    output_->setToolTip(output_->accessibleName());
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    output_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    output_->setTabChangesFocus(true);
    caption_->setMinimumWidth(120); // A long path has nowhere to wrap, and must not widen the window.
    auto* column = new QVBoxLayout(panel_);
    column->setContentsMargins({});
    column->addWidget(caption_);
    column->addWidget(output_, 1);
    panel_->hide();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(table_, 8);
    row->addWidget(panel_, 5);
}

void Timeline::showEntries(std::vector<HistoryEntry> entries, std::optional<WallTime> nextAttempt)
{
    std::vector<Row> rows;
    std::ranges::transform(entries, std::back_inserter(rows),
                           [](HistoryEntry& entry) { return Row{std::move(entry)}; });
    if (nextAttempt)
        rows.push_back({{.at = *nextAttempt}, true});
    const bool followsTheEnd = rows.size() != model_->rows().size() && !table_->selectionModel()->hasSelection();
    model_->setRows(std::move(rows));
    if (followsTheEnd)
        table_->scrollToBottom();
    showOutput();
}

void Timeline::setPlaceholder(const QString& text)
{
    table_->setPlaceholder(text);
}

void Timeline::showOutput()
{
    constexpr int detailsColumn = 3;
    const std::vector<Row>& rows = model_->rows();
    const auto last =
        std::find_if(rows.rbegin(), rows.rend(), [](const Row& row) { return row.entry.attempt.step > 0; });
    HistoryEntry shown;
    if (const QModelIndexList chosen = table_->selectionModel()->selectedRows(); !chosen.isEmpty())
        shown = model_->at(chosen.first()).entry;
    else if (last != rows.rend() && !last->entry.attempt.error.isEmpty())
        shown = last->entry;
    const StepAttempt& attempt = shown.attempt;
    panel_->setVisible(!attempt.output.empty());
    table_->setColumnHidden(detailsColumn, !attempt.output.empty());
    caption_->setText(
        happeningCell(shown).text +
        (attempt.error.isEmpty() ? QString() : ": " + printable(inWindowWords(withoutOutputHint(attempt.error)))));
    replaceText(*output_, toText(attempt.output));
}

} // namespace wp::ui
