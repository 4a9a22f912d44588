#include "base/text.h"
#include "config/name_filter.h"
#include "config/resolve.h"
#include "config/section_readers.h"
#include "platform/directory.h"
#include "platform/hung_paths.h"

namespace wp {
namespace {

std::string realPlace(const TableReader& reader, const std::string& path)
{
    return reader.reading().disk.realPath(path);
}

QString describeStateInsideRoot(const std::string& stateDir, const std::string& root)
{
    return filled(Tr::tr("The state folder %1 is inside the watched folder %2. Set state_dir to a folder outside it."),
                  stateDir, root);
}

/// The folder key of a destination folder within the watched tree, if it lies there.
std::optional<std::string> keyWithinRoot(const TableReader& reader, const WatchConfig& watch, const std::string& folder)
{
    if (!watch.connection && reader.context().looksAtDisk && !isKnownToHang(watch.root.path))
        return reader.reading().disk.keyWithin(watch.root.path, folder);
    const std::optional<std::string> below =
        pathBelow(watch.root.path, watch.connection ? remoteUri(*watch.connection, folder).path : folder);
    return below && !below->empty() ? *below + '/' : below;
}

void checkDestination(TableReader& reader, const char* key, const WatchConfig& watch, const std::string& folder,
                      std::string_view fileName = {})
{
    if (watch.connection && folder.find("://") != std::string::npos) {
        reader.fault(key, Tr::tr("Write a path on the watch's own server, such as /done, and no URI."));
        return;
    }
    const std::optional<std::string> within = keyWithinRoot(reader, watch, folder);
    warnIfHung(reader, key, folder);
    if (!within)
        return;
    if (const NameFilter filter(watch.filter);
        filter.reachesFolder(*within) && (fileName.empty() || filter.acceptsFile(fileName))) {
        reader.fault(key, destinationWouldLoop(joinPath(folder, fileName)));
    }
}

} // namespace

QString destinationWouldLoop(const std::string& path)
{
    return filled(Tr::tr("%1 is watched by this same watch, so each file would come round again. Choose a place "
                         "outside the watched folder, or add its folder to exclude_folders."),
                  path);
}

QString stateInsideRoot(const std::string& stateDir, const Uri& root)
{
    const bool isInside = root.isLocal() && pathBelow(realPath(root.path), realPath(stateDir));
    return isInside ? describeStateInsideRoot(stateDir, root.path) : QString();
}

QString stateOnNetwork(const std::string& stateDir)
{
    if (!isOnNetworkMount(realPath(stateDir)))
        return {};
    return filled(Tr::tr("The state folder %1 is on a network mount, where locks and saves are not safe. Set state_dir "
                         "to a local folder."),
                  stateDir);
}

void warnIfHung(TableReader& reader, const char* key, const std::string& path)
{
    if (reader.context().looksAtDisk && isKnownToHang(path))
        reader.warn(key,
                    filled(Tr::tr("%1 does not answer, so it was not checked. Check the mount that holds it."), path));
}

void checkStateFolder(TableReader& reader, const std::string& stateDir, const WatchConfig& watch)
{
    if (watch.root.isLocal() && pathBelow(realPlace(reader, watch.root.path), realPlace(reader, stateDir))) {
        reader.fault("state_dir", describeStateInsideRoot(stateDir, watch.root.path));
    } else if (const QString fault = reader.reading().disk.networkFault(stateDir); !fault.isEmpty()) {
        reader.fault("state_dir", fault);
    }
    warnIfHung(reader, "state_dir", stateDir);
}

void checkPlaces(TableReader& reader, const WatchConfig& watch)
{
    if (reader.hasFault("root") || reader.hasFault("connection"))
        return;
    checkStateFolder(reader, watch.stateDir, watch);
    if (watch.root.isLocal())
        warnIfHung(reader, "root", watch.root.path);
    const std::string real = realPlace(reader, watch.stateDir);
    const auto holdsState = [&](const char* folder) { return pathBelow(folder, real).has_value(); };
    if (std::ranges::any_of(std::array{"/tmp", "/var/tmp", "/dev/shm", "/run"}, holdsState))
        reader.warn(
            "state_dir",
            filled(
                Tr::tr(
                    "%1 is a temporary folder. If the system empties it, the history is lost. Choose a lasting one."),
                watch.stateDir));

    // What is known of the fields now can already lead back into the watched folder.
    Fields known = {{"watch", watch.name}, {"watch_id", watch.id}};
    if (!watch.connection)
        known["filename"] = known["local_file"] = joinPath(watch.root.path, "{short_filename}");
    if (!watch.failedDir.empty())
        checkDestination(reader, "failed_dir", watch, expandFields(watch.failedDir, known));
    std::vector<TableReader> steps = reader.children("action", Section::Action);
    for (size_t position = 0; position < steps.size(); ++position) {
        const StepTraits step = watch.actions[position].traits();
        const Destination& destination = step.destination;
        if (const std::string path = expandFields(destination.path, known);
            !path.empty() && (!watch.connection || destination.isOnSource)) {
            checkDestination(steps[position], destination.key, watch, destination.isFile ? parentPath(path) : path,
                             destination.isFile ? baseName(path) : "");
        }
        if (step.fileUse == FileUse::Takes)
            known.erase("local_file");
    }
}

} // namespace wp
