#include "platform/file_lock.h"

#include "base/text.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

// flock() is the lock, so that flock(1) in an operator's script works with it. It cannot be tested without being
// taken, so the holder also sets a shared record lock, which can.
namespace wp {
namespace {

bool setRecordLock(const Fd& fd, short type)
{
    struct flock whole{};
    whole.l_type = type;
    return ::fcntl(fd.get(), F_OFD_SETLK, &whole) == 0;
}

} // namespace

Result<FileLock> FileLock::acquire(const std::string& path)
{
    Fd fd = openOrCreatePrivate(path, O_RDWR);
    if (!fd)
        return systemFailure(path, errno);
    const bool locked = ::flock(fd.get(), LOCK_EX | LOCK_NB) == 0;
    if (!locked && errno != EWOULDBLOCK)
        return systemFailure(path, errno);
    if (!locked || (!setRecordLock(fd, F_RDLCK) && errno == EAGAIN)) {
        return fail(
            ErrorKind::Locked,
            filled(Tr::tr("It is already running: a process holds its lock, %1. Stop it first, in the window or "
                          "with \"watchpost-cli stop\"."),
                   path));
    }
    return FileLock(std::move(fd));
}

bool FileLock::isHeld(const std::string& path)
{
    const Fd fd(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct flock whole{};
    whole.l_type = F_WRLCK;
    return fd && ::fcntl(fd.get(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

FileLock::~FileLock()
{
    // Closing is not enough while a child that is being spawned still has a copy of the descriptor.
    if (fd_) {
        setRecordLock(fd_, F_UNLCK);
        ::flock(fd_.get(), LOCK_UN);
    }
}

} // namespace wp
