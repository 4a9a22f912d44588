#include "base/text.h"
#include "config/calendar/pause_windows.h"
#include "config/calendar/schedule.h"
#include "config/mistakes/mistakes.h"
#include "config/section_readers.h"

namespace wp {
namespace {

TimeOfDay readTimeOfDay(TableReader& reader, const char* key, TimeOfDay otherwise)
{
    const std::optional<TimeOfDay> time = parseTimeOfDay(reader.text(key));
    if (!time && reader.has(key))
        reader.fault(key, filled(Tr::tr("\"%1\" is not a time of day. Write it like \"07:30\", on the 24-hour clock."),
                                 reader.text(key)));
    return time.value_or(otherwise);
}

void readTimes(TableReader& reader, Expectation& rule)
{
    rule.from = readTimeOfDay(reader, "from", 0h) % 24h;
    rule.warnBefore = reader.millis("warn_before_ms");
    if (!reader.has("every")) {
        if (!reader.has("by"))
            reader.fault("by",
                         Tr::tr("Say when the files are due: set by, such as \"07:30\", or every, such as \"1h\"."));
        for (const char* key : {"until", "grace_ms"}) {
            if (reader.has(key))
                reader.fault(key, Tr::tr("This goes with every, not with by. Remove it."));
        }
        rule.until = readTimeOfDay(reader, "by", 24h);
        return;
    }

    if (reader.has("by"))
        reader.fault("every", Tr::tr("A deadline has either by or every. Remove one of them."));
    rule.until = readTimeOfDay(reader, "until", 24h);
    if (rule.until == 0h)
        rule.until = 24h;
    rule.grace = reader.millis("grace_ms");
    rule.every = reader.duration("every").value_or(0ms);
    if (rule.every < 1s || rule.every > 24h)
        reader.fault("every", Tr::tr("A period lasts from a second to a day. Write it like \"15m\" or \"1h\"."));
    else if (Schedule({.from = rule.from, .until = rule.until, .every = rule.every, .timezone = "UTC"})
                 .deadlinesOn({2000, 1, 1})
                 .empty())
        reader.fault("every", Tr::tr("Periods are counted from midnight, and none of them fits between from and until. "
                                     "Shorten the period, or widen those."));
    if (reader.hasFault("every"))
        rule.every = 0ms;
}

void readHolidaysFile(TableReader& reader, Expectation& rule)
{
    rule.holidaysFile = reader.path("holidays_file");
    const std::string& file = rule.holidaysFile;
    if (file.empty() || warnOfMissingFile(reader, "holidays_file", file))
        return;
    const auto holidays = reader.reading().disk.holidays(file);
    if (!holidays)
        warnIfHung(reader, "holidays_file", file);
    else if (!*holidays)
        reader.fault("holidays_file", holidays->error().message);
    else if ((*holidays)->empty())
        reader.warn("holidays_file",
                    filled(Tr::tr("%1 has no date in it. Write one in each row, like 2026-12-25."), file));
    else
        rule.holidays = **holidays;
}

void readDays(TableReader& reader, Expectation& rule)
{
    for (const int day : reader.choices("days"))
        rule.days.insert(day + 1);
    for (const int64_t day : reader.numbers("day_of_month"))
        rule.daysOfMonth.insert(static_cast<int>(day));
    if (rule.daysOfMonth.contains(0))
        reader.fault("day_of_month", Tr::tr("There is no day 0. The first is 1, and the last is -1."));
    rule.countsBusinessDays = reader.flag("business_days");
    if (rule.countsBusinessDays && rule.daysOfMonth.empty())
        reader.warn("business_days",
                    Tr::tr("It only changes how day_of_month counts. To leave out weekends, set days."));
    else if (rule.countsBusinessDays && !reader.has("days"))
        reader.warn("business_days", Tr::tr("Weekends count too, since days is not set. Set it to the working days."));

    readHolidaysFile(reader, rule);

    if (!rule.countsBusinessDays)
        return;
    // In 28 years, each month starts on each day of the week.
    const Schedule withoutHolidays(
        {.days = rule.days, .daysOfMonth = rule.daysOfMonth, .countsBusinessDays = rule.countsBusinessDays});
    QDate day(2000, 1, 1);
    while (day.year() < 2028 && !withoutHolidays.isDueDay(day))
        day = day.addDays(1);
    if (day.year() == 2028 && !rule.days.empty())
        reader.fault("day_of_month", Tr::tr("No month has that many business days. Choose a lower number, or -1."));
}

/// Qt lists neither aliases such as US/Eastern nor offsets, and takes any bare word, such as "Berlin", for UTC.
bool isOtherNameOfZone(const QString& name)
{
    static const QRegularExpression mayBeUtc(R"([/\d]|\A(UTC|UCT|GMT|Zulu|Universal|Greenwich|Iceland)\z)");
    const QTimeZone zone(name.toUtf8());
    return zone.isValid() && (name.contains(mayBeUtc) || zone.hasDaylightTime() ||
                              zone.standardTimeOffset(QDateTime::currentDateTimeUtc()) != 0);
}

/// Its dates are judged as plain words, and are shown as they were written.
void warnOfDeadlinePattern(TableReader& reader, QString pattern, PatternSyntax syntax)
{
    const auto standIn = [](qsizetype number) { return filled("Date%1Date", number); };
    QStringList dates;
    for (auto date = dateInPattern().match(pattern); date.hasMatch() && dates.size() < 10;
         date = dateInPattern().match(pattern)) {
        pattern.replace(date.captured(), standIn(dates.size()));
        dates += date.captured();
    }
    QString mistake = mistakeInPattern("pattern", pattern, syntax);
    for (qsizetype number = 0; number < dates.size(); ++number)
        mistake.replace(standIn(number), dates[number]);
    if (!mistake.isEmpty())
        reader.warn("pattern", mistake);
}

} // namespace

std::string readTimeZone(TableReader& reader)
{
    const QString typed = reader.text("timezone");
    if (typed.isEmpty())
        return {};
    static const QStringList zones = QString::fromLatin1(QTimeZone::availableTimeZoneIds().join(' ')).split(u' ');
    const auto zone =
        std::ranges::find_if(zones, [&](const QString& id) { return id.compare(typed, Qt::CaseInsensitive) == 0; });
    if (zone != zones.end())
        return toBytes(*zone);
    if (!isOtherNameOfZone(typed))
        reader.fault("timezone", filled(Tr::tr("\"%1\" is not a time zone. Write it like \"Europe/Berlin\"."), typed) +
                                     didYouMean(typed, zones));
    return toBytes(typed);
}

Expectation readExpectation(TableReader& reader, const WatchConfig& watch)
{
    reader.checkKeys();
    Expectation rule{.timezone = reader.has("timezone") ? readTimeZone(reader) : watch.timezone,
                     .pattern = reader.text("pattern"),
                     .count = static_cast<int>(reader.number("count"))};
    readTimes(reader, rule);
    readDays(reader, rule);

    static const QRegularExpression unknownDate(R"(\{\w+:%)");
    const QString sample = Schedule(rule).patternFor({2000, 1, 1});
    if (sample.contains(unknownDate))
        reader.fault("pattern", Tr::tr("The dates that a pattern can hold are written like {due:%Y%m%d} and "
                                       "{previous_business_day:%Y%m%d}."));
    if (checkPatternCompiles(reader, "pattern", sample, watch.filter.syntax))
        warnOfDeadlinePattern(reader, rule.pattern, watch.filter.syntax);
    return rule;
}

std::vector<PauseWindow> readPauses(TableReader& reader)
{
    std::vector<PauseWindow> pauses;
    for (const QString& text : reader.texts("pause")) {
        const std::vector<PauseWindow> windows = parsePauseWindows(text);
        if (windows.empty())
            reader.fault("pause", filled(Tr::tr("\"%1\" is not a span of time. Write it like \"02:00-03:00\" or "
                                                "\"SAT 22:00-SUN 06:00\"."),
                                         text));
        pauses.insert(pauses.end(), windows.begin(), windows.end());
    }
    return pauses;
}

} // namespace wp
