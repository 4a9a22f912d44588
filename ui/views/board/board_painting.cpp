#include "ui/views/board/board_painting.h"

#include "base/text.h"
#include "ui/widgets/tone.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace wp::ui {
namespace {

QColor paperColor()
{
    return QGuiApplication::palette().color(QPalette::Base);
}

QColor seeThrough(Tone tone, float opacity)
{
    QColor color = toneColor(tone);
    color.setAlphaF(opacity);
    return color;
}

/// Draws into a square of 16 units.
void drawMarkShape(QPainter& painter, MarkKind kind)
{
    const auto stroke = [&](const QColor& color, double width) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    painter.setPen(Qt::NoPen);
    switch (kind) {
    case MarkKind::Arrived:
        break;
    case MarkKind::OnTime:
        painter.setBrush(blended(paperColor(), toneColor(Tone::Success), 0.24F));
        painter.drawEllipse(QRectF(0, 0, 16, 16));
        stroke(toneColor(Tone::Success), 1.9);
        painter.drawPolyline(QPolygonF({{4.5, 8.3}, {7, 10.8}, {11.5, 5.5}}));
        break;
    case MarkKind::Due:
        painter.setBrush(paperColor());
        stroke(toneColor(Tone::Muted), 1.4);
        painter.drawEllipse(QRectF(1.7, 1.7, 12.6, 12.6));
        break;
    case MarkKind::Held:
        painter.setBrush(toneColor(Tone::Warning));
        painter.drawRoundedRect(QRectF(2.5, 1.5, 4.2, 13), 1, 1);
        painter.drawRoundedRect(QRectF(9.3, 1.5, 4.2, 13), 1, 1);
        break;
    case MarkKind::Late:
        painter.setBrush(QColor::fromRgb(0xf0a92e));
        stroke(toneColor(Tone::Warning), 1.2);
        painter.drawPolygon(QPolygonF({{8, 1.5}, {15.2, 14.5}, {0.8, 14.5}}));
        break;
    case MarkKind::Failed:
        for (const auto& [color, width] : {std::pair(paperColor(), 5.5), std::pair(toneColor(Tone::Error), 3.2)}) {
            stroke(color, width);
            painter.drawLines(QList<QLineF>{{3, 3, 13, 13}, {13, 3, 3, 13}});
        }
        break;
    case MarkKind::Missing:
        painter.setBrush(toneColor(Tone::Error));
        painter.drawRoundedRect(QRectF(0, 0, 16, 16), 2.5, 2.5);
        stroke(paperColor(), 2.4);
        painter.drawLine(QLineF(8, 3.6, 8, 8.6));
        painter.drawPoint(QPointF(8, 12.4));
        break;
    }
}

void paintMark(QPainter& painter, MarkKind kind, const QRectF& box)
{
    if (kind == MarkKind::Arrived) {
        painter.fillRect(QRect(box.topLeft().toPoint(), box.size().toSize()),
                         blended(paperColor(), toneColor(Tone::Info), 0.75F));
        return;
    }
    // A month of a screenful of watches has a thousand marks, so each shape is drawn only once.
    const double ratio = painter.device()->devicePixelRatio();
    const int side = qRound(box.width() * ratio);
    const QString key =
        QString::asprintf("watchpost-mark-%d-%d-%g-%x", static_cast<int>(kind), side, ratio, paperColor().rgb());
    QPixmap shape;
    if (!QPixmapCache::find(key, &shape)) {
        shape = QPixmap(side, side);
        shape.fill(Qt::transparent);
        QPainter drawing(&shape);
        drawing.setRenderHint(QPainter::Antialiasing);
        drawing.scale(side / 16.0, side / 16.0);
        drawMarkShape(drawing, kind);
        drawing.end();
        shape.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, shape);
    }
    painter.drawPixmap(box.topLeft().toPoint(), shape);
}

double axisLabelWidth(const QPainter& painter, const BoardScale& scale)
{
    return painter.fontMetrics().horizontalAdvance(formatMinute(scale.edges().front())) + 8;
}

void paintUpright(QPainter& painter, double x, const QRectF& cell, const QColor& color)
{
    painter.fillRect(QRectF(std::round(x), cell.top(), 1, cell.height()), color);
}

