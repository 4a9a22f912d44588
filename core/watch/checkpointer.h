#pragma once

#include "model/slow_operations.h"
#include "state/saved_state.h"

namespace wp {

/// Saves a running watch's checkpoint, as a job, when its ledger has moved on.
class Checkpointer {
public:
    Checkpointer(const WatchConfig& config, SavedState& state, Storage& storage, TickContext& context,
                 SlowOperations& slow);

    /// Call only between commits. With `atOnce` it does not wait for the interval.
    Result<Instant> tick(bool atOnce);
    /// The checkpoint on disk is of this ledger and in the current schema, so the watch may record events.
    bool isEstablished() const;
    bool isUpToDate() const;
    bool isSaving() const { return saving_; }

    int64_t saves() const { return saves_; }
    std::optional<Millis> lastTook() const { return lastTook_; }

private:
    bool hasChangedEnough() const;
    void save();

    const WatchConfig& config_;
    SavedState& state_;
    Storage& storage_;
    TickContext& context_;
    SlowOperations& slow_;
    Instant nextSave_;
    bool saving_ = false;
    int64_t saves_ = 0;
    std::optional<Millis> lastTook_;
    std::optional<Error> error_;
};

} // namespace wp
