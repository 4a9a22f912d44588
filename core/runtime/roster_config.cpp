#include "runtime/roster.h"

// How the roster follows its configuration.
namespace wp {

void Roster::configure(Config config, bool startNew)
{
    const std::lock_guard guard(mutex_);
    config_ = std::move(config);
    configureWatches(startNew);
    configureGroups();
}

void Roster::configureWatches(bool startNew)
{
    std::set<std::string> ids;
    for (const WatchConfig& watch : config_.watches)
        ids.insert(watch.id);
    std::map<std::string, RunMode> wantedNames;
    for (WatchEntry& entry : watches_) {
        if (!std::exchange(entry.retired, true) && entry.host->isWanted())
            wantedNames[entry.host->config().name] = entry.host->mode();
    }

    for (const WatchConfig& watch : config_.watches) {
        // A watch is its saved state: a new name with the same ID is the same watch.
        auto entry = std::ranges::find_if(watches_, [&](const WatchEntry& known) {
            return known.host->config().id == watch.id && known.host->config().stateDir == watch.stateDir;
        });
        const bool isNew = entry == watches_.end();
        if (isNew) {
            entry = watches_.insert(watches_.end(), {std::make_unique<WatchHost>(services_, watch)});
            WatchHost* host = entry->host.get();
            host->onReport = [this, host](TopicReport report) {
                tellGroup(*host, [report = std::make_shared<TopicReport>(std::move(report))](
                                     Group& group, size_t topic) { group.receive(topic, std::move(*report)); });
            };
            host->onEnded = [this, host] {
                tellGroup(*host, [](Group& group, size_t topic) { group.topicStopped(topic); });
            };
        }
        WatchHost& host = *entry->host;
        const bool wasEnabled = !isNew && host.config().enabled;
        const bool mayBeMended = !isNew && host.failure() && host.config() != watch;
        entry->retired = false;
        entry->group = watch.batched ? watch.group : std::string();
        host.setConfig(watch, ids);

        if (wasEnabled && !watch.enabled)
            host.unwant();
        else if (isNew && wantedNames.contains(watch.name))
            host.want(wantedNames[watch.name]);
        else if (watch.enabled && (mayBeMended || (startNew && !wasEnabled)))
            host.want(RunMode::Continuous);
    }
    for (const WatchEntry& entry : watches_) {
        if (entry.retired)
            entry.host->unwant();
    }
}

void Roster::configureGroups()
{
    for (GroupEntry& entry : groups_)
        entry.retired = true;
    for (const GroupConfig& group : config_.groups) {
        if (group.mode != GroupMode::Batch)
            continue;
        auto entry = std::ranges::find_if(groups_, [&](const GroupEntry& known) {
            return known.host->config().name == group.name && known.host->config().stateDir == group.stateDir;
        });
        if (entry == groups_.end()) {
            entry = groups_.insert(groups_.end(), {std::make_unique<GroupHost>(services_, group.name)});
            GroupHost* host = entry->host.get();
            host->onTurn = [this](const std::string& name, TopicTurn turn) {
                if (const WatchEntry* topic = watchNamed(name))
                    topic->host->tell([turn = std::move(turn)](Watch& watch) { watch.beginTurn(turn); });
            };
            host->onEnded = [this, host] {
                for (const WatchEntry& topic : watches_) {
                    if (topic.group == host->config().name && groupNamed(topic.group) == host)
                        host->isWanted() ? topic.host->interrupt() : topic.host->unwant();
                }
            };
        }
        entry->retired = false;
        std::vector<EventOrigin> origins;
        origins.reserve(group.topics.size());
        for (const std::string& topic : group.topics)
            origins.push_back(config_.watch(topic)->origin());
        const bool changed = entry->host->setConfig(group, std::move(origins));
        for (const WatchEntry& topic : watches_) {
            if (changed && topic.group == group.name)
                topic.host->interrupt(); // A new run of the group needs its topics' first reports.
        }
    }
    for (const GroupEntry& entry : groups_) {
        if (entry.retired)
            entry.host->unwant();
    }
}

} // namespace wp
