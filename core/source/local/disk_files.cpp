#include "source/local/disk_files.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/enclosing_folders.h"
#include "platform/open_writers.h"
#include "source/remote_source.h"

#include <xxhash.h>

namespace wp {
namespace {

class NewDiskFile final : public NewFile {
public:
    NewDiskFile(std::unique_ptr<StagedFile> staged, Fd original)
        : staged_(std::move(staged)), original_(std::move(original))
    {
    }

    Result<> write(std::string_view bytes) override { return staged_->write(bytes); }

    Result<> publish(WallTime modified, const CallLimit& limit) override
    {
        if (original_)
            staged_->takeAttributesOf(original_.get());
        return staged_->publish(modified, limit);
    }

private:
    std::unique_ptr<StagedFile> staged_;
    Fd original_;
};

} // namespace

Result<Lookup> DiskFiles::inspect(const std::string& path, const CallLimit& /*limit*/)
{
    const auto place = placeOf(path);
    if (!place && meansAbsent(place.error().systemCode))
        return Lookup::absent();
    WP_TRY(place);
    const auto status = place->status();
    WP_TRY(status);
    if (!*status || (*status)->type != EntryType::File)
        return Lookup::absent(status->has_value());
    Lookup file = Lookup::present({{(*status)->size, (*status)->modified}, (*status)->changed});
    const std::optional<bool> hasWriter = isOpenForWriting(place->folder, place->name);
    file.openForWriting = hasWriter.value_or(false);
    file.writersAreKnown = hasWriter.has_value();
    file.permissions = (*status)->permissions;
    return file;
}

Result<> DiskFiles::download(const std::string& path, int64_t /*listedSize*/, const ByteSink& sink,
                             const CallLimit& limit)
{
    const auto place = placeOf(path);
    WP_TRY(place);
    return place->read(sink, limit);
}

Result<> DiskFiles::rename(const std::string& from, const std::string& to, const CallLimit& /*limit*/)
{
    return move(from, to, false);
}

Result<> DiskFiles::renameWithoutSync(const std::string& from, const std::string& to, const CallLimit& /*limit*/)
{
    return move(from, to, false, false);
}

Result<> DiskFiles::syncFolder(const std::string& folder)
{
    const auto place = FilePlace::at(joinPath(folder, "any"));
    if (!place && meansAbsent(place.error().systemCode))
        return {};
    WP_TRY(place);
    return place->syncFolder();
}

Result<> DiskFiles::replace(const std::string& from, const std::string& to, const CallLimit& /*limit*/)
{
    return move(from, to, true);
}

Result<> DiskFiles::removeEmptyFolder(const std::string& path, const CallLimit& /*limit*/)
{
    const auto place = placeOf(path);
    WP_TRY(place);
    return place->removeEmptyFolder();
}

Result<> DiskFiles::move(const std::string& from, const std::string& to, bool replaces, bool syncs) const
{
    const auto source = placeOf(from);
    WP_TRY(source);
    auto target = placeOf(to);
    if (!target && target.error().systemCode == ENOENT)
        target = FilePlace::prepare(to);
    WP_TRY(target);
    return syncs ? source->moveTo(*target, replaces) : source->renameTo(*target, replaces);
}

Result<> DiskFiles::remove(const std::string& path, const CallLimit& /*limit*/)
{
    const auto place = placeOf(path);
    WP_TRY(place);
    return place->remove();
}

Result<std::unique_ptr<NewFile>> DiskFiles::create(const std::string& path, std::string_view token,
                                                   const Likeness& likeness)
{
    Result<Fd> original = likeness.original.empty() ? Fd() : open(likeness.original);
    WP_TRY(original);
    auto target = FilePlace::prepare(path);
    WP_TRY(target);
    auto staged = StagedFile::create(std::move(*target), token, likeness.permissions.value_or(0666) & 0777);
    WP_TRY(staged);
    return std::make_unique<NewDiskFile>(std::move(*staged), std::move(*original));
}

Result<uint64_t> DiskFiles::hash(const std::string& path, const CallLimit& limit)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(state.get());
    const auto add = [&](std::string_view bytes) {
        XXH3_64bits_update(state.get(), bytes.data(), bytes.size());
        return Result<>();
    };
    WP_TRY(download(path, 0, add, limit));
    return std::max<uint64_t>(1, XXH3_64bits_digest(state.get()));
}

FolderLocation DiskFiles::locate(const std::string& folder)
{
    FolderLocation location{realPath(folder)};
    const std::vector<EnclosingFolder> folders = enclosingFolders(location.realPath);
    if (const auto mount = std::ranges::find(folders, true, &EnclosingFolder::isMountPoint); mount != folders.end())
        location.mountPoint = mount->path;
    if (!folders.empty() && folders.front().path == location.realPath)
        location.changed = folders.front().status.changed;
    if (!root_.empty())
        location.keyInRoot = folderKeyAmong(root_, location.realPath, folders);
    return location;
}

Result<Fd> DiskFiles::open(const std::string& path) const
{
    const auto place = placeOf(path);
    WP_TRY(place);
    return place->open();
}

Result<FilePlace> DiskFiles::placeOf(const std::string& path) const
{
    const std::optional<std::string> below = root_.empty() ? std::nullopt : pathBelow(root_, path);
    if (!below)
        return FilePlace::at(path);
    const auto root = Directory::open(root_);
    if (!root) // That says nothing about the file.
        return unreadableFolder(root_, systemMessage(root.error().systemCode));
    return FilePlace::below(*root, root_, *below);
}

} // namespace wp
