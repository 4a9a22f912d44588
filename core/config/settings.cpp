#include "config/settings.h"

#include "config/steps/action_config.h"
#include "model/alert.h"

#include <QCoreApplication>

#include <limits>

namespace wp {
namespace {

constexpr qint64 oneDayMs = qint64{24} * 3600 * 1000;
constexpr qint64 oneYearMs = 366 * oneDayMs;
constexpr qint64 billion = 1'000'000'000;

Setting plain(const char* key, SettingKind kind, const QVariant& defaultValue, const char* help)
{
    return {key, kind, defaultValue, help};
}

Setting words(const char* key, const char* help)
{
    return plain(key, SettingKind::Text, {}, help);
}

Setting flag(const char* key, bool defaultValue, const char* help)
{
    return plain(key, SettingKind::Boolean, defaultValue, help);
}

Setting number(const char* key, const QVariant& defaultValue, qint64 minimum, qint64 maximum, const char* help)
{
    return {key, SettingKind::Integer, defaultValue, help, minimum, maximum};
}

Setting span(const char* key, const QVariant& defaultValue, qint64 minimum, const char* help)
{
    return number(key, defaultValue, minimum, oneYearMs, help);
}

/// The first choice is the default.
Setting oneOf(const char* key, const QStringList& choices, const char* help)
{
    return {key, SettingKind::Choice, choices.first(), help, 0, 0, choices};
}

Setting someOf(const char* key, const QStringList& choices, const QVariant& defaultValue, const char* help)
{
    return {key, SettingKind::ChoiceList, defaultValue, help, 0, 0, choices};
}

Setting needed(Setting setting)
{
    setting.required = true;
    setting.defaultValue = {};
    return setting;
}

Setting only(const QStringList& types, Setting setting)
{
    setting.types = types;
    return setting;
}

QStringList eventTypes()
{
    return {"CREATED", "MODIFIED", "DELETED"};
}

// clang-format off
std::vector<Setting> watchSettings()
{
    return {
        needed(words("name", QT_TRANSLATE_NOOP("Watchpost", "A label, unique in the file. Changing it keeps the history if the watch has an ID."))),
        words("id", QT_TRANSLATE_NOOP("Watchpost", "Names the saved state: letters, digits, _ and -, at most 128. The name stands in when it is not set. A new ID starts a new history.")),
        flag("enabled", true, QT_TRANSLATE_NOOP("Watchpost", "Whether the watch starts with the others.")),
        plain("tags", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Labels, such as a partner's name, by which watches are chosen together.")),
        needed(words("root", QT_TRANSLATE_NOOP("Watchpost", "The folder to watch: a path, a file: URI or sftp://user@host:port/path. With a connection, a path there."))),
        words("connection", QT_TRANSLATE_NOOP("Watchpost", "The name of the connection through which the folder is reached.")),
        words("state_dir", QT_TRANSLATE_NOOP("Watchpost", "Where the saved state lives: outside the watched folder, on a local disk. By default $XDG_STATE_HOME/watchpost.")),
        oneOf("pattern_syntax", {"REGEXP", "WILDCARD"}, QT_TRANSLATE_NOOP("Watchpost", "How patterns are read. In a wildcard, * is any text and ? is one character. Either kind must match the whole file name.")),
        plain("include", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Only files whose name matches one of these patterns. Empty includes all.")),
        plain("exclude", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Never files whose name matches one of these patterns, even if they are included.")),
        flag("ignore_case", false, QT_TRANSLATE_NOOP("Watchpost", "Patterns match capital and small letters alike.")),
        plain("exclude_folders", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Folders whose name matches one of these patterns are never entered.")),
        flag("skip_temporary_names", false, QT_TRANSLATE_NOOP("Watchpost", "Passes over files named .*, ~$*, *.tmp, *.part, *.filepart, *.partial and *.crdownload.")),
        flag("recursive", false, QT_TRANSLATE_NOOP("Watchpost", "Also watches every folder below this one.")),
        someOf("events", eventTypes(), QStringList{"CREATED", "MODIFIED"}, QT_TRANSLATE_NOOP("Watchpost", "Which changes give an event. The others are recorded, and counted as suppressed.")),
        oneOf("first_start", {"COMPARE_WITH_STATE", "IGNORE_EXISTING", "EMIT_EXISTING"}, QT_TRANSLATE_NOOP("Watchpost", "What happens to the files already there when there is no saved state. EMIT_EXISTING processes them; the other two pass over them.")),
        oneOf("strategy", {"AUTO", "NATIVE", "POLLING"}, QT_TRANSLATE_NOOP("Watchpost", "How changes are noticed. AUTO uses the kernel's notifications on local disks, and polls elsewhere. NATIVE fails where it would have to poll.")),
        span("polling_interval_ms", 5000, 1, QT_TRANSLATE_NOOP("Watchpost", "The pause between scans when polling, and before a failed scan is tried again.")),
        span("reconciliation_interval_ms", 60000, 1, QT_TRANSLATE_NOOP("Watchpost", "The pause between the full scans that back up the kernel's notifications.")),
        number("native_hint_capacity", 4096, 1, billion, QT_TRANSLATE_NOOP("Watchpost", "How many notifications may wait. Beyond that, a full scan takes their place.")),
        number("scan_threads", 0, 0, 64, QT_TRANSLATE_NOOP("Watchpost", "How many folders are listed at once. 0 is automatic; 1 keeps all listing on the watch's own thread.")),
        number("maximum_entries", 2000000, 1, billion, QT_TRANSLATE_NOOP("Watchpost", "The watch fails, losing nothing, beyond this many files, waiting files or folders.")),
        flag("wait_until_stable", true, QT_TRANSLATE_NOOP("Watchpost", "Waits until a file's size and time have stopped changing.")),
        oneOf("wait_until_closed", {"AUTO", "ALWAYS", "NEVER"}, QT_TRANSLATE_NOOP("Watchpost", "Whether a local file waits while a program has it open for writing. With AUTO a new file waits for up to 10 minutes, and a change to a known file does not wait. With ALWAYS both wait, however long it takes.")),
        span("minimum_age_ms", 2000, 0, QT_TRANSLATE_NOOP("Watchpost", "How old a file must be before it is ready.")),
        number("stability_checks", 2, 1, 100000, QT_TRANSLATE_NOOP("Watchpost", "How many looks after the first must find the file unchanged.")),
        span("stability_interval_ms", 1000, 1, QT_TRANSLATE_NOOP("Watchpost", "The least time between those looks.")),
        oneOf("age_from", {"MODIFIED", "OBSERVED"}, QT_TRANSLATE_NOOP("Watchpost", "Whether age counts from the file's own time, or from when this version was first seen. Choose OBSERVED if the writer's clock may be wrong.")),
        number("minimum_size", 0, 0, std::numeric_limits<qint64>::max(), QT_TRANSLATE_NOOP("Watchpost", "Files with fewer bytes wait, such as a scanner's empty placeholders.")),
        words("done_file", QT_TRANSLATE_NOOP("Watchpost", "A marker that must lie beside a file, such as {short_filename}.done, {stem}.ok or _SUCCESS. A marker that is named after its file releases it once. Markers give no events.")),
        oneOf("marker_order", {"AFTER", "ANY"}, QT_TRANSLATE_NOOP("Watchpost", "AFTER takes only a marker that is no older than its file. ANY also takes an older one; files that share it then go together, once none of them is still arriving.")),
        oneOf("change_detection", {"METADATA", "CONTENT"}, QT_TRANSLATE_NOOP("Watchpost", "METADATA compares size and time. CONTENT also reads local files, and sees a change that keeps both.")),
        number("hold_deletions_over", 500, 0, billion, QT_TRANSLATE_NOOP("Watchpost", "Asks for approval when one scan misses more than this many files, and over half of all. 0 never asks.")),
        span("checkpoint_interval_ms", 5000, 1, QT_TRANSLATE_NOOP("Watchpost", "How often the list of known files is saved if it changed. Nothing is lost in between.")),
        plain("maximum_run_time", SettingKind::Duration, {}, QT_TRANSLATE_NOOP("Watchpost", "Saves and ends after this long, such as 30m or 1.5h.")),
        number("maximum_undelivered", 100000, 1, billion, QT_TRANSLATE_NOOP("Watchpost", "With this many events undelivered, failed ones included, ready files wait. Nothing is dropped.")),
        number("keep_events_days", 30, 0, 36500, QT_TRANSLATE_NOOP("Watchpost", "How long finished events and batches are kept.")),
        span("alert_if_quiet_ms", {}, 1, QT_TRANSLATE_NOOP("Watchpost", "Raises an alert when no file has arrived for this long.")),
        span("alert_if_waiting_ms", 3600000, 0, QT_TRANSLATE_NOOP("Watchpost", "Raises an alert when a file has waited this long for anything but a batch or a pause. 0 never does.")),
        words("timezone", QT_TRANSLATE_NOOP("Watchpost", "The time zone of its pauses and deadlines, such as Europe/Berlin. By default, the system's.")),
        plain("pause", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Times at which no step starts, such as 02:00-03:00 or SAT 22:00-SUN 06:00. Files are still recorded.")),
        span("diagnostics_interval_ms", 60000, 0, QT_TRANSLATE_NOOP("Watchpost", "How often the counters are logged. 0 logs them only at the stop.")),
        span("slow_operation_ms", 30000, 0, QT_TRANSLATE_NOOP("Watchpost", "Warns of a scan, look-up or save that takes longer. 0 never warns.")),
        words("fields", QT_TRANSLATE_NOOP("Watchpost", "A regular expression that is searched in the path below the root. Each named capture, such as (?<day>\\d{8}), becomes a field for the steps.")),
        plain("sidecars", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Companion files, such as {short_filename}.sha256. They give no events, and are downloaded, moved and deleted with their file.")),
        flag("remove_empty_folders", false, QT_TRANSLATE_NOOP("Watchpost", "Removes the folders that a move or a deletion of this watch has emptied, never the root.")),
        number("parallel", 1, 1, 256, QT_TRANSLATE_NOOP("Watchpost", "How many files go through the actions at a time. Events of one file keep their order.")),
        number("retry_attempts", 8, 1, 1000000, QT_TRANSLATE_NOOP("Watchpost", "How often an event is tried, in all, before it goes to the failed list.")),
        span("retry_delay_ms", 1000, 0, QT_TRANSLATE_NOOP("Watchpost", "The pause before the first retry. It doubles each time, up to 5 minutes.")),
        words("failed_dir", QT_TRANSLATE_NOOP("Watchpost", "The folder to which a file is moved when Watchpost gives up on its event.")),
        flag("newer_replaces_failed", false, QT_TRANSLATE_NOOP("Watchpost", "A new version of a file ends that file's failed event as SUPERSEDED, and is delivered in its place.")),
        span("stop_grace_ms", 10000, 0, QT_TRANSLATE_NOOP("Watchpost", "How long a stop waits for running actions. Those that it ends run again at the next start.")),
    };
}

std::vector<Setting> actionSettings()
{
    const QStringList command = {"command"};
    const QStringList transfers = {"move", "copy", "download", "upload"};
    return {
        needed(oneOf("type", stepTypes(), QT_TRANSLATE_NOOP("Watchpost", "What the step does."))),
        someOf("on", eventTypes(), {}, QT_TRANSLATE_NOOP("Watchpost", "The events that it runs for. By default all, but a step that needs the file skips DELETED.")),
        span("timeout_ms", {}, 1, QT_TRANSLATE_NOOP("Watchpost", "How long the step may take: by default 10 minutes, 30 seconds for webhook and nats, or a minute for a mail with no attachment.")),
        plain("when", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "The step runs only for files whose name matches one of these patterns.")),
        plain("unless", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "The step does not run for files whose name matches one of these patterns.")),
        flag("last", false, QT_TRANSLATE_NOOP("Watchpost", "If this step runs, the event ends with it, as delivered.")),
        words("limit", QT_TRANSLATE_NOOP("Watchpost", "The name of a [[limit]], which bounds how many such steps run at a time across all watches.")),
        only({"command", "copy", "upload"}, plain("for_each", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Runs the step for each file of the working folder whose name matches one of these patterns, in name order."))),
        only(command, needed(plain("argv", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "The program and its arguments, one by one. No shell reads them.")))),
        only(command, words("cwd", QT_TRANSLATE_NOOP("Watchpost", "The folder in which it runs. By default, the configuration file's."))),
        only(command, plain("env", SettingKind::Map, {}, QT_TRANSLATE_NOOP("Watchpost", "Further environment variables. Each event field also comes as WATCHPOST_FIELD."))),
        only(command, oneOf("stdin", {"EVENT", "FILE", "NONE"}, QT_TRANSLATE_NOOP("Watchpost", "What the program reads: the event as JSON, the file's content, or nothing."))),
        only(command, {"unavailable_exit_codes", SettingKind::IntegerList, QVariantList{75}, QT_TRANSLATE_NOOP("Watchpost", "Exit codes that mean the receiver is down. Deliveries pause, and no attempt is used up."), 1, 255}),
        only(command, {"fatal_exit_codes", SettingKind::IntegerList, {}, QT_TRANSLATE_NOOP("Watchpost", "Exit codes that fail the event at once, with no retry."), 1, 255}),
        only(command, words("produces", QT_TRANSLATE_NOOP("Watchpost", "The file that the command makes. It writes to {output}, which gets this name on success and becomes the working file."))),
        only(command, flag("edits_file", false, QT_TRANSLATE_NOOP("Watchpost", "The command changes the file in place, as OCR does. That change belongs to the event, and gives no other."))),
        only({"webhook", "nats"}, needed(words("url", QT_TRANSLATE_NOOP("Watchpost", "The receiver's address: http:// or https:// for a webhook, nats:// or tls:// for NATS.")))),
        only({"webhook"}, plain("headers", SettingKind::Map, {}, QT_TRANSLATE_NOOP("Watchpost", "Further HTTP headers."))),
        only({"webhook"}, words("body", QT_TRANSLATE_NOOP("Watchpost", "JSON to send in place of the usual. Each {field} in it is filled in and escaped."))),
        only({"webhook", "nats"}, words("secret", QT_TRANSLATE_NOOP("Watchpost", "Where the signing key or the broker's credentials are kept: env:NAME, file:PATH or keychain."))),
        only({"webhook", "nats"}, words("ca_file", QT_TRANSLATE_NOOP("Watchpost", "A PEM file of the authorities to trust for TLS. A webhook trusts only these; NATS trusts the system's too."))),
        only({"email", "upload"}, words("connection", QT_TRANSLATE_NOOP("Watchpost", "The name of the connection to use. An upload uses the watch's own by default."))),
        only({"email"}, needed(plain("recipients", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "The addresses that get the mail.")))),
        only({"nats", "email"}, words("subject", QT_TRANSLATE_NOOP("Watchpost", "The mail's subject, or the NATS subject to publish to. NATS needs one, and a JetStream stream that covers it."))),
        only({"email", "upload"}, words("text", QT_TRANSLATE_NOOP("Watchpost", "What an upload sends in place of the working file, or a mail's text. By default a mail says what happened, to which watch, when, and what to do."))),
        only({"email"}, flag("attach", false, QT_TRANSLATE_NOOP("Watchpost", "Attaches the file, if it has at most 20 MiB."))),
        only({"append"}, needed(words("file", QT_TRANSLATE_NOOP("Watchpost", "The file that gets a line for each event.")))),
        only({"append"}, oneOf("format", {"JSONL", "CSV"}, QT_TRANSLATE_NOOP("Watchpost", "How that line is written."))),
        only({"move", "copy", "download", "upload", "unpack"}, needed(words("to", QT_TRANSLATE_NOOP("Watchpost", "The destination folder, created as needed.")))),
        only(transfers, words("as", QT_TRANSLATE_NOOP("Watchpost", "The name below the destination folder, in place of the path below the root."))),
        only(transfers, oneOf("if_exists", {"SUFFIX", "REPLACE", "FAIL"}, QT_TRANSLATE_NOOP("Watchpost", "What happens when that name is taken: the file gets a number, replaces the other, or fails."))),
        only({"move", "copy", "delete"}, oneOf("which", {"SOURCE", "LOCAL"}, QT_TRANSLATE_NOOP("Watchpost", "SOURCE is the watched file. LOCAL is the working file, which the latest download, unpack or command made."))),
        only({"move", "copy", "download"}, number("keep_days", {}, 1, 36500, QT_TRANSLATE_NOOP("Watchpost", "Removes the files that this step put there after so many days, if they are unchanged. Nothing else is touched."))),
        only({"upload"}, flag("temporary_name", true, QT_TRANSLATE_NOOP("Watchpost", "Sends the file under a hidden name, and renames it once it is complete. Turn it off for a server that forbids renames."))),
        only({"verify"}, needed(words("checksum_file", QT_TRANSLATE_NOOP("Watchpost", "The file with the expected MD5, SHA-1, SHA-256 or SHA-512 hash, such as {local_file}.sha256. A plain name lies beside the working file.")))),
        only({"unpack"}, number("maximum_size", qint64{16} << 30, 1, std::numeric_limits<qint64>::max() / 2, QT_TRANSLATE_NOOP("Watchpost", "An archive that unpacks to more bytes fails, and leaves nothing."))),
        only({"unpack"}, number("maximum_files", 100000, 1, billion, QT_TRANSLATE_NOOP("Watchpost", "An archive with more files fails, and leaves nothing."))),
        only({"skip_duplicates"}, number("within_days", 400, 1, 36500, QT_TRANSLATE_NOOP("Watchpost", "How long a file's content is remembered."))),
        only({"hold_unusual"}, someOf("by", {"SIZE", "FIRST_LINE"}, QStringList{"SIZE", "FIRST_LINE"}, QT_TRANSLATE_NOOP("Watchpost", "What is compared with the last 20 files that passed."))),
    };
}

std::vector<Setting> expectSettings()
{
    const QStringList week = {"MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"};
    return {
        words("by", QT_TRANSLATE_NOOP("Watchpost", "The time of day by which the files are due, such as 07:30.")),
        plain("every", SettingKind::Duration, {}, QT_TRANSLATE_NOOP("Watchpost", "In place of by: a period such as 1h or 15m, counted from midnight. Each period needs its own files.")),
        words("from", QT_TRANSLATE_NOOP("Watchpost", "When the count starts, or the first period. By default at midnight. A time later than by or until is on the day before.")),
        words("until", QT_TRANSLATE_NOOP("Watchpost", "With every: when the last period ends. By default at midnight.")),
        number("grace_ms", 0, 0, oneDayMs, QT_TRANSLATE_NOOP("Watchpost", "With every: how long after the end of a period its files are still on time.")),
        someOf("days", week, week, QT_TRANSLATE_NOOP("Watchpost", "The days of the week on which they are due.")),
        {"day_of_month", SettingKind::IntegerList, {}, QT_TRANSLATE_NOOP("Watchpost", "The days of the month on which they are due. -1 is the last day."), -31, 31},
        flag("business_days", false, QT_TRANSLATE_NOOP("Watchpost", "Makes day_of_month count only the days that days and the holidays allow.")),
        words("timezone", QT_TRANSLATE_NOOP("Watchpost", "The time zone, such as Europe/Berlin. By default, the watch's.")),
        words("holidays_file", QT_TRANSLATE_NOOP("Watchpost", "The days on which nothing is due: an iCalendar file, or a list with a date such as 2026-12-25 in each row.")),
        words("pattern", QT_TRANSLATE_NOOP("Watchpost", "Counts only files whose name matches, in the watch's pattern syntax. {due:%Y%m%d} stands for the due day, and {previous_business_day:%Y%m%d} for the one before it.")),
        number("count", 1, 1, billion, QT_TRANSLATE_NOOP("Watchpost", "How many files are due.")),
        span("warn_before_ms", {}, 0, QT_TRANSLATE_NOOP("Watchpost", "Raises DUE_SOON this long before the deadline, if files are still missing.")),
    };
}

std::vector<Setting> alertSettings()
{
    QStringList kinds;
    for (int kind = 0; kind < static_cast<int>(AlertKind::Unknown); ++kind)
        kinds += alertKindName(static_cast<AlertKind>(kind));
    std::vector<Setting> settings = actionSettings();
    settings.insert(settings.end(), {
        plain("watches", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Only the alerts of these watches and groups. Empty means all.")),
        plain("tags", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Only the alerts of watches with one of these tags. Empty means all.")),
        someOf("kinds", kinds, {}, QT_TRANSLATE_NOOP("Watchpost", "Only these kinds of alert. Empty means all.")),
        span("remind_ms", {}, 0, QT_TRANSLATE_NOOP("Watchpost", "Repeats an open alert this often until it is acknowledged, and tells of further failed files.")),
    });
    return settings;
}

std::vector<Setting> heartbeatSettings()
{
    return {
        needed(words("url", QT_TRANSLATE_NOOP("Watchpost", "The address of an outside monitor. It is called while every enabled watch is watching."))),
        span("every_ms", 60000, 1, QT_TRANSLATE_NOOP("Watchpost", "The time between two calls.")),
    };
}

std::vector<Setting> groupSettings()
{
    return {
        needed(words("name", QT_TRANSLATE_NOOP("Watchpost", "The group's name, which also names its saved state."))),
        needed(plain("topics", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "The watches, in the order in which they load. A watch belongs to one group at most."))),
        oneOf("mode", {"BATCH", "PARALLEL"}, QT_TRANSLATE_NOOP("Watchpost", "BATCH collects events and delivers them topic by topic. PARALLEL delivers each at once, in no set order.")),
        span("polling_delay_ms", 500, 0, QT_TRANSLATE_NOOP("Watchpost", "The polling interval of topics that set none of their own. 0 means at once, at most 100 scans a second.")),
        span("batch_min_delay_ms", 30000, 0, QT_TRANSLATE_NOOP("Watchpost", "A batch stays open at least this long after its first event.")),
        span("added_topic_delay_ms", 5000, 0, QT_TRANSLATE_NOOP("Watchpost", "Each further event keeps the batch open for this long.")),
        span("batch_max_delay_ms", 120000, 0, QT_TRANSLATE_NOOP("Watchpost", "A batch closes this long after its first event at the latest, unless a required topic is missing.")),
        plain("required", SettingKind::TextList, {}, QT_TRANSLATE_NOOP("Watchpost", "Topics without which a batch does not go, however long that takes.")),
        flag("required_every_time", false, QT_TRANSLATE_NOOP("Watchpost", "Each batch of a key needs every required topic anew. Otherwise a topic that has come once for the key counts as present.")),
        words("batch_key", QT_TRANSLATE_NOOP("Watchpost", "A regular expression with one capture, searched in file names, such as a business date. Each value has its own batches.")),
        oneOf("batch_key_from", {"NAME", "PATH"}, QT_TRANSLATE_NOOP("Watchpost", "Where the batch key is searched: in the file's name, or in its path below the watched folder.")),
        oneOf("on_correction", {"ALONE", "RERUN_LATER_TOPICS"}, QT_TRANSLATE_NOOP("Watchpost", "What a later file of an earlier topic does. ALONE goes by itself. RERUN_LATER_TOPICS also sends the key's latest files of the later topics again, in the same batch.")),
        words("state_dir", QT_TRANSLATE_NOOP("Watchpost", "Where the group's batches are recorded. By default, the first topic's state folder.")),
    };
}

std::vector<Setting> connectionSettings()
{
    const QStringList sftp = {"sftp"};
    const QStringList smtp = {"smtp"};
    const QStringList ofFiles = {"sftp", "rclone"};
    return {
        needed(words("name", QT_TRANSLATE_NOOP("Watchpost", "The name by which watches and steps refer to this connection."))),
        needed(oneOf("type", {"sftp", "rclone", "smtp"}, QT_TRANSLATE_NOOP("Watchpost", "SFTP is built in. The installed rclone brings S3, FTP, SMB, WebDAV, Azure and Google storage. SMTP sends mail."))),
        only(sftp + smtp, needed(words("host", QT_TRANSLATE_NOOP("Watchpost", "The server's name or address.")))),
        only(sftp + smtp, number("port", {}, 1, 65535, QT_TRANSLATE_NOOP("Watchpost", "The server's port: by default 22 for SFTP, and 587 for mail. Mail with TLS mostly needs 465."))),
        only(sftp + smtp, words("user", QT_TRANSLATE_NOOP("Watchpost", "The account on the server. With none, SFTP uses your own user name, and mail is sent without a login."))),
        only(sftp, words("key_file", QT_TRANSLATE_NOOP("Watchpost", "A private key to log in with."))),
        only(sftp, plain("known_hosts", SettingKind::Text, "~/.ssh/known_hosts", QT_TRANSLATE_NOOP("Watchpost", "The file of trusted host keys."))),
        only(sftp + smtp, words("secret", QT_TRANSLATE_NOOP("Watchpost", "Where the password, or the key's passphrase, is kept: keychain, env:NAME or file:PATH."))),
        only(smtp, needed(words("from", QT_TRANSLATE_NOOP("Watchpost", "The address that mail is sent from.")))),
        only(smtp, oneOf("security", {"STARTTLS", "TLS", "NONE"}, QT_TRANSLATE_NOOP("Watchpost", "With STARTTLS, a server that does not offer it gets nothing. TLS encrypts from the start. NONE sends everything in the clear."))),
        only(smtp, words("ca_file", QT_TRANSLATE_NOOP("Watchpost", "A PEM file of the authorities to trust for TLS, in place of the system's."))),
        span("connect_timeout_ms", 15000, 1, QT_TRANSLATE_NOOP("Watchpost", "How long connecting and logging in may take.")),
        span("read_timeout_ms", 30000, 1, QT_TRANSLATE_NOOP("Watchpost", "How long the server may stay silent.")),
        only(ofFiles, span("listing_timeout_ms", 600000, 1, QT_TRANSLATE_NOOP("Watchpost", "How long the listing of one folder may take. One that takes longer is incomplete."))),
        only(ofFiles, number("maximum_connections", 4, 1, 64, QT_TRANSLATE_NOOP("Watchpost", "How many logins its watches and steps may hold together. A server that admits fewer is used with fewer."))),
        only({"rclone"}, needed(words("remote", QT_TRANSLATE_NOOP("Watchpost", "The remote's name in rclone's configuration, such as partner:")))),
        only({"rclone"}, words("config_file", QT_TRANSLATE_NOOP("Watchpost", "Another configuration file than rclone's usual one."))),
    };
}

std::vector<Setting> limitSettings()
{
    return {
        needed(words("name", QT_TRANSLATE_NOOP("Watchpost", "The name by which steps refer to this limit."))),
        needed(number("at_once", {}, 1, 100000, QT_TRANSLATE_NOOP("Watchpost", "How many of those steps may run at a time. The others wait their turn."))),
    };
}
// clang-format on

} // namespace

QString Setting::help() const
{
    return QCoreApplication::translate("Watchpost", helpSource);
}

const std::vector<Setting>& settingsOf(Section section)
{
    static const std::array sections = {watchSettings(),      actionSettings(), expectSettings(),    groupSettings(),
                                        connectionSettings(), alertSettings(),  heartbeatSettings(), limitSettings()};
    return sections.at(static_cast<size_t>(section));
}

const Setting* findSetting(Section section, QAnyStringView key)
{
    const std::vector<Setting>& settings = settingsOf(section);
    const auto found =
        std::ranges::find_if(settings, [&](const Setting& known) { return key == QLatin1StringView(known.key); });
    return found == settings.end() ? nullptr : &*found;
}

} // namespace wp
