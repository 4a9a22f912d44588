#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace wp {

/// A test of bytes as a table, for the loops that every event's every byte goes through.
class ByteSet {
public:
    consteval explicit ByteSet(bool (*isMember)(char))
    {
        for (size_t value = 0; value < members_.size(); ++value)
            members_[value] = isMember(static_cast<char>(value));
    }

    /// How many bytes at the start are members.
    size_t leading(std::string_view bytes) const
    {
        size_t count = 0;
        while (count < bytes.size() && members_[static_cast<unsigned char>(bytes[count])])
            ++count;
        return count;
    }

private:
    std::array<bool, 256> members_{};
};

} // namespace wp
