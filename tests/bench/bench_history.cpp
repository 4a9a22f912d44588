// Searches of 60 watches with 5,000,000 entries in all, beside grep on the same entries as JSON Lines.
// The ledgers and that file take about 3 GB and are kept in a temporary folder for the next run.

#include "base/text.h"
#include "client/history_search.h"
#include "state/ledger.h"
#include "state/saved_state.h"
#include "tests/support/timed_run.h"

#include <QDir>

#include <filesystem>
#include <fstream>

using namespace wp;
using namespace wp::test;

namespace {

constexpr int watchCount = 60;
constexpr int stepCount = 3;
/// Each event also has its RECORDED and its outcome.
constexpr int eventsOfAWatch = 5'000'000 / watchCount / (stepCount + 2) + 1;
constexpr size_t pageSize = 500;
const WallTime monthStart = fromEpochSeconds(1'772'323'200);

std::string nameOfFile(int watch, int event)
{
    return "orders_" + std::to_string(watch) + "_" + std::to_string(100'000 + event) + ".csv";
}

void fillLedger(const WatchConfig& watch, int number)
{
    DiskStorage disk;
    const auto ledger = must(Ledger::create(disk, statePathsOf(watch).ledger()));
    for (int event = 0; event < eventsOfAWatch; ++event) {
        WallTime now = monthStart + event * 150s + number * 1s;
        Record record{.path = "2026/" + nameOfFile(number, event), .detectedAt = now};
        ledger->append(record);
        const bool fails = event % 1000 == 999;
        for (int step = 1; step <= stepCount; ++step) {
            const QString error = fails && step == stepCount ? "The command ended with the exit code 1." : "";
            ledger->noteStep(record, {step, "command", 1, 20ms, "Loaded 1,204 rows into orders.\n", error},
                             now += 20ms);
        }
        record.delivery.state = fails ? DeliveryState::Failed : DeliveryState::Delivered;
        ledger->update(record, DeliveryState::Queued);
        ledger->noteOutcome(record, now);
    }
    must(ledger->commit());
}

HistorySearch searchOfAll(const Config& config)
{
    HistorySearch search;
    search.add(config.watches);
    return search;
}

void reportMedian(const char* what, const std::function<double()>& seconds)
{
    std::array<double, 5> times{};
    std::ranges::generate(times, seconds);
    std::ranges::sort(times);
    std::printf("%-52s %7.1f ms\n", what, times[times.size() / 2] * 1000);
}

/// Opens every ledger anew, as each search of the window does.
void measureFirstPage(const char* what, const Config& config, HistoryQuery query, size_t expected)
{
    query.newestFirst = true;
    query.pathFilterFindsParts = true;
    reportMedian(what, [&] {
        const Instant start = systemClock().now();
        if (const size_t found = must(searchOfAll(config).page(query, 0, pageSize)).size(); found != expected)
            throw std::runtime_error(std::string(what) + " found " + std::to_string(found));
        return std::chrono::duration<double>(systemClock().now() - start).count();
    });
}

void measureHistory(const std::string& store)
{
    const Scratch scratch;
    std::string toml = "[defaults]\nstate_dir = '" + store + "'\n";
    for (int number = 0; number < watchCount; ++number)
        toml += "[[watch]]\nname = 'w" + std::to_string(number) + "'\nroot = 'in'\n";
    scratch.write("watchpost.toml", toml);
    const Config config = scratch.config(toml);
    const std::string log = joinPath(store, "history.jsonl");
    if (!std::filesystem::exists(log)) {
        std::filesystem::create_directories(store);
        for (int number = 0; const WatchConfig& watch : config.watches)
            fillLedger(watch, number++);
        std::ofstream lines(log);
        must(searchOfAll(config).forEach(
            {}, [&](const HistoryEntry& entry) { return (lines << entryJsonLine(entry)).good(); }));
    }

    const std::string file = nameOfFile(31, 7777);
    reportMedian("grep for one file", [&] { return secondsOf({{"grep", "-F", file, log}}); });
    reportMedian("watchpost-cli history NAME, the whole command",
                 [&] { return secondsOf(cliProgram({"history", file, "--config", scratch.path("watchpost.toml")})); });
    measureFirstPage("first page: everything", config, {}, pageSize);
    measureFirstPage("first page: one day", config, {.since = monthStart + 240h, .until = monthStart + 264h}, pageSize);
    measureFirstPage("first page: failed", config, {.whats = {Happening::Failed}}, pageSize);
    measureFirstPage("first page: delivered", config, {.whats = {Happening::Delivered}}, pageSize);
    measureFirstPage("first page: a part of every name", config, {.pathFilter = pathsContaining("Orders")}, pageSize);
    measureFirstPage("first page: a part of one name", config, {.pathFilter = pathsContaining("31_107777")},
                     stepCount + 2);
    measureFirstPage("first page: a part of one watch's names", config, {.pathFilter = pathsContaining("s_31_")},
                     pageSize);
}

} // namespace

int main()
{
    const std::string store = toBytes(QDir::tempPath()) + "/watchpost-bench-history";
    std::printf("The ledgers are kept in %s; remove that when you are done.\n", store.c_str());
    return runBenchmark([&] { measureHistory(store); });
}
