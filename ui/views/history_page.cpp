#include "ui/views/history_page.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/entry_descriptions.h"
#include "ui/views/event_details.h"
#include "ui/views/event_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/table_view.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QSplitter>

namespace wp::ui {
namespace {

/// The data of the periods is a number of days, today included, or one of these.
constexpr int anyTime = 0;
constexpr int chosenDays = -1;

std::vector<std::pair<QString, std::set<Happening>>> outcomeChoices()
{
    using enum Happening;
    return {{Tr::tr("Everything"), {}},
            {Tr::tr("Recorded"), {Recorded}},
            {Tr::tr("Delivered"), {Delivered}},
            {Tr::tr("Failed"), {Failed}},
            {Tr::tr("Held"), {Held}},
            {Tr::tr("Failed attempts"), {StepFailed}},
            {Tr::tr("Discarded"), {Discarded}},
            {Tr::tr("Superseded"), {Superseded}},
            {Tr::tr("Skipped"), {Skipped}},
            {Tr::tr("Operators' actions"),
             {Retried, Discarded, Redone, Released, Approved, Rejected, Acknowledged, Paused, Resumed, Maintenance}},
            {Tr::tr("Alerts"), {AlertRaised, AlertCleared, Acknowledged}},
            {Tr::tr("Starts and changes"), {Started, Stopped, Reconfigured, Maintenance}}};
}

TableModel<HistoryEntry>* makeHistoryModel()
{
    using Entry = const HistoryEntry&;
    return new TableModel<HistoryEntry>(
        keyOfEntry,
        {{Tr::tr("Time"), 18, [](Entry entry) { return Cell{formatDateTime(entry.at)}; }},
         {Tr::tr("Watch"), 10, [](Entry entry) { return Cell{formatName(entry.watch)}; }},
         {Tr::tr("File"), 0, [](Entry entry) { return Cell{formatName(entry.path)}; }},
         {Tr::tr("What happened"), 25, happeningCell},
         {Tr::tr("Details"), 0, entryDetailsCell}},
        nullptr);
}

WallTime startOfLocalDay(QDate day)
{
    return fromEpochMillis(day.startOfDay().toMSecsSinceEpoch());
}

} // namespace

HistoryPage::HistoryPage(Session& session)
    : LiveView(session),
      model_(makeHistoryModel()),
      table_(new TableView("history", Tr::tr("History"), model_)),
      details_(new EventDetails(session)),
      problems_(new InlineMessage),
      newer_(
          makeButton({"newerEntries", Tr::tr("Newer"), {}, Icon::Up}, [this] { turnTo(page_ > 0 ? page_ - 1 : 0); })),
      older_(makeButton({"olderEntries", Tr::tr("Older"), {}, Icon::Down}, [this] { turnTo(page_ + 1); }))
{
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::showSelection);
    QPushButton* save = makeButton({"exportHistory", Tr::tr("Export…"),
                                    Tr::tr("Saves all entries that match, as CSV or JSON Lines."), Icon::Export},
                                   [this] { askAndExportHistory(this, this->session(), filter()); });
    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(table_);
    split->addWidget(details_);
    split->setSizes({550, 450});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({0, 0, 0, 6});
    column->addWidget(headingLabel(Tr::tr("History"), 1.4));
    column->addLayout(makeFilterRow());
    column->addWidget(makeDates());
    column->addWidget(problems_);
    column->addWidget(split, 1);
    column->addLayout(makeRow({save, nullptr, newer_, older_}));
    setManualPage(*this, "history.md");
    HistoryPage::forget();
}

QBoxLayout* HistoryPage::makeFilterRow()
{
    search_ = makeSearchField("historySearch", Tr::tr("Search file names"));
    connect(search_, &QLineEdit::textChanged, this, [this] { turnTo(0); });
    const auto makeChoice = [](const char* name, const QString& label) {
        auto* choice = new QComboBox;
        choice->setObjectName(name);
        choice->setAccessibleName(label);
        choice->setToolTip(label);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        return choice;
    };
    periods_ = makeChoice("historyPeriods", Tr::tr("Time"));
    periods_->addItem(Tr::tr("Any time"), anyTime);
    periods_->addItem(Tr::tr("Today"), 1);
    periods_->addItem(Tr::tr("Last 7 days"), 7);
    periods_->addItem(Tr::tr("Last 30 days"), 30);
    periods_->addItem(Tr::tr("Choose dates"), chosenDays);
    outcomes_ = makeChoice("historyOutcomes", Tr::tr("What happened"));
    for (const auto& [label, whats] : outcomeChoices())
        outcomes_->addItem(label);
    tags_ = makeChoice("historyTags", Tr::tr("Tag"));
    for (QComboBox* choice : {periods_, outcomes_, tags_})
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { turnTo(0); });
    return makeRow({search_, periods_, outcomes_, tags_});
}

