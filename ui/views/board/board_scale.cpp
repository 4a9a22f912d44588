#include "ui/views/board/board_scale.h"

#include "base/text.h"
#include "ui/widgets/format.h"

namespace wp::ui {
namespace {

constexpr int daysOnBoard = 30;
/// Leaves room for a mark at either end of the axis.
constexpr double axisMargin = 14;

WallTime midnightOf(QDate day)
{
    return fromEpochMillis(day.startOfDay().toMSecsSinceEpoch());
}

QRectF axisIn(const QRectF& cell)
{
    return cell.adjusted(axisMargin, 0, -axisMargin, 0);
}

QString formatDayAndMonth(QDate day)
{
    const QLocale locale;
    const QString format = locale.dateFormat(QLocale::ShortFormat);
    return locale.toString(day, format.indexOf(u'M') < format.indexOf(u'd') ? "MMM d" : "d MMM");
}

} // namespace

BoardScale::BoardScale(BoardPeriod period, QDate today) : period_(period), today_(today)
{
    const WallTime end = midnightOf(today.addDays(1));
    for (WallTime edge = midnightOf(dayOf(0)); edge < end;
         edge = isToday() ? edge + 15min : midnightOf(dayOf(edges_.size())))
        edges_.push_back(edge);
    edges_.push_back(end);
}

QDate BoardScale::dayOf(size_t span) const
{
    return isToday() ? today_ : today_.addDays(static_cast<qint64>(span) + 1 - daysOnBoard);
}

QString BoardScale::describe(size_t span) const
{
    return isToday() ? filled(Tr::tr("%1 to %2"), formatMinute(edges_.at(span)), formatMinute(edges_.at(span + 1)))
                     : QLocale().toString(dayOf(span), QLocale::LongFormat);
}

QRectF BoardScale::boxOf(size_t span, const QRectF& cell) const
{
    const QRectF axis = axisIn(cell);
    const double width = axis.width() / static_cast<double>(spanCount());
    return {axis.left() + width * static_cast<double>(span), axis.top(), width, axis.height()};
}

double BoardScale::xOf(WallTime time, const QRectF& cell) const
{
    const double share = std::chrono::duration<double>(time - edges_.front()) / (edges_.back() - edges_.front());
    const QRectF axis = axisIn(cell);
    return axis.left() + axis.width() * std::clamp(share, 0.0, 1.0);
}

std::vector<BoardScale::Tick> BoardScale::ticks(const QRectF& cell, double labelWidth) const
{
    std::vector<Tick> ticks;
    const double spanWidth = boxOf(0, cell).width();
    if (isToday()) {
        const int hours = spanWidth * 8 >= labelWidth ? 2 : spanWidth * 12 >= labelWidth ? 3 : 6;
        for (int hour = hours; hour < 24; hour += hours) {
            const WallTime time = fromEpochMillis(QDateTime(today_, QTime(hour, 0)).toMSecsSinceEpoch());
            ticks.push_back({xOf(time, cell), formatMinute(time)});
        }
        return ticks;
    }
    for (size_t span = 0; span < spanCount(); ++span) {
        if (dayOf(span).dayOfWeek() == QLocale().firstDayOfWeek())
            ticks.push_back({boxOf(span, cell).center().x(), formatDayAndMonth(dayOf(span))});
    }
    return ticks;
}

QString formatMinute(WallTime time)
{
    return QLocale().toString(localTime(time).time(), QLocale::ShortFormat);
}

QString formatNearby(WallTime time)
{
    const QDate day = localTime(time).date();
    const qint64 distance = std::abs(day.daysTo(QDate::currentDate()));
    if (distance > 6)
        return QLocale().toString(day, QLocale::ShortFormat);
    return (distance == 0 ? QString() : QLocale().toString(day, "ddd ")) + formatMinute(time);
}

} // namespace wp::ui
