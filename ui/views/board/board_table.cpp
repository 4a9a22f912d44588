#include "ui/views/board/board_table.h"

#include "base/text.h"
#include "ui/views/board/board_painting.h"
#include "ui/widgets/format.h"

#include <QApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace wp::ui {
namespace {

constexpr int marksColumn = static_cast<int>(BoardColumn::Marks);

class BoardHeader final : public QHeaderView {
public:
    explicit BoardHeader(const ActivityCache& activity) : QHeaderView(Qt::Horizontal), activity_(activity) {}

protected:
    void paintSection(QPainter* painter, const QRect& section, int column) const override
    {
        painter->save();
        QHeaderView::paintSection(painter, section, column);
        painter->restore();
        if (column == marksColumn)
            paintBoardAxis(*painter, section, activity_.scale());
    }

private:
    const ActivityCache& activity_;
};

} // namespace

BoardTable::BoardTable(Session& session) : BoardTable(new ActivityCache(session), makeBoardModel()) {}

BoardTable::BoardTable(ActivityCache* activity, TableModel<BoardRow>* model)
    : TableView("board", Tr::tr("Watches"), model), activity_(activity), model_(model)
{
    activity->setParent(this);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    setMouseTracking(true);
    auto* columns = new BoardHeader(*activity);
    takeHeader(columns);
    columns->setSectionsClickable(true);
    columns->setSortIndicator(sorting_.first, sorting_.second);
    columns->setSortIndicatorShown(true);

    connect(header(), &QHeaderView::sortIndicatorChanged, this, &BoardTable::takeSortOrder);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &BoardTable::followRowsOnShow);
    connect(activity, &ActivityCache::changed, this, [this] {
        viewport()->update();
        header()->viewport()->update();
    });
    connect(this, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit watchOpened(std::string(model_->at(index).watch)); });
}

void BoardTable::showRows(std::vector<BoardRow> rows)
{
    sortBoardRows(rows, static_cast<BoardColumn>(sorting_.first), sorting_.second);
    const WallTime minute = std::chrono::floor<std::chrono::minutes>(systemClock().wallNow());
    if (std::exchange(drawnMinute_, minute) != minute) {
        setPeriod(period_); // A new day moves the axis.
        viewport()->update();
    }
    if (rows != model_->rows())
        model_->setRows(std::move(rows));
    hideColumnsThatCrowd();
    followRowsOnShow();
}

void BoardTable::setPeriod(BoardPeriod period)
{
    period_ = period;
    activity_->setScale({period, QDate::currentDate()});
}

void BoardTable::setHasDeadlines(bool hasDeadlines)
{
    hasDeadlines_ = hasDeadlines;
}

std::set<std::string> BoardTable::selectedWatches() const
{
    std::set<std::string> names;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            names.insert(model_->at(model_->index(row, 0)).watch);
    }
    return names;
}

void BoardTable::selectWatches(const std::set<std::string>& names)
{
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (const QModelIndex index = model_->index(row, 0); names.contains(model_->at(index).watch))
            rows.select(index, index);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!rows.isEmpty())
        scrollTo(rows.first().topLeft());
}

std::optional<std::vector<Mark>> BoardTable::marksInRow(int row) const
{
    const QModelIndex cell = model_->index(row, marksColumn);
    const Activity* activity = cell.isValid() ? activity_->of(model_->at(cell).watch) : nullptr;
    return activity ? std::optional(marksOf(*activity, activity_->scale(), visualRect(cell))) : std::nullopt;
}

void BoardTable::takeSortOrder(int column, Qt::SortOrder order)
{
    // The axis has no order of its own.
    if (column == marksColumn || column < 0 || column >= model_->columnCount({})) {
        header()->setSortIndicator(sorting_.first, sorting_.second);
        return;
    }
    if (std::exchange(sorting_, {column, order}) == std::pair(column, order))
        return;
    showRows(model_->rows());
    scrollToTop();
}

