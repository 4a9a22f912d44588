#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/pattern.h"
#include "config/section_readers.h"

namespace wp {
namespace {

std::vector<std::string> readTopics(TableReader& reader, const Config& soFar)
{
    const NameIndex& watchNames = reader.reading().watchNames;
    std::set<const WatchConfig*> listed;
    std::vector<std::string> topics;
    for (const QString& topic : reader.texts("topics")) {
        const std::optional<size_t> position = watchNames.find(toBytes(topic));
        const WatchConfig* watch = position ? &soFar.watches.at(*position) : nullptr;
        if (!watch)
            reader.fault("topics", filled(Tr::tr("No watch is named \"%1\"."), topic) +
                                       (reader.hasFault("topics") ? QString() : didYouMean(topic, watchNames.all())));
        else if (!listed.insert(watch).second)
            reader.fault("topics", filled(Tr::tr("\"%1\" is listed twice. Keep one."), topic));
        else if (!watch->group.empty())
            reader.fault("topics",
                         filled(Tr::tr("\"%1\" already belongs to the group \"%2\". A watch can be in one group only."),
                                topic, watch->group));
        else
            topics.push_back(watch->name);
    }
    return topics;
}

void readCollector(TableReader& reader, GroupConfig& group)
{
    group.minimumDelay = reader.millis("batch_min_delay_ms");
    group.addedDelay = reader.millis("added_topic_delay_ms");
    group.maximumDelay = reader.millis("batch_max_delay_ms");
    if (group.minimumDelay > group.maximumDelay) {
        reader.fault(
            reader.has("batch_min_delay_ms") ? "batch_min_delay_ms" : "batch_max_delay_ms",
            filled(
                Tr::tr("batch_min_delay_ms (%1) is above batch_max_delay_ms (%2). Lower the one or raise the other."),
                group.minimumDelay.count(), group.maximumDelay.count()));
    }

    const QStringList topics = reader.texts("topics");
    const std::set<QString> listed(topics.begin(), topics.end());
    for (const QString& topic : reader.texts("required")) {
        if (!listed.contains(topic))
            reader.fault(
                "required",
                filled(Tr::tr("\"%1\" is not among this group's topics. Add it there, or remove it here."), topic));
        group.required.push_back(toBytes(topic));
    }

    group.requiredEveryTime = reader.flag("required_every_time");
    if (group.requiredEveryTime && group.required.empty())
        reader.warn("required_every_time", Tr::tr("No topic is required, so it does nothing. Name them in required."));
    group.onCorrection = reader.choice<OnCorrection>("on_correction");

    group.batchKey = reader.text("batch_key");
    group.batchKeyFrom = reader.choice<BatchKeyFrom>("batch_key_from");
    if (group.batchKey.isEmpty() && group.batchKeyFrom == BatchKeyFrom::Path)
        reader.fault("batch_key_from",
                     Tr::tr("There is no key to search for. Set batch_key, such as '^([^/]+)/' for each subfolder."));
    if (group.batchKey.isEmpty())
        return;
    if (const auto regex = boundedRegex(group.batchKey, false); !regex)
        reader.fault("batch_key", regex.error().message);
    else if (regex->captureCount() != 1)
        reader.fault(
            "batch_key",
            filled(
                Tr::tr(
                    "It has %1 captures, and needs exactly one, as in '_(\\d{8})'. Write other brackets as (?:...)."),
                regex->captureCount()));
}

} // namespace

GroupConfig readGroup(TableReader& reader, const Config& soFar)
{
    reader.checkKeys({}, {"before", "after", "on_failure"});
    GroupConfig group{.name = reader.bytes("name"),
                      .topics = readTopics(reader, soFar),
                      .mode = reader.choice<GroupMode>("mode"),
                      .pollingDelay = reader.millis("polling_delay_ms"),
                      .stateDir = reader.path("state_dir"),
                      .before = readSteps(reader, "before", StepPlace::BatchOrAlert),
                      .after = readSteps(reader, "after", StepPlace::BatchOrAlert),
                      .onFailure = readSteps(reader, "on_failure", StepPlace::BatchOrAlert)};
    group.keyHashes = reader.keyHashes();
    readCollector(reader, group);
    warnOfBatchFields(reader);
    const bool hasSteps = !group.before.empty() || !group.after.empty() || !group.onFailure.empty();
    if (group.mode == GroupMode::Parallel && (hasSteps || !group.required.empty()))
        reader.warn("mode", Tr::tr("PARALLEL has no batches, so required, before, after and on_failure do nothing."));
    if (!reader.reading().groupNames.add(group.name))
        reader.fault("name", filled(Tr::tr("Another group is named \"%1\". Choose another name."), group.name));
    if (group.name.find('/') != std::string::npos || group.name.starts_with('.') || group.name.size() > 128)
        reader.fault(
            "name",
            Tr::tr("It names files, so it cannot hold \"/\", start with \".\" or pass 128 bytes. Choose another."));

    if (!group.topics.empty()) {
        const WatchConfig& first = soFar.watches.at(reader.reading().watchNames.find(group.topics.front()).value_or(0));
        if (group.stateDir.empty())
            group.stateDir = first.stateDir;
        group.retryAttempts = first.retryAttempts;
        group.retryDelay = first.retryDelay;
        group.stopGrace = first.stopGrace;
        group.keepEventsDays = first.keepEventsDays;
    }
    return group;
}

} // namespace wp
