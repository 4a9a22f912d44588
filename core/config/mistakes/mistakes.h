#pragma once

#include "config/table_reader.h"

// Settings that are valid, but almost surely not what was meant. Each gets a warning that shows the right form, and
// never an error, since the guess can be wrong.
namespace wp {

/// The warning for a pattern that is written in another syntax than the one in which it is read; else empty.
QString mistakeInPattern(const QString& key, const QString& pattern, PatternSyntax syntax);

/// A local path that only a shell, Windows or scp would understand.
void warnOfPathForm(TableReader& reader, const char* key, const QString& path);
/// Returns whether it warned. An empty path is passed over.
bool warnOfMissingFile(TableReader& reader, const char* key, const std::string& path);

/// A program that cannot be found, and several arguments in one item.
void warnOfProgram(TableReader& reader, const CommandStep& step);

/// These three warn of a {field} that the steps do not get. A watch must know its group by then.
void warnOfWatchFields(TableReader& reader, const WatchConfig& watch);
void warnOfBatchFields(TableReader& groupReader);
void warnOfAlertFields(TableReader& reader);

/// Watches that take the same files, or that pass files round in a circle. `readers` are those of the watches.
void warnOfClashingWatches(const Config& config, std::vector<TableReader>& readers);

} // namespace wp
