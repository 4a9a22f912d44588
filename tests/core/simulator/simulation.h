#pragma once

#include "tests/core/simulator/event_model.h"
#include "tests/core/simulator/producer.h"
#include "tests/core/simulator/simulated_process.h"
#include "tests/core/simulator/volatile_storage.h"

namespace wp::test {

/// One seed's story: a watch with random settings lives through a storm, and must have caught up once it is over.
class Simulation {
public:
    /// `defaults` is a valid watch, of which the seed varies the settings.
    Simulation(uint64_t seed, const WatchConfig& defaults);

    /// Throws BrokenGuarantee.
    void run();
    /// Everything that happened, a line each.
    const std::vector<std::string>& story() const { return story_; }
    /// How often each kind of thing happened, so that a test can tell that the storm is one.
    const std::map<std::string, int>& tally() const { return tally_; }

private:
    struct JumpingClock final : Clock {
        Instant now() const override { return Instant(1000h + elapsed); }
        WallTime wallNow() const override { return fromEpochSeconds(1'800'000'000) + elapsed + wallOffset; }

        Nanos elapsed{};
        Nanos wallOffset{};
    };

    void storm();
    void troubleMachine();
    void calm();
    void catchUp();
    void checkAfterPowerLoss();

    /// Does one thing that the watch or its jobs could do now, or else lets time pass.
    void proceed();
    void passTime(Nanos span);
    void startProcess();
    void endProcess(bool losesPower);
    void reapProcess();
    void observe();
    void note(const std::string& what);
    void noteAndCount(const std::string& what);
    /// The disk is full or the root out of reach, so the watch may fail, for a cause that can pass.
    bool hasExcuse();
    bool isWatching() const;

    Dice dice_;
    JumpingClock clock_;
    WatchConfig config_;
    VolatileStorage storage_;
    std::shared_ptr<SimulatedTree> tree_;
    std::shared_ptr<SimulatedReceiver> receiver_;
    Producer producer_;
    EventModel model_;
    std::vector<std::string> story_;
    std::map<std::string, int> tally_;

    std::unique_ptr<SimulatedProcess> process_;
    std::optional<EventReader> ledger_;
    WatchStatus status_;
    bool isStorming_ = false;
    bool isStopping_ = false;
    bool hadExcuse_ = false; ///< at any time in this run
    bool failedForGood_ = false;
    Nanos highestWallOffset_{};
};

} // namespace wp::test
