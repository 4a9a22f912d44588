#include "ui/session/notices.h"

#include "base/text.h"
#include "ui/widgets/format.h"

namespace wp::ui {
namespace {

Fix fixForFailure(const WatchConfig& watch, const WatchStatus& status)
{
    switch (status.problem ? status.problem->kind : ErrorKind::Failure) {
    case ErrorKind::State:
        // With no state of its own to recover, the fix is another ID or state folder.
        return status.saved == SavedCondition::NeverRan ? Fix::Edit : Fix::Recover;
    case ErrorKind::Usage:
    case ErrorKind::Limit:
        return Fix::Edit;
    case ErrorKind::Unavailable:
    case ErrorKind::LoginRejected:
        return watch.connection && !watch.connection->name.empty() ? Fix::Connections : Fix::Edit;
    default:
        return Fix::Start;
    }
}

Fix fixForAlert(AlertKind kind, const WatchConfig& watch, const WatchStatus& status)
{
    switch (kind) {
    case AlertKind::Failed:
        return fixForFailure(watch, status);
    case AlertKind::Late:
    case AlertKind::DueSoon:
    case AlertKind::Quiet:
    case AlertKind::Unavailable:
    case AlertKind::Unreadable:
        return status.isRunning() ? Fix::ScanNow : Fix::Start;
    case AlertKind::DeletionsHeld:
        return Fix::ReviewDeletions;
    case AlertKind::DeliveryFailed:
        return Fix::Retry;
    case AlertKind::Stuck:
        return Fix::ShowWaiting;
    case AlertKind::UnusualFile:
        return Fix::ShowHeld;
    case AlertKind::Backlog:
    case AlertKind::BatchWaiting:
    case AlertKind::ReceiverDown:
        return Fix::ShowEvents;
    case AlertKind::FutureDated:
        return Fix::Edit;
    case AlertKind::Degraded:
    case AlertKind::Slow:
    case AlertKind::Unknown:
        break;
    }
    return Fix::ShowDiagnostics;
}

Fix fixForGroup(AlertKind kind, const Session& session, const GroupConfig& group)
{
    const auto runs = [&](const std::string& topic) { return session.status(topic).isRunning(); };
    if (kind == AlertKind::DeliveryFailed || session.groupStatus(group.name).isBlocked)
        return Fix::Retry;
    if (!std::ranges::all_of(group.topics, runs))
        return Fix::Start;
    return session.groupStatus(group.name).open.empty() ? Fix::ShowEvents : Fix::Release;
}

int64_t filesBehind(AlertKind kind, const WatchStatus& status)
{
    switch (kind) {
    case AlertKind::DeliveryFailed:
        return status.failed;
    case AlertKind::UnusualFile:
        return status.heldEvents;
    case AlertKind::DeletionsHeld:
        return status.heldDeletions;
    default:
        return 0;
    }
}

std::vector<Notice> noticesOfWatch(const Session& session, const WatchConfig& watch)
{
    std::vector<Notice> notices;
    const WatchStatus& status = session.status(watch.name);
    const auto alertOf = [&](AlertKind kind) {
        const auto alert = std::ranges::find(status.alerts, kind, &Alert::kind);
        return alert == status.alerts.end() ? std::nullopt : std::optional(*alert);
    };
    const auto add = [&](const QString& message, const Alert& alert) {
        notices.push_back({{watch.name},
                           alertTone(alert.kind),
                           message,
                           fixForAlert(alert.kind, watch, status),
                           alert,
                           filesBehind(alert.kind, status)});
    };
    const bool isDown = status.problem && !status.isRunning();
    if (isDown) {
        const bool isStored = status.problem->kind != ErrorKind::State;
        add(status.problem->message,
            (isStored ? alertOf(AlertKind::Failed) : std::nullopt).value_or(Alert{AlertKind::Failed}));
    } else if (status.problem && !alertOf(AlertKind::Unavailable)) {
        // Its process or its state folder does not answer, so no alert can come from there.
        add(status.problem->message, {AlertKind::Slow});
    }
    for (const Alert& alert : status.alerts) {
        const bool isTheGroups =
            watch.batched && (alert.kind == AlertKind::BatchWaiting ||
                              std::ranges::count(session.groupStatus(watch.group).alerts, alert) > 0);
        if (!(isDown && alert.kind == AlertKind::Failed) && !isTheGroups)
            add(alert.message, alert);
    }
    // The state of an earlier release, or a restored one, has no alerts for these.
    const auto addCount = [&](AlertKind kind, int64_t count, const QString& sentence) {
        if (count > 0 && !alertOf(kind))
            add(filled(sentence, formatCount(count)), {kind});
    };
    if (!status.isRunning()) {
        addCount(AlertKind::DeliveryFailed, status.failed, Tr::tr("Failed events: %1"));
        addCount(AlertKind::DeletionsHeld, status.heldDeletions, Tr::tr("Held deletions: %1"));
    }
    return notices;
}

/// Notices have one cause if they say the same, but for the watch's own folder, of the same server or parent folder.
/// Nothing for the kinds that are about a watch's own files.
std::optional<QString> sharedCauseOf(const Notice& notice, const WatchConfig& watch)
{
    using enum AlertKind;
    const AlertKind kind = notice.alert.kind;
    if (kind != Unavailable && kind != Failed && kind != ReceiverDown && kind != Degraded)
        return std::nullopt;
    const QString root = toText(watch.root.display());
    QString cause = filled("%1 %2 %3 ", alertKindName(kind), static_cast<int>(notice.fix), notice.alert.acknowledgedBy);
    if (notice.message.contains(root))
        cause += root.section(u'/', 0, watch.connection ? 2 : -2);
    return cause + QString(notice.message).remove(root);
}

void joinNotice(Notice& shared, const Notice& further)
{
    if (shared.subject.isOne())
        shared.subject = {.among = {shared.subject.name}};
    shared.subject.among.insert(further.subject.name);
    if (shared.alert.raisedAt && further.alert.raisedAt)
        shared.alert.raisedAt = std::min(shared.alert.raisedAt, further.alert.raisedAt);
}

/// What stops a whole watch comes first, then files that will not get through without help, then those that are late.
/// Among equals, the one with more watches leads, and then the older.
auto urgencyOf(const Notice& notice)
{
    using enum AlertKind;
    constexpr std::array worstFirst{Failed,  Unavailable, DeliveryFailed, Late,       ReceiverDown,
                                    Backlog, UnusualFile, DeletionsHeld,  Unreadable, BatchWaiting,
                                    Stuck,   DueSoon,     Quiet};
    return std::tuple(notice.isAcknowledged(), std::ranges::find(worstFirst, notice.alert.kind) - worstFirst.begin(),
                      -std::ssize(notice.subject.among), notice.alert.raisedAt);
}

} // namespace

QString describeFix(Fix fix)
{
    switch (fix) {
    case Fix::Recover:
        return Tr::tr("Recover…");
    case Fix::Edit:
        return Tr::tr("Edit…");
    case Fix::Connections:
        return Tr::tr("Connections…");
    case Fix::Start:
        return Tr::tr("Start");
    case Fix::ScanNow:
        return Tr::tr("Scan now");
    case Fix::ReviewDeletions:
    case Fix::ShowHeld:
        return Tr::tr("Review…");
    case Fix::Retry:
        return Tr::tr("Retry");
    case Fix::Release:
        return Tr::tr("Release now…");
    case Fix::ShowEvents:
    case Fix::ShowFailed:
        return Tr::tr("Show events");
    case Fix::ShowWaiting:
        return Tr::tr("Show waiting files");
    case Fix::ShowWatches:
        return Tr::tr("Show the watches");
    case Fix::ShowDiagnostics:
        break;
    }
    return Tr::tr("Diagnostics");
}

Tone alertTone(AlertKind kind)
{
    const bool isError = kind == AlertKind::Failed || kind == AlertKind::DeliveryFailed || kind == AlertKind::Late ||
                         kind == AlertKind::Unavailable;
    return isError ? Tone::Error : Tone::Warning;
}

std::vector<Notice> noticesOf(const Session& session, const Subject& subject)
{
    std::vector<Notice> notices;
    std::map<QString, size_t> placeOfCause;
    std::set<std::string> groups;
    for (const WatchConfig& watch : session.config().watches) {
        if (!subject.covers(watch))
            continue;
        groups.insert(watch.group);
        for (Notice& notice : noticesOfWatch(session, watch)) {
            const std::optional<QString> cause = sharedCauseOf(notice, watch);
            if (cause && !placeOfCause.emplace(*cause, notices.size()).second)
                joinNotice(notices[placeOfCause[*cause]], notice);
            else
                notices.push_back(std::move(notice));
        }
    }
    for (const GroupConfig& group : session.config().groups) {
        if (!groups.contains(group.name))
            continue;
        for (const Alert& alert : session.groupStatus(group.name).alerts) {
            notices.push_back({{group.name, true},
                               alertTone(alert.kind),
                               alert.message,
                               fixForGroup(alert.kind, session, group),
                               alert});
        }
    }
    for (Notice& notice : notices) {
        notice.canBeAcknowledged = session.canChange() && notice.alert.raisedAt && !notice.isAcknowledged();
        if (notice.isAcknowledged())
            notice.tone = Tone::Info;
        // An editor or a page is for one watch.
        const bool needsOne = notice.fix == Fix::Edit || notice.fix == Fix::Recover || notice.fix >= Fix::ShowEvents;
        if (!session.canChange() || (needsOne && !notice.subject.isOne()))
            notice.fix = evidenceFor(notice);
    }
    std::ranges::stable_sort(notices, {}, urgencyOf);
    return notices;
}

Fix evidenceFor(const Notice& notice)
{
    if (!notice.subject.isOne())
        return Fix::ShowWatches;
    if (notice.fix >= Fix::ShowEvents)
        return notice.fix;
    return notice.alert.kind == AlertKind::DeliveryFailed ? Fix::ShowFailed : Fix::ShowEvents;
}

QStringList namesOf(const Subject& subject)
{
    QStringList names;
    if (subject.isOne())
        names += formatName(subject.name);
    for (const std::string& name : subject.among)
        names += formatName(name);
    return names;
}

QString describeSubject(const Subject& subject)
{
    const QStringList names = namesOf(subject);
    return names.size() <= 2 ? names.join(", ")
                             : filled(Tr::tr("%1 and %2 more"), names.first(), formatCount(names.size() - 1));
}

} // namespace wp::ui
