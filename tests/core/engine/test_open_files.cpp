#include "tests/support/scenario.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestOpenFiles : public QObject {
    Q_OBJECT

    using Kind = Hint::Kind;

    /// Opens a file and writes half of it.
    static void stall(Scenario& s, const std::string& path, const std::string& content = "half")
    {
        s.source->open(path);
        s.source->writeOpen(path, content);
        s.settle();
    }

    static void finish(Scenario& s, const std::string& path)
    {
        s.source->writeOpen(path, "half+rest");
        s.source->close(path);
        s.settle();
    }

    static void addKindsOfEvidence()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<bool>("leases");
        QTest::newRow("both") << "" << true;
        QTest::newRow("notifications") << "" << false;
        QTest::newRow("lease") << "strategy = 'POLLING'\npolling_interval_ms = 100\n" << true;
    }

private slots:
    void aWriterThatStallsIsWaitedFor_data() { addKindsOfEvidence(); }

    void aWriterThatStallsIsWaitedFor()
    {
        QFETCH(QString, keys);
        QFETCH(bool, leases);
        Scenario s(toBytes(keys));
        s.source->grantsLeases = leases;
        stall(s, "a");
        s.source->open("empty");
        s.write("other");
        s.advance(1min);
        QCOMPARE(s.takeEvents(), Events{"CREATED other 1"});
        WP_VERIFY_CONTAINS(s.why("a"), "OPEN_FOR_WRITING");
        WP_VERIFY_CONTAINS(s.why("empty"), "OPEN_FOR_WRITING");
        finish(s, "a");
        s.advance(4s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 9"});
    }

    void closingDoesNotSkipTheTimers_data() { addKindsOfEvidence(); }

    void closingDoesNotSkipTheTimers()
    {
        QFETCH(QString, keys);
        QFETCH(bool, leases);
        Scenario s(toBytes(keys));
        s.source->grantsLeases = leases;
        stall(s, "a");
        s.advance(1min);
        s.source->close("a");
        s.advance(1900ms);
        s.source->open("a");
        finish(s, "a");
        s.advance(4s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 9"});
    }

    void autoGivesUpTenMinutesAfterFirstSight()
    {
        Scenario s;
        stall(s, "log");
        s.advance(5min);
        s.source->writeOpen("log", "longer");
        s.advance(5min - 1ms);
        QCOMPARE(s.takeEvents(), Events{});
        s.advance(1ms);
        QCOMPARE(s.takeEvents(), Events{"CREATED log 6"});
        WP_VERIFY_CONTAINS(s.log.join(' '), "\"log\" is still open for writing");

        s.source->writeOpen("log", "longer still");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"MODIFIED log 12"});
    }

    void alwaysWaitsForNewAndChangedFilesHoweverLong()
    {
        Scenario s("wait_until_closed = 'ALWAYS'\nwait_until_stable = false");
        s.source->grantsLeases = false;
        s.write("known");
        QCOMPARE(s.takeEvents(), Events{"CREATED known 1"});
        stall(s, "known");
        stall(s, "new");
        s.advance(30min);
        QCOMPARE(s.takeEvents(), Events{});
        finish(s, "known");
        finish(s, "new");
        QCOMPARE(s.takeEvents(), (Events{"MODIFIED known 9", "CREATED new 9"}));
    }

    void theTimersAloneDecide_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<bool>("leases");
        QTest::newRow("never") << "wait_until_closed = 'NEVER'" << true;
        QTest::newRow("auto without stability") << "wait_until_stable = false" << true;
        QTest::newRow("nothing can tell") << "wait_until_closed = 'ALWAYS'\nstrategy = 'POLLING'" << false;
    }

    void theTimersAloneDecide()
    {
        QFETCH(QString, keys);
        QFETCH(bool, leases);
        Scenario s(toBytes(keys));
        s.source->grantsLeases = leases;
        stall(s, "a");
        s.advance(10s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 4"});
    }

    void onceNamesAnOpenFileAndDoesNotWaitForIt()
    {
        Scenario s("first_start = 'EMIT_EXISTING'", Scenario::Begin::Stopped);
        s.source->open("a");
        s.source->write("b", "x");
        const Instant start = s.clock.now();
        QCOMPARE(s.runOnce(), 0);
        QVERIFY(s.clock.now() - start < 5s);
        QCOMPARE(s.takeEvents(), Events{"CREATED b 1"});
        WP_VERIFY_CONTAINS(s.log.join(' '), "Left waiting: \"a\". A program has it open");
    }

    void aFileCostsOneLease()
    {
        Scenario s("stability_checks = 5");
        s.deliver("a");
        s.deliver("a", 2);
        QCOMPARE(s.source->leases, 1);
    }

    void aWriterThatHasLongBeenStillIsFoundInALargeBacklogToo()
    {
        Scenario s("first_start = 'EMIT_EXISTING'", Scenario::Begin::Stopped);
        stall(s, "!open");
        for (int number = 0; number < 12'000; ++number)
            s.source->store(std::to_string(number), "x");
        s.clock.advance(11min);
        s.start();
        s.advance(10s);
        QCOMPARE(s.takeEvents().size(), 12'000);
        WP_VERIFY_CONTAINS(s.why("!open"), "OPEN_FOR_WRITING");
    }

    void nothingButAWriterHoldsAFile_data()
    {
        QTest::addColumn<QList<Kind>>("hints");
        QTest::newRow("hard link") << QList{Kind::FileCreated};
        QTest::newRow("hard link being read") << QList{Kind::FileCreated, Kind::FileOpened};
        QTest::newRow("date or size set by path") << QList{Kind::FileMovedIn, Kind::FileWritten};
        QTest::newRow("then read") << QList{Kind::FileMovedIn, Kind::FileWritten, Kind::FileOpened};
        QTest::newRow("reader outlasts the writer") << QList{Kind::FileCreated, Kind::FileOpened, Kind::FileOpened,
                                                             Kind::FileWritten, Kind::FileClosedAfterWriting};
        QTest::newRow("replaced while open")
            << QList{Kind::FileCreated, Kind::FileOpened, Kind::FileWritten, Kind::FileMovedIn};
    }

    void nothingButAWriterHoldsAFile()
    {
        QFETCH(QList<Kind>, hints);
        Scenario s("wait_until_closed = 'ALWAYS'");
        s.source->grantsLeases = false;
        s.source->store("a", "whole");
        for (const Kind kind : hints)
            s.source->sendHint({kind, "a"});
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 5"});
    }

    void aDateSetByPathDoesNotMakeAReaderAWriter()
    {
        Scenario s;
        s.source->grantsLeases = false;
        s.write("a");
        s.source->sendHint({Kind::FileOpened, "a"});
        s.source->store("a", "x", s.clock.wallNow() - 1h);
        s.source->sendHint({Kind::FileWritten, "a"});
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void aSecondWriterHoldsTheFileAfterTheFirstHasClosed()
    {
        Scenario s;
        s.source->grantsLeases = false;
        stall(s, "a");
        s.source->open("a");
        s.source->close("a");
        s.source->writeOpen("a", "more");
        s.source->sendHint({Kind::FileOpened, "a"});
        s.source->sendHint({Kind::FileClosed, "a"});
        s.advance(1min);
        QCOMPARE(s.takeEvents(), Events{});
        finish(s, "a");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 9"});
    }

    void readersWhoseOpensWereMergedDoNotEndTheWait()
    {
        Scenario s;
        s.source->grantsLeases = false;
        stall(s, "a");
        for (const Kind kind : {Kind::FileOpened, Kind::FileClosed, Kind::FileClosed})
            s.source->sendHint({kind, "a"});
        s.advance(1min);
        QCOMPARE(s.takeEvents(), Events{});
        finish(s, "a");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 9"});
    }

    void aWriterWhoseOpenWasMissedShowsItselfByWriting()
    {
        Scenario s;
        s.source->grantsLeases = false;
        stall(s, "new folder/a");
        s.source->writeOpen("new folder/a", "half+");
        s.advance(1min);
        QCOMPARE(s.takeEvents(), Events{});
        finish(s, "new folder/a");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED new folder/a 9"});
    }

    void aWriterIsFollowedThroughARename()
    {
        Scenario s("skip_temporary_names = true");
        s.source->grantsLeases = false;
        stall(s, "a.part");
        s.source->rename("a.part", "a");
        s.advance(5min);
        QCOMPARE(s.takeEvents(), Events{});
        finish(s, "a");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 9"});
    }

    void aCloseLostInAnOverflowCostsAMinute()
    {
        Scenario s("wait_until_closed = 'ALWAYS'");
        s.source->grantsLeases = false;
        stall(s, "closed");
        stall(s, "open");
        s.source->losesHints = true;
        s.source->close("closed");
        s.source->losesHints = false;
        s.source->sendHint({Kind::Overflow});
        s.advance(50s);
        QCOMPARE(s.takeEvents(), Events{});
        s.source->writeOpen("open", "half+");
        s.advance(10min);
        QCOMPARE(s.takeEvents(), Events{"CREATED closed 4"});
    }

    void aLeaseKnowsBetterThanNotifications()
    {
        Scenario s;
        stall(s, "a");
        s.source->losesHints = true;
        s.source->close("a");
        s.advance(2s);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 4"});
    }
};

WP_SUITE(TestOpenFiles)

} // namespace wp::test

#include "test_open_files.moc"