void BoardTable::followRowsOnShow()
{
    // A few rows beyond either end are ready when the operator scrolls.
    constexpr int spare = 5;
    const int top = verticalScrollBar()->value();
    const int end = std::min(top + viewport()->height() / heightOfRow() + spare, model_->rowCount({}));
    std::vector<std::string> names;
    for (int row = std::max(top - spare, 0); row < end; ++row)
        names.push_back(model_->at(model_->index(row, 0)).watch);
    activity_->follow(std::move(names));
}

void BoardTable::hideColumnsThatCrowd()
{
    using enum BoardColumn;
    const int letter = fontMetrics().horizontalAdvance(u'0');
    int room = viewport()->width();
    for (const BoardColumn always : {Watch, State, Failed})
        room -= columnWidth(static_cast<int>(always));
    // Each of the others is shown if it leaves the axis so many letters' width.
    for (const auto& [which, axis] : {std::pair(LastTime, 36), {Waiting, 36}, {NextDue, 48}, {LastFile, 56}}) {
        const auto column = static_cast<int>(which);
        if (!isColumnHidden(column))
            hiddenWidths_[column] = columnWidth(column);
        const bool fits = room - hiddenWidths_[column] >= axis * letter && (which != NextDue || hasDeadlines_);
        room -= fits ? hiddenWidths_[column] : 0;
        if (isColumnHidden(column) == fits)
            setColumnHidden(column, !fits);
    }
}

void BoardTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    TableView::drawRow(painter, option, index);
    const QRect cell(columnViewportPosition(marksColumn), option.rect.top(), columnWidth(marksColumn),
                     option.rect.height());
    painter->save();
    painter->setClipRect(cell, Qt::IntersectClip);
    paintBoardCell(*painter, cell, activity_->scale(), activity_->of(model_->at(index).watch), systemClock().wallNow());
    painter->restore();
}

std::optional<Mark> BoardTable::markUnder(QPoint point) const
{
    const QModelIndex cell = indexAt(point);
    return cell.column() == marksColumn ? markAt(marksInRow(cell.row()).value_or(std::vector<Mark>()), point)
                                        : std::nullopt;
}

QString BoardTable::hintAt(QPoint point) const
{
    if (const std::optional<Mark> mark = markUnder(point))
        return describeMark(*mark, activity_->scale());
    const Activity* activity = activity_->of(model_->at(indexAt(point)).watch);
    return activity ? activity->problem : QString();
}

void BoardTable::openMarkAt(QPoint point)
{
    if (const std::optional<Mark> mark = markUnder(point))
        emit eventsWanted(std::string(model_->at(indexAt(point)).watch), eventsBehind(*mark, activity_->scale()));
}

bool BoardTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        if (const auto* help = static_cast<QHelpEvent*>(event); indexAt(help->pos()).column() == marksColumn) {
            QToolTip::showText(help->globalPos(), plainToolTip(hintAt(help->pos())), viewport());
            return true;
        }
    }
    const bool isHandled = TableView::viewportEvent(event);
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        const bool isPlain = press->button() == Qt::LeftButton && press->modifiers() == Qt::NoModifier;
        pressedAt_ = isPlain ? std::optional(press->pos()) : std::nullopt;
    } else if (event->type() == QEvent::MouseButtonRelease) {
        const std::optional<QPoint> start = std::exchange(pressedAt_, std::nullopt);
        const QPoint end = static_cast<QMouseEvent*>(event)->pos();
        if (start && (end - *start).manhattanLength() < QApplication::startDragDistance())
            openMarkAt(*start);
    }
    return isHandled;
}

void BoardTable::mouseMoveEvent(QMouseEvent* event)
{
    TableView::mouseMoveEvent(event);
    viewport()->setCursor(markUnder(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardTable::resizeEvent(QResizeEvent* event)
{
    TableView::resizeEvent(event);
    hideColumnsThatCrowd();
    followRowsOnShow();
}

} // namespace wp::ui
