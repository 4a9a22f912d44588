#include "tests/fuzz/fuzz_targets.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>

namespace {

using FuzzTarget = void (*)(std::string_view);

FuzzTarget chosenTarget = nullptr;

} // namespace

void wp::fuzz::require(bool condition, const char* promise)
{
    if (condition)
        return;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}

/// One program holds every target; libFuzzer passes over options that start with two dashes.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const std::map<std::string_view, FuzzTarget> targets = {
        {"--target=checkpoint", wp::fuzz::checkpoint},       {"--target=uri", wp::fuzz::uri},
        {"--target=wildcard", wp::fuzz::wildcard},           {"--target=variables", wp::fuzz::variables},
        {"--target=configuration", wp::fuzz::configuration}, {"--target=control", wp::fuzz::control}};
    const auto target = targets.find(*count > 1 ? (*arguments)[1] : "");
    wp::fuzz::require(target != targets.end(), "the first argument is --target=NAME, with a name of tests/fuzz/seeds");
    chosenTarget = target->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    chosenTarget({reinterpret_cast<const char*>(data), size});
    return 0;
}
