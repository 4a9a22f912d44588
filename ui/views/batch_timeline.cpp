#include "ui/views/batch_timeline.h"

#include "base/text.h"
#include "ui/widgets/tone.h"

#include <QPainter>

namespace wp::ui {
namespace {

constexpr double timelineInset = 6;
constexpr double timelineTrackTop = 18;
constexpr double timelineTrackHeight = 8;

} // namespace

BatchTimeline::BatchTimeline()
{
    setToolTip(Tr::tr("Dots are files. The line marks when the batch closes."));
    setFixedHeight(fontMetrics().height() + 36);
}

void BatchTimeline::showBatch(const GroupConfig& group, std::optional<OpenBatch> batch)
{
    minimum_ = group.minimumDelay;
    maximum_ = group.maximumDelay;
    batch_ = std::move(batch);
    update();
}

double BatchTimeline::positionOf(Millis time) const
{
    const double share = maximum_ > 0ms ? std::chrono::duration<double>(time) / maximum_ : 1.0;
    return timelineInset + (width() - 2 * timelineInset) * std::clamp(share, 0.0, 1.0);
}

void BatchTimeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor base = palette().color(QPalette::Base);
    const auto drawTrack = [&](double right, const QColor& color) {
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(timelineInset, timelineTrackTop, right - timelineInset, timelineTrackHeight), 4,
                                4);
    };
    painter.setPen(Qt::NoPen);
    drawTrack(width() - timelineInset, blended(base, toneColor(Tone::Plain), 0.12F));
    if (batch_) {
        const bool isHeld = batch_->age >= batch_->closesAt && !batch_->waitingFor.isEmpty();
        const QColor ink = toneColor(isHeld ? Tone::Warning : Tone::Info);
        const double closing = positionOf(batch_->closesAt);
        drawTrack(closing, blended(base, ink, 0.3F));
        drawTrack(positionOf(batch_->age), ink);
        for (const Millis arrival : batch_->arrivals)
            painter.drawEllipse(QPointF(positionOf(arrival), timelineTrackTop - 8), 3.5, 3.5);
        painter.setPen(QPen(toneColor(Tone::Plain), 2));
        if (batch_->waitingFor.isEmpty())
            painter.drawLine(QLineF(closing, 4, closing, timelineTrackTop + timelineTrackHeight + 3));
    }

    const double baseline = height() - fontMetrics().descent() - 1;
    const QString longest = filled(Tr::tr("at most %1"), describeDuration(maximum_));
    const QString shortest = filled(Tr::tr("at least %1"), describeDuration(minimum_));
    const double longestLeft = width() - timelineInset - fontMetrics().horizontalAdvance(longest);
    const double shortestWidth = fontMetrics().horizontalAdvance(shortest);
    const double mark = positionOf(minimum_);
    painter.setPen(toneColor(Tone::Muted));
    painter.drawLine(QLineF(mark, timelineTrackTop, mark, timelineTrackTop + timelineTrackHeight + 6));
    painter.drawText(QPointF(longestLeft, baseline), longest);
    painter.drawText(
        QPointF(std::max(timelineInset, std::min(mark - shortestWidth / 2, longestLeft - shortestWidth - 16)),
                baseline),
        shortest);
}

} // namespace wp::ui
