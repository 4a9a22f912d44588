#include "base/text.h"
#include "config/name_filter.h"
#include "state/maintenance/maintenance.h"
#include "tests/core/delivery/inbox.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <fstream>

namespace wp::test {

class TestCustody : public QObject {
    Q_OBJECT

    using Status = ActionOutcome::Status;

    static constexpr const char* moveOut = "{ type = 'move', to = 'out' }";

    static std::string command(const std::string& program, const std::string& keys = {})
    {
        return "{ type = 'command', argv = ['" + program + "']" + (keys.empty() ? "" : ", " + keys) + " }, ";
    }

    /// The next command to run does this, and ends so. Later ones succeed.
    static void duringNextCommand(Inbox& inbox, const Task& act, const ActionOutcome& outcome = {})
    {
        inbox.afterReading = [act, outcome, done = false](const std::string&) mutable {
            if (std::exchange(done, true))
                return ActionOutcome{};
            act();
            return outcome;
        };
    }

    static ActionOutcome refusal(Status status = Status::Retry)
    {
        return {.status = status, .message = "no luck", .didNothing = true};
    }

    static void addBothKindsOfMove()
    {
        QTest::addColumn<bool>("isAcrossFileSystems");
        QTest::newRow("rename") << false;
        QTest::newRow("across file systems") << true;
    }

private slots:
    void aFileThatIsSentAgainWaitsForItsWriterAndUsesNoAttempt()
    {
        Inbox inbox("retry_attempts = 2\nretry_delay_ms = 10000", command("load") + moveOut);
        duringNextCommand(inbox, [] {}, refusal());
        inbox.deliver("a", "old");
        std::ofstream writer(inbox.scratch.path("in/a"));
        writer << "half" << std::flush;
        inbox.advance(5min);
        QCOMPARE(inbox.reads, QStringList{"load old"});
        writer << " and the rest";
        writer.close();
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"load old", "load half and the rest"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "half and the rest"}}));
        QCOMPARE(inbox.states().filter("DELIVERED").size(), 1);
        QCOMPARE(inbox.states().front(), "DELIVERED");
    }

    void aChangeAfterAStepGoesThroughEveryStepOfTheFirstEvent_data()
    {
        QTest::addColumn<QString>("events");
        QTest::newRow("with MODIFIED") << "['CREATED', 'MODIFIED']";
        QTest::newRow("without") << "['CREATED']";
    }

    void aChangeAfterAStepGoesThroughEveryStepOfTheFirstEvent()
    {
        QFETCH(QString, events);
        Inbox inbox("events = " + toBytes(events), command("load", "on = ['CREATED']") + moveOut);
        duringNextCommand(inbox, [&] { inbox.put("a", "second"); });
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"load one", "load second"}));
        QCOMPARE(inbox.states(), (QStringList{"SUPERSEDED", "DELIVERED"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "second"}}));
    }

    void aCommandWhoseEndWasNeverHeardOfCountsAsHavingRun()
    {
        Inbox inbox("", command("load") + moveOut);
        duringNextCommand(inbox, [] {}, ActionOutcome{Status::Interrupted});
        inbox.deliver("a", "one");
        inbox.put("a", "second");
        inbox.start();
        inbox.advance(10s);
        QCOMPARE(inbox.states(), (QStringList{"SUPERSEDED", "DELIVERED"}));
    }

    void aWatchThatLeavesItsFilesGoesOnWithTheNewVersion()
    {
        Inbox inbox("events = ['CREATED']", command("first") + command("second"));
        duringNextCommand(inbox, [&] { inbox.put("a", "longer"); });
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"first one", "second longer"}));
        QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
    }

    void withContentAChangeThatKeepsSizeAndTimeIsAnotherVersionAndChmodIsNot()
    {
        for (const std::string content : {"two", "one"}) {
            Inbox inbox("change_detection = 'CONTENT'", command("load") + moveOut);
            duringNextCommand(inbox, [&] {
                const std::string path = inbox.scratch.path("in/a");
                const auto date = std::filesystem::last_write_time(path);
                for (const WallTime written = fileClockNow(); fileClockNow() == written;)
                    std::this_thread::yield(); // The ctime must be another.
                std::filesystem::last_write_time(inbox.scratch.write("in/a", content), date);
            });
            inbox.deliver("a", "one");
            inbox.advance(10s);
            QCOMPARE(inbox.reads.size(), content == "one" ? 1 : 2);
            QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", content}}));
        }
    }

    void anAnnouncedEditBelongsToItsEvent()
    {
        for (const std::string last : {moveOut, ""}) {
            Inbox inbox("", command("ocr", "edits_file = true") + command("load") + last);
            duringNextCommand(inbox, [&] { inbox.put("a", "scan and text"); });
            inbox.deliver("a", "scan");
            inbox.advance(1min);
            QCOMPARE(inbox.reads, (QStringList{"ocr scan", "load scan and text"}));
            QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
        }
    }

    void withContentAChangeAfterAnAnnouncedEditIsSeenThoughItKeepsSizeAndTime()
    {
        Inbox inbox("change_detection = 'CONTENT'", command("ocr", "edits_file = true"));
        duringNextCommand(inbox, [&] { inbox.put("a", "one"); });
        inbox.deliver("a", "scan");
        const auto date = std::filesystem::last_write_time(inbox.scratch.path("in/a"));
        for (const WallTime written = fileClockNow(); fileClockNow() == written;)
            std::this_thread::yield(); // The ctime must be another.
        std::filesystem::last_write_time(inbox.scratch.write("in/a", "two"), date);
        inbox.advance(1min);
        QCOMPARE(inbox.reads, (QStringList{"ocr scan", "ocr two"}));
    }

    void aVersionThatCameBeforeAnAnnouncedEditGetsItsOwnEvent()
    {
        Inbox inbox("wait_until_stable = false", command("load") + command("ocr", "edits_file = true"));
        duringNextCommand(inbox, [&] { inbox.put("a", "second"); });
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QVERIFY(inbox.reads.contains("load second"));
    }

    void anUnannouncedEditFailsAfterFiveRuns()
    {
        for (const std::string last : {moveOut, ""}) {
            Inbox inbox("newer_replaces_failed = true", command("ocr") + last);
            inbox.afterReading = [](const std::string& path) {
                std::ofstream(path, std::ios::app) << "x";
                return ActionOutcome{};
            };
            inbox.deliver("a", "");
            inbox.advance(10min);
            QCOMPARE(inbox.reads.size(), 5);
            QCOMPARE(inbox.states().at(4), "FAILED");
            WP_VERIFY_CONTAINS(inbox.events().at(4).delivery.error, "edits_file");
        }
    }

    void aNewerVersionReplacesAFailedEventOnlyIfAskedTo()
    {
        for (const std::string keys : {"", "events = ['CREATED']", "failed_dir = 'failed'"}) {
            Inbox inbox("newer_replaces_failed = true\n" + keys, command("load") + moveOut);
            duringNextCommand(inbox, [] {}, refusal(Status::Fatal));
            inbox.deliver("a", "bad");
            QVERIFY(inbox.alerted(AlertKind::DeliveryFailed));
            inbox.deliver("a", "corrected");
            QCOMPARE(inbox.states(), (QStringList{"SUPERSEDED", "DELIVERED"}));
            QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "corrected"}}));
            QVERIFY(!inbox.alerted(AlertKind::DeliveryFailed));
        }
        Inbox inbox("", command("load") + moveOut);
        duringNextCommand(inbox, [] {}, refusal(Status::Fatal));
        inbox.deliver("a", "bad");
        inbox.deliver("a", "corrected");
        QCOMPARE(inbox.states(), (QStringList{"FAILED", "QUEUED"}));
        inbox.tell(request::RetryFailed());
        QCOMPARE(inbox.states(), (QStringList{"DELIVERED", "SUPERSEDED"}));
        QCOMPARE(inbox.reads, (QStringList{"load bad", "load corrected"}));
    }

    void aVersionThatARenameTookByMistakeIsPutBack_data() { addBothKindsOfMove(); }
    void aVersionThatARenameTookByMistakeIsPutBack()
    {
        QFETCH(bool, isAcrossFileSystems);
        Inbox inbox("", command("load") + moveOut);
        inbox.files->isAcrossFileSystems = isAcrossFileSystems;
        inbox.files->beforeRenames = {[&] { inbox.put("a", "second"); }};
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"load one", "load second"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "second"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
    }

    void aVersionThatCannotBePutBackGetsAnEventWhereItLies_data() { addBothKindsOfMove(); }
    void aVersionThatCannotBePutBackGetsAnEventWhereItLies()
    {
        QFETCH(bool, isAcrossFileSystems);
        Inbox inbox("events = ['CREATED']", command("load") + moveOut);
        inbox.files->isAcrossFileSystems = isAcrossFileSystems;
        inbox.files->beforeRenames = {[&] { inbox.put("a", "second"); }, [&] { inbox.put("a", "the third"); }};
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"load one", "load second", "load the third"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "second"}, {"a-1", "the third"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
    }

    void aNewerVersionDoesNotHideTheFailureOfOneThatCouldNotBePutBack()
    {
        Inbox inbox("events = ['CREATED']\nnewer_replaces_failed = true", command("load") + moveOut);
        inbox.files->beforeRenames = {[&] { inbox.put("a", "second"); }, [&] { inbox.put("a", "the third"); }};
        inbox.afterReading = [&](const std::string&) {
            return inbox.reads.back() == "load second" ? refusal(Status::Fatal) : ActionOutcome{};
        };
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.states(), (QStringList{"SUPERSEDED", "FAILED", "DELIVERED"}));
    }

    void aVersionThatCannotBePutBackWaitsForItsWriterWhateverTheSetting()
    {
        Inbox inbox("events = ['CREATED']\nwait_until_closed = 'NEVER'", command("load") + moveOut);
        std::ofstream writer;
        const auto beginWriting = [&] {
            writer.open(inbox.scratch.path("in/a"));
            writer << "sec" << std::flush;
        };
        inbox.files->beforeRenames = {beginWriting, [&] { inbox.put("a", "the third"); }};
        inbox.deliver("a", "one");
        writer << "ond";
        writer.close();
        inbox.advance(1min);
        QVERIFY(inbox.reads.contains("load second") && !inbox.reads.contains("load sec"));
    }

    void withContentARedoOfAnOlderEventRunsOnce()
    {
        Inbox inbox("change_detection = 'CONTENT'\nfailed_dir = 'failed'", command("load") + command("report"));
        inbox.deliver("a", "one");
        inbox.deliver("a", "second");
        inbox.reads.clear();
        inbox.tell(request::Redo{{inbox.events().front().id}});
        inbox.advance(10s);
        QCOMPARE(inbox.reads, (QStringList{"load second", "report second"}));
        QCOMPARE(inbox.events().back().content, inbox.events().at(1).content);
    }

    void noMoveTakesAFileThatIsOpenForWritingWhateverTheSetting()
    {
        Inbox inbox("wait_until_closed = 'NEVER'\nalert_if_waiting_ms = 60000", moveOut);
        std::ofstream writer(inbox.scratch.path("in/a"));
        writer << "first" << std::flush;
        inbox.advance(20min);
        QVERIFY(inbox.scratch.exists("in/a") && inbox.alerted(AlertKind::Stuck));
        inbox.start(true);
        inbox.advance(10s);
        QVERIFY(inbox.hasEnded());
        inbox.start();
        writer << " second";
        writer.close();
        inbox.advance(10s);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "first second"}}));
    }

    void aFileThatWasOpenedJustBeforeItsMoveIsPutBackAfterACrashToo()
    {
        Inbox inbox("", moveOut);
        std::ofstream writer;
        inbox.files->beforeRenames = {[&] { writer.open(inbox.scratch.path("in/a"), std::ios::app); }};
        inbox.files->afterNextRename = [] { throw std::runtime_error("kill -9"); };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, inbox.deliver("a", "first"));
        inbox.start();
        inbox.advance(10s);
        QCOMPARE(inbox.scratch.contents("in"), (Contents{{"a", "first"}}));
        writer << " second";
        writer.close();
        inbox.advance(10s);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "first second"}}));
    }

    void aMoveThatFindsItsFileGoneSkipsTheEventUnlessACommandCouldHaveTakenIt()
    {
        Inbox loser("", moveOut + (", " + command("load")));
        loser.files->beforeRenames = {
            [&] { std::filesystem::rename(loser.scratch.path("in/a"), loser.scratch.makeFolder("out") + "/a"); }};
        loser.deliver("a", "one");
        loser.advance(10s);
        QCOMPARE(loser.states(), QStringList{"SKIPPED"});
        QVERIFY(loser.reads.isEmpty());

        Inbox inbox("", command("load") + moveOut);
        duringNextCommand(inbox, [&] { std::filesystem::remove(inbox.scratch.path("in/a")); });
        inbox.deliver("a", "one");
        inbox.advance(10s);
        QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
    }

    void stepsWaitWhileTheRootLooksUnmounted()
    {
        Inbox inbox("", command("load") + moveOut);
        duringNextCommand(inbox, [&] {
            std::filesystem::rename(inbox.scratch.path("in"), inbox.scratch.path("away"));
            inbox.scratch.makeFolder("in");
        });
        inbox.deliver("a", "one");
        inbox.advance(10min);
        QCOMPARE(inbox.states(), QStringList{"QUEUED"});
        std::filesystem::rename(inbox.scratch.path("away"), inbox.scratch.path("in"));
        inbox.advance(10s);
        QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
    }

    void aDeletionForWhichAStepWaitsNeedsNoRoom()
    {
        Inbox inbox("maximum_undelivered = 1\nretry_delay_ms = 60000\nevents = ['CREATED', 'DELETED']",
                    command("load", "on = ['CREATED']"));
        duringNextCommand(inbox, [&] { std::filesystem::remove(inbox.scratch.path("in/a")); }, refusal());
        inbox.deliver("a", "one");
        inbox.advance(30s);
        QCOMPARE(inbox.states(), QStringList{"RETRYING"});
        inbox.advance(1min);
        QCOMPARE(inbox.states(), (QStringList{"DELIVERED", "DELIVERED"}));
    }

    void aShareThatGoesInTheMiddleOfAMoveLeavesNoFileUnderAPrivateName()
    {
        Inbox inbox("", moveOut);
        const std::string root = inbox.scratch.path("in");
        inbox.files->isAcrossFileSystems = true;
        inbox.files->mount = root;
        inbox.files->afterNextRename = [&] {
            std::filesystem::rename(root, inbox.scratch.path("away"));
            inbox.scratch.makeFolder("in");
            inbox.files->mount.clear();
        };
        inbox.deliver("a", "one");
        std::filesystem::rename(inbox.scratch.path("away"), root);
        inbox.files->mount = root;
        inbox.advance(2min);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
    }

    void aFileReachesItsDestinationOnceThoughItCannotBeRemoved()
    {
        Inbox inbox("retry_attempts = 3", moveOut);
        inbox.files->isAcrossFileSystems = inbox.files->refusesRemoval = true;
        inbox.deliver("a", "one");
        QVERIFY(std::filesystem::remove(inbox.scratch.path("out/a"))); // Its reader takes it.
        inbox.advance(1min);
        inbox.start();
        inbox.advance(1min);
        QCOMPARE(inbox.states(), QStringList{"FAILED"});
        inbox.files->refusesRemoval = false;
        inbox.tell(request::RetryFailed());
        QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
        QVERIFY(inbox.scratch.contents("out").empty() && inbox.scratch.contents("in").empty());
    }

    void discardingAHalfDoneMoveGivesTheFileItsNameBack()
    {
        Inbox inbox("retry_attempts = 1", moveOut);
        inbox.files->isAcrossFileSystems = inbox.files->refusesRemoval = true;
        inbox.deliver("a", "one");
        QVERIFY(!inbox.scratch.exists("in/a"));
        inbox.tell(request::Discard{{inbox.events().front().id}});
        inbox.advance(1min);
        QCOMPARE(inbox.scratch.contents("in"), (Contents{{"a", "one"}}));
        QCOMPARE(inbox.states(), QStringList{"DISCARDED"});
    }

    void discardingAMoveWhoseCopyHasArrivedLeavesTheFileInOnePlace()
    {
        Inbox inbox("retry_attempts = 1", moveOut);
        inbox.files->isAcrossFileSystems = inbox.files->refusesRemoval = true;
        inbox.deliver("a", "one");
        inbox.files->refusesRemoval = false;
        inbox.tell(request::Discard{{inbox.events().front().id}});
        inbox.advance(1min);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
        QCOMPARE(inbox.states(), QStringList{"DISCARDED"});
    }

    void aRedoDoesNotKeepAHalfDoneMoveFromBeingFinished()
    {
        Inbox inbox("retry_attempts = 1", moveOut);
        inbox.files->isAcrossFileSystems = inbox.files->refusesRemoval = true;
        inbox.deliver("a", "one");
        inbox.tell(request::RedoPath{"a"});
        inbox.advance(1min);
        inbox.files->refusesRemoval = false;
        inbox.tell(request::RetryFailed());
        inbox.advance(1min);
        QCOMPARE(inbox.states(), (QStringList{"DELIVERED", "SUPERSEDED"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
    }

    void aCopyIsNotMadeAgainAfterACrashThoughItsOriginalIsOpened_data()
    {
        QTest::addColumn<bool>("isOpenedDuringTheRepeat");
        QTest::newRow("before the start") << false;
        QTest::newRow("during the repeat") << true;
    }

    void aCopyIsNotMadeAgainAfterACrashThoughItsOriginalIsOpened()
    {
        QFETCH(bool, isOpenedDuringTheRepeat);
        Inbox inbox("wait_until_closed = 'ALWAYS'", "{ type = 'copy', to = 'out' }");
        inbox.losesNextSuccess = true;
        inbox.deliver("a", "one");
        std::ofstream writer;
        const Task open = [&] { writer.open(inbox.scratch.path("in/a"), std::ios::app); };
        if (isOpenedDuringTheRepeat)
            inbox.files->beforeNextDownload = open;
        else
            open();
        inbox.start();
        QVERIFY(writer.is_open());
        writer.close();
        inbox.advance(1min);
        QCOMPARE(inbox.states(), QStringList{"DELIVERED"});
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
    }

    void aFileWhoseFolderIsRenamedDuringItsMoveGetsItsNameBackThere()
    {
        Inbox inbox("recursive = true", command("load") + moveOut);
        inbox.scratch.makeFolder("in/d");
        inbox.files->isAcrossFileSystems = true;
        inbox.files->afterNextRename = [&] {
            std::filesystem::rename(inbox.scratch.path("in/d"), inbox.scratch.path("in/e"));
        };
        inbox.deliver("d/a", "one");
        inbox.advance(1min);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"e/a", "one"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
        QCOMPARE(inbox.states(), (QStringList{"SKIPPED", "DELIVERED"}));
    }

    void aVersionLeftUnderAPrivateNameNeverComesAfterItsCorrection()
    {
        Inbox inbox("recursive = true\nalert_if_waiting_ms = '1m'",
                    "{ type = 'move', to = 'out', if_exists = 'REPLACE' }");
        inbox.scratch.makeFolder("in/d");
        inbox.files->isAcrossFileSystems = true;
        inbox.files->afterNextRename = [&] {
            std::filesystem::rename(inbox.scratch.path("in/d"), inbox.scratch.path("in/e"));
            inbox.put("e/a", "corrected");
        };
        inbox.deliver("d/a", "one");
        inbox.advance(5min);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"e/a", "corrected"}}));
        QCOMPARE(inbox.scratch.contents("in").size(), 1U);
        QVERIFY(inbox.alerted(AlertKind::Stuck));
    }

    void replacingAnotherLinkOfTheSameFileLeavesNothingBehind()
    {
        Inbox inbox("", command("load") + "{ type = 'move', to = 'out', if_exists = 'REPLACE' }");
        std::filesystem::create_hard_link(inbox.scratch.write("out/a", "one"), inbox.scratch.path("in/a"));
        inbox.advance(1min);
        QCOMPARE(inbox.reads, QStringList{"load one"});
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
        QVERIFY(inbox.scratch.contents("in").empty());
    }

    void aMoveGoesOnOnceItsRootIsBack_data()
    {
        QTest::addColumn<bool>("isDiscarded");
        QTest::newRow("kept") << false;
        QTest::newRow("discarded meanwhile") << true;
    }

    void aMoveGoesOnOnceItsRootIsBack()
    {
        QFETCH(bool, isDiscarded);
        Inbox inbox("", command("load") + moveOut);
        inbox.files->isAcrossFileSystems = true;
        inbox.files->mount = inbox.scratch.makeFolder("out");
        inbox.files->afterNextRename = [&] {
            std::filesystem::rename(inbox.scratch.path("in"), inbox.scratch.path("away"));
            inbox.scratch.makeFolder("in");
            inbox.scratch.write("out/other", "x");
            inbox.files->isBroken = true;
        };
        inbox.deliver("a", "one");
        inbox.files->isBroken = false;
        inbox.start();
        inbox.advance(1min);
        QVERIFY(!inbox.states().contains("DELIVERED"));
        if (isDiscarded)
            inbox.tell(request::Discard{{inbox.events().front().id}});

        std::filesystem::rename(inbox.scratch.path("away"), inbox.scratch.path("in"));
        inbox.advance(1min);
        QCOMPARE(inbox.states(), QStringList{isDiscarded ? "DISCARDED" : "DELIVERED"});
        QCOMPARE(inbox.scratch.read(isDiscarded ? "in/a" : "out/a"), "one");
        QCOMPARE(inbox.scratch.contents("in").size(), isDiscarded ? 1U : 0U);
        QCOMPARE(inbox.reads, QStringList{"load one"});
    }

    void aPrivateNameThatNoEventExplainsRaisesAnAlertUntilItIsGone()
    {
        Inbox inbox("alert_if_waiting_ms = '10m'", moveOut);
        const std::string name = privateNameFor(EventId::generate(7).toString());
        inbox.deliver(name, "whose?");
        QVERIFY(!inbox.alerted(AlertKind::Stuck));
        inbox.advance(11min);
        QVERIFY(inbox.alerted(AlertKind::Stuck));
        std::filesystem::rename(inbox.scratch.path("in/" + name), inbox.scratch.path("in/a"));
        inbox.advance(2min);
        QVERIFY(!inbox.alerted(AlertKind::Stuck));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "whose?"}}));
    }

    void aDiscardedVersionWhoseNameIsTakenAgainIsKeptButNotDelivered()
    {
        Inbox inbox("retry_attempts = 1", command("load") + moveOut);
        inbox.files->isAcrossFileSystems = true;
        inbox.files->afterNextRename = [&] { inbox.files->isBroken = true; };
        inbox.deliver("a", "bad");
        const MaintenancePlan clearing = must(Maintenance(inbox.storage, inbox.clock, inbox.config).planClear());
        WP_VERIFY_CONTAINS(clearing.consequence, "half done for \"a\"");
        inbox.put("a", "corrected");
        inbox.files->isBroken = false;
        inbox.tell(request::Discard{{inbox.events().front().id}});
        inbox.advance(5min);
        QCOMPARE(inbox.reads, (QStringList{"load bad", "load corrected"}));
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "corrected"}}));
        const std::string kept = privateNameFor(inbox.events().front().id.toString());
        QCOMPARE(inbox.scratch.contents("in"), (Contents{{kept, "bad"}}));
        WP_VERIFY_CONTAINS(inbox.log.join(' '), toText(kept));
    }

    void aMoveWaitsForASidecarThatIsBeingWritten_data()
    {
        QTest::addColumn<QString>("sidecar");
        QTest::newRow("its own") << "{stem}.xml";
        QTest::newRow("the folder's") << "a.xml";
    }

    void aMoveWaitsForASidecarThatIsBeingWritten()
    {
        QFETCH(QString, sidecar);
        Inbox inbox("retry_attempts = 1\nsidecars = '" + toBytes(sidecar) + "'", moveOut);
        std::ofstream writer(inbox.scratch.path("in/a.xml"));
        writer << "half" << std::flush;
        inbox.deliver("a.pdf", "one");
        inbox.advance(5min);
        QVERIFY(!inbox.scratch.exists("out"));
        WP_VERIFY_CONTAINS(inbox.log.join(' '), "sidecar \"a.xml\"");
        writer << " and the rest";
        writer.close();
        inbox.advance(10s);
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a.pdf", "one"}, {"a.xml", "half and the rest"}}));
    }

    void withModifiedOffACorrectedFileIsStillExplainedAndCanBeRedone()
    {
        Inbox inbox("events = ['CREATED']", command("load") + moveOut);
        duringNextCommand(inbox, [] {}, refusal(Status::Fatal));
        inbox.deliver("a", "bad");
        inbox.deliver("a", "corrected");
        QCOMPARE(inbox.why("a"), "FAILED");
        inbox.tell(request::RetryFailed());
        inbox.advance(1min);
        QCOMPARE(inbox.why("a"), "DELIVERED");
        inbox.tell(request::RedoPath{"a"});
        inbox.advance(1min);
        QCOMPARE(inbox.reads, (QStringList{"load bad", "load corrected", "load corrected"}));
    }

    void nothingGoesIntoABareMountPointUntilARetryAcceptsIt()
    {
        Inbox inbox("retry_attempts = 1", moveOut);
        inbox.files->mount = inbox.scratch.path("out");
        inbox.start();
        inbox.files->mount.clear();
        inbox.start();
        inbox.deliver("a", "one");
        inbox.advance(10min);
        QVERIFY(inbox.alerted(AlertKind::ReceiverDown) && !inbox.scratch.exists("out"));
        inbox.tell(request::RetryFailed());
        QCOMPARE(inbox.scratch.contents("out"), (Contents{{"a", "one"}}));
        QVERIFY(!inbox.alerted(AlertKind::ReceiverDown));
    }

    void aDestinationThatHangsRaisesAnAlertAtItsTimeOut()
    {
        Inbox inbox("", command("load") + "{ type = 'move', to = 'out', timeout_ms = 5000 }");
        duringNextCommand(inbox, [&] { inbox.jobsHang = true; });
        inbox.deliver("a", "one");
        QVERIFY(!inbox.alerted(AlertKind::ReceiverDown));
        inbox.advance(5s);
        QVERIFY(inbox.alerted(AlertKind::ReceiverDown));
        inbox.jobsHang = false;
        inbox.settle();
        QVERIFY(!inbox.alerted(AlertKind::ReceiverDown));
    }

    void aDestinationThatHasBecomeTheRootFailsInsteadOfLooping()
    {
        Inbox inbox("", "{ type = 'copy', to = 'out' }");
        std::filesystem::create_directory_symlink(inbox.scratch.path("in"), inbox.scratch.path("out"));
        inbox.deliver("a", "one");
        inbox.advance(1min);
        QCOMPARE(inbox.states(), QStringList{"FAILED"});
        QCOMPARE(inbox.scratch.contents("in"), (Contents{{"a", "one"}}));
    }
};

WP_SUITE(TestCustody)

} // namespace wp::test

#include "test_custody.moc"
