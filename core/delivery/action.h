#pragma once

#include "config/config.h"
#include "source/source.h"

namespace wp {

/// The file that an event is about.
struct ActionFile {
    std::string relativePath;
    FileVersion version;
    Whereabouts whereabouts;                ///< where earlier steps left it
    std::optional<FileVersion> latestReady; ///< the version that the watch knows now
};

/// What a step is run on: an event, a batch or an alert.
struct ActionInput {
    std::string id;                 ///< the same on every redelivery: Idempotency-Key, Nats-Msg-Id
    Fields fields;                  ///< for {placeholders} and WATCHPOST_* variables
    std::string json;               ///< one object, with no line end
    std::optional<ActionFile> file; ///< nothing for a DELETED event, a batch or an alert
    std::string intent;             ///< what this step asked to have recorded, perhaps before a crash; else empty
};

struct ActionOutcome {
    enum class Status {
        Succeeded,
        Intended,    ///< nothing is done yet: record `intent` durably, then run the step again with it
        Retry,       ///< failed, and uses up an attempt
        Unavailable, ///< the receiver is down
        Fatal,       ///< failed for good
        Superseded,  ///< the file has changed, and its next event will do this one's work
        Interrupted, ///< cancelled; it runs again at the next start, with the same intent
    };
    Status status = Status::Succeeded;
    QString message;    ///< the cause and the next step
    std::string output; ///< the last 8 KiB of a command's output or a receiver's answer
    std::optional<Millis> retryAfter;
    /// If Intended: what to record. After a failure: the intent, if the step may be half done and needs it again.
    std::string intent;
    std::optional<Whereabouts> whereabouts; ///< if the step moved or downloaded the file
    bool leftRoot = false;   ///< the file was moved from its place under the root, so the watch must forget it
    bool unanswered = false; ///< Unavailable for want of a connection, which cannot be this event's fault
};

/// The one step runner, for actions, batch steps and alert steps.
class ActionRunner {
public:
    virtual ~ActionRunner() = default;
    /// Blocks for at most the step's time-out, and returns soon after `cancellation` fires. Called from any thread,
    /// several at a time.
    virtual ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) = 0;
};

/// Runs real steps, keeping connections open between them. `source` and `watch` are null for batch and alert steps.
std::shared_ptr<ActionRunner> makeActionRunner(std::shared_ptr<Source> source, const WatchConfig* watch);

} // namespace wp
