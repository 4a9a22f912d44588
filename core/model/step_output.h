#pragma once

#include "base/log.h"

#include <QStringList>

namespace wp {

/// The last few lines that a step printed, each shortened and marked with "| ", to be shown below its error.
QStringList lastOutputLines(std::string_view output);
/// Logs an error of a step, and then those lines.
void logWithOutput(const Log& log, LogLevel level, const QString& error, std::string_view output);

} // namespace wp
