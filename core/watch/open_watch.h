#pragma once

#include "control/request.h"
#include "control/status.h"
#include "delivery/forgotten_claims.h"
#include "group/topic.h"
#include "watch/checkpointer.h"
#include "watch/deadlines/timetable.h"
#include "watch/pauses.h"

namespace wp {

/// The outside world of one watch: the seams that tests replace.
struct WatchWorld {
    Storage& storage;
    std::shared_ptr<Source> source;
    std::shared_ptr<ActionRunner> runner;
    std::shared_ptr<EventSink> sink; ///< may be null
    Topic::Send toGroup;             ///< for a topic of a BATCH group
    /// To tell a renamed watch from a new one.
    std::shared_ptr<const std::set<std::string>> configuredIds = std::make_shared<std::set<std::string>>();
    /// Ends calls on the source. Fire it, from any thread, before asking the watch to stop.
    std::shared_ptr<Cancellation> cancellation = std::make_shared<Cancellation>();
    bool once = false;
    Actor startedBy; ///< empty if nobody asked
};

/// The parts of a watch whose state is open, and the order in which they are ticked: detect, commit, deliver, save.
class OpenWatch {
public:
    /// `state` has a ledger.
    OpenWatch(const WatchConfig& config, SavedState state, const WatchWorld& world, TickContext& context);

    /// After an error, only isSafeToDrop() and addFigures() may be called.
    Result<Instant> tick();
    /// Lets running actions finish, then saves.
    void stop();
    /// Ends running actions at once, and saves nothing.
    void abandon();

    /// Has finished its first scan and saved any baseline.
    bool isReady() const { return ready_; }
    bool hasStopped() const;
    /// No job is writing state or running an action.
    bool isSafeToDrop() const { return !checkpointer_.isSaving() && !dispatcher_.isRunning(); }
    /// For --once: nothing while there is more to do, else how the run ends.
    std::optional<Result<>> outcomeOfOneRun() const;
    Instant outageDeadline() const;
    void logLeftovers() const;

    /// The ledger's, for the last entries of a run that has stopped in good order.
    Database& database() { return ledger_.database(); }

    void handle(const Request& request, const Reply& reply);
    void beginTurn(const TopicTurn& turn);
    void addFigures(WatchStatus& status) const;

private:
    WatchLink linkForDelivery();
    Result<Instant> establish();
    Result<Instant> detectAndDeliver();
    /// With the alerts as they are now.
    Result<> commit();
    Instant judgeEarlierAlerts();
    /// Among the files that the engine does not follow.
    std::optional<LongWait> longestWait() const;
    Result<Instant> followPause();
    Timetable::Sight sight() const;
    void announceReady();
    Result<Instant> prune();
    /// These two know the engine's candidates, and the files for which a step waits.
    std::vector<WaitingFile> waitingFiles(size_t limit) const;
    std::optional<WaitingFile> describeWait(const std::string& path) const;
    void answerWhy(const std::string& typed, const Reply& reply);
    Answer change(const Request& request);

    const WatchConfig& config_;
    const WatchWorld& world_;
    TickContext& context_;
    SavedState state_;
    Ledger& ledger_ = *state_.ledger;
    const bool takesBaseline_ = !state_.header && config_.firstStart != FirstStart::EmitExisting;
    SlowOperations slow_{config_.slowOperation, context_};
    Checkpointer checkpointer_{config_, state_, world_.storage, context_, slow_};
    Engine engine_{{config_, state_, context_, slow_, world_.source, world_.cancellation},
                   {takesBaseline_, world_.once}};
    EventPrinter printer_{config_, ledger_, context_, world_.sink};
    Dispatcher dispatcher_;
    ForgottenClaims claims_{config_, state_, context_, world_.runner, linkForDelivery()};
    Timetable timetable_{config_, ledger_, context_};
    std::optional<Topic> topic_;

    const int64_t firstRevision_ = epochMillis(context_.clock.wallNow()) * 1000;
    bool begun_ = false; ///< a checkpoint is on disk and the ledger is marked, so events may be recorded
    bool ready_ = false;
    Instant readyAt_ = never;
    int64_t failuresSeen_ = 0;
    std::optional<Instant> stopping_;
    Instant nextPrune_ = context_.clock.now();
    bool hadFailedEvents_ = ledger_.failed() > 0;
    PauseState pause_{.changesAt = WallTime::min()};
    std::optional<Error> error_;
};

} // namespace wp
