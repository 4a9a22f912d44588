#include "control/wire.h"
#include "tests/core/group/group_scenario.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wp::test {

class TestGroups : public QObject {
    Q_OBJECT

    enum TopicPosition : size_t { Books, Trades, Risk };
    using Calls = QStringList;

    static void failOn(GroupScenario& s, const QString& failing)
    {
        s.runner->script = [failing](const QString& call, const ActionInput&) {
            return call == failing ? ActionOutcome{ActionOutcome::Status::Fatal, "no luck"} : ActionOutcome{};
        };
    }

    static void discardFirstOfBooks(GroupScenario& s)
    {
        const EventReader events = must(Ledger::openReader(s.storage, statePathsOf(s.topic(Books).config).ledger()));
        must(s.topic(Books).ask(request::Discard{{must(events.page({}, 1)).at(0).id}}));
    }

private slots:
    void aVersionThatReplacesAFailedOneWaitsForItsBatchesTurn()
    {
        GroupScenario s("batch_key = '([0-9]+)'\nbatch_min_delay_ms = 0\nadded_topic_delay_ms = 0",
                        "wait_until_stable = false\nnewer_replaces_failed = true");
        s.runner->script = [](const QString& call, const ActionInput& input) {
            using enum ActionOutcome::Status;
            if (call == "load t1" && input.file->version.size == 1)
                return ActionOutcome{Fatal, "no luck"};
            return ActionOutcome{call == "load b2" ? Unavailable : Succeeded};
        };
        s.start();
        s.write(Trades, "t1");
        s.write(Books, "b2");
        s.takeCalls();
        s.write(Trades, "t1", 2);
        s.advance(1min);
        QVERIFY(!s.takeCalls().contains("load t1"));
        s.runner->script = [](const QString&, const ActionInput&) { return ActionOutcome(); };
        s.advance(2min);
        QCOMPARE(s.takeCalls().count("load t1"), 1);
    }