QWidget* HistoryPage::makeDates()
{
    const auto makeDay = [this](const char* name, QLabel* label, QDate day) {
        auto* edit = new QDateEdit(day);
        edit->setObjectName(name);
        edit->setCalendarPopup(true);
        edit->setAccessibleName(label->text());
        label->setBuddy(edit);
        label->setWordWrap(false);
        connect(edit, &QDateEdit::dateChanged, this, [this] { turnTo(0); });
        return edit;
    };
    QLabel* from = plainLabel(Tr::tr("First day:"));
    QLabel* to = plainLabel(Tr::tr("Last day:"));
    firstDay_ = makeDay("firstDay", from, QDate::currentDate().addDays(-1));
    lastDay_ = makeDay("lastDay", to, QDate::currentDate());
    dates_ = new QWidget;
    dates_->setLayout(makeRow({nullptr, from, firstDay_, to, lastDay_}));
    dates_->layout()->setContentsMargins({});
    return dates_;
}

void HistoryPage::focusSearch()
{
    search_->setFocus();
    search_->selectAll();
}

void HistoryPage::chooseTag(const QString& tag)
{
    tags_->setCurrentIndex(std::max(0, tags_->findData(tag)));
}

HistoryFilter HistoryPage::filter() const
{
    HistoryFilter filter{.search = search_->text().trimmed(),
                         .whats = outcomeChoices().at(static_cast<size_t>(outcomes_->currentIndex())).second,
                         .tag = tags_->currentData().toString()};
    if (const int days = periods_->currentData().toInt(); days == chosenDays) {
        filter.since = startOfLocalDay(std::min(firstDay_->date(), lastDay_->date()));
        filter.before = startOfLocalDay(std::max(firstDay_->date(), lastDay_->date()).addDays(1));
    } else if (days != anyTime) {
        filter.since = startOfLocalDay(QDate::currentDate().addDays(1 - days));
    }
    return filter;
}

void HistoryPage::forget()
{
    const QString chosen = tags_->currentData().toString();
    const QSignalBlocker quiet(tags_);
    tags_->clear();
    tags_->addItem(Tr::tr("Any tag"));
    for (const QString& tag : session().config().tags())
        tags_->addItem(printable(tag), tag);
    tags_->setCurrentIndex(std::max(0, tags_->findData(chosen)));
    tags_->setVisible(tags_->count() > 1);
    turnTo(0);
}

void HistoryPage::turnTo(uint32_t page)
{
    if (page == 0)
        pagedBefore_.reset();
    else if (!pagedBefore_ && !model_->rows().empty())
        pagedBefore_ = model_->rows().front().at + 1ms;
    page_ = page;
    read_.restart();
    shownRevisions_.reset();
    dates_->setVisible(periods_->currentData() == chosenDays);
    newer_->setEnabled(page > 0);
    older_->setEnabled(false);
    table_->setPlaceholder({});
    table_->scrollToTop();
    if (isVisible())
        refresh();
}

void HistoryPage::refresh()
{
    std::vector<int64_t> revisions;
    for (const WatchConfig& watch : session().config().watches)
        revisions.push_back(session().status(watch.name).ledgerRevision);
    for (const GroupConfig& group : session().config().groups)
        revisions.push_back(session().groupStatus(group.name).revision);
    if (shownRevisions_ && (page_ > 0 || revisions == shownRevisions_))
        return;
    call::SearchHistory search{filter(), page_};
    if (pagedBefore_)
        search.filter.before = pagedBefore_;
    read_.ask(session().client(), search, [this, revisions](const Result<FoundEntries>& found) {
        shownRevisions_ = found ? std::optional(revisions) : std::nullopt;
        showFound(found);
    });
}

void HistoryPage::showFound(const Result<FoundEntries>& found)
{
    FoundEntries shown = found.value_or(FoundEntries());
    const bool isFiltered = !search_->text().isEmpty() || periods_->currentIndex() > 0 ||
                            outcomes_->currentIndex() > 0 || tags_->currentIndex() > 0;
    table_->setPlaceholder(found ? Tr::tr("No entry matches.") : found.error().message,
                           found && isFiltered ? Tr::tr("Show all") : QString(), [this] {
                               search_->clear();
                               for (QComboBox* choice : {periods_, outcomes_, tags_})
                                   choice->setCurrentIndex(0);
                           });
    problems_->showMessage(Tone::Warning, shown.problems.mid(0, 3).join(u'\n'));
    older_->setEnabled(shown.hasMore);
    model_->setRows(std::move(shown.entries));
    showSelection();
}

void HistoryPage::showSelection()
{
    const QModelIndexList chosen = table_->selectionModel()->selectedRows();
    const HistoryEntry entry = chosen.isEmpty() ? HistoryEntry() : model_->at(chosen.first());
    details_->choose(entry.watch, entry.event);
}

} // namespace wp::ui
