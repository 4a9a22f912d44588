#include "control/metrics.h"
#include "model/event_listing.h"
#include "state/maintenance/maintenance.h"
#include "tests/core/group/group_scenario.h"
#include "tests/support/told.h"

#include <random>

namespace wp::test {

class TestHistory : public QObject {
    Q_OBJECT

    using Status = ActionOutcome::Status;
    using Told = QStringList;

    static constexpr const char* twoSteps = "retry_attempts = 2\nretry_delay_ms = 1000\n"
                                            "[[watch.action]]\ntype = 'command'\nargv = ['check']\n"
                                            "[[watch.action]]\ntype = 'command'\nargv = ['load']";

    static Request askedByAlice(Request request)
    {
        request.actor = {.user = "alice", .reason = "table made"};
        return request;
    }

    static void answerWith(Stage& s, const QString& failing, Status status)
    {
        s.runner->script = [=](const QString& call, const ActionInput&) {
            return call == failing ? ActionOutcome{status, "no table", "see the log"}
                                   : ActionOutcome{.output = "12 rows"};
        };
    }

    static std::vector<Record> eventsOf(Scenario& s)
    {
        return must(must(Ledger::openReader(s.storage, s.paths().ledger())).page({}, 1000));
    }

    static Maintenance maintenanceOf(Scenario& s) { return {s.storage, s.clock, s.config}; }

private slots:
    void aRetryErasesNothing()
    {
        Scenario s(twoSteps);
        answerWith(s, "load a", Status::Retry);
        s.deliver("a");
        s.advance(1min);
        answerWith(s, "", Status::Retry);
        must(s.ask(askedByAlice(request::RetryFailed())));
        s.advance(1s);

        const auto entries = historyOf(s.config, aboutFiles());
        QCOMPARE(told(entries), (Told{"RECORDED a", "STEP_SUCCEEDED a 1", "STEP_FAILED a 2", "STEP_FAILED a 2",
                                      "FAILED a", "RETRIED a", "STEP_SUCCEEDED a 2", "DELIVERED a"}));
        QCOMPARE(entries[1].attempt.output, "12 rows");
        QCOMPARE(entries[3].attempt.attempt, 2);
        QCOMPARE(entries[3].attempt.error, "no table");
        QCOMPARE(entries[5].actor.user, "alice");
        QCOMPARE(entries[5].actor.reason, "table made");
        const Record event = eventsOf(s).at(0);
        QCOMPARE(totalAttempts(event), 3);
        QCOMPARE(event.past.deliveredAt, entries.back().at);
    }

    void aRetryDoesNotWaitForTheNextAttempt()
    {
        Scenario s("retry_delay_ms = 200000\n[[watch.action]]\ntype = 'command'\nargv = ['load']");
        answerWith(s, "load a", Status::Retry);
        s.deliver("a");
        QVERIFY(eventsOf(s).at(0).delivery.nextAttemptAt > s.clock.wallNow() + 1min);
        answerWith(s, "", Status::Retry);
        QCOMPARE(must(s.ask(request::RetryFailed())).toInt(), 1);
        s.settle();
        WP_VERIFY_CONTAINS(s.why("a"), "DELIVERED");
    }

    void theProbesOfOneOutageMakeOneEntry()
    {
        Scenario s(twoSteps);
        answerWith(s, "load a", Status::Unavailable);
        s.deliver("a");
        s.advance(1h);
        QVERIFY(s.runner->calls.size() > 50);
        answerWith(s, "", Status::Unavailable);
        s.advance(2min);
        QCOMPARE(told(historyOf(s.config, aboutFiles())),
                 (Told{"RECORDED a", "STEP_SUCCEEDED a 1", "STEP_FAILED a 2", "STEP_SUCCEEDED a 2", "DELIVERED a"}));
    }

    void aWatchWithoutStepsWritesNoRowsForItsEvents()
    {
        Scenario s;
        s.deliver("a");
        must(s.ask(request::Rescan()));
        s.deliver("sub/b");
        s.stop();
        QCOMPARE(told(historyOf(s.config)),
                 (Told{"STARTED", "RECORDED a", "DELIVERED a", "RECORDED sub/b", "DELIVERED sub/b", "STOPPED"}));
        const auto ledger = must(Ledger::open(s.storage, s.paths().ledger()));
        QCOMPARE(must(ledger->database().number("SELECT count(*) FROM entries WHERE event_id IS NOT NULL")), 0);
    }

    void theMetricsCountOutcomesTimesAndAges()
    {
        Scenario s(std::string("minimum_size = 1\n") + twoSteps);
        answerWith(s, "load b", Status::Fatal);
        s.write("empty", 0);
        s.write("a");
        s.write("b");
        s.advance(1min);
        const QString text = toText(prometheusText({s.status()}, {{"g", {2, 1}}}, s.clock.wallNow()));
        for (const char* line :
             {R"(deliveries_total{watch="w",outcome="DELIVERED"} 1)",
              R"(deliveries_total{watch="w",outcome="FAILED"} 1)", R"(delivery_seconds_bucket{watch="w",le="1"} 0)",
              R"(delivery_seconds_bucket{watch="w",le="2.5"} 1)", R"(delivery_seconds_sum{watch="w"} 2.000)",
              R"(oldest_waiting_age_seconds{watch="w"} 60)", R"(oldest_undelivered_age_seconds{watch="w"} 58)",
              R"(open_batches{group="g"} 2)", R"(blocked_batches{group="g"} 1)"})
            WP_VERIFY_CONTAINS(text, filled("\nwatchpost_%1\n", line));
    }

