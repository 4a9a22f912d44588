#include "ui/views/entry_descriptions.h"

#include "base/text.h"
#include "ui/editor/step_kinds.h"
#include "ui/views/descriptions.h"
#include "ui/widgets/format.h"
#include "ui/widgets/wording.h"

namespace wp::ui {
namespace {

QString describeStepOfEntry(const HistoryEntry& entry)
{
    const StepAttempt& attempt = entry.attempt;
    QString text = filled(Tr::tr("Step %1"), attempt.step);
    if (!attempt.type.empty())
        text += filled(" (%1)", stepWord(toText(attempt.type)));
    return attempt.attempt > 1 ? text + ", " + filled(Tr::tr("attempt %1"), attempt.attempt) : text;
}

/// The message of a RECORDED entry starts with the type of its event.
QString describeEntryMessage(const HistoryEntry& entry)
{
    if (entry.attempt.step > 0 && !entry.event)
        return describeStage(entry.message);
    if (entry.what != Happening::Recorded)
        return inWindowWords(entry.message);
    const std::optional<RecordKind> kind = recordKindName.parse(toBytes(entry.message.section(u',', 0, 0)));
    const QString type = kind ? describeEventKind(*kind) : entry.message;
    return entry.message.contains(", redo") ? filled(Tr::tr("%1 (redo)"), type) : type;
}

} // namespace

Cell happeningCell(const HistoryEntry& entry)
{
    const auto byOperator = [](const QString& text, Icon sign) { return Cell{text, Tone::Info, sign}; };
    switch (entry.what) {
    case Happening::Recorded:
        return {Tr::tr("Recorded"), Tone::Plain, Icon::File};
    case Happening::StepSucceeded:
        return {describeStepOfEntry(entry), Tone::Plain, Icon::Check};
    case Happening::StepFailed:
        return {describeStepOfEntry(entry), Tone::Warning, Icon::Warning};
    case Happening::Delivered:
        return deliveryCell(DeliveryState::Delivered);
    case Happening::Failed:
        return deliveryCell(DeliveryState::Failed);
    case Happening::Superseded:
        return deliveryCell(DeliveryState::Superseded);
    case Happening::Skipped:
        return deliveryCell(DeliveryState::Skipped);
    case Happening::Held:
        return {Tr::tr("Held"), Tone::Warning, Icon::Pause};
    case Happening::Retried:
        return byOperator(Tr::tr("Tried again"), Icon::Refresh);
    case Happening::Discarded:
        return byOperator(Tr::tr("Discarded"), Icon::Remove);
    case Happening::Redone:
        return byOperator(Tr::tr("Sent again"), Icon::Play);
    case Happening::Released:
        return byOperator(Tr::tr("Released"), Icon::Release);
    case Happening::Approved:
        return byOperator(Tr::tr("Deletion approved"), Icon::Check);
    case Happening::Rejected:
        return byOperator(Tr::tr("Deletion rejected"), Icon::Close);
    case Happening::Acknowledged:
        return byOperator(Tr::tr("Acknowledged"), Icon::Check);
    case Happening::Paused:
        return byOperator(Tr::tr("Paused"), Icon::Pause);
    case Happening::Resumed:
        return byOperator(Tr::tr("Resumed"), Icon::Play);
    case Happening::Started:
        return {Tr::tr("Started"), Tone::Muted, Icon::Play};
    case Happening::Stopped:
        return {Tr::tr("Stopped"), Tone::Muted, Icon::Stopped};
    case Happening::Reconfigured:
        return byOperator(Tr::tr("Settings changed"), Icon::Edit);
    case Happening::Maintenance:
        return byOperator(Tr::tr("Maintenance"), Icon::Archive);
    case Happening::AlertRaised:
        return {Tr::tr("Alert raised"), Tone::Warning, Icon::Warning};
    case Happening::AlertCleared:
        return {Tr::tr("Alert cleared"), Tone::Muted, Icon::Check};
    case Happening::Unknown:
        break;
    }
    return {Tr::tr("Unknown"), Tone::Muted, Icon::Help};
}

Cell entryDetailsCell(const HistoryEntry& entry)
{
    const StepAttempt& attempt = entry.attempt;
    QStringList parts = {describeUser(entry.actor), toText(entry.actor.reason), describeEntryMessage(entry),
                         inWindowWords(attempt.error)};
    if (!attempt.destination.empty())
        parts += "→ " + toText(attempt.destination);
    else if (attempt.error.isEmpty())
        parts += toText(attempt.output).trimmed().section(u'\n', -1);
    parts.removeAll(QString());
    return {printable(withoutOutputHint(parts.join("  ·  ")))};
}

QString describeStage(const QString& stage)
{
    const QHash<QString, QString> lists = {
        {"before", Tr::tr("Before")}, {"after", Tr::tr("After")}, {"on_failure", Tr::tr("On failure")}};
    return lists.value(stage, stage);
}

std::string keyOfEntry(const HistoryEntry& entry)
{
    return toBytes(filled("%1 %2 %3 %4 %5 %6 %7 %8", epochMillis(entry.at), happeningName(entry.what), entry.watch,
                          entry.event.value_or(EventId()).toString(), entry.attempt.step, entry.attempt.attempt,
                          entry.kind, entry.path));
}

} // namespace wp::ui
