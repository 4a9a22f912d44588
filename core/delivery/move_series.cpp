#include "delivery/move_series.h"

#include "base/path.h"
#include "delivery/actions/placement.h"
#include "delivery/actions/step.h"

namespace wp {
namespace {

constexpr size_t longestSeries = 128;

bool onlyMoves(const WatchConfig& watch)
{
    if (watch.actions.size() != 1 || watch.parallel != 1 || !watch.root.isLocal())
        return false;
    const ActionConfig& step = watch.actions.front();
    const bool readsContent = step.needsHash || watch.changeDetection == ChangeDetection::Content;
    return std::holds_alternative<MoveStep>(step.settings) && !step.limit && step.forEach.isEmpty() && !readsContent;
}

bool isPlainRename(const std::optional<Placement>& plan)
{
    return plan && plan->stage == Placement::Stage::Move && !plan->replaces;
}

WallTime arrivalIn(const StepJobResult& result)
{
    return result.outcome && result.outcome->leftRoot ? result.outcome->found.facts.changed : WallTime();
}

} // namespace

std::vector<StepJobResult> runInSeries(ActionRunner& runner, std::vector<StepJob> jobs, WallTime latestArrival)
{
    using Status = ActionOutcome::Status;
    std::vector<StepJobResult> results;
    results.reserve(jobs.size());
    std::set<std::string> unsyncedFolders;
    std::set<std::string> chosen;
    bool isNameContested = false;
    for (StepJob& job : jobs) {
        StepJobResult& result = results.emplace_back(StepJobResult{job.sequence});
        const bool isBeginning = job.input.intent.empty();
        if (isBeginning && isNameContested)
            continue;
        const std::optional<Placement> plan = Placement::decode(job.input.intent);
        job.input.defersSync = jobs.size() > 1 && isPlainRename(plan);
        if (job.input.defersSync)
            unsyncedFolders.insert({parentPath(plan->destination), parentPath(job.input.fields.at("local_file"))});
        job.input.latestArrival = latestArrival;
        result.outcome = runner.run(job.action, job.input, *job.cancellation);
        latestArrival = std::max(latestArrival, arrivalIn(result));

        const std::optional<Placement> next =
            result.outcome->status == Status::Intended ? Placement::decode(result.outcome->intent) : std::nullopt;
        result.wasQuick = isPlainRename(plan) ? result.outcome->status == Status::Succeeded : isPlainRename(next);
        // With one name in two intents, a start after a crash could not tell whose file has it.
        if (next && !chosen.insert(next->destination).second && isBeginning) {
            isNameContested = true;
            result = {job.sequence};
        }
    }

    const Result<> synced = unsyncedFolders.empty() ? Result<>() : runner.syncFolders(unsyncedFolders);
    for (size_t position = 0; !synced && position < jobs.size(); ++position) {
        const ActionInput& input = jobs[position].input;
        if (input.defersSync && results[position].outcome->status == Status::Succeeded) {
            results[position] = {jobs[position].sequence, ActionOutcome{.status = Status::Retry,
                                                                        .message = stepFailureMessage(synced.error()),
                                                                        .intent = input.intent}};
        }
    }
    return results;
}

MoveSeries::MoveSeries(const WatchConfig& watch) : applies_(onlyMoves(watch)) {}

void MoveSeries::adaptTo(std::span<const StepJobResult> results)
{
    const auto hasMoved = [](const StepJobResult& result) {
        return result.outcome->status == ActionOutcome::Status::Succeeded;
    };
    for (const StepJobResult& result : applies_ ? results : std::span<const StepJobResult>())
        latestArrival_ = std::max(latestArrival_, arrivalIn(result));
    if (!std::ranges::all_of(results, &StepJobResult::wasQuick))
        length_ = 1;
    else if (results.size() >= length_ && std::ranges::any_of(results, hasMoved))
        length_ = std::min(2 * length_, longestSeries);
}

} // namespace wp
