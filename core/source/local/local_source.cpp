#include "source/local/local_source.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/open_writers.h"
#include "source/local/inotify_feed.h"
#include "source/local/status_reader.h"

#include <xxhash.h>

#include <thread>

namespace wp {
namespace {

FileFacts factsOf(const EntryStatus& status)
{
    return {{status.size, status.modified}, status.changed};
}

QString problemOf(const Error& error)
{
    return systemMessage(error.systemCode);
}

Lookup lookUpIn(const Directory& directory, const std::string& name)
{
    const auto status = directory.freshStatusOf(name.c_str());
    if (status)
        return status->type == EntryType::File ? Lookup::present(factsOf(*status)) : Lookup::absent(true);
    const int code = status.error().systemCode;
    return meansAbsent(code) || code == ENAMETOOLONG ? Lookup::absent() : Lookup::unknown(problemOf(status.error()));
}

uint64_t deviceOf(const Directory& directory)
{
    return directory.status().value_or(EntryStatus{}).device;
}

uint64_t deviceOfNearestAncestor(const Directory& root, std::string_view key)
{
    while (!key.empty()) {
        key = folderKey(key.substr(0, key.size() - 1));
        if (const auto ancestor = root.openFolder(key))
            return deviceOf(*ancestor);
    }
    return deviceOf(root);
}

} // namespace

SourceTraits LocalSource::traits() const
{
    static const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return {.concurrency = std::clamp(cores, 2, 8)};
}

Result<Directory> LocalSource::rootDirectory() const
{
    auto root = Directory::open(root_);
    if (root)
        return root;
    return fail({ErrorKind::Unavailable,
                 filled(Tr::tr("The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read."),
                        root_, problemOf(root.error())),
                 root.error().systemCode});
}

Result<RootInfo> LocalSource::openRoot(const Cancellation& /*cancellation*/)
{
    const WallTime now = fileClockNow();
    const auto root = rootDirectory();
    WP_TRY(root);
    // By name, not by descriptor: that also proves that the folder may be searched.
    const auto status = root->statusOf(".");
    if (!status)
        return fail(ErrorKind::Unavailable, filled(Tr::tr("The folder %1 cannot be read: %2. Check its permissions."),
                                                   root_, problemOf(status.error())));
    return RootInfo{{status->device, status->inode}, root->isOnNetworkMount(), now};
}

Result<Listing> LocalSource::list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation)
{
    const auto root = rootDirectory();
    WP_TRY(root);
    auto directory = root->openFolder(folder);
    if (!directory) {
        if (meansAbsent(directory.error().systemCode))
            return Listing{Listing::Outcome::Missing};
        return Listing{Listing::Outcome::Incomplete, 0, problemOf(directory.error())};
    }

    const EntryStatus own = directory->status().value_or(EntryStatus{});
    Listing listing{Listing::Outcome::Complete,
                    own.device,
                    {},
                    own.inode,
                    own.device != deviceOf(*root) && directory->isOnNetworkMount()};
    const auto markIncomplete = [&](const Error& error) {
        listing.outcome = Listing::Outcome::Incomplete;
        listing.problem = problemOf(error);
    };
    const auto note = [&](const char* name, EntryType type, const Result<EntryStatus>& status) {
        if (!status) {
            if (status.error().systemCode != ENOENT)
                markIncomplete(status.error());
        } else if (status->type == EntryType::Folder) {
            sink.addFolder(name);
        } else if (status->type == EntryType::File && (type == EntryType::File || sink.wantsFile(name))) {
            return sink.addFile(name, factsOf(*status));
        }
        return true;
    };
    StatusReader statuses(*directory, sink.threads(), cancellation, note);
    Result<> read = directory->forEachEntry([&](const char* name, EntryType type) {
        if (type == EntryType::Folder)
            sink.addFolder(name);
        const bool needsStatus = type == EntryType::Unknown || (type == EntryType::File && sink.wantsFile(name));
        return (!needsStatus || statuses.add(name, type)) && !cancellation.isCancelled();
    });
    // What a listing gave before it failed is true all the same.
    if ((read || read.error().systemCode != ECANCELED) && !statuses.finish())
        read = systemFailure(".", ECANCELED);
    if (!read && read.error().systemCode == ENOENT) // removed while it was being read
        return Listing{Listing::Outcome::Missing};
    if (!read)
        markIncomplete(read.error());
    return listing;
}

Result<FolderLookup> LocalSource::lookUp(const std::string& folder, std::span<const std::string> names,
                                         const Cancellation& /*cancellation*/)
{
    const auto root = rootDirectory();
    WP_TRY(root);
    const EntryStatus rootStatus = root->status().value_or(EntryStatus{});
    FolderLookup answer{.root = {rootStatus.device, rootStatus.inode}};

    const auto directory = root->openFolder(folder);
    if (!directory) {
        const bool absent = meansAbsent(directory.error().systemCode);
        answer.names.assign(names.size(), absent ? Lookup::absent() : Lookup::unknown(problemOf(directory.error())));
        answer.device = deviceOfNearestAncestor(*root, folder);
        return answer;
    }
    answer.device = folder.empty() ? rootStatus.device : deviceOf(*directory);
    answer.names.reserve(names.size());
    for (const std::string& name : names)
        answer.names.push_back(lookUpIn(*directory, name));
    return answer;
}

std::vector<std::optional<bool>> LocalSource::areOpenForWriting(const std::string& folder,
                                                                std::span<const std::string> names)
{
    std::vector<std::optional<bool>> answers(names.size());
    const auto root = rootDirectory();
    const auto directory = root ? root->openFolder(folder) : fail(root.error());
    if (directory)
        std::ranges::transform(names, answers.begin(),
                               [&](const std::string& name) { return isOpenForWriting(*directory, name); });
    return answers;
}

Result<uint64_t> LocalSource::hash(const std::string& path, const FileFacts& expected, const Cancellation& cancellation)
{
    const auto root = rootDirectory();
    WP_TRY(root);
    const auto directory = root->openFolder(folderKey(path));
    WP_TRY(directory);
    const auto file = directory->openRegularFile(std::string(baseName(path)));
    WP_TRY(file);

    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(state.get());
    std::vector<char> buffer(static_cast<size_t>(std::clamp<int64_t>(expected.version.size, 4096, 1 << 18)));
    for (int64_t total = 0; total <= expected.version.size;) {
        if (cancellation.isCancelled())
            return fail(ErrorKind::Cancelled, systemMessage(ECANCELED));
        const Result<size_t> count = readSome(file->get(), buffer, path);
        WP_TRY(count);
        if (*count == 0)
            break;
        XXH3_64bits_update(state.get(), buffer.data(), *count);
        total += static_cast<int64_t>(*count);
    }
    // ctime only moves forward, so one look afterwards covers the whole read.
    const auto after = statusOfDescriptor(file->get());
    WP_TRY(after);
    if (factsOf(*after) != expected)
        return fail({ErrorKind::Failure, Tr::tr("It changed while it was being read."), EAGAIN});
    return std::max<uint64_t>(1, XXH3_64bits_digest(state.get()));
}

Result<std::shared_ptr<HintFeed>> LocalSource::openHints(const Task& wake)
{
    return openInotifyFeed(root_, wake);
}

} // namespace wp
