#pragma once

#include "platform/process.h"

namespace wp::test {

struct ProgramResult {
    int code = 0;
    std::string output; ///< stdout and stderr
};

/// Runs a program to its end. Throws if it cannot be started, or takes minutes.
ProgramResult runToEnd(const Program& program, std::string_view input = {});
/// Its output; throws unless it exits with 0.
std::string runOrThrow(const Program& program);

/// The same command, but bound by file permissions even if the tests run as root.
std::vector<std::string> boundByPermissions(std::vector<std::string> argv);

/// watchpost-cli, beside the running test program, with these arguments.
Program cliProgram(std::vector<std::string> arguments);

/// A program that runs until this ends, with its output in a file. Servers in /usr/sbin are found too.
class BackgroundProgram {
public:
    BackgroundProgram(Program program, std::string logFile);

    int id() const { return child_->id(); }
    std::string log() const;
    /// Both throw, with the log, if the program ends first.
    void waitForLog(const std::string& text) const;
    void waitForPort(int port) const;
    /// Sends the signal, waits for the end, and returns the exit code.
    int end(int signal);

private:
    void waitFor(const std::function<bool()>& condition) const;

    std::string logFile_;
    std::unique_ptr<ChildProcess> child_;
};

} // namespace wp::test
