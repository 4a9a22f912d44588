#pragma once

#include "state/maintenance/maintenance.h"

// What the actions of Maintenance have in common.
namespace wp {

inline MaintenancePlan neededPlan(const QStringList& lines, QStringList names = {})
{
    return {true, lines.join(u'\n'), std::move(names)};
}

/// Nothing if it did not load, or has no checkpoint.
std::optional<ArchivedState> summaryOf(const Result<SavedState>& state);

/// The next generation of `state`, with its saved root and scope, stamped with the ledger's present position.
Checkpoint restamped(const SavedState& state, WallTime now);

Result<> removeLedger(Storage& storage, const StatePaths& paths);

/// The ledger if it opens and passes SQLite's check; null if it is missing or damaged.
Result<std::unique_ptr<Ledger>> openSoundLedger(Storage& storage, const StatePaths& paths);

/// For a failure after the archive was made.
tl::unexpected<Error> unfinishedChange(const Error& cause, const std::string& archive);

/// Adds where the earlier state went, if there was any.
QString withArchive(const QString& done, const std::string& archive);

} // namespace wp
