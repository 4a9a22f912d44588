// A million files, beside GNU find, fd and Watchman.
// Usage: bench-scale [peers] [existing] [burst] [shapes] [flat] [ledger]

#include "state/checkpoint_store.h"
#include "state/saved_state.h"
#include "tests/bench/scale_subject.h"

#include <thread>

namespace wp::test::scale {
namespace {

double secondsOfFind(const Subject& subject)
{
    return Measured({"find", subject.tree, "-type", "f", "-printf", "%s %T@ %p\\n"}, subject.home.path("log"))
        .wait()
        .seconds;
}

double secondsOfFd(const Subject& subject)
{
    return Measured({"fdfind", "-u", "-t", "f", "--changed-within", "100years", ".", subject.tree},
                    subject.home.path("log"))
        .wait()
        .seconds;
}

/// Medians of three rounds, taken in turn so that each meets the same machine. Returns find's time and our peak.
Usage measureScans(const QString& shape, const Subject& subject)
{
    secondsOfFind(subject);
    std::array<std::vector<double>, 4> times;
    double peak = 0;
    for (int round = 0; round < 3; ++round) {
        times[0].push_back(secondsOfFind(subject));
        times[3].push_back(secondsOfFd(subject));
        subject.forget();
        for (const size_t run : {1U, 2U}) {
            const Usage usage = subject.once();
            times.at(run).push_back(usage.seconds);
            peak = std::max(peak, usage.megabytes);
        }
    }
    report(shape + ": quiet baseline", percentile(times[1], 50), "s", "find", percentile(times[0], 50));
    report(shape + ": quiet baseline", percentile(times[1], 50), "s", "fd", percentile(times[3], 50));
    report(shape + ": restart", percentile(times[2], 50), "s", "find", percentile(times[0], 50));
    report(shape + ": peak memory", peak, "MB");
    return {percentile(times[0], 50), peak};
}

/// Milliseconds from a rename to its report.
std::vector<double> measureLatency(const Subject& subject, const std::function<void()>& awaitReport,
                                   const std::function<bool(size_t)>& more)
{
    static int made = 0;
    std::vector<double> times;
    const std::string staged = subject.tree + ".staged";
    while (more(times.size())) {
        makeEmptyFile(staged);
        const Instant began = systemClock().now();
        std::filesystem::rename(staged, subject.tree + "/g0/d0/" + std::to_string(++made) + ".new");
        awaitReport();
        times.push_back(secondsSince(began) * 1000);
        std::this_thread::sleep_for(25ms);
    }
    return times;
}

/// Seconds from resuming a paused watcher to its report of the last of 50,000 new files.
double measureBurst(const Subject& subject, const Measured& watcher, const std::function<void(int)>& awaitReports)
{
    constexpr int count = 50'000;
    watcher.send(SIGSTOP);
    for (int file = 0; file < count; ++file)
        makeEmptyFile(subject.tree + "/g0/d0/burst" + std::to_string(file) + ".new");
    const Instant began = systemClock().now();
    watcher.send(SIGCONT);
    awaitReports(count);
    return secondsSince(began);
}

struct Responsiveness {
    double latency = 0;
    double burst = 0;
};

Responsiveness measureWatchpost(const Subject& subject)
{
    subject.forget();
    const auto run = subject.start(noWaiting + std::string("reconciliation_interval_ms = 600000"));
    std::this_thread::sleep_for(1s);
    const int64_t sleeps = run->sleeps();
    std::this_thread::sleep_for(5s);
    report("wake-ups in 5 idle seconds", static_cast<double>(run->sleeps() - sleeps), "");
    LineReader events(run->output());
    const double latency =
        percentile(measureLatency(subject, [&] { events.next(); }, [](size_t done) { return done < 100; }), 50);
    return {latency, measureBurst(subject, *run, [&](int count) {
                while (count-- > 0)
                    events.next();
            })};
}

void measurePeers(const std::string& store)
{
    const Subject subject(treeOf(store, million, 5000));
    subject.removeNewFiles();
    const Usage scans = measureScans("1,000,000 in 5,000 folders", subject);
    const Responsiveness ours = measureWatchpost(subject);
    subject.removeNewFiles();
    {
        Watchman watchman(subject.home, subject.tree);
        report("Watchman's crawl", watchman.crawlSeconds, "s");
        report("peak memory", scans.megabytes, "MB", "Watchman", watchman.server.peakMegabytes());
        const auto latencies =
            measureLatency(subject, [&] { watchman.awaitFiles(1); }, [](size_t done) { return done < 100; });
        report("rename to event, median", ours.latency, "ms", "Watchman", percentile(latencies, 50));
        report("50,000 files while paused", ours.burst, "s", "Watchman",
               measureBurst(subject, watchman.server, [&](int count) { watchman.awaitFiles(count); }));
    }
    subject.removeNewFiles();

    subject.forget();
    {
        const auto run =
            subject.start(noWaiting + std::string("reconciliation_interval_ms = 1\ncheckpoint_interval_ms = 1"));
        LineReader events(run->output());
        // A checkpoint of this size waits until a hundredth of it has changed.
        for (int file = 0; file < million / 100; ++file) {
            makeEmptyFile(subject.tree + "/g0/d0/early" + std::to_string(file) + ".new");
            events.next();
        }
        DiskStorage disk;
        const auto hasSavedAgain = [&] {
            return must(readCheckpoint(disk, subject.home.path("state/w.json"), true)).header.generation > 1;
        };
        const auto latencies = measureLatency(
            subject, [&] { events.next(); }, [&](size_t done) { return done < 300 || !hasSavedAgain(); });
        report("the same during scans and a save, 99th percentile", percentile(latencies, 99), "ms", "find",
               scans.seconds * 1000);
    }
    subject.removeNewFiles();
}

void measureExisting(const std::string& store)
{
    const Subject subject(treeOf(store, million, 5000));
    subject.removeNewFiles();
    const double find = percentile({secondsOfFind(subject), secondsOfFind(subject), secondsOfFind(subject)}, 50);
    const Usage emitted = subject.once("first_start = 'EMIT_EXISTING'");
    report("EMIT_EXISTING, less the 2 s stability window", emitted.seconds - 2, "s", "find", find);
    report("EMIT_EXISTING: peak memory", emitted.megabytes, "MB");
}

/// On a large tree both sides spend the time on a full scan, so the burst is also measured on a small one.
void measureSmallTreeBurst(const std::string& store)
{
    const Subject subject(treeOf(store, 200, 2));
    subject.removeNewFiles();
    const double ours = measureWatchpost(subject).burst;
    subject.removeNewFiles();
    Watchman watchman(subject.home, subject.tree);
    report("50,000 files while paused, small tree", ours, "s", "Watchman",
           measureBurst(subject, watchman.server, [&](int count) { watchman.awaitFiles(count); }));
}

void measureShapes(const std::string& store)
{
    measureScans("100,000 in 500 folders", Subject(treeOf(store, 100'000, 500)));
    measureScans("100,000 folders of one file", Subject(treeOf(store, 100'000, 100'000)));
}

void measureFlatFolder(const std::string& store)
{
    measureScans("1,000,000 in one folder", Subject(treeOf(store, million, 1)));
}

void measureLedger(const std::string& store)
{
    const Subject subject(treeOf(store, 100'000, 500));
    subject.once();
    const WatchConfig watch = subject.home.config(subject.home.read("watchpost.toml")).watches.front();
    DiskStorage disk;
    {
        SavedState state = must(loadState(disk, statePathsOf(watch)));
        for (int round = 0; round < 50; ++round) {
            state.known.forEachFile("", [&](const std::string& path, const KnownFile& file) {
                Record event{.kind = RecordKind::Modified,
                             .path = path,
                             .version = file.version,
                             .previous = file.version,
                             .detectedAt = systemClock().wallNow() - std::chrono::hours(50 - round),
                             .delivery = {DeliveryState::Delivered}};
                state.ledger->append(event);
            });
            must(state.ledger->commit());
        }
        must(saveCheckpoint(disk, statePathsOf(watch), state.snapshot(watch, systemClock().wallNow())));
    }
    const auto measureCommands = [&](const char* condition) {
        for (const auto& words : std::vector<std::vector<std::string>>{
                 {"status"}, {"why", "g0/d0/file-1000001.csv"}, {"events", "--failed"}})
            report(filled("5,000,000 events, %1: %2", condition, words[0]),
                   Measured(subject.command(words), subject.home.path("asked")).wait().seconds * 1000, "ms");
    };
    measureCommands("stopped");
    const auto run = subject.start("");
    measureCommands("running");
    const Instant began = systemClock().now();
    must(must(Ledger::openReader(disk, statePathsOf(watch).ledger())).page({.newestFirst = true}, 500));
    report("5,000,000 events: the Events view's first page", secondsSince(began) * 1000, "ms");
}

} // namespace
} // namespace wp::test::scale

int main(int argc, char** argv)
{
    using namespace wp::test::scale;
    return runParts(argc, argv,
                    {{"peers", measurePeers},
                     {"existing", measureExisting},
                     {"burst", measureSmallTreeBurst},
                     {"shapes", measureShapes},
                     {"flat", measureFlatFolder},
                     {"ledger", measureLedger}});
}
