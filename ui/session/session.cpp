#include "ui/session/session.h"

#include "client/local_client.h"
#include "demo/demo.h"
#include "ui/session/window_watches.h"

namespace wp::ui {

using Occasion = call::StartWatches::Occasion;

Session::Session(const std::string& configFile) : client_(clientAtHome(configFile))
{
    follow();
}

Session::Session(std::unique_ptr<Demo> demo) : Session(demo->configFile())
{
    demo_ = std::move(demo);
}

Session::Session(std::shared_ptr<Client> relay, QString name) : client_(std::move(relay)), name_(std::move(name))
{
    follow();
}

Session::~Session()
{
    client_->close();
}

std::shared_ptr<Client> Session::clientAtHome(const std::string& configFile)
{
    const auto onAlert = [this](const std::string& source, const Alert& alert, bool raised) {
        QMetaObject::invokeMethod(
            this, [this, source, alert, raised] { emit alertChanged(source, alert, raised); }, Qt::QueuedConnection);
    };
    return std::make_shared<LocalClient>(configFile, std::make_shared<WindowWatches>(configFile, onAlert));
}

void Session::follow()
{
    connect(&store_, &ConfigStore::changedOutside, this, [this] { hasOutsideChange_ = true; });
    connect(&store_, &ConfigStore::changed, this, &Session::takeConfig);
    connect(&store_, &ConfigStore::reloadFailed, this, [this](const QString& problem) {
        emit reported(Tone::Error,
                      filled(Tr::tr("The file was saved, but the watches go on with their old settings. %1"), problem));
    });
    connect(&poller_, &StatusPoller::updated, this, &Session::takeSurvey);
    // With many watches the next survey is seconds away, and the operator waits to see what the command did.
    connect(this, &Session::reported, &poller_, &StatusPoller::poll, Qt::QueuedConnection);
    connect(&poller_, &StatusPoller::alertChanged, this, &Session::alertChanged);
}

void Session::shutDown(std::function<void()> done)
{
    poller_.stop();
    store_.disconnect(this);
    inBackground(
        this,
        [client = client_, demo = std::move(demo_)]() mutable {
            client->close();
            demo.reset();
            return true;
        },
        [done = std::move(done)](bool /*ended*/) { done(); });
}

template <class Call>
void Session::command(Call call)
{
    ask(this, *client_, std::move(call), [this](const Result<>& done) {
        if (!done)
            emit reported(Tone::Error, done.error().message);
        poller_.poll();
    });
}

void Session::takeConfig()
{
    const bool wasEditedByHand = std::exchange(hasOutsideChange_, false);
    if (store_.file().isValid() && store_.file().config != config_) {
        config_ = store_.file().config;
        // Merely looking at a service on another machine must not put somebody's edit into effect.
        if (wasEditedByHand && !client_->isRemote())
            reload();
        if (runsHere())
            startNewlyEnabled();
    }
    emit configChanged();
    emit updated();
}

void Session::takeSurvey()
{
    link_ = client_->link();
    if (survey().service)
        chooseRunner(*survey().service != 0);
    const std::string source = toBytes(client_->isRemote() ? serviceName() : Tr::tr("Service"));
    const QString alert = serviceAlert();
    if (const QString before = std::exchange(announcedAlert_, alert); before != alert)
        emit alertChanged(source, {AlertKind::Unavailable, alert.isEmpty() ? before : alert}, !alert.isEmpty());
    emit updated();
}

void Session::chooseRunner(bool hasService)
{
    if (hasService) {
        if (runsHere())
            command(call::HandOver());
        runner_ = Runner::Service;
    } else if (runner_ == Runner::Undecided && !client_->isRemote()) {
        runHere(Runner::Window);
    } else if (!runsHere()) {
        runner_ = Runner::Nobody;
    }
}

void Session::runHere(Runner role)
{
    runner_ = role;
    started_.clear();
    startNewlyEnabled();
}

void Session::takeOver()
{
    if (runner_ == Runner::Nobody)
        runHere(Runner::WindowInPlaceOfService);
}

void Session::handBack()
{
    runner_ = Runner::Nobody;
    command(call::HandOver());
}

void Session::startNewlyEnabled()
{
    call::StartWatches start{.occasion = Occasion::Automatic, .mayRunHere = true};
    std::set<std::string> enabled;
    for (const WatchConfig& watch : config_.watches) {
        if (watch.enabled)
            enabled.insert(watch.name);
    }
    std::ranges::set_difference(enabled, started_, std::back_inserter(start.watches));
    started_ = std::move(enabled);
    if (start.watches.empty())
        return;
    ask(this, *client_, start, [this, start](const Result<>& done) {
        if (done)
            return;
        // They get another try with the next change to the file.
        for (const std::string& name : start.watches)
            started_.erase(name);
        emit reported(Tone::Error, done.error().message);
    });
}

QString Session::serviceName() const
{
    if (!client_->isRemote() || !name_.isEmpty())
        return name_;
    return link_.relay ? printable(link_.relay->user + u'@' + link_.relay->host) : Tr::tr("Service");
}

QString Session::serviceAlert() const
{
    if (link_.state == Link::State::Lost)
        return link_.relay ? Tr::tr("The connection to the service is lost.")
                           : Tr::tr("The service cannot be reached.");
    return runner_ == Runner::Nobody ? Tr::tr("The service is not running, so no file is being processed.") : QString();
}

std::vector<WatchConfig> Session::watchesOf(const Subject& subject) const
{
    std::vector<WatchConfig> watches;
    std::ranges::copy_if(config_.watches, std::back_inserter(watches), std::bind_front(&Subject::covers, subject));
    return watches;
}

bool Session::isListening(const std::string& group) const
{
    return std::ranges::any_of(config_.watches, [&](const WatchConfig& watch) {
        return watch.group == group && status(watch.name).isRunning();
    });
}

std::vector<std::string> Session::ownWatches() const
{
    std::vector<std::string> names;
    for (const auto& [name, status] : survey().watches) {
        if (survey().hasOwnWork && status.state != WatchState::Stopped && !survey().elsewhere.contains(name))
            names.push_back(name);
    }
    return names;
}

std::vector<std::string> Session::startable(const Subject& subject) const
{
    std::vector<std::string> names;
    for (const WatchConfig& watch : config_.watches) {
        if (subject.covers(watch) && !status(watch.name).isRunning() && (watch.enabled || subject.isOne()))
            names.push_back(watch.name);
    }
    return names;
}

void Session::start(const Subject& subject)
{
    command(call::StartWatches{startable(subject), Occasion::Asked, runsHere()});
}

void Session::stop(const Subject& subject)
{
    command(call::StopWatches{subject});
}

void Session::scanNow(const Subject& subject)
{
    call::ScanNow scan;
    for (const WatchConfig& watch : config_.watches) {
        if (subject.covers(watch) && status(watch.name).isRunning())
            scan.watches.push_back(watch.name);
    }
    command(std::move(scan));
}

void Session::fetch(const std::string& group)
{
    if (const GroupConfig* found = config_.group(group))
        command(call::StartWatches{found->topics, Occasion::Fetch, runsHere()});
}

void Session::reload()
{
    ask(this, *client_, call::ReloadConfig(), [this](const Result<>& reloaded) {
        if (reloaded)
            emit reported(Tone::Success, Tr::tr("The configuration was read again."));
        else
            emit reported(Tone::Error,
                          filled(Tr::tr("The watches go on with their old settings. %1"), reloaded.error().message));
    });
}

} // namespace wp::ui
