#include "engine/candidates.h"

namespace wp {

size_t Candidates::countDeparting() const
{
    return static_cast<size_t>(std::ranges::count_if(items_, [](const auto& item) { return item->second.departing; }));
}

Candidates::Item* Candidates::find(std::string_view path)
{
    const auto item = items_.find(path);
    return item == items_.end() ? nullptr : item->get();
}

const Candidates::Item* Candidates::find(std::string_view path) const
{
    const auto item = items_.find(path);
    return item == items_.end() ? nullptr : item->get();
}

Candidates::Item& Candidates::findOrAdd(std::string path, Instant now)
{
    if (Item* item = find(path))
        return *item;
    Item& item = **items_.insert(std::make_unique<Item>(std::move(path), Entry())).first;
    item.second.waitingSince = now;
    item.second.older_ = byAge_.last;
    (byAge_.last ? byAge_.last->second.newer_ : byAge_.first) = &item;
    byAge_.last = &item;
    return item;
}

void Candidates::erase(Item& item)
{
    unschedule(item);
    classify(item, Reason::Settling, false);
    Item* older = item.second.older_;
    Item* newer = item.second.newer_;
    (older ? older->second.newer_ : byAge_.first) = newer;
    (newer ? newer->second.older_ : byAge_.last) = older;
    items_.erase(std::string_view(item.first));
    if (items_.empty() && items_.bucket_count() > 10'000)
        decltype(items_)().swap(items_);
}

void Candidates::schedule(Item& item, Instant due, Reason waitingOn, bool awaited)
{
    classify(item, waitingOn, awaited);
    if (item.second.due_ == due)
        return;
    unschedule(item);
    Queue& queue = schedule_[due];
    item.second.due_ = due;
    item.second.earlier_ = queue.last;
    (queue.last ? queue.last->second.later_ : queue.first) = &item;
    queue.last = &item;
}

void Candidates::unschedule(Item& item)
{
    if (!item.second.isScheduled())
        return;
    const auto queue = schedule_.find(std::exchange(item.second.due_, Entry::unscheduled));
    Item* earlier = std::exchange(item.second.earlier_, nullptr);
    Item* later = std::exchange(item.second.later_, nullptr);
    (earlier ? earlier->second.later_ : queue->second.first) = later;
    (later ? later->second.earlier_ : queue->second.last) = earlier;
    if (!queue->second.first)
        schedule_.erase(queue);
}

Instant Candidates::nextDue() const
{
    return schedule_.empty() || schedule_.begin()->first >= blocked ? never : schedule_.begin()->first;
}

std::vector<Candidates::Item*> Candidates::take(Instant from, Instant until, size_t limit)
{
    std::vector<Item*> taken;
    while (taken.size() < limit) {
        const auto queue = schedule_.lower_bound(from);
        if (queue == schedule_.end() || queue->first > until)
            break;
        unschedule(*taken.emplace_back(queue->second.first));
    }
    return taken;
}

bool Candidates::hasBlocked() const
{
    return schedule_.contains(blocked);
}

void Candidates::classify(Item& item, Reason waitingOn, bool awaited)
{
    Entry& entry = item.second;
    awaited_ += awaited ? 1 : 0;
    awaited_ -= std::exchange(entry.awaited_, awaited) ? 1 : 0;
    for (auto [reason, names] : {std::pair{Reason::FutureDated, &futureDated_}, {Reason::Unreadable, &unreadable_}}) {
        if (waitingOn == reason)
            names->insert(item.first);
        else if (entry.waitingOn_ == reason)
            names->erase(item.first);
    }
    entry.waitingOn_ = waitingOn;
}

} // namespace wp
