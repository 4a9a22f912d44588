#include "supervisor/supervisor.h"

#include "delivery/limits.h"
#include "platform/this_process.h"
#include "platform/thread_pool.h"
#include "supervisor/supervision.h"

#include <future>

namespace wp {
namespace {

/// It is never destroyed, since a hung job may return while the process ends.
Storage& diskStorage()
{
    static auto* const storage = new DiskStorage;
    return *storage;
}

} // namespace

struct Supervisor::Parts {
    explicit Parts(SupervisorOptions options) : supervision(world, std::move(options)) {}

    template <class Function, class... Values>
    void tell(Function function, Values... values)
    {
        thread.mailbox->post(std::bind_front(function, &supervision, std::move(values)...));
    }

    template <class Value>
    Value ask(Value (Supervision::*question)() const)
    {
        const auto answer = std::make_shared<std::promise<Value>>();
        thread.mailbox->post([this, question, answer] { answer->set_value((supervision.*question)()); });
        return answer->get_future().get();
    }

    ThreadPool pool;
    OwnerThread thread{pool, [this](int wakeFd, Instant next) { server.serve(wakeFd, next); }};
    ControlServer server{thread.mailbox, pool};
    std::shared_ptr<Connections> connections = std::make_shared<Connections>(); ///< a hung step may outlive this
    StepServices services{std::bind_front(&Connections::open, connections), std::make_shared<Limits>()};
    SupervisorWorld world{
        .clock = systemClock(),
        .storage = diskStorage(),
        .executor = pool,
        .owner = thread,
        .server = server,
        .connections = *connections,
        .makeOwner = [this] { return std::make_unique<OwnerThread>(pool); },
        .openSource = std::bind_front(&Connections::openSource, connections),
        .makeRunner = [this](const std::shared_ptr<Source>& source,
                             const WatchConfig* watch) { return makeActionRunner(source, watch, services); },
        .descriptorLimit = descriptorLimit};
    Supervision supervision;
};

Supervisor::Supervisor(Config config, SupervisorOptions options) : parts_(std::make_unique<Parts>(std::move(options)))
{
    reconfigure(std::move(config));
    started_ = parts_->thread.start(std::bind_front(&Supervision::tick, &parts_->supervision));
}

Supervisor::~Supervisor()
{
    parts_->tell(&Supervision::close);
    parts_->thread.join();
    // A run that hangs cannot be joined, and may use any of the parts if its call ever returns.
    if (parts_->supervision.hasRunsLeft())
        std::ignore = parts_.release();
}

void Supervisor::start(const std::vector<std::string>& watches, const std::vector<std::string>& groups, RunMode mode,
                       const Actor& by)
{
    parts_->tell(&Supervision::start, watches, groups, mode, by);
}

void Supervisor::stopWatch(const std::string& name)
{
    parts_->tell(&Supervision::stopWatch, name);
}

void Supervisor::stopGroup(const std::string& name)
{
    parts_->tell(&Supervision::stopGroup, name);
}

void Supervisor::stopAll()
{
    parts_->tell(&Supervision::stopAll);
}

void Supervisor::reconfigure(Config config)
{
    parts_->tell(&Supervision::configure, std::move(config), false);
}

void Supervisor::reload()
{
    parts_->tell(&Supervision::reload, Actor(), Reply([](const Answer&) {}));
}

std::map<std::string, BatchCounts> Supervisor::batchCounts() const
{
    return started_ ? parts_->ask(&Supervision::batchCounts) : std::map<std::string, BatchCounts>();
}

std::vector<WatchStatus> Supervisor::statuses() const
{
    return started_ ? parts_->ask(&Supervision::statuses) : std::vector<WatchStatus>();
}

bool Supervisor::isBusy() const
{
    return started_ && parts_->ask(&Supervision::isBusy);
}

} // namespace wp