void paintTodaysGrid(QPainter& painter, const QRectF& cell, const BoardScale& scale, WallTime now)
{
    QRectF future = cell;
    future.setLeft(std::round(scale.xOf(now, cell)));
    future.setRight(std::round(scale.xOf(scale.edges().back(), cell)));
    painter.fillRect(future, seeThrough(Tone::Plain, 0.045F));
    paintUpright(painter, scale.xOf(scale.edges().front(), cell), cell, seeThrough(Tone::Plain, 0.1F));
    for (const BoardScale::Tick& tick : scale.ticks(cell, axisLabelWidth(painter, scale)))
        paintUpright(painter, tick.x, cell, seeThrough(Tone::Plain, 0.1F));
    paintUpright(painter, future.left(), cell, seeThrough(Tone::Plain, 0.55F));
}

void paintWeekends(QPainter& painter, const QRectF& cell, const BoardScale& scale)
{
    const QList<Qt::DayOfWeek> weekdays = QLocale().weekdays();
    for (size_t span = 0; span < scale.spanCount(); ++span) {
        if (!weekdays.contains(static_cast<Qt::DayOfWeek>(scale.dayOf(span).dayOfWeek())))
            painter.fillRect(scale.boxOf(span, cell), seeThrough(Tone::Plain, 0.055F));
    }
}

/// A line from a missed deadline to when its files came. If they are missing, it goes on to the present, or until the
/// count for the next deadline begins.
void paintDelay(QPainter& painter, const Mark& mark, const Activity& activity, const QRectF& cell,
                const BoardScale& scale, WallTime now)
{
    if ((mark.kind != MarkKind::Late && mark.kind != MarkKind::Missing) || !mark.span.worst)
        return;
    const DeadlineOutcome& deadline = *mark.span.worst;
    WallTime end = deadline.completedAt.value_or(now);
    for (const ActivitySpan& later : activity.spans) {
        if (!deadline.completedAt && later.place > mark.span.place && later.worst)
            end = std::clamp(later.worst->opensAt, deadline.dueAt, std::max(end, deadline.dueAt));
    }
    QRectF line(mark.box.center(), QSizeF(0, 2));
    line.setRight(scale.xOf(end, cell));
    painter.fillRect(line.translated(0, -1),
                     seeThrough(mark.kind == MarkKind::Late ? Tone::Warning : Tone::Error, 0.55F));
}

} // namespace

void paintBoardCell(QPainter& painter, const QRectF& cell, const BoardScale& scale, const Activity* activity,
                    WallTime now)
{
    if (activity && !activity->problem.isEmpty()) {
        painter.setPen(toneColor(Tone::Muted));
        painter.drawText(cell.adjusted(10, 0, 0, 0), Qt::AlignVCenter, Tr::tr("Its history cannot be read."));
        return;
    }
    if (scale.isToday())
        paintTodaysGrid(painter, cell, scale, now);
    else
        paintWeekends(painter, cell, scale);
    if (!activity)
        return;
    for (const Mark& mark : marksOf(*activity, scale, cell)) {
        if (scale.isToday())
            paintDelay(painter, mark, *activity, cell, scale, now);
        paintMark(painter, mark.kind, mark.box);
    }
}

void paintBoardAxis(QPainter& painter, const QRectF& section, const BoardScale& scale)
{
    painter.setPen(toneColor(Tone::Muted));
    for (const BoardScale::Tick& tick : scale.ticks(section, axisLabelWidth(painter, scale))) {
        const double width = painter.fontMetrics().horizontalAdvance(tick.label) + 2;
        const QRectF room(tick.x - width / 2, section.top(), width, section.height());
        if (section.contains(room))
            painter.drawText(room, Qt::AlignCenter, tick.label);
    }
}

BoardLegend::BoardLegend()
{
    setFixedHeight(fontMetrics().height() + 2);
}

void BoardLegend::paintEvent(QPaintEvent* /*event*/)
{
    using enum MarkKind;
    QPainter painter(this);
    const double side = height() - 4;
    double x = 2;
    for (const MarkKind kind : {Arrived, OnTime, Due, Late, Missing, Failed, Held}) {
        const QRectF box(x, 2, kind == Arrived ? 3 : side, side);
        const QString label = describeMarkKind(kind);
        paintMark(painter, kind, box);
        painter.setPen(toneColor(Tone::Muted));
        painter.drawText(QRectF(box.right() + 5, 0, width(), height()), Qt::AlignVCenter, label);
        x = box.right() + fontMetrics().horizontalAdvance(label) + 21;
    }
}

} // namespace wp::ui
