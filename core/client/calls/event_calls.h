#pragma once

#include "client/call.h"

namespace wp {

// Only the engine and the dispatcher use these two.
template <>
struct wire::Form<ContentMark> : wire::NotSent {};
template <>
struct wire::Form<Work> : wire::NotSent {};

WP_WIRE_ENUM(RecordKind, recordKindName);
WP_WIRE_ENUM(DeliveryState, deliveryStateName);
WP_WIRE_ENUM(TimePrecision, enumNames<TimePrecision>("NANOSECOND", "MILLISECOND", "SECOND"));
WP_WIRE(FileVersion, size, modified, precision);
WP_WIRE(Whereabouts, local_file, source_path);
WP_WIRE(Custody, version, content, begun, stands_for_created);
WP_WIRE(Delivery, state, step, attempts, error, output, whereabouts, intent, parking, relocated, batch_id, custody,
        next_attempt_at, work);
WP_WIRE(EventPast, delivered_at, failures, has_entries, late_for);
WP_WIRE(Record, sequence, id, kind, path, version, content, previous, detected_at, waited_ms, is_redo, is_successor,
        redo_of, delivery, past);

/// The events that the operator has asked to see, in the table or in an export.
struct EventFilter {
    QString search; ///< anywhere in the path, in any letter case
    std::set<RecordKind> kinds;
    std::set<DeliveryState> states;
    std::optional<WallTime> since; ///< of their detection; both ends are included
    std::optional<WallTime> until;

    bool isSet() const { return !search.isEmpty() || !kinds.empty() || !states.empty() || since || until; }
};
WP_WIRE(EventFilter, search, kinds, states, since, until);

struct ExportedEvents {
    std::string text;
    int64_t count = 0;
    std::optional<Sequence> goesOnAfter; ///< nothing in the last piece
};
WP_WIRE(ExportedEvents, text, count, goes_on_after);

namespace call {

/// The newest events before a position.
struct ListEvents {
    static constexpr CallSignature signature{"list_events", onlyReads};
    std::string watch;
    EventFilter filter;
    std::optional<Sequence> before;
    size_t limit = 0; ///< at most 1,000

    Result<std::vector<Record>> serve(Serving& serving) const;
};

/// One piece of a CSV or JSON Lines file, oldest first.
struct ExportEvents {
    static constexpr CallSignature signature{"export_events", onlyReads};
    std::string watch;
    EventFilter filter;
    bool asCsv = false;
    std::optional<Sequence> after; ///< nothing for the first piece

    Result<ExportedEvents> serve(Serving& serving) const;
};

/// How many files reached the subject's watches in each of the spans of `width` that start at `from`.
struct CountArrivals {
    static constexpr CallSignature signature{"count_arrivals", onlyReads};
    static constexpr int spans = 60;
    Subject subject;
    WallTime from;
    Millis width{};

    Result<std::vector<int64_t>> serve(Serving& serving) const;
};

} // namespace call

WP_WIRE(call::ListEvents, watch, filter, before, limit);
WP_WIRE(call::ExportEvents, watch, filter, as_csv, after);
WP_WIRE(call::CountArrivals, subject, from, width_ms);

} // namespace wp
