#include "app/cli/inquiries.h"
#include "app/cli/listing.h"
#include "base/text.h"
#include "client/group_client.h"
#include "client/watch_client.h"
#include "platform/hung_paths.h"
#include "state/history.h"
#include "state/saved_state.h"
#include "state/state_errors.h"
#include "watch/state_requests.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wp::cli {
namespace {

HistorySize archivesOf(const WatchConfig& watch)
{
    DiskStorage storage;
    return isKnownToHang(watch.stateDir) ? HistorySize() : historySize(storage, statePathsOf(watch));
}

void sayFact(const char* label, const QString& value)
{
    say(printable("  " + QString(label).leftJustified(12) + value));
}

void sayStatus(const WatchConfig& watch, const WatchStatus& status)
{
    const QString process = status.processId != 0 ? filled(" (process %1)", status.processId) : QString();
    say(printable(filled("%1: %2%3", status.watch, describeState(status).toLower(), process)));
    sayFact("root", toText(Uri::parse(status.root).value_or(watch.root).display()));
    sayFact("state_dir", filled("%1 (id %2)", status.stateDir, status.watchId));
    if (status.schema) {
        sayFact("checkpoint", filled("schema %1, generation %2%3", *status.schema, status.generation.value_or(0),
                                     status.savedAt ? ", saved " + isoDate(*status.savedAt) : std::string()));
        sayFact("files", filled("%1 known, %2 held", status.observed.value_or(0),
                                counted(status.heldDeletions, "deletion", "deletions")));
        sayFact("events", filled("%1 undelivered, %2 failed", status.undelivered, status.failed));
    }
    if (status.pausedUntil)
        sayFact("paused", *status.pausedUntil == WallTime::max() ? "until it is resumed"
                                                                 : "until " + toText(isoDate(*status.pausedUntil)));
    if (status.lastFileAt)
        sayFact("last file", filled("%1 at %2", status.lastFile, isoDate(*status.lastFileAt)));
    if (const auto& live = status.live) {
        sayFact("this run",
                filled("%1; %2 pending, %3 emitted, %4 suppressed, %5, %6, %7", live->strategy, live->pending,
                       live->emitted, live->suppressed, counted(live->scans, "scan", "scans"),
                       counted(live->retries, "retry", "retries"), counted(live->overflows, "overflow", "overflows")));
        if (live->scanProgress)
            sayFact("scanning", counted(*live->scanProgress, "file", "files") + " so far");
        if (live->lastScan)
            sayFact("last scan",
                    filled("%1, took %2", isoDate(live->lastScan->endedAt), describeDuration(live->lastScan->took)));
        if (live->nextDeadline)
            sayFact("next due", toText(isoDate(*live->nextDeadline)));
        if (!live->stabilityAdvice.isEmpty())
            sayFact("advice", live->stabilityAdvice);
    }
    if (const HistorySize history = archivesOf(watch); history.archives > 0)
        sayFact("archives", filled("%1, %2", history.archives, QLocale().formattedDataSize(history.bytes)));
    for (const Alert& alert : status.alerts) {
        sayFact("alert", filled("%1: %2", alertKindName(alert.kind), alert.message));
        if (alert.kind == AlertKind::DeliveryFailed)
            sayOutputOfLatest(watch, {.states = {DeliveryState::Failed}}, QString(14, u' '));
        if (alert.raisedAt)
            sayFact("", "since " + toText(isoDate(*alert.raisedAt)) +
                            (alert.isAcknowledged() ? ", acknowledged by " + alert.acknowledgedBy : QString()));
    }
    if (status.problem && std::ranges::count(status.alerts, status.problem->message, &Alert::message) == 0)
        sayFact("problem", status.problem->message);
}

void sayGroup(const Config& config, const GroupConfig& group)
{
    const Result<GroupStatus> status = GroupClient(config, group.name).status();
    say(printable(
        filled("group %1: %2", group.name,
               status ? QString(status->listening ? "listening" : "not listening") : status.error().message)));
    if (!status)
        return;
    for (const OpenBatch& batch : status->open) {
        const QString timer =
            filled("%1 closes in %2", batch.key, describeDuration(batch.closesAt - batch.age)).trimmed();
        sayFact("open batch", batch.waitingFor.isEmpty() ? timer : batch.waitingFor);
    }
    for (const ClosedBatch& batch : status->batches) {
        if (batch.state != BatchState::Done || &batch == &status->batches.front())
            sayFact("batch",
                    filled("%1 %2 %3 %4", batch.id, batch.key, batchStateName(batch.state), batch.error).simplified());
    }
}

/// Monitors show one short line, and take what follows a "|" for figures.
void sayCheckLine(int code, QStringList findings)
{
    constexpr qsizetype longestFinding = 130;
    constexpr qsizetype longestList = 150;
    for (QString& finding : findings) {
        finding = printable(finding).replace(u'|', u'/');
        if (finding.size() > longestFinding)
            finding = finding.left(longestFinding) + "...";
    }
    QString detail = findings.takeFirst();
    while (!findings.isEmpty() && detail.size() + findings.first().size() <= longestList)
        detail += "; " + findings.takeFirst();
    if (!findings.isEmpty())
        detail += filled("; and %1 more", findings.size());
    say(filled("WATCHPOST %1 - %2", std::array{"OK", "WARNING", "CRITICAL"}.at(static_cast<size_t>(code)), detail));
}

/// One line, worst first, and 0, 1 or 2, as monitoring plug-ins give.
int sayCheck(const std::vector<WatchStatus>& statuses)
{
    QStringList critical(statuses.empty() ? 1 : 0, "no watch is enabled");
    QStringList alerts;
    for (const WatchStatus& status : statuses) {
        if (status.state != WatchState::Watching)
            critical += filled("%1: %2", status.watch, describeState(status).toLower());
        for (const Alert& alert : status.alerts) {
            if (!alert.isAcknowledged())
                alerts += filled("%1: %2: %3", status.watch, alertKindName(alert.kind), alert.message);
        }
    }
    const int code = critical.isEmpty() ? static_cast<int>(!alerts.isEmpty()) : 2;
    sayCheckLine(code, code == 0 ? QStringList(filled("%1 watching", statuses.size())) : critical + alerts);
    return code;
}

} // namespace

