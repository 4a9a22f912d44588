#pragma once

#include "config/name_filter.h"
#include "model/slow_operations.h"
#include "source/source.h"
#include "state/saved_state.h"

namespace wp {

/// What every part of one watch's engine works with. Jobs may keep the shared pointers, and nothing else.
struct EngineParts {
    const WatchConfig& config;
    SavedState& state;
    TickContext& context;
    SlowOperations& slow;
    std::shared_ptr<Source> source;
    std::shared_ptr<const Cancellation> cancellation;
    std::shared_ptr<const NameFilter> filter = std::make_shared<NameFilter>(config.filter);

    Instant now() const { return context.clock.now(); }
    bool comparesContent() const { return config.changeDetection == ChangeDetection::Content; }
};

/// Whether a look shows nothing that is not acknowledged.
inline bool isAcknowledged(const KnownFile& known, const FileFacts& facts, bool comparesContent)
{
    return known.version.sameAs(facts.version) && (!comparesContent || known.content.changed == facts.changed);
}

/// The failure of a watch that has more than maximum_entries of something.
Error tooManyEntries(size_t limit);

} // namespace wp
