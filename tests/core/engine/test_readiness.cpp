#include "tests/support/scenario.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestReadiness : public QObject {
    Q_OBJECT
private slots:
    void growingFileStaysCreated()
    {
        Scenario s;
        s.write("orders.csv", 10);
        s.advance(1s);
        s.write("orders.csv", 20);
        s.advance(1999ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED orders.csv 20"});
    }

    void hintsForAnUnchangedVersionNeitherResetNorAdvance()
    {
        Scenario s;
        s.write("a");
        for (int hint = 0; hint < 19; ++hint) {
            s.advance(100ms);
            s.source->touchMetadata("a");
        }
        s.advance(99ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void ageAppliesWithoutStabilityChecks()
    {
        Scenario s("wait_until_stable = false\nminimum_age_ms = 3000");
        s.write("old", 1, s.clock.wallNow() - 1h);
        s.write("new");
        QCOMPARE(s.takeEvents(), Events{"CREATED old 1"});
        s.advance(2999ms);
        WP_VERIFY_CONTAINS(s.why("new"), "TOO_YOUNG");
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED new 1"});
    }

    void futureDatedFileWaitsEvenAtAgeZero()
    {
        Scenario s;
        s.write("a", 1, s.clock.wallNow() + 1min);
        s.advance(50s);
        QCOMPARE(s.takeEvents(), Events{});
        WP_VERIFY_CONTAINS(s.why("a"), "FUTURE_DATED");
        WP_VERIFY_CONTAINS(s.log.join(' '), "OBSERVED");
        s.advance(10s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
        QCOMPARE(s.alertChanges, (QStringList{"+FUTURE_DATED", "-FUTURE_DATED"}));
    }

    void absurdDatesDoNotOverflow()
    {
        Scenario s;
        s.write("ancient", 1, fromEpochSeconds(-1'000'000'000'000));
        s.write("distant", 1, fromEpochSeconds(1'000'000'000'000));
        s.advance(10s);
        QCOMPARE(s.takeEvents(), Events{"CREATED ancient 1"});
    }

    void observedAgeIgnoresTheFilesDateAndTheWallClock()
    {
        Scenario s("age_from = 'OBSERVED'\nminimum_age_ms = 5000");
        s.write("a", 1, s.clock.wallNow() + 1h);
        s.clock.jumpWall(24h);
        s.advance(4999ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void wallClockJumpsMoveAgeButNoInterval()
    {
        Scenario s("minimum_age_ms = 600000");
        s.write("a");
        s.clock.jumpWall(1h);
        s.advance(1999ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.clock.jumpWall(-2h);
        s.advance(1min);
        QCOMPARE(s.takeEvents(), Events{});
        QCOMPARE(s.status().live->scans, 2);
        s.clock.jumpWall(2h);
        s.advance(5s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void coarseTimestampsAreWatchedForAWholeTick()
    {
        Scenario s("wait_until_stable = false\npolling_interval_ms = 100", Scenario::Begin::Stopped);
        s.source->behaviour = {.timestampTick = 1s, .concurrency = 2, .isRemote = true};
        s.start();
        s.write("a");
        s.advance(1099ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void smallFileWaitsUntilItHasGrown()
    {
        Scenario s("minimum_size = 5");
        s.write("scan.pdf", 0);
        s.advance(5min);
        WP_VERIFY_CONTAINS(s.why("scan.pdf"), "TOO_SMALL");
        s.write("scan.pdf", 5);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED scan.pdf 5"});
    }

    void markerReleasesItsFile_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("marker");
        QTest::newRow("name") << "done_file = '{short_filename}.done'" << "d/a.csv.done";
        QTest::newRow("stem") << "done_file = '{stem}.ok'\ninclude = '*.csv'" << "d/a.ok";
        QTest::newRow("fixed, polling") << "done_file = '_SUCCESS'\nstrategy = 'POLLING'" << "d/_SUCCESS";
    }

    void markerReleasesItsFile()
    {
        QFETCH(QString, keys);
        QFETCH(QString, marker);
        Scenario s(toBytes(keys));
        s.write(toBytes(marker));
        s.advance(1s);
        s.write("d/a.csv");
        s.advance(20s);
        WP_VERIFY_CONTAINS(s.why("d/a.csv"), "WAITING_FOR_MARKER");
        s.write(toBytes(marker));
        s.advance(5s);
        QCOMPARE(s.takeEvents(), Events{"CREATED d/a.csv 1"});
    }

    void aStaleListingNeverBecomesAnEvent()
    {
        Scenario s("strategy = 'POLLING'\nwait_until_stable = false");
        s.write("gone");
        s.write("grows", 1);
        s.source->afterListing = [&](const std::string&) {
            s.source->remove("gone");
            s.source->write("grows", "xx");
        };
        s.advance(5s);
        QCOMPARE(s.takeEvents(), Events{"CREATED grows 2"});
    }

    void fileThatVanishesFirstGivesNothing()
    {
        Scenario s;
        s.write("a");
        s.remove("a");
        s.advance(2min);
        QCOMPARE(s.takeEvents(), Events{});
        QCOMPARE(s.status().live->pending, 0);
    }

    void failedLookKeepsTheCandidate()
    {
        Scenario s;
        s.write("d/a");
        s.source->setReadable("d/", false);
        s.advance(10s);
        WP_VERIFY_CONTAINS(s.why("d/a"), "UNREADABLE");
        s.source->losesHints = true;
        s.source->setReadable("d/", true);
        s.advance(7s);
        QCOMPARE(s.takeEvents(), Events{"CREATED d/a 1"});
    }

    void busyFileHoldsBackNoOther()
    {
        Scenario s;
        s.write("small");
        for (size_t size = 1; size < 10; ++size) {
            s.write("big", size);
            s.advance(500ms);
        }
        QCOMPARE(s.takeEvents(), Events{"CREATED small 1"});
    }

    void filesReadyTogetherGoOldestFirstThenByName()
    {
        Scenario s("first_start = 'EMIT_EXISTING'", Scenario::Begin::Stopped);
        Events expected;
        for (int number = 0; number < 9000; ++number) { // more than one step takes
            const std::string name = toBytes(QString::asprintf("%d/%05d", number % 2, 9000 - number / 2));
            s.source->write(name, "x", s.clock.wallNow() - 1h + Millis(number / 2));
            expected += filled("CREATED %1 1", name);
        }
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), expected);
    }

    void aHugeBacklogSettlesPartByPartAndStaysAheadOfANewFile()
    {
        Scenario s("first_start = 'EMIT_EXISTING'\nstability_interval_ms = 500", Scenario::Begin::Stopped);
        Events expected;
        for (int number = 0; number < 41'000; ++number) {
            s.source->write(std::to_string(number), "x", s.clock.wallNow() - 1h + Millis(number));
            expected += filled("CREATED %1 1", number);
        }
        s.start();
        s.write("new");
        s.advance(1s);
        QCOMPARE(s.takeEvents(), expected.first(40'000));
        QCOMPARE(s.status().live->pending, 1001);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), expected.sliced(40'000) << "CREATED new 1");
    }

    void lateGrowthSuggestsAWindowThatCoversIt()
    {
        Scenario s;
        s.write("a", 1);
        s.advance(8s);
        s.write("a", 2);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), (Events{"CREATED a 1", "MODIFIED a 2"}));
        QCOMPARE(s.status().live->grewAfterEvent, 1);
        WP_VERIFY_CONTAINS(s.status().live->stabilityAdvice, "stability_interval_ms = 5000");
    }

    void contentModeSeesARewriteAndNotAChmod()
    {
        Scenario s("change_detection = 'CONTENT'", Scenario::Begin::Stopped);
        const WallTime date = s.clock.wallNow() - 1h;
        s.source->write("a", "AAAA", date);
        s.start();
        s.source->touchMetadata("a");
        s.advance(10s);
        QCOMPARE(s.takeEvents(), Events{});
        s.crash();
        const int hashes = s.source->hashes;
        s.start();
        s.advance(10s);
        QCOMPARE(s.source->hashes, hashes);
        s.source->write("a", "BBBB", date);
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"MODIFIED a 4"});
    }

    void metadataModeNeverOpensAFile()
    {
        Scenario s;
        s.deliver("a");
        QCOMPARE(s.status().live->emitted, 1);
        QCOMPARE(s.source->hashes, 0);
    }
};
WP_SUITE(TestReadiness)

} // namespace wp::test

#include "test_readiness.moc"
