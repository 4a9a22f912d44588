#include "tests/core/simulator/event_model.h"

#include "tests/core/simulator/producer.h"

namespace wp::test {
namespace {

void guarantee(bool holds, const char* otherwise, const Record& record)
{
    if (!holds)
        throw BrokenGuarantee(otherwise + (": " + describeRecord(record)));
}

bool isInScope(const std::string& path)
{
    return !path.ends_with(Producer::excludedSuffix);
}

} // namespace

std::string describeRecord(const Record& record)
{
    return "#" + std::to_string(record.sequence) + " " + recordKindName(record.kind) + " " + record.path;
}

EventModel::EventModel(SimulatedTree& tree, const SimulatedReceiver& receiver, const WatchConfig& config)
    : tree_(tree), receiver_(receiver), config_(config)
{
}

void EventModel::acceptBaseline()
{
    for (const auto& [path, file] : tree_.files()) {
        if (isInScope(path))
            believed_[path] = {file.facts.version, file.content};
    }
}

void EventModel::take(const Record& record)
{
    guarantee(record.sequence == position() + 1, "a record is missing before", record);
    records_.push_back(record);
    const auto belief = believed_.find(record.path);
    const bool isKnown = belief != believed_.end();
    const bool wasProvenAbsent = tree_.takeProofOfAbsence(record.path);
    guarantee(isKnown || record.kind == RecordKind::Created, "a change to a file that was never reported", record);

    if (record.kind == RecordKind::Deleted) {
        guarantee(wasProvenAbsent, "a file that exists is DELETED", record);
        guarantee(!receiver_.movedAway(record.path, record.version), "our own move is DELETED", record);
    }
    if (record.kind == RecordKind::Deleted || record.kind == RecordKind::Forgotten) {
        believed_.erase(belief);
        return;
    }
    guarantee(isInScope(record.path) && tree_.everHad(record.path, record.version), "a version that never was", record);
    guarantee(!isKnown || record.kind != RecordKind::Created, "a known file is recorded as new", record);
    const bool isNews = !isKnown || !isSame(belief->second, record.version, record.content.hash);
    guarantee(isNews || record.kind == RecordKind::Refreshed, "a version is recorded twice", record);
    guarantee(!isNews || record.kind != RecordKind::Refreshed, "a change is recorded with no event", record);
    believed_[record.path] = {record.version, record.content.hash};
}

std::string EventModel::differenceFromTree() const
{
    for (const auto& [path, file] : tree_.files()) {
        const auto belief = believed_.find(path);
        if (isInScope(path) && (belief == believed_.end() || !isSame(belief->second, file.facts.version, file.content)))
            return "the last version of " + path + " was never reported";
    }
    for (const auto& [path, belief] : believed_) {
        if (!tree_.files().contains(path))
            return "the deletion of " + path + " was never reported";
    }
    return {};
}

void EventModel::checkUnchanged(const Record& stored) const
{
    guarantee(stored.sequence <= position() && records_[static_cast<size_t>(stored.sequence - 1)].id == stored.id,
              "a committed record was lost, and replaced by", stored);
}

void EventModel::checkKnownFiles(const FileIndex& known) const
{
    const bool agrees = std::ranges::all_of(believed_, [&](const auto& entry) {
        return known.find(entry.first).value_or(KnownFile()).version == entry.second.version;
    });
    if (!agrees || known.fileCount() != believed_.size())
        throw BrokenGuarantee("the saved state is not what the records add up to");
}

void EventModel::checkDeliveries(bool inOrder) const
{
    std::map<std::string, size_t> latestOfPath;
    size_t events = 0;
    for (const Record& record : records_) {
        if (record.kind > RecordKind::Deleted || !config_.events.contains(record.kind))
            continue;
        ++events;
        const auto receipt = receiver_.receipts().find(record.id.toString());
        guarantee(receipt != receiver_.receipts().end(), "an event was never delivered", record);
        guarantee(!receipt->second.changedOnRedelivery, "an event changed between deliveries", record);
        const size_t order = receipt->second.order;
        guarantee(std::exchange(latestOfPath[record.path], order) <= order || !inOrder,
                  "an event overtook an earlier one of its file", record);
    }
    if (events != receiver_.receipts().size())
        throw BrokenGuarantee("something was delivered that the ledger does not have");
}

bool EventModel::isSame(const Belief& belief, const FileVersion& version, uint64_t content) const
{
    return belief.version == version &&
           (config_.changeDetection != ChangeDetection::Content || belief.content == content);
}

} // namespace wp::test
