#include "app/cli/listing.h"

#include "base/text.h"
#include "client/watch_client.h"
#include "config/pattern.h"
#include "model/step_output.h"
#include "platform/fd.h"
#include "platform/this_process.h"

#include <QDateTime>

namespace wp::cli {
namespace {

/// A date alone means the start of that day for --since, and its end for --until.
Result<std::optional<WallTime>> timeOption(const Invocation& invocation, const char* option)
{
    if (!invocation.has(option))
        return std::nullopt;
    const QString typed = toText(invocation.value(option)).trimmed();
    if (const std::optional<Millis> ago = parseDuration(typed))
        return WallTime(systemClock().wallNow() - *ago);
    const bool isEnd = std::string_view(option) == "until";
    const QTime timeToday = QTime::fromString(typed, "H:mm");
    const QDate day = QDate::fromString(typed, "yyyy-MM-dd");
    const QDateTime time = timeToday.isValid()      ? QDateTime(QDate::currentDate(), timeToday)
                           : day.isValid() && isEnd ? day.endOfDay()
                                                    : QDateTime::fromString(typed, Qt::ISODateWithMs);
    if (!time.isValid()) {
        return fail(
            ErrorKind::Usage,
            printable(filled("--%1: \"%2\" is not a time. Write it like 2h, 07:30, 2026-03-01 or 2026-03-01T08:15:00Z.",
                             option, typed)));
    }
    // Times are shown to the millisecond, so one that was copied from a list includes its own line.
    return fromEpochMillis(time.toMSecsSinceEpoch()) + (isEnd ? 1ms - 1ns : 0ns);
}

} // namespace

Result<ListingFilter> listingFilterOf(const Invocation& invocation)
{
    if (invocation.has("json") && invocation.has("csv"))
        return fail(ErrorKind::Usage, "Choose either --json or --csv.");
    const auto since = timeOption(invocation, "since");
    WP_TRY(since);
    const auto until = timeOption(invocation, "until");
    WP_TRY(until);
    ListingFilter filter{*since, *until};
    if (invocation.has("match")) {
        const auto regex = boundedRegex(toText(invocation.value("match")), false);
        if (!regex)
            return fail(ErrorKind::Usage, printable("--match: " + regex.error().message));
        filter.pathFilter = [regex = *regex](std::string_view path) {
            return regex.match(matchableName(path)).hasMatch() || regex.match(matchableName(baseName(path))).hasMatch();
        };
    }
    return filter;
}

bool Listing::add(std::string_view lines)
{
    // While a write waits for a pager, the ledger is still being read, and its journal cannot be folded in. So nearly
    // every listing is read to its end first.
    if (waiting_.append(lines).size() > size_t{16} * 1024 * 1024)
        flush();
    return written_.has_value();
}

Result<> Listing::finish()
{
    flush();
    // A reader that has seen enough, as head does, is no failure.
    return !written_ && written_.error().systemCode == EPIPE ? Result<>() : written_;
}

void Listing::flush()
{
    if (const std::string lines = std::exchange(waiting_, {}); written_)
        written_ = writeAll(standardOutput, lines, "stdout");
}

QString outputLines(const std::string& output, const QString& indent)
{
    QString text;
    for (const QString& line : lastOutputLines(output))
        text += indent + printable(line) + u'\n';
    return text;
}

void sayOutputOfLatest(const WatchConfig& watch, EventQuery query, const QString& indent)
{
    query.newestFirst = true;
    const Result<EventReader> reader = WatchClient(watch).events();
    const auto latest = reader ? reader->page(query, 1) : fail(reader.error());
    if (const QString lines = latest && !latest->empty() ? outputLines(latest->front().delivery.output, indent) : "";
        !lines.isEmpty())
        say(lines.chopped(1));
}

} // namespace wp::cli
