#include "base/text.h"
#include "delivery/actions/sidecars.h"

// `copy` and `download`, which bring a local or a server's file into a local folder.
namespace wp {
namespace {

Result<ActionOutcome> planCopy(const CopyStep& step, const StepCall& call, Placement plan)
{
    const auto wanted = wantedDestination(call, step, normalisePath(expandInPath(step.to, call.input.fields)));
    WP_TRY(wanted);
    const auto destination =
        chooseDestination(call, step, *call.files.local, *wanted, call.step.traits().givesLocalFile);
    WP_TRY(destination);
    plan.stage = Placement::Stage::Copy;
    plan.destination = *destination;
    plan.replaces = step.ifExists == IfExists::Replace;
    return plan.intended();
}

Result<ActionOutcome> copied(const StepCall& call, const Placement& plan)
{
    ActionOutcome outcome{.destination = plan.destination};
    if (call.step.traits().givesLocalFile) {
        WP_TRY(downloadSidecars(call, call.sourcePath(), plan.destination));
        outcome.whereabouts = Whereabouts{plan.destination, call.input.file->whereabouts.sourcePath};
    }
    return outcome;
}

/// The original has changed or been opened. The step is done all the same if an earlier attempt has made the copy.
Result<ActionOutcome> afterChange(const StepCall& call, const Placement& plan, const Lookup& original)
{
    const Result<Lookup> there =
        call.input.isIntentUntried ? Lookup::absent() : call.files.local->inspect(plan.destination, call.limit);
    WP_TRY(there);
    return plan.describes(*there) ? copied(call, plan) : fileDiffers(original);
}

} // namespace

Result<ActionOutcome> runStep(const CopyStep& step, const StepCall& call)
{
    const ActionFile& file = *call.input.file;
    const std::optional<Placement> plan = Placement::decode(call.input.intent);
    if (!plan && file.isGone && !file.isWorkingCopy)
        return ActionOutcome{
            ActionOutcome::Status::Fatal,
            filled(Tr::tr("%1 is no longer there. Put it back and retry, or discard the event."), file.relativePath)};
    if (file.isWorkingCopy && (plan ? plan->stage == Placement::Stage::Staged : file.seen.otherKind))
        return transferFolder(step, call, false);
    if (!plan)
        return planCopy(step, call, Placement::of(file, Placement::Stage::Copy));
    if (!call.input.isIntentUntried) {
        const Result<Lookup> original = call.files.source->inspect(call.sourcePath(), call.limit);
        WP_TRY(original);
        if (!plan->describes(*original) || original->facts.changed != plan->changed || original->openForWriting)
            return afterChange(call, *plan, *original);
    }

    const auto change = copyToDestination(call, call.sourcePath(), *plan);
    if (change)
        return *change ? afterChange(call, *plan, **change) : copied(call, *plan);
    if (change.error().systemCode == EEXIST)
        return planCopy(step, call, *plan);
    ActionOutcome failure = call.conclude(fail(change.error()));
    if (cameToNothing(call, *call.files.local, *plan))
        failure.intent.clear();
    return failure;
}

} // namespace wp
