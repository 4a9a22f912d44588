#pragma once

#include "delivery/actions/step.h"
#include "platform/file_transfer.h"

// What move, copy and download share. Each runs twice: first it chooses a free name and has that recorded as its
// intent; then, as often as crashes and failures make necessary, it brings the file to that name.
namespace wp {

struct Placement {
    std::string destination;
    FileVersion version;
    /// Of a local original, to tell it from the same file arriving again.
    uint64_t inode = 0;
    WallTime changed;

    /// As kept in the ledger: "1 SIZE MODIFIED PRECISION INODE CHANGED DESTINATION", times in nanoseconds and the
    /// destination percent-encoded.
    std::string encode() const;
    /// Nothing for an empty or unreadable intent, so that the step plans anew.
    static std::optional<Placement> decode(const std::string& intent);

    ActionOutcome intended() const { return {.status = ActionOutcome::Status::Intended, .intent = encode()}; }
};

using NameTest = std::function<Result<bool>(const std::string& path)>;

/// `path`, or if that is taken, the same with "-1", "-2" and so on before its extension. Few names are tried, even
/// among thousands.
Result<std::string> firstFreePath(const std::string& path, const NameTest& isTaken);
/// A free path for the call's file below the step's local folder.
Result<std::string> freeLocalDestination(const StepCall& call);

/// Where the file is on this machine now. Nothing if its folder is gone, or if it is only on a server.
Result<std::optional<FilePlace>> findLocalFile(const WatchConfig& watch, const ActionFile& file);

/// Whether a step may act on a file that shows `version`. One that was moved gets no further events, so it is taken
/// as it is: an operator may have mended it in failed_dir.
bool isVersionOfEvent(const ActionFile& file, const FileVersion& version);
/// Whether the planned local destination holds what an earlier attempt would have put there.
Result<bool> hasArrived(const Placement& plan);

/// Whether it is certain enough that no attempt has put anything at the planned local destination. A failure then
/// drops the intent, so that the next attempt follows a mended `to`, and failed_dir can take the file.
bool cameToNothing(const Placement& plan);

ActionOutcome leftAloneAsChanged(const ActionFile& file);
/// For a move there is nothing left to do; a copy or download has failed.
ActionOutcome fileIsGone(const StepCall& call);

} // namespace wp
