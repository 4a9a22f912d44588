#include "state/maintenance/maintenance_steps.h"

#include "base/text.h"
#include "state/maintenance/backup.h"

namespace wp {

std::optional<ArchivedState> summaryOf(const Result<SavedState>& state)
{
    if (!state || !state->header)
        return std::nullopt;
    return ArchivedState{state->header->generation, static_cast<int64_t>(state->known.fileCount())};
}

Checkpoint restamped(const SavedState& state, WallTime now)
{
    Checkpoint checkpoint{*state.header, state.known};
    CheckpointHeader& header = checkpoint.header;
    header.schema = currentSchema;
    ++header.generation;
    header.savedAt = now;
    header.ledgerUuid = state.ledger ? state.ledger->head().uuid : "";
    header.ledgerPosition = state.ledger ? state.ledger->head().position : 0;
    return checkpoint;
}

Result<> removeLedger(Storage& storage, const StatePaths& paths)
{
    // The database goes first: without its journal, it would pass for a sound but older one.
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        WP_TRY(storage.remove(paths.ledger() + suffix));
    return {};
}

Result<std::unique_ptr<Ledger>> openSoundLedger(Storage& storage, const StatePaths& paths)
{
    auto ledger = Ledger::open(storage, paths.ledger());
    if (ledger && *ledger) {
        if (const Result<> checked = (*ledger)->database().checkIntegrity(); !checked)
            ledger = fail(checked.error());
    }
    if (!ledger && isDamage(ledger.error()))
        return std::unique_ptr<Ledger>();
    return ledger;
}

tl::unexpected<Error> unfinishedChange(const Error& cause, const std::string& archive)
{
    const QString message = filled(Tr::tr("The change did not finish (%1). Mend that, and try again."), cause.message);
    return fail({ErrorKind::Failure, withArchive(message, archive), cause.systemCode});
}

QString withArchive(const QString& done, const std::string& archive)
{
    return archive.empty() ? done : done + u'\n' + filled(Tr::tr("The earlier state is archived in %1"), archive);
}

} // namespace wp
