#pragma once

#include "base/text.h"
#include "model/reason.h"
#include "source/source.h"

#include <tsl/robin_set.h>

#include <map>
#include <set>

namespace wp {

enum class Writers : uint8_t { NotChecked, None, Some };

/// What the latest look showed of a file's marker.
enum class MarkerState : uint8_t {
    NotChecked,
    Missing,
    Open, ///< for writing
    Older,
    Used, ///< it has released an earlier file of this name
    UsedAndOlder,
    Shared, ///< it would release the file, but others that it releases may still be arriving
    Valid,
};

/// A file whose version differs from the acknowledged one, or a known file that seems to be gone.
struct Candidate {
    FileFacts facts;
    Instant waitingSince;             ///< when the name became a candidate, whatever versions it has had since
    Instant firstSeen;                ///< of this version, or of its absence
    Instant lastCounted;              ///< the latest observation that counted towards stability
    uint64_t hash = 0;                ///< of this version, once it is read
    std::unique_ptr<QString> problem; ///< why the last look failed; null for nearly all, of perhaps a million
    int checks = 0;
    Writers writers = Writers::NotChecked;
    MarkerState marker = MarkerState::NotChecked;
    bool isNew = false; ///< no version of it is known
    bool departing = false;
    bool hashing = false;
    bool waitedForScan = false;   ///< it was found on a mount that was not on record
    bool hasWaitingEvent = false; ///< an undelivered event waits for what becomes of this one

    /// False while it is only a name that is due for its first look.
    bool hasVersion() const { return facts != FileFacts(); }
    /// Starts over with another version of the same name.
    void restart(const FileFacts& newFacts, Instant now)
    {
        *this = {.facts = newFacts,
                 .waitingSince = waitingSince,
                 .firstSeen = now,
                 .lastCounted = now,
                 .hasWaitingEvent = hasWaitingEvent};
    }
};

/// Candidates by name, and in the order in which they are next looked at.
class Candidates {
public:
    /// Two times that never come. A scan's end wakes the parked; room for more events, the blocked.
    static constexpr Instant parked = never;
    static constexpr Instant blocked = never - 1ns;

    class Entry;
    using Item = std::pair<const std::string, Entry>;

    class Entry : public Candidate {
    public:
        Reason waitingOn() const { return waitingOn_; }
        bool isAwaited() const { return awaited_; }
        bool isScheduled() const { return due_ != unscheduled; }

    private:
        friend class Candidates;
        static constexpr Instant unscheduled = Instant::min();

        Instant due_ = unscheduled;
        Item* earlier_ = nullptr; ///< among those that are due at the same time
        Item* later_ = nullptr;
        Item* older_ = nullptr; ///< by waitingSince
        Item* newer_ = nullptr;
        Reason waitingOn_ = Reason::Settling;
        bool awaited_ = false;
    };

    size_t size() const { return items_.size(); }
    /// How many are held by nothing but timers.
    size_t awaitedCount() const { return awaited_; }
    /// Takes time in step with size().
    size_t countDeparting() const;
    Item* find(std::string_view path);
    const Item* find(std::string_view path) const;
    /// The one that has waited longest; null if there is none.
    const Item* oldest() const { return byAge_.first; }
    Item& findOrAdd(std::string path, Instant now);
    void erase(Item& item);

    void schedule(Item& item, Instant due, Reason waitingOn, bool awaited);
    void unschedule(Item& item);
    /// The earliest time that can come.
    Instant nextDue() const;
    /// Takes up to `limit` that are due from `from` to `until` off the schedule, earliest first.
    std::vector<Item*> take(Instant from, Instant until, size_t limit);
    bool hasBlocked() const;

    /// The names that are future-dated, or unreadable: the two that raise alerts.
    const std::set<std::string>& troubled(Reason reason) const
    {
        return reason == Reason::FutureDated ? futureDated_ : unreadable_;
    }

    /// Calls `visit(item)` for the first `limit` that are due at `from` or later.
    template <class Visit>
    void forFirst(size_t limit, Instant from, Visit visit) const
    {
        for (auto at = schedule_.lower_bound(from); at != schedule_.end() && limit > 0; ++at) {
            for (const Item* item = at->second.first; item && limit > 0; item = item->second.later_, --limit)
                visit(*item);
        }
    }

private:
    /// Files that are seen together fall due together, in the order of their scheduling.
    struct Queue {
        Item* first = nullptr;
        Item* last = nullptr;
    };

    // Items are searched by their names.
    static std::string_view nameOf(std::string_view name) { return name; }
    static std::string_view nameOf(const std::unique_ptr<Item>& item) { return item->first; }
    struct NameHash {
        size_t operator()(const auto& one) const { return std::hash<std::string_view>{}(nameOf(one)); }
    };
    struct SameName {
        using is_transparent = void;
        bool operator()(const auto& one, const auto& other) const { return nameOf(one) == nameOf(other); }
    };

    void classify(Item& item, Reason waitingOn, bool awaited);

    /// Open addressing with stored hashes: among a million, a search costs one cache miss.
    tsl::robin_set<std::unique_ptr<Item>, NameHash, SameName, std::allocator<std::unique_ptr<Item>>, true> items_;
    std::map<Instant, Queue> schedule_;
    Queue byAge_;
    size_t awaited_ = 0;
    std::set<std::string> futureDated_;
    std::set<std::string> unreadable_;
};

} // namespace wp
