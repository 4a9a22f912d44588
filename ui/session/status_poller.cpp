#include "ui/session/status_poller.h"

namespace wp::ui {
namespace {

constexpr Millis pollOnShow = 250ms;
constexpr Millis pollUnseen = 2s;
/// A survey looks at every watch, so with hundreds of them it is taken less often, except while they start or stop.
constexpr Millis pausePerWatch = 4ms;

} // namespace

StatusPoller::StatusPoller(Client& client) : client_(client)
{
    connect(&timer_, &QTimer::timeout, this, &StatusPoller::poll);
    timer_.start(pollUnseen);
    poll();
}

void StatusPoller::setOnShow(bool isOnShow)
{
    if (std::exchange(isOnShow_, isOnShow) == isOnShow || !timer_.isActive())
        return;
    timer_.start(pause());
    if (isOnShow)
        poll();
}

Millis StatusPoller::pause() const
{
    // A watch of another process is asked through its socket, and so counts three times.
    const int64_t effort = hasStateChanged_ ? 0 : std::ssize(survey_.watches) + (2 * std::ssize(survey_.elsewhere));
    return std::max(isOnShow_ ? pollOnShow : pollUnseen, pausePerWatch * effort);
}

void StatusPoller::stop()
{
    timer_.stop();
    call_.restart();
}

const WatchStatus& StatusPoller::watch(const std::string& name) const
{
    static const WatchStatus unknown{.saved = SavedCondition::Present};
    const auto found = survey_.watches.find(name);
    return found == survey_.watches.end() ? unknown : found->second;
}

const GroupSummary& StatusPoller::group(const std::string& name) const
{
    static const GroupSummary unknown;
    const auto found = survey_.groups.find(name);
    return found == survey_.groups.end() ? unknown : found->second;
}

void StatusPoller::poll()
{
    if (!timer_.isActive())
        return;
    if (!client_.isConnected()) {
        emit updated();
        return;
    }
    call_.ask(client_, call::TakeSurvey{isOnShow_, survey_.serial}, [this](Result<Survey> survey) {
        if (survey)
            take(std::move(*survey));
        emit updated();
    });
}

void StatusPoller::take(Survey survey)
{
    std::map<std::string, WatchStatus> news = std::exchange(survey.watches, std::move(survey_.watches));
    survey_ = std::move(survey);
    surveyedAt_ = systemClock().wallNow();
    if (!survey_.hasOnlyChanges)
        std::erase_if(survey_.watches, [&](const auto& watch) { return !news.contains(watch.first); });
    hasStateChanged_ = false;
    for (auto& [name, status] : news) {
        const bool isKnown = survey_.watches.contains(name);
        const WatchStatus before = std::exchange(survey_.watches[name], std::move(status));
        hasStateChanged_ = hasStateChanged_ || !isKnown || before.state != watch(name).state;
        if (isKnown && survey_.elsewhere.contains(name))
            announceChanges(before, watch(name));
    }
    if (timer_.intervalAsDuration() != pause())
        timer_.start(pause());
}

void StatusPoller::announceChanges(const WatchStatus& before, const WatchStatus& after)
{
    if (before.processId != after.processId || after.state == WatchState::Stopped)
        return;
    const auto announceMissing = [&](const WatchStatus& from, const WatchStatus& in, bool raised) {
        for (const Alert& alert : from.alerts) {
            if (std::ranges::count(in.alerts, alert.kind, &Alert::kind) == 0)
                emit alertChanged(after.watch, alert, raised);
        }
    };
    announceMissing(after, before, true);
    // A watch of the first release drops its alerts at a stop, without fixing anything.
    if (after.isRunning())
        announceMissing(before, after, false);
}

} // namespace wp::ui
