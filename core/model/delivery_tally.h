#pragma once

#include "model/event.h"

#include <algorithm>
#include <vector>

namespace wp {

/// How events have ended, and how long the delivered ones took from first sight.
struct DeliveryTally {
    /// The upper ends of the spans by which times are counted. A last span has none.
    static constexpr std::array<Millis, 12> spanEnds = {100ms, 1s,   2500ms, 5s, 10s, 30s,
                                                        1min,  5min, 15min,  1h, 6h,  24h};

    std::map<std::string, int64_t> byOutcome; ///< by the name of the state
    std::vector<int64_t> bySpan;              ///< empty until the first delivery
    Millis timeInAll{};

    void count(DeliveryState outcome, Nanos sinceFirstSight)
    {
        ++byOutcome[deliveryStateName(outcome)];
        if (outcome != DeliveryState::Delivered)
            return;
        const Millis took = std::max(toMillis(sinceFirstSight), 0ms);
        bySpan.resize(spanEnds.size() + 1);
        ++bySpan[static_cast<size_t>(std::ranges::lower_bound(spanEnds, took) - spanEnds.begin())];
        timeInAll += took;
    }
    bool operator==(const DeliveryTally&) const = default;
};

} // namespace wp
