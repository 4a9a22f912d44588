#include "tests/support/scenario.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestDetection : public QObject {
    Q_OBJECT
private slots:
    void aFolderThatNoCheckpointMayNameIsNotEntered()
    {
        const std::string deepest = toBytes(QString("d/").repeated(1023));
        Scenario s("first_start = 'EMIT_EXISTING'\nwait_until_stable = false", Scenario::Begin::Stopped);
        s.source->watchLimit = 2000;
        s.source->write(deepest + "a", "x");
        s.source->write(deepest + "d/b", "x");
        s.start();
        s.advance(1s);
        QCOMPARE(s.takeEvents().size(), 1);
        QVERIFY(s.alerted(AlertKind::Unreadable));
        s.stop();
        s.start();
        QCOMPARE(s.status().observed.value(), 1);

        s.stop();
        s.scratch.write("state/w.json", toBytes(toText(s.scratch.read("state/w.json")).replace("d/a", "d/d/a")));
        s.start();
        QCOMPARE(s.exitCode(), 3);
    }

    void aFileHintCostsOneLook()
    {
        Scenario s("wait_until_stable = false");
        const int listings = s.source->listings;
        s.write("a");
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
        QCOMPARE(s.source->lookUps, 1);
        QCOMPARE(s.source->listings, listings);
    }

    void aNewTreeIsScannedAtOnceAndThenHints()
    {
        Scenario s("wait_until_stable = false");
        s.write("x/y/a");
        s.write("x/y/b");
        QCOMPARE(s.takeEvents(), (Events{"CREATED x/y/a 1", "CREATED x/y/b 1"}));
        QCOMPARE(s.status().live->scans, 1);
    }

    void anOlderDateIsAChangeToo()
    {
        Scenario s;
        s.deliver("a");
        s.write("a", 1, s.clock.wallNow() - 24h);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"MODIFIED a 1"});
    }

    void reconciliationFindsWhatHintsLost()
    {
        Scenario s;
        s.source->losesHints = true;
        s.write("a");
        s.advance(61s);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void tooManyHintsBecomeOneScan()
    {
        Scenario s("native_hint_capacity = 10\nwait_until_stable = false");
        for (int number = 0; number < 50; ++number)
            s.source->write(std::to_string(number), "x");
        s.settle();
        QCOMPARE(s.takeEvents().size(), 50);
        QCOMPARE(s.status().live->overflows, 1);
        QCOMPARE(s.status().live->scans, 2);
    }

    void theIntervalStartsWhenALongScanEnds()
    {
        Scenario s("strategy = 'POLLING'\npolling_interval_ms = 1000");
        std::vector<Instant> starts;
        s.source->afterListing = [&](const std::string&) {
            starts.push_back(s.clock.now());
            s.clock.advance(3s);
        };
        s.advance(10s);
        QCOMPARE(starts.size(), 3U);
        QCOMPARE(toMillis(starts[2] - starts[1]).count(), 4000);
    }

    void aSlowScanIsWarnedOfWhileItRunsAndCancelsNothing()
    {
        Scenario s("strategy = 'POLLING'");
        s.write("a");
        s.jobsHang = true;
        s.advance(35s);
        QCOMPARE(s.alertChanges, QStringList{"+SLOW"});
        s.jobsHang = false;
        s.advance(2s);
        QCOMPARE(s.alertChanges, (QStringList{"+SLOW", "-SLOW"}));
        WP_VERIFY_CONTAINS(s.log.join(' '), "after 30 s.");
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void anIdleWatchWakesOnlyForItsScans()
    {
        Scenario s;
        s.deliver("a");
        s.wakeUps = 0;
        s.advance(10min);
        QCOMPARE(s.wakeUps, 10);
    }

    void oneScanThreadListsWithoutJobs()
    {
        Scenario s("scan_threads = 1\nwait_until_stable = false");
        s.jobsHang = true;
        const int listings = s.source->listings;
        s.write("x/y/a");
        QCOMPARE(s.source->listings, listings + 2);
    }

    void quietBaselinePassesOverWhatIsThereButNotWhatChangesMeanwhile()
    {
        Scenario s({}, Scenario::Begin::Stopped);
        s.source->write("old", "x");
        s.source->write("d/old", "x");
        s.source->losesHints = true;
        s.source->afterListing = [&](const std::string& folder) {
            if (folder.empty())
                s.source->write("d/new", "x", s.clock.wallNow() - 1h);
        };
        s.start();
        WP_VERIFY_CONTAINS(s.log.join(' '), "2 files were already there");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED d/new 1"});
        WP_VERIFY_CONTAINS(s.why("old"), "BASELINE");
    }

    void filesThatTheBaselineCouldNotReadComeLater()
    {
        Scenario s({}, Scenario::Begin::Stopped);
        s.source->write("locked/a", "x");
        s.source->setReadable("locked/", false);
        s.start();
        WP_VERIFY_CONTAINS(s.log.join(' '), "will come as CREATED");
        s.source->setReadable("locked/", true);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED locked/a 1"});
        QCOMPARE(s.alertChanges, (QStringList{"+UNREADABLE", "-UNREADABLE"}));
    }

    void anAbsentSourceFailsAStartAndLeavesOnlyItsAlert()
    {
        Scenario s({}, Scenario::Begin::Stopped);
        s.source->reachable = false;
        s.start();
        QCOMPARE(s.exitCode(), 5);
        const SavedState left = must(loadState(s.storage, s.paths()));
        QVERIFY(!left.header && !left.ledger->head().started && !left.ledger->head().hasRecorded());

        s.config.root = Uri::ofLocalPath("/typed-correctly");
        s.source->reachable = true;
        QCOMPARE(s.runOnce(), 0);
    }

    void anUnavailableWatchRecoversUnaided()
    {
        Scenario s;
        s.deliver("known");
        s.write("settling");
        s.source->reachable = false;
        s.advance(5min);
        QCOMPARE(s.status().state, WatchState::Unavailable);
        s.source->reachable = true;
        s.advance(8s);
        QCOMPARE(s.status().state, WatchState::Watching);
        QCOMPARE(s.takeEvents(), Events{"CREATED settling 1"});
        QCOMPARE(s.alertChanges, (QStringList{"+UNAVAILABLE", "-UNAVAILABLE"}));
    }

    void autoPollsWhereNativeFails_data()
    {
        QTest::addColumn<bool>("network");
        QTest::addColumn<QString>("cause");
        QTest::newRow("network mount") << true << "network";
        QTest::newRow("watch limit") << false << "max_user_watches";
    }

    void autoPollsWhereNativeFails()
    {
        QFETCH(bool, network);
        QFETCH(QString, cause);
        Scenario s("strategy = 'NATIVE'", Scenario::Begin::Stopped);
        s.source->onNetwork = network;
        s.source->watchLimit = network ? 10 : 1;
        s.source->makeFolder("d/");
        s.start();
        WP_VERIFY_CONTAINS(s.failure(), cause);

        s.reconfigure("strategy = 'AUTO'");
        s.start();
        QCOMPARE(s.status().live->strategy, "POLLING");
        QCOMPARE(s.alerted(AlertKind::Degraded), !network);
        s.write("d/a");
        s.advance(7s);
        QCOMPARE(s.takeEvents(), Events{"CREATED d/a 1"});
    }

    void theEntryLimitFailsTheWatchAndLosesNothing()
    {
        Scenario s("maximum_entries = 3\nwait_until_stable = false");
        for (const char* name : {"a", "b", "c", "d"})
            s.write(name);
        QCOMPARE(s.exitCode(), 1);
        WP_VERIFY_CONTAINS(s.failure(), "maximum_entries");
        s.reconfigure("");
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), (Events{"CREATED a 1", "CREATED b 1", "CREATED c 1", "CREATED d 1"}));
    }

    void renamedFilesCountOnceTowardsTheEntryLimit()
    {
        Scenario s("maximum_entries = 3");
        s.deliver("a");
        s.deliver("b");
        s.stop();
        for (const std::string name : {"a", "b"}) {
            s.source->remove(name);
            s.source->write(name + "2", "x");
        }
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents().size(), 4);
    }

    void aTypeThatIsOffStillAdvancesTheState()
    {
        Scenario s("events = ['MODIFIED']");
        s.deliver("a");
        QCOMPARE(s.status().live->suppressed, 1);
        WP_VERIFY_CONTAINS(s.why("a"), "SUPPRESSED");
        s.crash();
        s.reconfigure("");
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{});
    }

    void oneRunWaitsForTimersAndNamesTheRest()
    {
        Scenario s("first_start = 'EMIT_EXISTING'\nminimum_size = 2\nminimum_age_ms = 30000", Scenario::Begin::Stopped);
        s.source->write("young", "xx");
        s.source->write("small", "x");
        s.source->write("future", "xx", s.clock.wallNow() + 24h);
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{"CREATED young 2"});
        QCOMPARE(s.log.filter("Left waiting").size(), 2);
    }

    void aTimedRunSavesAndEndsNormally()
    {
        Scenario s("maximum_run_time = '1.5h'\ncheckpoint_interval_ms = 86400000");
        s.deliver("a");
        s.advance(89min);
        QVERIFY(s.isRunning());
        s.advance(1min);
        QVERIFY(!s.isRunning());
        QCOMPARE(s.exitCode(), 0);
        QCOMPARE(must(readCheckpoint(s.storage, s.paths().checkpoint())).files.fileCount(), 1U);
    }
};
WP_SUITE(TestDetection)

} // namespace wp::test

#include "test_detection.moc"
