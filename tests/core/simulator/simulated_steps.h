#pragma once

#include "tests/core/simulator/history_model.h"
#include "tests/core/simulator/simulated_files.h"

namespace wp::test {

/// The steps of one run of a watch. Custody and the file steps are the real ones; commands and webhooks are stand-ins.
class SimulatedSteps final : public ActionRunner {
public:
    struct World {
        SimulatedMachine& machine;
        const WatchPlan& plan;
        SimulatedPlaces& places;
        std::shared_ptr<SimulatedFiles> files;
        EventModel& events;
        CustodyModel& custody;
        HistoryModel& history;
        std::function<void(const ActionInput&)> onStep; ///< told of each step that custody lets start
    };

    explicit SimulatedSteps(World world);

    ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override;
    std::set<std::string> destinationMounts() override { return guarded_->destinationMounts(); }
    Result<Recovery> giveNameBack(const std::string& from, const std::string& to, const FileVersion& version,
                                  const Cancellation& cancellation) override;

private:
    class Bare;

    World world_;
    std::shared_ptr<ActionRunner> guarded_;
};

} // namespace wp::test
