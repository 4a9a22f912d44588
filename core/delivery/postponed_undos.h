#pragma once

#include "delivery/delivery_queue.h"
#include "state/ledger.h"

namespace wp {

/// The discarded moves that are half done, and could not be undone because their folder is away. They wait outside the
/// queue until they are due again, so that a --once can end.
class PostponedUndos {
public:
    /// All are tried again together, at the earliest time that any has asked for.
    void add(const Record& event, Instant due);
    void forget(Sequence sequence) { paths_.erase(sequence); }
    /// Each still counts as postponed until it is forgotten.
    void requeueDue(Instant now, DeliveryQueue& queue);
    Instant nextDue() const { return due_; }

    bool contains(Sequence sequence) const { return paths_.contains(sequence); }
    bool concern(const std::string& path) const;
    /// One of their files that has an event waiting in that batch.
    Result<std::optional<std::string>> fileAwaitedBy(const std::string& batchId, Ledger& ledger) const;

private:
    std::map<Sequence, std::string> paths_;
    Instant due_ = never;
};

/// Why the other events of that file wait.
QString describePostponedUndo(const std::string& path);

} // namespace wp
