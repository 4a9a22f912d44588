#pragma once

#include "base/error.h"
#include "model/event.h"
#include "platform/waiting.h"

#include <span>

namespace wp {

/// Where committed events are shown: standard output, for the command line.
class EventSink {
public:
    virtual ~EventSink() = default;
    /// May block, but returns soon after `cancellation` fires. Called from any thread, by several watches at a time.
    virtual Result<> show(const EventOrigin& origin, std::span<const Record> events,
                          const Cancellation& cancellation) = 0;
};

} // namespace wp
