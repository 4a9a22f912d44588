#include "config/holidays.h"

#include "base/text.h"
#include "config/document.h"
#include "platform/storage.h"

#include <QRegularExpression>

namespace wp {

Result<std::set<QDate>> readHolidays(const std::string& path)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression leadingDate(R"(^"?(\d{4})-(\d\d?)-(\d\d?)(?!\d))");
    const Result<std::string> bytes = DiskStorage().readAll(path, maximumConfigBytes);
    if (!bytes)
        return fail(ErrorKind::Usage, filled(Tr::tr("It cannot be read: %1. Check the path and its permissions."),
                                             bytes.error().message));

    std::set<QDate> days;
    const QStringList lines = toText(decodeConfigText(*bytes)).remove(QChar::ByteOrderMark).split(lineEnd);
    for (qsizetype number = 0; number < lines.size(); ++number) {
        const QString line = lines[number].trimmed();
        const QRegularExpressionMatch match = leadingDate.match(line);
        const QDate day(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
        const bool isHeading =
            days.empty() && std::ranges::none_of(line, [](QChar letter) { return letter.isDigit(); });
        if (day.isValid())
            days.insert(day);
        else if (!line.isEmpty() && !line.startsWith(u'#') && !isHeading)
            return fail(ErrorKind::Usage,
                        filled(Tr::tr("Line %1 of %2, \"%3\", does not start with a date. Write it like 2026-12-25."),
                               number + 1, path, line.left(60)));
    }
    return days;
}

} // namespace wp
