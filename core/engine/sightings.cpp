#include "engine/sightings.h"

#include <algorithm>
#include <utility>

namespace wp {

void Sightings::add(const Sighting& sighting)
{
    entries_.push_back({sighting.facts, paths_.size()});
    paths_.append(sighting.path).push_back('\0');
}

void Sightings::sortByAge()
{
    std::ranges::sort(entries_, [this](const Entry& one, const Entry& other) {
        const auto age = one.facts.version.modified <=> other.facts.version.modified;
        return std::is_eq(age) ? pathOf(one) < pathOf(other) : std::is_lt(age);
    });
}

Sighting Sightings::takeFirst()
{
    Sighting first{std::string(pathOf(entries_.front())), entries_.front().facts};
    entries_.pop_front();
    takenBytes_ += first.path.size() + 1;
    if (takenBytes_ > paths_.size() / 2)
        dropTakenPaths();
    return first;
}

void Sightings::dropTakenPaths()
{
    std::string kept;
    kept.reserve(paths_.size() - std::exchange(takenBytes_, 0));
    for (Entry& entry : entries_) {
        const std::string_view path = pathOf(entry);
        entry.pathStart = kept.size();
        kept.append(path).push_back('\0');
    }
    paths_.swap(kept);
}

} // namespace wp
