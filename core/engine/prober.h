#pragma once

#include "engine/candidates.h"
#include "engine/engine_parts.h"

namespace wp {

/// One fresh look at a name.
struct Probe {
    std::string path;
    /// The candidate that was due; null for a hint. Candidates are erased only when a round is concluded.
    Candidates::Item* due = nullptr;
    bool wasBlocked = false; ///< its candidate had been waiting for room
    bool checksWriters = false;
    std::optional<bool> isOpenForWriting; ///< nothing if it was not asked, or the source cannot tell
    Lookup file;
    std::optional<Lookup> marker;
    FolderIdentity root;
    uint64_t device = 0;
};

struct ProbeRound {
    std::vector<Probe> probes;
    Instant startedAt;
    std::optional<Error> error; ///< the source could not be reached, so the answers are Unknown
};

/// Looks at many names as jobs, one call to the source for each folder, one round at a time.
class Prober {
public:
    explicit Prober(EngineParts& parts) : parts_(parts) {}

    void start(std::vector<Probe> probes);
    /// From start() until its round is taken.
    bool isBusy() const { return round_.has_value(); }
    /// The names being looked at.
    std::span<const Probe> current() const { return round_ ? round_->probes : std::span<const Probe>(); }
    std::optional<ProbeRound> takeFinished();

private:
    struct FolderQuestion {
        std::string folder;
        std::vector<std::string> names; ///< with markers, each file's comes just before it
        std::vector<size_t> probes;
        std::vector<std::string> namesForWriters;
        std::vector<std::optional<bool>> areOpenForWriting;
        Result<FolderLookup> answer;
    };

    void ask(std::vector<FolderQuestion> questions);
    void note(FolderQuestion& question);

    EngineParts& parts_;
    std::optional<ProbeRound> round_;
    size_t running_ = 0;
};

} // namespace wp
