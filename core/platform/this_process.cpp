#include "platform/this_process.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <csignal>

namespace wp {

void prepareProcess()
{
    for (const int ignored : {SIGPIPE, SIGXFSZ})
        std::signal(ignored, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    // Fixed, these two keep large blocks out of the heap and free memory out of each thread's arena.
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 2 << 20);
    // Each further arena reserves 64 MiB, which would use up a limit on address space behind startThread()'s back.
    if (rlimit space{}; ::getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY)
        ::mallopt(M_ARENA_MAX, 1);
    // A closed standard stream's number would go to a state file, and our output into it. Read-only, writes fail.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
    }
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

int64_t descriptorLimit()
{
    return ::sysconf(_SC_OPEN_MAX);
}

bool isTerminal(int descriptor)
{
    return ::isatty(descriptor) != 0;
}

std::string userName()
{
    return nameOfUser(::geteuid());
}

std::string nameOfUser(uint32_t id)
{
    std::array<char, 4096> buffer{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwuid_r(id, &entry, buffer.data(), buffer.size(), &found);
    return found ? found->pw_name : std::to_string(id);
}

void returnFreeMemory()
{
    ::malloc_trim(0);
}

const int Signals::hangUp = SIGHUP;

Signals::Signals()
{
    sigset_t taken;
    ::sigemptyset(&taken);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        ::sigaddset(&taken, number);
    ::pthread_sigmask(SIG_BLOCK, &taken, nullptr);
    fd_ = Fd(::signalfd(-1, &taken, SFD_CLOEXEC | SFD_NONBLOCK));
}

int Signals::take() const
{
    signalfd_siginfo signal{};
    return ::read(fd_.get(), &signal, sizeof signal) == sizeof signal ? static_cast<int>(signal.ssi_signo) : 0;
}

Result<> writeLines(int descriptor, std::string_view& lines, const Cancellation& cancellation)
{
    constexpr std::string_view name = "stdout";
    struct stat status{};
    const bool isFile = ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    while (!lines.empty()) {
        std::array<pollfd, 2> waited = {{{descriptor, POLLOUT, 0}, {-1, POLLIN, 0}}};
        if (::poll(waited.data(), 1, 0) == 0) {
            waited[1].fd = cancellation.fd();
            ::poll(waited.data(), waited.size(), -1);
        }
        if (waited[0].revents == 0) {
            if (cancellation.isCancelled())
                return fail(ErrorKind::Cancelled, systemMessage(ECANCELED));
            continue;
        }
        // A pipe that polls as writable takes this much whole, without blocking.
        const size_t lastEnd = lines.substr(0, PIPE_BUF).rfind('\n');
        const std::string_view piece =
            isFile ? lines : lines.substr(0, lastEnd == std::string_view::npos ? PIPE_BUF : lastEnd + 1);
        const ssize_t written = ::write(descriptor, piece.data(), piece.size());
        if (written >= 0)
            lines.remove_prefix(static_cast<size_t>(written));
        else if (errno != EINTR && errno != EAGAIN)
            return systemFailure(name, errno);
    }
    return {};
}

} // namespace wp
