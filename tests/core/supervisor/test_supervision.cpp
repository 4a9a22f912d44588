#include "tests/core/supervisor/supervisor_scenario.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestSupervision : public QObject {
    Q_OBJECT

    static std::string watchNamed(const std::string& name, const std::string& keys = {})
    {
        return "[[watch]]\nname = '" + name + "'\nroot = '/" + name + "'\nretry_attempts = 1\n" + keys +
               "\n[[watch.action]]\ntype = 'command'\nargv = ['load']\n";
    }

    static std::string groupOfTwo(const std::string& keys = {})
    {
        return watchNamed("a") + watchNamed("b") + "[[group]]\nname = 'g'\ntopics = ['a', 'b']\n" + keys;
    }

    static void failToDeliver(SupervisorScenario& s, const std::string& file)
    {
        s.runner->script = [](const QString&, const ActionInput&) {
            return ActionOutcome{ActionOutcome::Status::Fatal};
        };
        s.source("a").write(file, "x");
        s.advance(1s);
    }

    static Result<FileLock> lockOf(SupervisorScenario& s, const std::string& name)
    {
        return lockState(s.storage, s.member(name).paths());
    }

private slots:
    void watchesStartFourAtATimeAndSlowOnesHoldNoneUpForLong()
    {
        std::string toml;
        std::vector<std::string> names;
        for (const char name : std::string_view("abcdefghij"))
            toml += watchNamed(names.emplace_back(1, name));
        SupervisorScenario s(toml);
        const auto begun = [&] {
            return std::ranges::count_if(names, [&](const std::string& name) { return !s.member(name).isFree(); });
        };
        s.jobsHang = true;
        s.start(names);
        QCOMPARE(begun(), 4);
        s.advance(50ms);
        QCOMPARE(begun(), 8);
        s.jobsHang = false;
        s.settle();
        for (const std::string& name : names)
            QCOMPARE(s.phase(name), Phase::Running);
    }

    void aTransientFailureIsRetriedAndAlertsOnce()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b"));
        s.source("a").reachable = false;
        s.start({"a", "b"});
        QCOMPARE(s.phase("b"), Phase::Running);
        s.advance(7s);
        QCOMPARE(s.timesLogged("starts again in"), 4);
        s.source("a").reachable = true;
        s.advance(7s);
        QCOMPARE(s.phase("a"), Phase::BackingOff);
        s.advance(1s);
        QCOMPARE(s.phase("a"), Phase::Running);
        QCOMPARE(s.alertChanges, (QStringList{"+FAILED a", "-FAILED a"}));
        QVERIFY(s.idleReports.empty());
    }

    void aPlainRunEndsWithItsFirstFailureOnceNothingRuns()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b"), false);
        s.source("a").reachable = false;
        s.start({"a", "b"});
        QVERIFY(s.idleReports.empty());
        must(s.ask("b", request::Stop()));
        QCOMPARE(s.idleReports.size(), 1U);
        QCOMPARE(s.idleReports.front().value().kind, ErrorKind::Unavailable);
    }

    void everyFailedStartLogsItsCauseThoughItsAlertIsStillOpen()
    {
        SupervisorScenario s(watchNamed("a"), false);
        s.source("a").reachable = false;
        s.start({"a"});
        s.start({"a"});
        QCOMPARE(s.timesLogged(s.member("a").failure().value().message), 2);
        QCOMPARE(s.alertChanges, QStringList{"+FAILED a"});
    }

    void aLockThatIsBusyDuringARestartIsTriedAgain()
    {
        SupervisorScenario s(watchNamed("a"));
        s.source("a").reachable = false;
        s.start({"a"});
        s.source("a").reachable = true;
        {
            const FileLock backup = must(lockOf(s, "a"));
            s.advance(1s);
            QCOMPARE(s.phase("a"), Phase::BackingOff);
        }
        s.advance(2s);
        QCOMPARE(s.phase("a"), Phase::Running);
    }

    void aWatchThatAnotherProcessHasIsLeftToItAndComesBackWithinReach()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b"));
        {
            const FileLock other = must(lockOf(s, "a"));
            s.start({"a", "b"});
            s.advance(1min);
            QCOMPARE(s.phase("a"), Phase::Elsewhere);
            QCOMPARE(s.supervision.statuses().size(), 1U);
        }
        s.advance(1s);
        QCOMPARE(s.phase("a"), Phase::Stopped);
        must(s.ask("a", request::Start()));
        QCOMPARE(s.phase("a"), Phase::Running);
        QCOMPARE(s.alertChanges, QStringList());
    }

    void aChangeIsServedWhileStoppedOrBackingOff()
    {
        SupervisorScenario s(watchNamed("a"));
        s.start({"a"});
        failToDeliver(s, "one");
        must(s.ask("a", request::Stop()));
        QVERIFY(lockOf(s, "a"));
        QCOMPARE(must(s.ask("a", request::RetryFailed())).toInteger(), 1);
        QCOMPARE(s.phase("a"), Phase::Stopped);

        s.source("a").reachable = false;
        QCOMPARE(s.ask("a", request::Start()).error().kind, ErrorKind::Unavailable);
        QCOMPARE(must(s.ask("a", request::RedoPath{"one"})).toInteger(), 1);
        QCOMPARE(s.phase("a"), Phase::BackingOff);
    }

    void aChangeAtAnyMomentOfAFailingStartIsMadeExactlyOnce()
    {
        constexpr int moments = 8;
        SupervisorScenario s(watchNamed("a"));
        s.source("a").write("one", "x");
        s.advance(1min);
        s.start({"a"});
        s.source("a").reachable = false;
        for (int jobsBefore = 0; jobsBefore < moments; ++jobsBefore) {
            must(s.ask("a", request::Stop()));
            s.jobsHang = true;
            s.start({"a"});
            for (int job = 0; job < jobsBefore && s.executor.runNext(); ++job)
                s.settle();
            s.jobsHang = false;
            QCOMPARE(must(s.ask("a", request::RedoPath{"one"})).toInteger(), 1);
            QCOMPARE(s.phase("a"), Phase::BackingOff);
        }
        s.source("a").reachable = true;
        s.advance(1s);
        QCOMPARE(s.runner->calls.size(), moments);
    }

    void aStartWaitsForAChangeThatHoldsTheLock()
    {
        SupervisorScenario s(watchNamed("a"));
        s.start({"a"});
        failToDeliver(s, "one");
        must(s.ask("a", request::Stop()));
        s.jobsHang = true;
        const auto retried = s.send("a", request::RetryFailed());
        s.settle();
        s.start({"a"});
        QCOMPARE(s.executor.waiting.size(), 1U);
        s.jobsHang = false;
        s.settle();
        QCOMPARE(must(retried->value()).toInteger(), 1);
        QCOMPARE(s.phase("a"), Phase::Running);
    }

    void aYesCoversOnlyTheFailuresThatWereShown()
    {
        SupervisorScenario s(watchNamed("a"));
        s.start({"a"});
        failToDeliver(s, "shown");
        const Shown shown({s.sink->shown.at(0).id.toString()});
        failToDeliver(s, "later");
        QCOMPARE(must(s.ask("a", request::DiscardFailed{shown})).toInteger(), 1);
        QCOMPARE(must(s.ask("a", request::Why{"later"}))["reason"].toString(), "FAILED");
        QCOMPARE(must(s.ask("a", request::DiscardFailed{Shown()})).toInteger(), 0);
    }

    void aYesCoversOnlyTheDeletionsThatWereShown()
    {
        SupervisorScenario s(watchNamed("a", "strategy = 'POLLING'\nhold_deletions_over = 1"));
        const std::array files = {"approved", "rejected", "later"};
        for (const char* file : files)
            s.source("a").write(file, "x");
        s.advance(1min);
        s.start({"a"});
        for (const char* file : files)
            s.source("a").remove(file);
        s.advance(10s);
        QCOMPARE(must(s.ask("a", request::ApproveDeletions{Shown({"approved"})})).toInteger(), 1);
        QCOMPARE(must(s.ask("a", request::RejectDeletions{Shown({"rejected", "approved"})})).toInteger(), 1);
        s.advance(10s);
        QCOMPARE(s.runner->calls, QStringList{"load approved"});
        QCOMPARE(s.supervision.statuses().at(0).heldDeletions, 1);
    }

    void aYesDoesNotReleaseALaterBatchOfTheSameKey()
    {
        SupervisorScenario s(groupOfTwo());
        s.start({"a"});
        const auto openBatch = [&](const char* file) {
            s.source("a").write(file, "x");
            s.advance(1s);
            return request::Release{
                .shown = Shown({toBytes(must(s.ask("g", request::Status()))["open"][0]["member"].toString())})};
        };
        const request::Release first = openBatch("first");
        s.advance(1min);
        const request::Release second = openBatch("second");
        QCOMPARE(must(s.ask("g", first)).toInteger(), 0);

        s.supervision.stopGroup("g");
        s.settle();
        QCOMPARE(must(s.ask("g", first)).toInteger(), 0);
        QCOMPARE(must(s.ask("g", second)).toInteger(), 1);
    }

    void aGroupTakesAllItsLocksOrNone()
    {
        SupervisorScenario s(groupOfTwo(), false);
        const FileLock other = must(lockOf(s, "b"));
        s.start({"a"});
        QCOMPARE(s.idleReports.at(0).value().kind, ErrorKind::Locked);
        QVERIFY(lockOf(s, "a"));
        QVERIFY(lockOf(s, "g"));
    }

    void theBackOffOfAGroupStartsOverOnceItRuns()
    {
        SupervisorScenario s(groupOfTwo());
        s.threadLimit = 0;
        s.start({"a"});
        s.advance(3s);
        QCOMPARE(s.member("g").life().retryAt, s.clock.now() + 4s);
        s.threadLimit = 3;
        s.advance(4s);
        QCOMPARE(s.phase("b"), Phase::Running);

        s.threadLimit = 0;
        s.write(groupOfTwo("batch_min_delay_ms = 1"));
        must(s.ask("a", request::Reload()));
        QCOMPARE(s.member("g").life().retryAt, s.clock.now() + 1s);
    }

    void aReloadRestartsWhatChangedAndARefusedOneNothing()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b") + watchNamed("c"));
        s.source("a").write("known", "x");
        s.advance(1min);
        s.start({"a", "b", "c"});
        s.write(watchNamed("a", "include = 'x'") + watchNamed("b", "minimum_size = 1"));
        QCOMPARE(s.ask("a", request::Reload()).error().kind, ErrorKind::State);
        QCOMPARE(s.timesLogged("Stopped."), 0);

        s.write(watchNamed("a") + watchNamed("b", "minimum_size = 1"));
        must(s.ask("a", request::Reload()));
        QCOMPARE(s.timesLogged("[a] ready"), 1);
        QCOMPARE(s.timesLogged("[b] ready"), 2);
        QCOMPARE(s.supervision.roster().all().size(), 2U);
    }

    void aStateFolderThatHangsFailsItsOwnWatchOnly()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b"));
        s.jobsHang = true;
        s.start({"a"});
        const std::deque<Task> hung = std::exchange(s.executor.waiting, {});
        s.jobsHang = false;
        s.start({"b"});
        QCOMPARE(s.phase("b"), Phase::Running);
        s.advance(1min);
        WP_VERIFY_CONTAINS(s.member("a").failure().value().message, "does not answer");

        s.executor.waiting = hung;
        s.advance(1s);
        QCOMPARE(s.phase("a"), Phase::Running);
    }

    void aRunThatHangsHoldsUpTheEndOnlyForAWhile()
    {
        SupervisorScenario s(watchNamed("a", "stop_grace_ms = 2000"));
        s.start({"a"});
        failToDeliver(s, "unsaved");
        s.jobsHang = true;
        s.supervision.close();
        s.advance(4s);
        QVERIFY(!s.hasClosed);
        s.advance(2s);
        QVERIFY(s.hasClosed);
        QCOMPARE(s.timesLogged("has not stopped in time"), 1);
        QVERIFY(!lockOf(s, "a"));
    }

    void runningOutOfThreadsOrDescriptorsFailsOnlyTheWatchesBeyondTheLimit()
    {
        SupervisorScenario s(watchNamed("a") + watchNamed("b") + watchNamed("c"));
        s.descriptorLimit = 52;
        s.threadLimit = 1;
        s.start({"a", "b", "c"});
        QCOMPARE(s.phase("a"), Phase::Running);
        QCOMPARE(s.phase("b"), Phase::BackingOff);
        QVERIFY(lockOf(s, "b"));

        s.threadLimit = 3;
        s.advance(1s);
        QCOMPARE(s.phase("b"), Phase::Running);
        WP_VERIFY_CONTAINS(s.member("c").failure().value().message, "ulimit -n");
        s.descriptorLimit = 1024;
        s.advance(2s);
        QCOMPARE(s.phase("c"), Phase::Running);
    }

    void aGroupThatCannotListenSaysSo()
    {
        SupervisorScenario s(groupOfTwo());
        s.scratch.makeFolder("state/g.group.sock");
        s.start({"a"});
        QCOMPARE(s.phase("g"), Phase::Running);
        QCOMPARE(s.timesLogged("[g] Other processes cannot reach it"), 1);
    }
};
WP_SUITE(TestSupervision)

} // namespace wp::test

#include "test_supervision.moc"
