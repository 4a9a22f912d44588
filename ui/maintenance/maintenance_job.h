#pragma once

#include "state/maintenance/maintenance.h"

#include <atomic>

namespace wp::ui {

/// One piece of maintenance on another thread, as the window sees it: the disk, with a meter and a brake.
class MaintenanceJob final : public DiskStorage {
public:
    /// The actions, working through this job. They must not outlive it.
    Maintenance actionsOn(const WatchConfig& watch);

    /// Makes the next read or write fail, unless the change itself has begun.
    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_ && canBeCancelled(); }
    bool canBeCancelled() const { return stage_ != MaintenanceStage::Changing; }
    QString describeProgress() const;

    Result<std::unique_ptr<FileWriter>> create(const std::string& path) override;
    Result<std::unique_ptr<FileReader>> open(const std::string& path) override;

private:
    class MeteredFile;

    SystemClock clock_;
    std::atomic<MaintenanceStage> stage_ = MaintenanceStage::Reading;
    std::atomic<int64_t> bytesRead_ = 0;
    std::atomic<int64_t> bytesWritten_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace wp::ui
