#include "state/maintenance/maintenance.h"

#include "base/text.h"
#include "config/name_filter.h"
#include "platform/directory.h"
#include "state/checkpoint_store.h"
#include "state/entry_rows.h"
#include "state/ledger_upgrade.h"
#include "state/maintenance/history_transfer.h"
#include "state/maintenance/maintenance_steps.h"
#include "state/maintenance/portable_backup.h"
#include "state/operations.h"
#include "state/state_errors.h"

namespace wp {
namespace {

tl::unexpected<Error> noSavedState(const StatePaths& paths)
{
    return fail(ErrorKind::State,
                filled(Tr::tr("The Watch ID \"%1\" has no saved state in %2. Start the watch once, or check its ID and "
                              "state folder."),
                       paths.id, paths.folder));
}

bool isCurrent(const SavedState& state)
{
    return state.header->schema == currentSchema && !(state.ledger && state.ledger->isOutdated());
}

QString alreadyCurrent()
{
    return Tr::tr("The saved state already has the current format.");
}

QString nothingToClear()
{
    return Tr::tr("There is no saved history to clear.");
}

} // namespace

Maintenance::Maintenance(Storage& storage, const Clock& clock, WatchConfig watch, StageListener onStage)
    : storage_(storage),
      clock_(clock),
      watch_(std::move(watch)),
      paths_(statePathsOf(watch_)),
      onStage_(std::move(onStage))
{
}

Maintenance& Maintenance::onBehalfOf(Actor actor)
{
    actor_ = std::move(actor);
    return *this;
}

std::optional<Refusal> Maintenance::refusal() const
{
    const Result<SavedState> state = loadState(storage_, paths_);
    if (!state)
        return Refusal{state.error().message, isDamage(state.error()) ? std::optional(Remedy::Restore) : std::nullopt};
    if (const Result<> same = refuseOtherScope(*state, watch_); !same)
        return Refusal{same.error().message, Remedy::Adopt};
    return std::nullopt;
}

Result<MaintenanceOutcome> Maintenance::backup(const std::string& portableFile) const
{
    const Result<bool> any = anyExists(storage_, stateFiles(paths_));
    WP_TRY(any);
    if (!*any)
        return noSavedState(paths_);
    if (!portableFile.empty())
        WP_TRY(refuseOverwritingOtherFile(storage_, portableFile));

    const Result<std::string> archive = [&]() -> Result<std::string> {
        const std::optional<ArchivedState> state = summaryOf(loadState(storage_, paths_));
        const Result<FileLock> lock = lockState(storage_, paths_);
        const bool isRunning = !lock && lock.error().kind == ErrorKind::Locked;
        if (!isRunning)
            WP_TRY(lock);
        enter(MaintenanceStage::Archiving);
        const std::vector<std::string> files =
            isRunning ? std::vector{paths_.backup(), paths_.checkpoint(), paths_.ledger()} : stateFiles(paths_);
        return archiveFiles(storage_, paths_, files, "backup", clock_.wallNow(), state,
                            isRunning ? LedgerCopy::Snapshot : LedgerCopy::AsItIs);
    }();
    if (!archive)
        return archivingFailed(archive.error());

    QString made = filled(Tr::tr("The backup is in %1"), *archive);
    if (!watch_.group.empty()) {
        made += u'\n' + filled(Tr::tr("It lacks the group \"%1\" and its other topics. To take those too, back up "
                                      "everything (backup --all)."),
                               watch_.group);
    }
    if (portableFile.empty())
        return MaintenanceOutcome{made, *archive};
    const Result<MaintenanceOutcome> exported = exportArchive(*archive, portableFile);
    if (!exported)
        return fail(exported.error().kind, exported.error().message + u'\n' + made);
    return MaintenanceOutcome{made + u'\n' + exported->message, *archive};
}

Result<MaintenanceOutcome> Maintenance::exportArchive(const std::string& archive, const std::string& portableFile) const
{
    WP_TRY(refuseOverwritingOtherFile(storage_, portableFile));
    const Result<> packed = packBackup(storage_, portableFile, [&](const AddToBackup& add) -> Result<> {
        const auto names = storage_.list(archive);
        WP_TRY(names);
        for (const std::string& name : *names)
            WP_TRY(add(name, joinPath(archive, name)));
        return {};
    });
    if (!packed)
        return unwritableBackup(packed.error());
    return MaintenanceOutcome{filled(Tr::tr("A portable copy is in %1"), portableFile)};
}

Result<MaintenanceOutcome> Maintenance::removeArchives(const std::vector<std::string>& folders) const
{
    for (const std::string& folder : folders) {
        if (parentPath(realPath(folder)) != realPath(paths_.history()))
            return fail(ErrorKind::Usage, filled(Tr::tr("%1 is not one of this watch's archives."), folder));
    }
    for (const std::string& folder : folders) {
        if (const Result<> removed = removeArchive(storage_, folder); !removed) {
            return fail(ErrorKind::Failure, filled(Tr::tr("An archive cannot be removed (%1). Check its permissions."),
                                                   removed.error().message));
        }
    }
    return MaintenanceOutcome{filled(Tr::tr("Archives removed: %1."), folders.size())};
}

Result<bool> Maintenance::hasAnythingToClear() const
{
    Result<bool> hasCheckpoints =
        anyExists(storage_, {paths_.commitIntent(), paths_.temporary(), paths_.backup(), paths_.checkpoint()});
    if (!hasCheckpoints || *hasCheckpoints)
        return hasCheckpoints;
    const auto ledger = openSoundLedger(storage_, paths_);
    if (ledger && *ledger)
        return (*ledger)->head().started || (*ledger)->head().hasRecorded();
    return anyExists(storage_, stateFiles(paths_));
}

Result<MaintenancePlan> Maintenance::planClear() const
{
    const Result<bool> any = hasAnythingToClear();
    WP_TRY(any);
    if (!*any)
        return MaintenancePlan{false, nothingToClear()};
    const auto ledger = Ledger::open(storage_, paths_.ledger());
    const std::optional<int64_t> undelivered =
        ledger ? std::optional(*ledger ? (*ledger)->undelivered() : 0) : std::nullopt;
    MaintenancePlan plan =
        neededPlan({filled(Tr::tr("The known files and the events of the Watch ID \"%1\" are removed."), watch_.id),
                    watch_.firstStart == FirstStart::EmitExisting
                        ? Tr::tr("At the next start, every file in the folder is processed as new.")
                        : Tr::tr("At the next start, the files in the folder are passed over as a new baseline."),
                    undelivered ? filled(Tr::tr("Undelivered events that go with it: %1."), *undelivered)
                                : Tr::tr("The ledger cannot be read, so its undelivered events cannot be counted.")});
    plan.undelivered = undelivered;
    const auto halfDone = ledger && *ledger ? eventsWithIntent(**ledger) : std::vector<Record>();
    if (halfDone && !halfDone->empty()) {
        plan.hasWarning = true;
        plan.consequence +=
            u'\n' +
            printable(filled(Tr::tr("Warning: a step is half done for \"%1\", which may have the hidden name %2. "
                                    "Run the watch first, or rename that file afterwards."),
                             halfDone->front().path, privateNameFor(halfDone->front().id.toString())));
    }
    return plan;
}

Result<MaintenanceOutcome> Maintenance::clear() const
{
    const Result<FileLock> lock = lockState(storage_, paths_);
    WP_TRY(lock);
    const Result<bool> any = hasAnythingToClear();
    WP_TRY(any);
    if (!*any)
        return MaintenanceOutcome{nothingToClear()};
    const Result<std::string> archive = archiveBefore("clear", summaryOf(loadState(storage_, paths_)));
    WP_TRY(archive);
    const Result<> cleared = underCommitIntent(storage_, paths_, [&]() -> Result<> {
        for (const std::string& file : {paths_.checkpoint(), paths_.temporary(), paths_.backup()})
            WP_TRY(storage_.remove(file));
        auto ledger = openSoundLedger(storage_, paths_);
        WP_TRY(ledger);
        if (!*ledger)
            WP_TRY(removeDatabase(storage_, paths_.ledger()));
        WP_TRY(makeLedgerCurrent(storage_, paths_, *ledger));
        WP_TRY(emptyLedger(**ledger));
        noteMaintenance((*ledger)->database(), "clear", *archive, occasion());
        return (*ledger)->commit();
    });
    if (!cleared)
        return unfinishedChange(cleared.error(), *archive);
    return MaintenanceOutcome{withArchive(Tr::tr("The saved history was cleared."), *archive), *archive};
}

Result<MaintenancePlan> Maintenance::planUpgrade() const
{
    const Result<SavedState> state = loadExisting();
    WP_TRY(state);
    if (isCurrent(*state))
        return MaintenancePlan{false, alreadyCurrent()};
    if (state->header->schema == currentSchema)
        return neededPlan(
            {Tr::tr("The ledger gets the current format, which keeps a history. Its events stay as they are.")});
    return neededPlan(
        {filled(Tr::tr("The checkpoint is rewritten from schema %1 to schema %2. Known files, which stay as "
                       "they are: %3."),
                state->header->schema, currentSchema, state->known.fileCount())});
}

Result<MaintenanceOutcome> Maintenance::upgrade() const
{
    const Result<FileLock> lock = lockState(storage_, paths_);
    WP_TRY(lock);
    Result<SavedState> state = loadExisting();
    WP_TRY(state);
    if (isCurrent(*state))
        return MaintenanceOutcome{alreadyCurrent()};
    const Result<std::string> archive = archiveBefore("upgrade", summaryOf(state));
    WP_TRY(archive);
    const Result<> saved = [&]() -> Result<> {
        WP_TRY(makeLedgerCurrent(storage_, paths_, state->ledger));
        noteMaintenance(state->ledger->database(), "upgrade", *archive, occasion());
        WP_TRY(state->ledger->commit());
        return state->header->schema == currentSchema
                   ? Result<>()
                   : saveOverForeign(storage_, paths_, restamped(*state, clock_.wallNow()));
    }();
    if (!saved)
        return unfinishedChange(saved.error(), *archive);
    return MaintenanceOutcome{withArchive(Tr::tr("The saved state now has the current format."), *archive), *archive};
}

Result<SavedState> Maintenance::loadExisting() const
{
    Result<SavedState> state = loadState(storage_, paths_);
    if (state && !state->header)
        return noSavedState(paths_);
    return state;
}

Result<std::string> Maintenance::archiveBefore(const char* action, const std::optional<ArchivedState>& state) const
{
    enter(MaintenanceStage::Archiving);
    Result<std::string> archive =
        archiveExisting(storage_, paths_, stateFiles(paths_), action, clock_.wallNow(), state);
    WP_TRY(archive);
    enter(MaintenanceStage::Changing);
    return archive;
}

void Maintenance::enter(MaintenanceStage stage) const
{
    if (onStage_)
        onStage_(stage);
}

QString archiveNotice(const WatchConfig& watch)
{
    return filled(Tr::tr("The present state is first archived in %1, so Restore can undo this."),
                  statePathsOf(watch).history());
}

} // namespace wp
