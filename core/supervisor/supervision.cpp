#include "supervisor/supervision.h"

#include "config/resolve.h"
#include "control/wire.h"
#include "platform/directory.h"
#include "supervisor/reload_check.h"

#include <QScopedValueRollback>

namespace wp {
namespace {

/// How long the last alerts may hold up the end.
constexpr Nanos patienceWithAlerts = 10s;
/// How much longer than it should a stop may take before its run counts as hung.
constexpr Nanos patienceWithStop = 3s;

bool differsInFile(const WatchConfig& watch, const std::string& configFile)
{
    const ConfigFile file = loadConfigFile(configFile);
    const auto written = std::ranges::find(file.config.watches, watch.id, &WatchConfig::id);
    return file.isValid() && written != file.config.watches.end() && *written != watch;
}

/// A socket on which a process already answers stays that process's.
std::vector<Result<SharedListener>> openServiceSockets(Storage& storage, const std::string& configFile,
                                                       const std::string& stateDir)
{
    std::vector<Result<SharedListener>> listeners;
    ignoreFailure(storage.makeFolder(stateDir));
    for (const std::string& socket : serviceSockets(configFile, stateDir)) {
        if (!connectLocal(socket))
            listeners.push_back(renewListener(socket, nullptr));
    }
    return listeners;
}

} // namespace

Supervision::Supervision(const SupervisorWorld& world, SupervisorOptions options)
    : world_(world),
      options_(std::move(options)),
      services_{world,
                options_,
                asker_,
                std::bind_front(&Supervision::onAlert, this),
                std::bind_front(&AlertNotifier::notifyOfRecurrence, &notifier_),
                std::bind_front(&Supervision::serve, this)},
      notifier_(world.makeRunner(nullptr, nullptr), world.storage, contextFor("on_alert")),
      heartbeat_(world.makeRunner(nullptr, nullptr), contextFor("heartbeat"))
{
    if (options_.runFor)
        stopAt_ = world_.clock.now() + *options_.runFor;
}

std::optional<Instant> Supervision::tick()
{
    world_.owner.mailbox->drain();
    world_.owner.jobs.collect();
    const Instant now = world_.clock.now();
    if (now >= stopAt_) {
        stopAt_ = never;
        stopAll();
    }
    const Instant next = std::min({roster_.tick(), giveUpOnHungRuns(), tickNotifications(), stopAt_});

    quietSince_ = isBusy() ? never : std::min(quietSince_, now);
    if (quietSince_ == never || !world_.owner.mailbox->isEmpty())
        return next;
    const bool hasAlerts =
        mode_ >= Mode::Stopping ? notifier_.isSending() : notifier_.hasUnsent() || heartbeat_.isCalling();
    if (hasAlerts && now < quietSince_ + patienceWithAlerts)
        return std::min(next, quietSince_ + patienceWithAlerts);
    if (mode_ == Mode::Closing)
        return std::nullopt;
    reportIdle();
    return next;
}

void Supervision::configure(Config config, bool startNew)
{
    const bool wasRefusingStarts = refusesStarts();
    if (options_.isService)
        listenAsService(config.stateDir);
    notifier_.setRules(config.onAlert);
    heartbeat_.configure(config);
    roster_.configure(std::move(config), startNew);
    // New settings start a failed watch again, which must not undo a stop that is under way.
    if (wasRefusingStarts)
        roster_.stopAll();
}

void Supervision::reload(const Actor& by, const Reply& reply)
{
    if (options_.configFile.empty())
        return reply(fail(ErrorKind::Usage, Tr::tr("Its process has no configuration file to read again.")));
    const auto apply = [this, by, reply, number = ++reloadsBegun_](Result<Config> config) {
        if (!config) {
            log({}, LogLevel::Error,
                Tr::tr("Not reloaded; the watches go on as they were.") + " " +
                    QString(config.error().message).replace(u'\n', u' '));
            return reply(fail(config.error()));
        }
        // A slow reading must not undo one that began after it.
        if (number > latestReloadApplied_) {
            latestReloadApplied_ = number;
            log({}, LogLevel::Info, Tr::tr("Read the configuration again."));
            const QScopedValueRollback asking(asker_, by);
            configure(std::move(*config), options_.isService);
        }
        reply(QJsonValue());
    };
    world_.owner.jobs.run([file = options_.configFile] { return readForReload(file); }, apply);
}

void Supervision::start(const std::vector<std::string>& watches, const std::vector<std::string>& groups, RunMode mode,
                        const Actor& by)
{
    const QScopedValueRollback asking(asker_, by);
    if (mode_ == Mode::Stopping)
        mode_ = Mode::Working;
    stoppingSince_ = never;
    hasGivenUp_ = false;
    owesIdleReport_ = true;
    for (const std::string& name : groups)
        roster_.startGroup(name, mode);
    for (const std::string& name : watches)
        roster_.startWatch(name, mode);
}

void Supervision::stopAll()
{
    roster_.stopAll();
    mode_ = std::max(mode_, Mode::Stopping);
    stoppingSince_ = std::min(stoppingSince_, world_.clock.now());
}

void Supervision::close()
{
    stopAll();
    mode_ = Mode::Closing;
}

void Supervision::serve(Supervised& member, const Request& request, const Reply& reply)
{
    if (auto* watch = dynamic_cast<SupervisedWatch*>(&member))
        serveWatch(*watch, request, reply);
    else
        member.handle(request, reply);
}

bool Supervision::isBusy() const
{
    return !hasGivenUp_ && std::ranges::any_of(roster_.all(), &Supervised::isBusy);
}

void Supervision::serveWatch(SupervisedWatch& watch, const Request& request, const Reply& reply)
{
    request.visit([&](const request::Status&) { reply(toJson(roster_.statusOf(watch))); },
                  [&](const request::Recent&) {
                      const std::vector<LogLine> lines(watch.logLines().begin(), watch.logLines().end());
                      reply(QJsonObject{{"log", wire::from(lines)}, {"scans", wire::from(watch.scans())}});
                  },
                  [&](const request::Stop&) {
                      if (options_.keepRunning && mode_ == Mode::Working)
                          mode_ = Mode::AwaitingOperator;
                      const QScopedValueRollback asking(asker_, request.actor);
                      watch.stop();
                      watch.replyWhenStopped(reply);
                  },
                  [&](const request::Start&) { startOnRequest(watch.config(), request.actor, reply); },
                  [&](const request::Reload& reload) { reloadOnRequest(reload, request.actor, reply); },
                  [&](const request::Rescan&) {
                      if (watch.hasRun() || !watch.life().isWanted())
                          return watch.handle(request, reply);
                      roster_.startWatch(watch.name(), watch.life().mode); // It waits for its restart, so it tries now.
                      reply(QJsonValue());
                  },
                  [&](const auto& /*forItsRun*/) { watch.handle(request, reply); });
}

void Supervision::serveService(const Request& request, const Reply& reply)
{
    request.visit(
        [&](const request::Status&) { reply(QJsonObject{{"process_id", QCoreApplication::applicationPid()}}); },
        [&](const request::Reload& reload) { reloadOnRequest(reload, request.actor, reply); },
        [&](const request::StartNamed& named) {
            if (refusesStarts())
                return;
            start(named.watches, named.groups, named.once ? RunMode::Once : RunMode::Continuous, request.actor);
            reply(QJsonValue());
        },
        [](const auto& /*forAWatchOrGroup*/) {});
}

void Supervision::startOnRequest(const WatchConfig& watch, const Actor& by, const Reply& reply)
{
    const Reply startNow = [this, id = watch.id, by, reply](const Answer& reloaded) {
        if (!reloaded)
            return reply(reloaded);
        if (SupervisedWatch* current = refusesStarts() ? nullptr : roster_.watchWithId(id)) {
            start({current->name()}, {}, RunMode::Continuous, by);
            current->replyWhenReady(reply);
        }
    };
    const SupervisedWatch* current = roster_.watchWithId(watch.id);
    if (options_.configFile.empty() || !current || current->hasRun())
        return startNow(QJsonValue());
    // After "stop, edit, clear", a start on the old settings would save a history that the new ones refuse.
    world_.owner.jobs.run(
        [watch, file = options_.configFile] { return differsInFile(watch, file); },
        [this, by, startNow](bool differs) { differs ? reload(by, startNow) : startNow(QJsonValue()); });
}

void Supervision::reloadOnRequest(const request::Reload& request, const Actor& by, const Reply& reply)
{
    if (!request.file)
        return reload(by, reply);
    world_.owner.jobs.run(
        [ours = options_.configFile, asked = *request.file] { return !ours.empty() && realPath(ours) == asked; },
        [this, by, reply](bool isOurFile) { isOurFile ? reload(by, reply) : reply(notRunning()); });
}

void Supervision::listenAsService(const std::string& stateDir)
{
    const auto adopt = [this](const std::vector<Result<SharedListener>>& listeners) {
        for (const Result<SharedListener>& listener : listeners) {
            if (listener)
                world_.server.listen(*listener, std::bind_front(&Supervision::serveService, this));
            else
                log({}, LogLevel::Warning,
                    filled(Tr::tr("The window cannot find this service: %1. Set state_dir in [defaults] to a folder "
                                  "that it may write."),
                           listener.error().message));
        }
    };
    world_.owner.jobs.run(std::bind_front(openServiceSockets, std::ref(world_.storage), options_.configFile, stateDir),
                          adopt);
}

Instant Supervision::giveUpOnHungRuns()
{
    if (!isBusy())
        stoppingSince_ = never;
    if (stoppingSince_ == never)
        return never;
    Nanos longest{};
    for (const Supervised* member : roster_.all())
        longest = std::max(longest, member->isBusy() ? member->timeToStop() : Nanos());
    if (const Instant deadline = stoppingSince_ + longest + patienceWithStop; world_.clock.now() < deadline)
        return deadline;
    hasGivenUp_ = true;
    for (Supervised* member : roster_.all()) {
        if (member->isBusy())
            member->log(LogLevel::Warning,
                        Tr::tr("It has not stopped in time, and is left as it is. Nothing that it recorded is "
                               "lost. Check whether one of its folders is on a mount that hangs."));
    }
    return never;
}

Instant Supervision::tickNotifications()
{
    std::vector<AlertNotifier::Subject> subjects;
    for (const Supervised* member : notifier_.hasRules() ? roster_.all() : std::vector<Supervised*>()) {
        // A watch that has got a new ID is there twice until its former self has stopped.
        if (!member->isOurs() || (member != roster_.watch(member->name()) && member != roster_.group(member->name())))
            continue;
        // Notifications go by name, and a watch may have the same as a group.
        auto subject = std::ranges::find(subjects, member->name(), &AlertNotifier::Subject::name);
        if (subject == subjects.end())
            subject = subjects.insert(subject, {member->name(), member->paths().outbox()});
        std::ranges::copy(member->alerts(), std::back_inserter(subject->alerts));
    }
    using Stage = AlertNotifier::Stage;
    const bool goesOn = isBusy() || mode_ == Mode::AwaitingOperator;
    const Stage stage = mode_ >= Mode::Stopping ? Stage::Stopping : goesOn ? Stage::Working : Stage::Finishing;
    const auto isWatching = [this](const std::string& name) {
        const SupervisedWatch* watch = roster_.watch(name);
        return watch && watch->life().phase == Phase::Running && watch->status().state == WatchState::Watching;
    };
    return std::min(notifier_.tick(subjects, stage), heartbeat_.tick(isWatching));
}

TickContext Supervision::contextFor(const char* logName)
{
    return {world_.clock, world_.owner.jobs, unusedAlerts_, std::bind_front(&Supervision::log, this, QString(logName))};
}

void Supervision::reportIdle()
{
    // A process that keeps running ends only on a stop, a lasting failure, or the end of a timed run.
    const std::optional<Error> failure = roster_.firstFailure(lastIdleReport_);
    const bool ends = mode_ == Mode::Stopping || !options_.keepRunning ||
                      (mode_ == Mode::Working && (failure || roster_.hasTimedWatch()));
    if (!ends || !std::exchange(owesIdleReport_, false))
        return;
    lastIdleReport_ = world_.clock.now();
    if (options_.onIdle)
        options_.onIdle(failure);
}

void Supervision::onAlert(const std::string& name, const Alert& alert, bool raised)
{
    if (options_.onAlert)
        options_.onAlert(name, alert, raised);
    notifier_.notify(name, alert, raised);
}

void Supervision::log(const QString& source, LogLevel level, const QString& message) const
{
    if (options_.onLog)
        options_.onLog({world_.clock.wallNow(), level, source, message});
}

} // namespace wp
