#pragma once

#include "state/maintenance/maintenance.h"

namespace wp::ui {

class MaintenanceJob;

/// One of the four actions that ask first, with its words.
struct DestructiveAction {
    QString question; ///< %1 is the watch
    QString verb;
    QString verbWhileRunning;
    std::function<Result<MaintenancePlan>(const Maintenance&)> plan;
    std::function<Result<MaintenanceOutcome>(const Maintenance&)> act;

    static DestructiveAction reprocess(const QString& pattern);
    static DestructiveAction clear();
    static DestructiveAction restore(const std::string& source);
    static DestructiveAction upgrade();
};

struct ActionReport {
    MaintenanceOutcome outcome;
    std::optional<Error> restartError;
    bool canStart = false; ///< it had failed, and a process is there to start it
};

/// Blocks. With `stopFirst` it stops the watch, acts, and starts it again, also if the action failed.
Result<ActionReport> perform(const DestructiveAction& action, MaintenanceJob& job, const WatchConfig& watch,
                             bool stopFirst);

} // namespace wp::ui
