#pragma once

#include "config/config.h"
#include "tests/core/simulator/simulated_tree.h"

namespace wp::test {

/// Writes into the tree at random, and makes trouble for whoever watches it. It uses few names, so that they collide.
class Producer {
public:
    static constexpr const char* excludedSuffix = ".tmp";

    Producer(Dice& dice, SimulatedTree& tree, const Clock& clock, const WatchConfig& config);

    /// Both return what they did.
    std::string changeFiles();
    std::string changeTroubles();

private:
    std::string anyFolder();
    std::string anyName();
    std::string write(const std::string& path, int64_t atLeast = 0);
    std::string changeFile(const std::string& path);
    std::string changeFolder();

    Dice& dice_;
    SimulatedTree& tree_;
    const Clock& clock_;
    bool comparesContent_;
    uint64_t writes_ = 0;
};

} // namespace wp::test
