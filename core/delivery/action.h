#pragma once

#include "config/config.h"
#include "source/files.h"

namespace wp {

/// The file that an event is about, and what must be true of it for a step to go ahead.
struct ActionFile {
    std::string relativePath;
    FileVersion version;
    Whereabouts whereabouts;      ///< where earlier steps left it
    ContentMark content;          ///< with CONTENT, and while it lies under the root
    bool isGone = false;          ///< the watch has confirmed that
    bool takesAnyVersion = false; ///< nothing has to settle in this watch, so whatever is there is ready
    bool waitsForWriter = false;
    /// The names, its own and its sidecars', that the kernel's notifications show as open for writing. They count where
    /// a look cannot tell.
    std::set<std::string> notifiedWriters;
    // The rest is filled in on the way to the step.
    bool isWorkingCopy = false; ///< the step copies or takes the working file, and that is not the watched file
    std::string member;         ///< with for_each: the working file's path below its folder
    Lookup seen;                ///< the look that lets the step start
};

/// Lets a step's owner see and end its wait for a turn under a [[limit]].
struct TurnTicket {
    Cancellation wait;
    std::atomic<bool> hasTurn = false;
};

/// What a step is run on: an event, a batch or an alert.
struct ActionInput {
    std::string id;                   ///< the same on every redelivery: Idempotency-Key, Nats-Msg-Id
    Fields fields;                    ///< for {placeholders} and WATCHPOST_* variables
    std::string json;                 ///< one object, with no line end
    std::optional<ActionFile> file;   ///< nothing for a DELETED event, a batch or an alert
    std::string intent;               ///< what this step asked to have recorded, perhaps before a crash; else empty
    bool isIntentUntried = false;     ///< it was recorded a moment ago, so nothing of it has been done
    bool withdraws = false;           ///< the step is not wanted any more, and only what it left half done is put right
    bool defersSync = false;          ///< the caller forces the folders of a rename to disk, with syncFolders()
    WallTime latestArrival;           ///< the ctime of the last file that the moves of its series have brought in
    std::string lastMember;           ///< the latest file that this for_each step has finished
    std::shared_ptr<TurnTicket> turn; ///< for a step with a limit; may be null
    std::set<std::string> mounts;     ///< the mount points that this watch's destinations have been on
    std::vector<Fields> gathered;     ///< further alerts, for a step that can tell of several
};

/// A version that a move took by mistake, and could not put back because the name was taken again.
struct StrayFile {
    std::string path; ///< absolute, on the source
    FileVersion version;
    bool isPlannedVersion = false; ///< it is the one that the steps saw, and its move is being withdrawn
};

/// What has come of trying to give a file under a private name its own name back.
struct Recovery {
    Lookup found; ///< at the private name, beforehand
    bool hasItsName = false;
};

/// What a screening step has found out about the working file.
struct FileSample {
    int64_t size = 0;
    std::string sha256;
    std::string firstLine;
};

struct ActionOutcome {
    enum class Status {
        Succeeded,
        Intended,    ///< nothing is done yet: record `intent` durably, then run the step again with it
        Retry,       ///< failed, and uses up an attempt
        Unavailable, ///< the receiver is down
        Fatal,       ///< failed, and another attempt would not help
        FileDiffers, ///< nothing is done, because the file is not as the input describes it; see `found`
        Skipped,     ///< the file is gone, so there is nothing to move
        Interrupted, ///< cancelled; it runs again at the next start, with the same intent
    };
    Status status = Status::Succeeded;
    QString message;    ///< the cause and the next step
    std::string output; ///< the last 8 KiB of a command's output or a receiver's answer
    std::optional<Millis> retryAfter;
    /// If Intended: what to record. After a failure: the intent, if the step may be half done and needs it again.
    std::string intent;
    std::optional<Whereabouts> whereabouts; ///< if the step moved or downloaded the file
    bool leftRoot = false;      ///< the file was moved from its place under the root, so the watch must forget it
    bool hasLostClaim = false;  ///< the file went while it had its private name, so no earlier command has taken it
    bool unanswered = false;    ///< Unavailable for want of a connection, which cannot be this event's fault
    bool didNothing = false;    ///< the step itself reported its failure, as a command does by its exit code
    Lookup found;               ///< the last look at the file; Unknown if there was none
    uint64_t hashAfterEdit = 0; ///< of `found`, with CONTENT and edits_file
    std::optional<StrayFile> stray;
    std::string destination; ///< what the step wrote, if it wrote a file
    std::string mount;       ///< the mount point of its destination; if Unavailable, the one that is gone
    std::vector<PlacedFile>
        placed; ///< that file with its sidecars, if they are on this machine and will be removed one day
    bool tookWorkingCopy = false;
    std::optional<FileSample> sample;
    std::optional<std::string> finishedMember; ///< set if a for_each step has more files to go
};

/// The one step runner, for actions, batch steps and alert steps.
class ActionRunner {
public:
    virtual ~ActionRunner() = default;
    /// Blocks for at most the step's time-out, and returns soon after `cancellation` fires. Called from any thread,
    /// several at a time.
    virtual ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) = 0;
    /// The mount points that the watch's destinations are on now. May block.
    virtual std::set<std::string> destinationMounts() { return {}; }
    /// Forces the names in these local folders to disk. May block.
    virtual Result<> syncFolders(const std::set<std::string>& /*folders*/) { return {}; }
    /// Renames a file of the source if it is that version and `to` is free. Both paths are below the root, and with an
    /// empty `to` it only looks. May block.
    virtual Result<Recovery> giveNameBack(const std::string& /*from*/, const std::string& /*to*/,
                                          const FileVersion& /*version*/, const Cancellation& /*cancellation*/)
    {
        return Recovery{Lookup::absent()};
    }
    /// Removes those that are still as a step left them. Returns the paths that should be tried again later. May block.
    virtual std::vector<std::string> removeUnchanged(const std::vector<PlacedFile>& /*files*/,
                                                     const std::set<std::string>& /*mounts*/,
                                                     const Cancellation& /*cancellation*/)
    {
        return {};
    }
};

/// How steps reach files. For a local watch, both are the same object.
struct FileAccess {
    std::shared_ptr<Files> source;
    std::shared_ptr<LocalFiles> local;

    bool isSourceLocal() const { return source == local; }
};

class Limits;
class RemoteSource;

/// Gives a step its server, on the logins that the connection's other users have. The path is the root, as written.
using OpenServer = std::function<std::shared_ptr<RemoteSource>(const ConnectionConfig&, const std::string& path)>;

/// What all the steps of a process share. Without it, a runner has logins and limits of its own.
struct StepServices {
    OpenServer openServer;
    std::shared_ptr<Limits> limits;
};

/// Runs real steps, keeping connections open between them. `watch` is null for batch and alert steps.
std::shared_ptr<ActionRunner> makeStepRunner(FileAccess files, const WatchConfig* watch, OpenServer openServer = {});
/// Lets a step of `steps` start only on the file that its input describes, and only toward a destination that is there.
std::shared_ptr<ActionRunner> withCustody(std::shared_ptr<ActionRunner> steps, FileAccess files,
                                          const WatchConfig& watch);
/// Both together, with for_each and limits around them.
std::shared_ptr<ActionRunner> makeRunnerOn(const FileAccess& files, const WatchConfig& watch, StepServices services);
/// The same, on the real files. `source` and `watch` are null for batch and alert steps.
std::shared_ptr<ActionRunner> makeActionRunner(const std::shared_ptr<Source>& source, const WatchConfig* watch,
                                               StepServices services = {});

} // namespace wp
