#include "base/text.h"
#include "config/java_regex.h"
#include "config/name_filter.h"
#include "platform/directory.h"
#include "state/maintenance/maintenance_steps.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

// A checkpoint as Apache Hop's Watch Files loads it. Hop refuses a member that it does not know, and compares the
// root, the scope and each URI as text.
namespace wp {
namespace {

/// What of the watch Hop has no setting for; empty if there is nothing.
QString beyondHop(const WatchConfig& watch, const FilterConfig& saved)
{
    if (saved.ignoreCase)
        return "ignore_case";
    if (!saved.excludeFolders.isEmpty())
        return "exclude_folders";
    if (saved.skipTemporaryNames)
        return "skip_temporary_names";
    if (!watch.root.isLocal() && (watch.root.scheme != "sftp" || pathBelow("/~", watch.root.path)))
        return toText(watch.root.display());
    for (const QString& expression : saved.include + saved.exclude) {
        if (const QString construct = unlikeJavaRegex(expression); !construct.isEmpty())
            return filled(Tr::tr("\"%1\" in the pattern %2"), construct, expression);
    }
    return {};
}

std::string hopUri(const Uri& root, std::string_view path)
{
    std::string uri = root.scheme + "://" + root.authority;
    for (const char byte : path)
        uri += byte == '%' ? "%25" : byte == '#' ? "%23" : std::string(1, byte);
    return uri;
}

/// The files that Hop is to take as done.
struct HopFiles {
    FileIndex files;
    int64_t leftToHop = 0;
    int64_t movedAway = 0;
    int64_t unspellable = 0;
};

Result<HopFiles> filesForHop(const SavedState& state)
{
    HopFiles hop{state.known};
    state.known.forEachFile("", [&](const std::string& path, const KnownFile& file) {
        if (toBytes(toText(path)) != path || file.version.modified < WallTime()) {
            hop.files.erase(path);
            ++hop.unspellable;
        }
    });
    if (!state.ledger)
        return hop;
    std::set<std::string> undelivered;
    WP_TRY(state.ledger->replay(0, [&](const Record& event) {
        if (!isUndelivered(event.delivery.state))
            return;
        if (!event.delivery.whereabouts.sourcePath.empty()) {
            ++hop.movedAway;
            return;
        }
        ++hop.leftToHop;
        // Hop sends a deletion only for a file that it knows.
        if (undelivered.insert(event.path).second && event.kind == RecordKind::Deleted && !state.known.find(event.path))
            hop.files.put(event.path, {event.version});
        else
            hop.files.erase(event.path);
    }));
    return hop;
}

Result<> writeHopCheckpoint(FileWriter& file, const CheckpointHeader& header, const FileIndex& files, WallTime now)
{
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> json(buffer);
    const auto text = [&](std::string_view value) {
        json.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
    };
    const auto member = [&](const char* key, std::string_view value) {
        json.Key(key);
        text(value);
    };
    const auto number = [&](const char* key, int64_t value) {
        json.Key(key);
        json.Int64(value);
    };
    const Uri& root = header.root;
    json.StartObject();
    number("version", 2);
    member("watchId", header.watchId);
    member("root", hopUri(root, root.path));
    member("scope", header.scope);
    member("semantics", "OBSERVED");
    number("generation", header.generation + 1);
    number("savedAt", epochMillis(now));
    json.Key("files");
    json.StartObject();
    Result<> written;
    files.forEachFile("", [&](const std::string& below, const KnownFile& known) {
        const std::string path = joinPath(root.path, below);
        const std::string uri = hopUri(root, path);
        text(uri);
        json.StartObject();
        member("uri", uri);
        // Hop would read a % in a plain path as an escape.
        member("filename", root.isLocal() && path.find('%') == std::string::npos ? path : uri);
        member("shortFilename", baseName(path));
        member("path", hopUri(root, parentPath(path)));
        member("scheme", root.scheme);
        number("size", known.version.size);
        number("lastModified", epochMillis(known.version.modified));
        json.EndObject();
        if (constexpr size_t pieceBytes = 65536; buffer.GetSize() >= pieceBytes) {
            if (written)
                written = file.write({buffer.GetString(), buffer.GetSize()});
            buffer.Clear();
        }
    });
    json.EndObject();
    json.EndObject();
    WP_TRY(written);
    WP_TRY(file.write({buffer.GetString(), buffer.GetSize()}));
    return file.syncAndClose();
}

Result<> saveForHop(Storage& storage, const std::string& to, const CheckpointHeader& header, const FileIndex& files,
                    WallTime now)
{
    const std::string partial = to + ".partial";
    const auto file = storage.create(partial);
    WP_TRY(file);
    Result<> saved = writeHopCheckpoint(**file, header, files, now);
    if (saved)
        saved = storage.rename(partial, to);
    ignoreFailure(saved ? storage.syncFolder(parentPath(to)) : storage.remove(partial));
    return saved;
}

Result<> refuseOverwritingForHop(Storage& storage, const std::string& to, const std::string& watchId)
{
    if (const auto existing = storage.inspect(to); !existing || !*existing || (*existing)->size == 0)
        return {};
    const Result<Checkpoint> earlier = readCheckpoint(storage, to, true);
    if (earlier && earlier->header.watchId == watchId && earlier->header.ledgerUuid.empty())
        return {};
    return fail(ErrorKind::Usage,
                filled(Tr::tr("%1 exists and is not Hop's checkpoint of this watch. Choose another name."), to));
}

QString describeHopExport(const std::string& to, const WatchConfig& watch, const FilterConfig& saved,
                          const HopFiles& hop)
{
    QStringList lines = {filled(
        Tr::tr("The checkpoint for Hop is in %1. Hop reads it as %3.json in its state directory. Known files: %2."), to,
        hop.files.fileCount(), watch.id)};
    if (watch.filter.include.size() > 1 || watch.filter.exclude.size() > 1) {
        lines += filled(Tr::tr("Hop takes one pattern of each kind. Set its syntax to REGEXP, include to \"%1\" and "
                               "exclude to \"%2\"."),
                        saved.include.value(0), saved.exclude.value(0));
    }
    if (hop.leftToHop > 0)
        lines += filled(Tr::tr("Undelivered events, which Hop will send: %1."), hop.leftToHop);
    if (hop.movedAway > 0)
        lines += filled(Tr::tr("Warning: undelivered events whose file was moved away: %1. Move the files back for Hop "
                               "to send them."),
                        hop.movedAway);
    if (hop.unspellable > 0)
        lines += filled(Tr::tr("Warning: files left out because their name is not UTF-8 or their date is before 1970: "
                               "%1."),
                        hop.unspellable);
    if (!watch.filter.doneFile.empty())
        lines += Tr::tr("Warning: Hop does not wait for markers, and sends those that match its filters as files.");
    return lines.join(u'\n');
}

} // namespace

Result<MaintenanceOutcome> Maintenance::exportToHop(const std::string& file) const
{
    // Hop usually has the same state folder. The export then replaces our own checkpoint, like any other action.
    const bool replacesOwn = realPath(file) == realPath(paths_.checkpoint());
    std::optional<Result<FileLock>> lock;
    if (replacesOwn)
        WP_TRY(lock.emplace(lockState(storage_, paths_)));
    else
        WP_TRY(refuseOverwritingForHop(storage_, file, watch_.id));

    const Result<SavedState> state = loadExisting();
    WP_TRY(state);
    WP_TRY(refuseOtherScope(*state->header, watch_));
    const FilterConfig saved = filterOfScope(state->header->scope);
    if (const QString setting = beyondHop(watch_, saved); !setting.isEmpty()) {
        return fail(ErrorKind::Usage, filled(Tr::tr("Hop cannot express %1, so it would watch other files. Change the "
                                                    "watch to do without it, use adopt, and export again."),
                                             setting));
    }
    const Result<HopFiles> hop = filesForHop(*state);
    WP_TRY(hop);

    const Result<std::string> archive = replacesOwn ? archiveBefore("export-hop", summaryOf(state)) : std::string();
    WP_TRY(archive);
    if (const Result<> written = saveForHop(storage_, file, *state->header, hop->files, clock_.wallNow()); !written) {
        return fail(ErrorKind::Failure, filled(Tr::tr("The checkpoint for Hop cannot be written (%1). Choose another "
                                                      "place for it."),
                                               written.error().message));
    }
    QString message = describeHopExport(file, watch_, saved, *hop);
    if (!replacesOwn && FileLock::isHeld(paths_.lock()))
        message +=
            u'\n' + Tr::tr("Warning: the watch is still running, so Hop will repeat what it delivers from now on.");
    return MaintenanceOutcome{withArchive(message, *archive), *archive};
}

} // namespace wp
