#pragma once

#include "config/pattern.h"
#include "group/group_status.h"
#include "group/topic_report.h"
#include "model/shown.h"

#include <functional>
#include <map>
#include <ranges>

namespace wp {

/// Gathers a group's events into one open batch for each key, and says when each may close. Nothing here is saved:
/// an event that is in no closed batch is still undelivered in its topic's ledger, and is reported again at a start.
class Collector {
public:
    struct Batch {
        std::string key;
        std::vector<std::vector<Record>> byTopic;
        Instant first;
        Instant latest;
        std::vector<Millis> arrivals;
    };

    /// By a time, and by key among equal times.
    using Order = std::map<std::pair<Instant, std::string_view>, const Batch*>;

    struct Hold {
        std::vector<std::string> missingTopics;
        std::optional<std::pair<size_t, std::string>> arriving; ///< a topic, and its file
    };

    /// Whether a closed batch of this key had a file of this topic.
    using WasDelivered = std::function<bool(const std::string& key, size_t topic)>;

    Collector(const GroupConfig& group, WasDelivered wasDelivered);

    void add(size_t topic, Record event, Instant now);
    void remove(size_t topic, Sequence event);
    void removeAll(size_t topic);
    Batch take(const std::string& key);

    /// Oldest first.
    std::ranges::values_view<std::ranges::ref_view<const Order>> open() const { return std::views::values(byAge_); }
    /// Those whose delays are over by then and that are not set aside, oldest first.
    std::vector<const Batch*> dueBy(Instant time) const;
    /// Leaves a batch out of dueBy() until an event joins it.
    void setAside(const Batch& batch) { byClosing_.erase({closesAt(batch), batch.key}); }
    /// When the next batch falls due, or reaches its deadline.
    Instant nextTimeAfter(Instant now) const;
    /// The open batches of `key`, or of any, that have a member among `shown`.
    std::vector<const Batch*> chosen(const std::optional<std::string>& key, const std::optional<Shown>& shown) const;
    std::vector<OpenBatch> describeOpen(const std::vector<TopicCondition>& topics, Instant now) const;
    /// By the three delays alone.
    Instant closesAt(const Batch& batch) const;
    Instant deadline(const Batch& batch) const { return batch.first + group_.maximumDelay; }
    Hold holdOf(const Batch& batch, const std::vector<TopicCondition>& topics) const;
    /// What a batch waits for, as a sentence; empty if nothing holds it.
    QString describe(const Batch& batch, const Hold& hold) const;

private:
    /// One of the reported files that has, or may stand for one that has, this key.
    std::optional<std::string> fileOfKey(const std::vector<std::string>& paths, const std::string& key) const;

    const GroupConfig& group_;
    WasDelivered wasDelivered_;
    BatchKey key_;
    std::map<std::string, Batch> open_;
    Order byAge_;
    Order byClosing_;
    std::map<std::pair<size_t, Sequence>, Batch*> batchOfEvent_; ///< by its topic and its position there
};

} // namespace wp
