#pragma once

#include "base/clock.h"

#include <QDate>
#include <QRectF>

#include <vector>

namespace wp::ui {

enum class BoardPeriod { Today, Month };

/// The board's axis: today in quarters of an hour, or the last 30 days, in the local time zone.
class BoardScale {
public:
    struct Tick {
        double x = 0;
        QString label;
    };

    BoardScale(BoardPeriod period, QDate today);

    bool isToday() const { return period_ == BoardPeriod::Today; }
    QDate today() const { return today_; }
    /// Each span reaches from one of these to the next.
    const std::vector<WallTime>& edges() const { return edges_; }
    size_t spanCount() const { return edges_.size() - 1; }
    QDate dayOf(size_t span) const;
    /// Such as "07:15 to 07:30" or "Tuesday, 3 March".
    QString describe(size_t span) const;

    // These lay the axis out over the width of a cell.
    QRectF boxOf(size_t span, const QRectF& cell) const;
    /// For today's axis only.
    double xOf(WallTime time, const QRectF& cell) const;
    /// As many as have room, if a label takes `labelWidth`.
    std::vector<Tick> ticks(const QRectF& cell, double labelWidth) const;

    bool operator==(const BoardScale&) const = default;

private:
    BoardPeriod period_;
    QDate today_;
    std::vector<WallTime> edges_;
};

/// The hour and the minute, in the local zone.
QString formatMinute(WallTime time);
/// The same with the day in front, unless that is today.
QString formatNearby(WallTime time);

} // namespace wp::ui
