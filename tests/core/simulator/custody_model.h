#pragma once

#include "delivery/action.h"
#include "tests/core/simulator/event_model.h"
#include "tests/core/simulator/simulated_machine.h"
#include "tests/core/simulator/simulated_places.h"

namespace wp::test {

/// What the steps of one watch really did to which bytes, checked against the four promises of custody in
/// docs/guarantees.md. Its checks throw BrokenGuarantee.
class CustodyModel {
public:
    CustodyModel(const WatchPlan& plan, const SimulatedPlaces& places, const EventModel& events,
                 SimulatedMachine& machine);

    void acceptBaseline();
    /// Call after EventModel::take().
    void take(const Record& record);
    /// Whether a step with edits_file made the record's version.
    bool isOwnEdit(const Record& record) const;
    /// Call once, when an event is no longer undelivered.
    void checkEnding(const Record& event);
    /// How an event must have ended, if that was never seen. checkEnding() is still to be called.
    DeliveryState likelyEnding(const Record& event) const;
    void watchStarts();
    /// Whether there is a cause for the event to fail although the storm is over.
    bool mayFail(const Record& event) const;
    /// Call when nothing is undelivered any more.
    void checkWhatIsLeft() const;

    /// A job runs one step, with the looks before and after it. Jobs nest, and the calls below are about the
    /// innermost. `step` is past the last one for a move to failed_dir.
    void beginJob(size_t step, const ActionInput& input);
    /// A job of no event, which gives a file under a private name this path back.
    void beginRecovery(const std::string& path);
    void endJob(const ActionOutcome& outcome);
    /// The path below the root of the job's event.
    const std::string& pathOfJob() const { return jobs_.back().trace->path; }
    /// The job's event and step, for the story.
    std::string describeJob() const;

    /// The watch has found this private name with no event to finish it, and raises STUCK for it in time.
    void countsAsStuck(const std::string& path) { stuck_.insert(path); }
    void looked(const std::string& path);
    void sentToWebhook(const ActionInput& input);
    void commandStarts(const std::string& path);
    /// A command has read `before`, and left the file with `after`.
    void commandUsed(const std::string& before, const std::string& after);
    /// The file is about to get this name.
    void places(const std::string& path, const FileRef& file);
    /// The file is about to lose this name to a rename, or be unlinked.
    void takes(const std::string& path, const FileRef& file);
    void unlinks(const std::string& path, const FileRef& file);
    /// A server that renames by copying has made the copy, and left the original.
    void leavesOriginal(const std::string& path, const FileRef& file);
    /// Whoever reads the destination has taken the file away.
    void consumed(const FileRef& file);

private:
    /// What the latest run of one step did.
    struct Work {
        std::string before;
        std::string after;
        std::optional<FileVersion> version; ///< all that a webhook knows of a file in the inbox
        FileRef placed;                     ///< by a file step
        bool isFinal = false; ///< the move has succeeded, or its file was taken from the destination before it could
    };
    /// A move that has been planned, and has not ended.
    struct PlannedMove {
        SimulatedFile file;
        std::string folder;
        WallTime folderChanged;
        bool isInDoubt = false; ///< a crash or a failed call may have cut it short
    };
    struct Trace {
        std::string path;
        std::map<size_t, Work> work; ///< by step
        std::optional<PlannedMove> move;
        bool beganOutside = false; ///< its file was out of the inbox from the start
        /// A producer's change passed for an edit in this step, so the steps up to it may have seen other bytes.
        std::optional<size_t> mistakenEdit;
        bool foundFileGone = false;
        bool mayCountAsMoved = false;
    };
    struct Job {
        Sequence event = 0;
        Trace* trace = nullptr;
        size_t step = 0;
        std::string file; ///< where the event's file is on the source
        std::optional<SimulatedFile> lastLook;
        std::optional<std::string> bytesAfterEdit; ///< as far as the step itself is concerned, once it has started
    };

    bool isStep(size_t step, StepKind kind) const { return step < plan_.steps.size() && plan_.steps[step] == kind; }
    bool isInMoveFolder(const std::string& path) const;
    bool isReady(const Trace& trace, const std::string& bytes) const;
    /// Whether each of the steps before `end` that has done any work did it on these bytes, or edited them into these.
    bool sawOnly(const Trace& trace, size_t end, std::string bytes) const;
    void checkWaitForWriter(const Record& record) const;
    /// Keeps what the job's step has done. If the event has started over, its later steps are yet to run again.
    void noteWork(Work work);
    /// Whether a producer has got in after the last look, on a server that cannot remove a file under a private name.
    bool wasRacedOnServer(const std::string& path, const SimulatedFile& file) const;
    void deletes(const std::string& path, const SimulatedFile& file);
    void endMove(const Job& job, const ActionOutcome& outcome);
    /// The first step that should have done its work for the event, and has not.
    std::optional<StepKind> stepLeftUndone(const Record& event) const;
    bool wasGone(const Record& event) const;
    bool isStuckInRenamedFolder(const std::string& path) const;
    bool hasDiscardedEventAt(const std::string& path) const;
    /// Whether the file got an event where it lies, whose steps take no file away.
    bool wasDeliveredInPlace(const std::string& path) const;
    /// Whether a copy was cut short, and a producer has made its original a file of its own.
    bool isProducersTwin(const SimulatedFile& file) const;
    void checkFileInInbox(const std::string& path, const SimulatedFile& file) const;

    const WatchPlan& plan_;
    const SimulatedPlaces& places_;
    const EventModel& events_;
    SimulatedMachine& machine_;
    size_t moveStep_; ///< the move or the deletion; past the last step if there is none
    std::vector<Job> jobs_;
    std::map<Sequence, Trace> traces_;
    Trace recovery_;
    std::set<std::pair<std::string, std::string>> ready_; ///< a path, and bytes that were judged ready there
    std::set<std::string> edited_;                        ///< bytes that steps with edits_file made
    std::set<std::string> cleared_;                       ///< bytes that went through all the steps before the move
    std::set<std::string> consumed_;
    std::set<std::string> stuck_;
    std::map<std::string, std::string>
        leftAt_; ///< for bytes whose copy was cut short: where; nothing if they were unplanned
    std::multimap<std::string, FileVersion> moved_; ///< what has been taken out of the inbox, and not put back
    std::set<std::string> owedCreation_;            ///< paths whose CREATED event was superseded
};

} // namespace wp::test
