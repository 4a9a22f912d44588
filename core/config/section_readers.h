#pragma once

#include "config/table_reader.h"

// One function for each kind of table. They report faults through the reader and return what they could read.
namespace wp {

/// Where a step stands decides which types it may have and how its paths are read.
enum class StepPlace { LocalWatch, RemoteWatch, BatchOrAlert };

std::vector<ActionConfig> readSteps(TableReader& parent, const QString& tableName, StepPlace place);
ConnectionConfig readConnection(TableReader& reader);
WatchConfig readWatch(TableReader& reader, const Config& soFar);
GroupConfig readGroup(TableReader& reader, const Config& soFar);

/// The checks that look at the disk: where the state folder and the destinations lie.
void checkPlaces(TableReader& reader, const WatchConfig& watch);
void checkStateFolder(TableReader& reader, const std::string& stateDir, const WatchConfig& watch);

/// Faults a URL that holds a password.
void refusePassword(TableReader& reader, const char* key, std::string_view authority);

} // namespace wp
