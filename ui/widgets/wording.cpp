#include "ui/widgets/wording.h"

#include "base/text.h"
#include "model/alert.h"
#include "ui/widgets/format.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace wp::ui {
namespace {

QString quotedLabel(QString label)
{
    static const QRegularExpression colon(R"(\s*:\z)", QRegularExpression::UseUnicodePropertiesOption);
    return QLocale().quoteString(label.remove(colon));
}

/// What the editor calls a value that messages write in capitals; else the value itself.
QString labelOfValue(const QString& value)
{
    const QHash<QString, QString> labels = {{"ALWAYS", Tr::tr("Wait until it is closed")},
                                            {"OBSERVED", Tr::tr("When it was first seen")},
                                            {"ANY", Tr::tr("Before or after its file")},
                                            {"EMIT_EXISTING", Tr::tr("Yes, at the first start")},
                                            {"WILDCARD", Tr::tr("Wildcards")},
                                            {"REGEXP", Tr::tr("Regular expressions")},
                                            {"CREATED", Tr::tr("Created")},
                                            {"MODIFIED", Tr::tr("Modified")},
                                            {"DELETED", Tr::tr("Deleted")},
                                            {"FAIL", Tr::tr("Fail")},
                                            {"true", Tr::tr("Ticked")},
                                            {"false", Tr::tr("Not ticked")}};
    return labels.contains(value) ? quotedLabel(labels[value]) : value;
}

QString windowWordFor(const QRegularExpressionMatch& found)
{
    if (found.hasCaptured("key")) {
        const QString label = labelsOfKeys().value(found.captured("key"));
        const QString value = found.captured("value").remove(u'"');
        if (!label.isEmpty())
            return quotedLabel(label) + (value.isEmpty() ? QString() : " → " + labelOfValue(value));
    } else if (found.hasCaptured("alert")) {
        if (const std::optional<AlertKind> kind = alertKindName.parse(toBytes(found.captured())))
            return alertTitle(*kind);
    } else if (found.hasCaptured("kind")) {
        return labelOfValue(found.captured());
    } else if (found.hasCaptured("moment")) {
        if (const QDateTime moment = QDateTime::fromString(found.captured(), Qt::ISODateWithMs); moment.isValid())
            return formatDateTime(fromEpochMillis(moment.toMSecsSinceEpoch()));
    } else if (const QDate day = QDate::fromString(found.captured("day"), Qt::ISODate); day.isValid()) {
        // A deadline's time and zone follow, which are the feed's own.
        return QLocale().toString(day, QLocale::ShortFormat);
    }
    return found.captured();
}

/// A service's messages are in English, whatever the window's language.
QStringList outputHints()
{
    return {Tr::tr("See its output."), "See its output."};
}

} // namespace

QString inWindowWords(const QString& message)
{
    static const QRegularExpression words(R"(\A(?<alert>[A-Z_]+)(?=: )|)"
                                          R"("[^"]*"|„[^“]*“|«[^»]*»|(?<![^\s(])(?:)"
                                          R"((?<key>[a-z]+(?:_[a-z]+)+)(?: = (?<value>"[A-Z_]+"|true|false))?)"
                                          R"(|(?<kind>CREATED|MODIFIED|DELETED|FAIL))"
                                          R"(|(?<moment>\d{4}-\d\d-\d\dT[\d:.]+Z))"
                                          R"(|(?<day>\d{4}-\d\d-\d\d)(?= \d\d:\d\d))"
                                          R"()(?=[.,;)]*(?:\s|\z)))");
    QString fitted;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& found : words.globalMatch(message)) {
        fitted += message.mid(end, found.capturedStart() - end) + windowWordFor(found);
        end = found.capturedEnd();
    }
    return fitted + message.mid(end);
}

QHash<QString, QString> labelsOfKeys()
{
    return {{"age_from", Tr::tr("Count age from:")},
            {"alert_if_quiet_ms", Tr::tr("Alert if nothing arrives for:")},
            {"batch_key", Tr::tr("Batch key:")},
            {"batch_max_delay_ms", Tr::tr("Stay open at most:")},
            {"batch_min_delay_ms", Tr::tr("Stay open at least:")},
            {"ca_file", Tr::tr("Certificate authority:")},
            {"connect_timeout_ms", Tr::tr("To connect:")},
            {"day_of_month", Tr::tr("Days of the month:")},
            {"done_file", Tr::tr("Marker file:")},
            {"edits_file", Tr::tr("The program changes the file in place")},
            {"exclude_folders", Tr::tr("Exclude folders:")},
            {"failed_dir", Tr::tr("Move failed files to:")},
            {"first_start", Tr::tr("Process files that are already here?")},
            {"for_each", Tr::tr("For each file named:")},
            {"hold_deletions_over", Tr::tr("Hold deletions over:")},
            {"holidays_file", Tr::tr("Holidays file:")},
            {"if_exists", Tr::tr("If the name is taken:")},
            {"key_file", Tr::tr("Private key:")},
            {"known_hosts", Tr::tr("Trusted servers:")},
            {"listing_timeout_ms", Tr::tr("To list a folder:")},
            {"marker_order", Tr::tr("The marker comes:")},
            {"maximum_connections", Tr::tr("Logins at once:")},
            {"maximum_entries", Tr::tr("Known files:")},
            {"maximum_files", Tr::tr("Files at most:")},
            {"maximum_size", Tr::tr("Unpacked size at most:")},
            {"maximum_undelivered", Tr::tr("Undelivered events:")},
            {"minimum_age_ms", Tr::tr("Minimum age:")},
            {"minimum_size", Tr::tr("Minimum size:")},
            {"pattern_syntax", Tr::tr("Pattern syntax:")},
            {"read_timeout_ms", Tr::tr("To answer:")},
            {"skip_temporary_names", Tr::tr("Skip hidden and temporary files")},
            {"slow_operation_ms", Tr::tr("Warn if slower than:")},
            {"stability_interval_ms", Tr::tr("Between checks:")},
            {"state_dir", Tr::tr("State folder:")},
            {"temporary_name", Tr::tr("Send it under a temporary name first")},
            {"timeout_ms", Tr::tr("Time limit:")},
            {"wait_until_closed", Tr::tr("While it is open:")},
            {"wait_until_stable", Tr::tr("Wait until it has stopped changing")}};
}

QString withOutputLink(const QString& message)
{
    for (const QString& hint : outputHints()) {
        if (message.contains(hint))
            return plainToolTip(message).replace(
                hint.toHtmlEscaped(), "<a href='output'>" + Tr::tr("See its output.").toHtmlEscaped() + "</a>");
    }
    return {};
}

QString withoutOutputHint(QString message)
{
    for (const QString& hint : outputHints())
        message.remove(u' ' + hint);
    return message;
}

} // namespace wp::ui
