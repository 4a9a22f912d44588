#include "base/text.h"
#include "config/name_filter.h"
#include "config/resolve.h"
#include "delivery/actions/sidecars.h"
#include "platform/folder_tree.h"

namespace wp {
namespace {

/// One run of a move or a deletion, on this machine or on a server. A rename takes whatever has the name at that
/// moment, so what it took is checked afterwards, and put back if no step has seen it. What cannot be undone, such as
/// removing the file or replacing another with it, is done only once the file has a private name and has been checked
/// there.
class Move {
public:
    /// With no `target`, the step is withdrawn: nothing new is begun.
    Move(const Target* target, const StepCall& call, Placement plan)
        : target_(target), call_(call), files_(*call.files.source), plan_(std::move(plan)), original_(call.sourcePath())
    {
    }

    /// Chooses a destination, and asks to have it recorded.
    Result<ActionOutcome> planAnew()
    {
        if (target_ == nullptr)
            return fileDiffers({});
        if (isLocal())
            plan_.sourceMount = sourceMount();
        if (isDeletion())
            return plan_.intended();
        const std::string folder =
            isLocal() ? normalisePath(expandInPath(target_->to, call_.input.fields))
                      : remoteUri(*call_.watch->connection, expandInRemotePath(target_->to, call_.input.fields)).path;
        const auto wanted = wantedDestination(call_, *target_, folder);
        WP_TRY(wanted);
        // A redo or a second failure finds its file in that folder already.
        if (isEarlierPlacementOf(*wanted))
            return ActionOutcome{.destination = original_};
        if (!isLocal()) // On this machine, custody has seen to that, through links and mounts too.
            WP_TRY(refuseLoop(call_, *wanted));
        const auto destination = chooseDestination(call_, *target_, files_, *wanted, true);
        WP_TRY(destination);
        plan_.destination = *destination;
        plan_.replaces = target_->ifExists == IfExists::Replace;
        if (isLocal())
            plan_.destinationFolderChanged = destinationFolder().changed;
        return plan_.intended();
    }

    Result<ActionOutcome> carryOut()
    {
        if (call_.input.isIntentUntried && (plan_.stage == Placement::Stage::Move || isDeletion()) &&
            target_ != nullptr)
            return attempt();
        if (!isLocal() && !needsClaim())
            return resume();
        const Result<Lookup> claimed = look(privateName());
        WP_TRY(claimed);
        if (Placement::isFile(*claimed))
            return finishClaimed();
        return plan_.stage == Placement::Stage::Copied ? moved({}) : resume();
    }

private:
    bool isLocal() const { return call_.files.isSourceLocal(); }
    bool isDeletion() const { return plan_.stage == Placement::Stage::Delete; }
    /// Where a rename is a copy, a private name would double the transfer and prove nothing.
    bool needsClaim() const { return (isDeletion() || plan_.replaces) && !files_.renamesByCopying(); }
    std::string privateName() const { return privateNameBeside(call_, original_); }
    std::string sourceMount() const { return call_.files.local->locate(parentPath(original_)).mountPoint; }
    FolderLocation destinationFolder() const { return call_.files.local->locate(parentPath(plan_.destination)); }

    /// Whether the file has that path already, or the same with a suffix.
    bool isEarlierPlacementOf(const std::string& wanted) const
    {
        const std::string_view name = baseName(original_);
        const bool hasItsName =
            name == baseName(wanted) || name.starts_with(std::string(withoutExtensions(baseName(wanted))) + '-');
        return parentPath(wanted) == parentPath(original_) && !isPrivateName(name) &&
               (hasItsName || target_->as.empty());
    }

    /// With its share unmounted, neither the file's name nor its private name would be seen.
    Result<> requireSourceMount() const
    {
        if (isLocal() && !plan_.sourceMount.empty() && sourceMount().size() < plan_.sourceMount.size())
            return fail(ErrorKind::Unavailable,
                        filled(Tr::tr("%1 is no longer mounted, and a move from there is half done. Mount it again."),
                               plan_.sourceMount));
        return {};
    }

    Result<Lookup> look(const std::string& path) const
    {
        Result<Lookup> found = files_.inspect(path, call_.limit);
        if (found && !Placement::isFile(*found))
            WP_TRY(requireSourceMount());
        return found;
    }

    /// Whether the file at `path`, which has been renamed, is the planned version.
    Result<bool> isOurs(const std::string& path, const Lookup& file) const
    {
        if (files_.renamesByCopying()) // It has a new time.
            return Placement::isFile(file) && file.facts.version.size == plan_.version.size;
        const uint64_t expected = call_.input.file->content.hash;
        if (!plan_.describes(file) || expected == 0)
            return plan_.describes(file);
        const Result<uint64_t> hash = call_.files.local->hash(path, call_.limit);
        WP_TRY(hash);
        return *hash == expected;
    }

