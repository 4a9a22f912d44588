#include "demo/made_up_past.h"

#include "base/text.h"
#include "state/checkpoint_store.h"
#include "state/run_record.h"
#include "state/saved_state.h"
#include "watch/deadlines/deadline_book.h"

#include <random>

namespace wp {
namespace {

using std::chrono::minutes;

class Sender {
public:
    explicit Sender(const WatchConfig& watch)
        : watch_(watch), local_(watch.timezone), dice_(static_cast<uint32_t>(std::hash<std::string>{}(watch.name)))
    {
    }

    void sendFor(const Expectation& rule, WallTime since, WallTime reliableFrom, WallTime until)
    {
        const Schedule schedule(rule);
        // A feed with many deadlines a day would otherwise miss one on most days.
        const int odds = rule.every > 0ms ? 400 : 40;
        for (auto deadline = schedule.after(since); deadline && deadline->opensAt <= until;
             deadline = schedule.after(deadline->dueAt)) {
            const int luck = deadline->dueAt < reliableFrom ? roll(odds) : odds;
            const Nanos lead = std::min<Nanos>(deadline->dueAt - deadline->opensAt, 2h);
            for (int file = 0; file < rule.count && luck > 0; ++file)
                send(luck <= 2 ? deadline->dueAt + minutes(10 + roll(80))
                               : deadline->dueAt - lead * (25 + roll(70)) / 100);
        }
    }

    void sendInOfficeHours(WallTime since, WallTime until)
    {
        for (QDate day = local_.dayOf(since).addDays(1); day <= local_.dayOf(until); day = day.addDays(1)) {
            for (int left = day.dayOfWeek() > Qt::Friday ? roll(3) : 8 + roll(16); left > 0; --left)
                send(local_.momentOf(day, 6h + minutes(roll(13 * 60))));
        }
    }

    std::vector<MadeUpFile> takeFiles()
    {
        std::ranges::sort(files_, {}, &MadeUpFile::at);
        return std::move(files_);
    }

private:
    /// From 0 to below `sides`.
    int roll(int sides) { return std::uniform_int_distribution(0, sides - 1)(dice_); }

    void send(WallTime at)
    {
        at += std::chrono::seconds(roll(10));
        const QString extension = watch_.filter.include.value(0, "*.csv").section(u'.', -1);
        files_.push_back(
            {at, toBytes(filled("%1-%2.%3", watch_.name, local_.shownAt(at).toString("MMdd-HHmmss"), extension))});
    }

    const WatchConfig& watch_;
    LocalTime local_;
    std::mt19937 dice_;
    std::vector<MadeUpFile> files_;
};

class StoppedClock final : public Clock {
public:
    explicit StoppedClock(WallTime time) : time_(time) {}

    Instant now() const override { return {}; }
    WallTime wallNow() const override { return time_; }

private:
    WallTime time_;
};

/// Stores the outcomes up to `now`, and the alert for a missing file as of the moment when it fell due.
Result<> judgeMadeUpDeadlines(const WatchConfig& watch, Ledger& ledger, WallTime now)
{
    Result<DeadlineBook> book = DeadlineBook::openAndCount(watch, &ledger, now);
    WP_TRY(book);
    Result<bool> hasMore = true;
    while (hasMore.value_or(false))
        hasMore = book->store(now);
    WP_TRY(hasMore);
    const Result<DeadlineAlerts> alerts = book->alertsAt(now);
    WP_TRY(alerts);
    const StoppedClock clock(alerts->latestMissed);
    AlertBoard board(clock);
    board.set(AlertKind::Late, alerts->late);
    storeAlerts(ledger.database(), board);
    return {};
}

} // namespace

std::vector<MadeUpFile> makeUpFiles(const WatchConfig& watch, WallTime since, WallTime reliableFrom, WallTime until)
{
    Sender sender(watch);
    for (const Expectation& rule : watch.expectations)
        sender.sendFor(rule, since, reliableFrom, until);
    if (watch.expectations.empty())
        sender.sendInOfficeHours(since, until);
    return sender.takeFiles();
}

Result<> storeMadeUpPast(const WatchConfig& watch, const std::vector<MadeUpFile>& files, WallTime since, WallTime now)
{
    DiskStorage disk;
    const StatePaths paths = statePathsOf(watch);
    WP_TRY(disk.makeFolder(paths.folder));
    Result<std::unique_ptr<Ledger>> created = Ledger::create(disk, paths.ledger());
    WP_TRY(created);
    const SavedState state{.ledger = std::move(*created)};
    Ledger& ledger = *state.ledger;
    ledger.markStarted();
    ledger.noteWatched(since);
    Result<DeadlineBook> book = DeadlineBook::open(watch, &ledger, since);
    WP_TRY(book);
    WP_TRY(book->store(since));

    for (const MadeUpFile& file : files) {
        if (file.at > now)
            break;
        const auto size = static_cast<int64_t>(1500 + std::hash<std::string>{}(file.name) % 3000);
        Record event{.path = file.name, .version = {size, file.at - 2s}, .detectedAt = file.at, .waited = 2s};
        ledger.append(event);
        ledger.markDelivered(event.sequence, event.sequence, file.at + 300ms);
    }
    WP_TRY(judgeMadeUpDeadlines(watch, ledger, now));
    WP_TRY(ledger.commit());
    return saveCheckpoint(disk, paths, state.snapshot(watch, now));
}

} // namespace wp
