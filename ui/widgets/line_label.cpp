#include "ui/widgets/line_label.h"

#include <QPainter>

namespace wp::ui {

LineLabel::LineLabel(std::optional<double> scale)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (!scale)
        return;
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(QFontInfo(heading).pointSizeF() * *scale);
    setFont(heading);
}

void LineLabel::setCell(const Cell& cell)
{
    if (cell == cell_)
        return;
    cell_ = cell;
    setAccessibleName(cell.text);
    setToolTip(cell.data(Qt::ToolTipRole).toString());
    updateGeometry();
    update();
}

int LineLabel::signWidth() const
{
    return cell_.sign ? fontMetrics().height() + 7 : 0;
}

QSize LineLabel::sizeHint() const
{
    return {signWidth() + fontMetrics().horizontalAdvance(cell_.text) + 2, fontMetrics().height() + 2};
}

QSize LineLabel::minimumSizeHint() const
{
    return {0, sizeHint().height()};
}

void LineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (cell_.sign)
        icon(*cell_.sign, cell_.tone).paint(&painter, {0, 0, height(), height()});
    const QRect room = rect().adjusted(signWidth(), 0, 0, 0);
    painter.setPen(toneColor(cell_.tone));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(cell_.text, Qt::ElideMiddle, room.width()));
}

} // namespace wp::ui
