#include "ui/maintenance/history_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace wp::ui {
namespace {

QString verbOf(HistoryChoice::Kind kind)
{
    switch (kind) {
    case HistoryChoice::Kind::Keep:
        return Tr::tr("Keep the history");
    case HistoryChoice::Kind::NewId:
        return Tr::tr("Use a new ID");
    case HistoryChoice::Kind::Clear:
        return Tr::tr("Clear history");
    case HistoryChoice::Kind::Later:
        break;
    }
    return Tr::tr("Save the settings");
}

} // namespace

HistoryDialog::HistoryDialog(Client& client, const std::vector<EditedWatch>& watches, HistoryChoicePage::Offer offer,
                             QWidget* parent)
    : QDialog(parent),
      watches_(new QListWidget),
      running_(plainLabel({}, nullptr, Tone::Muted)),
      reason_(makeReasonField())
{
    const bool isOne = watches.size() == 1;
    setWindowTitle(Tr::tr("Saved history"));
    const QString heading =
        !isOne
            ? filled(Tr::tr("The saved history of %1 watches is for other folders. Choose for each."), watches.size())
        : offer == HistoryChoicePage::Offer::KeepOnly
            ? filled(Tr::tr("Keep the history of \"%1\" for its present folder and filters?"), watches.front().name)
            : filled(Tr::tr("The saved history of %1 is for another folder or other filters."), watches.front().name);

    auto* stack = new QStackedWidget;
    for (const EditedWatch& watch : watches) {
        pages_.push_back(new HistoryChoicePage(client, watch, offer));
        stack->addWidget(pages_.back());
        watches_->addItem(formatName(watch.name));
        connect(pages_.back(), &HistoryChoicePage::changed, this, &HistoryDialog::refresh);
    }
    watches_->setObjectName("watches");
    watches_->setAccessibleName(Tr::tr("Watches"));
    watches_->setToolTip(watches_->accessibleName());
    watches_->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    watches_->setSpacing(1);
    watches_->setCurrentRow(0);
    connect(watches_, &QListWidget::currentRowChanged, stack, &QStackedWidget::setCurrentIndex);

    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(isOne ? 0 : 12);
    grid->addWidget(watches_, 0, 0);
    grid->addWidget(stack, 0, 1);
    grid->addWidget(running_, 1, 0, 1, 2);
    grid->addWidget(reason_, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    watches_->setVisible(!isOne);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    cancel_ = buttons->button(QDialogButtonBox::Cancel);
    goOn_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    goOn_->setObjectName("goOn");
    layOutDialog(*this, {isOne ? 700 : 900, 600}, headingLabel(heading), body, buttons);
    offerManual(*this, "recovery.md#changing-a-folder-a-server-or-a-filter");
    refresh();
}

std::vector<HistoryChoice> HistoryDialog::choices() const
{
    std::vector<HistoryChoice> all;
    std::ranges::transform(pages_, std::back_inserter(all), &HistoryChoicePage::choice);
    for (HistoryChoice& choice : all)
        choice.reason = reason_->text().trimmed();
    return all;
}

bool HistoryDialog::isAnyRunning() const
{
    return std::ranges::any_of(pages_, &HistoryChoicePage::isRunning);
}

void HistoryDialog::done(int result)
{
    std::ranges::for_each(pages_, &HistoryChoicePage::cancel);
    QDialog::done(result);
}

void HistoryDialog::refresh()
{
    std::set<HistoryChoice::Kind> kinds;
    for (size_t position = 0; position < pages_.size(); ++position) {
        const HistoryChoicePage& page = *pages_[position];
        kinds.insert(page.choice().kind);
        const Icon sign = page.isBusy()                          ? Icon::Clock
                          : page.isReady() && !page.hasWarning() ? Icon::Check
                                                                 : Icon::Warning;
        watches_->item(static_cast<int>(position))->setIcon(icon(sign));
    }
    goOn_->setText(kinds.size() == 1 ? verbOf(*kinds.begin()) : Tr::tr("Do as chosen"));
    goOn_->setEnabled(std::ranges::all_of(pages_, &HistoryChoicePage::isReady));
    // Enter never abandons anything.
    (kinds == std::set{HistoryChoice::Kind::Keep} ? goOn_ : cancel_)->setDefault(true);
    running_->setText(pages_.size() == 1
                          ? Tr::tr("The watch is running. It is stopped for this, and then started again.")
                          : Tr::tr("Running watches are stopped for this, and then started again."));
    running_->setVisible(isAnyRunning());
}

} // namespace wp::ui
