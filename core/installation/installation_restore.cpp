#include "installation/installation_restore.h"

#include "base/text.h"
#include "group/batch_store.h"
#include "state/checkpoint_store.h"
#include "state/entry_rows.h"
#include "state/maintenance/backup.h"
#include "state/maintenance/history_transfer.h"
#include "state/maintenance/ledger_copy.h"
#include "state/maintenance/maintenance_steps.h"
#include "state/maintenance/restoration.h"
#include "state/run_record.h"

namespace wp {
namespace {

tl::unexpected<Error> aboutPart(const std::string& name, const Error& error)
{
    return fail({error.kind, filled("[%1] %2", name, error.message), error.systemCode});
}

/// The names of the watches and groups that are not restored, by the reason.
struct PartsLeftAlone {
    QStringList unconfigured;
    QStringList damaged;
    QStringList absent;
};

template <class Item>
std::vector<Item> chooseSaved(const std::vector<Item>& configured, std::string Item::* id,
                              const std::vector<InstallationBackup::Part>& parts, PartsLeftAlone& left)
{
    std::vector<Item> chosen;
    for (const Item& item : configured) {
        const auto part = std::ranges::find(parts, item.*id, &InstallationBackup::Part::id);
        if (part == parts.end() || part->condition == InstallationBackup::Condition::NeverRan)
            left.absent += toText(item.name);
        else if (part->condition == InstallationBackup::Condition::Damaged)
            left.damaged += toText(item.name);
        else
            chosen.push_back(item);
    }
    for (const InstallationBackup::Part& part : parts) {
        if (std::ranges::count(configured, part.id, id) == 0)
            left.unconfigured += toText(part.name);
    }
    return chosen;
}

/// Two installations may well use the same ID, such as "orders". A moved one has no events of its own yet.
Result<> refuseOtherWatchOfSameId(Storage& storage, const WatchConfig& watch, const SavedState& backup)
{
    const Result<SavedState> present = loadState(storage, statePathsOf(watch));
    if (!present || !present->header || !present->ledger || !present->ledger->head().hasRecorded() ||
        present->ledger->head().uuid == backup.header->ledgerUuid || present->header->root == backup.header->root)
        return {};
    return fail(
        ErrorKind::State,
        filled(Tr::tr("It seems to be of another installation: its watch of this ID is for %1, and the one here "
                      "has events of its own for %2. To replace those, clear the watch first."),
               backup.header->root.display(), present->header->root.display()));
}

Result<Restoration> restorationOf(Storage& storage, const WatchConfig& watch, SavedState backup)
{
    return Restoration::prepare(storage, watch, std::move(backup), Restoration::OtherHistory::GivesWayIfIdle);
}

/// Adds the present history, if it can be read, to the backup's private copy.
Result<> keepGroupHistory(Storage& storage, const GroupConfig& group, const GroupConfig& unpacked,
                          const std::string& archive, const Occasion& occasion)
{
    auto copy = Database::create(storage, GroupPaths(unpacked).database(), groupSchema());
    WP_TRY(copy);
    if (auto present = BatchStore::open(storage, group); present && *present && checkGroupDatabase(storage, group)) {
        WP_TRY(EntryMerger(**copy).addAllOf((*present)->database()));
        WP_TRY(takeOverRunRecord(**copy, (*present)->database()));
    }
    noteMaintenance(**copy, "restore", archive, occasion);
    return (*copy)->commit();
}

Result<> replaceGroupDatabase(Storage& storage, const GroupConfig& group, const GroupConfig& unpacked)
{
    const std::string database = GroupPaths(group).database();
    WP_TRY(removeDatabase(storage, database));
    WP_TRY(snapshotLedger(storage, GroupPaths(unpacked).database(), database));
    return syncWhereSupported(storage, group.stateDir);
}

} // namespace

Result<InstallationRestore> InstallationRestore::prepare(Storage& storage, const Config& config,
                                                         const std::string& file)
{
    Result<InstallationBackup> backup = InstallationBackup::open(storage, file);
    WP_TRY(backup);
    InstallationRestore restore(storage, std::move(*backup));
    Result<> checked = restore.choose(config);
    if (checked)
        checked = restore.checkAndPlan();
    if (!checked)
        return unusableBackup(file, checked.error());
    return restore;
}

Result<> InstallationRestore::choose(const Config& config)
{
    PartsLeftAlone left;
    watches_ = chooseSaved(config.watches, &WatchConfig::id, backup_.watches(), left);
    if (left.unconfigured.size() == std::ssize(backup_.watches())) {
        return fail(ErrorKind::State, filled(Tr::tr("It is of another installation: this configuration has the ID of "
                                                    "none of its watches (%1)."),
                                             left.unconfigured.join(", ")));
    }
    groups_ = chooseSaved(config.groups, &GroupConfig::name, backup_.groups(), left);

    const auto name = [&](const QStringList& names, const QString& sentence) {
        if (!names.isEmpty())
            leftAlone_ += filled(sentence, names.join(", "));
    };
    name(left.unconfigured, Tr::tr("Not restored, because this configuration lacks them: %1."));
    name(left.damaged, Tr::tr("Not restored, because they were damaged when the backup was made: %1."));
    name(left.absent, Tr::tr("Left as they are, because the backup has no state for them: %1."));
    plan_.hasWarning = !left.unconfigured.isEmpty() || !left.damaged.isEmpty();
    return {};
}

/// One watch at a time, here and in install(), so that sixty need no more memory or descriptors than one.
Result<> InstallationRestore::checkAndPlan()
{
    QStringList lines = {filled(Tr::tr("Everything goes back to the backup of %1. Watches: %2. Groups: %3."),
                                backup_.madeAt(), watches_.size(), groups_.size())};
    for (const WatchConfig& watch : watches_) {
        Result<SavedState> saved = loadUnpacked(*storage_, backup_.pathsOf(watch));
        if (const Result<> fits = saved ? refuseOtherWatchOfSameId(*storage_, watch, *saved) : fail(saved.error());
            !fits)
            return aboutPart(watch.name, fits.error());
        const Result<Restoration> restoration = restorationOf(*storage_, watch, std::move(*saved));
        if (!restoration)
            return aboutPart(watch.name, restoration.error());
        const MaintenancePlan plan = restoration->plan();
        for (const QString& line : plan.consequence.split(u'\n'))
            plan_.names += printable(filled("[%1] %2", watch.name, line));
        if (plan.hasWarning)
            needAdopting_ += toText(watch.name);
    }
    for (const GroupConfig& group : groups_) {
        if (!checkGroupDatabase(*storage_, backup_.unpacked(group)))
            return aboutPart(group.name, {ErrorKind::State, Tr::tr("Its record of batches is damaged.")});
        plan_.names += printable(filled(Tr::tr("[%1] Its batches become the backup's."), group.name));
    }
    plan_.hasWarning = plan_.hasWarning || !needAdopting_.isEmpty();
    plan_.isNeeded = !watches_.empty() || !groups_.empty();
    lines += plan_.isNeeded ? Tr::tr("Files delivered since then come again. The present state of each watch and group "
                                     "is first archived in its state folder.")
                            : Tr::tr("There is nothing to restore.");
    plan_.consequence = (lines + notes()).join(u'\n');
    return {};
}

QStringList InstallationRestore::notes() const
{
    if (needAdopting_.isEmpty())
        return leftAlone_;
    return leftAlone_ + QStringList(filled(Tr::tr("These have another root or other filters here, and start only once "
                                                  "their history is kept for those (adopt --all): %1."),
                                           needAdopting_.join(", ")));
}

std::vector<std::pair<std::string, StatePaths>> InstallationRestore::lockedPaths() const
{
    std::vector<std::pair<std::string, StatePaths>> all;
    all.reserve(groups_.size() + watches_.size());
    for (const GroupConfig& group : groups_)
        all.emplace_back(group.name, GroupPaths(group).files());
    for (const WatchConfig& watch : watches_)
        all.emplace_back(watch.name, statePathsOf(watch));
    return all;
}

Result<> InstallationRestore::refuseRunning() const
{
    for (const auto& [name, paths] : lockedPaths()) {
        if (const Result<> stopped = refuseRunningState(*storage_, paths); !stopped)
            return aboutPart(name, stopped.error());
    }
    return {};
}

Result<MaintenanceOutcome> InstallationRestore::perform(const Clock& clock, const Maintenance::StageListener& onStage,
                                                        const Actor& by) const
{
    std::vector<FileLock> locks;
    for (const auto& [name, paths] : lockedPaths()) {
        Result<FileLock> lock = lockState(*storage_, paths);
        if (!lock)
            return aboutPart(name, lock.error());
        locks.push_back(std::move(*lock));
    }

    if (onStage)
        onStage(MaintenanceStage::Archiving);
    std::vector<int64_t> generations;
    std::vector<std::string> archives;
    for (const WatchConfig& watch : watches_) {
        const StatePaths paths = statePathsOf(watch);
        const std::optional<ArchivedState> before = summaryOf(loadState(*storage_, paths));
        generations.push_back(before ? before->generation : 0);
        const auto made = archiveExisting(*storage_, paths, stateFiles(paths), "restore", clock.wallNow(), before);
        if (!made)
            return aboutPart(watch.name, made.error());
        archives.push_back(*made);
    }
    for (const GroupConfig& group : groups_) {
        const GroupPaths paths(group);
        const std::vector files = {paths.database() + "-wal", paths.database()};
        const auto made = archiveExisting(*storage_, paths.files(), files, "restore", clock.wallNow());
        if (!made)
            return aboutPart(group.name, made.error());
        archives.push_back(*made);
    }

    if (onStage)
        onStage(MaintenanceStage::Changing);
    if (const Result<> installed = install(generations, archives, {by, clock.wallNow()}); !installed)
        return unfinishedChange(installed.error(), {});
    const QString done =
        filled(Tr::tr("The backup was restored. Watches: %1. Groups: %2."), watches_.size(), groups_.size());
    return MaintenanceOutcome{.message = (QStringList(done) + notes()).join(u'\n'), .hasWarning = plan_.hasWarning};
}

Result<> InstallationRestore::install(const std::vector<int64_t>& generations, const std::vector<std::string>& archives,
                                      const Occasion& occasion) const
{
    for (const WatchConfig& watch : watches_)
        WP_TRY(forceCommitIntent(*storage_, statePathsOf(watch)));
    for (size_t position = 0; position < watches_.size(); ++position) {
        Result<SavedState> saved = loadUnpacked(*storage_, backup_.pathsOf(watches_[position]));
        WP_TRY(saved);
        Result<Restoration> restoration = restorationOf(*storage_, watches_[position], std::move(*saved));
        WP_TRY(restoration);
        WP_TRY(restoration->install(generations[position], archives[position], occasion));
    }
    for (size_t position = watches_.size(); const GroupConfig& group : groups_) {
        WP_TRY(keepGroupHistory(*storage_, group, backup_.unpacked(group), archives[position++], occasion));
        WP_TRY(replaceGroupDatabase(*storage_, group, backup_.unpacked(group)));
    }
    for (const WatchConfig& watch : watches_)
        WP_TRY(removeCommitIntent(*storage_, statePathsOf(watch)));
    return {};
}

} // namespace wp