    Result<ActionOutcome> attempt()
    {
        const Result<Lookup> here = look(original_);
        WP_TRY(here);
        if (!plan_.describes(*here) || here->openForWriting || target_ == nullptr)
            return fileDiffers(*here);
        if (needsClaim())
            return claim();
        if (isDeletion() || plan_.replaces)
            return finishInPlace(original_);
        const Result<> renamed = call_.input.defersSync
                                     ? call_.files.local->renameWithoutSync(original_, plan_.destination, call_.limit)
                                     : files_.rename(original_, plan_.destination, call_.limit);
        if (renamed)
            return checkArrival();
        return isLocal() && renamed.error().systemCode == EXDEV ? claim() : afterFailedRename(renamed.error());
    }

    Result<ActionOutcome> claim()
    {
        const Result<> renamed = files_.rename(original_, privateName(), call_.limit);
        if (renamed)
            return finishClaimed();
        if (renamed.error().kind != ErrorKind::Failure || !call_.limit.check())
            return fail(renamed.error());
        const Result<Lookup> claimed = look(privateName());
        const Result<Lookup> here = look(original_);
        WP_TRY(here);
        if (claimed && Placement::isFile(*claimed))
            return fail(renamed.error());
        if (!plan_.describes(*here))
            return fileDiffers(*here);
        // Many servers let a partner's files be removed, but not be given a hidden name.
        return isLocal() ? call_.failedWith(renamed.error()) : finishInPlace(original_);
    }

    /// Removes the file at `path`, or lets it replace the destination.
    Result<ActionOutcome> finishInPlace(const std::string& path)
    {
        const Result<> done =
            isDeletion() ? files_.remove(path, call_.limit) : files_.replace(path, plan_.destination, call_.limit);
        if (done && !isDeletion() && path != original_) {
            // A rename onto another link of the same file succeeds, and leaves both names.
            const Result<Lookup> left = look(path);
            WP_TRY(left);
            if (Placement::isFile(*left))
                WP_TRY(files_.remove(path, call_.limit));
        }
        if (done)
            return moved({});
        if (isLocal() && done.error().systemCode == EXDEV)
            return finishByCopy();
        if (done.error().kind != ErrorKind::Failure || files_.renamesByCopying() || !call_.limit.check())
            return fail(done.error());
        if (path == original_)
            return call_.failedWith(done.error());
        return giveUpClaim(done.error());
    }

    Result<ActionOutcome> checkArrival()
    {
        const Result<Lookup> there = look(plan_.destination);
        WP_TRY(there);
        if (!Placement::isFile(*there)) // Whoever reads the destination has taken it already.
            return moved({});
        const Result<bool> ours = isOurs(plan_.destination, *there);
        WP_TRY(ours);
        return *ours && !there->openForWriting ? moved(*there) : putBack(plan_.destination, *there);
    }

    Result<ActionOutcome> afterFailedRename(const Error& error)
    {
        if (error.kind != ErrorKind::Failure || !call_.limit.check())
            return fail(error);
        const bool isDestinationFree = cameToNothing(call_, files_, plan_);
        const bool wasRefused =
            isLocal() ? error.systemCode == ENOENT || error.systemCode == EEXIST : !files_.renamesByCopying();
        if (!wasRefused && !isDestinationFree)
            return fail(error); // The rename may have taken effect, in whole or in part.
        const Result<Lookup> here = look(original_);
        WP_TRY(here);
        if (!plan_.describes(*here))
            return fileDiffers(*here);
        const bool isTaken = Placement::isTaken(look(plan_.destination).value_or(Lookup()));
        return isTaken ? planAnew() : call_.failedWith(error);
    }

    /// Works out how far an earlier attempt came.
    Result<ActionOutcome> resume()
    {
        const Result<Lookup> here = look(original_);
        WP_TRY(here);
        const bool isHere = plan_.describes(*here);
        // A file that has come since, even in the same version, is left for an event of its own.
        const bool isUntouched = isHere && here->facts.changed == plan_.changed;
        if (isDeletion())
            return isUntouched ? attempt() : moved({});
        const Result<Lookup> there = look(plan_.destination);
        WP_TRY(there);
        if (!Placement::isFile(*there)) {
            // Whoever reads the destination may have taken it, but not without changing that folder. On another mount
            // it cannot have arrived, or the copy would be on record.
            const FolderLocation folder = isLocal() ? destinationFolder() : FolderLocation();
            const bool hasLeftTraces = isLocal() && folder.changed != plan_.destinationFolderChanged &&
                                       folder.changed > call_.input.latestArrival &&
                                       (plan_.sourceMount.empty() || plan_.sourceMount == folder.mountPoint);
            return !Placement::isFile(*here) && hasLeftTraces ? moved({}) : attempt();
        }
        const Result<bool> isThere = isOurs(plan_.destination, *there);
        WP_TRY(isThere);
        if (plan_.replaces) // What else is at the destination was there before.
            return *isThere && !isUntouched ? moved(*there) : attempt();
        if (!*isThere)
            return isHere ? planAnew() : putBack(plan_.destination, *there);
        if (isHere)
            return resumeWithBoth(*here, *there);
        return there->openForWriting ? putBack(plan_.destination, *there) : moved(*there);
    }

