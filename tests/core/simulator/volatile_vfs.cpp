#include "tests/core/simulator/volatile_vfs.h"

#include <cerrno>
#include <cstring>

namespace wp::test {
namespace {

int sqliteCodeOf(const Result<>& result)
{
    if (result)
        return SQLITE_OK;
    return result.error().systemCode == ENOSPC ? SQLITE_FULL : SQLITE_IOERR;
}

} // namespace

struct VolatileVfs::OpenFile : sqlite3_file {
    VolatileVfs& vfs;
    std::string path;
    VolatileDisk::File file;
    bool syncsItsName; ///< a new journal's first sync covers the folder too
    std::shared_ptr<SharedMemory> sharedMemory;

    static OpenFile& of(sqlite3_file* handle) { return *static_cast<OpenFile*>(handle); }

    int read(void* buffer, size_t count, size_t offset) const
    {
        std::memset(buffer, 0, count);
        const size_t got =
            offset < file->bytes.size() ? file->bytes.copy(static_cast<char*>(buffer), count, offset) : 0;
        return got == count ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
    }

    Result<> sync()
    {
        WP_TRY(vfs.disk_.sync(file));
        return std::exchange(syncsItsName, false) ? vfs.disk_.syncNames() : Result<>();
    }

    void* mapRegion(size_t region, size_t size, bool extend)
    {
        if (!sharedMemory)
            sharedMemory = vfs.sharedMemory_[path].lock();
        if (!sharedMemory)
            vfs.sharedMemory_[path] = sharedMemory = std::make_shared<SharedMemory>();
        while (extend && sharedMemory->size() <= region)
            sharedMemory->emplace_back(size);
        return region < sharedMemory->size() ? (*sharedMemory)[region].data() : nullptr;
    }
};

const sqlite3_io_methods* VolatileVfs::fileMethods()
{
    static const sqlite3_io_methods methods = {
        .iVersion = 2,
        .xClose =
            [](sqlite3_file* handle) {
                OpenFile::of(handle).~OpenFile();
                return SQLITE_OK;
            },
        .xRead =
            [](sqlite3_file* handle, void* buffer, int count, sqlite3_int64 offset) {
                return OpenFile::of(handle).read(buffer, static_cast<size_t>(count), static_cast<size_t>(offset));
            },
        .xWrite =
            [](sqlite3_file* handle, const void* buffer, int count, sqlite3_int64 offset) {
                const OpenFile& opened = OpenFile::of(handle);
                return sqliteCodeOf(
                    opened.vfs.disk_.write(opened.file, static_cast<size_t>(offset),
                                           {static_cast<const char*>(buffer), static_cast<size_t>(count)}));
            },
        .xTruncate =
            [](sqlite3_file* handle, sqlite3_int64 size) {
                const OpenFile& opened = OpenFile::of(handle);
                return sqliteCodeOf(opened.vfs.disk_.truncate(opened.file, static_cast<size_t>(size)));
            },
        .xSync = [](sqlite3_file* handle, int) { return sqliteCodeOf(OpenFile::of(handle).sync()); },
        .xFileSize =
            [](sqlite3_file* handle, sqlite3_int64* size) {
                *size = std::ssize(OpenFile::of(handle).file->bytes);
                return SQLITE_OK;
            },
        .xLock =
            [](sqlite3_file* handle, int level) {
                const bool isShared = OpenFile::of(handle).sharedMemory.use_count() > 1;
                return level == SQLITE_LOCK_EXCLUSIVE && isShared ? SQLITE_BUSY : SQLITE_OK;
            },
        .xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xCheckReservedLock =
            [](sqlite3_file*, int* reserved) {
                *reserved = 0;
                return SQLITE_OK;
            },
        .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
        .xSectorSize = [](sqlite3_file*) { return 4096; },
        .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
        .xShmMap =
            [](sqlite3_file* handle, int region, int size, int extend, void volatile** memory) {
                *memory =
                    OpenFile::of(handle).mapRegion(static_cast<size_t>(region), static_cast<size_t>(size), extend != 0);
                return SQLITE_OK;
            },
        .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
        .xShmBarrier = [](sqlite3_file*) {},
        .xShmUnmap =
            [](sqlite3_file* handle, int) {
                OpenFile::of(handle).sharedMemory.reset();
                return SQLITE_OK;
            },
    };
    return &methods;
}

VolatileVfs::VolatileVfs(VolatileDisk& disk)
    : disk_(disk),
      name_("volatile-" + std::to_string(reinterpret_cast<uintptr_t>(this))),
      vfs_(*sqlite3_vfs_find(nullptr))
{
    vfs_.zName = name_.c_str();
    vfs_.szOsFile = sizeof(OpenFile);
    vfs_.pAppData = this;
    vfs_.xOpen = [](sqlite3_vfs* vfs, const char* path, sqlite3_file* handle, int flags, int* outFlags) {
        if (outFlags)
            *outFlags = flags;
        return static_cast<VolatileVfs*>(vfs->pAppData)->open(path, handle, flags);
    };
    vfs_.xDelete = [](sqlite3_vfs* vfs, const char* path, int syncsFolder) {
        VolatileDisk& own = static_cast<VolatileVfs*>(vfs->pAppData)->disk_;
        const Result<> removed = own.remove(path);
        return sqliteCodeOf(removed && syncsFolder != 0 ? own.syncNames() : removed);
    };
    vfs_.xAccess = [](sqlite3_vfs* vfs, const char* path, int question, int* answer) {
        const VolatileDisk::File file = static_cast<VolatileVfs*>(vfs->pAppData)->disk_.find(path);
        *answer = file && (question != SQLITE_ACCESS_EXISTS || !file->bytes.empty()) ? 1 : 0;
        return SQLITE_OK;
    };
    vfs_.xFullPathname = [](sqlite3_vfs*, const char* path, int size, char* full) {
        sqlite3_snprintf(size, full, "%s", path);
        return SQLITE_OK;
    };
    vfs_.xGetLastError = [](sqlite3_vfs*, int, char*) { return 0; };
    sqlite3_vfs_register(&vfs_, 0);
}

VolatileVfs::~VolatileVfs()
{
    sqlite3_vfs_unregister(&vfs_);
}

int VolatileVfs::open(const char* path, sqlite3_file* handle, int flags)
{
    handle->pMethods = nullptr;
    const bool mayCreate = (flags & SQLITE_OPEN_CREATE) != 0;
    VolatileDisk::File file = path ? disk_.find(path) : nullptr;
    if (!file && path && mayCreate)
        file = disk_.create(path).value_or(nullptr);
    if (!file)
        return SQLITE_CANTOPEN;
    const bool isJournal = (flags & (SQLITE_OPEN_MAIN_JOURNAL | SQLITE_OPEN_WAL)) != 0;
    new (handle) OpenFile{{fileMethods()}, *this, path, file, mayCreate && isJournal};
    return SQLITE_OK;
}

} // namespace wp::test
