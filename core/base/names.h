#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace wp {

/// The public spelling of an enum's values, in the order of their declaration.
template <class Enum, size_t Count>
struct EnumNames {
    std::array<const char*, Count> names;

    const char* operator()(Enum value) const { return names.at(static_cast<size_t>(value)); }

    std::optional<Enum> parse(std::string_view name) const
    {
        const auto found = std::find(names.begin(), names.end(), name);
        return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
    }
};

template <class Enum, class... Names>
inline constexpr auto enumNames(Names... names)
{
    return EnumNames<Enum, sizeof...(Names)>{{names...}};
}

} // namespace wp