    /// The planned version lies at both ends.
    Result<ActionOutcome> resumeWithBoth(const Lookup& here, const Lookup& there)
    {
        if (files_.renamesByCopying()) {
            if (plan_.version.size == 0) // Some servers list every size as 0, so this proves nothing.
                return planAnew();
            WP_TRY(files_.remove(original_, call_.limit));
        } else if (isLocal() && here.facts.changed == plan_.changed) {
            return attempt(); // It has never been renamed, so what is at the destination is not from this move.
        } else if (isLocal() && here.facts.changed == there.facts.changed) {
            // If they are two names of one file, as a move by link leaves them, this removes the first.
            const Result<> renamed = files_.rename(original_, plan_.destination, call_.limit);
            if (!renamed && renamed.error().systemCode != EEXIST && renamed.error().systemCode != EXDEV)
                return fail(renamed.error());
        }
        return moved(there); // Whatever is left in its place has come since, and gets an event of its own.
    }

    Result<ActionOutcome> finishClaimed()
    {
        const std::string claimed = privateName();
        const Result<Lookup> file = look(claimed);
        WP_TRY(file);
        if (!Placement::isFile(*file) && plan_.stage == Placement::Stage::Copied) // Its folder has just gone.
            return moved({});
        const Result<bool> ours = isOurs(claimed, *file);
        WP_TRY(ours);
        if (!*ours || file->openForWriting)
            return putBack(claimed, *file);
        if (target_ == nullptr) {
            // Once the copy is at its destination, giving the original back would leave the file in both places.
            const bool hasArrived = plan_.stage == Placement::Stage::Copied ||
                                    (!needsClaim() && plan_.describes(look(plan_.destination).value_or(Lookup())));
            if (hasArrived && files_.remove(claimed, call_.limit))
                return moved({});
            Result<ActionOutcome> outcome = putBack(claimed, *file);
            if (outcome && outcome->stray)
                outcome->stray->isPlannedVersion = true;
            return outcome;
        }
        if (plan_.stage == Placement::Stage::Copied) {
            WP_TRY(files_.remove(claimed, call_.limit));
            return moved({});
        }
        return needsClaim() ? finishInPlace(claimed) : finishByCopy();
    }

    /// Between two file systems. Under its private name, no producer can replace the file while it is copied.
    Result<ActionOutcome> finishByCopy()
    {
        const std::string claimed = privateName();
        plan_.stage = Placement::Stage::Claimed;
        const auto change = copyToDestination(call_, claimed, plan_);
        if (change && *change)
            return putBack(claimed, **change);
        if (change) { // On record before the removal, so that no second copy is made if that fails.
            plan_.stage = Placement::Stage::Copied;
            return plan_.intended();
        }
        if (change.error().systemCode != EEXIST)
            return giveUpClaim(change.error());
        Result<ActionOutcome> other = planAnew();
        return other ? other : giveUpClaim(other.error());
    }

    /// Gives the file its name back, unless it may have reached its destination.
    ActionOutcome giveUpClaim(const Error& error)
    {
        const bool hasNotArrived =
            isDeletion() || error.kind == ErrorKind::Usage || cameToNothing(call_, files_, plan_);
        ActionOutcome failure = call_.failedWith(error);
        if (hasNotArrived && files_.rename(privateName(), original_, call_.limit))
            return failure;
        if (hasNotArrived && !isDeletion() && error.systemCode == ENOENT) {
            if (const Result<Lookup> left = look(privateName()); left && !Placement::isFile(*left))
                return lostClaim();
        }
        failure.intent = call_.input.intent;
        failure.message += " " + filled(Tr::tr("Until then the file is kept as %1."), privateName());
        return failure;
    }

    /// The file has gone from under its private name, as with a folder that is renamed.
    static ActionOutcome lostClaim()
    {
        ActionOutcome outcome = fileDiffers({});
        outcome.hasLostClaim = true;
        return outcome;
    }

