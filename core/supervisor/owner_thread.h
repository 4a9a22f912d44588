#pragma once

#include "base/jobs.h"
#include "platform/waiting.h"

#include <thread>

namespace wp {

/// Returns when it wants to run again, unless a message or the result of a job comes first; nothing once it has ended.
using TickFunction = std::function<std::optional<Instant>()>;

/// The one caller of a tick function, with its mailbox and its jobs. In the programs that is an OwnerThread; tests call
/// the function themselves.
class Owner {
public:
    Owner(Executor& executor, const Task& wake) : mailbox(std::make_shared<Mailbox>(wake)), jobs(executor, wake) {}
    virtual ~Owner() = default;
    Owner(const Owner&) = delete;
    Owner& operator=(const Owner&) = delete;

    virtual Result<> start(TickFunction tick) = 0;

    const std::shared_ptr<Mailbox> mailbox;
    Jobs jobs;
};

/// A thread that only waits and ticks. Its destructor waits for the tick function to end.
class OwnerThread final : public Owner {
public:
    /// Sleeps until `wakeFd` is readable or the next tick is due.
    using Wait = std::function<void(int wakeFd, Instant next)>;

    explicit OwnerThread(Executor& executor, Wait wait = {});
    ~OwnerThread() override { join(); }
    OwnerThread(const OwnerThread&) = delete;
    OwnerThread& operator=(const OwnerThread&) = delete;

    Result<> start(TickFunction tick) override;
    void join();

private:
    OwnerThread(Executor& executor, Wait wait, const std::shared_ptr<Wakeup>& wakeup);

    Wait wait_;
    std::shared_ptr<Wakeup> wakeup_;
    std::thread thread_;
};

} // namespace wp
