#include "config/calendar/holidays.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestHolidays : public QObject {
    Q_OBJECT

    /// The days up to the end of 2027, or the error.
    static QString read(const QByteArray& text)
    {
        const Scratch home;
        const auto days = readHolidays(home.write("days", text.toStdString()));
        QStringList shown;
        for (const QDate day : days.value_or(std::set<QDate>())) {
            if (day.year() <= 2027)
                shown += day.toString(Qt::ISODate);
        }
        return days ? shown.join(u' ') : days.error().message;
    }

    static QByteArray calendarOf(const QByteArrayList& events)
    {
        return "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\n" +
               events.join("\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\n") + "\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n";
    }

private slots:
    void aListReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("clean", "2026-04-03\n2026-12-25\n");
        row("title, empty rows, CRLF",
            "\xEF\xBB\xBFHolidays 2026;\r\n;\r\ndate;name\r\n2026-04-03;a\r\n\r\n# b\r\n\"2026-12-25\";c\r\n;\r\n");
        row("title with a date in it", "Exported on 2026-01-05\n2026-04-03\n2026-12-25");
        row("second column", "name,date\nGood Friday,2026-04-03\n\"Christmas, first day\",2026-12-25");
        row("with times", "2026-04-03 00:00:00\n2026-12-25T00:00:00");
        row("slashes", "2026/4/3\n2026/12/25");
        row("digits only", "20260403\n20261225");
        row("German", "Fr, 03.04.2026\n25.12.26");
        row("British", "03/04/2026\n25/12/2026");
        row("American", "4/3/2026\n12/25/26");
        row("month names", "3-Apr-26\n\"Friday, December 25, 2026\"");
        row("other languages", "3 avril 2026\n25. Dezember 2026");
    }

    void aListReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(read(text), "2026-04-03 2026-12-25");
    }

    void whatIsUnclearGetsAMessage_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("either order", "2026-12-25\n01/02/2027", "Line 2");
        row("both orders", "25/12/2026\n12/26/2026", "ambiguous");
        row("no such day", "2026-02-30", "no valid date");
        row("no year", "25.12.\n26.12.", "no valid date");
        row("a spreadsheet's day number", "date\n46381", "Line 2");
        row("words among the dates", "2026-12-25\nEaster", "Line 2");
        row("only words", "Easter\nWhitsun\nChristmas\n", "no date");
        row("a workbook", QByteArray("PK\3\4\0\0", 6), "CSV");
        row("half a day", calendarOf({"SUMMARY:Party\r\nDTSTART:20261224T130000Z"}), "\"Party\"");
        row("cut calendar", "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nDTSTART;VALUE=DATE:20261225\r\n", "complete");
    }

    void whatIsUnclearGetsAMessage()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        WP_VERIFY_CONTAINS(read(text), message);
    }

    void aCalendarGivesEveryDayOfItsEvents()
    {
        QCOMPARE(
            read(calendarOf({"DTSTART;VALUE=DATE:20261225\r\nDTEND;VALUE=DATE:20261227",
                             "DTSTART;TZID=Europe/Berlin:20260403T000000\r\nDTEND;TZID=Europe/Berlin:20260404T000000",
                             "DTSTART;VALUE=DATE:20250526\r\nRRULE:FREQ=YEARLY;BYMONTH=5;\r\n "
                             "BYDAY=-1MO\r\nEXDATE;VALUE=DATE:20260525",
                             "DTSTART;VALUE=DATE:20260101\r\nSTATUS:CANCELLED"})),
            "2025-05-26 2026-04-03 2026-12-25 2026-12-26 2027-05-31");
    }
};
WP_SUITE(TestHolidays)

} // namespace wp::test

#include "test_holidays.moc"
