#pragma once

#include "state/state_paths.h"
#include "supervisor/run_loop.h"
#include "supervisor/supervisor.h"
#include "supervisor/supervisor_world.h"
#include "watch/deadlines/deadline_book.h"

#include <deque>

namespace wp {

class Supervised;

/// What the supervisor gives every watch and group.
struct SupervisorServices {
    const SupervisorWorld& world;
    const SupervisorOptions& options;
    const Actor& asker; ///< of the request that is being carried out; empty at other times
    std::function<void(const std::string& name, const Alert&, bool raised)> onAlert;
    std::function<void(const std::string& name, const Alert&)> onRecurrence;
    std::function<void(Supervised&, const Request&, const Reply&)> onRequest; ///< from its socket
};

/// A watch or a group as the supervisor keeps it, running or not: its life cycle, lock, socket, log and alerts. It is
/// for the supervisor's thread, and makes every call on its state folder as a job, one at a time.
class Supervised {
public:
    Supervised(const SupervisorServices& services, StatePaths paths);
    virtual ~Supervised();
    Supervised(const Supervised&) = delete;
    Supervised& operator=(const Supervised&) = delete;

    virtual const std::string& name() const = 0;
    const StatePaths& paths() const { return paths_; }

    void start(RunMode mode) { enter(RestartPolicy::afterStart(life_, mode)); }
    void stop();
    /// Ends its run; another follows at once.
    void interrupt() { enter(RestartPolicy::afterInterrupt(life_)); }

    /// Takes the locks of all `members` together or of none, and then launches those that are still due, in order, if
    /// `permit` allows. A failure to lock is the first member's. Each member is due, and isFree().
    struct Launch {
        std::vector<Supervised*> members;
        /// An error is a failure to start. False leaves the member due.
        std::function<Result<bool>(const Supervised&)> permit;
        Task afterwards;
    };
    static void claim(Launch launch);

    /// Passes a request to the run. A change is kept until a run or a job can make it, and so is always answered.
    void handle(const Request& request, const Reply& reply);
    void replyWhenReady(Reply reply) { readyWaiters_.push_back(std::move(reply)); }
    void replyWhenStopped(Reply reply) { stopWaiters_.push_back(std::move(reply)); }

    /// Follows its timers; call it before looking at its phase.
    void catchUp();
    /// Starts a job if one is needed, and returns when it next wants to run.
    Instant tick();

    const LifeCycle& life() const { return life_; }
    bool hasRun() const { return loop_ != nullptr; }
    /// Until then it counts as busy with its start. That time has passed if it is ready, or slow, or has no run.
    Instant busyStartingUntil() const;
    /// It has neither a run nor a job.
    bool isFree() const { return !loop_ && job_ == Job::None; }
    /// It runs, is going to, or has a change to make.
    bool isBusy() const
    {
        return life_.isWanted() || loop_ || job_ == Job::Change || job_ == Job::Judge || !changes_.empty();
    }
    /// No message or job refers to it any more, so it may be destroyed.
    bool isDisposable() const { return isFree() && !isBusy() && changesInRun_ == 0; }
    /// This process has tried to start it, and no other has it.
    bool isOurs() const;
    const std::optional<Error>& failure() const { return failure_; }
    Instant failedAt() const { return failedAt_; }
    std::vector<Alert> alerts() const { return loop_ ? loop_->alerts() : board_.open(); }
    const std::deque<LogLine>& logLines() const { return log_; }
    void log(LogLevel level, const QString& message) { keep({world().clock.wallNow(), level, {}, message}); }
    /// How long a stop takes at most, unless a call hangs.
    virtual Nanos timeToStop() const = 0;

    Task onEnded;
    Actor startedBy; ///< who asked for its next run

protected:
    /// The first two return the work of a job.
    virtual std::function<Result<FileLock>()> prepareLock() const;
    virtual std::function<Result<int64_t>()> prepareChange(const Request& request) const = 0;
    virtual Result<RunLoop::Recipe> prepareRun() = 0;
    /// The work of a job that judges its deadlines while it cannot run; empty if it has none.
    virtual std::function<std::optional<DeadlineAlerts>()> prepareJudgement() const { return {}; }
    /// Its run is about to be told to stop.
    virtual void cancelCalls() {}

    /// Runs `task` on the run's thread, if there is a run.
    void tell(std::function<void(Run&)> task);
    bool hasBeenReady() const { return hasBeenReady_; }
    const SupervisorServices& services() const { return services_; }
    const SupervisorWorld& world() const { return services_.world; }

private:
    enum class Job { None, Claim, Change, Judge, Look };

    void enter(const LifeCycle& next);
    void adopt(const Result<SharedListener>& listener);
    Result<> launch(FileLock lock);
    void becameReady();
    void ended(const std::optional<Error>& failure);
    void makeNextChange();
    void takeAcknowledgement(const Request& request);
    bool cannotRun() const;
    void judgeDeadlines();
    void lookForOtherProcess();
    void answerWaiters();
    void announce(const Alert& alert, bool raised);
    void keep(LogLine line);

    const SupervisorServices& services_;
    const StatePaths paths_;
    AlertBoard board_; ///< while there is a run, only its thread uses this
    std::deque<LogLine> log_;
    LifeCycle life_;
    std::optional<Error> failure_;
    Instant failedAt_;
    QString announcedFailure_; ///< what the FAILED alert has logged since the last run ended
    bool wasTried_ = false;
    bool isReady_ = false;
    bool hasBeenReady_ = false;

    Job job_ = Job::None;
    Instant claimedAt_;
    Instant claimDeadline_ = never;
    Instant nextLook_;
    Instant nextJudgement_ = Instant::min();
    std::deque<std::pair<Request, Reply>> changes_;
    int changesInRun_ = 0;
    std::vector<Reply> readyWaiters_;
    std::vector<Reply> stopWaiters_;
    std::unique_ptr<RunLoop> loop_;
};

} // namespace wp
