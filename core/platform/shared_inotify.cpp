#include "platform/shared_inotify.h"

#include "platform/threads.h"

#include <algorithm>
#include <utility>

namespace wp {
namespace {

constexpr size_t mostInstances = 16;
/// Enough to empty a full queue of the kernel's default size.
constexpr int mostReadsAtOnce = 32;
/// Events that follow each other closely are read together. Our own scans cause thousands.
constexpr Nanos pauseAfterReading = 1ms;

} // namespace

Result<std::shared_ptr<SharedInotify>> SharedInotify::leastUsed()
{
    struct Pool {
        std::mutex mutex;
        std::vector<std::weak_ptr<SharedInotify>> instances;
    };
    static Pool& pool = *new Pool; // A watch that hangs may outlive main().
    const std::scoped_lock lock(pool.mutex);
    std::erase_if(pool.instances, [](const auto& instance) { return instance.expired(); });
    const auto least = std::ranges::min_element(pool.instances, {}, [](const auto& one) { return one.use_count(); });
    std::shared_ptr<SharedInotify> existing = least == pool.instances.end() ? nullptr : least->lock();
    if (existing && pool.instances.size() >= mostInstances)
        return existing;
    auto created = create();
    if (!created && existing)
        return existing;
    if (created)
        pool.instances.push_back(*created);
    return created;
}

Result<std::shared_ptr<SharedInotify>> SharedInotify::create()
{
    Result<Inotify> inotify = Inotify::create();
    WP_TRY(inotify);
    std::shared_ptr<SharedInotify> instance(new SharedInotify(std::move(*inotify)));
    if (instance->closing_.fd() < 0)
        return systemFailure("eventfd", EMFILE);
    Result<std::thread> thread = startThread([served = instance.get()] { served->serve(); });
    WP_TRY(thread);
    instance->thread_ = std::move(*thread);
    return instance;
}

SharedInotify::~SharedInotify()
{
    closing_.signal();
    if (thread_.joinable())
        thread_.join();
}

Result<int> SharedInotify::watch(Lock& held, const std::string& folder, bool followLink)
{
    ++watchCallsRunning_;
    held.unlock();
    Result<int> watch = inotify_.watch(folder, followLink);
    held.lock();
    --watchCallsRunning_;
    if (watch)
        released_.erase(*watch);
    endUnusedWatches();
    return watch;
}

void SharedInotify::release(int watch)
{
    released_.insert(watch);
    endUnusedWatches();
}

void SharedInotify::read()
{
    const auto tell = [this](const InotifyEvent& event) {
        for (Listener* listener : listeners_)
            listener->note(event);
    };
    for (int reads = 0; reads < mostReadsAtOnce; ++reads) {
        if (!inotify_.read(tell))
            break;
    }
    for (Listener* listener : listeners_)
        listener->caughtUp();
}

void SharedInotify::serve()
{
    do {
        waitReadable({inotify_.fd(), closing_.fd()}, never);
        const Lock held = lock();
        read();
    } while (!waitReadable({closing_.fd()}, std::chrono::steady_clock::now() + pauseAfterReading));
}

void SharedInotify::endUnusedWatches()
{
    if (watchCallsRunning_ > 0) // It may be about to return one of these numbers.
        return;
    for (const int watch : std::exchange(released_, {})) {
        if (std::ranges::none_of(listeners_, [&](const Listener* listener) { return listener->uses(watch); }))
            inotify_.unwatch(watch);
    }
}

} // namespace wp
