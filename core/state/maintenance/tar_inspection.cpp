#include "state/maintenance/tar_inspection.h"

#include "base/text.h"

#include <zlib.h>

#include <charconv>
#include <numeric>

namespace wp {
namespace {

constexpr int64_t tarBlockBytes = 512;
constexpr int mostTarEntries = 10'000;
/// Of extended headers, and of the padding after the last entry.
constexpr int64_t largestTarExtra = int64_t{1} << 20;

using GzipFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

/// Fewer than `count` bytes mean the proper end, where zlib has compared the checksum.
Result<std::string> inflateNext(const GzipFile& file, int64_t count)
{
    std::string bytes(static_cast<size_t>(count), '\0');
    const int got = gzread(file.get(), bytes.data(), static_cast<unsigned>(count));
    int code = Z_OK;
    gzerror(file.get(), &code);
    if (got < 0 || code != Z_OK)
        return damagedTar();
    bytes.resize(static_cast<size_t>(got));
    return bytes;
}

/// Reads an entry's content, and returns the last piece of it.
Result<std::string> passContent(const GzipFile& file, int64_t size)
{
    Result<std::string> piece = std::string();
    for (int64_t left = (size + tarBlockBytes - 1) / tarBlockBytes * tarBlockBytes; left > 0;) {
        piece = inflateNext(file, std::min(left, largestTarExtra));
        if (!piece || piece->empty())
            return damagedTar();
        left -= std::ssize(*piece);
    }
    return piece;
}

std::string_view tarText(std::string_view field)
{
    return field.substr(0, field.find('\0'));
}

/// -1 if it is no number.
int64_t tarNumber(std::string_view field, int base)
{
    field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
    int64_t number = -1;
    const std::errc error = std::from_chars(field.data(), field.data() + field.size(), number, base).ec;
    return error == std::errc::result_out_of_range ? std::numeric_limits<int64_t>::max() : number;
}

bool hasSoundChecksum(std::string header)
{
    const int64_t recorded = tarNumber(std::string_view(header).substr(148, 8), 8);
    header.replace(148, 8, 8, ' ');
    return recorded == std::accumulate(header.begin(), header.end(), int64_t{0},
                                       [](int64_t sum, char byte) { return sum + static_cast<unsigned char>(byte); });
}

Result<> refuseEscapingName(std::string_view name)
{
    if (name.starts_with('/') || ("/" + std::string(name) + "/").find("/../") != std::string::npos)
        return fail(ErrorKind::State,
                    filled(Tr::tr("Its entry %1 would land outside its folder."), name.substr(0, 200)));
    return {};
}

/// A pax header has lines of "<length> <key>=<value>", which override the next entry's fields.
Result<> inspectPaxHeader(std::string_view content)
{
    const auto valueOf = [&](std::string_view key) {
        const size_t at = content.find(key);
        const std::string_view rest = at == std::string_view::npos ? "" : content.substr(at + key.size());
        return rest.substr(0, rest.find('\n'));
    };
    if (tarNumber(valueOf(" size="), 10) > largestBackupBytes)
        return oversizedBackup();
    return refuseEscapingName(valueOf(" path="));
}

/// `total` is the size of the entries so far.
Result<> inspectEntry(const GzipFile& file, const std::string& header, int64_t& total)
{
    const std::string_view fields = header;
    if (std::ssize(header) != tarBlockBytes || !hasSoundChecksum(header))
        return damagedTar();
    const bool isBinarySize = (fields[124] & 0x80) != 0; // how GNU tar writes what octal cannot hold
    const int64_t size = tarNumber(fields.substr(124, 12), 8);
    total += isBinarySize ? 0 : size;
    if (isBinarySize || total > largestBackupBytes)
        return oversizedBackup();

    const std::string_view name = tarText(fields.substr(0, 100));
    const char type = fields[156];
    const bool isExtension = type == 'x' || type == 'g' || type == 'L';
    if (size < 0 || (isExtension && size > largestTarExtra) || (type == '5' && size > 0))
        return damagedTar();
    if (!isExtension && type != '0' && type != '\0' && type != '5')
        return fail(ErrorKind::State, filled(Tr::tr("Its entry %1 is a link or a special file."), name));
    if (!isExtension) {
        WP_TRY(refuseEscapingName(name));
        WP_TRY(refuseEscapingName(tarText(fields.substr(345, 155))));
    }
    const Result<std::string> content = passContent(file, size);
    WP_TRY(content);
    if (!isExtension)
        return {};
    return type == 'L' ? refuseEscapingName(tarText(*content)) : inspectPaxHeader(*content);
}

} // namespace

Result<> inspectTarGz(const std::string& path)
{
    const GzipFile file(gzopen(path.c_str(), "rbe"), gzclose);
    if (!file)
        return damagedTar();
    int64_t total = 0;
    for (int entries = 0; entries < mostTarEntries; ++entries) {
        const Result<std::string> header = inflateNext(file, tarBlockBytes);
        WP_TRY(header);
        if (header->find_first_not_of('\0') == std::string::npos) {
            const Result<std::string> padding = inflateNext(file, largestTarExtra);
            const bool endsHere = padding && std::ssize(*padding) < largestTarExtra &&
                                  padding->find_first_not_of('\0') == std::string::npos;
            return endsHere ? Result<>() : damagedTar();
        }
        WP_TRY(inspectEntry(file, *header, total));
    }
    return damagedTar();
}

tl::unexpected<Error> damagedTar()
{
    return fail(ErrorKind::State, Tr::tr("It is damaged, cut off or not a backup."));
}

tl::unexpected<Error> oversizedBackup()
{
    return fail(ErrorKind::State, Tr::tr("It is too large: it would unpack to more than 16 GiB."));
}

} // namespace wp
