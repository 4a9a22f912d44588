#include "base/text.h"
#include "config/name_filter.h"
#include "config/resolve.h"
#include "delivery/actions/placement.h"
#include "platform/folder_tree.h"
#include "platform/storage.h"

// The half of custody that runs as a job, around each step. It looks, and CustodyKeeper decides what follows.
namespace wp {
namespace {

bool hasWriter(const ActionFile& file, const std::string& path, const Lookup& found)
{
    return found.openForWriting ||
           (!found.writersAreKnown && file.notifiedWriters.contains(std::string(baseName(path))));
}

bool isAsDescribed(const ActionFile& file, const Lookup& found)
{
    if (!Placement::isFile(found))
        return file.isGone;
    if (file.isGone || (found.openForWriting && file.waitsForWriter))
        return false;
    const bool keptItsCtime = file.content.changed == WallTime() || file.content.changed == found.facts.changed;
    return file.takesAnyVersion || (file.version.sameAs(found.facts.version) && keptItsCtime);
}

class FileGuard final : public ActionRunner {
public:
    FileGuard(std::shared_ptr<ActionRunner> steps, FileAccess files, const WatchConfig& watch)
        : steps_(std::move(steps)), files_(std::move(files)), watch_(watch), filter_(watch.filter)
    {
    }

    ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override
    {
        const StepCall call{step, input, CallLimit{cancellation}.within(step.timeout), files_, &watch_};
        return call.conclude(guard(call));
    }

    std::set<std::string> destinationMounts() override
    {
        std::vector<Destination> destinations = {MoveStep{{watch_.failedDir}}.traits().destination};
        for (const ActionConfig& step : watch_.actions)
            destinations.push_back(step.traits().destination);
        std::set<std::string> mounts;
        for (const Destination& destination : destinations) {
            const std::string path = destination.withName();
            const bool hasFields = path.find('{') != std::string::npos;
            if (isLocal(destination))
                mounts.insert(
                    files_.local->locate(hasFields ? parentPath(path.substr(0, path.find('{') + 1)) : path).mountPoint);
        }
        return mounts;
    }

    Result<> syncFolders(const std::set<std::string>& folders) override
    {
        for (const std::string& folder : folders)
            WP_TRY(files_.local->syncFolder(folder));
        return {};
    }

    Result<Recovery> giveNameBack(const std::string& from, const std::string& to, const FileVersion& version,
                                  const Cancellation& cancellation) override
    {
        return renameIfUnchanged(joinPath(watch_.root.path, from), to.empty() ? to : joinPath(watch_.root.path, to),
                                 version, CallLimit{cancellation}.within(1min));
    }

    std::vector<std::string> removeUnchanged(const std::vector<PlacedFile>& files, const std::set<std::string>& mounts,
                                             const Cancellation& cancellation) override
    {
        const CallLimit limit{cancellation};
        std::vector<std::string> later;
        std::vector<PlacedFile> innermostFirst = files;
        std::ranges::sort(innermostFirst, std::greater(), &PlacedFile::path);
        for (const auto& [path, version] : innermostFirst) {
            const Result<Lookup> found = limit.check() ? files_.local->inspect(path, limit) : fail(Error());
            const bool isUnchanged = found && isAsPlaced({path, version}, *found, limit);
            const bool isInDoubt =
                !found || found->openForWriting || !lostMountOf(files_.local->locate(parentPath(path)), mounts).empty();
            if (isInDoubt || (isUnchanged && !removeTree(path)))
                later.push_back(path);
        }
        return later;
    }

private:
    Result<Recovery> renameIfUnchanged(const std::string& from, const std::string& to, const FileVersion& version,
                                       const CallLimit& limit) const
    {
        const Result<Lookup> found = files_.source->inspect(from, limit);
        WP_TRY(found);
        const bool isThatFile = !to.empty() && Placement::isFile(*found) && version.sameAs(found->facts.version);
        return Recovery{*found, isThatFile && files_.source->rename(from, to, limit)};
    }

    /// The name of one that is open for writing; else empty.
    std::string openSidecarOf(const std::string& path, const ActionFile& file, const CallLimit& limit) const
    {
        for (const std::string& sidecar : sidecarsOf(watch_.filter, path)) {
            const Lookup found = files_.local->inspect(sidecar, limit).value_or(Lookup());
            if (Placement::isFile(found) && hasWriter(file, sidecar, found))
                return std::string(baseName(sidecar));
        }
        return {};
    }

