#pragma once

#include "model/delivery_tally.h"
#include "model/history_entry.h"
#include "state/database.h"
#include "state/event_reader.h"

#include <map>

namespace wp {

/// Kept apart from the records, so that pruning cannot change it.
struct LedgerHead {
    std::string uuid;
    Sequence position = 0;        ///< of the latest record ever committed
    bool started = false;         ///< a first checkpoint was saved, so a missing one is a loss
    Sequence backupPosition = 0;  ///< what the .bak covers, and so what may be pruned
    WallTime watchedSince;        ///< when it was first ready; zero before
    std::string root;             ///< the root that its paths are below, where that is on record
    Sequence clearedPosition = 0; ///< where it stood when it was last cleared; positions are never used twice

    bool hasRecorded() const { return position > clearedPosition; }
};

/// Which directories the known files were last seen in.
struct FolderRecord {
    uint64_t rootDevice = 0;
    uint64_t rootInode = 0;
    bool rootOnNetwork = false;
    std::map<std::string, uint64_t> mounts; ///< folder keys whose device is not their parent's

    bool operator==(const FolderRecord&) const = default;
};

/// A watch's records, their delivery, and its held deletions. Changes gather in one transaction and take effect,
/// or fail, together at commit(); reads see them at once. After a failed commit, close it. One thread at a time.
class Ledger {
public:
    /// Null if there is none: no file, or one whose creation never finished. Changes no byte.
    static Result<std::unique_ptr<Ledger>> open(Storage& storage, const std::string& path);
    /// Opens it, migrating it if need be, or makes an empty one.
    static Result<std::unique_ptr<Ledger>> create(Storage& storage, const std::string& path);
    /// For reading events only, so cheaper than open().
    static Result<EventReader> openReader(Storage& storage, const std::string& path);

    /// An earlier release wrote it. It can be read, but not written: see ledger_upgrade.h.
    bool isOutdated() const { return database_->isOutdated(); }
    const LedgerHead& head() const { return head_; }
    int64_t undelivered() const { return undelivered_; } ///< failed ones included
    int64_t retrying() const { return retrying_; }
    int64_t failed() const { return failed_; }
    int64_t heldEvents() const { return heldEvents_; } ///< as unusual
    int64_t heldCount() const { return held_; }
    /// Of the latest event that was not suppressed.
    const std::string& lastEventPath() const { return lastEventPath_; }
    std::optional<WallTime> lastEventAt() const { return lastEventAt_; }
    /// Of the outcomes since it was opened.
    const DeliveryTally& tally() const { return tally_; }
    /// When the first of the undelivered events was recorded.
    std::optional<WallTime> oldestUndelivered() const;
    int64_t commits() const { return commits_; }
    /// Neither is for keeping: they see what was appended before this call.
    EventReader reader() const { return EventReader(withRecords()); }
    Database& database() { return *withRecords(); }

    /// Calls `visit` for every record beyond `position`, in order.
    Result<> replay(Sequence position, const std::function<void(const Record&)>& visit) const;
    /// Held names in order, or those whose deletion was approved and is not yet recorded.
    Result<std::vector<std::string>> heldPaths(bool approved, int64_t limit = -1) const;
    bool isHeld(std::string_view path) const;
    Result<std::optional<FolderRecord>> folders() const;

    /// The records after `position`, if they are all still at hand as they were appended; that saves reading them back.
    std::optional<std::vector<Record>> takeFresh(Sequence position);

    /// Gives the record its position and ID.
    void append(Record& record);
    /// Takes a record of an earlier ledger at its own position, unless that is taken. Call skipTo() afterwards.
    void putBack(const Record& record);
    /// Lets later records begin beyond `position`.
    void skipTo(Sequence position);
    /// Stores the delivery of `event`, whose stored state is `before`.
    void update(const Record& event, DeliveryState before);
    /// Marks the events from `first` to `last` that await delivery as delivered.
    void markDelivered(Sequence first, Sequence last, WallTime now);
    /// These three add to the history. Call them in the transaction of the change that they tell of.
    void noteStep(const Record& event, StepAttempt attempt, WallTime now);
    /// Tells of the state that `event` has just reached, if that is an outcome.
    void noteOutcome(const Record& event, WallTime now, const QString& message = {}, const Actor& actor = {});
    void note(const HistoryEntry& entry);
    void setRoot(std::string root);
    void markStarted();
    void noteWatched(WallTime now);
    void setBackupPosition(Sequence position);
    /// Removes at most `limit` finished records that are older than `keptFor` and covered by the .bak, with their
    /// entries, and other entries whose time is up. While it returns `limit` or more, some may be left.
    int64_t prune(WallTime now, std::chrono::days keptFor, int64_t limit);

    void hold(const std::string& path);
    /// Ends the hold on a name, approved or not.
    void release(const std::string& path);
    void approveHold(const std::string& path);
    void setFolders(const std::optional<FolderRecord>& folders);

    Result<> commit();

private:
    explicit Ledger(std::shared_ptr<Database> database) : database_(std::move(database)) {}

    static Result<std::unique_ptr<Ledger>> read(std::shared_ptr<Database> database);
    /// The database, once all appended records are in it.
    const std::shared_ptr<Database>& withRecords() const;
    void forgetFresh();
    void noteEvent(const Record& event);
    void count(DeliveryState state, int64_t change);

    std::shared_ptr<Database> database_;
    std::vector<Record> fresh_; ///< the latest records, none of them updated since
    mutable size_t freshInserted_ = 0;
    LedgerHead head_;
    bool headChanged_ = false;
    int64_t undelivered_ = 0;
    int64_t retrying_ = 0;
    int64_t failed_ = 0;
    int64_t heldEvents_ = 0;
    int64_t held_ = 0;
    int64_t commits_ = 0;
    int64_t listedBlock_ = -1; ///< that of the position, when the paths were last listed
    DeliveryTally tally_;
    std::string lastEventPath_;
    std::optional<WallTime> lastEventAt_;
};

} // namespace wp
