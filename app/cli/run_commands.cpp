#include "app/cli/remembered_folders.h"
#include "app/cli/run_plan.h"
#include "base/text.h"
#include "demo/demo.h"

namespace wp::cli {
namespace {

Result<RunPlan> planFolder(const Invocation& invocation)
{
    const auto folder = FolderWatch::describedBy(invocation, invocation.arguments().front());
    WP_TRY(folder);
    RunPlan plan{folder->config, folder->warnings};
    plan.advice = rememberFolder(invocation, *folder)
                      ? "status, why, events, history and retry find this watch by themselves. To choose it among "
                        "others, give them "
                      : "To reach this watch with status, why, retry and the others, give them ";
    plan.advice += folder->options;
    if (invocation.has("existing") && folder->hasRun()) {
        plan.warnings.push_back(
            {.key = "--existing",
             .message = "This folder has been watched before, so only what has changed since will come. To process "
                        "every file, stop, and run: watchpost-cli reprocess --pattern '.*' " +
                        folder->options,
             .isWarning = true});
    }
    plan.selectEverything();
    return plan;
}

Result<RunPlan> planConfigured(const Invocation& invocation)
{
    WP_TRY(refuseFolderOptions(invocation, "as in \"watchpost-cli run FOLDER\""));
    if (invocation.has(existingOption.name))
        return fail(ErrorKind::Usage, "--existing goes with a folder. A configured watch takes it from first_start.");
    if (!invocation.trailing().empty())
        return fail(ErrorKind::Usage,
                    "A command after \"--\" goes with a folder. A configured watch takes it from [[watch.action]].");
    ConfigFile file = loadConfigFile(invocation.configPath());
    if (!file.isValid())
        return fail(ErrorKind::Usage, file.describeErrors());
    RunPlan plan{.config = std::move(file.config), .warnings = std::move(file.faults), .fromFile = true};
    // A service stays up with nothing to run, and takes watches when it is reloaded.
    if (invocation.has("keep-running") && !invocation.choosesWatches() && !invocation.has("group")) {
        plan.selectEverything();
        return plan;
    }
    const auto watches = invocation.watches(plan.config);
    WP_TRY(watches);
    const auto groups = invocation.groups(plan.config);
    WP_TRY(groups);

    if (!invocation.choosesWatches() && !invocation.has("group")) {
        plan.selectEverything();
        if (plan.watches.empty())
            return fail(ErrorKind::Usage, "Every watch has enabled = false. Enable one, or name it with --watch.");
        return plan;
    }
    plan.groups = invocation.values("group");
    for (const GroupConfig& group : *groups) {
        if (std::ranges::none_of(group.topics,
                                 [&](const std::string& topic) { return plan.config.watch(topic)->enabled; }))
            return about(group.name, {ErrorKind::Usage, "Every topic has enabled = false. Enable them."});
    }
    for (const WatchConfig& watch : invocation.choosesWatches() ? *watches : std::vector<WatchConfig>()) {
        if (!watch.enabled && std::ranges::count(invocation.values("watch"), watch.name) == 0)
            continue;
        if (watch.batched && std::ranges::count(plan.groups, watch.group) == 0)
            return about(watch.name,
                         {ErrorKind::Usage,
                          filled("It is a topic of the BATCH group \"%1\", and runs only through it. Use --group %1.",
                                 watch.group)});
        plan.watches.push_back(watch.name);
    }
    return plan;
}

Result<int> runWatches(const Invocation& invocation)
{
    if (invocation.has("once") && invocation.has("keep-running"))
        return fail(ErrorKind::Usage, "--once and --keep-running contradict each other. Leave one out.");
    Result<RunPlan> plan = invocation.arguments().empty() ? planConfigured(invocation) : planFolder(invocation);
    WP_TRY(plan);
    plan->mode = invocation.has("once") ? RunMode::Once : RunMode::Continuous;
    return runUntilDone(invocation, *plan);
}

Result<int> fetchGroup(const Invocation& invocation)
{
    if (!invocation.has("group"))
        return fail(ErrorKind::Usage, "Name the group to fetch with --group.");
    Result<RunPlan> plan = planConfigured(invocation);
    WP_TRY(plan);
    plan->mode = RunMode::Once;
    return runUntilDone(invocation, *plan);
}

Result<int> runDemo(const Invocation& invocation)
{
    const auto demo = Demo::create();
    WP_TRY(demo);
    complain(filled("Sample files are being written below %1; drop in your own too. Ctrl+C ends the demo.",
                    (*demo)->folder()));
    RunPlan plan{(*demo)->config()};
    plan.selectEverything();
    return runUntilDone(invocation, plan);
}

} // namespace

std::vector<Command> runCommands()
{
    constexpr Option forOption{"for", "TIME", "Save and end after this long: 90s, 30m, 1.5h."};
    constexpr Option quietOption{"quiet", nullptr, "Log only warnings, errors, and that a lasting watch is ready."};
    constexpr Option eventsAsJson{"json", nullptr, "Print events as JSON on a terminal too."};
    return {
        {"run",
         "[FOLDER [-- COMMAND {filename}]]",
         "Run the configured watches, or watch one folder with no configuration.",
         {{"watch", "NAME", "Run this watch, not all; may be repeated."},
          {"group", "NAME", "Run this group, not all; may be repeated."},
          {"once", nullptr, "Scan once, deliver what is found, and exit."},
          forOption,
          {"keep-running", nullptr, "Start failed watches again, and stay when watches are stopped."},
          {"metrics", "ADDRESS:PORT", "Serve counters to Prometheus, such as on 127.0.0.1:9464."},
          quietOption,
          eventsAsJson,
          reasonOption,
          includeOption,
          excludeOption,
          recursiveOption,
          existingOption,
          stateDirOption,
          setOption},
         0,
         1,
         runWatches,
         true},
        {"fetch",
         "",
         "Scan a group's topics now, run one ordered batch, and exit.",
         {{"group", "NAME", "The group."}, quietOption, eventsAsJson, reasonOption},
         0,
         0,
         fetchGroup,
         true},
        {"demo",
         "",
         "Watch a scratch folder into which sample files are written.",
         {forOption, eventsAsJson},
         0,
         0,
         runDemo,
         true},
    };
}

} // namespace wp::cli
