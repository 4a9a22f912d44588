#pragma once

#include <string_view>
#include <utility>

// Each target takes any bytes, and aborts if a promise of its parser is broken.
namespace wp::fuzz {

void checkpoint(std::string_view input);
void uri(std::string_view input);
void wildcard(std::string_view input);
void variables(std::string_view input);
void configuration(std::string_view input);
void control(std::string_view input);

void require(bool condition, const char* promise);

/// The first line, and all that follows it.
inline std::pair<std::string_view, std::string_view> splitLine(std::string_view input)
{
    const size_t end = input.find('\n');
    return {input.substr(0, end), end == std::string_view::npos ? "" : input.substr(end + 1)};
}

} // namespace wp::fuzz
