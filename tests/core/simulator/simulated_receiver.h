#pragma once

#include "delivery/action.h"
#include "tests/core/simulator/simulated_tree.h"

namespace wp::test {

/// Stands in for every action: a receiver that is sometimes down or failing, and a move out of the tree.
class SimulatedReceiver final : public ActionRunner {
public:
    enum class Mood { Well, Down, Flaky, Refusing };

    struct Receipt {
        size_t order = 0; ///< of its first arrival
        std::string json;
        bool changedOnRedelivery = false;
    };

    SimulatedReceiver(Dice& dice, SimulatedTree& tree) : dice_(dice), tree_(tree) {}

    ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override;

    /// By event ID.
    const std::map<std::string, Receipt>& receipts() const { return receipts_; }
    bool movedAway(const std::string& path, const FileVersion& version) const;

    Mood mood = Mood::Well;

private:
    ActionOutcome move(const ActionInput& input);

    Dice& dice_;
    SimulatedTree& tree_;
    std::map<std::string, Receipt> receipts_;
    std::map<std::string, ActionFile> moved_; ///< by event ID
};

} // namespace wp::test
