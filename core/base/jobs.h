#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace wp {

using Task = std::function<void()>;

/// Runs work that may block, away from the thread that asks. Callable from any thread.
class Executor {
public:
    virtual ~Executor() = default;
    virtual void submit(Task work) = 0;
};

/// Tasks for one owning thread, posted from any.
class Mailbox {
public:
    /// `wake` is called after each post, on the poster's thread.
    explicit Mailbox(Task wake = {}) : wake_(std::move(wake)) {}

    void post(Task task);
    /// Runs what has been posted so far. Owner's thread only.
    void drain();
    bool isEmpty() const;

private:
    Task wake_;
    mutable std::mutex mutex_;
    std::vector<Task> tasks_;
};

/// Work on an executor whose value comes back to the owner's thread. The owner may be destroyed meanwhile: so
/// `work` captures only values and shared pointers, while `done` may capture the owner, and is then never called.
class Jobs {
public:
    Jobs(Executor& executor, Task wake) : executor_(executor), results_(std::make_shared<Mailbox>(std::move(wake))) {}

    template <class Work, class Done>
    void run(Work work, Done done)
    {
        executor_.submit(package(std::move(work), std::move(done)));
    }

    /// As run(), but the work happens at once on this thread.
    template <class Work, class Done>
    void runHere(Work work, Done done)
    {
        package(std::move(work), std::move(done))();
    }

    /// Calls `done` for every job that has finished.
    void collect() { results_->drain(); }
    bool hasResults() const { return !results_->isEmpty(); }
    /// Wakes the owner as a finished job does. Any thread may call it, also after the owner has gone.
    Task waker() const
    {
        return [results = results_] { results->post([] {}); };
    }

private:
    template <class Work, class Done>
    Task package(Work work, Done done)
    {
        return [results = results_, work = std::optional(std::move(work)), done = std::move(done)]() mutable {
            auto value = std::make_shared<std::invoke_result_t<Work&>>((*work)());
            work.reset(); // Lets go of shared snapshots before the owner hears of the result.
            results->post([value = std::move(value), done = std::move(done)]() mutable { done(std::move(*value)); });
        };
    }

    Executor& executor_;
    std::shared_ptr<Mailbox> results_;
};

} // namespace wp
