#pragma once

#include <cstdint>
#include <vector>

namespace wp {

/// The slots of a hash table with linear probing. Each holds a number below their count, at first 0. They take two
/// bytes each while that is enough, and else four.
class HashSlots {
public:
    HashSlots() = default;
    explicit HashSlots(size_t count) : cells_(count > UINT16_MAX ? 2 * count : count) {}

    size_t size() const { return isWide() ? cells_.size() / 2 : cells_.size(); }
    size_t homeOf(size_t hash) const { return static_cast<size_t>(uint64_t{hash & UINT32_MAX} * size() >> 32U); }
    size_t after(size_t slot) const { return slot + 1 == size() ? 0 : slot + 1; }
    size_t stepsBetween(size_t from, size_t to) const { return to >= from ? to - from : to + size() - from; }

    size_t at(size_t slot) const
    {
        return isWide() ? cells_[2 * slot] | size_t{cells_[2 * slot + 1]} << 16U : cells_[slot];
    }

    void set(size_t slot, size_t number)
    {
        cells_[isWide() ? 2 * slot : slot] = static_cast<uint16_t>(number);
        if (isWide())
            cells_[2 * slot + 1] = static_cast<uint16_t>(number >> 16U);
    }

private:
    bool isWide() const { return cells_.size() > UINT16_MAX; }

    std::vector<uint16_t> cells_;
};

} // namespace wp
