// Deliveries a second, and memory while a receiver is down. Each rate is that of a whole `run --once`: starting,
// scanning, recording and delivering.

#include "tests/support/http_receiver.h"
#include "tests/support/nats_server.h"
#include "tests/support/timed_run.h"

#include <QJsonDocument>

#include <csignal>
#include <filesystem>
#include <fstream>

using namespace wp;
using namespace wp::test;

namespace {

constexpr int eventCount = 4000;

std::string everyFileAtOnce()
{
    return "root = 'in'\nfirst_start = 'EMIT_EXISTING'\nwait_until_stable = false\nminimum_age_ms = 0\n";
}

double deliveryRate(const Scratch& scratch, int parallel, const std::string& action)
{
    return eventCount / secondsOf(quietRunOf(scratch, everyFileAtOnce() + "parallel = " + std::to_string(parallel) +
                                                          "\n[[watch.action]]\n" + action));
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

/// Files arrive in waves while nothing answers at the webhook's address. The known files grow with them in any case.
void measureOutage()
{
    constexpr int wave = 10'000;
    constexpr int waves = 10;
    const Scratch scratch;
    scratch.makeFolder("in");
    const std::string url = "http://127.0.0.1:" + std::to_string(freeLoopbackPort());
    BackgroundProgram watch(
        quietRunOf(scratch, everyFileAtOnce() + "[[watch.action]]\ntype = 'webhook'\nurl = '" + url + "'", false),
        scratch.path("log"));
    watch.waitForLog("[w] ready");
    const auto undelivered = [&] {
        std::this_thread::sleep_for(100ms);
        const Program status = cliProgram({"status", "--json", "--config", scratch.path("watchpost.toml")});
        OutputTail json;
        OutputTail warnings;
        must(runProgram(status, {json.sink(), warnings.sink()}, {Cancellation()}));
        return QJsonDocument::fromJson(json.text().c_str())[0]["undelivered"].toInt();
    };
    for (int number = 1; number <= waves; ++number) {
        const Scratch batch;
        makeEmptyFiles(batch, wave, 10);
        std::filesystem::rename(batch.path("in"), scratch.path("in/" + std::to_string(number)));
        waitUntil([&] { return undelivered() == number * wave; }, "the backlog");
        if (number == 1 || number % (waves / 2) == 0)
            std::printf("outage, %6d waiting  %8.1f MiB resident\n", number * wave, residentMebibytes(watch));
    }
    std::this_thread::sleep_for(5s);
    std::printf("outage, 5 s later       %8.1f MiB resident\n", residentMebibytes(watch));
    watch.end(SIGTERM);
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
