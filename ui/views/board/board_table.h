#pragma once

#include "ui/views/board/activity_cache.h"
#include "ui/views/board/board_marks.h"
#include "ui/views/board/board_rows.h"
#include "ui/widgets/table_view.h"

namespace wp::ui {

/// A row for each watch, with its arrivals, failures and deadlines drawn on an axis. Its columns sort.
class BoardTable : public TableView {
    Q_OBJECT

public:
    explicit BoardTable(Session& session);

    /// Call it after each survey, also with the same rows.
    void showRows(std::vector<BoardRow> rows);
    void setPeriod(BoardPeriod period);
    /// Without the column of the next deadline, the axis has more room.
    void setHasDeadlines(bool hasDeadlines);
    std::set<std::string> selectedWatches() const;
    void selectWatches(const std::set<std::string>& names);
    /// Where they are in the viewport. Nothing until the watch's past has been read.
    std::optional<std::vector<Mark>> marksInRow(int row) const;

signals:
    void watchOpened(const std::string& watch);
    void eventsWanted(const std::string& watch, const wp::EventFilter& filter);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BoardTable(ActivityCache* activity, TableModel<BoardRow>* model);

    void takeSortOrder(int column, Qt::SortOrder order);
    void followRowsOnShow();
    void hideColumnsThatCrowd();
    std::optional<Mark> markUnder(QPoint point) const;
    QString hintAt(QPoint point) const;
    void openMarkAt(QPoint point);

    ActivityCache* activity_;
    TableModel<BoardRow>* model_;
    BoardPeriod period_ = BoardPeriod::Today;
    std::pair<int, Qt::SortOrder> sorting_{static_cast<int>(BoardColumn::State), Qt::AscendingOrder};
    WallTime drawnMinute_;
    std::optional<QPoint> pressedAt_; ///< by the left button alone, with no modifier
    std::map<int, int> hiddenWidths_; ///< of the columns that had to go
    bool hasDeadlines_ = true;
};

} // namespace wp::ui
