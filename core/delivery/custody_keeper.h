#pragma once

#include "config/name_filter.h"
#include "delivery/action.h"
#include "delivery/file_waits.h"
#include "delivery/route.h"
#include "state/saved_state.h"

namespace wp {

/// Keeps each event tied to one version of its file. It says what a step must find, and decides what follows when the
/// step finds something else: the event waits, goes on with the new version, or gives way to that version's event.
/// It changes the event that it is given, which the caller stores; other events it stores itself.
class CustodyKeeper {
public:
    enum class Verdict { GoesOn, Waits, Superseded };

    CustodyKeeper(const WatchConfig& config, SavedState& state, TickContext& context, const WatchLink& link,
                  const Route& route);

    ActionFile fileFor(const Record& event, const StepTraits& step) const;
    /// Whether the ledger must say that the step has begun before it does. A program may finish its work though we
    /// never hear of it, and may then drop the same event when it comes again with a newer version.
    bool mustNoteBeginning(const Record& event, const StepTraits& step) const;
    /// Keeps the engine from concluding anything about the event's name, or ends that.
    void setPinned(const Record& event, bool pinned);
    bool isPinned(const std::string& path) const;

    /// Takes in where a step has left the file. A stray version supersedes the event.
    Result<> noteWhereabouts(Record& event, const ActionOutcome& outcome);
    /// Takes in how a program has left the file. Returns why the event must fail, if the program keeps changing it.
    std::optional<QString> noteProgramEnded(Record& event, const StepTraits& step, const ActionOutcome& outcome);
    /// A step did not start, because a look showed `found`.
    Result<Verdict> judgeDifference(Record& event, const StepTraits& step, const Lookup& found);
    /// Whether the file went after one of the event's programs had been given it.
    static bool wasTakenByProgram(const Record& event);

    /// With newer_replaces_failed: ends the failed events whose file has a newer version, and returns them.
    Result<std::vector<Record>> replaceFailedEvents();
    void noteFailure(const Record& event);

    FileWaits& waits() { return waits_; }
    const FileWaits& waits() const { return waits_; }

private:
    /// Runs in a row in which one step has changed a file.
    struct SelfEdits {
        int step = 0;
        int count = 0;
        FileVersion latest;
    };

    /// Whether the engine follows the event's file: it lies under the root, and the filters cover it.
    bool isWatched(const Record& event) const;
    bool waitsForWriter(const Record& event, const StepTraits& step) const;
    void noteGone(Record& event);
    Result<> supersede(Record& event, const KnownFile& newest);
    /// Ends the other events of the file that have nothing left to do.
    Result<> supersedeOthers(const Record& event, Sequence before, const QString& reason);
    Result<> handOver(Record& event, Record& successor);
    void joinBatchOf(const Record& event, Record& other);
    Result<> recordSuccessor(Record& event, const KnownFile& file, const Whereabouts& whereabouts);
    void end(Record& event, const QString& reason);
    Result<bool> replaceIfOutdated(Record& failed);

    const WatchConfig& config_;
    SavedState& state_;
    TickContext& context_;
    const WatchLink& link_;
    const Route& route_;
    const NameFilter filter_;
    const bool takesFiles_; ///< it moves or deletes them, so each version gets only one chance to be seen
    FileWaits waits_;
    std::map<Sequence, std::string> pinned_;
    std::map<std::string, SelfEdits> selfEdits_;
    std::optional<Sequence> reviewedThrough_;
    std::set<Sequence> lostClaims_; ///< events whose file went from under its private name
    std::vector<Sequence> newlyFailed_;
};

} // namespace wp
