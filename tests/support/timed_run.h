#pragma once

#include "tests/support/programs.h"
#include "tests/support/scratch.h"

// For benchmarks and tests that drive programs from outside.
namespace wp::test {

/// Empty files in "in", spread evenly over that many subfolders.
void makeEmptyFiles(const Scratch& scratch, int files, int folders);

/// `watchpost-cli run` for a new watch named "w", with these keys and a state folder of its own.
Program newWatchRun(const Scratch& scratch, const std::string& keys, bool once = true);

/// How long a program takes from start to end. Throws unless it exits with 0.
double secondsOf(const Program& program, std::string_view input = {});

/// A benchmark's main function: reports an exception as a failure.
int runBenchmark(const std::function<void()>& measure);

} // namespace wp::test
