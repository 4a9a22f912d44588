#pragma once

#include "state/saved_state.h"

// What an operator can do to a watch's events and holds, the same whether it runs or not. Each takes effect at the
// ledger's next commit. Errors of kind Usage change nothing.
namespace wp {

/// Makes an undelivered event, or every failed one, due again with fresh attempts. Returns their positions.
Result<std::vector<Sequence>> retryEvents(Ledger& ledger, const std::optional<EventId>& id);
/// Gives up an undelivered event, or every failed one. Returns their positions.
Result<std::vector<Sequence>> discardEvents(Ledger& ledger, const std::optional<EventId>& id);

/// What redoPath() would send again. Changes nothing.
Result<Record> eventToRedo(const SavedState& state, const WatchConfig& watch, const std::string& path);
/// Both record a new event for a file that has had one, or is in the baseline.
Result<> redoEvent(SavedState& state, const WatchConfig& watch, const EventId& id, WallTime now);
Result<> redoPath(SavedState& state, const WatchConfig& watch, const std::string& path, WallTime now);

/// Both end the hold, and accept a root that has left its network mount. They return how many names it had.
Result<int64_t> approveDeletions(Ledger& ledger);
Result<int64_t> rejectDeletions(SavedState& state, WallTime now);

/// Whether an earlier event of the same file is still undelivered. One whose file an action has moved away is about
/// another file by now, and a redo is the operator's own choice.
Result<bool> waitsForEarlierEvent(Ledger& ledger, const Record& event);
/// The events of a path that await delivery, in order.
Result<std::vector<Record>> eventsAwaitingDelivery(Ledger& ledger, const std::string& path);

/// What a user typed (absolute, a URI, or below the root) as a path below the root; nothing if it lies outside.
std::optional<std::string> pathWithinWatch(const WatchConfig& watch, const std::string& typed);
/// The latest event of a file that an action moved to, or away from, that path.
Result<std::optional<Record>> movedEvent(const EventReader& events, const WatchConfig& watch, const std::string& typed);

} // namespace wp
