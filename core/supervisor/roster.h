#pragma once

#include "supervisor/supervised_group.h"
#include "supervisor/supervised_watch.h"

#include <list>

namespace wp {

/// The watches and groups of one configuration, and the rules that tie a group to its topics. It brings what runs in
/// line with what is wanted. For the supervisor's thread.
class Roster {
public:
    explicit Roster(const SupervisorServices& services) : services_(services) {}

    void configure(Config config, bool startNew);
    void startWatch(const std::string& name, RunMode mode);
    void startGroup(const std::string& name, RunMode mode);
    void stopWatch(const std::string& name);
    void stopGroup(const std::string& name);
    void stopAll();

    /// Starts what is due, and returns when it next has something to do.
    Instant tick();

    /// These two are null unless it is in the configuration.
    SupervisedWatch* watch(const std::string& name) const;
    SupervisedWatch* watchWithId(const std::string& id) const;
    /// Null unless it is a BATCH group in the configuration.
    SupervisedGroup* group(const std::string& name) const;
    /// This includes those that have left the configuration and are still stopping.
    std::vector<Supervised*> all() const;

    bool hasTimedWatch() const;
    /// The earliest failure after `since` that no later run has made good.
    std::optional<Error> firstFailure(Instant since) const;
    /// With the alerts of its group.
    WatchStatus statusOf(const SupervisedWatch& watch) const;
    std::vector<WatchStatus> statuses() const;
    /// Of the groups that run, by name.
    std::map<std::string, BatchCounts> batchCounts() const;

private:
    template <class Kind>
    struct Entry {
        std::unique_ptr<Kind> member;
        bool isRetired = false; ///< no longer in the configuration
    };

    void configureWatches(bool startNew);
    void configureGroups();
    std::unique_ptr<SupervisedWatch> makeWatch(const WatchConfig& config);
    std::unique_ptr<SupervisedGroup> makeGroup(const GroupConfig& config);
    SupervisedGroup* groupOf(const SupervisedWatch& watch) const;
    std::vector<SupervisedWatch*> topicsOf(const SupervisedGroup& group) const;
    /// Returns when there may be room for more.
    Instant startDueWatches();
    void tickGroup(SupervisedGroup& group);
    bool isHeldByGroup(const SupervisedWatch& watch) const;
    Result<bool> permitLaunch(const Supervised& member) const;

    const SupervisorServices& services_;
    Config config_;
    std::list<Entry<SupervisedWatch>> watches_;
    std::list<Entry<SupervisedGroup>> groups_;
};

} // namespace wp
