#include "watch/deadlines/deadline_book.h"

#include "base/text.h"
#include "config/calendar/holidays.h"
#include "platform/hung_paths.h"

namespace wp {
namespace {

constexpr size_t arrivalsCountedAtOnce = 5000;
constexpr int deadlinesStoredAtOnce = 2000;
constexpr int64_t mostOutcomesListed = 1'000'000;

/// A new rule also judges its latest daily deadline, if that was today or the watch has the arrivals for it.
RuleProgress firstProgress(const Schedule& schedule, WallTime watchedSince, WallTime now)
{
    const std::optional<Deadline> latest = schedule.expectation().every == 0ms ? schedule.upTo(now) : std::nullopt;
    const bool counts = latest && (latest->day == schedule.local().dayOf(now) ||
                                   (watchedSince != WallTime() && latest->dueAt >= watchedSince &&
                                    latest->opensAt >= now - arrivalsKeptForDeadlines));
    const WallTime beganAt = counts ? latest->dueAt : now + 1ns;
    return {beganAt, beganAt - 1ns};
}

/// The time at which a file came while nobody was looking, if its own times tell.
WallTime timeOfUnseenArrival(const Record& event, WallTime seenUntil)
{
    const WallTime own = event.content.changed != WallTime() ? event.content.changed : event.version.modified;
    return seenUntil != WallTime() && own > seenUntil ? std::min(own, event.detectedAt) : event.detectedAt;
}

QString describeShortfall(const DeadlineRow& row, const LocalTime& local, bool hasPassed)
{
    const QString due = local.describe(row.dueAt);
    QString message;
    if (row.expected == 1)
        message = filled(hasPassed ? Tr::tr("The file that was due by %1 has not arrived.")
                                   : Tr::tr("The file that is due by %1 has not arrived yet."),
                         due);
    else if (row.arrived == 0)
        message = filled(Tr::tr("None of the %1 files due by %2 has arrived."), row.expected, due);
    else
        message = filled(Tr::tr("Only %1 of the %2 files due by %3 arrived so far."), row.arrived, row.expected, due);
    return row.pattern.isEmpty() ? message : row.pattern + ": " + message;
}

} // namespace

void DeadlineAlerts::showOn(AlertBoard& board) const
{
    // Each further deadline that is missed is news, also while the alert is open.
    const auto open = std::ranges::find(board.open(), AlertKind::Late, &Alert::kind);
    if (!late.isEmpty() && open != board.open().end() && latestMissed > open->raisedAt.value_or(WallTime()))
        board.raiseAnew(AlertKind::Late, late);
    else
        board.set(AlertKind::Late, late);
    board.set(AlertKind::DueSoon, dueSoon);
}

Result<DeadlineBook> DeadlineBook::open(const WatchConfig& watch, Ledger* ledger, WallTime now)
{
    auto stored = ledger ? storedRules(ledger->database()) : std::map<std::string, RuleProgress>();
    WP_TRY(stored);
    DeadlineBook book(watch.name, ledger);
    for (const Expectation& expectation : watch.expectations) {
        DeadlineTally rule(expectation, watch.filter, ledger ? &ledger->database() : nullptr);
        if (std::ranges::count(book.rules_, rule.key(), &DeadlineTally::key) > 0)
            continue;
        const auto known = stored->extract(rule.key());
        rule.progress = known ? known.mapped()
                              : firstProgress(rule.schedule, ledger ? ledger->head().watchedSince : WallTime(), now);
        book.rules_.push_back(std::move(rule));
    }
    for (const auto& [key, progress] : *stored)
        book.retiredRules_.push_back(key);
    return book;
}

Result<DeadlineBook> DeadlineBook::openAndCount(const WatchConfig& watch, Ledger* ledger, WallTime now)
{
    Result<DeadlineBook> book = open(watch, ledger, now);
    WP_TRY(book);
    Result<bool> hasMore = true;
    while (hasMore.value_or(false))
        hasMore = book->countArrivals();
    WP_TRY(hasMore);
    return book;
}

void DeadlineBook::rereadHolidays(const Log& log)
{
    for (DeadlineTally& rule : rules_) {
        const std::string& file = rule.schedule.expectation().holidaysFile;
        auto holidays = file.empty() ? std::nullopt : unlessHung(file, [file] { return readHolidays(file); });
        if (holidays && *holidays)
            rule.schedule.setHolidays(std::move(**holidays));
        else if (holidays)
            log(LogLevel::Warning, "holidays_file: " + holidays->error().message);
    }
}

Result<bool> DeadlineBook::countArrivals()
{
    bool hasMore = false;
    for (DeadlineTally& rule : rules_) {
        RuleProgress& progress = rule.progress;
        if (!ledger_ || progress.countedThrough == ledger_->head().position)
            continue;
        EventQuery query{.after = progress.countedThrough};
        if (const std::optional<Deadline> first = progress.countedThrough == 0 ? rule.after({}) : std::nullopt)
            query.since = first->opensAt;
        const auto arrivals = readArrivals(ledger_->reader(), query, arrivalsCountedAtOnce, [&](const Record& event) {
            return seesAll_ ? event.detectedAt : timeOfUnseenArrival(event, progress.seenUntil);
        });
        WP_TRY(arrivals);
        for (const Arrival& arrival : *arrivals) {
            const Result<std::optional<WallTime>> missed = rule.count(arrival);
            WP_TRY(missed);
            if (*missed)
                lateEvents_.emplace(arrival.event, **missed);
        }
        const bool isCut = arrivals->size() == arrivalsCountedAtOnce;
        progress.countedThrough =
            isCut ? std::ranges::max(*arrivals, {}, &Arrival::event).event : ledger_->head().position;
        hasMore = hasMore || isCut;
    }
    return hasMore;
}

void DeadlineBook::noteSeenUntil(WallTime time)
{
    for (DeadlineTally& rule : rules_)
        rule.progress.seenUntil = time;
}

Result<bool> DeadlineBook::store(WallTime now)
{
    Database& database = ledger_->database();
    for (const std::string& key : std::exchange(retiredRules_, {}))
        retireRule(database, key, now);
    for (const auto& [event, dueAt] : std::exchange(lateEvents_, {}))
        markLate(database, event, dueAt);

    bool hasMore = false;
    for (DeadlineTally& rule : rules_) {
        WallTime& judgedUntil = rule.progress.judgedUntil;
        std::optional<Deadline> passed = rule.after(std::max(judgedUntil, now - outcomesKept));
        for (int count = 0; passed && passed->dueAt <= now && count < deadlinesStoredAtOnce; ++count) {
            Result<DeadlineRow> row = rule.rowOf(*passed);
            WP_TRY(row);
            rule.changedRows[passed->dueAt] = std::move(*row);
            judgedUntil = passed->dueAt;
            passed = rule.after(judgedUntil);
        }
        if (passed && passed->dueAt <= now)
            hasMore = true;
        else
            judgedUntil = now;
        storeRule(database, rule.key(), rule.progress);
        for (const auto& [dueAt, row] : std::exchange(rule.changedRows, {}))
            storeDeadline(database, row);
    }
    if (!rules_.empty())
        pruneDeadlines(database, now);
    return hasMore;
}

Result<DeadlineAlerts> DeadlineBook::alertsAt(WallTime now) const
{
    DeadlineAlerts alerts;
    QStringList late;
    QStringList dueSoon;
    for (const DeadlineTally& rule : rules_) {
        const LocalTime& local = rule.schedule.local();
        bool isNextComplete = false;
        if (const std::optional<Deadline> next = rule.after(now)) {
            const Result<DeadlineRow> row = rule.rowOf(*next);
            WP_TRY(row);
            isNextComplete = row->isComplete();
            const WallTime warnsAt = std::max(next->opensAt, next->dueAt - rule.schedule.expectation().warnBefore);
            if (now >= warnsAt && !isNextComplete)
                dueSoon += describeShortfall(*row, local, false);
            alerts.nextDeadline = std::min(next->dueAt, alerts.nextDeadline.value_or(WallTime::max()));
            for (const WallTime change : {next->opensAt, warnsAt, next->dueAt})
                alerts.holdsUntil = std::min(alerts.holdsUntil, change > now ? change : WallTime::max());
        }
        // Once a later deadline is met, the feed works again, and only the report still tells of the gap.
        if (const std::optional<Deadline> passed = isNextComplete ? std::nullopt : rule.upTo(now)) {
            const Result<DeadlineRow> row = rule.rowOf(*passed);
            WP_TRY(row);
            if (!row->isComplete()) {
                late += describeShortfall(*row, local, true);
                alerts.latestMissed = std::max(alerts.latestMissed, passed->dueAt);
            }
        }
    }
    const auto withAdvice = [](const QStringList& facts) {
        return facts.isEmpty() ? QString() : facts.join(u' ') + u' ' + Tr::tr("Check the sender.");
    };
    alerts.late = withAdvice(late);
    alerts.dueSoon = withAdvice(dueSoon);
    return alerts;
}

Result<std::vector<DeadlineOutcome>> DeadlineBook::outcomes(WallTime since, WallTime until, WallTime now) const
{
    since = std::max(since, now - outcomesKept);
    auto stored = ledger_ ? storedDeadlines(ledger_->database(), since, until) : std::vector<DeadlineRow>();
    WP_TRY(stored);
    std::map<std::pair<WallTime, std::string>, DeadlineOutcome> found;
    for (const DeadlineRow& row : *stored) {
        if (row.dueAt <= now || std::ranges::count(rules_, row.rule, &DeadlineTally::key) > 0)
            found[{row.dueAt, row.rule}] = row.outcomeAt(now);
    }
    for (const DeadlineTally& rule : rules_) {
        const WallTime unjudged = std::max(since - 1ns, std::min(rule.progress.judgedUntil, now));
        if (const Millis every = rule.schedule.expectation().every;
            every > 0ms && until > unjudged && (until - unjudged) / every > mostOutcomesListed)
            return fail(ErrorKind::Usage, Tr::tr("That would be over a million deadlines. Choose a shorter time."));
        for (auto deadline = rule.after(unjudged); deadline && deadline->dueAt <= until;
             deadline = rule.after(deadline->dueAt))
            found.try_emplace({deadline->dueAt, rule.key()}, rule.emptyRow(*deadline).outcomeAt(now));
        for (const auto& [dueAt, row] : rule.changedRows) {
            if (dueAt >= since && dueAt <= until)
                found[{dueAt, rule.key()}] = row.outcomeAt(now);
        }
    }
    std::vector<DeadlineOutcome> ordered;
    for (auto& [key, outcome] : found)
        ordered.emplace_back(std::move(outcome)).watch = watch_;
    return ordered;
}

} // namespace wp
