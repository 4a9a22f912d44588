#include "demo/demo.h"

#include "config/calendar/schedule.h"
#include "config/resolve.h"
#include "demo/made_up_past.h"
#include "platform/storage.h"

#include <QDir>
#include <QTime>

#include <fstream>

namespace wp {
namespace {

/// %1 is the time of day by which the late feed is due.
constexpr std::string_view demoConfiguration = R"(# Watchpost's demo. This whole folder goes when the demo ends.
version = 1

[defaults]
state_dir = "state"
pattern_syntax = "WILDCARD"
include = "*.csv"

[[watch]]
name = "orders"
tags = ["shop"]
root = "orders"

[[watch.action]]
type = "command"
argv = ["wc", "-l", "{filename}"]

[[watch]]
name = "returns"
tags = ["shop"]
root = "returns"
expect = [{ by = "18:00" }]

[[watch]]
name = "stock"
tags = ["shop"]
root = "stock"
expect = [{ every = "2h" }]

[[watch]]
name = "reports"
tags = ["shop"]
root = "reports"
include = "*.txt"
done_file = "{stem}.ok"

[[watch]]
name = "invoices"
tags = ["suppliers"]
root = "invoices"
retry_attempts = 1

# Each file fails the first time, so that Retry has something to fix.
[[watch.action]]
type = "command"
argv = ["sh", "-c", "test -e \"$0.tried\" && exit; touch \"$0.tried\"; echo 'The database is locked.' >&2; exit 1", "{filename}"]

[[watch]]
name = "prices"
tags = ["suppliers"]
root = "prices"
action = [{ type = "hold_unusual", by = ["SIZE"] }]

[[watch]]
name = "shipments"
tags = ["suppliers"]
root = "shipments"
expect = [{ by = "06:00", count = 3 }, { from = "12:00", by = "20:00", count = 2 }]

[[watch]]
name = "statements"
tags = ["bank"]
root = "statements"
expect = [{ by = "%1" }]

[[watch]]
name = "rates"
tags = ["bank"]
root = "rates"
expect = [{ by = "16:30", days = ["MON", "TUE", "WED", "THU", "FRI"] }]

[[watch]]
name = "payments"
tags = ["bank"]
root = "payments"
expect = [{ by = "09:00", count = 2 }]

[[watch]]
name = "books"
tags = ["bank"]
root = "books"

[[watch]]
name = "trades"
tags = ["bank"]
root = "trades"

[[group]]
name = "risk"
topics = ["books", "trades"]
mode = "BATCH"
required = ["books"]
batch_min_delay_ms = 8000
added_topic_delay_ms = 3000
batch_max_delay_ms = 20000
)";

/// A file that grows by `lines` at each step from `first` to `last` of a round. %1 is the round's number.
struct DemoSample {
    int first;
    int last;
    const char* name;
    int lines;
};

constexpr int demoStepsPerRound = 40;
/// Names come round again, so that a demo left running does not fill the disk.
constexpr int demoRounds = 200;

// The trades come before their books, which the group puts right.
constexpr std::array<DemoSample, 10> demoSamples{{{0, 0, "orders/north-%1.csv", 40},
                                                  {1, 22, "orders/slow-upload-%1.csv", 150},
                                                  {2, 2, "trades/trades-%1.csv", 300},
                                                  {3, 3, "reports/report-%1.txt", 25},
                                                  {4, 4, "orders/notes-%1.txt", 3},
                                                  {7, 7, "books/books-%1.csv", 12},
                                                  {9, 9, "orders/south-%1.csv", 65},
                                                  {20, 20, "reports/report-%1.ok", 0},
                                                  {27, 27, "orders/east-%1.csv", 18},
                                                  {28, 28, "orders/west-%1.csv", 90}}};

/// Written only in the first round. The last list of prices is far shorter than those before it, and so is held.
constexpr std::array<DemoSample, 9> demoTroubles{{{0, 0, "invoices/invoice-4711.csv", 12},
                                                  {0, 0, "invoices/invoice-4712.csv", 7},
                                                  {0, 0, "invoices/invoice-4713.csv", 21},
                                                  {0, 0, "prices/bakery.csv", 210},
                                                  {0, 0, "prices/dairy.csv", 180},
                                                  {0, 0, "prices/drinks.csv", 240},
                                                  {0, 0, "prices/frozen.csv", 200},
                                                  {0, 0, "prices/fruit.csv", 190},
                                                  {4, 4, "prices/vegetables.csv", 1}}};

constexpr std::string_view lateDemoWatch = "statements";

/// 07:30, or earlier if that has not passed yet, so that today's board shows the missing file.
TimeOfDay lateDemoDeadline()
{
    const TimeOfDay now(QTime::currentTime().msecsSinceStartOfDay() / 60'000);
    return std::clamp<TimeOfDay>((now - 20min) / 30min * 30min, 1min, 7h + 30min);
}

void writeDemoLines(const std::string& path, std::ios::openmode mode, int step, int lines)
{
    std::ofstream file(path, mode);
    for (int line = 0; line < lines; ++line)
        file << step * 1000 + line << ",item-" << line % 17 << ',' << (line * 37 + step) % 500 << '\n';
}

} // namespace

Demo::Demo() : scratch_(QDir::temp().absoluteFilePath("watchpost-demo-XXXXXX")) {}

Result<std::unique_ptr<Demo>> Demo::create(Millis pace)
{
    std::unique_ptr<Demo> demo(new Demo);
    if (const Result<> prepared = demo->prepare(); !prepared) {
        return fail(ErrorKind::Failure,
                    filled(Tr::tr("The demo cannot start: %1. Set TMPDIR to a local folder that you can write to."),
                           prepared.error().message));
    }
    demo->writer_ = std::thread([self = demo.get(), pace] {
        int64_t step = 0;
        do {
            self->writeSamples(step++);
            self->writeDueFiles();
        } while (!waitReadable({self->ending_.fd()}, SystemClock().now() + pace));
    });
    return demo;
}

Demo::~Demo()
{
    ending_.cancel();
    if (writer_.joinable())
        writer_.join();
}

std::string Demo::folder() const
{
    return toBytes(scratch_.path());
}

std::string Demo::configFile() const
{
    return joinPath(folder(), "watchpost.toml");
}

Result<> Demo::prepare()
{
    if (!scratch_.isValid())
        return fail(ErrorKind::Failure, scratch_.errorString());
    DiskStorage disk;
    WP_TRY(
        disk.writeFile(configFile(), toBytes(filled(toText(demoConfiguration), formatTimeOfDay(lateDemoDeadline())))));
    ConfigFile file = loadConfigFile(configFile());
    if (!file.isValid())
        return fail(ErrorKind::Failure, file.describeErrors());
    config_ = std::move(file.config);
    for (const WatchConfig& watch : config_.watches) {
        WP_TRY(disk.makeFolder(watch.root.path));
        WP_TRY(makeUpPast(watch));
    }
    return {};
}

Result<> Demo::makeUpPast(const WatchConfig& watch)
{
    const WallTime now = systemClock().wallNow();
    const WallTime since = now - 24h * 31;
    std::vector<MadeUpFile> files = makeUpFiles(watch, since, now - 24h * 4, now + 24h * 7);
    if (watch.name == lateDemoWatch) {
        const Deadline missed = Schedule(watch.expectations.front()).upTo(now).value_or(Deadline());
        std::erase_if(files, [&](const MadeUpFile& file) { return file.at >= missed.opensAt; });
    }
    for (const MadeUpFile& file : files) {
        if (file.at > now && !watch.expectations.empty())
            dueFiles_.emplace(file.at, joinPath(watch.root.path, file.name));
    }
    return storeMadeUpPast(watch, files, since, now);
}

void Demo::writeSamples(int64_t step) const
{
    const auto inRound = static_cast<int>(step % demoStepsPerRound);
    const QString round = QString::number(step / demoStepsPerRound % demoRounds + 1).rightJustified(3, u'0');
    const auto write = [&](const DemoSample& sample) {
        if (inRound >= sample.first && inRound <= sample.last)
            writeDemoLines(joinPath(folder(), toBytes(filled(sample.name, round))),
                           inRound == sample.first ? std::ios::trunc : std::ios::app, inRound, sample.lines);
    };
    std::ranges::for_each(demoSamples, write);
    if (step < demoStepsPerRound)
        std::ranges::for_each(demoTroubles, write);
}

void Demo::writeDueFiles()
{
    while (!dueFiles_.empty() && dueFiles_.begin()->first <= systemClock().wallNow())
        writeDemoLines(dueFiles_.extract(dueFiles_.begin()).mapped(), std::ios::trunc, 0, 150);
}

} // namespace wp
