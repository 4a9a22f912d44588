#include "tests/core/simulator/event_model.h"

#include "tests/core/simulator/producer.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace wp::test {
namespace {

bool leavesKnownFilesAlone(const Record& record)
{
    return record.isRedo || record.isSuccessor;
}

QJsonObject withoutFileName(const std::string& json)
{
    QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    object.remove("filename");
    return object;
}

} // namespace

std::string describeRecord(const Record& record)
{
    const char* role = record.isRedo ? " (redo)" : record.isSuccessor ? " (successor)" : "";
    return "#" + std::to_string(record.sequence) + " " + recordKindName(record.kind) + " " + record.path + role;
}

void guarantee(bool holds, const char* otherwise, const Record& record)
{
    if (!holds)
        throw BrokenGuarantee(otherwise + (": " + describeRecord(record)));
}

bool isInScope(const std::string& path)
{
    return !path.ends_with(Producer::excludedSuffix) && !hasPrivateName(path);
}

bool isEmitted(const Record& record)
{
    return record.kind <= RecordKind::Deleted && record.delivery.state != DeliveryState::Suppressed;
}

bool isDeparture(const Record& record)
{
    return (record.kind == RecordKind::Deleted && !record.isRedo) || record.kind == RecordKind::Forgotten;
}

void EventModel::acceptBaseline()
{
    for (const auto& [path, file] : tree_.files()) {
        if (isInScope(path))
            believed_[path] = {file->facts.version, hashOfBytes(file->bytes)};
    }
}

void EventModel::take(const Record& record, bool isOwnEdit)
{
    guarantee(record.sequence == position() + 1, "a record is missing before", record);
    records_.push_back(record);
    if (leavesKnownFilesAlone(record))
        takeRepetition(record);
    else
        takeChange(record, isOwnEdit);
    if (isEmitted(record))
        undelivered_.insert(record.sequence);
}

void EventModel::takeChange(const Record& record, bool isOwnEdit)
{
    const auto belief = believed_.find(record.path);
    const bool isKnown = belief != believed_.end();
    const bool wasProvenAbsent = tree_.takeProofOfAbsence(record.path);
    guarantee(isKnown || record.kind == RecordKind::Created, "a change to a file that was never reported", record);
    guarantee(isEmitted(record) == config_.events.contains(record.kind), "the events setting is not kept", record);

    if (record.kind == RecordKind::Deleted)
        guarantee(wasProvenAbsent, "a file that exists is DELETED", record);
    if (isDeparture(record)) {
        believed_.erase(belief);
        return;
    }
    guarantee(isInScope(record.path) && !tree_.pastOf(record.path, record.version).empty(), "a version that never was",
              record);
    guarantee(!isKnown || record.kind != RecordKind::Created, "a known file is recorded as new", record);
    const bool isRefresh = record.kind == RecordKind::Refreshed;
    const bool isNews = !isKnown || !isSame(belief->second, record.version, record.content.hash);
    guarantee(isNews || isRefresh, "a version is recorded twice", record);
    guarantee(!isNews || !isRefresh || isOwnEdit, "a change is recorded with no event", record);
    believed_[record.path] = {record.version, record.content.hash,
                              isRefresh ? !isNews && belief->second.hasEvent : isEmitted(record)};
}

void EventModel::takeRepetition(const Record& event)
{
    guarantee(!tree_.pastOf(event.path, event.version).empty() || !event.delivery.whereabouts.sourcePath.empty(),
              "a version that never was", event);
    if (event.isRedo) {
        guarantee(redosAsked_-- > 0, "a redo that nobody asked for", event);
        // A successor must come after it, so a new one may replace the event that the known version has.
        if (const auto belief = believed_.find(event.path); belief != believed_.end())
            belief->second.hasEvent = false;
    } else if (event.delivery.whereabouts.sourcePath.empty()) {
        const auto belief = believed_.find(event.path);
        guarantee(belief != believed_.end() && belief->second.version == event.version,
                  "a successor is not about the known version", event);
        guarantee(!std::exchange(belief->second.hasEvent, true), "a version gets a second event", event);
    }
}

