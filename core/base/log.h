#pragma once

#include "base/clock.h"
#include "base/names.h"

#include <QString>

#include <functional>

namespace wp {

enum class LogLevel { Info, Warning, Error };
inline constexpr auto logLevelName = enumNames<LogLevel>("INFO", "WARN", "ERROR");

struct LogLine {
    WallTime time;
    LogLevel level = LogLevel::Info;
    QString source; ///< the watch's or group's name
    QString message;
};

/// One watch's or group's log.
using Log = std::function<void(LogLevel, const QString&)>;

} // namespace wp
