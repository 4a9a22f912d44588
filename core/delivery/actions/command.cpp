#include "base/text.h"
#include "delivery/actions/placement.h"
#include "platform/file_transfer.h"
#include "platform/folder_tree.h"

namespace wp {
namespace {

/// No descriptor means no input.
Result<Fd> openCommandInput(const CommandStep& step, const StepCall& call)
{
    if (step.input == CommandInput::Event)
        return inputOf(call.input.json + '\n');
    if (step.input == CommandInput::None || !call.input.file || call.watch == nullptr)
        return Fd();
    return call.openWorkingFile();
}

Program programOf(const CommandStep& step, const Fields& fields)
{
    Program program{.cwd = expandInPath(step.cwd, fields)};
    for (const std::string& argument : step.argv)
        program.argv.push_back(program.argv.empty() ? expandInPath(argument, fields) : expandFields(argument, fields));
    for (const auto& [name, value] : fields)
        program.environment["WATCHPOST_" + QByteArray::fromStdString(name).toUpper().replace(':', '_').toStdString()] =
            value;
    for (const auto& [name, value] : step.env)
        program.environment[name] = expandFields(value, fields);
    return program;
}

ActionOutcome judgeExit(const CommandStep& step, const std::string& program, int code)
{
    using Status = ActionOutcome::Status;
    if (code == 0)
        return {};
    // The window makes a link of this sentence.
    const QString hint = u' ' + Tr::tr("See its output.");
    if (code < 0)
        return {Status::Retry, filled(Tr::tr("%1 was ended by signal %2."), program, -code) + hint};
    const auto isIn = [&](const std::vector<int64_t>& codes) { return std::ranges::count(codes, code) > 0; };
    const Status otherwise = isIn(step.unavailableExitCodes) ? Status::Unavailable : Status::Retry;
    return {isIn(step.fatalExitCodes) ? Status::Fatal : otherwise,
            filled(Tr::tr("%1 ended with exit code %2."), program, code) + hint};
}

Result<ActionOutcome> runCommand(const CommandStep& step, const StepCall& call, const Fields& fields)
{
    const Result<Fd> input = openCommandInput(step, call);
    WP_TRY(input);
    Program program = programOf(step, fields);
    program.input = input->get();

    OutputTail tail;
    const Result<int> code = runProgram(program, {tail.sink()}, call.limit);
    ActionOutcome outcome = code ? judgeExit(step, program.argv[0], *code) : call.failedWith(code.error());
    outcome.didNothing = code && *code > 0;
    outcome.output = tail.text();
    return outcome;
}

/// The name under which a command writes its product. It ends as the real one does, since some programs go by that.
std::string draftOf(const StepCall& call, const std::string& product)
{
    const std::string_view name = baseName(product);
    const std::string_view extensions = name.substr(withoutExtensions(name).size());
    return privateNameBeside(call, product).append(extensions.size() < 100 ? extensions : "");
}

Result<ActionOutcome> planProduct(const StepCall& call, const std::string& product)
{
    const Result<std::string> destination = freeLocalPath(call, product);
    WP_TRY(destination);
    return Placement{.stage = Placement::Stage::Staged, .destination = *destination}.intended();
}

Result<ActionOutcome> makeProduct(const CommandStep& step, const StepCall& call, const std::string& product)
{
    const std::string draft = draftOf(call, product);
    WP_TRY(FilePlace::prepare(draft));
    WP_TRY(removeTree(draft));
    Fields fields = call.input.fields;
    fields["output"] = draft;
    Result<ActionOutcome> outcome = runCommand(step, call, fields);
    if (outcome && outcome->status == ActionOutcome::Status::Succeeded) {
        const Result<> synced = syncTree(draft);
        Result<ActionOutcome> plan = synced ? planProduct(call, product) : fail(synced.error());
        if (!synced && synced.error().systemCode == ENOENT)
            plan = ActionOutcome{
                ActionOutcome::Status::Retry,
                filled(Tr::tr("%1 succeeded, but wrote nothing to {output}. Check its arguments."), step.argv.front())};
        if (plan)
            plan->output = std::move(outcome->output);
        outcome = std::move(plan);
    }
    if (!outcome || outcome->status != ActionOutcome::Status::Intended)
        ignoreFailure(removeTree(draft));
    return outcome;
}

/// The draft is complete, and goes only by taking its real name.
Result<ActionOutcome> publishProduct(const CommandStep& step, const StepCall& call, const std::string& product,
                                     const Placement& plan)
{
    const std::string draft = draftOf(call, product);
    const Result<> renamed = call.files.local->rename(draft, plan.destination, call.limit);
    if (!renamed && renamed.error().systemCode == EEXIST)
        return planProduct(call, product);
    if (!renamed && renamed.error().systemCode != ENOENT)
        return fail(renamed.error());
    const Result<Lookup> there = call.files.local->inspect(plan.destination, call.limit);
    WP_TRY(there);
    if (!renamed && !Placement::isTaken(*there))
        return makeProduct(step, call, product);
    return ActionOutcome{.whereabouts = Whereabouts{plan.destination, call.input.file->whereabouts.sourcePath},
                         .destination = plan.destination};
}

} // namespace

Result<ActionOutcome> runStep(const CommandStep& step, const StepCall& call)
{
    if (step.produces.empty() || !call.input.file)
        return runCommand(step, call, call.input.fields);
    const std::string product = normalisePath(expandInPath(step.produces, call.input.fields));
    const std::optional<Placement> plan = Placement::decode(call.input.intent);
    return plan && plan->stage == Placement::Stage::Staged ? publishProduct(step, call, product, *plan)
                                                           : makeProduct(step, call, product);
}

} // namespace wp
