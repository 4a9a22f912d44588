#pragma once

#include "base/names.h"
#include "base/path.h"
#include "model/fields.h"
#include "model/work.h"

#include <QRegularExpression>

#include <array>
#include <map>
#include <optional>
#include <string>

namespace wp {

/// A position in one ledger. The first record has 1.
using Sequence = int64_t;

/// A UUID (version 8) of 48 bits of ledger position and 74 random bits, so that the ledger finds it with no index.
struct EventId {
    std::array<unsigned char, 16> bytes{};

    static EventId generate(Sequence sequence);
    static std::optional<EventId> parse(std::string_view text);
    Sequence sequence() const;
    std::string toString() const;

    bool operator==(const EventId&) const = default;
};

/// The first three are events. Stored in the ledger: keep the numbers.
enum class RecordKind {
    Created = 0,
    Modified = 1,
    Deleted = 2,
    Forgotten = 3, ///< our own move, or a rejected deletion
    Refreshed = 4, ///< a new ctime or a first hash for unchanged content
};
inline constexpr auto recordKindName =
    enumNames<RecordKind>("CREATED", "MODIFIED", "DELETED", "FORGOTTEN", "REFRESHED");

/// Stored in the ledger: keep the numbers.
enum class DeliveryState {
    Queued = 0,
    Retrying = 1,
    Failed = 2,
    Delivered = 3,
    Discarded = 4,
    Suppressed = 5,
    Silent = 6,     ///< not an event
    Superseded = 7, ///< another event does its work, on a newer version of the file
    Skipped = 8,    ///< its file was gone when it was to be moved, or is a duplicate
    Held = 9,       ///< waits for an operator, like a failed event; stored as one, with a mark
};
inline constexpr auto deliveryStateName = enumNames<DeliveryState>(
    "QUEUED", "RETRYING", "FAILED", "DELIVERED", "DISCARDED", "SUPPRESSED", "SILENT", "SUPERSEDED", "SKIPPED", "HELD");

constexpr bool isUndelivered(DeliveryState state)
{
    return state <= DeliveryState::Failed || state == DeliveryState::Held;
}

/// Where actions have left an event's file.
struct Whereabouts {
    std::string localFile;  ///< the working file, after a step has made one or moved a local file; else empty
    std::string sourcePath; ///< absolute on the source, after a move or failed_dir; else empty

    /// The sourcePath of a file that a step has deleted.
    static constexpr const char* nowhere = "/dev/null";

    bool isDeleted() const { return sourcePath == nowhere; }
    /// Whether a step has made a working file, so that the watched file is no longer that.
    bool hasWorkingCopy() const { return !localFile.empty() && localFile != sourcePath; }
    bool operator==(const Whereabouts&) const = default;
};

/// Which version of its file an event's steps work on.
struct Custody {
    std::optional<FileVersion> version; ///< nothing while it is the event's own
    ContentMark content;                ///< of `version`
    bool begun = false;                 ///< a step has done its work on that version, or may have
    bool standsForCreated = false;      ///< it succeeds a CREATED event, and so runs that one's steps too

    bool operator==(const Custody&) const = default;
};

struct Delivery {
    DeliveryState state = DeliveryState::Queued;
    int step = 0;     ///< the next action to run
    int attempts = 0; ///< failed so far
    QString error;
    std::string output; ///< the end of the last command's output
    Whereabouts whereabouts;
    std::string intent;     ///< what an action is about to do, so that a start after a crash can finish it
    bool parking = false;   ///< was given up, and is on its way to failed_dir
    bool relocated = false; ///< was moved before this round of delivery, so {filename} follows it
    std::string batchId;
    Custody custody;
    std::optional<WallTime> nextAttemptAt; ///< for showing; it means something only while it is retrying
    Work work;

    bool operator==(const Delivery&) const = default;
};

/// What the ledger has summed up of an event's history, as of when the record was read. Storing a record ignores it.
struct EventPast {
    std::optional<WallTime> deliveredAt;
    int failures = 0; ///< failed attempts, of all steps and before any retry too
    bool hasEntries = false;
    std::optional<WallTime> lateFor; ///< the deadline that its file missed
};

/// One change to the known files.
struct Record {
    Sequence sequence = 0; ///< set, like `id`, by the commit
    EventId id;
    RecordKind kind = RecordKind::Created;
    std::string path;    ///< below the root
    FileVersion version; ///< for a deletion, the last known
    ContentMark content;
    std::optional<FileVersion> previous;
    WallTime detectedAt;
    Nanos waited{};           ///< from first sight until it was ready
    bool isRedo = false;      ///< sends a file again, and leaves the known files alone
    bool isSuccessor = false; ///< takes over another event's work on a newer version, and leaves the known files alone
    std::optional<EventId> redoOf; ///< the event that it repeats or succeeds, if there is one
    Delivery delivery;
    EventPast past;
};

/// What all events of one watch have in common.
struct EventOrigin {
    std::string watch;
    std::string watchId;
    Uri root;
    std::optional<QRegularExpression> fields;

    bool operator==(const EventOrigin&) const = default;
};

/// The absolute path of a local file, the URI of a remote one.
std::string fileName(const EventOrigin& origin, std::string_view relativePath);

/// Appends the event's JSON object, with no line end.
void appendEventJson(std::string& out, const EventOrigin& origin, const Record& event);
std::string eventJson(const EventOrigin& origin, const Record& event);

/// The names of an event's fields, in their published order.
inline constexpr std::array eventFieldNames = {
    "event_id",    "watch",       "watch_id", "event_type", "filename",      "short_filename", "relative_path",
    "uri",         "path",        "scheme",   "size",       "last_modified", "previous_size",  "previous_last_modified",
    "detected_at", "is_directory"};

/// Every event field (null as ""), batch_id, stem, date and local_file, and the captures of the watch's `fields`.
Fields eventFields(const EventOrigin& origin, const Record& event);

/// CSV lines, with their line end. Cells that a spreadsheet would run as a formula get a leading apostrophe.
std::string csvCell(std::string_view bytes);
std::string eventCsvHeader();
std::string eventCsvRow(const Fields& fields);

} // namespace wp
