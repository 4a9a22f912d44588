#include "config/steps/action_config.h"

#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/section_readers.h"

namespace wp {
namespace {

template <class... Kinds>
std::vector<StepSettings> oneOfEach(const std::variant<Kinds...>& /*anyStep*/)
{
    return {Kinds()...};
}

void readConditions(TableReader& reader, ActionConfig& step, const StepSite& site)
{
    if (site.watch == nullptr) {
        for (const char* key : {"when", "unless", "last", "for_each", "edits_file", "produces"}) {
            if (reader.has(key) && !reader.hasFault(key))
                reader.fault(key, Tr::tr("This step is not about one file. Remove this key."));
        }
        return;
    }
    step.isLast = reader.flag("last");
    for (const auto& [key, patterns] :
         {std::pair{"when", &step.when}, {"unless", &step.unless}, {"for_each", &step.forEach}}) {
        *patterns = reader.texts(key);
        checkPatterns(reader, key, *patterns, site.watch->filter.syntax);
    }
    if (!step.forEach.isEmpty() && !site.hasWorkingCopy)
        reader.fault("for_each", Tr::tr("There is no working folder yet. Put an unpack step before this one."));
    step.needsHash = reader.mentions(filled("{%1}", workingFileHashField));
    if (step.needsHash)
        site.requireLocalFile(reader, "type");
}

/// Such a step would find nothing, and the file would be lost without having been kept anywhere.
bool needsDeletedSource(const ActionConfig& step, const StepSite& site)
{
    const StepTraits traits = step.traits();
    const bool hasCopy = site.hasWorkingCopy;
    const bool isOnCopy = hasCopy && (traits.fileUse == FileUse::Reads || traits.isOnWorkingFile);
    const auto alwaysDeletesSource = [&](const ActionConfig& earlier) {
        const auto* deletion = std::get_if<DeleteStep>(&earlier.settings);
        return deletion != nullptr && (deletion->which == WhichFile::Source || !hasCopy) && !earlier.isLast &&
               earlier.when.isEmpty() && earlier.unless.isEmpty() && std::ranges::includes(earlier.on, step.on);
    };
    return traits.fileUse >= FileUse::Reads && !isOnCopy && site.followsDeletion &&
           std::ranges::any_of(site.earlierSteps, alwaysDeletesSource);
}

std::optional<LimitConfig> readLimitOfStep(TableReader& reader)
{
    const std::string name = reader.bytes("limit");
    const NameIndex& names = reader.reading().limitNames;
    if (const std::optional<size_t> position = names.find(name))
        return reader.reading().limits.at(*position);
    if (!name.empty())
        reader.fault("limit",
                     filled(Tr::tr("No [[limit]] is named \"%1\"."), name) + didYouMean(toText(name), names.all()));
    return std::nullopt;
}

} // namespace

ActionConfig readStep(TableReader& reader, const StepSite& site)
{
    ActionConfig step{oneOfEach(StepSettings()).at(reader.choice<size_t>("type"))};
    const bool typed = reader.has("type") && !reader.hasFault("type");
    reader.checkKeys(typed ? step.type() : "");
    if (!typed)
        return step;
    const StepTraits traits = step.traits();
    step.timeout = reader.has("timeout_ms") ? reader.millis("timeout_ms") : traits.usualTimeout;
    step.on = {RecordKind::Created, RecordKind::Modified, RecordKind::Deleted};
    if (reader.has("on")) {
        step.on.clear();
        for (const int kind : reader.choices("on"))
            step.on.insert(static_cast<RecordKind>(kind));
    }
    if (traits.fileUse >= FileUse::Reads || reader.has("for_each") || reader.has("produces"))
        step.on.erase(RecordKind::Deleted);
    if (site.place == StepPlace::BatchOrAlert && traits.needsEvent)
        reader.fault("type", Tr::tr("This step is not about one file. Choose command, webhook or email."));
    std::visit([&](auto& settings) { settings.read(reader, site); }, step.settings);
    if (const auto* command = std::get_if<CommandStep>(&step.settings))
        warnOfProgram(reader, *command);
    readConditions(reader, step, site);
    step.limit = readLimitOfStep(reader);
    if (step.needsHash)
        step.on.erase(RecordKind::Deleted);
    if (needsDeletedSource(step, site))
        reader.fault("type", Tr::tr("An earlier step deletes the file that this step needs. Put this step before it."));
    return step;
}

const char* ActionConfig::type() const
{
    return std::visit([](const auto& kind) { return kind.type; }, settings);
}

StepTraits ActionConfig::traits() const
{
    StepTraits traits = std::visit([](const auto& kind) { return kind.traits(); }, settings);
    if (needsHash && traits.fileUse == FileUse::None)
        traits.fileUse = FileUse::Reads;
    return traits;
}

void ActionConfig::redirectTo(const std::string& path)
{
    if (const auto* upload = std::get_if<UploadStep>(&settings))
        settings = CopyStep{{path, upload->as}, WhichFile::Local};
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.produces; })
                kind.produces = kind.produces.empty() ? "" : joinPath(path, baseName(kind.produces));
            else if constexpr (requires { kind.to; })
                kind.to = path;
            else if constexpr (requires { kind.file; })
                kind.file = path;
        },
        settings);
}

QStringList stepTypes()
{
    QStringList types;
    for (const StepSettings& settings : oneOfEach(StepSettings()))
        types += ActionConfig{settings}.type();
    return types;
}

std::vector<ActionConfig> readSteps(TableReader& parent, const QString& tableName, StepPlace place,
                                    const WatchConfig* watch)
{
    std::vector<ActionConfig> steps;
    StepSite site{.place = place, .watch = watch};
    for (TableReader& reader : parent.children(tableName, Section::Action)) {
        steps.push_back(readStep(reader, site));
        site.earlierSteps = steps;
        site.hasWorkingCopy = site.hasWorkingCopy || steps.back().traits().givesLocalFile;
        site.followsDeletion = site.followsDeletion || std::holds_alternative<DeleteStep>(steps.back().settings);
    }
    return steps;
}

LimitConfig readLimit(TableReader& reader)
{
    reader.checkKeys();
    LimitConfig limit{reader.bytes("name"), static_cast<int>(reader.number("at_once"))};
    if (!reader.reading().limitNames.add(limit.name))
        reader.fault("name", filled(Tr::tr("Another limit is named \"%1\". Choose another name."), limit.name));
    return limit;
}

} // namespace wp
