#include "config/calendar/schedule.h"

#include "base/text.h"

#include <QRegularExpression>

#include <iomanip>
#include <sstream>

namespace wp {
namespace {

constexpr int daysSearched = 2 * 366;
constexpr size_t daysRemembered = 8;

QString formatDay(QDate day, const QString& format)
{
    const std::tm parts{.tm_mday = day.day(),
                        .tm_mon = day.month() - 1,
                        .tm_year = day.year() - 1900,
                        .tm_wday = day.dayOfWeek() % 7,
                        .tm_yday = day.dayOfYear() - 1};
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::put_time(&parts, toBytes(format).c_str());
    return toText(text.str());
}

} // namespace

const QRegularExpression& dateInPattern()
{
    static const QRegularExpression field(R"(\{(due|previous_business_day)(?::([^{}]+))?\})");
    return field;
}

void Schedule::setHolidays(std::set<QDate> holidays)
{
    expectation_.holidays = std::move(holidays);
}

std::optional<Deadline> Schedule::after(WallTime time) const
{
    // The last deadline of a day may lie on the next: at midnight, or after its grace.
    QDate day = local_.dayOf(time - expectation_.grace).addDays(-1);
    for (int tries = 0; tries < daysSearched; ++tries, day = day.addDays(1)) {
        if (!isDueDay(day))
            continue;
        const std::vector<Deadline>& deadlines = rememberedOn(day);
        if (const auto found = std::ranges::upper_bound(deadlines, time, {}, &Deadline::dueAt);
            found != deadlines.end())
            return *found;
    }
    return std::nullopt;
}

std::optional<Deadline> Schedule::upTo(WallTime time) const
{
    // The first periods of a day may lie on the day before.
    QDate day = local_.dayOf(time).addDays(1);
    for (int tries = 0; tries < daysSearched; ++tries, day = day.addDays(-1)) {
        if (!isDueDay(day))
            continue;
        const std::vector<Deadline>& deadlines = rememberedOn(day);
        if (const auto later = std::ranges::upper_bound(deadlines, time, {}, &Deadline::dueAt);
            later != deadlines.begin())
            return *std::prev(later);
    }
    return std::nullopt;
}

std::vector<Deadline> Schedule::deadlinesOn(QDate day) const
{
    const Expectation& rule = expectation_;
    const bool opensDayBefore = rule.from >= rule.until;
    const QDate firstDay = opensDayBefore ? day.addDays(-1) : day;
    const WallTime opens = local_.momentOf(firstDay, rule.from);
    const WallTime closes = local_.momentOf(day, rule.until);
    if (rule.every == 0ms)
        return {{opens, closes, day}};

    // Short periods follow the time that passes, so a day with 25 hours has 25 hourly ones. Longer ones follow the
    // clocks, so that six-hourly files are still due at 06:00 on that day.
    const WallTime midnight = local_.momentOf(firstDay, 0ms);
    std::vector<Deadline> periods;
    WallTime start = midnight;
    for (Millis passed = rule.every; start < closes; passed += rule.every) {
        const WallTime end = rule.every <= 1h ? midnight + passed : local_.momentOf(firstDay, passed);
        if (start >= opens && end <= closes && start < end)
            periods.push_back({start, end + rule.grace, day});
        start = end;
    }
    return periods;
}

bool Schedule::isDueDay(QDate day) const
{
    if (!isBusinessDay(day))
        return false;
    if (expectation_.daysOfMonth.empty())
        return true;
    int fromStart = 0;
    int fromEnd = 0;
    for (int number = 1; number <= day.daysInMonth(); ++number) {
        if (expectation_.countsBusinessDays && !isBusinessDay(QDate(day.year(), day.month(), number)))
            continue;
        fromStart += number <= day.day() ? 1 : 0;
        fromEnd -= number >= day.day() ? 1 : 0;
    }
    return expectation_.daysOfMonth.contains(fromStart) || expectation_.daysOfMonth.contains(fromEnd);
}

bool Schedule::hasDatedPattern() const
{
    return expectation_.pattern.contains(dateInPattern());
}

QString Schedule::patternFor(QDate day) const
{
    QDate previous = day.addDays(-1);
    for (int tries = 0; tries < daysSearched && !isBusinessDay(previous); ++tries)
        previous = previous.addDays(-1);

    QString pattern;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& field : dateInPattern().globalMatch(expectation_.pattern)) {
        pattern += expectation_.pattern.sliced(copied, field.capturedStart() - copied);
        pattern += formatDay(field.captured(1) == "due" ? day : previous,
                             field.hasCaptured(2) ? field.captured(2) : "%Y-%m-%d");
        copied = field.capturedEnd();
    }
    return pattern + expectation_.pattern.sliced(copied);
}

QString Schedule::patternWith(const QString& anyDate) const
{
    return QString(expectation_.pattern).replace(dateInPattern(), anyDate);
}

bool Schedule::isBusinessDay(QDate day) const
{
    return expectation_.days.contains(day.dayOfWeek()) && !expectation_.holidays.contains(day);
}

const std::vector<Deadline>& Schedule::rememberedOn(QDate day) const
{
    if (const auto known = recentDays_.find(day); known != recentDays_.end())
        return known->second;
    if (recentDays_.size() >= daysRemembered)
        recentDays_.clear();
    return recentDays_[day] = deadlinesOn(day);
}

} // namespace wp
