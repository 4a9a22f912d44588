#pragma once

#include "config/config.h"
#include "tests/core/simulator/simulated_tree.h"

namespace wp::test {

/// Writes into the tree at random, and makes trouble for whoever watches it. It uses few names, so that they collide.
class Producer {
public:
    static constexpr const char* excludedSuffix = ".tmp";

    Producer(Dice& dice, SimulatedTree& tree, const WatchConfig& config);

    /// These four return what they did.
    std::string changeFiles();
    /// Does something to the file of this name, or writes it if there is none.
    std::string changeFile(const std::string& path);
    /// Moves or removes the folder with this key; any, if a producer does not move that one.
    std::string changeFolder(std::string from = {});
    std::string changeTroubles();
    void closeAllFiles();

private:
    std::string anyName();
    /// New content and a new version for `file`.
    void fill(SimulatedFile& file, size_t extraBytes = 0);
    void stamp(SimulatedFile& file, Nanos age);
    std::string replace(const std::string& path);
    std::string open(const std::string& path);
    std::string goOnWriting();

    Dice& dice_;
    SimulatedTree& tree_;
    bool comparesContent_;
    size_t writes_ = 0;
    std::vector<FileRef> openFiles_; ///< one entry for each writer
};

} // namespace wp::test
