#include "delivery/actions/command.h"

#include "base/text.h"
#include "delivery/actions/placement.h"

namespace wp {
namespace {

/// No descriptor means no input.
Result<Fd> openCommandInput(const StepCall& call, const WatchConfig* watch)
{
    if (call.step.input == CommandInput::Event)
        return inputOf(call.input.json + '\n');
    if (call.step.input == CommandInput::None || !call.input.file || watch == nullptr)
        return Fd();
    const auto place = findLocalFile(*watch, *call.input.file);
    WP_TRY(place);
    if (!*place)
        return systemFailure(call.input.file->relativePath, ENOENT);
    return (*place)->open();
}

Program programOf(const StepCall& call)
{
    const Fields& fields = call.input.fields;
    Program program{.cwd = expandInPath(call.step.cwd, fields)};
    for (const std::string& argument : call.step.argv)
        program.argv.push_back(program.argv.empty() ? expandInPath(argument, fields) : expandFields(argument, fields));
    for (const auto& [name, value] : fields)
        program.environment["WATCHPOST_" + QByteArray::fromStdString(name).toUpper().toStdString()] = value;
    for (const auto& [name, value] : call.step.env)
        program.environment[name] = expandFields(value, fields);
    return program;
}

ActionOutcome judgeExit(const ActionConfig& step, const std::string& program, int code)
{
    using Status = ActionOutcome::Status;
    if (code == 0)
        return {};
    if (code < 0)
        return {Status::Retry, filled(Tr::tr("%1 was ended by signal %2. See its output."), program, -code)};
    const auto isIn = [&](const std::vector<int64_t>& codes) { return std::ranges::count(codes, code) > 0; };
    const Status otherwise = isIn(step.unavailableExitCodes) ? Status::Unavailable : Status::Retry;
    return {isIn(step.fatalExitCodes) ? Status::Fatal : otherwise,
            filled(Tr::tr("%1 ended with exit code %2. See its output."), program, code)};
}

} // namespace

Result<ActionOutcome> runCommandStep(const StepCall& call, const WatchConfig* watch)
{
    const Result<Fd> input = openCommandInput(call, watch);
    WP_TRY(input);
    Program program = programOf(call);
    program.input = input->get();

    OutputTail tail;
    const Result<int> code = runProgram(program, {tail.sink()}, call.limit);
    ActionOutcome outcome = code ? judgeExit(call.step, program.argv[0], *code) : call.failedWith(code.error());
    outcome.output = tail.text();
    return outcome;
}

} // namespace wp