void EventModel::update(const Record& event)
{
    const DeliveryState state = event.delivery.state;
    guarantee(state != DeliveryState::Discarded || discarded_.contains(event.sequence),
              "an event is discarded that no operator gave up", event);
    records_[static_cast<size_t>(event.sequence - 1)].delivery = event.delivery;
    // An earlier event that finds this version still gives way to an event of its own.
    if (const auto belief = believed_.find(event.path);
        state == DeliveryState::Discarded && belief != believed_.end() && belief->second.version == event.version)
        belief->second.hasEvent = false;
    hadFailure_ = hadFailure_ || state == DeliveryState::Failed;
    if (!isUndelivered(state))
        undelivered_.erase(event.sequence);
}

void EventModel::received(const std::string& id, const std::string& json)
{
    const std::string& first = receipts_.try_emplace(id, Receipt{receipts_.size(), json}).first->second.json;
    // Only `filename` may change, and only to follow the file into failed_dir.
    if (first != json && (config_.failedDir.empty() || withoutFileName(first) != withoutFileName(json)))
        throw BrokenGuarantee("an event changed between deliveries: " + first + " became " + json);
}

const Record* EventModel::find(const std::string& id) const
{
    const EventId parsed = EventId::parse(id).value();
    const auto index = static_cast<size_t>(parsed.sequence() - 1);
    return index < records_.size() && records_[index].id == parsed ? &records_[index] : nullptr;
}

bool EventModel::anyLater(const Record& record, const std::function<bool(const Record&)>& test) const
{
    return std::any_of(records_.begin() + record.sequence, records_.end(),
                       [&](const Record& later) { return later.path == record.path && test(later); });
}

std::string EventModel::differenceFromTree() const
{
    for (const auto& [path, file] : tree_.files()) {
        const auto belief = believed_.find(path);
        if (isInScope(path) &&
            (belief == believed_.end() || !isSame(belief->second, file->facts.version, hashOfBytes(file->bytes))))
            return "the last version of a file was never reported: " + path;
    }
    for (const auto& [path, belief] : believed_) {
        if (!tree_.files().contains(path))
            return "a deletion was never reported: " + path;
    }
    return {};
}

void EventModel::checkUnchanged(const Record& stored) const
{
    const Record* taken = find(stored.id.toString());
    guarantee(taken != nullptr, "a committed record was lost, and replaced by", stored);
    guarantee(taken->delivery.state == stored.delivery.state, "how an event ended was lost", stored);
}

void EventModel::checkKnownFiles(const FileIndex& known) const
{
    const bool agrees = std::ranges::all_of(believed_, [&](const auto& entry) {
        return known.find(entry.first).value_or(KnownFile()).version == entry.second.version;
    });
    if (!agrees || known.fileCount() != believed_.size())
        throw BrokenGuarantee("the saved state is not what the records add up to");
}

void EventModel::checkDeliveries() const
{
    std::map<std::string, size_t> latestOfPath;
    size_t received = 0;
    for (const Record& record : records_) {
        guarantee(!undelivered_.contains(record.sequence), "an event was never delivered", record);
        const auto receipt = receipts_.find(record.id.toString());
        if (!isEmitted(record) || receipt == receipts_.end())
            continue;
        ++received;
        // An event that has failed for good may be passed by later ones.
        const size_t order = receipt->second.order;
        guarantee(std::exchange(latestOfPath[record.path], order) <= order || hadFailure_,
                  "an event overtook an earlier one of its file", record);
    }
    if (received != receipts_.size())
        throw BrokenGuarantee("something was delivered that the ledger does not have");
}

bool EventModel::isSame(const Belief& belief, const FileVersion& version, uint64_t content) const
{
    return belief.version == version &&
           (config_.changeDetection != ChangeDetection::Content || belief.content == content);
}

} // namespace wp::test
