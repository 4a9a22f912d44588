#include "app/cli/command.h"
#include "base/text.h"
#include "client/group_client.h"
#include "client/reload_client.h"
#include "client/watch_client.h"

namespace wp::cli {
namespace {

/// The topics of each --group, or else the one watch.
Result<std::vector<WatchConfig>> controlledWatches(const Invocation& invocation)
{
    if (!invocation.has("group") && !invocation.choosesWatches()) {
        const Result<WatchConfig> watch = invocation.oneWatch();
        WP_TRY(watch);
        return std::vector{*watch};
    }
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    return invocation.watchesAndTopics(*config);
}

Command controlCommand(const char* name, const char* summary, const Request& request, const char* done)
{
    const auto run = [request, done](const Invocation& invocation) -> Result<int> {
        const auto watches = controlledWatches(invocation);
        WP_TRY(watches);
        for (const WatchConfig& watch : *watches) {
            if (const Result<int64_t> acted = WatchClient(watch).send(invocation.asking(request)); !acted)
                return about(watch.name, acted.error());
            say(printable(filled("[%1] %2", watch.name, done)));
        }
        return 0;
    };
    return {name, "", summary, {watchOption, {"group", "NAME", "Every topic of this group."}, reasonOption}, 0, 0, run};
}

Result<int> reloadRunning(const Invocation& invocation)
{
    const Result<Config> config = invocation.has("folder") ? invocation.config() : invocation.configOfFile();
    WP_TRY(config);
    const auto watches = invocation.has("watch") ? invocation.watches(*config) : config->watches;
    WP_TRY(watches);
    ConfigFile file;
    file.path = ConfigContext::ofFile("here").absolutePath(invocation.configPath());
    file.config = *config;
    const auto reloaded = reloadProcesses(
        *watches, invocation.choosesWatches() || invocation.has("folder") ? nullptr : &file, invocation.actor());
    WP_TRY(reloaded);
    for (const int64_t process : *reloaded)
        say(filled("Process %1 has read its configuration again.", process));
    if (reloaded->empty())
        return fail(ErrorKind::Failure,
                    "The configuration is valid, but its state folders lead to no process that runs it. Start one with "
                    "\"watchpost-cli run\". One that has other state folders takes SIGHUP or \"systemctl reload\".");
    return 0;
}

QString describeRelease(const GroupConfig& group, const std::vector<OpenBatch>& batches)
{
    QString text =
        printable(filled("[%1] Batches that will go now, whatever they lack: %2", group.name, batches.size()));
    for (const OpenBatch& batch : batches) {
        QStringList counts;
        for (size_t topic = 0; topic < std::min(group.topics.size(), batch.eventsByTopic.size()); ++topic) {
            const int64_t events = batch.eventsByTopic[topic];
            counts +=
                events > 0 ? filled("%1 %2", group.topics[topic], events) : filled("%1 none", group.topics[topic]);
        }
        const QString key = batch.key.empty() ? QString() : filled("Key %1. ", batch.key);
        text += "\n  " + printable(filled("%1Files: %2. %3", key, counts.join(", "), batch.waitingFor).trimmed());
    }
    return text;
}

Result<> releaseGroup(const Invocation& invocation, const GroupClient& client, const GroupConfig& group)
{
    auto batches = client.openBatches();
    WP_TRY(batches);
    if (invocation.has("key"))
        std::erase_if(*batches, [&](const OpenBatch& batch) { return batch.key != invocation.value("key"); });
    if (batches->empty()) {
        say(printable(filled("[%1] No batch is open.", group.name)));
        return {};
    }
    const Result<bool> agreed = invocation.confirm(describeRelease(group, *batches), Unattended::GoAhead);
    WP_TRY(agreed);
    if (!*agreed)
        return {};
    const Result<int64_t> count = client.send(invocation.asking(request::Release::of(*batches)));
    WP_TRY(count);
    say(printable(filled("[%1] Batches released: %2.", group.name, *count)));
    return {};
}

Result<int> releaseBatches(const Invocation& invocation)
{
    if (invocation.has("event"))
        return releaseHeldEvent(invocation);
    const Result<Config> config = invocation.config();
    WP_TRY(config);
    const auto groups = invocation.groups(*config);
    WP_TRY(groups);
    if (groups->empty())
        return fail(ErrorKind::Usage, "Name the group with --group, or a held event with --event.");
    for (const GroupConfig& group : *groups) {
        if (const Result<> released = releaseGroup(invocation, GroupClient(*config, group.name), group); !released)
            return about(group.name, released.error());
    }
    return 0;
}

} // namespace

std::vector<Command> controlCommands()
{
    return {
        controlCommand("stop", "Stop a watch that another process runs, and free its lock.", request::Stop(),
                       "Stopped."),
        controlCommand("start", "Start a watch again in the process that has it.", request::Start(), "Started."),
        controlCommand("rescan", "Have a running watch scan now.", request::Rescan(), "Scanning."),
        {"reload",
         "",
         "Have running processes read the configuration again; only changed watches restart.",
         {watchOption, reasonOption},
         0,
         0,
         reloadRunning},
        {"release",
         "",
         "Close a group's open batches now, whatever they wait for, or let a held event go on.",
         {{"group", "NAME", "The group."},
          {"key", "VALUE", "Only the batch of this batch_key."},
          {"event", "ID", "An event that was held as unusual."},
          watchOption,
          reasonOption,
          yesOption,
          dryRunOption},
         0,
         0,
         releaseBatches},
    };
}

} // namespace wp::cli
