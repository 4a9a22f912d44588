#include "ui/views/events_view.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/session/operations.h"
#include "ui/views/board/board_scale.h"
#include "ui/views/descriptions.h"
#include "ui/views/event_details.h"
#include "ui/views/event_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSplitter>

namespace wp::ui {
namespace {

constexpr std::array filterKinds{RecordKind::Created, RecordKind::Modified, RecordKind::Deleted};
constexpr std::array filterStates{DeliveryState::Queued,     DeliveryState::Retrying,  DeliveryState::Failed,
                                  DeliveryState::Held,       DeliveryState::Delivered, DeliveryState::Discarded,
                                  DeliveryState::Superseded, DeliveryState::Skipped,   DeliveryState::Suppressed};

bool isAnyEvent(const Record& /*event*/)
{
    return true;
}

bool canRetryEvent(const Record& event)
{
    return event.delivery.state == DeliveryState::Failed || event.delivery.state == DeliveryState::Retrying;
}

bool isHeldEvent(const Record& event)
{
    return event.delivery.state == DeliveryState::Held;
}

bool canDiscardEvent(const Record& event)
{
    return isUndelivered(event.delivery.state);
}

bool canRedoEvent(const Record& event)
{
    return event.kind != RecordKind::Deleted;
}

Cell eventDeliveryCell(const Record& event)
{
    Cell cell = deliveryCell(event.delivery.state);
    cell.hint = event.delivery.error;
    return cell;
}

QString describeEventPeriod(WallTime since, std::optional<WallTime> until)
{
    if (!until)
        return filled(Tr::tr("Since %1"), formatNearby(since));
    const QDateTime start = localTime(since);
    const QDateTime end = localTime(*until + 1ms);
    if (start == start.date().startOfDay() && end == start.date().addDays(1).startOfDay())
        return QLocale().toString(start.date(), QLocale::ShortFormat);
    return filled(Tr::tr("%1 to %2"), formatNearby(since), formatNearby(*until + 1ms));
}

TableModel<Record>* makeEventsModel()
{
    using Event = const Record&;
    return new TableModel<Record>(
        [](Event event) { return std::to_string(event.sequence); },
        {{Tr::tr("Time"), 18, [](Event event) { return Cell{formatDateTime(event.detectedAt)}; }},
         {Tr::tr("Event"), 13,
          [](Event event) {
              if (event.past.lateFor)
                  return Cell{Tr::tr("Came late"), Tone::Warning, Icon::Clock};
              return Cell{event.isRedo ? Tr::tr("Sent again") : describeEventKind(event.kind)};
          }},
         {Tr::tr("File"), 0, [](Event event) { return Cell{formatName(event.path)}; }},
         {Tr::tr("Size"), 10, [](Event event) { return Cell{formatSize(event.version.size)}; }, Qt::AlignRight},
         {Tr::tr("Delivery"), 15, eventDeliveryCell}},
        nullptr);
}

} // namespace

EventsView::EventsView(Session& session)
    : LiveView(session),
      model_(makeEventsModel()),
      table_(new TableView("events", Tr::tr("Events"), model_)),
      details_(new EventDetails(session))
{
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventsView::showSelection);

    connect(details_, &EventDetails::linkFollowed, this, [this](const EventId& id) {
        if (const auto event = std::ranges::find(model_->rows(), id, &Record::id); event != model_->rows().end())
            table_->setCurrentIndex(model_->index(static_cast<int>(event - model_->rows().begin()), 0));
    });

    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(table_);
    split->addWidget(details_);
    split->setSizes({520, 480});

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeFilterRow());
    column->addWidget(split, 1);
    column->addLayout(makeCommandRow());
    setManualPage(*this, "actions.md#order-retries-and-outages");
    showSelection();
}

