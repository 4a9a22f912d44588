#include "group/group.h"

#include "base/text.h"
#include "delivery/retry_policy.h"
#include "delivery/step_history.h"
#include "state/run_record.h"
#include "state/state_errors.h"

namespace wp {

Result<std::unique_ptr<Group>> Group::open(Setup setup, TickContext context)
{
    Result<BatchStore> store = BatchStore::create(setup.storage, setup.config, context.clock.wallNow());
    auto unfinished = store ? store->unfinished() : fail(store.error());
    if (!unfinished && isDamage(unfinished.error())) {
        return fail(ErrorKind::State, filled(Tr::tr("The record of batches %1 is damaged, or from a newer release. "
                                                    "Move it away: undelivered events then form new "
                                                    "batches, whose before and after steps run anew."),
                                             GroupPaths(setup.config).database()));
    }
    WP_TRY(unfinished);
    for (const auto& [stage, name, steps] : {std::tuple{StoredBatch::Stage::Before, "before", &setup.config.before},
                                             {StoredBatch::Stage::After, "after", &setup.config.after}}) {
        const auto positions = realignSteps(store->database(), name, *steps);
        WP_TRY(positions);
        for (StoredBatch& batch : *unfinished) {
            if (batch.stage == stage && !positions->empty()) {
                batch.step = realigned(*positions, batch.step);
                store->update(batch);
            }
        }
    }
    auto alerts = storedAlerts(store->database());
    WP_TRY(alerts);
    context.alerts.recall(std::move(*alerts));
    if (!setup.fetchOnce)
        context.alerts.clear(AlertKind::Failed);
    WP_TRY(noteStart(store->database(), setup.config.keyHashes, setup.startedBy, context.clock.wallNow()));
    std::unique_ptr<Group> group(new Group(std::move(setup), std::move(context), std::move(*store)));
    for (StoredBatch& batch : *unfinished)
        group->runner_.add(std::move(batch));
    return group;
}

Group::Group(Setup setup, TickContext context, BatchStore store)
    : setup_(std::move(setup)),
      context_(std::move(context)),
      store_(std::move(store)),
      collector_(setup_.config, [this](const std::string& key,
                                       size_t topic) { return store_.hadArrival(key, setup_.topics[topic].watchId); }),
      runner_(setup_.config, setup_.topics, store_, context_, setup_.runner, setup_.giveTurn),
      conditions_(setup_.topics.size()),
      nextPrune_(context_.clock.now())
{
}

void Group::receive(size_t topic, TopicReport report)
{
    if (const Result<> absorbed = absorb(topic, report); !absorbed && !failure_)
        failure_ = absorbed.error();
}

void Group::topicStopped(size_t topic)
{
    conditions_[topic] = {};
    stoppedTopics_.insert(topic);
}

Result<int64_t> Group::release(const std::optional<std::string>& key, const std::optional<Shown>& shown,
                               const Actor& by)
{
    const std::vector<const Collector::Batch*> chosen = collector_.chosen(key, shown);
    for (const Collector::Batch* batch : chosen)
        close(std::string(batch->key), &by);
    WP_TRY(store_.commit());
    return std::ssize(chosen);
}

Result<int64_t> Group::unblockSteps(bool skip, const std::optional<Shown>& shown, const Actor& by)
{
    const int64_t count = runner_.unblockSteps(skip, shown, by);
    WP_TRY(store_.commit());
    return count;
}

Result<int64_t> Group::acknowledge(const std::optional<std::string>& kind, const Actor& by)
{
    return acknowledgeAlerts(store_.database(), context_.alerts, kind, by, context_.clock.wallNow());
}

void Group::stop(const Actor& by)
{
    if (stopAt_)
        return;
    stopAt_ = context_.clock.now() + setup_.config.stopGrace;
    stoppedBy_ = by;
}

void Group::end()
{
    ended_ = true;
    if (failure_)
        context_.alerts.raise(AlertKind::Failed, failure_->message);
    else if (isInformed_)
        context_.alerts.clear(AlertKind::Failed);
    noteStop(store_.database(), failure_ ? failure_->message : QString(), stoppedBy_, context_.clock.wallNow());
    storeAlerts(store_.database(), context_.alerts);
    if (const Result<> committed = store_.commit(); !committed && !failure_)
        failure_ = committed.error();
}

Instant Group::tick()
{
    if (ended_)
        return never;
    context_.jobs.collect();
    const Result<Instant> next = failure_ ? fail(*failure_) : work();
    if (!next)
        failure_ = next.error();
    if (!next || (stopAt_ && (!runner_.isRunningStep() || context_.clock.now() >= *stopAt_)))
        end();
    return ended_ ? never : std::min(*next, stopAt_.value_or(never));
}

std::vector<OpenBatch> Group::openBatches() const
{
    return collector_.describeOpen(conditions_, context_.clock.now());
}

BatchCounts Group::batchCounts() const
{
    return {static_cast<int32_t>(collector_.open().size()), runner_.blockedCount()};
}

Result<> Group::absorb(size_t topic, TopicReport& report)
{
    if (report.isFirst) {
        stoppedTopics_.erase(topic);
        runner_.topicRestarted(topic);
        collector_.removeAll(topic);
        std::set<std::string> undelivered;
        for (const Record& event : report.events)
            undelivered.insert(event.id.toString());
        WP_TRY(
            runner_.dropMembers(topic, false, [&](const EventId& id) { return !undelivered.contains(id.toString()); }));
    }
    for (Record& event : report.events) {
        const bool namesBatch = !event.delivery.batchId.empty();
        if (namesBatch && !report.isFirst)
            collector_.remove(topic, event.sequence);
        if (namesBatch)
            WP_TRY(store_.join(setup_.topics[topic], event));
        const Result<bool> batched = report.isFirst || namesBatch ? store_.isInUnfinishedBatch(event.id) : false;
        WP_TRY(batched);
        if (!*batched)
            collector_.add(topic, std::move(event), context_.clock.now());
    }
    if (!report.discarded.empty()) {
        for (const Sequence sequence : report.discarded)
            collector_.remove(topic, sequence);
        WP_TRY(runner_.dropMembers(topic, true,
                                   [&](const EventId& id) { return report.discarded.contains(id.sequence()); }));
    }
    if (report.turn)
        runner_.turnEnded(topic, *report.turn);
    if (report.failed)
        WP_TRY(runner_.reviewFailures(topic, *report.failed));
    conditions_[topic] = std::move(report.condition);
    return {};
}

Result<Instant> Group::work()
{
    const Instant now = context_.clock.now();
    if (now >= nextPrune_) {
        store_.prune(context_.clock.wallNow(), std::chrono::days(std::max(1, setup_.config.keepEventsDays)));
        WP_TRY(store_.commit());
        nextPrune_ = now + (store_.database().giveRoomBack() ? Nanos(50ms) : Nanos(1h));
    }
    const bool paused = stopAt_ || !allTopics(&TopicCondition::ready) || hasPausedTopic();
    Instant next = std::min(nextPrune_, paused ? never : closeDueBatches());
    const Result<Instant> nextTick = runner_.tick(paused);
    WP_TRY(nextTick);
    updateAlerts();
    storeAlerts(store_.database(), context_.alerts);
    WP_TRY(store_.commit());
    if (setup_.fetchOnce && !stopAt_) {
        WP_TRY(endFetchIfDone());
        if (const auto down = runner_.steps() ? runner_.steps()->receiverDownSince() : std::nullopt)
            next = std::min(next, *down + longestOutageInOneRun);
    }
    return std::min(next, *nextTick);
}

Instant Group::closeDueBatches()
{
    if (setup_.fetchOnce && !allTopics(&TopicCondition::idle))
        return never;
    const Instant now = context_.clock.now();
    for (const Collector::Batch* batch : collector_.dueBy(setup_.fetchOnce ? never : now)) {
        const Collector::Hold hold = collector_.holdOf(*batch, conditions_);
        if (!hold.missingTopics.empty()) {
            collector_.setAside(*batch);
        } else if (!hold.arriving || (now >= collector_.deadline(*batch) && !setup_.fetchOnce)) {
            if (hold.arriving)
                leftBehind_ = hold.arriving;
            close(std::string(batch->key));
        }
    }
    return collector_.nextTimeAfter(now);
}

void Group::close(const std::string& key, const Actor* releasedBy)
{
    Collector::Batch batch = collector_.take(key);
    QStringList counts;
    for (size_t topic = 0; topic < setup_.topics.size(); ++topic)
        counts += filled("%1 %2", setup_.topics[topic].watch, batch.byTopic[topic].size());
    StoredBatch stored = store_.close(std::move(batch), setup_.topics, context_.clock.wallNow());
    if (releasedBy)
        store_.noteRelease(stored, *releasedBy);
    context_.log(LogLevel::Info, filled(Tr::tr("Batch %1 is closed: %2."),
                                        key.empty() ? stored.id : stored.id + " (" + key + ")", counts.join(", ")));
    runner_.add(std::move(stored));
}

Result<> Group::endFetchIfDone()
{
    const auto kept = [](const QString& cause) {
        return fail(ErrorKind::Failure, cause + " " + Tr::tr("Everything is kept for the next run."));
    };
    const StepSequence* steps = runner_.steps();
    if (steps && steps->receiverDownSince() &&
        context_.clock.now() >= *steps->receiverDownSince() + longestOutageInOneRun)
        return kept(steps->error());
    for (const TopicCondition& topic : conditions_) {
        if (!topic.stalledBy.isEmpty())
            return kept(topic.stalledBy);
    }
    const bool hasSettled = allTopics(&TopicCondition::ready) && allTopics(&TopicCondition::idle);
    if (hasSettled && hasPausedTopic()) {
        stop();
        return {};
    }
    const bool done = hasSettled && runner_.isIdle();
    if (!done && stoppedTopics_.empty())
        return {};
    if (!stoppedTopics_.empty())
        return kept(filled(Tr::tr("The topic %1 is disabled, or has failed as the log says."),
                           setup_.topics[*stoppedTopics_.begin()].watch));
    if (!waitingFor_.isEmpty())
        return kept(waitingFor_);
    if (const auto open = openBatches(); !open.empty())
        return kept(open.front().waitingFor);
    stop();
    return {};
}

void Group::updateAlerts()
{
    QStringList waits;
    for (const size_t topic : stopAt_ || setup_.fetchOnce ? std::set<size_t>() : stoppedTopics_)
        waits += filled(Tr::tr("The batches are paused, because the topic %1 is not running. Start it."),
                        setup_.topics[topic].watch);
    // Until the topics have reported, a retry made during the stop is not known here.
    isInformed_ = isInformed_ || allTopics(&TopicCondition::ready) || !stoppedTopics_.empty();
    if (const StoredBatch* blocked = isInformed_ ? runner_.firstBlocked() : nullptr)
        waits += filled(Tr::tr("A batch has stopped, and later ones wait for retry or discard. It failed in %1"),
                        blocked->error);
    for (const Collector::Batch* batch : collector_.open()) {
        if (context_.clock.now() < collector_.deadline(*batch) || waits.size() >= 10)
            break;
        if (const Collector::Hold hold = collector_.holdOf(*batch, conditions_); !hold.missingTopics.empty())
            waits += collector_.describe(*batch, hold);
    }
    if (leftBehind_ && conditions_[leftBehind_->first].awaits(leftBehind_->second)) {
        waits += filled(Tr::tr("A batch closed at batch_max_delay_ms without \"%1\", which is still arriving in the "
                               "topic %2. It will go in a later batch."),
                        leftBehind_->second, setup_.topics[leftBehind_->first].watch);
    } else {
        leftBehind_.reset();
    }
    waitingFor_ = waits.join(u' ');
    context_.alerts.set(AlertKind::BatchWaiting, waitingFor_);

    QStringList failures;
    for (const StoredBatch& batch : runner_.begun()) {
        if (batch.isBlockedByStep() && failures.size() < 10)
            failures += describeFailedStep(batch, setup_.config.name);
    }
    context_.alerts.set(AlertKind::DeliveryFailed, failures.join(u' '));

    const StepSequence* steps = runner_.steps();
    context_.alerts.set(
        AlertKind::ReceiverDown,
        steps && steps->receiverDownSince()
            ? filled(Tr::tr("Deliveries are paused until the receiver is back; nothing is lost. %1"), steps->error())
            : QString());

    if (!context_.alerts.hasUnconfirmed() || !allTopics(&TopicCondition::ready))
        return;
    // A batch's clock starts anew with each run, so one that lacks a topic is not yet overdue again.
    std::set<AlertKind> undecided;
    if (std::ranges::any_of(collector_.open(), [&](const Collector::Batch* batch) {
            return !collector_.holdOf(*batch, conditions_).missingTopics.empty();
        }))
        undecided.insert(AlertKind::BatchWaiting);
    if (!runner_.isIdle())
        undecided.insert(AlertKind::ReceiverDown);
    context_.alerts.clearUnconfirmed(undecided);
}

} // namespace wp
