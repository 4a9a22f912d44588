#pragma once

#include "base/clock.h"

#include <QWidget>

class QAreaSeries;
class QChart;
class QDateTimeAxis;
class QLineSeries;
class QValueAxis;

namespace wp::ui {

/// Values from zero up, over time, in the palette's colours.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(const QString& accessibleName);

    /// A bar for each of the spans of `width` that start at `from`.
    void showBars(WallTime from, Millis width, const std::vector<int64_t>& counts);
    /// Oldest first.
    void showLine(const std::vector<std::pair<WallTime, int64_t>>& samples);

protected:
    void changeEvent(QEvent* event) override;

private:
    void plot(const QList<QPointF>& points, WallTime from, WallTime to);
    void takeColors();

    QChart* chart_;
    QLineSeries* outline_;
    QAreaSeries* area_;
    QDateTimeAxis* timeAxis_;
    QValueAxis* valueAxis_;
    bool hasBars_ = true;
};

} // namespace wp::ui
