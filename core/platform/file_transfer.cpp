#include "platform/file_transfer.h"

#include "base/path.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cstdio>

namespace wp {
namespace {

constexpr size_t transferPiece = size_t{256} * 1024;

Result<> makeSharedFolder(const std::string& path)
{
    const std::string parent = parentPath(path);
    int made = ::mkdir(path.c_str(), 0777);
    if (made != 0 && errno == ENOENT && parent != path) {
        WP_TRY(makeSharedFolder(parent));
        made = ::mkdir(path.c_str(), 0777);
    }
    if (made != 0 && errno != EEXIST)
        return systemFailure(path, errno);
    if (const auto place = FilePlace::at(path))
        return place->syncFolder();
    return {};
}

/// Whether two names are hard links of each other.
bool areOneFile(int oneFolder, const char* one, int otherFolder, const char* other)
{
    struct stat first{};
    struct stat second{};
    return ::fstatat(oneFolder, one, &first, AT_SYMLINK_NOFOLLOW) == 0 &&
           ::fstatat(otherFolder, other, &second, AT_SYMLINK_NOFOLLOW) == 0 && first.st_nlink > 1 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/// Returns 0 or an errno value.
int renameWithoutReplacing(int fromFolder, const char* from, int toFolder, const char* to)
{
    if (::renameat2(fromFolder, from, toFolder, to, RENAME_NOREPLACE) == 0)
        return 0;
    const int refusal = errno;
    if (refusal == EEXIST && areOneFile(fromFolder, from, toFolder, to))
        return ::unlinkat(fromFolder, from, 0) == 0 ? 0 : errno; // A move by link, as below, was cut short.
    if (refusal != EINVAL && refusal != ENOSYS)
        return refusal;
    // NFS has no such rename, but a link never replaces either.
    if (::linkat(fromFolder, from, toFolder, to, 0) == 0)
        return ::unlinkat(fromFolder, from, 0) == 0 ? 0 : errno;
    if (errno != EPERM && errno != EOPNOTSUPP && errno != ENOSYS)
        return errno;
    // Some FUSE mounts have neither.
    if (::faccessat(toFolder, to, F_OK, AT_SYMLINK_NOFOLLOW) == 0)
        return EEXIST;
    return ::renameat(fromFolder, from, toFolder, to) == 0 ? 0 : errno;
}

/// Empty at the end of the file.
Result<std::string_view> readPiece(int file, int64_t offset, std::string& buffer, const std::string& path)
{
    const ssize_t count = TEMP_FAILURE_RETRY(::pread(file, buffer.data(), buffer.size(), offset));
    if (count < 0)
        return systemFailure(path, errno);
    return std::string_view(buffer.data(), static_cast<size_t>(count));
}

} // namespace

Result<FilePlace> FilePlace::at(const std::string& path)
{
    auto folder = Directory::open(parentPath(path));
    WP_TRY(folder);
    return FilePlace{std::move(*folder), std::string(baseName(path)), path};
}

Result<FilePlace> FilePlace::prepare(const std::string& path)
{
    auto place = at(path);
    if (place || place.error().systemCode != ENOENT)
        return place;
    WP_TRY(makeSharedFolder(parentPath(path)));
    return at(path);
}

Result<FilePlace> FilePlace::below(const Directory& root, const std::string& rootPath, std::string_view relativePath)
{
    const std::string path = joinPath(rootPath, relativePath);
    auto folder = root.openFolder(folderKey(relativePath));
    if (!folder)
        return systemFailure(path, folder.error().systemCode);
    return FilePlace{std::move(*folder), std::string(baseName(relativePath)), path};
}

Result<std::optional<EntryStatus>> FilePlace::status() const
{
    const auto found = folder.statusOf(name.c_str());
    if (found)
        return std::optional(*found);
    if (found.error().systemCode == ENOENT)
        return std::optional<EntryStatus>();
    return systemFailure(path, found.error().systemCode);
}

Result<Fd> FilePlace::open() const
{
    auto file = folder.openRegularFile(name);
    if (!file)
        return systemFailure(path, file.error().systemCode);
    return file;
}

Result<> FilePlace::read(const ByteSink& sink, const CallLimit& limit) const
{
    const auto file = open();
    WP_TRY(file);
    std::string buffer(transferPiece, '\0');
    for (int64_t offset = 0;;) {
        WP_TRY(limit.check());
        const auto piece = readPiece(file->get(), offset, buffer, path);
        WP_TRY(piece);
        if (piece->empty())
            return {};
        WP_TRY(sink(*piece));
        offset += std::ssize(*piece);
    }
}

Result<> FilePlace::remove() const
{
    if (::unlinkat(folder.fd(), name.c_str(), 0) != 0 && errno != ENOENT)
        return systemFailure(path, errno);
    return syncFolder();
}

Result<> FilePlace::removeEmptyFolder() const
{
    if (::unlinkat(folder.fd(), name.c_str(), AT_REMOVEDIR) != 0)
        return systemFailure(path, errno);
    return {};
}

Result<> FilePlace::moveTo(const FilePlace& target, bool replaces) const
{
    WP_TRY(renameTo(target, replaces));
    WP_TRY(target.syncFolder());
    return syncFolder();
}

Result<> FilePlace::renameTo(const FilePlace& target, bool replaces) const
{
    int code = 0;
    if (!replaces)
        code = renameWithoutReplacing(folder.fd(), name.c_str(), target.folder.fd(), target.name.c_str());
    else if (::renameat(folder.fd(), name.c_str(), target.folder.fd(), target.name.c_str()) != 0)
        code = errno;
    if (code != 0)
        return systemFailure(path + " → " + target.path, code);
    return {};
}

Result<> FilePlace::syncFolder() const
{
    if (::fsync(folder.fd()) != 0 && (errno == EIO || errno == ENOSPC))
        return systemFailure(parentPath(path), errno);
    return {};
}

Result<std::unique_ptr<StagedFile>> StagedFile::create(FilePlace target, std::string_view token, uint32_t permissions)
{
    const int folder = target.folder.fd();
    auto staged = std::make_unique<StagedFile>(std::move(target));
    if (::access("/proc/self/fd", X_OK) == 0)
        staged->file_ = Fd(::openat(folder, ".", O_TMPFILE | O_RDWR | O_CLOEXEC, permissions));
    if (!staged->file_) {
        staged->hiddenName_ = ".watchpost-" + std::string(token) + ".part";
        const char* name = staged->hiddenName_.c_str();
        ::unlinkat(folder, name, 0);
        staged->file_ = Fd(::openat(folder, name, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, permissions));
    }
    if (!staged->file_)
        return systemFailure(staged->target_.path, errno);
    return staged;
}

StagedFile::~StagedFile()
{
    if (!hiddenName_.empty())
        ::unlinkat(target_.folder.fd(), hiddenName_.c_str(), 0);
}

Result<> StagedFile::write(std::string_view bytes)
{
    // The disk writes while more arrives, which leaves little for the fsync at the end.
    constexpr size_t flushEvery = size_t{16} << 20U;
    unflushed_ += bytes.size();
    if (unflushed_ > flushEvery) {
        unflushed_ = 0;
        ::sync_file_range(file_.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    return writeAll(file_.get(), bytes, target_.path);
}

void StagedFile::takeAttributesOf(int original) const
{
    struct stat status{};
    if (::fstat(original, &status) != 0)
        return;
    // Only root may give a file away, and anybody may choose among their own groups. A file that stays ours must not
    // run with our rights.
    mode_t mode = status.st_mode & ALLPERMS;
    if (::fchown(file_.get(), status.st_uid, status.st_gid) != 0) {
        std::ignore = ::fchown(file_.get(), static_cast<uid_t>(-1), status.st_gid);
        mode &= ACCESSPERMS;
    }
    ::fchmod(file_.get(), S_IRUSR | S_IWUSR); // Only a writable file takes attributes.
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(static_cast<size_t>(std::max<ssize_t>(0, ::flistxattr(original, names.data(), names.size()))));
    std::string value(XATTR_SIZE_MAX, '\0');
    for (size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
        if (const ssize_t size = ::fgetxattr(original, &names[start], value.data(), value.size()); size >= 0)
            ::fsetxattr(file_.get(), &names[start], value.data(), static_cast<size_t>(size), 0);
    }
    ::fchmod(file_.get(), mode);
}

Result<> StagedFile::publish(WallTime modified, const CallLimit& limit)
{
    setModified(file_, modified);
    if (::fsync(file_.get()) != 0)
        return systemFailure(target_.path, errno);
    const Result<> named = takeName();
    WP_TRY(!named && named.error().systemCode == EEXIST ? compareWithTarget(limit) : named);
    return target_.syncFolder();
}

Result<> StagedFile::takeName()
{
    const int folder = target_.folder.fd();
    const std::string nameless = "/proc/self/fd/" + std::to_string(file_.get());
    int code = 0;
    if (!hiddenName_.empty())
        code = renameWithoutReplacing(folder, hiddenName_.c_str(), folder, target_.name.c_str());
    else if (::linkat(AT_FDCWD, nameless.c_str(), folder, target_.name.c_str(), AT_SYMLINK_FOLLOW) != 0)
        code = errno;
    if (code != 0)
        return systemFailure(target_.path, code);
    return {};
}

Result<> StagedFile::compareWithTarget(const CallLimit& limit) const
{
    const auto other = target_.open();
    std::string ourBuffer(transferPiece, '\0');
    std::string theirBuffer(transferPiece, '\0');
    for (int64_t offset = 0; other;) {
        WP_TRY(limit.check());
        const auto ours = readPiece(file_.get(), offset, ourBuffer, target_.path);
        WP_TRY(ours);
        const auto theirs = readPiece(other->get(), offset, theirBuffer, target_.path);
        WP_TRY(theirs);
        if (*ours != *theirs)
            break;
        if (ours->empty())
            return {};
        offset += static_cast<int64_t>(ours->size());
    }
    return systemFailure(target_.path, EEXIST);
}

void setModified(const Fd& file, WallTime modified)
{
    const auto seconds = floor<std::chrono::seconds>(modified);
    const std::array<timespec, 2> times{
        {{0, UTIME_OMIT}, {seconds.time_since_epoch().count(), (modified - seconds).count()}}};
    ::futimens(file.get(), times.data());
}

Result<> appendDurably(const std::string& path, std::string_view header, std::string_view lines, const CallLimit& limit)
{
    const auto place = FilePlace::prepare(path);
    WP_TRY(place);
    const Fd file(
        ::openat(place->folder.fd(), place->name.c_str(), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666));
    if (!file)
        return systemFailure(path, errno);
    while (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        WP_TRY(limit.check());
        waitReadable({limit.cancellation.fd()}, limit.within(1ms).deadline);
    }
    const auto before = statusOfDescriptor(file.get());
    WP_TRY(before);

    std::string text(before->size == 0 ? header : "");
    if (char last = '\n'; before->size > 0 && ::pread(file.get(), &last, 1, before->size - 1) == 1 && last != '\n')
        text = "\n"; // A power cut tore the last line; this one must not be joined to it.
    Result<> written = writeAll(file.get(), text.append(lines), path);
    if (written && ::fdatasync(file.get()) != 0 && errno != EINVAL)
        written = systemFailure(path, errno);
    if (!written && ::ftruncate(file.get(), before->size) != 0 && errno != EINVAL)
        written = systemFailure(path, errno);
    ::flock(file.get(), LOCK_UN);
    return written && before->size == 0 ? place->syncFolder() : written;
}

} // namespace wp
