// Deliveries a second, and memory while a receiver is down. Each rate is that of a whole `run --once`: starting,
// scanning, recording and delivering.

#include "tests/support/http_receiver.h"
#include "tests/support/nats_server.h"
#include "tests/support/timed_run.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <filesystem>
#include <fstream>

using namespace wp;
using namespace wp::test;

namespace {

constexpr int eventCount = 3000;
constexpr int waveCount = 10;
constexpr int waveSize = 10'000;

constexpr const char* everyFileAtOnce =
    "root = 'in'\nfirst_start = 'EMIT_EXISTING'\nwait_until_stable = false\nminimum_age_ms = 0\n";

double deliveryRate(const Scratch& scratch, int parallel, const std::string& action)
{
    return eventCount / secondsOf(newWatchRun(scratch, everyFileAtOnce + std::string("parallel = ") +
                                                           std::to_string(parallel) + "\n[[watch.action]]\n" + action));
}

void requireAllArrived(size_t count)
{
    if (count != eventCount)
        throw std::runtime_error("the receiver got " + std::to_string(count) + " events");
}

void measureCommands(const Scratch& scratch)
{
    std::string lines;
    for (int number = 0; number < eventCount; ++number)
        lines += "orders.csv\n";
    double ours = 0;
    double xargs = 0;
    for (int round = 0; round < 2; ++round) {
        xargs = std::max(xargs, eventCount / secondsOf({{"xargs", "-P2", "-n1", "true"}}, lines));
        ours = std::max(ours, deliveryRate(scratch, 2, "type = 'command'\nargv = ['true', '{filename}']"));
    }
    std::printf("xargs -P2 -n1 true      %8.0f a second\n", xargs);
    std::printf("command, parallel = 2   %8.0f a second, %.2f of xargs (target: 0.50)\n", ours, ours / xargs);
}

void measureReceivers(const Scratch& scratch, int parallel)
{
    const HttpReceiver receiver;
    const double posts = deliveryRate(scratch, parallel, "type = 'webhook'\nurl = '" + receiver.url() + "'");
    requireAllArrived(receiver.count());
    std::printf("webhook, parallel = %d   %8.0f a second, connections: %d\n", parallel, posts, receiver.connections());

    const NatsServer broker;
    const double acks =
        deliveryRate(scratch, parallel, "type = 'nats'\nsubject = 'files.in'\nurl = '" + broker.url() + "'");
    requireAllArrived(broker.count());
    std::printf("nats, parallel = %d      %8.0f a second\n", parallel, acks);
}

double residentMebibytes(const BackgroundProgram& program)
{
    std::ifstream status("/proc/" + std::to_string(program.id()) + "/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:")
            status >> kibibytes;
    }
    return kibibytes / 1024;
}

QJsonObject statusOf(const Scratch& scratch)
{
    OutputTail json;
    OutputTail warnings;
    must(runProgram(cliProgram({"status", "--json", "--config", scratch.path("watchpost.toml")}),
                    {json.sink(), warnings.sink()}, {Cancellation()}));
    return QJsonDocument::fromJson(json.text().c_str())[0].toObject();
}

/// Resident memory after each wave of files, which come from "waves" and go back there.
std::vector<double> memoryByWave(const Scratch& scratch, const std::string& action)
{
    BackgroundProgram watch(newWatchRun(scratch, everyFileAtOnce + action, false), scratch.path("log"));
    watch.waitForLog("[w] ready");
    std::vector<double> memory;
    for (int wave = 1; wave <= waveCount; ++wave) {
        std::filesystem::rename(scratch.path("waves/" + std::to_string(wave)),
                                scratch.path("in/" + std::to_string(wave)));
        const auto isRecorded = [&] {
            std::this_thread::sleep_for(100ms);
            const QJsonObject status = statusOf(scratch);
            return status["observed"] == wave * waveSize &&
                   status["undelivered"] == (action.empty() ? 0 : wave * waveSize);
        };
        waitUntil(isRecorded, "a wave of files");
        memory.push_back(residentMebibytes(watch));
    }
    watch.end(SIGTERM);
    std::filesystem::rename(scratch.path("in"), scratch.path("waves"));
    scratch.makeFolder("in");
    return memory;
}

/// The known files take memory in any case, so the outage stands beside a run in which nothing waits.
void measureOutage()
{
    const Scratch scratch;
    for (int wave = 1; wave <= waveCount; ++wave) {
        makeEmptyFiles(scratch, waveSize, 10);
        std::filesystem::rename(scratch.path("in"), scratch.makeFolder("waves/" + std::to_string(wave)));
    }
    scratch.makeFolder("in");
    const std::string url = "http://127.0.0.1:" + std::to_string(freeLoopbackPort());
    const std::vector<double> waiting =
        memoryByWave(scratch, "[[watch.action]]\ntype = 'webhook'\nurl = '" + url + "'");
    const std::vector<double> delivered = memoryByWave(scratch, "");
    for (const size_t wave : {1U, 5U, 10U})
        std::printf("%6zu events: %5.1f MiB resident with all waiting, %5.1f MiB with all delivered\n", wave * waveSize,
                    waiting.at(wave - 1), delivered.at(wave - 1));
}

} // namespace

int main()
{
    return runBenchmark([] {
        const Scratch scratch;
        makeEmptyFiles(scratch, eventCount, 10);
        measureCommands(scratch);
        for (const int parallel : {1, 8})
            measureReceivers(scratch, parallel);
        measureOutage();
    });
}
