#include "control/status.h"

#include "base/text.h"
#include "control/wire.h"

namespace wp {
namespace {

constexpr std::array<std::pair<const char*, int64_t LiveFigures::*>, 8> liveCounters = {{
    {"pending", &LiveFigures::pending},
    {"scans", &LiveFigures::scans},
    {"checkpoints", &LiveFigures::checkpoints},
    {"retries", &LiveFigures::retries},
    {"overflows", &LiveFigures::overflows},
    {"emitted", &LiveFigures::emitted},
    {"suppressed", &LiveFigures::suppressed},
    {"grew_after_event", &LiveFigures::grewAfterEvent},
}};

/// What `paused_until` says of a pause that has no end.
constexpr const char* endOfTime = "9999-12-31T23:59:59.999Z";

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

void addLiveFigures(QJsonObject& json, const std::optional<LiveFigures>& running)
{
    const LiveFigures live = running.value_or(LiveFigures{});
    for (const auto& [name, member] : liveCounters)
        json[name] = running ? wire::from(live.*member) : QJsonValue();
    json["strategy"] = textOrNull(toText(live.strategy));
    json["stability_advice"] = textOrNull(live.stabilityAdvice);
    json["last_scan_at"] = live.lastScan ? wire::from(live.lastScan->endedAt) : QJsonValue();
    json["last_scan_ms"] = live.lastScan ? wire::from(live.lastScan->took) : QJsonValue();
    json["last_checkpoint_ms"] = wire::from(live.lastCheckpoint);
    json["scan_progress"] = wire::from(live.scanProgress);
    json["next_deadline"] = wire::from(live.nextDeadline);
}

LiveFigures liveFiguresFrom(const QJsonObject& json)
{
    LiveFigures live{.strategy = toBytes(json["strategy"].toString()),
                     .stabilityAdvice = json["stability_advice"].toString(),
                     .scanProgress = wire::to<int64_t>(json["scan_progress"]),
                     .nextDeadline = wire::to<WallTime>(json["next_deadline"])};
    for (const auto& [name, member] : liveCounters)
        live.*member = json[name].toInteger();
    if (const auto endedAt = wire::to<WallTime>(json["last_scan_at"]))
        live.lastScan = ScanSample{*endedAt, Millis(json["last_scan_ms"].toInteger())};
    if (const auto took = wire::to<int64_t>(json["last_checkpoint_ms"]))
        live.lastCheckpoint = Millis(*took);
    return live;
}

} // namespace

QJsonObject toJson(const WatchStatus& status)
{
    QJsonObject json = {{"watch", toText(status.watch)},
                        {"watch_id", toText(status.watchId)},
                        {"root", toText(status.root)},
                        {"state_dir", toText(status.stateDir)},
                        {"state", watchStateName(status.state)},
                        {"saved_state", savedConditionName(status.saved)},
                        {"problem", wire::from(status.problem)},
                        {"process_id", status.processId != 0 ? wire::from(status.processId) : QJsonValue()},
                        {"schema", wire::from(status.schema)},
                        {"generation", wire::from(status.generation)},
                        {"saved_at", wire::from(status.savedAt)},
                        {"observed", wire::from(status.observed)},
                        {"undelivered", wire::from(status.undelivered)},
                        {"failed", wire::from(status.failed)},
                        {"retrying", wire::from(status.retrying)},
                        {"held", wire::from(status.heldEvents)},
                        {"held_deletions", wire::from(status.heldDeletions)},
                        {"ledger_revision", wire::from(status.ledgerRevision)},
                        {"last_file", textOrNull(toText(status.lastFile))},
                        {"last_file_at", wire::from(status.lastFileAt)},
                        {"alerts", wire::from(status.alerts)}};
    json["paused_until"] = status.pausedUntil == WallTime::max() ? endOfTime : wire::from(status.pausedUntil);
    addLiveFigures(json, status.live);
    return json;
}

WatchStatus watchStatusFromJson(const QJsonObject& json)
{
    const auto bytes = [&](const char* key) { return toBytes(json[key].toString()); };
    return {bytes("watch"),
            bytes("watch_id"),
            bytes("root"),
            bytes("state_dir"),
            watchStateName.parse(bytes("state")).value_or(WatchState::Unknown),
            savedConditionName.parse(bytes("saved_state")).value_or(SavedCondition::Unknown),
            wire::to<Error>(json["problem"]),
            json["process_id"].toInteger(),
            wire::to<int64_t>(json["schema"]),
            wire::to<int64_t>(json["generation"]),
            wire::to<WallTime>(json["saved_at"]),
            wire::to<int64_t>(json["observed"]),
            json["undelivered"].toInteger(),
            json["failed"].toInteger(),
            json["held_deletions"].toInteger(),
            json["ledger_revision"].toInteger(),
            bytes("last_file"),
            wire::to<WallTime>(json["last_file_at"]),
            json["scans"].isDouble() ? std::optional(liveFiguresFrom(json)) : std::nullopt,
            wire::toOrEmpty<std::vector<Alert>>(json["alerts"]),
            json["paused_until"] == endOfTime ? WallTime::max() : wire::to<WallTime>(json["paused_until"]),
            json["retrying"].toInteger(),
            json["held"].toInteger()};
}

QString describeState(const WatchStatus& status)
{
    switch (status.state) {
    case WatchState::Starting:
        return Tr::tr("Starting");
    case WatchState::Watching:
        return status.pausedUntil ? Tr::tr("Paused") : Tr::tr("Watching");
    case WatchState::Unavailable:
        return Tr::tr("Unavailable");
    case WatchState::Failed:
        return Tr::tr("Failed");
    case WatchState::Unknown:
        return Tr::tr("Unknown");
    case WatchState::Stopped:
        break;
    }
    return std::array{Tr::tr("Stopped"), Tr::tr("Never ran"), Tr::tr("Permission denied"), Tr::tr("Needs recovery"),
                      Tr::tr("Unknown")}
        .at(static_cast<size_t>(status.saved));
}

} // namespace wp
