#pragma once

#include <QString>

#include <optional>

namespace wp {

/// Reads "512B", "10MB" (powers of 1000) or "1.5GiB" (powers of 1024), as a number of bytes.
std::optional<qint64> parseSize(const QString& text);

} // namespace wp