QBoxLayout* EventsView::makeFilterRow()
{
    search_ = makeSearchField("eventSearch", Tr::tr("Search file names"));
    connect(search_, &QLineEdit::textChanged, this, [this] { turnPage({}); });

    kinds_ = new QComboBox;
    kinds_->setObjectName("eventKinds");
    kinds_->setAccessibleName(Tr::tr("Event"));
    kinds_->addItem(Tr::tr("Any event"));
    for (const RecordKind kind : filterKinds)
        kinds_->addItem(describeEventKind(kind));
    states_ = new QComboBox;
    states_->setObjectName("eventStates");
    states_->setAccessibleName(Tr::tr("Delivery"));
    states_->addItem(Tr::tr("Any delivery"));
    for (const DeliveryState state : filterStates)
        states_->addItem(deliveryCell(state).text);
    for (QComboBox* choice : {kinds_, states_})
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { turnPage({}); });

    period_ = makeButton(
        {"eventPeriod", {}, Tr::tr("Only the events of this time are shown. Click to show all."), Icon::Close},
        [this] { setPeriod({}, {}); });
    period_->hide();
    pause_ = makeButton({"pause", Tr::tr("Pause"), Tr::tr("Holds the table still. The watch goes on."), Icon::Pause},
                        [this] {
                            const Sequence newest = model_->rows().empty() ? 0 : model_->rows().front().sequence;
                            turnPage(pageStarts_.empty() ? std::vector{newest + 1} : std::vector<Sequence>());
                        });
    pause_->setCheckable(true);
    QPushButton* save = makeButton(
        {"export", Tr::tr("Export…"), Tr::tr("Saves all events that match, as CSV or JSON Lines."), Icon::Export},
        [this] {
            if (watch())
                askAndExportEvents(this, session(), *watch(), filter());
        });
    return makeRow({search_, period_, kinds_, states_, pause_, save});
}

QBoxLayout* EventsView::makeCommandRow()
{
    using Operation = void (Operations::*)(const WatchConfig&, const std::vector<Record>&) const;
    const auto onSelected = [this](Operation operation, bool (*isWanted)(const Record&)) {
        return [this, operation, isWanted] {
            if (watch())
                (Operations(session(), this).*operation)(*watch(), selected(isWanted));
        };
    };
    retry_ =
        makeAction(this,
                   {"retry", Tr::tr("Retry"),
                    Tr::tr("Tries the selected events again now, if they have failed or wait for their next attempt."),
                    Icon::Refresh},
                   onSelected(&Operations::retry, canRetryEvent));
    release_ = makeAction(
        this, {"releaseHeld", Tr::tr("Release…"), Tr::tr("Lets the selected held files go on."), Icon::Release},
        onSelected(&Operations::releaseHeld, isHeldEvent));
    discard_ = makeAction(
        this, {"discard", Tr::tr("Discard…"), Tr::tr("Gives up the selected undelivered events."), Icon::Remove},
        onSelected(&Operations::discard, canDiscardEvent));
    redo_ = makeAction(
        this, {"redo", Tr::tr("Redo…"), Tr::tr("Sends the selected files through the actions again."), Icon::Play},
        onSelected(&Operations::redo, canRedoEvent));
    QAction* copy = makeAction(
        this, {"copyPath", Tr::tr("Copy path"), {}, Icon::Copy},
        [this] {
            QStringList paths;
            for (const Record& event : selected(isAnyEvent))
                paths += toText(fileName(watch()->origin(), event.path));
            QGuiApplication::clipboard()->setText(paths.join(u'\n'));
        },
        QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    table_->addActions({retry_, release_, discard_, redo_, copy});

    newer_ = makeButton({"newer", Tr::tr("Newer"), {}, Icon::Up},
                        [this] { turnPage({pageStarts_.begin(), pageStarts_.end() - (pageStarts_.empty() ? 0 : 1)}); });
    older_ = makeButton({"older", Tr::tr("Older"), {}, Icon::Down}, [this] {
        std::vector<Sequence> starts = pageStarts_;
        starts.push_back(model_->rows().back().sequence);
        turnPage(std::move(starts));
    });
    return makeRow(
        {makeButton(retry_), makeButton(release_), makeButton(discard_), makeButton(redo_), nullptr, newer_, older_});
}

void EventsView::focusSearch()
{
    search_->setFocus();
    search_->selectAll();
}

EventFilter EventsView::filter() const
{
    EventFilter filter{.search = search_->text(), .since = since_, .until = until_};
    if (kinds_->currentIndex() > 0)
        filter.kinds = {filterKinds.at(static_cast<size_t>(kinds_->currentIndex()) - 1)};
    if (states_->currentIndex() > 0)
        filter.states = {filterStates.at(static_cast<size_t>(states_->currentIndex()) - 1)};
    return filter;
}

std::vector<Record> EventsView::selected(bool (*isWanted)(const Record&)) const
{
    std::vector<Record> events;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            if (const Record& event = model_->at(model_->index(row, 0)); isWanted(event))
                events.push_back(event);
        }
    }
    return events;
}

