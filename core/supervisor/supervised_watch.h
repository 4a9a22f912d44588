#pragma once

#include "supervisor/supervised.h"
#include "watch/watch_run.h"

namespace wp {

/// One watch in this process, running or not.
class SupervisedWatch final : public Supervised {
public:
    SupervisedWatch(const SupervisorServices& services, WatchConfig config);

    const std::string& name() const override { return config_.name; }
    /// What the next run will use.
    const WatchConfig& config() const { return config_; }
    /// The new settings have the same ID and state folder.
    void setConfig(WatchConfig config, std::shared_ptr<const std::set<std::string>> configuredIds);
    /// The operator asks, so a rejected login may be tried again.
    void allowRetry();
    void beginTurn(TopicTurn turn);

    WatchStatus status() const;
    std::vector<ScanSample> scans() const;
    Nanos timeToStop() const override;

    std::function<void(TopicReport)> onReport;

private:
    /// What its runs publish after each tick, from their thread.
    struct Figures {
        void publish(WatchStatus latest);

        std::mutex mutex;
        WatchStatus status;
        std::deque<ScanSample> scans;
    };

    std::function<Result<FileLock>()> prepareLock() const override;
    std::function<Result<int64_t>()> prepareChange(const Request& request) const override;
    Result<RunLoop::Recipe> prepareRun() override;
    std::function<std::optional<DeadlineAlerts>()> prepareJudgement() const override;
    void cancelCalls() override { cancellation_->cancel(); }

    WatchConfig config_;
    std::shared_ptr<const std::set<std::string>> configuredIds_; ///< one set, shared by all watches
    std::shared_ptr<Cancellation> cancellation_;
    std::shared_ptr<Figures> figures_ = std::make_shared<Figures>();
};

} // namespace wp