    Result<ActionOutcome> putBack(const std::string& from, const Lookup& file)
    {
        const Result<> renamed = files_.rename(from, original_, call_.limit);
        ActionOutcome outcome = fileDiffers({});
        if (renamed)
            return outcome;
        WP_TRY(requireSourceMount());
        if (renamed.error().systemCode == EXDEV) // No rename of ours can have brought it there.
            return outcome;
        const Result<Lookup> here = look(original_);
        WP_TRY(here);
        const Result<Lookup> left = look(from);
        WP_TRY(left);
        if (!Placement::isFile(*left)) {
            if (from == privateName())
                return lostClaim();
            const bool readerHasIt = from == plan_.destination && file.openForWriting && plan_.describes(file);
            return readerHasIt && !plan_.describes(*here) ? moved({}) : outcome;
        }
        if (!Placement::isTaken(*here))
            return fail(renamed.error());
        outcome.stray = StrayFile{from, file.facts.version};
        return outcome;
    }

    Result<ActionOutcome> moved(Lookup arrived) const
    {
        const ActionFile& file = *call_.input.file;
        const std::string destination = isDeletion() ? "" : plan_.destination;
        WP_TRY(moveSidecars(call_, original_, destination));
        ActionOutcome outcome{.whereabouts = file.whereabouts, .destination = destination};
        if (file.isWorkingCopy) {
            outcome.tookWorkingCopy = true;
            if (!isDeletion())
                outcome.whereabouts->localFile = destination;
            return outcome;
        }
        if (isLocal() && !isDeletion() && !file.whereabouts.hasWorkingCopy())
            outcome.whereabouts->localFile = destination;
        outcome.whereabouts->sourcePath = isDeletion() ? Whereabouts::nowhere : destination;
        outcome.leftRoot = file.whereabouts.sourcePath.empty();
        outcome.found = std::move(arrived);
        if (outcome.leftRoot && call_.watch->removesEmptyFolders)
            removeEmptiedFolders();
        return outcome;
    }

    void removeEmptiedFolders() const
    {
        const std::string& root = call_.watch->root.path;
        std::string folder = parentPath(original_);
        while (folder.size() > root.size() && files_.removeEmptyFolder(folder, call_.limit))
            folder = parentPath(folder);
    }

    const Target* target_;
    const StepCall& call_;
    Files& files_;
    Placement plan_;
    std::string original_;
};

Result<ActionOutcome> take(const Target& target, const StepCall& call, Placement::Stage stage)
{
    const ActionFile& file = *call.input.file;
    std::optional<Placement> plan = Placement::decode(call.input.intent);
    if (plan && plan->stage == Placement::Stage::Unstated)
        plan->stage = Placement::Stage::Move;
    if (plan && plan->isMove()) {
        // The intent is another step's if the list was edited meanwhile.
        const bool isOwn = (plan->stage == Placement::Stage::Delete) == (stage == Placement::Stage::Delete);
        return isOwn ? Move(&target, call, std::move(*plan)).carryOut() : withdrawMove(call, *plan);
    }
    if (plan)
        return fileDiffers({});
    if (file.isGone && !file.isWorkingCopy)
        return ActionOutcome{ActionOutcome::Status::Skipped,
                             Tr::tr("The file was gone when it was to be moved, so somebody else has taken it.")};
    return Move(&target, call, Placement::of(file, stage)).planAnew();
}

} // namespace

Result<ActionOutcome> runStep(const MoveStep& step, const StepCall& call)
{
    const ActionFile& file = *call.input.file;
    const std::optional<Placement> plan = Placement::decode(call.input.intent);
    if (file.isWorkingCopy && (plan ? plan->stage == Placement::Stage::Staged : file.seen.otherKind))
        return transferFolder(step, call, true);
    return take(step, call, Placement::Stage::Move);
}

Result<ActionOutcome> runStep(const DeleteStep& /*step*/, const StepCall& call)
{
    if (!call.input.file->isWorkingCopy)
        return take({}, call, Placement::Stage::Delete);
    // No producer touches a working copy, and removing it twice does no harm.
    WP_TRY(removeTree(call.workingFile()));
    WP_TRY(moveSidecars(call, call.workingFile(), {}));
    return ActionOutcome{.tookWorkingCopy = true};
}

Result<ActionOutcome> withdrawMove(const StepCall& call, const Placement& plan)
{
    Result<ActionOutcome> outcome = Move(nullptr, call, plan).carryOut();
    if (outcome && outcome->intent.empty()) // Whichever step comes next has not run.
        outcome->status = ActionOutcome::Status::FileDiffers;
    return outcome;
}

} // namespace wp
