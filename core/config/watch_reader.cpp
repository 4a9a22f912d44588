#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/pattern.h"
#include "config/resolve.h"
#include "config/section_readers.h"

#include <QUrl>
#include <QUuid>

namespace wp {
namespace {

/// Whether a marker or sidecar is written as one name beside its file.
bool isCompanionName(const std::string& written)
{
    const std::string literalPart = expandFields(written, {{"short_filename", ""}, {"stem", ""}});
    return !literalPart.empty() && literalPart.find_first_of("/{}*?") == std::string::npos && written != "." &&
           written != "..";
}

std::optional<QRegularExpression> readFields(TableReader& reader)
{
    if (reader.text("fields").isEmpty())
        return std::nullopt;
    const Result<QRegularExpression> expression =
        boundedRegex(reader.text("fields"), false, reader.flag("ignore_case"));
    if (!expression) {
        reader.fault("fields", expression.error().message);
        return std::nullopt;
    }
    Fields taken = eventFields({}, {});
    taken.insert({{"batch_key", ""}, {"output", ""}});
    const QStringList names = expression->namedCaptureGroups().filter(QRegularExpression("."));
    for (const QString& name : names) {
        if (!taken.emplace(toBytes(name.toLower()), "").second) // Variables are in capitals, so case tells none apart.
            reader.fault("fields",
                         filled(Tr::tr("There is a field named \"%1\" already. Give the capture another name."), name));
    }
    if (names.isEmpty())
        reader.fault("fields", Tr::tr("It has no named capture. Write it like 'PAY_(?<day>\\d{8})'."));
    return *expression;
}

FilterConfig readFilter(TableReader& reader)
{
    // Nobody means to exclude everything: " *" is about names that start with a space.
    const auto matchesAll = [](const QString& pattern) { return pattern == u"*" || pattern == u".*"; };
    FilterConfig filter{reader.choice<PatternSyntax>("pattern_syntax"),
                        reader.texts("include"),
                        reader.texts("exclude", matchesAll),
                        reader.texts("exclude_folders", matchesAll),
                        reader.flag("ignore_case"),
                        reader.flag("skip_temporary_names"),
                        reader.flag("recursive"),
                        reader.bytes("done_file")};
    if (!reader.hasFault("pattern_syntax")) {
        checkPatterns(reader, "include", filter.include, filter.syntax);
        checkPatterns(reader, "exclude", filter.exclude, filter.syntax);
        checkPatterns(reader, "exclude_folders", filter.excludeFolders, filter.syntax);
    }
    if (!reader.has("pattern_syntax") && !(filter.include + filter.exclude + filter.excludeFolders).isEmpty())
        reader.warn(
            "pattern_syntax",
            Tr::tr("It is not set, so patterns are regular expressions. Set it to \"REGEXP\" or \"WILDCARD\"."));

    for (const QString& sidecar : reader.texts("sidecars")) {
        if (!isCompanionName(filter.sidecars.emplace_back(toBytes(sidecar))))
            reader.fault("sidecars", Tr::tr("A sidecar is one name beside the file. Write it like "
                                            "\"{short_filename}.sha256\" or \"{stem}.xml\"."));
    }
    if (!filter.doneFile.empty() && !isCompanionName(filter.doneFile))
        reader.fault("done_file", Tr::tr("A marker is one name beside the file. Write it like "
                                         "\"{short_filename}.done\", \"{stem}.ok\" or \"_SUCCESS\"."));
    return filter;
}

/// The connection that an sftp:// root stands for.
ConnectionConfig connectionOfUri(TableReader& reader, const Uri& uri)
{
    const QUrl url("sftp://" + toText(uri.authority), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        reader.fault("root", Tr::tr("This address has no valid host. Write it like sftp://user@host:22/path."));
    Reading scratch{reader.context()};
    ConfigTable table;
    table.set("name", url.host()).set("type", "sftp").set("host", url.host()).set("port", url.port(22));
    table.set("user", url.userName().replace("${", "$${"));
    TableReader implied(scratch, table, Section::Connection, {}, {});
    return readConnection(implied);
}

void readRoot(TableReader& reader, WatchConfig& watch)
{
    std::string written = reader.pathAsWritten("root");
    const std::optional<Uri> uri = Uri::parse(written);
    if (uri)
        refusePassword(reader, "root", uri->authority);

    if (!reader.text("connection").isEmpty()) {
        const ConnectionConfig* connection = reader.connection("connection");
        watch.connection = connection ? *connection : ConnectionConfig();
        if (watch.connection->type == ConnectionType::Smtp)
            reader.fault("connection", Tr::tr("A mail server has no folders. Name a connection of another type."));
        if (uri)
            reader.fault("root", Tr::tr("With a connection, write just the path on the server."));
    } else if (!uri) {
        warnOfPathForm(reader, "root", toText(written));
        watch.root = Uri::ofLocalPath(reader.context().absolutePath(written));
    } else if (uri->isLocal() && uri->authority.empty()) {
        watch.root = *uri;
    } else if (uri->scheme == "sftp") {
        watch.connection = connectionOfUri(reader, *uri);
        written = uri->path == "/~" || uri->path.starts_with("/~/") ? uri->path.substr(1) : uri->path;
    } else {
        reader.fault("root", Tr::tr("Write a path, file:///path or sftp://user@host/path. Other servers are reached "
                                    "through an rclone [[connection]]."));
    }

    if (watch.connection) {
        watch.root = remoteUri(*watch.connection, written);
        watch.remotePath = written;
    }
}

void readIdentity(TableReader& reader, WatchConfig& watch)
{
    watch.name = reader.bytes("name");
    watch.hasOwnId = reader.has("id");
    watch.id = watch.hasOwnId ? reader.bytes("id") : watch.name;
    const bool isIdFree = reader.reading().watchIds.add(watch.id);
    if (!reader.reading().watchNames.add(watch.name)) {
        reader.fault("name", filled(Tr::tr("Another watch is named \"%1\". Choose another name."), watch.name));
    } else if (!isValidWatchId(watch.id) && !reader.hasFault("name")) {
        reader.fault(
            "id",
            filled(
                watch.hasOwnId
                    ? Tr::tr("\"%1\" cannot be an id. Use up to 128 letters, digits, _ and -, starting with a letter "
                             "or digit.")
                    : Tr::tr(
                          "The name \"%1\" cannot serve as the id. Add an id of up to 128 letters, digits, _ and -."),
                watch.id));
    } else if (!isIdFree) {
        reader.fault(
            "id", filled(Tr::tr("Another watch has the id \"%1\", and they would share one history. Choose another."),
                         watch.id));
    }
}

void readDetection(TableReader& reader, WatchConfig& watch)
{
    for (const int kind : reader.choices("events"))
        watch.events.insert(static_cast<RecordKind>(kind));
    watch.firstStart = reader.choice<FirstStart>("first_start");
    watch.strategy = reader.choice<Strategy>("strategy");
    watch.pollingInterval = reader.millis("polling_interval_ms");
    watch.reconciliationInterval = reader.millis("reconciliation_interval_ms");
    watch.nativeHintCapacity = static_cast<size_t>(reader.number("native_hint_capacity"));
    watch.scanThreads = static_cast<int>(reader.number("scan_threads"));
    watch.maximumEntries = static_cast<size_t>(reader.number("maximum_entries"));
    watch.changeDetection = reader.choice<ChangeDetection>("change_detection");
    watch.holdDeletionsOver = static_cast<size_t>(reader.number("hold_deletions_over"));
    watch.readiness = {reader.flag("wait_until_stable"),
                       static_cast<int>(reader.number("stability_checks")),
                       reader.millis("stability_interval_ms"),
                       reader.millis("minimum_age_ms"),
                       reader.choice<AgeFrom>("age_from"),
                       reader.number("minimum_size"),
                       reader.choice<WaitUntilClosed>("wait_until_closed"),
                       reader.choice<MarkerOrder>("marker_order")};
    if (watch.connection && watch.strategy == Strategy::Native)
        reader.fault("strategy", Tr::tr("A server sends no notifications. Choose AUTO or POLLING."));
    if (watch.connection && watch.changeDetection == ChangeDetection::Content)
        reader.fault("change_detection", Tr::tr("CONTENT works on local folders only. Choose METADATA."));
}

void readOperation(TableReader& reader, WatchConfig& watch)
{
    watch.enabled = reader.flag("enabled");
    const auto position = static_cast<size_t>(reader.reading().watchNames.all().size() - 1);
    for (const QString& tag : reader.texts("tags")) {
        watch.tags.push_back(tag.normalized(QString::NormalizationForm_C));
        reader.reading().watchesByTag[watch.tags.back().toCaseFolded()].push_back(position);
    }
    watch.stateDir = reader.path("state_dir");
    if (watch.stateDir.empty())
        watch.stateDir = reader.context().defaultStateDir();
    watch.checkpointInterval = reader.millis("checkpoint_interval_ms");
    watch.maximumRunTime = reader.duration("maximum_run_time");
    watch.keepEventsDays = static_cast<int>(reader.number("keep_events_days"));
    if (reader.has("alert_if_quiet_ms"))
        watch.alertIfQuiet = reader.millis("alert_if_quiet_ms");
    watch.alertIfWaiting = reader.millis("alert_if_waiting_ms");
    watch.diagnosticsInterval = reader.millis("diagnostics_interval_ms");
    watch.slowOperation = reader.millis("slow_operation_ms");
    watch.timezone = readTimeZone(reader);
    watch.pauses = readPauses(reader);
    for (TableReader& expect : reader.children("expect", Section::Expect))
        watch.expectations.push_back(readExpectation(expect, watch));
}

void readDelivery(TableReader& reader, WatchConfig& watch)
{
    watch.fields = readFields(reader);
    watch.actions =
        readSteps(reader, "action", watch.connection ? StepPlace::RemoteWatch : StepPlace::LocalWatch, &watch);
    watch.removesEmptyFolders = reader.flag("remove_empty_folders");
    watch.maximumUndelivered = reader.number("maximum_undelivered");
    watch.parallel = static_cast<int>(reader.number("parallel"));
    watch.retryAttempts = static_cast<int>(reader.number("retry_attempts"));
    watch.retryDelay = reader.millis("retry_delay_ms");
    watch.failedDir = watch.connection ? reader.bytes("failed_dir") : reader.path("failed_dir");
    watch.newerReplacesFailed = reader.flag("newer_replaces_failed");
    watch.stopGrace = reader.millis("stop_grace_ms");
}

} // namespace

bool checkPatternCompiles(TableReader& reader, const char* key, const QString& pattern, PatternSyntax syntax)
{
    // Compiling is the slow part of a large file, and these plain forms cannot be wrong.
    static const QRegularExpression plain(R"(\A(?:[\w-]|\\[.d]|\.[*+]?){1,200}\z)");
    if (syntax != PatternSyntax::Regexp || pattern.contains(plain) ||
        reader.reading().soundExpressions.contains(pattern))
        return true;
    const auto compiled = boundedRegex(pattern, true);
    if (compiled)
        reader.reading().soundExpressions.insert(pattern);
    else
        reader.fault(key, compiled.error().message + " " +
                              Tr::tr("For patterns like *.csv, set pattern_syntax = \"WILDCARD\"."));
    return compiled.has_value();
}

void checkPatterns(TableReader& reader, const char* key, const QStringList& patterns, PatternSyntax syntax)
{
    // A longer list was made by a program, and judging all of it would take too long.
    constexpr qsizetype mostJudged = 1000;
    for (qsizetype at = 0; at < patterns.size() && checkPatternCompiles(reader, key, patterns[at], syntax); ++at) {
        const QString mistake = at < mostJudged ? mistakeInPattern(key, patterns[at], syntax) : QString();
        if (!mistake.isEmpty())
            reader.warn(key, mistake);
    }
}

bool isValidWatchId(std::string_view id)
{
    static const QRegularExpression form(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,127}\z)");
    return form.match(toText(id)).hasMatch();
}

QString newWatchId()
{
    return "watch-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

WatchConfig readWatch(TableReader& reader)
{
    reader.checkKeys({}, {"action", "expect"});
    WatchConfig watch;
    readIdentity(reader, watch);
    readRoot(reader, watch);
    watch.filter = readFilter(reader);
    readDetection(reader, watch);
    readOperation(reader, watch);
    readDelivery(reader, watch);
    watch.keyHashes = reader.keyHashes();
    if (watch.connection)
        watch.keyHashes.byKey["connection"] += watch.root.authority; // The name alone would hide a new server.
    checkPlaces(reader, watch);
    return watch;
}

} // namespace wp
