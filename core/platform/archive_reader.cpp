#include "platform/archive_reader.h"

#include "base/path.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace wp {
namespace {

constexpr size_t archivePieceBytes = size_t{256} * 1024;
/// Tar pads an archive to whole records, which are 10 KiB unless somebody asked for more.
constexpr size_t largestArchivePadding = size_t{16} << 20;
constexpr int64_t tarBlockBytes = 512;
constexpr size_t longestEntryName = 4096;
/// Folders are not files, so a low limit on files must leave room for them.
constexpr int64_t fewestFoldersAllowed = 1000;

tl::unexpected<Error> encryptedArchive()
{
    return fail(ErrorKind::Usage, Tr::tr("It is encrypted."));
}

/// libarchive spells names in the thread's locale, and drops those that it cannot spell.
int readHeaderAsUtf8(archive* reader, archive_entry** entry)
{
    static auto* const utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const before = ::uselocale(utf8);
    const int code = archive_read_next_header(reader, entry);
    ::uselocale(before);
    return code;
}

/// The path below the archive's folder, which is empty for that folder itself.
Result<std::string> safePathOf(archive_entry* entry)
{
    const char* written = archive_entry_pathname(entry);
    const std::string name = written ? written : "";
    if (name.empty() || name.size() > longestEntryName)
        return damagedArchive();
    const QString shown = printable(toText(name.substr(0, 200)));
    if (name.starts_with('/') || ("/" + name + "/").find("/../") != std::string::npos)
        return fail(ErrorKind::Usage, filled(Tr::tr("Its entry %1 would land outside its folder."), shown));
    const auto type = archive_entry_filetype(entry);
    if (archive_entry_hardlink(entry) || (type != AE_IFREG && type != AE_IFDIR))
        return fail(ErrorKind::Usage, filled(Tr::tr("Its entry %1 is a link or a special file."), shown));
    std::string path = normalisePath(name);
    if (type == AE_IFREG && !isPlainRelativePath(path))
        return damagedArchive();
    return path;
}

} // namespace

ArchiveReader::ArchiveReader(FileReader& input, Limits limits) : tar_(std::in_place, input), limits_(limits)
{
    archive_read_support_format_tar(handle_.get());
    isOpen_ = handle_.open(*tar_);
}

ArchiveReader::ArchiveReader(const Fd& file, Limits limits) : limits_(limits)
{
    archive_read_support_format_zip_seekable(handle_.get());
    archive_read_support_format_7zip(handle_.get());
    isOpen_ = archive_read_open_fd(handle_.get(), file.get(), archivePieceBytes) == ARCHIVE_OK;
}

Result<std::optional<std::string>> ArchiveReader::nextFile()
{
    while (isOpen_) {
        const int code = readHeaderAsUtf8(handle_.get(), &entry_);
        if (code == ARCHIVE_EOF) {
            WP_TRY(finish());
            return std::nullopt;
        }
        if (archive_read_has_encrypted_entries(handle_.get()) > 0)
            return encryptedArchive();
        // A warning is about a name that is not UTF-8, and names are bytes here.
        if (code != ARCHIVE_OK && code != ARCHIVE_WARN)
            break;
        WP_TRY(admit());
        const Result<std::string> path = safePathOf(entry_);
        WP_TRY(path);
        if (archive_entry_filetype(entry_) == AE_IFREG)
            return *path;
    }
    return handle_.failure();
}

Result<size_t> ArchiveReader::read(std::span<char> buffer)
{
    Result<size_t> count = handle_.readContent(buffer);
    readBytes_ += static_cast<int64_t>(count.value_or(0));
    return readBytes_ > limits_.bytes ? unpacksTooLarge(limits_.bytes) : count;
}

std::optional<WallTime> ArchiveReader::modified() const
{
    if (archive_entry_mtime_is_set(entry_) == 0)
        return std::nullopt;
    return fromEpochSeconds(archive_entry_mtime(entry_), archive_entry_mtime_nsec(entry_));
}

/// Reads what follows a tar's last entry, so that the compression's checksum is compared.
Result<> ArchiveReader::finish()
{
    hadEndMark_ =
        !tar_ || archive_filter_bytes(handle_.get(), 0) - archive_read_header_position(handle_.get()) >= tarBlockBytes;
    if (handle_.hasInputFailed())
        return handle_.failure();
    std::vector<char> rest(archivePieceBytes);
    for (size_t padding = 0; padding <= largestArchivePadding;) {
        const Result<size_t> count = tar_ ? tar_->read(rest) : 0;
        WP_TRY(count);
        if (*count == 0)
            return {};
        padding += *count;
    }
    return damagedArchive();
}

/// The stated size refuses most bombs before a byte is unpacked. It may be a lie, so read() counts too.
Result<> ArchiveReader::admit()
{
    if (archive_entry_filetype(entry_) == AE_IFDIR) {
        if (const int64_t most = std::max(limits_.files, fewestFoldersAllowed); ++folders_ > most)
            return fail(ErrorKind::Limit, filled(Tr::tr("It has more than %1 folders."), most));
    } else if (++files_ > limits_.files) {
        return fail(ErrorKind::Limit, limits_.files == 1 ? Tr::tr("It has more than one file.")
                                                         : filled(Tr::tr("It has more than %1 files."), limits_.files));
    }
    const int64_t size = std::max<int64_t>(archive_entry_size(entry_), 0);
    if (size > limits_.bytes - statedBytes_)
        return unpacksTooLarge(limits_.bytes);
    statedBytes_ += size;
    return {};
}

tl::unexpected<Error> unpacksTooLarge(int64_t limit)
{
    return fail(ErrorKind::Limit, filled(Tr::tr("It is too large: it would unpack to more than %1."),
                                         QLocale().formattedDataSize(limit, 0)));
}

} // namespace wp