void sayCheckFailed(const Error& error)
{
    sayCheckLine(2, error.message.split(u'\n'));
}

Result<int> showStatus(const Invocation& invocation)
{
    const Result<Config> config = invocation.config();
    auto watches = config ? invocation.watches(*config) : fail(config.error());
    if (!watches && invocation.has("check"))
        sayCheckFailed(watches.error());
    WP_TRY(watches);
    if (invocation.has("check") && !invocation.choosesWatches())
        std::erase_if(*watches, [](const WatchConfig& watch) { return !watch.enabled; });
    std::vector<WatchStatus> statuses;
    for (const WatchConfig& watch : *watches)
        statuses.push_back(WatchClient(watch).status());
    if (invocation.has("check"))
        return sayCheck(statuses);

    QJsonArray array;
    for (size_t position = 0; position < statuses.size(); ++position) {
        const WatchConfig& watch = (*watches)[position];
        if (!invocation.has("json")) {
            sayStatus(watch, statuses[position]);
            continue;
        }
        QJsonObject object = toJson(statuses[position]);
        const HistorySize history = archivesOf(watch);
        object["archives"] = static_cast<qint64>(history.archives);
        object["archive_bytes"] = static_cast<qint64>(history.bytes);
        object.remove("ledger_revision");
        array.push_back(object);
    }
    if (invocation.has("json"))
        say(QString::fromUtf8(QJsonDocument(array).toJson()).trimmed());
    for (const GroupConfig& group : config->groups) {
        if (!invocation.has("json") && std::ranges::count(*watches, group.name, &WatchConfig::group) > 0 &&
            !isKnownToHang(group.stateDir))
            sayGroup(*config, group);
    }
    return 0;
}

} // namespace wp::cli