void EventsView::setFilter(const EventFilter& filter)
{
    const auto choose = [](QComboBox* choice, const auto& offered, const auto& wanted) {
        const auto found = std::ranges::find_first_of(offered, wanted);
        choice->setCurrentIndex(found == offered.end() ? 0 : static_cast<int>(found - offered.begin()) + 1);
    };
    search_->setText(filter.search);
    choose(kinds_, filterKinds, filter.kinds);
    choose(states_, filterStates, filter.states);
    selectsNewest_ = filter.isSet();
    setPeriod(filter.since, filter.until);
}

void EventsView::setPeriod(std::optional<WallTime> since, std::optional<WallTime> until)
{
    since_ = since;
    until_ = until;
    period_->setText(since ? describeEventPeriod(*since, until) : QString());
    period_->setVisible(since.has_value());
    turnPage({});
}

void EventsView::forget()
{
    model_->setRows({});
    if (std::exchange(filteredWatch_, subject().name) != subject().name)
        setFilter({});
    turnPage({});
}

void EventsView::turnPage(std::vector<Sequence> pageStarts)
{
    pageStarts_ = std::move(pageStarts);
    read_.restart();
    shownRevision_.reset();
    pause_->setChecked(!pageStarts_.empty());
    newer_->setEnabled(!pageStarts_.empty());
    table_->setPlaceholder({});
    table_->scrollToTop();
    if (model_->rows().empty())
        older_->setEnabled(false);
    if (isVisible())
        refresh();
}

void EventsView::refresh()
{
    if (std::exchange(canChange_, session().canChange()) != session().canChange()) {
        shownRevision_.reset(); // A service that has restarted meanwhile counts its revisions afresh.
        showSelection();
    }
    const int64_t revision = session().status(subject().name).ledgerRevision;
    if (!watch() || revision == shownRevision_)
        return;
    const auto before = pageStarts_.empty() ? std::nullopt : std::optional(pageStarts_.back());
    read_.ask(session().client(), call::ListEvents{subject().name, filter(), before, pageSize + 1},
              [this, revision](Result<std::vector<Record>> page) {
                  shownRevision_ = page ? std::optional(revision) : std::nullopt;
                  showPage(std::move(page));
              });
}

void EventsView::showPage(Result<std::vector<Record>> page)
{
    std::vector<Record> events;
    if (page) {
        events = std::move(*page);
        if (filter().isSet())
            table_->setPlaceholder(since_ ? Tr::tr("No such file came in this time.") : Tr::tr("No event matches."),
                                   Tr::tr("Show all"), [this] { setFilter({}); });
        else
            table_->setPlaceholder(Tr::tr("No events yet. A file shows here once it is ready."),
                                   Tr::tr("Why not this file?"), [this] { emit explanationWanted({}); });
    } else {
        table_->setPlaceholder(page.error().message);
    }
    older_->setEnabled(events.size() > pageSize);
    events.resize(std::min(events.size(), pageSize));
    model_->setRows(std::move(events));
    if (std::exchange(selectsNewest_, false))
        table_->setCurrentIndex(model_->index(0, 0));
    showSelection();
}

void EventsView::showSelection()
{
    const std::vector<Record> events = selected(isAnyEvent);
    retry_->setEnabled(canChange_ && std::ranges::any_of(events, canRetryEvent));
    release_->setEnabled(canChange_ && std::ranges::any_of(events, isHeldEvent));
    discard_->setEnabled(canChange_ && std::ranges::any_of(events, canDiscardEvent));
    redo_->setEnabled(canChange_ && std::ranges::any_of(events, canRedoEvent));
    details_->choose(subject().name, events.empty() ? std::nullopt : std::optional(events.back().id));
}

} // namespace wp::ui
