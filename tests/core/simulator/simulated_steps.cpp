#include "tests/core/simulator/simulated_steps.h"

namespace wp::test {
namespace {

/// Past the last one for a move to failed_dir.
size_t positionOfStep(const WatchPlan& plan, const ActionConfig& step)
{
    const std::vector<ActionConfig>& actions = plan.config.actions;
    return static_cast<size_t>(std::ranges::find(actions, step) - actions.begin());
}

std::string describeOutcome(const ActionOutcome& outcome)
{
    constexpr auto statusName = enumNames<ActionOutcome::Status>(
        "succeeds", "has an intent", "is to be retried", "finds the receiver down", "fails for good",
        "finds that the file differs", "is skipped", "is interrupted");
    return statusName(outcome.status);
}

} // namespace

/// What custody wraps.
class SimulatedSteps::Bare final : public ActionRunner {
public:
    Bare(const World& world, const FileAccess& files)
        : world_(world), fileSteps_(makeStepRunner(files, &world.plan.config))
    {
    }

    ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override
    {
        if (cancellation.isCancelled() || world_.machine.isDead())
            return {.status = ActionOutcome::Status::Interrupted, .intent = input.intent};
        world_.onStep(input);
        const size_t position = positionOfStep(world_.plan, step);
        const StepKind kind = position < world_.plan.steps.size() ? world_.plan.steps[position] : StepKind::Move;
        if (kind > StepKind::Remove)
            return fileSteps_->run(step, input, cancellation);
        if (kind == StepKind::Webhook)
            return world_.machine.receiver.serve([&] { return post(input); });

        const std::string& path = input.fields.at("local_file");
        world_.custody.commandStarts(path);
        bool hasUsedFile = false;
        ActionOutcome outcome = world_.machine.receiver.serve([&] {
            ActionOutcome ran = runCommand(kind, path, cancellation);
            hasUsedFile = ran.status == ActionOutcome::Status::Succeeded;
            return ran;
        });
        outcome.didNothing = outcome.status != ActionOutcome::Status::Succeeded && !hasUsedFile;
        return outcome;
    }

private:
    ActionOutcome post(const ActionInput& input) const
    {
        world_.events.received(input.id, input.json);
        world_.custody.sentToWebhook(input);
        return {};
    }

    ActionOutcome runCommand(StepKind kind, const std::string& path, const Cancellation& cancellation) const
    {
        const Result<FileRef> opened = world_.files->open(path, CallLimit{cancellation});
        if (cancellation.isCancelled())
            return {ActionOutcome::Status::Interrupted};
        if (!opened)
            return {ActionOutcome::Status::Retry, opened.error().message};
        SimulatedFile& file = **opened;
        const std::string before = file.bytes;
        // An edit that is not declared would go on for ever, so the operator fixes it once the storm is over.
        if (kind == StepKind::DeclaredEdit ||
            (kind == StepKind::UndeclaredEdit && (world_.machine.isStorming || !before.ends_with('e')))) {
            file.bytes += 'e';
            file.facts.version = {std::ssize(file.bytes), world_.places.tree().freshTime()};
            world_.places.tree().noteChange(*opened);
        } else if (kind == StepKind::Remove) {
            world_.places.remove(path);
        }
        world_.machine.story.note("    " + world_.custody.describeJob() + " gets " + before + " at " + path);
        world_.custody.commandUsed(before, file.bytes);
        return {};
    }

    const World& world_;
    std::shared_ptr<ActionRunner> fileSteps_;
};

SimulatedSteps::SimulatedSteps(World world) : world_(std::move(world))
{
    const WatchPlan& plan = world_.plan;
    FileAccess files{world_.files, world_.files};
    if (!plan.config.root.isLocal())
        files.source = std::make_shared<SimulatedServer>(world_.machine, world_.places.tree(), *world_.files,
                                                         plan.renamesByCopying);
    guarded_ = withCustody(std::make_shared<Bare>(world_, files), files, plan.config);
}

ActionOutcome SimulatedSteps::run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation)
{
    const size_t position = positionOfStep(world_.plan, step);
    world_.custody.beginJob(position, input);
    ActionOutcome outcome = guarded_->run(step, input, cancellation);
    world_.machine.story.note("    " + world_.custody.describeJob() + " " + describeOutcome(outcome));
    world_.custody.endJob(outcome);
    world_.history.stepEnded(position, input, outcome);
    return outcome;
}

Result<Recovery> SimulatedSteps::giveNameBack(const std::string& from, const std::string& to,
                                              const FileVersion& version, const Cancellation& cancellation)
{
    world_.custody.beginRecovery(to.empty() ? std::string(folderKey(from)) + "one" : to);
    Result<Recovery> recovery = guarded_->giveNameBack(from, to, version, cancellation);
    if (recovery && recovery->hasItsName)
        world_.machine.story.count("a file gets its name back");
    else if (recovery && recovery->found.answer == Lookup::Answer::Present)
        world_.custody.countsAsStuck(from);
    world_.custody.endJob({});
    return recovery;
}

} // namespace wp::test
