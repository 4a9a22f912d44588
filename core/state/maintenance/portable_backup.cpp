#include "state/maintenance/portable_backup.h"

#include "base/text.h"
#include "platform/fd.h"
#include "state/history.h"
#include "state/maintenance/tar_inspection.h"

#include <KCompressionDevice>
#include <KTar>

#include <cerrno>

namespace wp {
namespace {

constexpr size_t tarPieceBytes = size_t{256} * 1024;
/// KTar writes sizes as eleven octal digits.
constexpr int64_t largestPackedFile = (int64_t{1} << 33) - 1;

/// Lets KArchive write through Storage. The first error is kept, since KArchive passes on none.
class WriterDevice final : public QIODevice {
public:
    explicit WriterDevice(FileWriter& writer) : writer_(writer) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    const Result<>& result() const { return result_; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        if (result_)
            result_ = writer_.write({data, static_cast<size_t>(size)});
        return size;
    }

private:
    FileWriter& writer_;
    Result<> result_;
};

Result<> packFile(Storage& storage, KTar& tar, const std::string& path)
{
    const auto file = storage.inspect(path);
    WP_TRY(file);
    const auto reader = storage.open(path);
    WP_TRY(reader);
    const StoredFile stored = file->value_or(StoredFile());
    if (stored.size > largestPackedFile)
        return systemFailure(path, EFBIG);
    const QDateTime modified = QDateTime::fromMSecsSinceEpoch(epochMillis(stored.modified));
    bool written =
        tar.prepareWriting(toText(baseName(path)), {}, {}, stored.size, 0100600, modified, modified, modified);
    std::vector<char> buffer(tarPieceBytes);
    while (written) {
        const Result<size_t> count = (*reader)->read(buffer);
        WP_TRY(count);
        if (*count == 0)
            break;
        written = tar.writeData(buffer.data(), static_cast<qint64>(*count));
    }
    return written && tar.finishWriting(stored.size) ? Result<>() : systemFailure(path, EIO);
}

Result<> writeTarGz(Storage& storage, const std::string& folder, const std::string& to)
{
    const auto names = storage.list(folder);
    WP_TRY(names);
    const auto writer = storage.create(to);
    WP_TRY(writer);
    WriterDevice file(**writer);
    KCompressionDevice gzip(&file, false, KCompressionDevice::GZip);
    KTar tar(&gzip);
    if (!tar.open(QIODevice::WriteOnly))
        return systemFailure(to, EIO);
    for (const std::string& name : *names)
        WP_TRY(packFile(storage, tar, joinPath(folder, name)));
    gzip.write(QByteArray(1024, '\0')); // The end mark, which KTar leaves out.
    const bool closed = tar.close();
    gzip.close();
    WP_TRY(file.result());
    return closed ? (*writer)->syncAndClose() : systemFailure(to, EIO);
}

Result<> unpackFile(Storage& storage, const KArchiveFile& entry, const std::string& to)
{
    const std::unique_ptr<QIODevice> content(entry.createDevice());
    const auto writer = storage.create(to);
    WP_TRY(writer);
    for (qint64 left = entry.size(); left > 0;) {
        const QByteArray piece = content->read(tarPieceBytes);
        if (piece.isEmpty())
            return damagedTar();
        WP_TRY((*writer)->write({piece.constData(), static_cast<size_t>(piece.size())}));
        left -= piece.size();
    }
    return (*writer)->syncAndClose();
}

/// The shallowest folder with a file that `isWanted`, and that file: people also pack a history folder by hand.
template <class Predicate>
std::pair<const KArchiveDirectory*, const KArchiveFile*> findEntry(const KArchiveDirectory* top, Predicate isWanted)
{
    std::vector<const KArchiveDirectory*> folders = {top};
    for (size_t next = 0; next < folders.size(); ++next) {
        const KArchiveDirectory* folder = folders[next];
        QStringList names = folder->entries();
        names.sort();
        for (const QString& name : names) {
            const KArchiveEntry* entry = folder->entry(name);
            if (entry && entry != folder && entry->isDirectory())
                folders.push_back(static_cast<const KArchiveDirectory*>(entry));
            else if (entry && entry->isFile() && isWanted(name))
                return {folder, static_cast<const KArchiveFile*>(entry)};
        }
    }
    return {};
}

} // namespace

Result<bool> isGzipFile(Storage& storage, const std::string& path)
{
    const auto reader = storage.open(path);
    WP_TRY(reader);
    std::array<char, 2> magic{};
    WP_TRY((*reader)->read(magic));
    return magic == std::array{'\x1F', '\x8B'};
}

bool isPackedBackup(const std::string& path)
{
    KCompressionDevice gzip(toText(path), KCompressionDevice::GZip);
    KTar tar(&gzip);
    return inspectTarGz(path) && tar.open(QIODevice::ReadOnly) && tar.directory()->file(toText(manifestName));
}

Result<> packBackup(Storage& storage, const std::string& folder, const std::string& to)
{
    const std::string partial = to + ".partial";
    Result<> packed = writeTarGz(storage, folder, partial);
    if (packed)
        packed = storage.rename(partial, to);
    ignoreFailure(packed ? storage.syncFolder(parentPath(to)) : storage.remove(partial));
    return packed;
}

Result<> unpackBackup(Storage& storage, const std::string& file, const StatePaths& into)
{
    // A private copy cannot change between being inspected and being unpacked.
    const std::string copy = into.file(".tar.gz");
    WP_TRY(storage.copyFile(file, copy));
    WP_TRY(inspectTarGz(copy));

    KCompressionDevice gzip(toText(copy), KCompressionDevice::GZip);
    KTar tar(&gzip);
    if (!tar.open(QIODevice::ReadOnly))
        return damagedTar();
    const QString ownName = toText(baseName(into.checkpoint()));
    auto found = findEntry(tar.directory(), [&](const QString& name) { return name == ownName; });
    if (!found.second)
        found = findEntry(tar.directory(), [](const QString& name) { return name.endsWith(".json"); });
    if (!found.second)
        return {};
    WP_TRY(unpackFile(storage, *found.second, into.checkpoint()));
    for (const std::string& path : {into.ledger(), into.ledgerJournal()}) {
        if (const KArchiveFile* entry = found.first->file(toText(baseName(path))))
            WP_TRY(unpackFile(storage, *entry, path));
    }
    return {};
}

} // namespace wp
