#include "supervisor/roster.h"

namespace wp {
namespace {

/// A run's lock, ledger, journal, wake-ups and notifications, and a few for a scan or a save.
constexpr int64_t descriptorsOfOneRun = 7;
/// Hundreds at once would leave no time for the window, or for those that already run.
constexpr size_t mostStartingAtOnce = 4;
/// For the process itself, its clients and its actions.
constexpr int64_t descriptorsKeptFree = 32;

template <class Entries>
auto* currentNamed(const Entries& entries, const std::string& name)
{
    const auto entry =
        std::ranges::find_if(entries, [&](const auto& one) { return !one.isRetired && one.member->name() == name; });
    return entry == entries.end() ? nullptr : entry->member.get();
}

/// A watch or group is its saved state: a new name with the same ID is the same watch.
template <class Entries>
auto withState(Entries& entries, const StatePaths& paths)
{
    return std::ranges::find_if(entries, [&](const auto& one) { return one.member->paths().lock() == paths.lock(); });
}

template <class Entries>
void stopRetired(const Entries& entries)
{
    for (const auto& entry : entries) {
        if (entry.isRetired)
            entry.member->stop();
    }
}

} // namespace

void Roster::configure(Config config, bool startNew)
{
    config_ = std::move(config);
    configureWatches(startNew);
    configureGroups();
}

void Roster::startWatch(const std::string& name, RunMode mode)
{
    if (SupervisedWatch* found = watch(name)) {
        found->allowRetry();
        found->start(mode);
    }
}

void Roster::startGroup(const std::string& name, RunMode mode)
{
    const GroupConfig* settings = config_.group(name);
    if (!settings)
        return;
    SupervisedGroup* batched = group(name);
    const bool isListening = batched && batched->life().phase == Phase::Running;
    if (batched)
        batched->start(mode);
    for (const std::string& topic : settings->topics) {
        if (config_.watch(topic)->enabled)
            startWatch(topic, isListening ? batched->life().mode : mode);
        if (isListening && mode == RunMode::Once)
            watch(topic)->handle(request::Rescan(), [](const Answer&) {});
    }
}

void Roster::stopWatch(const std::string& name)
{
    if (SupervisedWatch* found = watch(name))
        found->stop();
}

void Roster::stopGroup(const std::string& name)
{
    if (SupervisedGroup* found = group(name))
        found->stop();
    if (const GroupConfig* settings = config_.group(name)) {
        for (const std::string& topic : settings->topics)
            stopWatch(topic);
    }
}

void Roster::stopAll()
{
    std::ranges::for_each(all(), &Supervised::stop);
}

Instant Roster::tick()
{
    const auto isGone = [](const auto& entry) { return entry.isRetired && entry.member->isDisposable(); };
    watches_.remove_if(isGone);
    groups_.remove_if(isGone);
    const std::vector<Supervised*> members = all();
    std::ranges::for_each(members, &Supervised::catchUp);

    // Starts come before the members' own jobs, so that a stream of changes cannot hold them off.
    for (const auto& [group, isRetired] : groups_) {
        if (!isRetired)
            tickGroup(*group);
    }
    Instant next = startDueWatches();
    for (Supervised* member : members)
        next = std::min(next, member->tick());
    return next;
}

SupervisedWatch* Roster::watch(const std::string& name) const
{
    return currentNamed(watches_, name);
}

SupervisedWatch* Roster::watchWithId(const std::string& id) const
{
    const auto settings = std::ranges::find(config_.watches, id, &WatchConfig::id);
    return settings == config_.watches.end() ? nullptr : watch(settings->name);
}

SupervisedGroup* Roster::group(const std::string& name) const
{
    return currentNamed(groups_, name);
}

std::vector<Supervised*> Roster::all() const
{
    std::vector<Supervised*> members;
    for (const auto& entry : groups_)
        members.push_back(entry.member.get());
    for (const auto& entry : watches_)
        members.push_back(entry.member.get());
    return members;
}

bool Roster::hasTimedWatch() const
{
    return std::ranges::any_of(
        watches_, [](const auto& entry) { return entry.member->isOurs() && entry.member->config().maximumRunTime; });
}

std::optional<Error> Roster::firstFailure(Instant since) const
{
    const Supervised* first = nullptr;
    for (const Supervised* member : all()) {
        if (member->failure() && member->failedAt() >= since && (!first || member->failedAt() < first->failedAt()))
            first = member;
    }
    return first ? first->failure() : std::nullopt;
}

WatchStatus Roster::statusOf(const SupervisedWatch& watch) const
{
    WatchStatus status = watch.status();
    if (const SupervisedGroup* batched = groupOf(watch))
        std::ranges::copy(batched->alerts(), std::back_inserter(status.alerts));
    return status;
}

std::vector<WatchStatus> Roster::statuses() const
{
    std::vector<WatchStatus> ours;
    for (const auto& [watch, isRetired] : watches_) {
        if ((watch->isOurs() || watch->life().phase == Phase::Due) && !isRetired)
            ours.push_back(statusOf(*watch));
    }
    return ours;
}

std::map<std::string, BatchCounts> Roster::batchCounts() const
{
    std::map<std::string, BatchCounts> counts;
    for (const auto& [group, isRetired] : groups_) {
        if (group->life().phase == Phase::Running && !isRetired)
            counts[group->name()] = group->batchCounts();
    }
    return counts;
}

void Roster::configureWatches(bool startNew)
{
    const auto ids = std::make_shared<std::set<std::string>>();
    for (const WatchConfig& settings : config_.watches)
        ids->insert(settings.id);
    std::map<std::string, RunMode> wantedNames;
    for (auto& [watch, isRetired] : watches_) {
        if (!std::exchange(isRetired, true) && watch->life().isWanted())
            wantedNames[watch->name()] = watch->life().mode;
    }

    std::map<std::string, Entry<SupervisedWatch>*> byState;
    for (Entry<SupervisedWatch>& entry : watches_)
        byState.emplace(entry.member->paths().lock(), &entry);

    for (const WatchConfig& settings : config_.watches) {
        Entry<SupervisedWatch>*& entry = byState[statePathsOf(settings).lock()];
        const bool isNew = entry == nullptr;
        if (isNew)
            entry = &*watches_.insert(watches_.end(), {makeWatch(settings)});
        SupervisedWatch& watch = *entry->member;
        const bool wasEnabled = !isNew && watch.config().enabled;
        const bool mayBeFixed = watch.failure() && watch.config() != settings;
        entry->isRetired = false;
        watch.setConfig(settings, ids);

        if (wasEnabled && !settings.enabled)
            watch.stop();
        else if (isNew && wantedNames.contains(settings.name))
            watch.start(wantedNames[settings.name]);
        else if (settings.enabled && (mayBeFixed || (startNew && !wasEnabled)))
            watch.start(RunMode::Continuous);
    }
    stopRetired(watches_);
}

void Roster::configureGroups()
{
    for (auto& entry : groups_)
        entry.isRetired = true;
    for (const GroupConfig& settings : config_.groups) {
        if (settings.mode != GroupMode::Batch)
            continue;
        auto entry = withState(groups_, GroupPaths(settings).files());
        if (entry == groups_.end())
            entry = groups_.insert(groups_.end(), {makeGroup(settings)});
        entry->isRetired = false;
        std::vector<WatchConfig> topics;
        topics.reserve(settings.topics.size());
        for (const std::string& topic : settings.topics)
            topics.push_back(*config_.watch(topic));
        // A new run of the group needs its topics' first reports, so they start anew too.
        if (entry->member->setConfig(settings, std::move(topics)))
            std::ranges::for_each(topicsOf(*entry->member), &Supervised::interrupt);
    }
    stopRetired(groups_);
}

std::unique_ptr<SupervisedWatch> Roster::makeWatch(const WatchConfig& config)
{
    auto made = std::make_unique<SupervisedWatch>(services_, config);
    made->onReport = [this, &topic = *made](TopicReport report) {
        if (SupervisedGroup* batched = groupOf(topic))
            batched->receive(topic.name(), std::move(report));
    };
    made->onEnded = [this, &topic = *made] {
        if (SupervisedGroup* batched = groupOf(topic))
            batched->topicStopped(topic.name());
    };
    return made;
}

std::unique_ptr<SupervisedGroup> Roster::makeGroup(const GroupConfig& config)
{
    auto made = std::make_unique<SupervisedGroup>(services_, config);
    made->onTurn = [this](const std::string& name, TopicTurn turn) {
        if (SupervisedWatch* topic = watch(name))
            topic->beginTurn(std::move(turn));
    };
    made->onEnded = [this, &ended = *made] {
        std::ranges::for_each(topicsOf(ended), ended.life().isWanted() ? &Supervised::interrupt : &Supervised::stop);
    };
    return made;
}

SupervisedGroup* Roster::groupOf(const SupervisedWatch& watch) const
{
    return watch.config().batched ? group(watch.config().group) : nullptr;
}

std::vector<SupervisedWatch*> Roster::topicsOf(const SupervisedGroup& group) const
{
    std::vector<SupervisedWatch*> topics;
    for (const auto& entry : watches_) {
        if (groupOf(*entry.member) == &group)
            topics.push_back(entry.member.get());
    }
    return topics;
}

Instant Roster::startDueWatches()
{
    const Instant now = services_.world.clock.now();
    std::vector<Instant> starting;
    for (const auto& [watch, isRetired] : watches_) {
        if (watch->busyStartingUntil() > now)
            starting.push_back(watch->busyStartingUntil());
    }
    for (const auto& [watch, isRetired] : watches_) {
        if (watch->life().phase != Phase::Due || !watch->isFree() || isHeldByGroup(*watch))
            continue;
        if (starting.size() >= mostStartingAtOnce)
            return std::ranges::min(starting);
        Supervised::claim({{watch.get()}, std::bind_front(&Roster::permitLaunch, this)});
        starting.push_back(watch->busyStartingUntil());
    }
    return never;
}

void Roster::tickGroup(SupervisedGroup& group)
{
    const std::vector<SupervisedWatch*> topics = topicsOf(group);
    const auto isWanted = [](const Supervised* topic) { return topic->life().isWanted(); };
    const auto wanted = std::ranges::find_if(topics, isWanted);
    const bool topicRuns = std::ranges::any_of(topics, &Supervised::hasRun);
    if (wanted != topics.end() && !group.life().isWanted() && !group.hasRun()) {
        startGroup(group.name(), (*wanted)->life().mode);
        group.startedBy = (*wanted)->startedBy;
    } else if (wanted == topics.end() && !topicRuns) {
        group.stop();
    }

    std::vector<Supervised*> members = {&group};
    std::ranges::copy_if(topics, std::back_inserter(members), isWanted);
    if (group.life().phase != Phase::Due || topicRuns || !std::ranges::all_of(members, &Supervised::isFree))
        return;
    const auto reportMissingTopics = [this, &group] {
        for (const SupervisedWatch* topic : topicsOf(group)) {
            if (!topic->hasRun())
                group.topicStopped(topic->name());
        }
    };
    Supervised::claim({members, std::bind_front(&Roster::permitLaunch, this), reportMissingTopics});
}

bool Roster::isHeldByGroup(const SupervisedWatch& watch) const
{
    const SupervisedGroup* batched = groupOf(watch);
    return batched && batched->life().phase != Phase::Running;
}

Result<bool> Roster::permitLaunch(const Supervised& member) const
{
    if (const auto* topic = dynamic_cast<const SupervisedWatch*>(&member); topic && isHeldByGroup(*topic))
        return false;

    // Refusing one more run is better than letting all of them, and the sockets, run short at random.
    const std::vector<Supervised*> members = all();
    const int64_t runs = std::ranges::count_if(members, &Supervised::hasRun);
    const int64_t sockets =
        std::ranges::count_if(members, [](const Supervised* one) { return one->life().isWanted() || one->isOurs(); });
    const int64_t limit = services_.world.descriptorLimit();
    if (runs == 0 || descriptorsKeptFree + sockets + (runs + 1) * descriptorsOfOneRun <= limit)
        return true;
    return fail({ErrorKind::Failure,
                 filled(Tr::tr("The limit of %1 open files leaves no room to run it. Raise that limit (ulimit -n, "
                               "LimitNOFILE) to at least %2."),
                        limit, descriptorsKeptFree + std::ssize(members) * (descriptorsOfOneRun + 1)),
                 EMFILE});
}

} // namespace wp
