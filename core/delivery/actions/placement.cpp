#include "delivery/actions/placement.h"

#include "base/text.h"
#include "source/remote_source.h"

#include <climits>
#include <sstream>

namespace wp {
namespace {

std::string numberedPath(const std::string& path, int64_t number)
{
    const std::string_view name = baseName(path);
    const bool hasExtension = name.size() - stem(name).size() < NAME_MAX / 2;
    std::string_view start = hasExtension ? stem(name) : name;
    const std::string end = "-" + std::to_string(number) + std::string(name.substr(start.size()));
    size_t kept = std::min(start.size(), NAME_MAX - end.size());
    while (kept > 0 && kept < start.size() && (start[kept] & 0xC0) == 0x80) // inside a UTF-8 character
        --kept;
    return std::string(folderKey(path)).append(start.substr(0, kept)).append(end);
}

Result<std::optional<EntryStatus>> statusOfPath(const std::string& path)
{
    const auto place = FilePlace::at(path);
    if (!place && place.error().systemCode == ENOENT)
        return std::optional<EntryStatus>();
    WP_TRY(place);
    return place->status();
}

} // namespace

std::string Placement::encode() const
{
    std::ostringstream text;
    text << "1 " << version.size << ' ' << version.modified.time_since_epoch().count() << ' '
         << static_cast<int>(version.precision) << ' ' << inode << ' ' << changed.time_since_epoch().count() << ' '
         << percentEncode(destination);
    return text.str();
}

std::optional<Placement> Placement::decode(const std::string& intent)
{
    std::istringstream text(intent);
    Placement plan;
    int format = 0;
    int precision = 0;
    int64_t modified = 0;
    int64_t changed = 0;
    text >> format >> plan.version.size >> modified >> precision >> plan.inode >> changed >> plan.destination;
    if (!text || format != 1)
        return std::nullopt;
    plan.version.modified = WallTime(Nanos(modified));
    plan.version.precision = static_cast<TimePrecision>(precision);
    plan.changed = WallTime(Nanos(changed));
    plan.destination = percentDecode(plan.destination);
    return plan;
}

Result<std::string> firstFreePath(const std::string& path, const NameTest& isTaken)
{
    const auto numbered = [&](int64_t number) { return number == 0 ? path : numberedPath(path, number); };
    int64_t taken = -1;
    std::optional<int64_t> free;
    while (free != taken + 1) {
        const int64_t number = free ? (taken + *free) / 2 : std::max<int64_t>(taken + 1, taken * 2);
        if (number > INT_MAX)
            return systemFailure(path, EEXIST);
        const Result<bool> answer = isTaken(numbered(number));
        WP_TRY(answer);
        if (*answer)
            taken = number;
        else
            free = number;
    }
    return numbered(*free);
}

Result<std::string> freeLocalDestination(const StepCall& call)
{
    const std::string folder = normalisePath(expandInPath(call.step.to, call.input.fields));
    return firstFreePath(joinPath(folder, call.input.file->relativePath), [](const std::string& path) -> Result<bool> {
        const auto status = statusOfPath(path);
        WP_TRY(status);
        return status->has_value();
    });
}

Result<std::optional<FilePlace>> findLocalFile(const WatchConfig& watch, const ActionFile& file)
{
    const auto unlessAbsent = [](Result<FilePlace> place) -> Result<std::optional<FilePlace>> {
        if (!place && meansAbsent(place.error().systemCode))
            return std::optional<FilePlace>();
        WP_TRY(place);
        return std::optional(std::move(*place));
    };
    if (!file.whereabouts.localFile.empty())
        return unlessAbsent(FilePlace::at(file.whereabouts.localFile));
    if (watch.connection)
        return std::optional<FilePlace>();
    const auto root = Directory::open(watch.root.path);
    if (!root) // That says nothing about the file.
        return unreadableFolder(watch.root.path, systemMessage(root.error().systemCode));
    return unlessAbsent(FilePlace::below(*root, watch.root.path, file.relativePath));
}

bool isVersionOfEvent(const ActionFile& file, const FileVersion& version)
{
    return !file.whereabouts.sourcePath.empty() || file.version.sameAs(version);
}

Result<bool> hasArrived(const Placement& plan)
{
    const auto status = statusOfPath(plan.destination);
    WP_TRY(status);
    return *status && (*status)->type == EntryType::File && (*status)->size == plan.version.size;
}

bool cameToNothing(const Placement& plan)
{
    const auto status = statusOfPath(plan.destination);
    return status ? !*status : meansAbsent(status.error().systemCode) || status.error().systemCode == EACCES;
}

ActionOutcome leftAloneAsChanged(const ActionFile& file)
{
    return {.message = filled(Tr::tr("%1 has changed since this event, and was left alone."), file.relativePath)};
}

ActionOutcome fileIsGone(const StepCall& call)
{
    return {call.step.type == ActionType::Move ? ActionOutcome::Status::Succeeded : ActionOutcome::Status::Fatal,
            filled(Tr::tr("%1 is no longer there. Put it back and retry, or discard the event."),
                   call.input.file->relativePath)};
}

} // namespace wp
