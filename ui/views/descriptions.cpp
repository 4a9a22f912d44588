#include "ui/views/descriptions.h"

#include "base/text.h"
#include "ui/widgets/format.h"

namespace wp::ui {
namespace {

Cell groupStateCell(const Session& session, const std::string& group)
{
    const GroupSummary& status = session.groupStatus(group);
    if (status.isBlocked)
        return batchCell(BatchState::Blocked);
    if (!session.isListening(group))
        return {Tr::tr("Not listening"), Tone::Muted, Icon::Group};
    return {status.open.empty() ? Tr::tr("Listening") : Tr::tr("Collecting"),
            status.alerts.empty() ? Tone::Success : Tone::Warning, status.alerts.empty() ? Icon::Group : Icon::Warning};
}

/// Of a watch that sees its folder: the worst thing that is true of it.
Cell runningStateCell(const WatchStatus& status)
{
    const auto has = [&](AlertKind kind) { return std::ranges::count(status.alerts, kind, &Alert::kind) > 0; };
    if (has(AlertKind::Late))
        return {Tr::tr("Late"), Tone::Error, Icon::Clock};
    if (status.failed > 0)
        return {Tr::tr("Failing"), Tone::Error, Icon::Error};
    if (status.pausedUntil)
        return {Tr::tr("Paused"), Tone::Info, Icon::Pause};
    if (status.retrying > 0 || has(AlertKind::ReceiverDown))
        return {Tr::tr("Retrying"), Tone::Warning, Icon::Refresh};
    if (status.heldEvents + status.heldDeletions > 0)
        return {Tr::tr("Held"), Tone::Warning, Icon::Pause};
    if (has(AlertKind::Stuck) || has(AlertKind::Backlog) || has(AlertKind::Unreadable) || has(AlertKind::FutureDated))
        return {Tr::tr("Stuck"), Tone::Warning, Icon::Warning};
    if (has(AlertKind::DueSoon))
        return {Tr::tr("Due"), Tone::Warning, Icon::Clock};
    if (has(AlertKind::Quiet))
        return {Tr::tr("Quiet"), Tone::Warning, Icon::Warning};
    // The other kinds are those of its group, which shows them itself.
    return has(AlertKind::Degraded) || has(AlertKind::Slow) || has(AlertKind::Unknown)
               ? Cell{describeState(status), Tone::Warning, Icon::Warning}
               : Cell{describeState(status), Tone::Success, Icon::Watch};
}

} // namespace

Cell stateCell(const WatchStatus& status, bool isEnabled)
{
    const QString word = describeState(status);
    switch (status.state) {
    case WatchState::Watching:
        return runningStateCell(status);
    case WatchState::Starting:
        return {word, Tone::Info, Icon::Clock};
    case WatchState::Unavailable:
    case WatchState::Failed: {
        // A start that has found no folder or server is tried again, like a scan that has found none.
        const bool isOutOfReach = status.problem && status.problem->kind == ErrorKind::Unavailable;
        return {isOutOfReach ? Tr::tr("Unavailable") : word, Tone::Error, Icon::Error};
    }
    case WatchState::Unknown:
        return {word, Tone::Warning, Icon::Help};
    case WatchState::Stopped:
        break;
    }
    if (status.problem)
        return {word, Tone::Error, Icon::Error};
    return {isEnabled ? word : Tr::tr("Disabled"), Tone::Muted, Icon::Stopped};
}

Cell stateCell(const Session& session, const Subject& subject)
{
    const WatchStatus& status = session.status(subject.name);
    const WatchConfig* stopped = status.isRunning() ? nullptr : session.config().watch(subject.name);
    const Cell state =
        subject.isGroup ? groupStateCell(session, subject.name) : stateCell(status, !stopped || stopped->enabled);
    return session.isStale() ? Cell{filled(Tr::tr("%1 (stale)"), state.text), Tone::Muted, Icon::Help} : state;
}

Cell deliveryCell(DeliveryState state)
{
    switch (state) {
    case DeliveryState::Queued:
        return {Tr::tr("Queued"), Tone::Info, Icon::Clock};
    case DeliveryState::Retrying:
        return {Tr::tr("Retrying"), Tone::Warning, Icon::Refresh};
    case DeliveryState::Failed:
        return {Tr::tr("Failed"), Tone::Error, Icon::Error};
    case DeliveryState::Delivered:
        return {Tr::tr("Delivered"), Tone::Success, Icon::Check};
    case DeliveryState::Held:
        return {Tr::tr("Held"), Tone::Warning, Icon::Pause};
    case DeliveryState::Discarded:
        return {Tr::tr("Discarded"), Tone::Muted, Icon::Remove};
    case DeliveryState::Superseded:
        return {Tr::tr("Superseded"), Tone::Muted, Icon::Refresh};
    case DeliveryState::Skipped:
        return {Tr::tr("Skipped"), Tone::Muted, Icon::Remove};
    case DeliveryState::Suppressed:
    case DeliveryState::Silent:
        break;
    }
    return {Tr::tr("Suppressed"), Tone::Muted, Icon::Stopped};
}

Cell batchCell(BatchState state)
{
    switch (state) {
    case BatchState::Waiting:
        return deliveryCell(DeliveryState::Queued);
    case BatchState::Running:
        return {Tr::tr("Running"), Tone::Info, Icon::Play};
    case BatchState::Blocked:
        return {Tr::tr("Blocked"), Tone::Error, Icon::Error};
    case BatchState::Done:
        break;
    }
    return deliveryCell(DeliveryState::Delivered);
}

Cell reasonCell(Reason reason)
{
    switch (reason) {
    case Reason::Delivered:
        return deliveryCell(DeliveryState::Delivered);
    case Reason::Failed:
        return deliveryCell(DeliveryState::Failed);
    case Reason::Held:
        return deliveryCell(DeliveryState::Held);
    case Reason::Retrying:
        return deliveryCell(DeliveryState::Retrying);
    case Reason::Queued:
    case Reason::WaitingForBatch:
        return deliveryCell(DeliveryState::Queued);
    case Reason::Paused:
        return {Tr::tr("Paused"), Tone::Info, Icon::Pause};
    case Reason::Settling:
        return {Tr::tr("Settling"), Tone::Info, Icon::Clock};
    case Reason::OpenForWriting:
        return {Tr::tr("Still open"), Tone::Info, Icon::Edit};
    case Reason::TooYoung:
        return {Tr::tr("Too young"), Tone::Info, Icon::Clock};
    case Reason::TooSmall:
        return {Tr::tr("Too small"), Tone::Warning, Icon::Pause};
    case Reason::FutureDated:
        return {Tr::tr("Future date"), Tone::Warning, Icon::Pause};
    case Reason::WaitingForMarker:
        return {Tr::tr("Needs marker"), Tone::Warning, Icon::Pause};
    case Reason::Unreadable:
        return {Tr::tr("Unreadable"), Tone::Error, Icon::Error};
    case Reason::Unknown:
        return {Tr::tr("Unknown"), Tone::Warning, Icon::Help};
    case Reason::NotFound:
        return {Tr::tr("Not found"), Tone::Warning, Icon::Help};
    case Reason::DeletionHeld:
    case Reason::NotRunning:
        return {Tr::tr("Waiting"), Tone::Warning, Icon::Pause};
    default:
        return {Tr::tr("Passed over"), Tone::Warning, Icon::Stopped};
    }
}

QString describeScanProgress(int64_t filesSeen)
{
    return filled(Tr::tr("Scanning… Files so far: %1"), formatCount(filesSeen));
}

QString describeEventKind(RecordKind kind)
{
    if (kind == RecordKind::Created)
        return Tr::tr("Created");
    return kind == RecordKind::Deleted ? Tr::tr("Deleted") : Tr::tr("Modified");
}

} // namespace wp::ui
