#pragma once

#include "client/call.h"

namespace wp {

/// What happened to one watch in one span of time.
struct ActivitySpan {
    size_t place = 0; ///< among the spans that were asked for
    int64_t arrived = 0;
    int64_t failed = 0; ///< events of this span that are failed now
    int64_t held = 0;
    int64_t deadlines = 0;                ///< that fall due in it
    int64_t missed = 0;                   ///< those of them that were late, or are missing
    std::optional<DeadlineOutcome> worst; ///< the earliest of the deadlines that stand worst

    bool operator==(const ActivitySpan&) const = default;
};
WP_WIRE(ActivitySpan, place, arrived, failed, held, deadlines, missed, worst);

struct Activity {
    std::vector<ActivitySpan> spans; ///< in order, without those in which nothing happened
    QString problem;                 ///< why its state could not be read; else empty

    bool operator==(const Activity&) const = default;
};
WP_WIRE(Activity, spans, problem);

namespace call {

/// The arrivals, failures and deadlines of some watches, by name, whether or not those run.
struct ReadActivity {
    static constexpr CallSignature signature{"read_activity", onlyReads};
    static constexpr size_t mostWatches = 100;
    static constexpr size_t mostSpans = 100;
    std::set<std::string> watches;
    /// Each span reaches from one of these to the next. A deadline on an edge belongs to the span that it ends.
    std::vector<WallTime> edges;

    Result<std::map<std::string, Activity>> serve(Serving& serving) const;
};

} // namespace call

WP_WIRE(call::ReadActivity, watches, edges);

} // namespace wp
