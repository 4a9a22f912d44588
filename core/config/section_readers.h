#pragma once

#include "config/steps/step_site.h"

// One function for each kind of table. They report faults through the reader and return what they could read.
namespace wp {

ActionConfig readStep(TableReader& reader, const StepSite& site);
/// `watch` is null for the steps of a batch or an alert.
std::vector<ActionConfig> readSteps(TableReader& parent, const QString& tableName, StepPlace place,
                                    const WatchConfig* watch = nullptr);
LimitConfig readLimit(TableReader& reader);
ConnectionConfig readConnection(TableReader& reader);
WatchConfig readWatch(TableReader& reader);
GroupConfig readGroup(TableReader& reader, const Config& soFar);
Expectation readExpectation(TableReader& reader, const WatchConfig& watch);
AlertRule readAlertRule(TableReader& reader, const Config& soFar);
HeartbeatConfig readHeartbeat(TableReader& reader);

// These two read the keys `timezone` and `pause`.
std::string readTimeZone(TableReader& reader);
std::vector<PauseWindow> readPauses(TableReader& reader);

bool checkPatternCompiles(TableReader& reader, const char* key, const QString& pattern, PatternSyntax syntax);
/// Also warns of likely mistakes.
void checkPatterns(TableReader& reader, const char* key, const QStringList& patterns, PatternSyntax syntax);

/// Warns that a check was left out, if a look at `path` has hung.
void warnIfHung(TableReader& reader, const char* key, const std::string& path);
/// These two look at the disk, to see where the state folder and the destinations lie.
void checkPlaces(TableReader& reader, const WatchConfig& watch);
void checkStateFolder(TableReader& reader, const std::string& stateDir, const WatchConfig& watch);

/// Faults a URL that holds a password.
void refusePassword(TableReader& reader, const char* key, std::string_view authority);

} // namespace wp
