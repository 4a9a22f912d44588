#include "client/calls/event_calls.h"

#include "client/history_search.h"
#include "client/serving.h"
#include "client/watch_client.h"
#include "model/event_listing.h"
#include "platform/hung_paths.h"

namespace wp::call {
namespace {

/// Keeps an answer well below the relay's longest line, also if every event has its 8 KiB of output.
constexpr size_t mostEventsInOneAnswer = 1000;

/// Once cancelled it lets every path pass, so that a search through a long ledger ends at once.
Result<std::vector<Record>> findEvents(const WatchConfig& watch, const EventFilter& filter, EventQuery query,
                                       size_t limit, const Cancellation& cancellation)
{
    const Result<EventReader> reader = WatchClient(watch).events();
    WP_TRY(reader);
    query.kinds = filter.kinds;
    query.states = filter.states;
    query.since = filter.since;
    // Times travel as whole milliseconds, and the ledger's are finer.
    query.until = filter.until ? std::optional(*filter.until + 1ms - 1ns) : std::nullopt;
    if (!filter.search.isEmpty()) {
        query.pathFilter = [contains = pathsContaining(filter.search), &cancellation](std::string_view path) {
            return cancellation.isCancelled() || contains(path);
        };
    }
    Result<std::vector<Record>> events = reader->page(query, std::min(limit, mostEventsInOneAnswer));
    return cancellation.isCancelled() ? fail(ErrorKind::Cancelled, {}) : std::move(events);
}

} // namespace

Result<std::vector<Record>> ListEvents::serve(Serving& serving) const
{
    const Result<WatchConfig> found = serving.watch(watch);
    WP_TRY(found);
    return findEvents(*found, filter, {.before = before, .newestFirst = true}, limit, serving.cancellation());
}

Result<ExportedEvents> ExportEvents::serve(Serving& serving) const
{
    const Result<WatchConfig> found = serving.watch(watch);
    WP_TRY(found);
    const auto events = findEvents(*found, filter, {.after = after}, mostEventsInOneAnswer, serving.cancellation());
    WP_TRY(events);
    ExportedEvents piece{asCsv && !after ? listedCsvHeader() : std::string(), std::ssize(*events)};
    const EventOrigin origin = found->origin();
    for (const Record& event : *events)
        piece.text += asCsv ? listedCsvLine(origin, event) : listedJsonLine(origin, event);
    if (events->size() == mostEventsInOneAnswer)
        piece.goesOnAfter = events->back().sequence;
    return piece;
}

Result<std::vector<int64_t>> CountArrivals::serve(Serving& serving) const
{
    if (width > 24h * 31)
        return notUnderstood();
    std::vector<int64_t> sums(spans);
    for (const WatchConfig& watch : serving.watchesOf(subject)) {
        // A ledger that cannot be read adds nothing: its watch's alert says why.
        const Result<EventReader> reader = isKnownToHang(watch.stateDir) ? EventReader() : WatchClient(watch).events();
        if (!reader)
            continue;
        if (const auto counts = reader->arrivals(from, width, spans))
            std::ranges::transform(*counts, sums, sums.begin(), std::plus());
    }
    return sums;
}

} // namespace wp::call
