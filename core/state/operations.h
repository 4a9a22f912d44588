#pragma once

#include "model/shown.h"
#include "state/saved_state.h"

// What an operator can do to a watch's events and holds, the same whether it runs or not. Each takes effect at the
// ledger's next commit. Each writes its entry in the history. Errors of kind Usage change nothing.
namespace wp {

/// Makes an undelivered event due again, with fresh attempts.
Result<> retryEvent(Ledger& ledger, const EventId& id, const Occasion& occasion);
/// Lets a held event go on.
Result<> releaseEvent(Ledger& ledger, const EventId& id, const Occasion& occasion);
/// Forgets the mounts that destinations are waiting for, so that their folders are used as they are now.
void acceptLostMounts(Ledger& ledger);
/// Gives up an undelivered event.
Result<> discardEvent(Ledger& ledger, const EventId& id, const Occasion& occasion);

/// What redoPath() would send again. Changes nothing.
Result<Record> eventToRedo(const SavedState& state, const WatchConfig& watch, const std::string& path);
/// Both record a new event for a file that has had one, or is in the baseline.
Result<> redoEvent(SavedState& state, const WatchConfig& watch, const EventId& id, const Occasion& occasion);
Result<> redoPath(SavedState& state, const WatchConfig& watch, const std::string& path, const Occasion& occasion);

/// Both end the hold on the names that `shown` covers, and return how many those were. Once none is left, they accept a
/// root that has left its network mount.
Result<int64_t> approveDeletions(Ledger& ledger, const std::optional<Shown>& shown, const Occasion& occasion);
Result<int64_t> rejectDeletions(SavedState& state, const std::optional<Shown>& shown, const Occasion& occasion);

/// Whether an earlier event of the same file is still undelivered. One whose file an action has moved away is about
/// another file by now, and a redo is the operator's own choice. In a batch a redo keeps its place too: the failure
/// blocks the batch anyway, and may be a half-done move whose file the redo would wait for in vain.
Result<bool> waitsForEarlierEvent(Ledger& ledger, const Record& event);
inline bool awaitsDelivery(const Record& event)
{
    return event.delivery.state <= DeliveryState::Retrying;
}
/// The events of which a step may be half done, whatever their state.
Result<std::vector<Record>> eventsWithIntent(Ledger& ledger);
/// The events of a path that await delivery, in order.
Result<std::vector<Record>> eventsAwaitingDelivery(Ledger& ledger, const std::string& path);

/// What a user typed (absolute, a URI, or below the root) as a path below the root; nothing if it lies outside.
std::optional<std::string> pathWithinWatch(const WatchConfig& watch, const std::string& typed);
/// The latest event of a file that an action moved to, or away from, that path.
Result<std::optional<Record>> movedEvent(const EventReader& events, const WatchConfig& watch, const std::string& typed);

} // namespace wp
