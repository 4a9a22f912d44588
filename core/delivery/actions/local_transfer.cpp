#include "delivery/actions/local_transfer.h"

#include "delivery/actions/placement.h"

namespace wp {
namespace {

class LocalTransfer {
public:
    LocalTransfer(const StepCall& call, std::optional<FilePlace> place)
        : call_(call), file_(*call.input.file), isMove_(call.step.type == ActionType::Move), place_(std::move(place))
    {
    }

    Result<ActionOutcome> run()
    {
        WP_TRY(lookAtOriginal());
        const std::optional<Placement> plan = Placement::decode(call_.input.intent);
        if (!plan)
            return makePlan();
        Result<ActionOutcome> outcome = carryOut(*plan);
        if (!outcome && lookAtOriginal() && showsVersionOf(*plan) && cameToNothing(*plan))
            return call_.failedWith(outcome.error());
        return outcome;
    }

private:
    Result<> lookAtOriginal()
    {
        if (!place_)
            return {};
        const auto status = place_->status();
        WP_TRY(status);
        original_ = *status && (*status)->type == EntryType::File ? *status : std::nullopt;
        return {};
    }

    FileVersion version() const { return {original_->size, original_->modified}; }
    bool showsVersionOf(const Placement& plan) const { return original_ && plan.version.sameAs(version()); }

    Result<ActionOutcome> makePlan() const
    {
        if (!original_)
            return fileIsGone(call_);
        if (!isVersionOfEvent(file_, version()))
            return leftAloneAsChanged(file_);
        const auto destination = freeLocalDestination(call_);
        WP_TRY(destination);
        if (isMove_ && parentPath(*destination) == parentPath(place_->path)) // a redo, or a second failure
            return {};
        return Placement{*destination, version(), original_->inode, original_->changed}.intended();
    }

    Result<ActionOutcome> carryOut(const Placement& plan)
    {
        const auto target = FilePlace::prepare(plan.destination);
        WP_TRY(target);
        const auto there = target->status();
        WP_TRY(there);
        const bool isSameFile = original_ && original_->inode == plan.inode;
        if (isMove_ && isSameFile && *there && (*there)->inode == plan.inode && (*there)->device == original_->device) {
            WP_TRY(place_->remove()); // A move by link was cut short.
            return done(plan);
        }
        if (showsVersionOf(plan) && (!*there || (isSameFile && original_->changed == plan.changed)))
            return transfer(plan, *target);

        // Either an earlier attempt did the work, and perhaps a new file has come since; or the file was changed.
        const Result<bool> arrived = hasArrived(plan);
        WP_TRY(arrived);
        if (isSameFile && !showsVersionOf(plan))
            return makePlan();
        if (*arrived || (isMove_ && !original_)) { // Whoever reads the destination may have taken it already.
            WP_TRY(target->syncFolder());
            return done(plan);
        }
        return makePlan();
    }

    Result<ActionOutcome> transfer(const Placement& plan, const FilePlace& target)
    {
        Result<> placed = isMove_ ? place_->moveTo(target) : copy(plan, target);
        if (isMove_ && !placed && placed.error().systemCode == EXDEV)
            placed = moveByCopy(plan, target);
        if (placed)
            return done(plan);
        if (placed.error().systemCode != EEXIST && placed.error().systemCode != EAGAIN)
            return fail(placed.error());
        return makePlan();
    }

    /// Fails with EAGAIN if the file is no longer the one that was planned for.
    Result<> checkUnchanged(const Placement& plan)
    {
        const uint64_t inode = original_->inode;
        WP_TRY(lookAtOriginal());
        if (!showsVersionOf(plan) || original_->inode != inode)
            return systemFailure(place_->path, EAGAIN);
        return {};
    }

    Result<> copy(const Placement& plan, const FilePlace& target)
    {
        const auto original = place_->open();
        WP_TRY(original);
        const auto staged = StagedFile::create(target, call_.input.id);
        WP_TRY(staged);
        WP_TRY((*staged)->copyFrom(original->get(), call_.limit));
        WP_TRY(checkUnchanged(plan));
        return (*staged)->publish(plan.version.modified, call_.limit);
    }

    Result<> moveByCopy(const Placement& plan, const FilePlace& target)
    {
        WP_TRY(copy(plan, target));
        WP_TRY(checkUnchanged(plan));
        return place_->remove();
    }

    ActionOutcome done(const Placement& plan) const
    {
        if (!isMove_)
            return {};
        return {.whereabouts = Whereabouts{plan.destination, plan.destination},
                .leftRoot = file_.whereabouts.sourcePath.empty()};
    }

    const StepCall& call_;
    const ActionFile& file_;
    bool isMove_;
    std::optional<FilePlace> place_;
    std::optional<EntryStatus> original_; ///< if a regular file is at place_
};

} // namespace

Result<ActionOutcome> runLocalTransfer(const StepCall& call, const WatchConfig& watch)
{
    auto place = findLocalFile(watch, *call.input.file);
    WP_TRY(place);
    return LocalTransfer(call, std::move(*place)).run();
}

} // namespace wp
