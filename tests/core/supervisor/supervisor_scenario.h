#pragma once

#include "supervisor/supervision.h"
#include "tests/support/scenario.h"

namespace wp::test {

/// A supervisor and its runs on fake time, with no threads. Each watch has a FakeSource, and its files are ready at
/// once. Locks and saved state are real.
class SupervisorScenario final : public Stage {
public:
    explicit SupervisorScenario(const std::string& toml, bool keepRunning = true)
        : supervision(world_, optionsFor(keepRunning))
    {
        supervision.configure(write(toml), false);
    }

    /// Replaces the configuration file, and returns what it says.
    Config write(const std::string& toml)
    {
        return loadConfigFile(
                   scratch.write("watchpost.toml", scenarioDefaults() + "wait_until_stable = false\n" + toml))
            .config;
    }

    void start(const std::vector<std::string>& watches)
    {
        supervision.start(watches, {}, RunMode::Continuous, {});
        settle();
    }

    FakeSource& source(const std::string& watch) { return *sharedSource(watch); }

    Supervised& member(const std::string& name) const
    {
        Supervised* group = supervision.roster().group(name);
        return group ? *group : *supervision.roster().watch(name);
    }

    Phase phase(const std::string& name) const { return member(name).life().phase; }

    /// The answer is filled in when it comes.
    std::shared_ptr<std::optional<Answer>> send(const std::string& name, const Request& request)
    {
        const auto answer = std::make_shared<std::optional<Answer>>();
        supervision.serve(member(name), request, answeredOnce([answer](const Answer& given) { *answer = given; }));
        return answer;
    }

    Answer ask(const std::string& name, const Request& request)
    {
        const auto answer = send(name, request);
        settle();
        return answer->value_or(fail(ErrorKind::Failure, "no answer"));
    }

    qsizetype timesLogged(const QString& text) const { return log.filter(text).size(); }

    int64_t descriptorLimit = 1024;
    size_t threadLimit = 100;
    bool hasClosed = false;
    std::vector<std::optional<Error>> idleReports;

private:
    /// Stands in for the thread of a run.
    class SteppedOwner final : public Owner {
    public:
        explicit SteppedOwner(SupervisorScenario& scenario) : Owner(scenario.executor, {}), scenario_(scenario) {}
        ~SteppedOwner() override { std::erase(scenario_.runs_, this); }
        SteppedOwner(const SteppedOwner&) = delete;
        SteppedOwner& operator=(const SteppedOwner&) = delete;

        Result<> start(TickFunction tick) override
        {
            if (scenario_.runs_.size() >= scenario_.threadLimit)
                return fail(ErrorKind::Failure, "No thread is left.");
            tick_ = std::move(tick);
            scenario_.runs_.push_back(this);
            return {};
        }

        Instant tick()
        {
            const std::optional<Instant> next = tick_ ? tick_() : std::nullopt;
            if (!next)
                tick_ = {};
            return next.value_or(never);
        }

        bool hasWork() const { return tick_ && (!mailbox->isEmpty() || jobs.hasResults()); }

    private:
        SupervisorScenario& scenario_;
        TickFunction tick_;
    };

    SupervisorOptions optionsFor(bool keepRunning)
    {
        return {.keepRunning = keepRunning,
                .sink = sink,
                .configFile = scratch.path("watchpost.toml"),
                .onLog = [this](const LogLine& line) { log += "[" + line.source + "] " + line.message; },
                .onAlert =
                    [this](const std::string& name, const Alert& alert, bool raised) {
                        alertChanges += filled("%1%2 %3", raised ? "+" : "-", alertKindName(alert.kind), name);
                    },
                .onIdle = [this](const std::optional<Error>& failure) { idleReports.push_back(failure); }};
    }

    std::shared_ptr<FakeSource> sharedSource(const std::string& watch)
    {
        return sources_.try_emplace(watch, std::make_shared<FakeSource>(clock)).first->second;
    }

    Instant tickAll() override
    {
        Instant next = never;
        const size_t runsBefore = runs_.size();
        for (SteppedOwner* run : runs_)
            next = std::min(next, run->tick());
        const bool hadMail = !owner_.mailbox->isEmpty() || owner_.jobs.hasResults();
        const std::optional<Instant> own = hasClosed ? std::nullopt : supervision.tick();
        hasClosed = !own;
        const bool hasWork = runs_.size() != runsBefore || std::ranges::any_of(runs_, &SteppedOwner::hasWork) ||
                             (own && (hadMail || !owner_.mailbox->isEmpty()));
        return hasWork ? clock.now() : std::min(next, own.value_or(never));
    }

    std::map<std::string, std::shared_ptr<FakeSource>> sources_;
    std::vector<SteppedOwner*> runs_;
    SteppedOwner owner_{*this};
    ControlServer server_{owner_.mailbox, executor};
    Connections connections_;
    SupervisorWorld world_{.clock = clock,
                           .storage = storage,
                           .executor = executor,
                           .owner = owner_,
                           .server = server_,
                           .connections = connections_,
                           .makeOwner = [this] { return std::make_unique<SteppedOwner>(*this); },
                           .openSource = [this](const WatchConfig& watch) { return sharedSource(watch.name); },
                           .makeRunner = [this](const std::shared_ptr<Source>&, const WatchConfig*) { return runner; },
                           .descriptorLimit = [this] { return descriptorLimit; }};

public:
    Supervision supervision; ///< last, since it uses all of the above
};

} // namespace wp::test
