#include "platform/spawn.h"

#include "base/path.h"
#include "platform/waiting.h"

#include <fcntl.h>
#include <linux/close_range.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace wp {
namespace {

/// Between SIGTERM and SIGKILL. Short, since a stop waits for it.
constexpr Millis terminationGrace = 500ms;
/// Above the descriptors that shell scripts redirect.
constexpr int lifelineDescriptor = 100;

/// All that the child needs, made beforehand: it shares our memory until it execs, and so may not allocate.
struct Launch {
    std::vector<char*> candidates;
    std::vector<char*> argv;
    std::vector<char*> environment;
    const char* cwd;
    std::array<int, 3> streams;
    int lifeline;
    int report;
    pid_t parent;
};

struct LaunchFault {
    int code;
    int inCwd;
};

std::vector<char*> pointersTo(const std::vector<std::string>& strings)
{
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentOf(const Program& program)
{
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        if (!program.environment.contains(std::string(inherited.substr(0, inherited.find('=')))))
            entries.emplace_back(inherited);
    }
    for (const auto& [name, value] : program.environment) {
        if (value)
            entries.push_back(name + '=' + *value);
    }
    return entries;
}

std::vector<std::string> placesOf(const std::string& name, const std::vector<std::string>& environment)
{
    if (name.find('/') != std::string::npos)
        return {name};
    std::string_view path = "/usr/local/bin:/usr/bin:/bin";
    for (const std::string& entry : environment) {
        if (entry.starts_with("PATH="))
            path = std::string_view(entry).substr(5);
    }
    std::vector<std::string> places;
    for (size_t start = 0; start < path.size();) {
        const std::string_view folder = path.substr(start, path.find(':', start) - start);
        if (!folder.empty())
            places.push_back(joinPath(folder, name));
        start += folder.size() + 1;
    }
    return places;
}

[[noreturn]] void abandonLaunch(const Launch& launch, LaunchFault fault)
{
    ::_exit(::write(launch.report, &fault, sizeof fault) < 0 ? 126 : 127);
}

[[noreturn]] void becomeProgram(const Launch& launch)
{
    struct sigaction standard{};
    standard.sa_handler = SIG_DFL;
    for (int number = 1; number < NSIG; ++number)
        ::sigaction(number, &standard, nullptr);
    ::setpgid(0, 0);

    // The first covers a program that closes its descriptors, the second whatever it starts.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::fcntl(launch.lifeline, F_SETOWN, -::getpid());
    ::fcntl(launch.lifeline, F_SETSIG, SIGKILL);
    ::fcntl(launch.lifeline, F_SETFL, O_ASYNC);
    if (::getppid() != launch.parent)
        ::_exit(127);

    // By way of copies, in case we were started with a standard stream closed and one of these took its number.
    std::array<int, 3> copies{};
    for (size_t stream = 0; stream < copies.size(); ++stream)
        copies[stream] = ::fcntl(launch.streams[stream], F_DUPFD_CLOEXEC, 3);
    ::syscall(SYS_close_range, 3U, ~0U, CLOSE_RANGE_CLOEXEC);
    ::fcntl(launch.lifeline, F_DUPFD, lifelineDescriptor);
    for (size_t stream = 0; stream < copies.size(); ++stream) {
        if (::dup2(copies[stream], static_cast<int>(stream)) < 0)
            abandonLaunch(launch, {EMFILE, 0});
    }
    if (*launch.cwd != '\0' && ::chdir(launch.cwd) != 0)
        abandonLaunch(launch, {errno, 1});

    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    int code = ENOENT;
    for (char* const* place = launch.candidates.data(); *place != nullptr; ++place) {
        ::execve(*place, launch.argv.data(), launch.environment.data());
        if (errno != ENOENT && errno != ENOTDIR)
            code = errno;
    }
    abandonLaunch(launch, {code, 0});
}

/// fork() would copy the page tables of a large index for every command.
[[gnu::noinline]] pid_t launchChild(const Launch& launch)
{
    const pid_t id = ::vfork(); // NOLINT(bugprone-unsafe-functions): posix_spawn cannot tie its life to ours
    if (id == 0)
        becomeProgram(launch);
    return id;
}

} // namespace

Result<Pipe> Pipe::open()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return systemFailure("pipe", errno);
    return Pipe{Fd(ends[0]), Fd(ends[1])};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Program& program, int output, int errors)
{
    auto lifeline = Pipe::open();
    WP_TRY(lifeline);
    auto report = Pipe::open();
    WP_TRY(report);
    const Fd nothing(program.input < 0 ? ::open("/dev/null", O_RDONLY | O_CLOEXEC) : -1);
    const std::vector<std::string> environment = environmentOf(program);
    const std::vector<std::string> places = placesOf(program.argv.at(0), environment);
    const Launch launch{pointersTo(places),
                        pointersTo(program.argv),
                        pointersTo(environment),
                        program.cwd.c_str(),
                        {nothing ? nothing.get() : program.input, output, errors},
                        lifeline->readEnd.get(),
                        report->writeEnd.get(),
                        ::getpid()};

    // No handler of ours may run in the child.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t id = launchChild(launch);
    const int code = errno;
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (id < 0)
        return systemFailure(program.argv[0], code);

    auto child = std::make_unique<ChildProcess>();
    child->id_ = id;
    child->handle_ = Fd(static_cast<int>(::syscall(SYS_pidfd_open, id, 0)));
    child->lifelineEnd_ = std::move(lifeline->readEnd);
    child->lifeline_ = std::move(lifeline->writeEnd);
    report->writeEnd = {};
    LaunchFault fault{};
    if (TEMP_FAILURE_RETRY(::read(report->readEnd.get(), &fault, sizeof fault)) == sizeof fault)
        return systemFailure(fault.inCwd != 0 ? program.cwd : program.argv[0], fault.code);
    return child;
}

ChildProcess::~ChildProcess()
{
    if (id_ == 0)
        return;
    // It is reaped last, so its number cannot pass to another group meanwhile.
    ::kill(-id_, SIGTERM);
    waitReadable({fd()}, SystemClock().now() + terminationGrace);
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    finish();
}

bool ChildProcess::hasExited() const
{
    siginfo_t state{};
    return ::waitid(P_PID, static_cast<id_t>(id_), &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

int ChildProcess::finish()
{
    ::fcntl(lifelineEnd_.get(), F_SETFL, 0);
    const pid_t id = std::exchange(id_, 0);
    int status = 0;
    if (TEMP_FAILURE_RETRY(::waitpid(id, &status, 0)) < 0)
        return -SIGCHLD; // SIGCHLD is ignored, so nobody can tell how it ended: never call that a success.
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

} // namespace wp
