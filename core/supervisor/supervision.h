#pragma once

#include "supervisor/alert_notifier.h"
#include "supervisor/heartbeat.h"
#include "supervisor/roster.h"

namespace wp {

/// The supervisor's work as a tick function: it has the roster start and stop runs, serves requests, reloads, passes
/// alerts on, and says when the process is done. It never blocks, and all its functions are for its owner's thread.
class Supervision {
public:
    Supervision(const SupervisorWorld& world, SupervisorOptions options);

    /// Returns nothing once close() has taken effect.
    std::optional<Instant> tick();

    void configure(Config config, bool startNew);
    void reload(const Actor& by, const Reply& reply);
    void start(const std::vector<std::string>& watches, const std::vector<std::string>& groups, RunMode mode,
               const Actor& by);
    void stopWatch(const std::string& name) { roster_.stopWatch(name); }
    void stopGroup(const std::string& name) { roster_.stopGroup(name); }
    void stopAll();
    /// Stops everything, and lets nothing start again.
    void close();

    /// Serves a request that has come to the socket of a watch or group.
    void serve(Supervised& member, const Request& request, const Reply& reply);

    const Roster& roster() const { return roster_; }
    std::vector<WatchStatus> statuses() const { return roster_.statuses(); }
    std::map<std::string, BatchCounts> batchCounts() const { return roster_.batchCounts(); }
    /// After stopAll(), one that hangs stops counting when its time is up.
    bool isBusy() const;
    bool hasRunsLeft() const { return std::ranges::any_of(roster_.all(), &Supervised::hasRun); }

private:
    enum class Mode {
        Working,
        AwaitingOperator, ///< a watch was stopped from outside, and the process stays for its next start
        Stopping,
        Closing,
    };

    void serveWatch(SupervisedWatch& watch, const Request& request, const Reply& reply);
    void serveService(const Request& request, const Reply& reply);
    void startOnRequest(const WatchConfig& watch, const Actor& by, const Reply& reply);
    void reloadOnRequest(const request::Reload& request, const Actor& by, const Reply& reply);
    void listenAsService(const std::string& stateDir);
    bool refusesStarts() const { return mode_ == Mode::Closing || (mode_ == Mode::Stopping && isBusy()); }
    Instant giveUpOnHungRuns();
    Instant tickNotifications();
    TickContext contextFor(const char* logName);
    void reportIdle();
    void onAlert(const std::string& name, const Alert& alert, bool raised);
    void log(const QString& source, LogLevel level, const QString& message) const;

    const SupervisorWorld& world_;
    const SupervisorOptions options_;
    Actor asker_;
    const SupervisorServices services_;
    Roster roster_{services_};
    AlertBoard unusedAlerts_{world_.clock};
    AlertNotifier notifier_;
    Heartbeat heartbeat_;

    Mode mode_ = Mode::Working;
    bool owesIdleReport_ = false;
    Instant stopAt_ = never; ///< by SupervisorOptions::runFor
    Instant stoppingSince_ = never;
    bool hasGivenUp_ = false;
    Instant quietSince_ = never;
    Instant lastIdleReport_;
    int64_t reloadsBegun_ = 0;
    int64_t latestReloadApplied_ = 0;
};

} // namespace wp
