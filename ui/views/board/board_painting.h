#pragma once

#include "ui/views/board/board_marks.h"

#include <QWidget>

// How the board looks. Each kind of mark has a shape of its own, as well as a colour.
namespace wp::ui {

/// One watch's cell: the grid, and over it the marks. `activity` is null until it has been read.
void paintBoardCell(QPainter& painter, const QRectF& cell, const BoardScale& scale, const Activity* activity,
                    WallTime now);
/// The labels of the axis, over a section of the header.
void paintBoardAxis(QPainter& painter, const QRectF& section, const BoardScale& scale);

/// Names every kind of mark, in one line.
class BoardLegend : public QWidget {
public:
    BoardLegend();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace wp::ui
