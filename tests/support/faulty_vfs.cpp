#include "tests/support/faulty_vfs.h"

namespace wp::test {

FaultyVfs::FaultyVfs(std::function<bool()> admits)
    : admits_(std::move(admits)),
      name_("faulty-" + std::to_string(reinterpret_cast<uintptr_t>(this))),
      real_(sqlite3_vfs_find(nullptr)),
      vfs_{*real_, this}
{
    vfs_.zName = name_.c_str();
    vfs_.xOpen = [](sqlite3_vfs* vfs, const char* path, sqlite3_file* file, int flags, int* outFlags) {
        FaultyVfs& self = *static_cast<Vfs*>(vfs)->owner;
        const int code = self.real_->xOpen(self.real_, path, file, flags, outFlags);
        if (file->pMethods)
            file->pMethods = self.standInFor(file->pMethods);
        return code;
    };
    vfs_.xDelete = [](sqlite3_vfs* vfs, const char* path, int syncsFolder) {
        const FaultyVfs& self = *static_cast<Vfs*>(vfs)->owner;
        return self.admits_() ? self.real_->xDelete(self.real_, path, syncsFolder) : SQLITE_IOERR_DELETE;
    };
    sqlite3_vfs_register(&vfs_, 0);
}

FaultyVfs::~FaultyVfs()
{
    sqlite3_vfs_unregister(&vfs_);
}

const FaultyVfs::Methods* FaultyVfs::standInFor(const sqlite3_io_methods* real)
{
    Methods methods{*real, real, this};
    methods.xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        const auto* own = static_cast<const Methods*>(file->pMethods);
        return own->owner->admits_() ? own->real->xWrite(file, bytes, count, offset) : SQLITE_IOERR_WRITE;
    };
    methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
        const auto* own = static_cast<const Methods*>(file->pMethods);
        return own->owner->admits_() ? own->real->xTruncate(file, size) : SQLITE_IOERR_TRUNCATE;
    };
    methods.xSync = [](sqlite3_file* file, int flags) {
        const auto* own = static_cast<const Methods*>(file->pMethods);
        return own->owner->admits_() ? own->real->xSync(file, flags) : SQLITE_IOERR_FSYNC;
    };
    const std::scoped_lock lock(mutex_);
    return &methods_.try_emplace(real, methods).first->second;
}

} // namespace wp::test
