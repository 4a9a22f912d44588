// Costs that should follow the work, and not the size of a tree, a configuration or a backlog.
// Usage: bench-growth [quiet] [archive] [watches] [failures] [batches] [soak]. The soak runs only if it is named.

#include "tests/bench/scale_subject.h"

#include <thread>

namespace wp::test::scale {
namespace {

constexpr const char* everyFileAtOnce =
    "[defaults]\nstate_dir = 'state'\nfirst_start = 'EMIT_EXISTING'\nwait_until_stable = false\nminimum_age_ms = 0\n";

/// A process for a whole configuration, in a folder of its own.
class Installation : public Scratch {
public:
    void fill(const std::string& folder, int from, int count) const
    {
        const std::string absolute = makeFolder(folder);
        for (int number = from; number < from + count; ++number)
            makeEmptyFile(joinPath(absolute, "orders-" + std::to_string(number) + ".csv"));
    }

    std::unique_ptr<Measured> begin(std::vector<std::string> words) const
    {
        const std::string log = path(words.front() + ".log");
        words.insert(words.end(), {"--config", path("watchpost.toml")});
        return std::make_unique<Measured>(cliProgram(std::move(words)).argv, log);
    }

    void awaitLog(const char* text, int times) const
    {
        for (const Instant end = systemClock().now() + 5min; toText(read("run.log")).count(text) < times;) {
            if (systemClock().now() > end)
                throw std::runtime_error(std::string("the log lacks: ") + text);
            std::this_thread::sleep_for(20ms);
        }
    }

