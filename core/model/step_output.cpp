#include "model/step_output.h"

#include "base/text.h"

namespace wp {

QStringList lastOutputLines(std::string_view output)
{
    constexpr qsizetype mostLines = 5;
    constexpr qsizetype longestLine = 500;
    // A progress display ends its lines with a carriage return alone.
    const QStringList all = toText(output).replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts);
    QStringList lines = all.last(std::min(mostLines, all.size()));
    for (QString& line : lines)
        line = "| " + (line.size() > longestLine ? line.left(longestLine) + "..." : line);
    return lines;
}

void logWithOutput(const Log& log, LogLevel level, const QString& error, std::string_view output)
{
    log(level, error);
    for (const QString& line : lastOutputLines(output))
        log(level, line);
}

} // namespace wp
