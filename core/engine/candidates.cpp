#include "engine/candidates.h"

namespace wp {

size_t Candidates::countDeparting() const
{
    return static_cast<size_t>(std::ranges::count_if(items_, [](const Item& item) { return item.second.departing; }));
}

Candidates::Item* Candidates::find(std::string_view path)
{
    const auto item = items_.find(path);
    return item == items_.end() ? nullptr : &*item;
}

const Candidates::Item* Candidates::find(std::string_view path) const
{
    const auto item = items_.find(path);
    return item == items_.end() ? nullptr : &*item;
}

Candidates::Item& Candidates::findOrAdd(std::string path)
{
    return *items_.try_emplace(std::move(path)).first;
}

void Candidates::makeRoomFor(size_t more)
{
    if (items_.size() + more > 2 * items_.bucket_count())
        items_.reserve(items_.size() + more);
}

void Candidates::erase(Item& item)
{
    unschedule(item);
    classify(item, Reason::Settling, false);
    items_.erase(items_.find(item.first));
    if (items_.empty() && items_.bucket_count() > 10'000)
        decltype(items_)().swap(items_);
}

void Candidates::schedule(Item& item, Instant due, Reason waitingOn, bool awaited)
{
    classify(item, waitingOn, awaited);
    if (item.second.turn_ && (*item.second.turn_)->first.first == due)
        return;
    unschedule(item);
    item.second.turn_ = schedule_.emplace_hint(schedule_.end(), Turn(due, ++tickets_), &item);
}

void Candidates::unschedule(Item& item)
{
    if (const auto turn = std::exchange(item.second.turn_, std::nullopt))
        schedule_.erase(*turn);
}

Instant Candidates::nextDue() const
{
    return schedule_.empty() || schedule_.begin()->first.first >= blocked ? never : schedule_.begin()->first.first;
}

std::vector<Candidates::Item*> Candidates::take(Instant from, Instant until, size_t limit)
{
    std::vector<Item*> taken;
    for (auto at = schedule_.lower_bound({from, 0});
         at != schedule_.end() && at->first.first <= until && taken.size() < limit;) {
        taken.push_back(at->second);
        at->second->second.turn_.reset();
        at = schedule_.erase(at);
    }
    return taken;
}

bool Candidates::hasBlocked() const
{
    const auto first = schedule_.lower_bound({blocked, 0});
    return first != schedule_.end() && first->first.first == blocked;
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
