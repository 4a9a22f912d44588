#pragma once

#include <string>

namespace wp {

/// A line of standard input, without its end. At a terminal it shows `prompt` and hides what is typed.
std::string readHiddenLine(const std::string& prompt);

} // namespace wp
