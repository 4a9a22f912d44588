#pragma once

#include "state/maintenance/maintenance.h"
#include "tests/support/scratch.h"

namespace wp::test {

/// A watch with the ID "w" whose saved state is written directly, with no engine. It has "in", "state" and
/// "watchpost.toml".
class SavedWatch {
public:
    /// `settings` are further lines of its [[watch]] table.
    explicit SavedWatch(const std::string& settings = {});

    /// Commits a CREATED event for each name, after a first start if there was none.
    void record(const std::vector<std::string>& names, DeliveryState state = DeliveryState::Delivered);
    /// The same in a process that is then killed, so that the records lie in the ledger's journal.
    void recordAndGetKilled(const std::vector<std::string>& names, DeliveryState state);
    void saveCheckpoint();
    /// Makes the state one checkpoint of schema 1, with no ledger.
    void writeSchemaOne(const std::vector<std::string>& names);

    /// Throws if the state would be refused.
    SavedState load();
    /// The known files, sorted and joined by spaces.
    QString known();
    /// The undelivered events, in order and joined by spaces.
    QString undelivered();
    /// Every file in the state folder but the lock and SQLite's shared memory.
    std::map<std::string, std::string> bytes() const;
    std::vector<Archive> archives();
    Maintenance maintenance() { return {disk, clock, watch}; }

    Scratch scratch;
    Config config;
    WatchConfig watch;
    StatePaths paths;
    DiskStorage disk;
    SystemClock clock;

private:
    SavedState commitEvents(const std::vector<std::string>& names, DeliveryState state);
};

} // namespace wp::test
