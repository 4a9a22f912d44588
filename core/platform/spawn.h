#pragma once

#include "platform/fd.h"

#include <map>
#include <optional>
#include <vector>

namespace wp {

/// A program to run, with no shell. All text is bytes.
struct Program {
    std::vector<std::string> argv;
    std::string cwd; ///< empty for ours
    /// Changes to our own environment; nothing removes a variable.
    std::map<std::string, std::optional<std::string>> environment;
    int input = -1; ///< its stdin; -1 for none
};

/// A running program in a process group of its own, with default signal handling and none of our descriptors. The
/// kernel kills the group if this process dies. It belongs to the thread that started it.
class ChildProcess {
public:
    /// An error carries the errno of what could not be done: entering `cwd`, or starting the program.
    static Result<std::unique_ptr<ChildProcess>> start(const Program& program, int output, int errors);

    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Ends the whole group, unless finish() was called.
    ~ChildProcess();

    int id() const { return id_; }
    /// Readable once it has exited; -1 on kernels before 5.3.
    int fd() const { return handle_.get(); }
    bool hasExited() const;
    /// After hasExited(): the exit code, or minus the signal that ended it. What it left running stays.
    int finish();

private:
    int id_ = 0;
    Fd handle_;
    Fd lifelineEnd_; ///< shared with the group, which is killed when the other end closes
    Fd lifeline_;
};

struct Pipe {
    Fd readEnd;
    Fd writeEnd;

    static Result<Pipe> open();
};

} // namespace wp