    void batchesCloseByTheThreeDelays_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<int>>("arrivals");
        QTest::addColumn<QList<int>>("closings");
        const QString delays = "batch_min_delay_ms = 30000\nadded_topic_delay_ms = 20000\nbatch_max_delay_ms = 60000";
        QTest::newRow("minimum") << delays << QList{0} << QList{30'000};
        QTest::newRow("added") << delays << QList{0, 20} << QList{40'000};
        QTest::newRow("maximum") << delays << QList{0, 20, 35, 45} << QList{60'000};
        QTest::newRow("two batches") << delays << QList{0, 20, 45} << QList{40'000, 75'000};
        QTest::newRow("default minimum") << "" << QList{0} << QList{30'000};
        QTest::newRow("default added") << "" << QList{0, 28} << QList{33'000};
        QList<int> steady;
        for (int second = 0; second < 120; second += 4)
            steady += second + (second > 0 ? 1 : 0);
        QTest::newRow("default maximum") << "" << steady << QList{120'000};
    }

    void batchesCloseByTheThreeDelays()
    {
        QFETCH(QString, keys);
        QFETCH(QList<int>, arrivals);
        QFETCH(QList<int>, closings);
        GroupScenario s(toBytes(keys));
        s.start();
        const Instant zero = s.clock.now();
        QList<int> closed;
        s.runner->script = [&](const QString& call, const ActionInput&) {
            if (call == "before")
                closed += static_cast<int>(toMillis(s.clock.now() - zero).count());
            return ActionOutcome{};
        };
        for (const int second : arrivals) {
            s.advance(zero + std::chrono::seconds(second) - s.clock.now());
            s.write(Books, std::to_string(second));
        }
        s.advance(10min);
        QCOMPARE(closed, closings);
    }

    void topicsLoadAndAreShownInOrderWhateverArrivesFirst()
    {
        GroupScenario s("");
        s.start();
        s.write(Risk, "r");
        s.write(Books, "b");
        QVERIFY(s.sink->shown.empty());
        s.advance(30s);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "load r", "after"}));
        const QJsonObject input =
            QJsonDocument::fromJson(QByteArray::fromStdString(s.runner->inputs.front().json)).object();
        QCOMPARE(input["events"][1]["watch"].toString(), "risk");
        QCOMPARE(s.sink->shown.at(0).path, "b");
        QCOMPARE(toText(s.sink->shown.at(1).delivery.batchId), input["batch_id"].toString());
    }

    void aBatchWaitsForAnEarlierTopicUpToTheMaximum()
    {
        GroupScenario s("", "");
        s.start();
        s.write(Trades, "t");
        for (size_t second = 1; second <= 121; ++second) {
            s.write(Books, "slow", second);
            s.advance(1s);
        }
        QCOMPARE(s.takeCalls(), Calls{});
        WP_VERIFY_CONTAINS(s.group().openBatches().at(0).waitingFor, "slow");
        s.write(Books, "slow", 200);
        s.advance(1s);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load t", "after"}));
        WP_VERIFY_CONTAINS(s.alert(), "\"slow\"");
        s.advance(1s);
        QCOMPARE(s.alert(), "");
    }

    void aBatchWaitsForAFileOfItsKeyInAnyTopic_data()
    {
        QTest::addColumn<int>("topic");
        QTest::newRow("earlier") << int{Books};
        QTest::newRow("own") << int{Trades};
        QTest::newRow("later") << int{Risk};
    }

    void aBatchWaitsForAFileOfItsKeyInAnyTopic()
    {
        QFETCH(int, topic);
        GroupScenario s("batch_key = '_(\\d+)'", "");
        FakeSource& source = *s.topic(static_cast<size_t>(topic)).source;
        s.start();
        s.write(Trades, "t_1");
        s.write(Trades, "t_2");
        source.open("slow_1");
        s.advance(100s);
        QCOMPARE(s.takeCalls(), (Calls{"before 2", "load t_2", "after 2"}));
        source.close("slow_1");
        s.advance(10s);
        const Calls calls = s.takeCalls();
        QCOMPARE(calls.size(), 4);
        QVERIFY(calls.contains("load t_1") && calls.contains("load slow_1"));
    }

    void aFileThatWaitsForRoomDoesNotHoldItsOwnTopicsBatch()
    {
        GroupScenario s("", "wait_until_stable = false\nmaximum_undelivered = 1");
        s.start();
        s.write(Books, "a");
        s.write(Books, "b");
        s.advance(30s);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load a", "after"}));
    }

    void fetchDoesNotWaitForAnOpenFile()
    {
        GroupScenario s("", "");
        s.topic(Books).source->open("open");
        s.topic(Trades).source->write("t", "x");
        QCOMPARE(s.fetch(), 0);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load t", "after"}));
    }

    void aFailedStepOfABatchIsAFailedDelivery_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("before") << "before day7";
        QTest::newRow("after") << "after day7";
    }

    void aFailedStepOfABatchIsAFailedDelivery()
    {
        QFETCH(QString, step);
        GroupScenario s("batch_key = '_(\\w+)'");
        const auto why = [&](const std::string& path) {
            return wire::toOrEmpty<Explanation>(must(s.topic(Books).ask(request::Why{path})));
        };
        failOn(s, step);
        s.start();
        s.write(Books, "b_day7");
        s.write(Books, "b_day8");
        s.advance(1h);
        WP_VERIFY_CONTAINS(s.alert(AlertKind::DeliveryFailed), "day7");
        QCOMPARE(why("b_day7").reason, Reason::Failed);
        WP_VERIFY_CONTAINS(why("b_day7").message, "no luck");
        QCOMPARE(why("b_day8").reason, Reason::Delivered);

        failOn(s, "nothing");
        must(s.group().unblockSteps(false));
        s.settle();
        QCOMPARE(s.alert(AlertKind::DeliveryFailed), "");
        QCOMPARE(why("b_day7").reason, Reason::Delivered);
    }

    void aRequiredTopicHoldsTheBatchUntilItComesOrIsReleased()
    {
        GroupScenario s("required = ['books']");
        s.start();
        s.write(Trades, "t");
        s.advance(119s);
        QCOMPARE(s.alert(), "");
        s.advance(1h);
        WP_VERIFY_CONTAINS(s.alert(), "books");
        s.start();
        s.write(Books, "b");
        s.advance(30s);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "load t", "after"}));

        s.write(Trades, "u");
        QCOMPARE(must(s.group().release({})), 1);
        s.settle();
        QCOMPARE(s.takeCalls(), (Calls{"before", "load u", "after"}));
    }

    void keysAreKeptApartAndALateCorrectionGoesAlone()
    {
        GroupScenario s("required = ['books']\nbatch_key = '_(\\d+)'");
        s.start();
        s.write(Trades, "t_1");
        s.write(Trades, "t_2");
        s.write(Books, "b_2");
        s.advance(1h);
        QCOMPARE(s.takeCalls(), (Calls{"before 2", "load b_2", "load t_2", "after 2"}));
        s.start();
        s.write(Trades, "fix_2");
        s.advance(30s);
        QCOMPARE(s.takeCalls(), (Calls{"before 2", "load fix_2", "after 2"}));
    }

    void aKeyFromThePathMakesEachSubfolderABatch()
    {
        GroupScenario s("batch_key = '^([^/]+)/'\nbatch_key_from = 'PATH'");
        s.start();
        for (const char* name : {"x/1", "y/1", "x/deep/2"})
            s.write(Books, name);
        s.advance(1min);
        QCOMPARE(s.takeCalls(),
                 (Calls{"before x", "load x/1", "load x/deep/2", "after x", "before y", "load y/1", "after y"}));
        QCOMPARE(s.runner->inputs.at(1).fields.at("batch_key"), "x");
    }

    void aNewEditionNeedsEveryRequiredTopicAnew()
    {
        GroupScenario s("required = ['books', 'trades']\nrequired_every_time = true\nbatch_key = '_(\\d+)'");
        s.start();
        for (size_t edition = 1; edition <= 2; ++edition) {
            s.write(Trades, "t_1", edition);
            s.advance(1h);
            QCOMPARE(s.takeCalls(), Calls{});
            s.write(Books, "b_1", edition);
            s.advance(1min);
            QCOMPARE(s.takeCalls(), (Calls{"before 1", "load b_1", "load t_1", "after 1"}));
        }
    }

    void aCorrectionRerunsTheLatestFilesOfTheLaterTopics()
    {
        GroupScenario s("on_correction = 'RERUN_LATER_TOPICS'\nbatch_key = '_(\\d+)'");
        s.start();
        for (const char* name : {"t_1", "gone_1", "t_2"})
            s.write(Trades, name);
        s.write(Books, "b_1");
        s.write(Risk, "r_1");
        s.advance(1min);
        s.topic(Trades).source->remove("gone_1");
        s.advance(1min);
        s.takeCalls();

        s.write(Trades, "t_1", 2);
        s.advance(1min);
        QCOMPARE(s.takeCalls(), (Calls{"before 1", "load t_1", "load r_1", "after 1"}));
        s.sink->shown.clear();
        s.runner->inputs.clear();
        s.write(Books, "b_1", 2);
        s.write(Risk, "r_1", 2);
        s.advance(1min);
        QCOMPARE(s.takeCalls(), (Calls{"before 1", "load b_1", "load t_1", "load r_1", "after 1"}));
        const QJsonDocument before = QJsonDocument::fromJson(QByteArray::fromStdString(s.runner->inputs.front().json));
        QCOMPARE(before["events"][1]["relative_path"].toString(), "t_1");
        QCOMPARE(before["events"][1]["size"].toInt(), 2);
        QCOMPARE(s.sink->shown.size(), 3U);
    }

    void withNoKeyACorrectionRerunsTheLastBatchOfEachLaterTopic()
    {
        GroupScenario s("on_correction = 'RERUN_LATER_TOPICS'");
        s.start();
        for (const char* name : {"monday", "tuesday"}) {
            s.write(Trades, name);
            s.advance(1min);
        }
        s.takeCalls();
        s.write(Books, "b");
        s.advance(1min);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "load tuesday", "after"}));
    }

    void aCrashAtAnyMomentOfACorrectionRerunsEachFileOnce()
    {
        for (int stepsBeforeCrash = 0; stepsBeforeCrash < 8; ++stepsBeforeCrash) {
            GroupScenario s("on_correction = 'RERUN_LATER_TOPICS'\nbatch_key = '_(\\d+)'");
            s.start();
            s.write(Trades, "t_1");
            s.write(Risk, "r_1");
            s.advance(1min);
            s.takeCalls();
            s.write(Books, "b_1");
            must(s.group().release({}));
            for (int step = 0; step < stepsBeforeCrash; ++step)
                s.tickAll();
            s.start();
            s.advance(1h);
            QCOMPARE(s.takeCalls(), (Calls{"before 1", "load b_1", "load t_1", "load r_1", "after 1"}));
        }
    }

    void aFailureHoldsLaterTopicsAndBatchesOfItsKeyOnly()
    {
        GroupScenario s("batch_key = '_(\\d+)'");
        failOn(s, "load b_1");
        s.start();
        s.write(Books, "b_1");
        s.write(Trades, "t_1");
        s.advance(1min);
        s.write(Risk, "r_1");
        s.write(Risk, "r_2");
        s.advance(1min);
        s.start();
        s.advance(1h);
        QCOMPARE(s.takeCalls(), (Calls{"before 1", "load b_1", "on_failure 1", "before 2", "load r_2", "after 2"}));
        WP_VERIFY_CONTAINS(s.alert(), "no luck");
        s.startTopic(Risk);
        s.settle();
        QVERIFY(!s.alertChanges.contains("-BATCH_WAITING"));

        must(s.topic(Books).ask(request::RetryFailed()));
        QCOMPARE(s.takeCalls(), (Calls{"load b_1", "on_failure 1"}));
        must(s.topic(Books).ask(request::DiscardFailed()));
        QCOMPARE(s.takeCalls(), (Calls{"load t_1", "after 1", "before 1", "load r_1", "after 1"}));
        QCOMPARE(s.alert(), "");
    }

    void aDiscardedFileIsNoDeliveryOfItsTopic()
    {
        GroupScenario s("required = ['books']\nbatch_key = '_(\\d+)'");
        failOn(s, "load b_1");
        s.start();
        s.write(Books, "b_1");
        s.advance(1min);
        QCOMPARE(s.runner->inputs.at(1).fields.at("batch_key"), "1");
        must(s.topic(Books).ask(request::DiscardFailed()));
        s.write(Trades, "t_1");
        s.advance(1h);
        QCOMPARE(s.takeCalls(), (Calls{"before 1", "load b_1", "on_failure 1", "after 1"}));
        WP_VERIFY_CONTAINS(s.alert(), "required topic books");
    }

    void reorderingTheTopicsStrandsNoEventOfABlockedBatch()
    {
        GroupScenario s("");
        failOn(s, "load b");
        s.start();
        s.write(Books, "b");
        s.write(Risk, "r");
        s.advance(1min);
        s.takeCalls();
        failOn(s, "nothing");
        s.reverseTopics();
        s.start();
        s.settle();
        must(s.topic(2).ask(request::RetryFailed()));
        QCOMPARE(s.takeCalls(), (Calls{"load b", "load r", "after"}));
    }

    void aFailedBeforeStepIsRetriedOrPassedOver()
    {
        GroupScenario s("");
        failOn(s, "before");
        s.start();
        s.write(Books, "b");
        s.advance(1h);
        QCOMPARE(must(s.group().unblockSteps(false)), 1);
        s.settle();
        QCOMPARE(must(s.group().unblockSteps(true)), 1);
        s.settle();
        QCOMPARE(s.takeCalls(), (Calls{"before", "on_failure", "before", "on_failure", "load b", "after"}));
    }

    void aStoppedTopicPausesTheBatches()
    {
        GroupScenario s("");
        s.start();
        s.write(Books, "b");
        s.topic(Risk).watch().stop({});
        s.settle();
        s.group().topicStopped(Risk);
        s.advance(1h);
        QCOMPARE(s.takeCalls(), Calls{});
        WP_VERIFY_CONTAINS(s.alert(), "risk");
        s.startTopic(Risk);
        s.settle();
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "after"}));
    }

    void aBatchWhoseEventsWereDiscardedDoesNotRun()
    {
        GroupScenario s("");
        s.start();
        s.write(Books, "b");
        discardFirstOfBooks(s);
        s.advance(1h);
        QCOMPARE(s.takeCalls(), Calls{});
    }

    void afterIsOwedOnceBeforeHasBeenTriedThoughNoFileIsLeft()
    {
        GroupScenario s("");
        failOn(s, "before");
        s.start();
        s.write(Books, "b");
        s.advance(1h);
        discardFirstOfBooks(s);
        s.settle();
        s.runner->script = {};
        s.takeCalls();
        must(s.group().unblockSteps(false, std::nullopt, {}));
        s.advance(1min);
        QCOMPARE(s.takeCalls(), (Calls{"before", "after"}));
    }

    void aRedoDoesNotOvertakeAFailedEventOfItsFileInTheSameBatch()
    {
        GroupScenario s("");
        failOn(s, "load b");
        s.start();
        s.write(Books, "b");
        must(s.topic(Books).ask(request::RedoPath{"b"}));
        s.advance(1h);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "on_failure"}));
        s.runner->script = {};
        must(s.topic(Books).ask(request::RetryFailed()));
        s.advance(1min);
        QCOMPARE(s.takeCalls(), (Calls{"load b", "load b", "after"}));
    }

    void aRedoWaitsUntilTheDiscardedMoveOfItsFileIsUndoneAndSaysSo()
    {
        GroupScenario s("");
        s.runner->script = [](const QString& call, const ActionInput& input) {
            using enum ActionOutcome::Status;
            if (!input.withdraws && call != "load b")
                return ActionOutcome();
            return ActionOutcome{.status = input.withdraws ? Unavailable : Fatal, .intent = "half done"};
        };
        s.topic(Books).source->write("b", "x");
        QCOMPARE(s.fetch(), 1);
        s.start();
        s.settle();
        discardFirstOfBooks(s);
        must(s.topic(Books).ask(request::RedoPath{"b"}));
        s.takeCalls();

        const QString reason = "A discarded move of \"b\" must be undone first";
        QCOMPARE(s.fetch(), 1);
        WP_VERIFY_CONTAINS(s.group().failure()->message, reason);
        WP_VERIFY_CONTAINS(s.log.filter("Left waiting").join(' '), reason);
        QVERIFY(!s.takeCalls().contains("load b"));

        s.runner->script = {};
        QCOMPARE(s.fetch(), 0);
        QCOMPARE(s.takeCalls(), (Calls{"move b", "load b", "after"}));
    }

    void filesThatWaitForRoomAreNotOvertakenByALaterTopic()
    {
        GroupScenario s("", "maximum_undelivered = 1");
        s.topic(Books).source->write("a", "x");
        s.topic(Books).source->write("b", "x");
        s.topic(Trades).source->write("t", "x");
        QCOMPARE(s.fetch(), 1);
        QCOMPARE(s.takeCalls(), Calls{});
    }

    void fetchRunsOneBatchWithNoTimersOrSaysWhatBlocksIt()
    {
        GroupScenario s("required = ['books']", "");
        QCOMPARE(s.fetch(), 0);
        s.topic(Trades).source->write("t", "x");
        QCOMPARE(s.fetch(), 1);
        WP_VERIFY_CONTAINS(s.group().failure()->message, "books");
        s.topic(Books).source->write("b", "x");
        const Instant began = s.clock.now();
        QCOMPARE(s.fetch(), 0);
        QVERIFY(s.clock.now() - began <= 3s);
        QCOMPARE(s.takeCalls(), (Calls{"before", "load b", "load t", "after"}));
    }
};
WP_SUITE(TestGroups)

} // namespace wp::test

#include "test_groups.moc"
