#pragma once

#include "base/error.h"

#include <QDate>

#include <set>
#include <string>

namespace wp {

/// Reads a file with a date, written as 2026-12-25, at the start of each line. What follows the date, empty lines
/// and lines that start with '#' are passed over. Errors are of kind Usage.
Result<std::set<QDate>> readHolidays(const std::string& path);

} // namespace wp
