#include "app/cli/console.h"

#include "app/cli/command.h"
#include "base/text.h"
#include "platform/this_process.h"

#include <QDateTime>

namespace wp::cli {
namespace {

QString eventColumns(const QString& time, const QString& watch, const QString& type, const QString& size,
                     const QString& file)
{
    return filled("%1  %2  %3  %4  %5", time.leftJustified(19), watch.leftJustified(12), type.leftJustified(8),
                  size.rightJustified(11), file);
}

} // namespace

QString eventTableHeading()
{
    return eventColumns("TIME", "WATCH", "EVENT", "BYTES", "FILE");
}

QString eventTableRow(const EventOrigin& origin, const Record& event)
{
    return printable(eventColumns(
        QDateTime::fromMSecsSinceEpoch(epochMillis(event.detectedAt)).toString("yyyy-MM-dd HH:mm:ss"),
        toText(origin.watch), recordKindName(event.kind), QString::number(event.version.size), toText(event.path)));
}

Console::Console(bool forceJson, Logged logged)
    : asTable_(!forceJson && isTerminal(standardOutput)), logged_(logged), errorIsTerminal_(isTerminal(standardError))
{
}

Printed Console::show(const EventOrigin& origin, std::span<const Record> events, const Cancellation& cancellation)
{
    std::string lines;
    lines.reserve(events.size() * 512);
    for (const Record& event : events) {
        if (asTable_)
            lines += toBytes(eventTableRow(origin, event));
        else
            appendEventJson(lines, origin, event);
        lines += '\n';
    }

    // Another watch may be stuck on a reader that has stopped reading.
    std::unique_lock lock(outputMutex_, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + 100ms)) {
        if (cancellation.isCancelled())
            return {0, Error{ErrorKind::Cancelled}};
    }
    if (asTable_) {
        const std::lock_guard errorLock(errorMutex_);
        eraseProgress();
        if (!std::exchange(headed_, true))
            lines.insert(0, toBytes(eventTableHeading()) + '\n');
    }
    std::string_view unwritten = lines;
    const Result<> written = writeLines(standardOutput, unwritten, cancellation);
    const auto left = std::min(events.size(), static_cast<size_t>(std::ranges::count(unwritten, '\n')));
    return {events.size() - left, written ? std::nullopt : std::optional(written.error())};
}

void Console::log(const LogLine& line)
{
    if (line.level == LogLevel::Info && logged_ != Logged::Everything &&
        (logged_ == Logged::Trouble || !line.message.startsWith("ready.")))
        return;
    const QString source = line.source.isEmpty() ? QString() : "[" + line.source + "] ";
    const std::lock_guard lock(errorMutex_);
    eraseProgress();
    logStream_.write(
        toBytes(printable(filled("%1 %2 %3%4", isoDate(line.time), QString(logLevelName(line.level)).leftJustified(5),
                                 source, line.message))) +
        '\n');
}

void Console::showProgress(const std::vector<WatchStatus>& statuses)
{
    const std::lock_guard lock(errorMutex_);
    const std::map<std::string, int64_t> earlier = std::exchange(scansSeenRunning_, {});
    QStringList parts;
    for (const WatchStatus& status : statuses) {
        if (!status.live || !status.live->scanProgress)
            continue;
        scansSeenRunning_[status.watch] = status.live->scans;
        if (const auto before = earlier.find(status.watch);
            before != earlier.end() && before->second == status.live->scans)
            parts += filled("[%1] scanning: %2", status.watch, counted(*status.live->scanProgress, "file", "files"));
    }
    eraseProgress();
    progressShown_ = !parts.isEmpty();
    logStream_.write(toBytes(printable(parts.join("  ")).left(78)));
}

void Console::eraseProgress()
{
    if (std::exchange(progressShown_, false))
        logStream_.write("\r\x1b[K");
}

} // namespace wp::cli