    void aRedoLinksToTheFirstEvent()
    {
        Scenario s;
        s.deliver("a");
        must(s.ask(askedByAlice(request::RedoPath{"a"})));
        s.advance(1s);
        must(s.ask(request::RedoPath{"a"}));
        s.advance(1s);
        must(s.ask(request::Redo{{eventsOf(s).at(1).id}}));
        s.advance(1s);
        const std::vector<Record> events = eventsOf(s);
        QCOMPARE(events.size(), 4U);
        QVERIFY(!events[0].redoOf);
        for (const Record& redo : std::span(events).subspan(1))
            QVERIFY(redo.isRedo && redo.redoOf == events[0].id);
        const auto entries = historyOf(s.config, {.event = events[1].id, .whats = {Happening::Redone}});
        QCOMPARE(entries.at(0).actor.user, "alice");
    }

    void whyRemembersAFileThatAScriptRemoved()
    {
        Scenario s("events = ['CREATED']");
        s.deliver("a");
        s.remove("a");
        s.advance(1min);
        WP_VERIFY_CONTAINS(s.why("a"), "DELIVERED");
        WP_VERIFY_CONTAINS(s.why("a"), "found gone");
    }

    void aChangeOfSettingsNamesTheKeysAndNoValues()
    {
        const std::string step = "\n[[watch.action]]\ntype = 'command'\nargv = ['load', ";
        Scenario s("parallel = 2" + step + "'x']");
        for (const std::string& keys :
             {"retry_attempts = 8\nparallel = 2" + step + "'x']", "retry_attempts = 77" + step + "'hunter2']"}) {
            s.stop();
            s.reconfigure(keys);
            s.start();
        }
        const auto entries = historyOf(s.config, {.whats = {Happening::Reconfigured}});
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(entries[0].message, "action, parallel, retry_attempts");
    }

    void entriesGoWithTheirEventButThoseOfOperatorsStay()
    {
        Scenario s(std::string("keep_events_days = 1\ndiagnostics_interval_ms = 0\n") + twoSteps);
        answerWith(s, "load a", Status::Fatal);
        s.deliver("a");
        must(s.ask(askedByAlice(request::DiscardFailed())));
        for (const char* name : {"b", "c"}) {
            s.deliver(name);
            s.advance(1min);
        }
        const auto toldAfter = [&](std::chrono::days span) {
            s.stop();
            s.clock.advance(span);
            s.start();
            HistoryQuery query{.until = s.clock.wallNow() - 1h};
            return told(historyOf(s.config, query)).filter(QRegularExpression(" a|ALERT|STARTED"));
        };
        const Told lasting = {"ALERT_RAISED DELIVERY_FAILED", "DISCARDED a", "ALERT_CLEARED DELIVERY_FAILED"};
        QCOMPARE(toldAfter(std::chrono::days(2)), lasting);
        QCOMPARE(toldAfter(std::chrono::days(397)), lasting);
        QCOMPARE(toldAfter(std::chrono::days(2)), Told());
    }

    void restoreUndoesClear_data()
    {
        QTest::addColumn<bool>("runsBetween");
        QTest::newRow("at once") << false;
        QTest::newRow("after another run") << true;
    }

    void restoreUndoesClear()
    {
        QFETCH(bool, runsBetween);
        Scenario s(twoSteps);
        answerWith(s, "load b", Status::Fatal);
        s.deliver("a");
        s.deliver("b");
        must(s.ask(askedByAlice(request::RetryFailed())));
        s.advance(1s);
        s.stop();
        const Told before = told(historyOf(s.config, aboutFiles()));
        const std::vector<Record> events = eventsOf(s);

        const std::string archive = must(maintenanceOf(s).onBehalfOf({.user = "bob"}).clear()).archive;
        QVERIFY(eventsOf(s).empty());
        QCOMPARE(told(historyOf(s.config, aboutFiles())), before);
        QVERIFY(!must(maintenanceOf(s).planClear()).isNeeded);
        if (runsBetween) {
            s.start();
            s.deliver("c");
            s.stop();
        }
        for (int times = 0; times < 2; ++times) {
            s.clock.advance(1s);
            must(maintenanceOf(s).restore(archive));
            const std::vector<Record> restored = eventsOf(s);
            QCOMPARE(restored.size(), runsBetween ? 3U : 2U);
            for (size_t position = 0; position < events.size(); ++position)
                QCOMPARE(listedJsonLine({}, restored[position]), listedJsonLine({}, events[position]));
            QCOMPARE(told(historyOf(s.config, aboutFiles())).filter(QRegularExpression(" [ab]")), before);
        }
        const auto actions = historyOf(s.config, {.whats = {Happening::Maintenance}});
        QCOMPARE(actions.size(), 3U);
        QCOMPARE(actions[0].actor.user, "bob");
        QVERIFY(actions[0].message.startsWith("clear") && actions[0].message.endsWith(toText(archive)));

        answerWith(s, "", Status::Fatal);
        s.start();
        QCOMPARE(must(s.ask(request::RetryFailed())).toInt(), 1);
        s.advance(1min);
        WP_VERIFY_CONTAINS(s.why("b"), "DELIVERED");
    }

