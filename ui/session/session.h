#pragma once

#include "client/calls/command_calls.h"
#include "ui/session/config_store.h"
#include "ui/session/status_poller.h"
#include "ui/widgets/tone.h"

namespace wp {
class Demo;
} // namespace wp

namespace wp::ui {

/// One configuration in the window, here or on a service: its file, the status of its watches, and who runs them.
/// No call blocks but the destructor, and that only if shutDown() has not finished.
class Session : public QObject {
    Q_OBJECT

public:
    /// Who runs the watches. The window does so only at home, and only if no service did when it looked first, or the
    /// operator has taken over.
    enum class Runner { Undecided, Window, Service, Nobody, WindowInPlaceOfService };

    /// At home, on a file of this user.
    explicit Session(const std::string& configFile);
    /// Runs the demo's configuration, and ends the demo with itself.
    explicit Session(std::unique_ptr<Demo> demo);
    /// On the service that `relay` leads to. With no name, it goes by what the relay says of itself.
    Session(std::shared_ptr<Client> relay, QString name);
    ~Session() override;

    Client& client() const { return *client_; }
    ConfigStore& store() { return store_; }
    StatusPoller& poller() { return poller_; }
    /// The last valid configuration: a broken edit stops nothing.
    const Config& config() const { return config_; }
    const WatchStatus& status(const std::string& watch) const { return poller_.watch(watch); }
    const GroupSummary& groupStatus(const std::string& group) const { return poller_.group(group); }
    const Survey& survey() const { return poller_.survey(); }
    std::vector<WatchConfig> watchesOf(const Subject& subject) const;
    /// Those that start() would start. A disabled watch starts only when it is chosen by its name or its group's.
    std::vector<std::string> startable(const Subject& subject) const;
    /// Whether any of its topics runs.
    bool isListening(const std::string& group) const;
    /// The watches that would stop if the window closed.
    std::vector<std::string> ownWatches() const;

    Runner runner() const { return runner_; }
    /// Empty at home.
    QString serviceName() const;
    /// As of the last update, so that all views agree.
    const Link& link() const { return link_; }
    /// Whether the figures are from before the connection was lost.
    bool isStale() const { return link_.state != Link::State::Connected; }
    bool canChange() const { return !isStale() && !client_->isReadOnly(); }
    /// Why nothing is watched, or nothing is known: a service that has ended, or a lost connection. Else empty.
    QString serviceAlert() const;

    // These act in whichever process has the watch. Starting everything leaves disabled watches out.
    void start(const Subject& subject);
    void stop(const Subject& subject);
    void scanNow(const Subject& subject);
    void fetch(const std::string& group);
    void reload();
    /// Runs the enabled watches in the window, in place of a service that has ended.
    void takeOver();
    /// Stops them again, so that the service can start.
    void handBack();

    /// Stops this process's watches and saves their state, or ends the relay. Then it calls `done`.
    void shutDown(std::function<void()> done);

signals:
    void configChanged();
    /// A few times a second while it is on show, and after configChanged().
    void updated();
    void alertChanged(const std::string& source, const wp::Alert& alert, bool raised);
    /// The outcome of something that the operator asked for.
    void reported(wp::ui::Tone tone, const QString& text);

private:
    std::shared_ptr<Client> clientAtHome(const std::string& configFile);
    void follow();
    void takeConfig();
    void takeSurvey();
    bool runsHere() const { return runner_ == Runner::Window || runner_ == Runner::WindowInPlaceOfService; }
    void runHere(Runner role);
    void chooseRunner(bool hasService);
    void startNewlyEnabled();
    /// Reports only a failure.
    template <class Call>
    void command(Call call);

    std::shared_ptr<Demo> demo_;
    std::shared_ptr<Client> client_;
    ConfigStore store_{client_};
    StatusPoller poller_{*client_};
    QString name_;
    Config config_;
    Link link_ = client_->link();
    Runner runner_ = Runner::Undecided;
    std::set<std::string> started_; ///< the enabled watches that the window has started unasked
    QString announcedAlert_;
    bool hasOutsideChange_ = false;
};

} // namespace wp::ui
