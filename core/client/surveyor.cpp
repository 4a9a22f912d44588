#include "client/surveyor.h"

#include "client/group_client.h"
#include "client/reload_client.h"
#include "client/watch_client.h"

#include <future>

namespace wp {

constexpr Millis patienceWithOneRead = 200ms;
constexpr Millis patienceWithSurvey = 300ms;

/// A read that is repeated for every survey, but never while the last one still runs.
template <class Value>
class SurveyRead {
public:
    explicit SurveyRead(std::function<Value()> read) : read_(std::make_shared<std::function<Value()>>(std::move(read)))
    {
    }

    /// Nothing until the first read has ended.
    const std::optional<Value>& latest() const { return latest_; }

    /// Returns the latest value.
    const std::optional<Value>& refresh(Executor& pool, Instant deadline)
    {
        const bool isLate = pending_.valid();
        if (!isLate) {
            const auto task = std::make_shared<std::packaged_task<Value()>>([read = read_] { return (*read)(); });
            pending_ = task->get_future();
            pool.submit([task] { (*task)(); });
        }
        const Instant until = isLate ? Instant() : std::min(deadline, systemClock().now() + patienceWithOneRead);
        if (pending_.wait_until(until) == std::future_status::ready)
            latest_ = pending_.get();
        return latest_;
    }

private:
    std::shared_ptr<std::function<Value()>> read_;
    std::future<Value> pending_;
    std::optional<Value> latest_;
};

/// Opens the group's database only when its files have changed, and not for a running group that nobody looks at.
struct GroupReader {
    GroupSummary operator()()
    {
        GroupStatus live = client.liveStatus();
        if (*withBatches || !live.listening)
            followDatabase();
        GroupSummary summary = stored;
        if (live.listening) {
            summary.open = std::move(live.open);
            summary.alerts = std::move(live.alerts);
        }
        if (!problem.isEmpty())
            summary.alerts.push_back({AlertKind::Failed, problem});
        return summary;
    }

    void followDatabase()
    {
        const int64_t revision = client.revision();
        if (revision == stored.revision)
            return;
        const Result<std::vector<ClosedBatch>> batches = client.pastBatches();
        stored.alerts = client.storedAlerts();
        stored.isBlocked = batches && std::ranges::count(*batches, BatchState::Blocked, &ClosedBatch::state) > 0;
        stored.revision = batches ? revision : 0;
        problem = batches ? QString() : batches.error().message;
    }

    GroupClient client;
    std::shared_ptr<std::atomic<bool>> withBatches;
    GroupSummary stored;
    QString problem;
};

struct Surveyor::Readers {
    explicit Readers(const std::shared_ptr<const ConfigFile>& followed)
        : file(followed), service([followed] { return findService(*followed).value_or(0); })
    {
        for (const WatchConfig& watch : file->config.watches)
            watches.emplace(watch.name, [client = WatchClient(watch)]() mutable { return client.status(); });
        for (const GroupConfig& group : file->config.groups) {
            if (group.mode == GroupMode::Batch)
                groups.emplace(group.name, GroupReader{GroupClient(file->config, group.name), withBatches});
        }
    }

    /// Reads the watches that do not run here, as many as there is time for. The next survey goes on from there, so
    /// that hundreds of them neither keep the first answer waiting nor start a thread each.
    void refreshWatches(const Survey& own, Executor& pool, Instant deadline)
    {
        auto next = watches.lower_bound(nextWatch);
        for (size_t left = watches.size(); left > 0; --left, ++next) {
            if (next == watches.end())
                next = watches.begin();
            nextWatch = next->first;
            if (systemClock().now() >= deadline)
                return;
            if (const auto here = own.watches.find(nextWatch); here == own.watches.end() || !here->second.isRunning())
                next->second.refresh(pool, deadline);
        }
    }

    std::shared_ptr<const ConfigFile> file;
    std::string nextWatch;
    std::shared_ptr<std::atomic<bool>> withBatches = std::make_shared<std::atomic<bool>>();
    SurveyRead<int64_t> service;
    std::map<std::string, SurveyRead<WatchStatus>> watches;
    std::map<std::string, SurveyRead<GroupSummary>> groups;
};

Surveyor::Surveyor() = default;
Surveyor::~Surveyor() = default;

Survey Surveyor::take(const std::shared_ptr<const ConfigFile>& file, OwnWatches* own, const call::TakeSurvey& wanted)
{
    const std::scoped_lock lock(mutex_);
    if (!readers_ || readers_->file != file)
        readers_ = std::make_unique<Readers>(file);
    *readers_->withBatches = wanted.withBatches;

    Survey survey{readers_->service.refresh(pool_, never)};
    if (own) {
        for (WatchStatus& status : own->statuses())
            survey.watches[status.watch] = std::move(status);
        survey.hasOwnWork = own->isBusy();
    }
    readers_->refreshWatches(survey, pool_, systemClock().now() + patienceWithSurvey);
    for (const auto& [name, read] : readers_->watches) {
        const auto here = survey.watches.find(name);
        const bool isHere = here != survey.watches.end();
        if (isHere && here->second.isRunning())
            continue;
        const std::optional<WatchStatus>& asked = read.latest();
        // The client has the saved figures, but a watch that failed before it had a socket is known only here.
        if (asked && (!isHere || here->second.state == asked->state || isAnotherProcess(asked->processId)))
            survey.watches[name] = *asked;
    }
    for (const auto& [name, status] : survey.watches) {
        if (isAnotherProcess(status.processId))
            survey.elsewhere.insert(name);
    }
    const Instant deadline = systemClock().now() + patienceWithSurvey;
    for (auto& [name, read] : readers_->groups) {
        if (const std::optional<GroupSummary>& summary = read.refresh(pool_, deadline))
            survey.groups[name] = *summary;
    }
    leaveOutKnown(survey, wanted.since);
    return survey;
}

void Surveyor::leaveOutKnown(Survey& survey, int64_t since)
{
    survey.hasOnlyChanges = since == serial_ && std::ranges::all_of(latest_, [&](const auto& known) {
                                return survey.watches.contains(known.first);
                            });
    survey.serial = ++serial_;
    if (!survey.hasOnlyChanges) {
        latest_ = survey.watches;
        return;
    }
    std::erase_if(survey.watches, [&](const auto& watch) { return watch.second == latest_[watch.first]; });
    for (const auto& [name, status] : survey.watches)
        latest_[name] = status;
}

} // namespace wp
