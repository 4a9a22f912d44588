#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace wp::test {

/// Seeded choices. It avoids the standard distributions, whose results differ between libraries.
class Dice {
public:
    explicit Dice(uint64_t seed) : engine_(seed) {}

    /// From 0 to `count` - 1.
    size_t below(size_t count) { return engine_() % count; }
    int between(int low, int high) { return low + static_cast<int>(below(static_cast<size_t>(high - low) + 1)); }
    bool oneIn(size_t count) { return below(count) == 0; }

    template <class Range>
    decltype(auto) pick(Range& range)
    {
        return *std::next(std::begin(range), static_cast<ptrdiff_t>(below(std::size(range))));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace wp::test