    double megabytesOf(const char* name) const
    {
        std::error_code missing;
        const uintmax_t bytes = std::filesystem::file_size(path(name), missing);
        return missing ? 0 : static_cast<double>(bytes) / 1e6;
    }
};

void measureQuietTree(const std::string& store)
{
    const Subject subject(treeOf(store, million, 5000));
    subject.removeNewFiles();
    const auto run = subject.start("");
    const double before = run->megabytesWritten();
    for (int second = 0; second < 40; ++second) {
        makeEmptyFile(subject.tree + "/g0/d0/" + std::to_string(second) + ".new");
        std::this_thread::sleep_for(1s);
    }
    report("1,000,000 files and one a second: written in 40 s", run->megabytesWritten() - before, "MB");
    subject.removeNewFiles();
}

double secondsOfForcedWrites(const Scratch& home, int count)
{
    const Fd file(::open(home.path("forced").c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    const Instant began = systemClock().now();
    for (int number = 0; number < count; ++number) {
        must(writeAll(file.get(), std::string(200, 'x'), "forced"));
        ::fdatasync(file.get());
    }
    return secondsSince(began);
}

void measureArchiving(const std::string& /*store*/)
{
    constexpr int count = 5000;
    std::vector<double> ours;
    std::vector<double> forced;
    double journal = 0;
    for (int round = 0; round < 3; ++round) {
        const Installation home;
        home.fill("in", 0, count);
        home.write("watchpost.toml", everyFileAtOnce + std::string("[[watch]]\nname = 'w'\nroot = 'in'\n"
                                                                   "action = [{type = 'move', to = 'out'}]\n"));
        ::sync();
        forced.push_back(secondsOfForcedWrites(home, count));
        ours.push_back(home.begin({"run", "--once"})->wait().seconds);
        if (home.contents("out").size() != count)
            throw std::runtime_error("not every file was moved");

        home.fill("in", count, count);
        const auto run = home.begin({"run"});
        for (; !std::filesystem::is_empty(home.path("in")); std::this_thread::sleep_for(5ms))
            journal = std::max(journal, home.megabytesOf("state/w.events.db-wal"));
    }
    report("5,000 files archived by move", percentile(ours, 50), "s", "forced writes", percentile(forced, 50));
    report("the journal at its largest meanwhile", journal, "MB");
}

void measureManyWatches(const std::string& store)
{
    const std::string tree = treeOf(store, 100'000, 500);
    const auto configure = [&](const Installation& home, int running, int disabled) {
        std::string toml = "[defaults]\nstate_dir = 'state'\n";
        for (int watch = 0; watch < running + disabled; ++watch)
            toml += toBytes(filled("[[watch]]\nname = 'w%1'\nroot = '%2/g%3/d%1'\nenabled = %4\n", watch, tree,
                                   watch / 100, watch < running ? "true" : "false"));
        home.write("watchpost.toml", toml);
    };
    for (const int count : {20, 200, 500}) {
        const Installation home;
        configure(home, count, 0);
        const Instant began = systemClock().now();
        const auto run = home.begin({"run"});
        home.awaitLog("] ready", count);
        const QString what = filled("%1 watches of 200 files: ", count);
        report(what + "all ready", secondsSince(began), "s");
        report(what + "descriptors for each", run->descriptors() / count, "");
        report(what + "inotify instances", run->descriptors("inotify"), "");
        report(what + "peak memory", run->peakMegabytes(), "MB");
    }
    for (const int count : {1000, 4000}) {
        const Installation home;
        configure(home, 1, count);
        const auto run = home.begin({"run"});
        home.awaitLog("] ready", 1);
        report(filled("%1 disabled watches: peak memory", count), run->peakMegabytes(), "MB");
    }
}

/// The first thousand are measured, while the rest wait.
double millisecondsOfAFailure(int waiting)
{
    constexpr int measured = 1000;
    const Installation home;
    home.fill("in", 0, waiting + measured);
    home.write("out", "not a folder");
    home.write("watchpost.toml",
               everyFileAtOnce + std::string("[[watch]]\nname = 'w'\nroot = 'in'\nretry_attempts = 1\n"
                                             "action = [{type = 'append', file = 'out/log'}]\n"));
    const auto run = home.begin({"run"});
    home.awaitLog("Gave up", measured); // By then all are recorded.
    const double before = run->cpuSeconds();
    const qsizetype failedBefore = toText(home.read("run.log")).count("Gave up");
    home.awaitLog("Gave up", 2 * measured);
    const double used = run->cpuSeconds() - before;
    return used * 1000 / static_cast<double>(toText(home.read("run.log")).count("Gave up") - failedBefore);
}

void measureFailures(const std::string& /*store*/)
{
    report("CPU for a failure, with 40,000 events waiting", millisecondsOfAFailure(40'000), "ms", "with 3,000",
           millisecondsOfAFailure(3000));
}

/// Each key has its trades, and waits for its books.
double millisecondsOfABatch(int waiting)
{
    constexpr int measured = 200;
    const Installation home;
    home.fill("trades", 0, waiting + measured + 1);
    home.fill("books", measured, 1);
    home.write("watchpost.toml", everyFileAtOnce + std::string(R"(
[[watch]]
name = 'books'
root = 'books'
[[watch]]
name = 'trades'
root = 'trades'
[[group]]
name = 'g'
topics = ['books', 'trades']
required = ['books', 'trades']
batch_key = '([0-9]+)'
batch_min_delay_ms = 0
added_topic_delay_ms = 0
)"));
    const auto run = home.begin({"run"});
    home.awaitLog("is done", 1);
    std::this_thread::sleep_for(1s);
    const double before = run->cpuSeconds();
    for (int key = 0; key < measured; ++key) {
        home.fill("books", key, 1);
        home.awaitLog("is done", key + 2);
    }
    return (run->cpuSeconds() - before) * 1000 / measured;
}

void measureBatches(const std::string& /*store*/)
{
    report("CPU for a batch, with 5,000 keys waiting", millisecondsOfABatch(5000), "ms", "with 100",
           millisecondsOfABatch(100));
}

/// Ten files a second are moved. One a second fails once, and a reload restarts both watches every ten seconds.
void soak(const std::string& /*store*/)
{
    const Installation home;
    const auto configure = [&](int second) {
        home.write("watchpost.toml", everyFileAtOnce + toBytes(filled(R"(retry_delay_ms = %1
[[watch]]
name = 'moved'
root = 'moved'
action = [{type = 'move', to = 'out'}]
[[watch]]
name = 'retried'
root = 'retried'
action = [{type = 'command', argv = ['sh', '-c', 'rmdir "$1" || ! mkdir "$1"', 'sh', '%2/{short_filename}']},
          {type = 'delete'}]
)",
                                                                      100 + second, home.makeFolder("tried"))));
    };
    home.fill("moved", 0, 0);
    home.fill("retried", 0, 0);
    configure(0);
    const auto run = home.begin({"run", "--keep-running"});
    home.awaitLog("] ready", 2);
    constexpr int seconds = 30 * 60;
    for (int second = 1; second <= seconds; ++second) {
        home.fill("moved", 10 * second, 10);
        home.fill("retried", second, 1);
        if (second % 10 == 5) {
            configure(second);
            run->send(SIGHUP);
        }
        std::this_thread::sleep_for(1s);
        if (second == 60 || second % 300 == 0) {
            report(filled("after %1 minutes: resident memory", second / 60), run->residentMegabytes(), "MB");
            report(filled("after %1 minutes: descriptors", second / 60), run->descriptors(), "");
        }
    }
    waitUntil([&] { return home.contents("out").size() == size_t{10} * seconds && home.contents("retried").empty(); },
              "every file");
    report("reloads that restarted a watch",
           static_cast<double>(toText(home.read("run.log")).count("[moved] ready") - 1), "");
}

} // namespace
} // namespace wp::test::scale

int main(int argc, char** argv)
{
    using namespace wp::test::scale;
    return runParts(argc, argv,
                    {{"quiet", measureQuietTree},
                     {"archive", measureArchiving},
                     {"watches", measureManyWatches},
                     {"failures", measureFailures},
                     {"batches", measureBatches}},
                    {{"soak", soak}});
}
