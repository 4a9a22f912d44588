#pragma once

#include "delivery/action.h"

namespace wp {

/// One call of a step, with all that another thread needs for it.
struct StepJob {
    Sequence sequence = 0;
    ActionConfig action;
    ActionInput input;
    std::shared_ptr<const Cancellation> cancellation;
};

struct StepJobResult {
    Sequence sequence = 0;
    std::optional<ActionOutcome> outcome; ///< nothing if it was left for the next series
    bool wasQuick = false;                ///< it only chose a name, or only renamed its file
};

/// Runs the jobs one after another. Folders are forced to disk once, before the results are returned.
std::vector<StepJobResult> runInSeries(ActionRunner& runner, std::vector<StepJob> jobs, WallTime latestArrival);

/// How many events a watch takes in hand at once if all that it does is to move files on this machine, one at a time.
/// A series shares one commit for its intents and one for its outcomes. It grows only while moves are plain renames,
/// so that no file waits behind a long copy after its look.
class MoveSeries {
public:
    explicit MoveSeries(const WatchConfig& watch);

    bool applies() const { return applies_; }
    size_t length() const { return length_; }
    /// After a crash, it tells the traces of the earlier moves of a series from those of a reader.
    WallTime latestArrival() const { return latestArrival_; }
    void adaptTo(std::span<const StepJobResult> results);

private:
    bool applies_;
    size_t length_ = 1;
    WallTime latestArrival_;
};

} // namespace wp
