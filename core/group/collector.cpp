#include "group/collector.h"

#include "base/text.h"

namespace wp {
namespace {

constexpr size_t arrivalsOnTimeline = 200;

} // namespace

Collector::Collector(const GroupConfig& group, WasDelivered wasDelivered)
    : group_(group), wasDelivered_(std::move(wasDelivered)), key_(group.batchKey, group.batchKeyFrom)
{
}

void Collector::add(size_t topic, Record event, Instant now)
{
    const std::string key = key_.of(event.path);
    const auto [entry, isNew] = open_.try_emplace(key);
    Batch& batch = entry->second;
    if (isNew) {
        batch = {key, std::vector<std::vector<Record>>(group_.topics.size()), now};
        byAge_[{now, batch.key}] = &batch;
    }
    setAside(batch);
    batch.latest = now;
    byClosing_[{closesAt(batch), batch.key}] = &batch;
    batchOfEvent_[{topic, event.sequence}] = &batch;
    batch.byTopic[topic].push_back(std::move(event));
    if (batch.arrivals.size() < arrivalsOnTimeline)
        batch.arrivals.push_back(toMillis(now - batch.first));
}

void Collector::remove(size_t topic, Sequence event)
{
    const auto member = batchOfEvent_.extract({topic, event});
    if (!member)
        return;
    Batch& batch = *member.mapped();
    std::erase_if(batch.byTopic[topic], [&](const Record& other) { return other.sequence == event; });
    if (std::ranges::all_of(batch.byTopic, &std::vector<Record>::empty))
        take(std::string(batch.key));
}

void Collector::removeAll(size_t topic)
{
    batchOfEvent_.erase(batchOfEvent_.lower_bound({topic, 0}), batchOfEvent_.lower_bound({topic + 1, 0}));
    for (auto next = open_.begin(); next != open_.end();) {
        Batch& batch = (next++)->second;
        batch.byTopic[topic].clear();
        if (std::ranges::all_of(batch.byTopic, &std::vector<Record>::empty))
            take(std::string(batch.key));
    }
}

Collector::Batch Collector::take(const std::string& key)
{
    auto entry = open_.extract(key);
    Batch& batch = entry.mapped();
    byAge_.erase({batch.first, key});
    setAside(batch);
    for (size_t topic = 0; topic < batch.byTopic.size(); ++topic) {
        for (const Record& event : batch.byTopic[topic])
            batchOfEvent_.erase({topic, event.sequence});
    }
    return std::move(batch);
}

std::vector<const Collector::Batch*> Collector::dueBy(Instant time) const
{
    std::vector<const Batch*> batches;
    for (auto entry = byClosing_.begin(); entry != byClosing_.end() && entry->first.first <= time; ++entry)
        batches.push_back(entry->second);
    std::ranges::sort(batches, {}, [](const Batch* batch) { return std::tie(batch->first, batch->key); });
    return batches;
}

Instant Collector::nextTimeAfter(Instant now) const
{
    const auto closing = byClosing_.lower_bound({now + 1ns, {}});
    const auto notOverdue = byAge_.lower_bound({now - group_.maximumDelay + 1ns, {}});
    return std::min(closing == byClosing_.end() ? never : closing->first.first,
                    notOverdue == byAge_.end() ? never : deadline(*notOverdue->second));
}

std::vector<const Collector::Batch*> Collector::chosen(const std::optional<std::string>& key,
                                                       const std::optional<Shown>& shown) const
{
    const auto hasShownEvent = [&](const std::vector<Record>& events) {
        return std::ranges::any_of(events, [&](const Record& event) { return covers(shown, event.id.toString()); });
    };
    std::vector<const Batch*> batches;
    std::ranges::copy_if(open(), std::back_inserter(batches), [&](const Batch* batch) {
        return (!key || *key == batch->key) && std::ranges::any_of(batch->byTopic, hasShownEvent);
    });
    return batches;
}

std::vector<OpenBatch> Collector::describeOpen(const std::vector<TopicCondition>& topics, Instant now) const
{
    std::vector<OpenBatch> described;
    for (const Batch* batch : open()) {
        OpenBatch& one = described.emplace_back(OpenBatch{.key = batch->key,
                                                          .arrivals = batch->arrivals,
                                                          .age = toMillis(now - batch->first),
                                                          .closesAt = toMillis(closesAt(*batch) - batch->first),
                                                          .waitingFor = describe(*batch, holdOf(*batch, topics))});
        for (const std::vector<Record>& events : batch->byTopic) {
            one.eventsByTopic.push_back(std::ssize(events));
            if (!events.empty())
                one.member = events.front().id.toString();
        }
    }
    return described;
}

Instant Collector::closesAt(const Batch& batch) const
{
    return std::min(deadline(batch), std::max(batch.first + group_.minimumDelay, batch.latest + group_.addedDelay));
}

Collector::Hold Collector::holdOf(const Batch& batch, const std::vector<TopicCondition>& topics) const
{
    Hold hold;
    bool laterTopicHasEvent = false;
    for (size_t topic = group_.topics.size(); topic-- > 0;) {
        const std::string& name = group_.topics[topic];
        const auto isArrival = [](const Record& event) { return event.kind != RecordKind::Deleted; };
        if (std::ranges::count(group_.required, name) > 0 && std::ranges::none_of(batch.byTopic[topic], isArrival) &&
            (batch.key.empty() || group_.requiredEveryTime || !wasDelivered_(batch.key, topic)))
            hold.missingTopics.insert(hold.missingTopics.begin(), name);

        // A file that waits for room holds only what must load after it, since it is batches that make room.
        if (const auto file = fileOfKey(topics[topic].waitingForRoom, batch.key); file && laterTopicHasEvent)
            hold.arriving = {topic, *file};
        if (const auto file = fileOfKey(topics[topic].arriving, batch.key))
            hold.arriving = {topic, *file};
        laterTopicHasEvent = laterTopicHasEvent || !batch.byTopic[topic].empty();
    }
    return hold;
}

std::optional<std::string> Collector::fileOfKey(const std::vector<std::string>& paths, const std::string& key) const
{
    const auto file = std::ranges::find_if(paths, [&](const std::string& path) { return key_.of(path) == key; });
    if (file != paths.end())
        return *file;
    return paths.size() == mostArrivingReported ? std::optional(paths.front()) : std::nullopt;
}

QString Collector::describe(const Batch& batch, const Hold& hold) const
{
    QStringList missing;
    for (const std::string& topic : hold.missingTopics)
        missing += toText(topic);
    QString sentence;
    if (!missing.isEmpty())
        sentence =
            filled(Tr::tr("The batch waits for a file of the required topic %1. Supply it, or release the batch."),
                   missing.join(", "));
    else if (hold.arriving)
        sentence = filled(Tr::tr("The batch waits for \"%1\", which is still arriving in the topic %2."),
                          hold.arriving->second, group_.topics[hold.arriving->first]);
    return sentence.isEmpty() || batch.key.empty() ? sentence : filled("%1: %2", batch.key, sentence);
}

} // namespace wp
