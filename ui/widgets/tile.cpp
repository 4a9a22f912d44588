#include "ui/widgets/tile.h"

#include <QPainter>

#include <utility>

namespace wp::ui {
namespace {

constexpr int tilePadding = 10;

} // namespace

Tile::Tile(const char* name, const QString& label, const QString& hint)
{
    setObjectName(name);
    setText(label);
    setToolTip(hint);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Tile::setFigure(const Cell& figure)
{
    if (std::exchange(figure_, figure) == figure)
        return;
    setAccessibleName(text() + ": " + figure.text);
    updateGeometry();
    update();
}

QFont Tile::figureFont() const
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.3);
    return large;
}

int Tile::figureWidth() const
{
    return figure_.text.isEmpty() ? 0 : QFontMetrics(figureFont()).horizontalAdvance(figure_.text) + 6;
}

QSize Tile::sizeHint() const
{
    return {2 * tilePadding + figureWidth() + fontMetrics().horizontalAdvance(text()), fontMetrics().height() + 16};
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor paper = palette().color(QPalette::Base);
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor tint = isChecked() ? highlight : toneColor(figure_.tone);
    const bool isLit = isChecked() || figure_.tone >= Tone::Warning;
    const QColor border = blended(paper, tint, isChecked() ? 1.0F : isLit || underMouse() ? 0.5F : 0.22F);
    painter.setPen(QPen(hasFocus() ? highlight : border, hasFocus() ? 2 : 1));
    painter.setBrush(blended(paper, tint, isChecked() ? 0.22F : isLit ? 0.09F : 0.0F));
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 4, 4);

    const int baseline = (height() + fontMetrics().capHeight()) / 2 + 1;
    painter.setPen(toneColor(figure_.tone == Tone::Muted && !isChecked() ? Tone::Muted : Tone::Plain));
    painter.drawText(tilePadding + figureWidth(), baseline, text());
    painter.setFont(figureFont());
    painter.setPen(toneColor(figure_.tone));
    painter.drawText(tilePadding, baseline, figure_.text);
}

} // namespace wp::ui
