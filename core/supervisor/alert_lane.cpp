#include "supervisor/alert_lane.h"

#include "base/text.h"

#include <QCryptographicHash>

namespace wp {
namespace {

constexpr size_t mostAlertsWaiting = 1000;
constexpr std::ptrdiff_t mostAlertsGathered = 200;
constexpr Nanos longestLead = 2s;
constexpr Nanos gatheringTime = 1min;
constexpr Nanos timeBetweenRecurrences = 5min;
constexpr StepSequence::Rules alertRetries{8, 1s};

} // namespace

AlertLane::AlertLane(AlertRule rule, std::shared_ptr<ActionRunner> runner, TickContext& context, OnChange onChange)
    : rule_(std::move(rule)), runner_(std::move(runner)), context_(context), onChange_(std::move(onChange))
{
}

std::string AlertLane::key() const
{
    const StepIdentity identity = rule_.step.traits().identity;
    std::string spelled = rule_.step.type() + ('\0' + identity.address);
    for (const std::string& argument : identity.arguments)
        spelled += '\0' + argument;
    // An address may hold a token, so only its hash is stored.
    return QCryptographicHash::hash(QByteArray::fromStdString(spelled), QCryptographicHash::Sha256)
        .toHex()
        .left(16)
        .toStdString();
}

void AlertLane::add(Notification notification)
{
    if (waiting_.size() >= mostAlertsWaiting) {
        if (dropped_++ == 0)
            context_.log(LogLevel::Error, filled(Tr::tr("%1 alerts wait for one step, so the oldest are being dropped. "
                                                        "Check its receiver. The log has them all."),
                                                 mostAlertsWaiting));
        onChange_(waiting_.begin()[inCurrent_].watch);
        waiting_.erase(waiting_.begin() + inCurrent_);
    }
    if (notification.state == NotificationState::Cleared) {
        reminded.erase({notification.watch, notification.alert.kind});
        recurrences_.erase({notification.watch, notification.alert.kind});
    }
    onChange_(notification.watch);
    waiting_.push_back(std::move(notification));
}

void AlertLane::takeOver(Notification notification)
{
    if (std::ranges::count(waiting_, notification.id, &Notification::id) > 0)
        return;
    onChange_(notification.watch);
    const auto later = std::find_if(waiting_.begin() + inCurrent_, waiting_.end(),
                                    [&](const Notification& one) { return one.at > notification.at; });
    waiting_.insert(later, std::move(notification));
}

void AlertLane::addRecurrence(const std::string& watch, const Alert& alert)
{
    if (rule_.remind == 0ms)
        return;
    const WallTime now = context_.clock.wallNow();
    Recurrence& recurrence = recurrences_[{watch, alert.kind}];
    recurrence.isUntold = now < recurrence.toldAt + timeBetweenRecurrences;
    if (recurrence.isUntold)
        return;
    recurrence.toldAt = reminded[{watch, alert.kind}] = now;
    add(Notification::of(watch, alert, NotificationState::Raised, now));
}

WallTime AlertLane::remindOf(const std::string& watch, const std::vector<Alert>& open)
{
    const WallTime now = context_.clock.wallNow();
    WallTime next = WallTime::max();
    std::set<AlertKind> ringing;
    for (const Alert& alert : open) {
        if (alert.isAcknowledged() || !covers(watch, alert.kind))
            continue;
        ringing.insert(alert.kind);
        const AlertOfWatch key(watch, alert.kind);
        if (const auto further = recurrences_.find(key); further != recurrences_.end() && further->second.isUntold) {
            addRecurrence(watch, alert);
            next = std::min(next, further->second.toldAt + timeBetweenRecurrences);
        }

        const auto last = reminded.find(key);
        WallTime toldAt = std::max(alert.raisedAt.value_or(now), last == reminded.end() ? WallTime() : last->second);
        if (now >= toldAt + rule_.remind) {
            toldAt = reminded[key] = now;
            // While a receiver is down, one message about an alert is enough.
            const auto isAboutIt = [&](const Notification& one) {
                return key == AlertOfWatch(one.watch, one.alert.kind);
            };
            if (std::ranges::none_of(waiting_, isAboutIt))
                add(Notification::of(watch, alert, NotificationState::Reminder, now));
        }
        next = std::min(next, toldAt + rule_.remind);
    }
    dropWaiting([&](const Notification& one) {
        return one.watch == watch && one.state == NotificationState::Reminder && !ringing.contains(one.alert.kind);
    });
    return next;
}

void AlertLane::forget(const std::string& watch)
{
    dropWaiting([&](const Notification& one) { return one.watch == watch; });
}

Instant AlertLane::tick(bool isLast)
{
    absorb();
    if (!current_ && !waiting_.empty()) {
        if (!isLast && context_.clock.now() < gathersUntil_)
            return gathersUntil_;
        begin();
    }
    return current_ ? current_->tick() : never;
}

void AlertLane::absorb()
{
    if (!current_)
        return;
    current_->absorb();
    const QString& error = current_->error();
    if (std::exchange(lastError_, error) != error && !error.isEmpty())
        context_.log(LogLevel::Warning, error);
    if (current_->hasFailed())
        context_.log(LogLevel::Error, Tr::tr("Gave up sending an alert."));
    if (!current_->hasSucceeded() && !current_->hasFailed())
        return;
    current_.reset();
    for (; inCurrent_ > 0; --inCurrent_) {
        onChange_(waiting_.front().watch);
        waiting_.pop_front();
    }
    if (waiting_.empty() && dropped_ > 0)
        context_.log(LogLevel::Warning, filled(Tr::tr("Alerts that were dropped: %1."), std::exchange(dropped_, 0)));
}

void AlertLane::begin()
{
    const Instant now = context_.clock.now();
    ActionInput input = waiting_.front().input();
    inCurrent_ = 1;
    if (rule_.step.traits().gathersAlerts) {
        for (; inCurrent_ < std::min(std::ssize(waiting_), mostAlertsGathered); ++inCurrent_)
            input.gathered.push_back(waiting_.begin()[inCurrent_].fields());
        gathersUntil_ = now + gatheringTime;
    }
    current_ =
        std::make_unique<StepSequence>(std::vector{rule_.step}, std::move(input), 0, alertRetries, runner_, context_);
    leadsUntil_ = now + longestLead;
}

void AlertLane::dropWaiting(const std::function<bool(const Notification&)>& isUnwanted)
{
    for (auto one = waiting_.begin() + inCurrent_; one != waiting_.end();) {
        if (isUnwanted(*one)) {
            onChange_(one->watch);
            one = waiting_.erase(one);
        } else {
            ++one;
        }
    }
}

} // namespace wp