    void aBatchTellsOfItsStepsAndOfWhoReleasedIt()
    {
        GroupScenario s("");
        answerWith(s, "after", Status::Fatal);
        s.start();
        s.write(0, "b");
        QCOMPARE(s.group().batchCounts().open, 1);
        must(s.group().release({}, {}, {.user = "alice", .sudoUser = "bob"}));
        s.advance(1s);
        QCOMPARE(s.group().batchCounts().blocked, 1);
        must(s.group().unblockSteps(true, {}, {.user = "carol"}));
        s.advance(1s);

        const GroupConfig group{.name = "g", .stateDir = s.scratch.path("state")};
        const ClosedBatch batch = must(must(BatchStore::open(s.storage, group)).value().latest({}, 1)).at(0);
        QCOMPARE(batch.releasedBy, "alice (sudo by bob)");
        const auto entries = historyOf(group, {.batchId = batch.id});
        QCOMPARE(told(entries),
                 (Told{"RELEASED", "STEP_SUCCEEDED 1", "STEP_FAILED 1", "FAILED", "STEP_SUCCEEDED 1", "DISCARDED"}));
        QCOMPARE(entries[2].message, "after");
        QCOMPARE(entries[4].message, "on_failure");
    }

    void aSearchForAPartOfANameFindsListedAndLatestPaths()
    {
        Scenario s("wait_until_stable = false");
        for (int file = 0; file < 2500; ++file)
            s.source->write((file == 7 ? "Süd/" : "day/F") + std::to_string(10'000 + file), "x");
        s.advance(1s);
        const auto found = [&](const QString& part) {
            return told(historyOf(
                s.config,
                {.whats = {Happening::Recorded}, .pathFilter = pathsContaining(part), .pathFilterFindsParts = true}));
        };
        QCOMPARE(must(must(Database::open(s.storage, s.paths().ledger()))->number("SELECT count(*) FROM path_lists")),
                 2);
        for (const char* part : {"f10003", "f11500", "12499", "SÜD"})
            QCOMPARE(found(part).size(), 1);
        QCOMPARE(found("f1150").size(), 10);
        QCOMPARE(found("0//day").size(), 0);
    }

    /// Each kind of search takes another index, and must find what reading everything finds.
    void everySearchAgreesWithAPlainFilter()
    {
        std::mt19937 random(15); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases every time
        const auto below = [&](size_t count) { return random() % count; };
        for (const char* keys : {"", twoSteps}) {
            Scenario s(keys);
            s.runner->script = [&](const QString&, const ActionInput&) {
                return ActionOutcome{below(3) == 0 ? Status::Retry : Status::Succeeded};
            };
            for (int file = 0; file < 300; ++file) {
                s.write((below(2) == 0 ? "in/F" : "f") + std::to_string(file));
                s.advance(below(10) == 0 ? 1s : 0s);
            }
            s.advance(1min);
            const std::vector<HistoryEntry> all = historyOf(s.config);
            QVERIFY(all.size() > 600 && std::ranges::is_sorted(all, {}, &HistoryEntry::at));
            for (int round = 0; round < 60; ++round) {
                const HistoryEntry& some = all[below(all.size())];
                HistoryQuery query{.newestFirst = below(2) == 0};
                query.event = below(4) == 0 ? some.event : std::nullopt;
                query.since = below(2) == 0 ? std::optional(some.at) : std::nullopt;
                query.until = below(2) == 0 ? std::optional(all[below(all.size())].at) : std::nullopt;
                if (below(2) == 0)
                    query.whats = {some.what, Happening::Failed};
                if (below(2) == 0)
                    query.pathFilter =
                        pathsContaining(toText(baseName(some.path)).left(1 + static_cast<qsizetype>(below(3))));
                std::vector<HistoryEntry> expected = all;
                std::erase_if(expected, [&](const HistoryEntry& entry) {
                    return (query.event && entry.event != query.event) || entry.at < query.since.value_or(entry.at) ||
                           entry.at > query.until.value_or(entry.at) ||
                           (!query.whats.empty() && !query.whats.contains(entry.what)) ||
                           (query.pathFilter && (entry.path.empty() || !query.pathFilter(entry.path)));
                });
                Told found = told(historyOf(s.config, query));
                Told wanted = told(expected);
                found.sort();
                wanted.sort();
                QCOMPARE(found, wanted);
            }
        }
    }
};
WP_SUITE(TestHistory)

} // namespace wp::test

#include "test_history.moc"
