#pragma once

#include "model/file_index.h"
#include "tests/core/simulator/simulated_receiver.h"

namespace wp::test {

struct BrokenGuarantee : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What a reader of the ledger must believe about the tree. Its checks throw BrokenGuarantee.
class EventModel {
public:
    EventModel(SimulatedTree& tree, const SimulatedReceiver& receiver, const WatchConfig& config);

    /// Takes the tree as it is for a quiet baseline.
    void acceptBaseline();
    /// Checks the next committed record, and applies it.
    void take(const Record& record);
    Sequence position() const { return static_cast<Sequence>(records_.size()); }

    /// Empty if the records, applied in order, give the tree.
    std::string differenceFromTree() const;
    /// A record that was once committed is still the same.
    void checkUnchanged(const Record& stored) const;
    void checkKnownFiles(const FileIndex& known) const;
    /// `inOrder` is for runs in which no event failed for good.
    void checkDeliveries(bool inOrder) const;

private:
    struct Belief {
        FileVersion version;
        uint64_t content = 0;
    };

    bool isSame(const Belief& belief, const FileVersion& version, uint64_t content) const;

    SimulatedTree& tree_;
    const SimulatedReceiver& receiver_;
    const WatchConfig& config_;
    std::map<std::string, Belief> believed_;
    std::vector<Record> records_;
};

std::string describeRecord(const Record& record);

} // namespace wp::test
