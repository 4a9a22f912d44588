#include "tests/support/timed_run.h"

#include <csignal>
#include <filesystem>

namespace wp::test {

void makeEmptyFiles(const Scratch& scratch, int files, int folders)
{
    for (int number = 0; number < files; ++number)
        scratch.write("in/" + std::to_string(number % folders) + "/orders-" + std::to_string(number) + ".csv", "");
}

Program newWatchRun(const Scratch& scratch, const std::string& keys, bool once)
{
    std::filesystem::remove_all(scratch.path("state"));
    const std::string config = scratch.write(
        "watchpost.toml", "version = 1\n[[watch]]\nname = 'w'\nstate_dir = 'state'\nrecursive = true\n" + keys);
    Program program = cliProgram({"run", "--config", config});
    if (once)
        program.argv.emplace_back("--once");
    return program;
}

double secondsOf(const Program& program, std::string_view input)
{
    const Instant start = SystemClock().now();
    const ProgramResult result = runToEnd(program, input);
    if (result.code != 0)
        throw std::runtime_error(program.argv[0] + " failed: " + result.output.substr(0, 4000));
    return std::chrono::duration<double>(SystemClock().now() - start).count();
}

int runBenchmark(const std::function<void()>& measure)
{
    std::signal(SIGPIPE, SIG_IGN);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    try {
        measure();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

} // namespace wp::test