    bool isAsPlaced(const PlacedFile& placed, const Lookup& found, const CallLimit& limit) const
    {
        if (!placed.version)
            return found.otherKind;
        if (!found.otherKind)
            return Placement::isFile(found) && placed.version->sameAs(found.facts.version);
        const Result<FileVersion> contents = versionOfFolder(*files_.local, placed.path, limit);
        return contents && placed.version->sameAs(*contents);
    }

    bool isLocal(const Destination& destination) const
    {
        return !destination.path.empty() && (!destination.isOnSource || files_.isSourceLocal());
    }

    Result<ActionOutcome> guard(const StepCall& call)
    {
        WP_TRY(call.limit.check());
        const StepTraits traits = call.step.traits();
        const std::optional<Placement> plan = Placement::decode(call.input.intent);
        const bool isOnWorkingCopy = call.input.file && usesWorkingCopy(traits, *call.input.file);
        if (plan && plan->isMove() &&
            (call.input.withdraws || traits.fileUse != FileUse::Takes || plan->isOnWorkingCopy != isOnWorkingCopy))
            return withdraw(call, *plan);
        if (call.input.withdraws) {
            if (plan)
                removeDrafts(call, *plan);
            return fileDiffers({});
        }

        FolderLocation location;
        if (const Destination& destination = traits.destination; isLocal(destination)) {
            // The folders in a name can lead onto another mount, or back under the root.
            const std::string path = normalisePath(expandInPath(destination.withName(), call.input.fields));
            const std::string folder = normalisePath(expandInPath(destination.path, call.input.fields));
            location = files_.local->locate(destination.isFile || path != folder ? parentPath(path) : path);
            if (const std::optional<ActionOutcome> outage = lostMount(call, location))
                return *outage;
            if (location.keyInRoot && filter_.reachesFolder(*location.keyInRoot) &&
                (!destination.isFile || filter_.acceptsFile(baseName(path))) && !plan)
                return ActionOutcome{ActionOutcome::Status::Fatal, destinationWouldLoop(path)};
        }
        Result<ActionOutcome> outcome = isOnWorkingCopy ? runOnWorkingCopy(call, traits, plan.has_value())
                                                        : runOnFile(call, traits, plan.has_value());
        if (outcome && outcome->status != ActionOutcome::Status::Unavailable)
            outcome->mount = location.mountPoint;
        // The engine does not follow a stray version, so only its mount can tell "unmounted" from "gone".
        if (outcome && outcome->stray && files_.isSourceLocal())
            outcome->mount = files_.local->locate(parentPath(outcome->stray->path)).mountPoint;
        return outcome;
    }

    bool usesWorkingCopy(const StepTraits& step, const ActionFile& file) const
    {
        return (step.fileUse == FileUse::Reads || step.isOnWorkingFile) &&
               (file.whereabouts.hasWorkingCopy() || !files_.isSourceLocal());
    }

    /// What a step was making has a private name beside its destination.
    static void removeDrafts(const StepCall& call, const Placement& plan)
    {
        const std::string folder = parentPath(plan.destination);
        for (const std::string& name : DiskStorage().list(folder).value_or(std::vector<std::string>())) {
            if (name.starts_with(privateNameFor(call.input.id)))
                ignoreFailure(removeTree(joinPath(folder, name)));
        }
    }

    Result<ActionOutcome> withdraw(const StepCall& call, const Placement& plan) const
    {
        ActionInput input = call.input;
        input.file->isWorkingCopy = plan.isOnWorkingCopy;
        const FileAccess files{plan.isOnWorkingCopy ? files_.local : files_.source, files_.local};
        return withdrawMove({call.step, input, call.limit, files, call.watch}, plan);
    }

    /// No producer touches what a step has made, so it is taken as it is.
    Result<ActionOutcome> runOnWorkingCopy(const StepCall& call, const StepTraits& traits, bool hasPlan)
    {
        ActionInput input = call.input;
        ActionFile& file = *input.file;
        const Result<Lookup> found =
            call.workingFile().empty() ? Lookup::absent() : files_.local->inspect(call.workingFile(), call.limit);
        WP_TRY(found);
        file.seen = *found;
        file.content = {};
        file.isWorkingCopy = traits.isOnWorkingFile;
        const bool isRemovedAlready =
            traits.fileUse == FileUse::Takes && traits.destination.path.empty() && !call.workingFile().empty();
        if (!hasPlan && !Placement::isTaken(*found) && !isRemovedAlready)
            return noWorkingFile(call);
        ActionOutcome outcome = steps_->run(call.step, input, call.limit.cancellation);
        if (outcome.status != ActionOutcome::Status::FileDiffers)
            return outcome;
        return ActionOutcome{ActionOutcome::Status::Retry,
                             filled(Tr::tr("Another program is changing the working file %1."), call.workingFile())};
    }

