#pragma once

#include "platform/inotify.h"
#include "platform/waiting.h"

#include <set>
#include <thread>

namespace wp {

/// An inotify instance with a thread that reads it for its listeners. A stock kernel allows a user 128 instances, so a
/// process makes at most 16, and further listeners share them. All calls after lock() need it held.
class SharedInotify {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// It hears the events of the other listeners too.
        virtual void note(const InotifyEvent& event) = 0;
        /// All that was waiting has been noted.
        virtual void caughtUp() = 0;
        virtual bool uses(int watch) const = 0;
    };
    using Lock = std::unique_lock<std::mutex>;

    static Result<std::shared_ptr<SharedInotify>> leastUsed();
    ~SharedInotify();
    SharedInotify(const SharedInotify&) = delete;
    SharedInotify& operator=(const SharedInotify&) = delete;

    [[nodiscard]] Lock lock() { return Lock(mutex_); }
    void add(Listener& listener) { listeners_.insert(&listener); }
    void remove(Listener& listener) { listeners_.erase(&listener); }

    /// As Inotify::watch(). That may hang on a dead mount, so it lets go of `held` meanwhile.
    Result<int> watch(Lock& held, const std::string& folder, bool followLink);
    /// Ends the watch, unless a listener still uses it.
    void release(int watch);
    /// Gives the listeners what is waiting now, ahead of the thread.
    void read();

private:
    explicit SharedInotify(Inotify inotify) : inotify_(std::move(inotify)) {}

    static Result<std::shared_ptr<SharedInotify>> create();
    void serve();
    void endUnusedWatches();

    Inotify inotify_;
    Wakeup closing_;
    std::thread thread_;
    std::mutex mutex_;
    std::set<Listener*> listeners_;
    int watchCallsRunning_ = 0;
    std::set<int> released_;
};

} // namespace wp
