#include "config/calendar/holidays.h"

#include "base/text.h"
#include "config/calendar/icalendar.h"
#include "config/document.h"
#include "platform/storage.h"

#include <QRegularExpression>

namespace wp {
namespace {

/// What a row says if its day comes before its month, and if it comes after. The two differ only for a date such as
/// 03/04/2026. One that cannot be is invalid.
struct HolidayRow {
    QDate dayFirst;
    QDate monthFirst;
    qsizetype number = 0;
    QString text;
};

/// 0 unless the word is a month, or the start of one, in a language that the window speaks.
int monthNamed(const QString& word)
{
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::Spanish, QLocale::French}) {
        const QLocale locale(language);
        for (int month = 1; month <= 12; ++month) {
            if (locale.monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return word.compare("Mrz", Qt::CaseInsensitive) == 0 ? 3 : 0;
}

/// Finds the first cell that starts with something like a date, perhaps after a weekday.
QRegularExpressionMatch firstDateIn(const QString& row)
{
    static const std::vector<QRegularExpression> forms = [] {
        const QString cellStart = R"((?:^|[,;|\t])[\s"'=]*(?:\p{L}{2,10}\.?,?\s+)??)";
        std::vector<QRegularExpression> all;
        for (
            const char* form : {
                R"((?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?))",
                R"((?<year>20\d\d)(?<month>\d\d)(?<day>\d\d))",
                R"((?<day>\d\d?)\.\s?(?<month>\d\d?)\.\s?(?<year>\d{4}|\d\d))",
                R"((?<day>\d\d?)(?<either>[-/])(?<month>\d\d?)[-/](?<year>\d{4}))",
                R"((?<day>\d\d?)(?<either>/)(?<month>\d\d?)/(?<year>\d\d))",
                R"((?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[-\s](?:de\s)?(?<name>\p{L}{3,10})\.?,?[-\s](?:de\s)?(?<year>\d{4}|\d\d))",
                R"((?<name>\p{L}{3,10})\.?\s(?<day>\d\d?)(?:st|nd|rd|th)?,?\s(?<year>\d{4}))",
            })
            all.emplace_back(cellStart + form + R"((?!\d))");
        return all;
    }();
    QRegularExpressionMatch first;
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch match = form.match(row);
        if (match.hasMatch() && (!first.hasMatch() || match.capturedStart() < first.capturedStart()))
            first = match;
    }
    return first;
}

std::optional<HolidayRow> dateInRow(const QString& row)
{
    const QRegularExpressionMatch match = firstDateIn(row);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](const QString& name) { return match.captured(name); };
    const int year = part("year").toInt() + (part("year").size() == 2 ? 2000 : 0);
    const int month = part("name").isEmpty() ? part("month").toInt() : monthNamed(part("name"));
    const int day = part("day").toInt();
    const QDate dayFirst(year, month, day);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): this is the other reading
    return HolidayRow{dayFirst, part("either").isEmpty() ? dayFirst : QDate(year, day, month)};
}

tl::unexpected<Error> badRow(const QString& message, const HolidayRow& row, const std::string& path)
{
    return fail(ErrorKind::Usage, filled(message, row.number, path, row.text.left(60)));
}

Result<std::vector<HolidayRow>> holidayRows(const QString& text, const std::string& path)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression saysNothing(R"(^[\s,;|"-]*(#|$))");
    static const QRegularExpression brokenDate(R"((^|[,;|\t])[\s"]*(\d\d?[-/.\s]|\d{4}[-/.]\d\d?\b|\d{5}))");
    std::vector<HolidayRow> rows;
    int titles = 0;
    const QStringList lines = text.split(lineEnd);
    for (qsizetype number = 0; number < lines.size(); ++number) {
        const QString line = lines[number].normalized(QString::NormalizationForm_KC).trimmed();
        if (line.contains(saysNothing))
            continue;
        const std::optional<HolidayRow> found = dateInRow(line);
        if (!found && rows.empty() && !line.contains(brokenDate)) {
            ++titles;
            continue;
        }
        HolidayRow& row = rows.emplace_back(found.value_or(HolidayRow()));
        row.number = number + 1;
        row.text = line;
        if (!row.dayFirst.isValid() && !row.monthFirst.isValid())
            return badRow(Tr::tr("Line %1 of %2, \"%3\", has no valid date. Write it like 2026-12-25."), row, path);
    }
    // More rows than a title and a header were meant to be holidays.
    if (rows.empty() && titles > 2)
        return fail(ErrorKind::Usage,
                    filled(Tr::tr("%1 has no date in it. Write one in each row, like 2026-12-25."), path));
    return rows;
}

} // namespace

Result<std::set<QDate>> readHolidays(const std::string& path)
{
    const Result<std::string> bytes = DiskStorage().readAll(path, maximumConfigBytes);
    if (!bytes)
        return fail(ErrorKind::Usage, filled(Tr::tr("It cannot be read: %1. Check the path and its permissions."),
                                             bytes.error().message));
    const QString text = toText(decodeConfigText(*bytes)).remove(QChar::ByteOrderMark);
    if (text.contains(QChar::Null))
        return fail(ErrorKind::Usage, Tr::tr("It is not a text file. Save it as CSV or iCalendar."));
    if (text.trimmed().startsWith("BEGIN:VCALENDAR", Qt::CaseInsensitive))
        return daysOfCalendar(text.trimmed() + "\n");

    const auto rows = holidayRows(text, path);
    WP_TRY(rows);
    // One row such as 25/12/2026 settles the order for the whole file.
    const bool mayBeDayFirst = std::ranges::none_of(*rows, &QDate::isNull, &HolidayRow::dayFirst);
    const bool mayBeMonthFirst = std::ranges::none_of(*rows, &QDate::isNull, &HolidayRow::monthFirst);
    std::set<QDate> days;
    for (const HolidayRow& row : *rows) {
        if (mayBeDayFirst == mayBeMonthFirst && row.dayFirst != row.monthFirst)
            return badRow(Tr::tr("Line %1 of %2, \"%3\", is ambiguous: the file does not show whether the day or the "
                                 "month comes first. Write it like 2026-12-25."),
                          row, path);
        days.insert(mayBeDayFirst ? row.dayFirst : row.monthFirst);
    }
    return days;
}

} // namespace wp
