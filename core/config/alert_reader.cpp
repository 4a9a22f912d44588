#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/section_readers.h"

namespace wp {
namespace {

/// The positions of the watches that `watches` names, by themselves or by their group.
std::set<size_t> readNamedWatches(TableReader& reader, const Config& config)
{
    const Reading& reading = reader.reading();
    std::set<size_t> watches;
    for (const QString& name : reader.texts("watches")) {
        const std::optional<size_t> watch = reading.watchNames.find(toBytes(name));
        const std::optional<size_t> group = reading.groupNames.find(toBytes(name));
        if (watch)
            watches.insert(*watch);
        for (const std::string& topic : group ? config.groups.at(*group).topics : std::vector<std::string>())
            watches.insert(reading.watchNames.find(topic).value_or(0));
        if (!watch && !group && !reader.hasFault("watches"))
            reader.fault("watches", filled(Tr::tr("No watch is named \"%1\"."), name) +
                                        didYouMean(name, reading.watchNames.all() + reading.groupNames.all()));
    }
    return watches;
}

std::set<size_t> readTaggedWatches(TableReader& reader, const Config& config)
{
    const auto& byTag = reader.reading().watchesByTag;
    std::set<size_t> watches;
    for (const QString& tag : reader.texts("tags")) {
        if (const auto tagged = byTag.find(tag.normalized(QString::NormalizationForm_C).toCaseFolded());
            tagged != byTag.end())
            watches.insert(tagged->second.begin(), tagged->second.end());
        else
            reader.warn("tags", filled(Tr::tr("No watch has the tag \"%1\"."), tag) +
                                    (std::ssize(config.watches) > mostNamesSearched ? QString()
                                                                                    : didYouMean(tag, config.tags())));
    }
    return watches;
}

/// The watches and groups that `watches` and `tags` leave. A group's alerts are also those of its topics.
std::set<std::string> readSubjects(TableReader& reader, const Config& config)
{
    const QStringList names = reader.texts("watches");
    const QStringList tags = reader.texts("tags");
    const std::set<size_t> named = readNamedWatches(reader, config);
    const std::set<size_t> tagged = readTaggedWatches(reader, config);
    std::set<std::string> subjects;
    for (const size_t position : names.isEmpty() ? tagged : named) {
        if (tags.isEmpty() || tagged.contains(position))
            subjects.insert({config.watches.at(position).name, config.watches.at(position).group});
    }
    subjects.erase("");
    if (subjects.empty() && !names.isEmpty() && !tags.isEmpty())
        reader.warn("watches",
                    Tr::tr("None of these has one of the tags, so this step never runs. Remove one of the two keys."));
    return subjects;
}

} // namespace

AlertRule readAlertRule(TableReader& reader, const Config& soFar)
{
    AlertRule rule{.step = readStep(reader, {StepPlace::BatchOrAlert}), .remind = reader.millis("remind_ms")};
    warnOfAlertFields(reader);
    if (!reader.texts("watches").isEmpty() || !reader.texts("tags").isEmpty())
        rule.subjects = readSubjects(reader, soFar);
    if (!reader.texts("kinds").isEmpty()) {
        for (const int kind : reader.choices("kinds"))
            rule.kinds.insert(static_cast<AlertKind>(kind));
    }
    return rule;
}

HeartbeatConfig readHeartbeat(TableReader& reader)
{
    reader.checkKeys();
    WebhookStep call;
    call.readAddress(reader);
    return {.step = {.settings = call, .timeout = call.traits().usualTimeout}, .every = reader.millis("every_ms")};
}

} // namespace wp
