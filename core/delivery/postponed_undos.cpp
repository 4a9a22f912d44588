#include "delivery/postponed_undos.h"

#include "base/text.h"
#include "state/operations.h"

#include <algorithm>

namespace wp {

void PostponedUndos::add(const Record& event, Instant due)
{
    paths_.emplace(event.sequence, event.path);
    due_ = std::min(due_, due);
}

void PostponedUndos::requeueDue(Instant now, DeliveryQueue& queue)
{
    if (now < due_)
        return;
    due_ = never;
    for (const auto& [sequence, path] : paths_)
        queue.add(sequence, path);
}

bool PostponedUndos::concern(const std::string& path) const
{
    return std::ranges::any_of(paths_, [&](const auto& undo) { return undo.second == path; });
}

Result<std::optional<std::string>> PostponedUndos::fileAwaitedBy(const std::string& batchId, Ledger& ledger) const
{
    for (const auto& [sequence, path] : paths_) {
        const auto followers = eventsAwaitingDelivery(ledger, path);
        WP_TRY(followers);
        if (std::ranges::any_of(*followers, [&](const Record& event) { return event.delivery.batchId == batchId; }))
            return std::optional(path);
    }
    return std::optional<std::string>();
}

QString describePostponedUndo(const std::string& path)
{
    return filled(Tr::tr("A discarded move of \"%1\" must be undone first, and its folder or server is away."), path);
}

} // namespace wp
