#pragma once

#include "base/error.h"
#include "config/config.h"

// A plausible past for a watch that has none, for the demo and for benchmarks.
namespace wp {

struct MadeUpFile {
    WallTime at;
    std::string name;
};

/// The files that a sender would deliver from `since` to `until`, in order: those that the watch's deadlines ask for,
/// or else a few each day. The same watch always gets the same. Up to `reliableFrom`, a few come late or never.
std::vector<MadeUpFile> makeUpFiles(const WatchConfig& watch, WallTime since, WallTime reliableFrom, WallTime until);

/// Gives a watch that never ran the state that it would have if it had watched from `since` to `now`, had delivered
/// those of `files` that came by then, and these had been taken away since. It blocks on the disk.
Result<> storeMadeUpPast(const WatchConfig& watch, const std::vector<MadeUpFile>& files, WallTime since, WallTime now);

} // namespace wp