    Result<ActionOutcome> runOnFile(const StepCall& call, const StepTraits& traits, bool hasPlan)
    {
        const Cancellation& cancellation = call.limit.cancellation;
        const bool isHandedOver = traits.fileUse == FileUse::HandsOver;
        // A program gets a server's file only as a downloaded copy. A step that has a plan checks the file against
        // that.
        if (!call.input.file || traits.fileUse == FileUse::None || hasPlan ||
            (isHandedOver && !files_.isSourceLocal()) ||
            (call.input.file->isGone && call.input.file->whereabouts.isDeleted()))
            return steps_->run(call.step, call.input, cancellation);

        const std::string path = call.sourcePath();
        ActionInput input = call.input;
        Result<Lookup> before = files_.source->inspect(path, call.limit);
        WP_TRY(before);
        if (!Placement::isFile(*before) && files_.isSourceLocal()) {
            if (const std::optional<ActionOutcome> outage = lostMount(call, files_.local->locate(parentPath(path))))
                return *outage;
        }
        if (!Placement::isTaken(*before) && !input.file->isGone) {
            // A move gives up its plan when its folder is away, and so may have left the file under its private name.
            const auto recovery =
                renameIfUnchanged(privateNameBeside(call, path), path, input.file->version, call.limit);
            if (recovery && recovery->hasItsName)
                return fileDiffers({});
        }
        before->openForWriting = hasWriter(*input.file, path, *before);
        if (Placement::isFile(*before) && !before->openForWriting && input.file->waitsForWriter &&
            files_.isSourceLocal()) {
            before->problem = toText(openSidecarOf(path, *input.file, call.limit));
            before->openForWriting = !before->problem.isEmpty();
        }
        if (!isAsDescribed(*input.file, *before))
            return fileDiffers(*before);
        input.file->seen = *before;
        ActionOutcome outcome = steps_->run(call.step, input, cancellation);
        if (isHandedOver)
            outcome.found = files_.source->inspect(path, call.limit).value_or(Lookup());
        if (traits.editsFile && watch_.changeDetection == ChangeDetection::Content &&
            Placement::isFile(outcome.found)) {
            outcome.hashAfterEdit = files_.local->hash(path, call.limit).value_or(0);
            if (outcome.hashAfterEdit == 0) // Without it, the next change that keeps size and time would not show.
                outcome.found = {};
        }
        return outcome;
    }

    /// Empty, unless the folder lies in the bare mount point of a file system that a destination was on.
    static std::string lostMountOf(const FolderLocation& folder, const std::set<std::string>& mounts)
    {
        const auto lost = std::ranges::find_if(mounts, [&](const std::string& mount) {
            return mount.size() > folder.mountPoint.size() && pathBelow(mount, folder.realPath);
        });
        return lost == mounts.end() ? std::string() : *lost;
    }

    static std::optional<ActionOutcome> lostMount(const StepCall& call, const FolderLocation& folder)
    {
        const std::string mount = lostMountOf(folder, call.input.mounts);
        if (mount.empty())
            return std::nullopt;
        return ActionOutcome{.status = ActionOutcome::Status::Unavailable,
                             .message = filled(Tr::tr("%1 is no longer mounted, so nothing is written there. "
                                                      "Mount it again, or use retry to accept it as it is."),
                                               mount),
                             .intent = call.input.intent,
                             .unanswered = true,
                             .mount = mount};
    }

    std::shared_ptr<ActionRunner> steps_;
    FileAccess files_;
    WatchConfig watch_;
    NameFilter filter_;
};

} // namespace

std::shared_ptr<ActionRunner> withCustody(std::shared_ptr<ActionRunner> steps, FileAccess files,
                                          const WatchConfig& watch)
{
    return std::make_shared<FileGuard>(std::move(steps), std::move(files), watch);
}

} // namespace wp
