#include "tests/support/scenario.h"

#include "control/wire.h"

namespace wp::test {
namespace {

WatchConfig scenarioWatch(const Scratch& scratch, const std::string& keys)
{
    return scratch.config(scenarioDefaults() + "[[watch]]\n" + keys + "\n").watches.front();
}

} // namespace

std::string scenarioDefaults()
{
    return "[defaults]\nname = 'w'\nroot = '/watched'\nstate_dir = 'state'\npattern_syntax = 'WILDCARD'\nrecursive = "
           "true\n"
           "events = ['CREATED', 'MODIFIED', 'DELETED']\nminimum_age_ms = 0\ndiagnostics_interval_ms = 0\n";
}

void Stage::settle()
{
    for (int steps = 0; steps < 100'000; ++steps) {
        next_ = tickAll();
        if (!(!jobsHang && executor.runNext()) && next_ > clock.now())
            return;
    }
    throw std::runtime_error("it never comes to rest");
}

void Stage::advance(Nanos span)
{
    const Instant end = clock.now() + span;
    for (settle(); next_ <= end; settle()) {
        clock.advance(next_ - clock.now());
        ++wakeUps;
    }
    clock.advance(std::max(end - clock.now(), 0ns));
}

StagedContext::StagedContext(Stage& stage)
    : jobs(stage.executor, {}),
      alerts(stage.clock,
             [&stage](const Alert& alert, bool raised) {
                 stage.alertChanges += filled("%1%2", raised ? "+" : "-", alertKindName(alert.kind));
                 stage.log += alert.message;
             }),
      context{stage.clock, jobs, alerts, [&stage](LogLevel, const QString& message) { stage.log += message; }}
{
}

StagedWatch::StagedWatch(Stage& stage, WatchConfig watchConfig)
    : config(std::move(watchConfig)), source(std::make_shared<FakeSource>(stage.clock)), stage_(stage)
{
}

void StagedWatch::launch(bool once, Topic::Send toGroup)
{
    drop();
    stage_.scratch.makeFolder("state");
    context_ = std::make_unique<StagedContext>(stage_);
    watch_ = std::make_unique<WatchRun>(
        config,
        WatchWorld{.storage = stage_.storage,
                   .source = source,
                   .runner = stage_.runner,
                   .sink = stage_.sink,
                   .toGroup = std::move(toGroup),
                   .configuredIds = std::make_shared<std::set<std::string>>(std::set{config.id}),
                   .once = once},
        context_->context);
}

void StagedWatch::drop()
{
    watch_.reset();
    context_.reset();
}

Instant StagedWatch::tick()
{
    if (!isRunning())
        return never;
    const Instant next = watch_->tick();
    return isRunning() && context_->jobs.hasResults() ? stage_.clock.now() : next;
}

Answer StagedWatch::ask(const Request& request)
{
    const auto answer = std::make_shared<Answer>(fail(ErrorKind::Cancelled, "no answer"));
    watch_->handle(request, [answer](Answer given) { *answer = std::move(given); });
    stage_.settle();
    return *answer;
}

Scenario::Scenario(const std::string& keys, Begin begin) : StagedWatch(*this, scenarioWatch(scratch, keys))
{
    if (begin == Begin::Started)
        start();
}

void Scenario::reconfigure(const std::string& keys)
{
    config = scenarioWatch(scratch, keys);
}

void Scenario::start(bool once)
{
    clock.advance(1ms); // What was written before is from before the baseline.
    launch(once);
    settle();
}

void Scenario::stop()
{
    watch().stop({});
    settle();
}

void Scenario::crash()
{
    executor.waiting.clear();
    drop();
}

int Scenario::runOnce()
{
    start(true);
    for (int seconds = 0; isRunning(); ++seconds) {
        if (seconds > 3600)
            throw std::runtime_error("the run never ends");
        advance(1s);
    }
    return exitCode();
}

void Scenario::write(const std::string& path, size_t size, std::optional<WallTime> modified)
{
    source->write(path, std::string(size, 'x'), modified);
    settle();
}

void Scenario::remove(const std::string& path)
{
    source->remove(path);
    settle();
}

void Scenario::deliver(const std::string& path, size_t size)
{
    write(path, size);
    advance(10s);
    takeEvents();
}

Events Scenario::takeEvents()
{
    Events events;
    for (const Record& event : std::exchange(sink->shown, {}))
        events += filled("%1 %2 %3", recordKindName(event.kind), event.path, event.version.size);
    return events;
}

QString Scenario::why(const std::string& path)
{
    const Explanation explanation = wire::toOrEmpty<Explanation>(must(ask(request::Why{path})));
    return filled("%1: %2", reasonName(explanation.reason), explanation.message);
}

} // namespace wp::test
