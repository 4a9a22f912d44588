#include "state/operations.h"

#include "base/text.h"
#include "platform/hung_paths.h"
#include "state/record_rows.h"

namespace wp {
namespace {

Result<Record> eventWithId(const Ledger& ledger, const EventId& id)
{
    auto event = ledger.reader().withId(id);
    WP_TRY(event);
    if (!*event || (*event)->kind > RecordKind::Deleted)
        return fail(ErrorKind::Usage,
                    filled(Tr::tr("It has no event %1. Check the ID in its list of events."), id.toString()));
    return std::move(**event);
}

void noteAction(Ledger& ledger, const Record& event, Happening what, const Occasion& occasion)
{
    HistoryEntry entry = HistoryEntry::about(event, what, occasion.at);
    entry.actor = occasion.by;
    ledger.note(entry);
}

/// Returns the event as it is afterwards.
Result<Record> changeUndelivered(Ledger& ledger, const EventId& id, const std::function<void(Delivery&)>& change)
{
    Result<Record> event = eventWithId(ledger, id);
    WP_TRY(event);
    const DeliveryState before = event->delivery.state;
    if (!isUndelivered(before))
        return fail(ErrorKind::Usage,
                    filled(Tr::tr("The event %1 is finished. To send its file again, use redo."), id.toString()));
    change(event->delivery);
    ledger.update(*event, before);
    return event;
}

/// A new event for the same version, wherever its file is now.
Result<> recordRedo(SavedState& state, const WatchConfig& watch, Record event, const Occasion& occasion)
{
    if (event.delivery.whereabouts.isDeleted())
        return fail(
            ErrorKind::Usage,
            filled(Tr::tr("A step has deleted \"%1\", so it cannot be sent again. Put a copy into the watched folder."),
                   event.path));
    Whereabouts whereabouts = std::move(event.delivery.whereabouts);
    whereabouts.localFile = watch.root.isLocal() ? whereabouts.sourcePath : ""; // Working files are made anew.
    const bool moved = !whereabouts.sourcePath.empty();
    event.delivery = {.whereabouts = std::move(whereabouts), .relocated = moved};
    event.detectedAt = occasion.at;
    event.waited = {};
    if (!event.isRedo || !event.redoOf) // A redo of a redo still links to the first event.
        event.redoOf = event.sequence > 0 ? std::optional(event.id) : std::nullopt;
    event.isRedo = true;
    event.isSuccessor = false;
    event.past = {};
    state.record(event);
    noteAction(*state.ledger, event, Happening::Redone, occasion);
    return {};
}

/// The folders stay on record until a scan has seen their successors, or an unmount before that would go unnoticed.
Result<> acceptLostNetworkMount(Ledger& ledger)
{
    auto folders = ledger.folders();
    WP_TRY(folders);
    if (*folders && std::exchange((*folders)->rootOnNetwork, false))
        ledger.setFolders(*folders);
    return {};
}

Result<int64_t> endHolds(Ledger& ledger, const std::optional<Shown>& shown, Happening ruling, const Occasion& occasion,
                         const std::function<void(const std::string&)>& end)
{
    auto held = ledger.heldPaths(false);
    WP_TRY(held);
    std::erase_if(*held, [&](const std::string& path) { return !covers(shown, path); });
    for (const std::string& path : *held) {
        end(path);
        ledger.note({.at = occasion.at, .what = ruling, .path = path, .actor = occasion.by});
    }
    if (ledger.heldCount() == 0)
        WP_TRY(acceptLostNetworkMount(ledger));
    return std::ssize(*held);
}

} // namespace

Result<> retryEvent(Ledger& ledger, const EventId& id, const Occasion& occasion)
{
    const Result<Record> event = changeUndelivered(ledger, id, [](Delivery& delivery) {
        delivery.state = DeliveryState::Queued;
        delivery.attempts = 0;
    });
    WP_TRY(event);
    noteAction(ledger, *event, Happening::Retried, occasion);
    return {};
}

Result<> releaseEvent(Ledger& ledger, const EventId& id, const Occasion& occasion)
{
    Result<Record> event = eventWithId(ledger, id);
    WP_TRY(event);
    if (event->delivery.state != DeliveryState::Held)
        return fail(ErrorKind::Usage,
                    filled(Tr::tr("The event %1 is not held. Check the ID in the list of events."), id.toString()));
    event->delivery.state = DeliveryState::Queued;
    event->delivery.error.clear();
    event->delivery.work.isReleased = true;
    ledger.update(*event, DeliveryState::Held);
    noteAction(ledger, *event, Happening::Released, occasion);
    return {};
}

void acceptLostMounts(Ledger& ledger)
{
    ledger.database().write("DELETE FROM mounts WHERE lost");
}

Result<> discardEvent(Ledger& ledger, const EventId& id, const Occasion& occasion)
{
    const Result<Record> event =
        changeUndelivered(ledger, id, [](Delivery& delivery) { delivery.state = DeliveryState::Discarded; });
    WP_TRY(event);
    ledger.noteOutcome(*event, occasion.at, {}, occasion.by);
    return {};
}

Result<> redoEvent(SavedState& state, const WatchConfig& watch, const EventId& id, const Occasion& occasion)
{
    Result<Record> event = eventWithId(*state.ledger, id);
    WP_TRY(event);
    if (event->kind != RecordKind::Deleted) {
        // The file may have changed, or been moved by a later event, since this one.
        const auto latest = state.ledger->reader().latestFor(event->path);
        WP_TRY(latest);
        if (event->delivery.whereabouts.sourcePath.empty() ||
            (*latest && (*latest)->isRedo && (*latest)->version == event->version)) {
            const Result<Record> present = eventToRedo(state, watch, event->path);
            WP_TRY(present);
            event->kind = present->kind;
            event->version = present->version;
            event->content = present->content;
            event->previous = present->previous;
            event->delivery = present->delivery;
        }
    }
    return recordRedo(state, watch, std::move(*event), occasion);
}

Result<Record> eventToRedo(const SavedState& state, const WatchConfig& watch, const std::string& path)
{
    const std::optional<std::string> within = pathWithinWatch(watch, path);
    if (const std::optional<KnownFile> known = within ? state.known.find(*within) : std::nullopt) {
        const auto latest = (state.ledger ? state.ledger->reader() : EventReader()).latestArrivalOf(*within);
        WP_TRY(latest);
        Record event{.path = *within, .version = known->version, .content = known->content};
        if (*latest && (*latest)->delivery.state != DeliveryState::Suppressed) {
            event.sequence = (*latest)->sequence;
            event.id = (*latest)->id;
            event.isRedo = (*latest)->isRedo;
            event.redoOf = (*latest)->redoOf;
        }
        return event;
    }
    auto moved = movedEvent(state.ledger ? state.ledger->reader() : EventReader(), watch, path);
    WP_TRY(moved);
    if (!*moved)
        return fail(
            ErrorKind::Usage,
            filled(Tr::tr("%1 is not a known file, nor one that an action moved. Ask \"why\" about it."), path));
    return std::move(**moved);
}

Result<> redoPath(SavedState& state, const WatchConfig& watch, const std::string& path, const Occasion& occasion)
{
    Result<Record> event = eventToRedo(state, watch, path);
    WP_TRY(event);
    return recordRedo(state, watch, std::move(*event), occasion);
}

Result<int64_t> approveDeletions(Ledger& ledger, const std::optional<Shown>& shown, const Occasion& occasion)
{
    return endHolds(ledger, shown, Happening::Approved, occasion,
                    [&](const std::string& path) { ledger.approveHold(path); });
}

Result<int64_t> rejectDeletions(SavedState& state, const std::optional<Shown>& shown, const Occasion& occasion)
{
    return endHolds(*state.ledger, shown, Happening::Rejected, occasion, [&](const std::string& path) {
        state.forget(path, occasion.at);
        state.ledger->release(path);
    });
}

Result<bool> waitsForEarlierEvent(Ledger& ledger, const Record& event)
{
    if (event.isRedo && event.delivery.batchId.empty())
        return false;
    const auto earlier = ledger.database().number(
        "SELECT 1 FROM main.records INDEXED BY records_by_path WHERE path = ? AND seq < ? AND state < 3 "
        "AND source_path IS NULL AND batch_id IS ? LIMIT 1",
        event.path, event.sequence, event.delivery.batchId);
    WP_TRY(earlier);
    return *earlier != 0;
}

Result<std::vector<Record>> eventsWithIntent(Ledger& ledger)
{
    std::vector<Record> events;
    Statement rows = ledger.database().query(std::string(selectRecords) + "WHERE intent IS NOT NULL ORDER BY seq");
    while (rows.next())
        events.push_back(recordFromRow(rows));
    WP_TRY(rows.result());
    return events;
}

Result<std::vector<Record>> eventsAwaitingDelivery(Ledger& ledger, const std::string& path)
{
    std::vector<Record> events;
    Statement rows = ledger.database().query(std::string(selectRecords) + "WHERE path = ? AND +state < 2 ORDER BY seq");
    for (rows.bind(path); rows.next();)
        events.push_back(recordFromRow(rows));
    WP_TRY(rows.result());
    return events;
}

std::optional<std::string> pathWithinWatch(const WatchConfig& watch, const std::string& typed)
{
    if (const std::optional<Uri> uri = Uri::parse(typed)) {
        const bool sameServer = uri->scheme == watch.root.scheme && uri->authority == watch.root.authority;
        return sameServer ? pathBelow(watch.root.path, uri->path) : std::nullopt;
    }
    const std::string path = normalisePath(typed.starts_with('/') ? typed : joinPath(watch.root.path, typed));
    std::optional<std::string> below = pathBelow(watch.root.path, path);
    if (below || !watch.root.isLocal())
        return below;
    return pathBelow(realPathUnlessHung(watch.root.path),
                     joinPath(realPathUnlessHung(parentPath(path)), baseName(path)));
}

Result<std::optional<Record>> movedEvent(const EventReader& events, const WatchConfig& watch, const std::string& typed)
{
    if (const std::optional<std::string> within = pathWithinWatch(watch, typed)) {
        auto latest = events.latestFor(*within);
        // Where MODIFIED is off, an earlier event may have gone on with that version.
        if (latest && *latest && (*latest)->kind == RecordKind::Modified &&
            (*latest)->delivery.state == DeliveryState::Suppressed)
            latest = events.latestReportedFor(*within);
        if (!latest || (*latest && !(*latest)->delivery.whereabouts.sourcePath.empty()))
            return latest;
    }
    const std::optional<Uri> uri = Uri::parse(typed);
    return events.latestMovedTo(uri ? uri->path
                                    : normalisePath(typed.starts_with('/') ? typed : joinPath(watch.root.path, typed)));
}

} // namespace wp
