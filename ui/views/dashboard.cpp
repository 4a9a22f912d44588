#include "ui/views/dashboard.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/attention_list.h"
#include "ui/views/board/board_painting.h"
#include "ui/views/board/board_table.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/line_label.h"
#include "ui/widgets/tile.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>

namespace wp::ui {
namespace {

/// Up to this many watches, the rows are roomier.
constexpr size_t fewWatches = 12;

/// Empty where the window runs the watches itself.
QString describeService(const Session& session)
{
    const std::optional<Introduction>& relay = session.link().relay;
    if (!relay)
        return session.runner() == Session::Runner::Service ? Tr::tr("A service on this computer runs these watches.")
                                                            : QString();
    return printable(QStringList{filled(Tr::tr("Service of the user %1 on %2"), relay->user, relay->host),
                                 toText(relay->configFile), "Watchpost " + relay->version}
                         .join("   ·   "));
}

QString countProblems(const std::vector<Notice>& notices)
{
    const auto seen = std::ranges::count_if(notices, &Notice::isAcknowledged);
    QString text =
        notices.size() == 1 ? Tr::tr("1 problem") : filled(Tr::tr("%1 problems"), formatCount(std::ssize(notices)));
    if (seen > 0)
        text += "   ·   " + filled(Tr::tr("Acknowledged: %1"), formatCount(seen));
    if (notices.size() > AttentionList::mostLines)
        text += "   ·   " + filled(Tr::tr("The worst %1 are listed."), AttentionList::mostLines);
    return text;
}

/// The heading and its detail, where there is no alert. All is well only if every watch that should work does.
std::pair<Cell, QString> verdictWithoutAlerts(const Session& session, const Subject& subject)
{
    int64_t stopped = 0;
    int64_t retrying = 0;
    int64_t running = 0;
    bool isStarting = false;
    for (const WatchConfig& watch : session.config().watches) {
        if (!subject.covers(watch))
            continue;
        const WatchStatus& status = session.status(watch.name);
        isStarting =
            isStarting || !session.survey().watches.contains(watch.name) || status.state == WatchState::Starting;
        stopped += watch.enabled && !status.isRunning() ? 1 : 0;
        running += status.isRunning() ? 1 : 0;
        retrying += status.retrying;
    }
    if (session.isStale())
        return {{Tr::tr("Not connected."), Tone::Muted, Icon::Help}, {}};
    if (isStarting)
        return {{Tr::tr("Starting…"), Tone::Muted, Icon::Clock}, {}};
    const Cell noAlerts{Tr::tr("No alerts"), Tone::Warning, Icon::Info};
    if (stopped > 0)
        return {noAlerts, stopped == 1 ? Tr::tr("But 1 watch is not running.")
                                       : filled(Tr::tr("But %1 watches are not running."), formatCount(stopped))};
    if (running == 0)
        return {noAlerts, Tr::tr("But no watch is enabled.")};
    if (retrying > 0)
        return {noAlerts, retrying == 1 ? Tr::tr("But 1 file is being retried.")
                                        : filled(Tr::tr("But %1 files are being retried."), formatCount(retrying))};
    return {{Tr::tr("All is well"), Tone::Success, Icon::Check}, Tr::tr("Nothing is late, and nothing has failed.")};
}

} // namespace

Dashboard::Dashboard(Session& session)
    : LiveView(session),
      verdict_(new LineLabel(1.3)),
      detail_(new LineLabel),
      service_(new LineLabel),
      attention_(new AttentionList),
      board_(new BoardTable(session))
{
    verdict_->setObjectName("verdict");
    detail_->setObjectName("verdictDetail");
    service_->setObjectName("service");
    QHBoxLayout* heading = makeRow({verdict_, detail_, nullptr});
    heading->setSpacing(12);
    board_->setPlaceholder(Tr::tr("No watch matches."), Tr::tr("Show all"), [this] { clearFilters(); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(service_);
    column->addLayout(heading);
    column->addWidget(attention_);
    column->addSpacing(4);
    column->addLayout(makeFilterRow());
    column->addWidget(board_, 1);
    column->addWidget(new BoardLegend);
    setManualPage(*this, "window.md#the-dashboard");
}

QBoxLayout* Dashboard::makeFilterRow()
{
    auto* today = new Tile("showToday", Tr::tr("Today"), Tr::tr("Shows today's files and deadlines, hour by hour."));
    auto* month = new Tile("showMonth", Tr::tr("30 days"), Tr::tr("Shows how each of the last 30 days went."));
    auto* periods = new QButtonGroup(this);
    periods->addButton(today, static_cast<int>(BoardPeriod::Today));
    periods->addButton(month, static_cast<int>(BoardPeriod::Month));
    today->setChecked(true);
    connect(periods, &QButtonGroup::idClicked, this,
            [this](int id) { board_->setPeriod(static_cast<BoardPeriod>(id)); });
    QHBoxLayout* row = makeRow({today, month});
    row->setSpacing(4);
    row->addSpacing(20);

    tiles_ = {
        {Trouble::Late, new Tile("lateTile", Tr::tr("Late"), Tr::tr("Shows only the watches whose files are late."))},
        {Trouble::Failed, new Tile("failedTile", Tr::tr("Failed"),
                                   Tr::tr("Shows only the watches that have failed files, or cannot work."))},
        {Trouble::Waiting,
         new Tile("waitingTile", Tr::tr("Waiting"),
                  Tr::tr("Shows only the watches with files that are not ready, or not delivered yet."))},
        {Trouble::NotRunning,
         new Tile("notRunningTile", Tr::tr("Not running"), Tr::tr("Shows only the watches that are not running."))}};
    for (const auto& [trouble, tile] : tiles_) {
        row->addWidget(tile);
        // Unlike in a button group, a second click leaves none of them down.
        connect(tile, &Tile::clicked, this, [this, clicked = tile] {
            for (const auto& [otherTrouble, other] : tiles_)
                other->setChecked(other == clicked && clicked->isChecked());
            refresh();
        });
    }

    search_ = makeSearchField("boardSearch", Tr::tr("Filter"));
    search_->setToolTip(Tr::tr("Shows only the watches with these words in their name, tags, state or last file."));
    search_->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 32);
    search_->setFixedHeight(today->sizeHint().height());
    connect(search_, &QLineEdit::textChanged, this, &Dashboard::refresh);
    row->addSpacing(12);
    row->addStretch(1);
    row->addWidget(search_, 100);
    return row;
}

Subject Dashboard::selection() const
{
    std::set<std::string> selected = board_->selectedWatches();
    return selected.empty() ? subject() : Subject::of(std::move(selected));
}

void Dashboard::setTag(const QString& tag)
{
    if (std::exchange(tag_, tag) != tag && isVisible())
        refresh();
}

void Dashboard::pointOut(const Subject& watches)
{
    clearFilters();
    board_->selectWatches(watches.among);
    board_->setFocus();
}

void Dashboard::focusSearch()
{
    search_->setFocus();
    search_->selectAll();
}

void Dashboard::clearFilters()
{
    for (const auto& [trouble, tile] : tiles_)
        tile->setChecked(false);
    search_->clear();
    refresh();
}

void Dashboard::forget()
{
    const std::vector<WatchConfig>& watches = session().config().watches;
    board_->setHasDeadlines(
        std::ranges::any_of(watches, [](const WatchConfig& watch) { return !watch.expectations.empty(); }));
    board_->setRowPadding(watches.size() <= fewWatches ? 16 : TableView::usualRowPadding);
}

void Dashboard::refresh()
{
    const std::vector<Notice> notices = noticesOf(session(), subject());
    std::vector<BoardRow> rows = boardRowsOf(session(), subject(), notices);
    service_->setCell({describeService(session()), Tone::Muted, Icon::Server});
    service_->setVisible(!service_->text().isEmpty());
    showVerdict(notices);
    attention_->showNotices(notices);
    showTiles(rows);

    const QStringList words =
        search_->text().normalized(QString::NormalizationForm_C).simplified().split(u' ', Qt::SkipEmptyParts);
    const auto down = std::ranges::find_if(tiles_, [](const auto& tile) { return tile.second->isChecked(); });
    std::erase_if(rows, [&](const BoardRow& row) {
        return (down != tiles_.end() && !row.troubles.contains(down->first)) || !row.matches(words);
    });
    board_->showRows(std::move(rows));
}

void Dashboard::showVerdict(const std::vector<Notice>& notices)
{
    auto [verdict, detail] = notices.empty() ? verdictWithoutAlerts(session(), subject())
                                             : std::pair(Cell{Tr::tr("Needs attention")}, countProblems(notices));
    if (!tag_.isEmpty())
        verdict.text = printable(tag_) + ": " + verdict.text;
    verdict_->setCell(verdict);
    detail_->setCell({detail, Tone::Muted});
}

void Dashboard::showTiles(const std::vector<BoardRow>& rows)
{
    for (const auto& [trouble, tile] : tiles_) {
        const auto count = std::ranges::count_if(
            rows, [wanted = trouble](const BoardRow& row) { return row.troubles.contains(wanted); });
        tile->setFigure(countCell(count, trouble <= Trouble::Failed ? Tone::Error : Tone::Plain));
    }
}

void Dashboard::keyPressEvent(QKeyEvent* event)
{
    const bool leavesSearch =
        event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Cancel)) {
        board_->clearSelection();
        clearFilters();
    } else if (search_->hasFocus() && leavesSearch) {
        board_->setCurrentIndex(board_->model()->index(0, 0));
        board_->setFocus();
    } else {
        LiveView::keyPressEvent(event);
    }
}

void Dashboard::resizeEvent(QResizeEvent* event)
{
    LiveView::resizeEvent(event);
    attention_->setHeightLimit(height() / 3);
}

} // namespace wp::ui
