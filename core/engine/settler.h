#pragma once

#include "engine/deletion_guard.h"
#include "engine/hasher.h"
#include "engine/markers.h"
#include "engine/recorder.h"
#include "engine/sightings.h"
#include "engine/waiting_files.h"
#include "engine/writer_tracker.h"

#include <list>
#include <unordered_set>

namespace wp {

/// Follows each nominated name until a fresh look makes it an event, or nothing.
class Settler {
public:
    /// What a tick learnt that only a scan can clear up.
    struct Doubts {
        std::optional<Error> unreachable;
        bool placeChanged = false;
    };

    Settler(EngineParts& parts, DeletionGuard& guard, WriterTracker& writers, Markers& markers);

    // Nominations. None of them decides anything.
    void hint(std::string path);
    size_t hintCount() const { return hints_.size(); }
    void dropHints();
    void nominate(Sightings sightings);
    /// A full scan begins, and would find again the sightings that are still to be admitted.
    void admitAllSoon() { isPaced_ = false; }
    void nominateDeparture(const std::string& path, bool atOnce = false);
    /// As a hint that no overflow drops, for a known file.
    void lookSoon(const std::string& path);
    /// See Engine::lookAgain().
    void lookAgain(const std::string& path);
    /// A full scan has ended, so the files that wait for something other than time get another look.
    void wakeParked();

    /// While one of our own actions moves a file, nothing is concluded about its name.
    void setPinned(const std::string& path, bool pinned);
    bool isPinned(const std::string& path) const { return pinned_.contains(path); }
    bool isDeparting(std::string_view path) const;
    bool isSettling(const std::string& path) const;

    /// Records what has become ready, and returns when it next has work. Every file that arrived before
    /// `nominatedThrough` has been nominated.
    Result<Instant> tick(Instant nominatedThrough);
    Doubts takeDoubts() { return std::exchange(doubts_, {}); }

    /// Nothing waits for a timer or a look.
    bool isIdle() const;
    std::span<const Probe> beingLookedAt() const { return prober_.current(); }
    const Candidates& candidates() const { return candidates_; }
    const Recorder& recorder() const { return recorder_; }
    size_t pendingCount() const;
    WaitingFiles waiting() const { return {parts_, candidates_, readiness_, prober_.current()}; }

private:
    using Item = Candidates::Item;

    /// A candidate that its latest look has found ready.
    struct Ready {
        Item* item = nullptr;
        const Probe* probe = nullptr;
    };

    struct Nomination {
        Sightings sightings; ///< never empty
        Instant at;
    };

    /// Whether there are sightings, and room for them among the candidates.
    bool mayAdmit() const;
    void admit(Sighting sighting, Instant seenAt);
    void startRound();
    Probe probeOf(Item& item) const;
    Result<> conclude(const ProbeRound& round, Instant nominatedThrough);
    /// Whether a hint has found a new file while older sightings are still to be admitted.
    bool wouldJumpQueue(const Probe& probe) const;
    /// These three return the candidate if it is ready.
    Item* observe(const Probe& probe, Instant lookedAt);
    Item* observeAbsence(const Probe& probe, Item* item);
    Item* observePresence(const Probe& probe, Item* item, Instant lookedAt);
    void observeWriters(const Probe& probe, Item& item);
    MarkerState observeMarker(const Probe& probe, const Candidate& candidate, Instant lookedAt);
    /// Takes the files out of `ready` that must wait for others with the same marker.
    void keepTogether(const ProbeRound& round, std::vector<Ready>& ready, Instant nominatedThrough);
    Result<> record(std::vector<Ready> ready);

    Item& beginVersion(std::string path, const FileFacts& facts, const std::optional<KnownFile>& known);
    bool isSameVersion(const Candidate& candidate, const FileFacts& facts) const;
    /// What maximum_entries allows: files on their way out take no room. They are counted only if `count` needs it.
    size_t limitFor(size_t count) const;
    void wake(Item& item);
    void wakeMarkerWaiters(const std::set<std::string>& paths);
    void noteProblem(Item& item, const QString& problem);
    void noteHash(Item& item, const Result<uint64_t>& hash);
    void overtake(const std::string& path);

    EngineParts& parts_;
    DeletionGuard& guard_;
    WriterTracker& writers_;
    Markers& markers_;
    Readiness readiness_;
    Recorder recorder_;
    Prober prober_;
    Candidates candidates_;
    Hasher hasher_;
    std::unordered_set<std::string> hints_;
    std::unordered_set<std::string> hintedInRound_; ///< the names in the running round that are not candidates
    std::list<Nomination> nominations_;
    bool isPaced_ = false;
    std::unordered_set<std::string> pinned_;
    std::unordered_set<std::string> overtaken_; ///< names of which we know more than the running round does
    bool markersNeedReview_ = false;
    Doubts doubts_;
    Instant tickTime_; ///< one for all that a tick sees, so that files seen together fall due together
};

} // namespace wp
