#include "tests/support/scenario.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestDispatcher : public QObject {
    Q_OBJECT

    using Status = ActionOutcome::Status;
    using Calls = QStringList;

    static std::string withSteps(const std::string& keys, const std::vector<std::string>& programs = {"load"})
    {
        std::string toml = "wait_until_stable = false\n" + keys;
        for (const std::string& program : programs)
            toml += program == "move" ? "\n[[watch.action]]\ntype = 'move'\nto = '/done'"
                                      : "\n[[watch.action]]\ntype = 'command'\nargv = ['" + program + "']";
        return toml;
    }

    /// Calls that contain `part` get `status`; the others succeed, and a move behaves as the real one does.
    static void answer(Scenario& s, const QString& part = "nothing", Status status = Status::Retry)
    {
        s.runner->script = [&s, part, status](const QString& call, const ActionInput& input) -> ActionOutcome {
            if (call.contains(part))
                return {status, "no luck", "its output"};
            if (!call.startsWith("move"))
                return {};
            if (input.intent.empty())
                return {.status = Status::Intended, .intent = "/done/" + input.file->relativePath};
            s.source->remove(input.file->relativePath);
            return {.whereabouts = Whereabouts{input.intent, input.intent}, .leftRoot = true};
        };
    }

    static EventId idOf(const Scenario& s, size_t shown = 0) { return s.sink->shown.at(shown).id; }

private slots:
    void retriesDoubleResumeAtTheirStepAndBlockNoOtherFile()
    {
        Scenario s(withSteps("retry_attempts = 3", {"first", "second"}));
        answer(s, "second bad");
        s.write("bad");
        s.write("good");
        QCOMPARE(s.runner->takeCalls(), (Calls{"first bad", "second bad", "first good", "second good"}));
        s.advance(2999ms);
        QCOMPARE(s.runner->takeCalls(), Calls{"second bad"});
        WP_VERIFY_CONTAINS(s.why("bad"), "RETRYING");
        s.advance(1h);
        QCOMPARE(s.runner->takeCalls(), Calls{"second bad"});
        WP_VERIFY_CONTAINS(s.why("bad"), "no luck");
        QCOMPARE(s.status().failed, 1);

        answer(s);
        QCOMPARE(must(s.ask(request::RetryFailed())).toInteger(), 1);
        QCOMPARE(s.runner->takeCalls(), Calls{"second bad"});
        QCOMPARE(s.alertChanges, (QStringList{"+DELIVERY_FAILED", "-DELIVERY_FAILED"}));
    }

    void eventsOfOnePathKeepTheirOrder()
    {
        Scenario s(withSteps("parallel = 4"));
        answer(s, "load");
        s.write("a", 1);
        s.write("a", 2);
        s.remove("a");
        answer(s);
        s.advance(1s);
        QStringList types;
        for (const ActionInput& input : s.runner->inputs)
            types += toText(input.fields.at("event_type"));
        QCOMPARE(types, (QStringList{"CREATED", "CREATED", "MODIFIED", "DELETED"}));
        QCOMPARE(s.runner->inputs[0].id, s.runner->inputs[1].id);
    }

    void aFailedEventHoldsBackItsOwnFileUntilRetryOrDiscard()
    {
        for (const bool retry : {true, false}) {
            Scenario s(withSteps(""));
            answer(s, "load", Status::Fatal);
            s.write("a", 1);
            answer(s);
            s.write("a", 2);
            s.write("a", 3);
            s.stop();
            QCOMPARE(s.runOnce(), 0);
            s.start();
            WP_VERIFY_CONTAINS(s.why("a"), "earlier event");
            must(s.ask(retry ? Request(request::RetryFailed()) : request::DiscardFailed()));
            std::string sizes;
            for (const ActionInput& input : s.runner->inputs)
                sizes += input.fields.at("size");
            QCOMPARE(sizes, retry ? "1123" : "123");
        }
    }

    void aFileInTheFailedFolderHoldsBackNoSuccessor()
    {
        Scenario s(withSteps("failed_dir = '/failed'"));
        answer(s, "load", Status::Fatal);
        s.write("a", 1);
        answer(s);
        s.write("a", 2);
        WP_VERIFY_CONTAINS(s.why("a"), "DELIVERED");
        QCOMPARE(s.status().failed, 1);
    }

    void afterAnEditARetryGoesOnAtTheFirstStepNotYetPassed()
    {
        Scenario s(withSteps("", {"scan", "unzip", "broken", "archive"}));
        answer(s, "broken", Status::Fatal);
        s.write("a");
        s.stop();
        s.reconfigure(withSteps("", {"unzip", "fixed", "archive"}));
        s.start();
        s.runner->takeCalls();
        must(s.ask(request::RetryFailed()));
        QCOMPARE(s.runner->takeCalls(), (Calls{"fixed a", "archive a"}));
    }

    void stepsRunOnlyForTheirTypes()
    {
        Scenario s(withSteps("", {"all", "created"}) + "\non = ['CREATED']");
        s.write("a");
        s.remove("a");
        QCOMPARE(s.runner->takeCalls(), (Calls{"all a", "created a", "all a"}));
        QCOMPARE(s.status().undelivered, 0);
    }

    void aReceiverThatIsDownPausesAndUsesNoAttempt()
    {
        Scenario s(withSteps("retry_attempts = 1"));
        answer(s, "load", Status::Unavailable);
        for (const char* name : {"a", "b", "c"})
            s.write(name);
        s.advance(15s);
        QCOMPARE(s.runner->takeCalls(), (Calls{"load a", "load b", "load c", "load a", "load b"}));
        s.advance(2h);
        QVERIFY(s.runner->takeCalls().size() <= 122);
        answer(s);
        s.advance(1min);
        QCOMPARE(s.runner->takeCalls().size(), 3);
        QCOMPARE(s.status().undelivered, 0);
        QCOMPARE(s.alertChanges, (QStringList{"+RECEIVER_DOWN", "-RECEIVER_DOWN"}));
    }

    void oneEventThatAlwaysGetsDownUsesItsAttemptsOnceAnotherSucceeds()
    {
        Scenario s(withSteps("retry_attempts = 3"));
        answer(s, "poison", Status::Unavailable);
        s.write("poison");
        s.write("good");
        s.advance(10s);
        QCOMPARE(s.runner->takeCalls(),
                 (Calls{"load poison", "load good", "load poison", "load poison", "load poison"}));
        QCOMPARE(s.status().failed, 1);
        QVERIFY(!s.alerted(AlertKind::ReceiverDown));
    }

    void aReceiverThatIsUpForOneRequestUsesNoAttemptEither()
    {
        Scenario s(withSteps("retry_attempts = 1"));
        s.runner->script = [&](const QString&, const ActionInput&) {
            return s.runner->calls.size() == 4 ? ActionOutcome{}
                                               : ActionOutcome{.status = Status::Unavailable, .unanswered = true};
        };
        for (const char* name : {"a", "b", "c"})
            s.write(name);
        s.advance(1h);
        QCOMPARE(s.status().undelivered, 2);
        QCOMPARE(s.status().failed, 0);
    }

    void oneAnswerBetweenTwoSpellsOfErrorsUsesNoAttempt()
    {
        for (const int answered : {2, 4}) { // before, and after, every event has been tried
            Scenario s(withSteps("retry_attempts = 1"));
            s.runner->script = [&](const QString&, const ActionInput&) {
                return s.runner->calls.size() == answered ? ActionOutcome{} : ActionOutcome{Status::Unavailable};
            };
            for (const char* name : {"a", "b", "c"})
                s.write(name);
            s.advance(1h);
            QCOMPARE(s.status().undelivered, 2);
            QCOMPARE(s.status().failed, 0);
        }
    }

    void twoEventsThatAlwaysGetDownFailWhileOthersKeepSucceeding()
    {
        Scenario s(withSteps("retry_attempts = 2"));
        answer(s, "poison", Status::Unavailable);
        s.write("poison1");
        s.write("poison2");
        for (int number = 0; number < 10; ++number) {
            s.write("good" + std::to_string(number));
            s.advance(2min);
        }
        QCOMPARE(s.status().failed, 2);
        QCOMPARE(s.status().undelivered, 2);
    }

    void retryAfterIsHonoured()
    {
        Scenario s(withSteps(""));
        s.runner->script = [](const QString&, const ActionInput&) {
            return ActionOutcome{.status = Status::Unavailable, .retryAfter = 90s};
        };
        s.write("a");
        s.advance(89s);
        QCOMPARE(s.runner->calls.size(), 1);
        s.advance(1s);
        QCOMPARE(s.runner->calls.size(), 2);
    }

    void atTheLimitReadyFilesWaitInOrder()
    {
        Scenario s(withSteps("maximum_undelivered = 2"));
        answer(s, "bad", Status::Fatal);
        for (const char* name : {"bad1", "bad2", "y", "x"})
            s.deliver(name);
        QCOMPARE(s.status().live->pending, 2);
        WP_VERIFY_CONTAINS(s.why("x"), "maximum_undelivered");
        s.stop();
        QCOMPARE(s.runOnce(), 1);
        WP_VERIFY_CONTAINS(s.failure(), "maximum_undelivered");
        s.start();
        QVERIFY(s.alerted(AlertKind::Backlog));
        QCOMPARE(must(s.ask(request::DiscardFailed())).toInteger(), 2);
        QCOMPARE(s.takeEvents(), (Events{"CREATED y 1", "CREATED x 1"}));
        QVERIFY(s.status().alerts.empty());
    }

    void aCrashAtAnyMomentRepeatsAtMostTheStepInFlight()
    {
        for (int jobs = 0; jobs < 20; ++jobs) {
            Scenario s(withSteps("", {"first", "move", "last"}));
            answer(s);
            s.source->write("a", "x");
            for (int job = 0; job < jobs; ++job) {
                s.tick();
                s.executor.runNext();
            }
            s.crash();
            s.start();
            s.advance(2min);
            Calls calls = s.runner->takeCalls();
            QVERIFY2(calls.size() <= 5, qPrintable(calls.join(", ")));
            calls.erase(std::unique(calls.begin(), calls.end()), calls.end());
            QCOMPARE(calls, (Calls{"first a", "move a", "last a"}));
            QCOMPARE(s.runner->inputs.front().id, s.runner->inputs.back().id);
            QCOMPARE(s.runner->inputs.back().fields.at("local_file"), "/done/a");
            QVERIFY(s.takeEvents().filter("DELETED").isEmpty());
            QCOMPARE(s.status().observed.value(), 0);
        }
    }

    void ourOwnMoveIsNoDeletionAndTheSameFileComesAgain()
    {
        Scenario s(withSteps("", {"move"}));
        answer(s);
        const WallTime date = s.clock.wallNow();
        s.write("a", 1, date);
        s.write("a", 1, date);
        s.advance(2min);
        QCOMPARE(s.takeEvents(), (Events{"CREATED a 1", "CREATED a 1"}));
        WP_VERIFY_CONTAINS(s.why("a"), "moved to /done/a");
        WP_VERIFY_CONTAINS(s.why("/done/a"), "DELIVERED");
    }

    void aFileInTheFailedFolderIsFollowedByRetryAndRedo()
    {
        Scenario s(withSteps("failed_dir = '/failed'"));
        answer(s, "load", Status::Fatal);
        s.write("a");
        s.advance(2min);
        QVERIFY(!s.source->has("a"));
        WP_VERIFY_CONTAINS(s.why("a"), "FAILED");
        answer(s);
        must(s.ask(request::Retry{{idOf(s)}}));
        QCOMPARE(s.runner->inputs.back().fields.at("filename"), "/done/a");
        WP_VERIFY_CONTAINS(toText(s.runner->inputs.back().json), "\"filename\":\"/done/a\"");
        must(s.ask(request::RedoPath{"a"}));
        QCOMPARE(s.runner->inputs.back().fields.at("filename"), "/done/a");
        s.advance(2min);
        QCOMPARE(s.takeEvents(), (Events{"CREATED a 1", "CREATED a 1"}));
        QCOMPARE(s.status().undelivered, 0);
    }

    void discardTakesAnyUndeliveredEventAndFreesItsPath()
    {
        Scenario s(withSteps("retry_delay_ms = 60000"));
        answer(s, "load");
        s.write("a", 1);
        s.write("a", 2);
        answer(s);
        must(s.ask(request::Discard{{idOf(s)}}));
        QCOMPARE(s.status().undelivered, 0);
        QCOMPARE(s.runner->inputs.back().id, idOf(s, 1).toString());
        QCOMPARE(s.ask(request::Discard{{idOf(s, 1)}}).error().kind, ErrorKind::Usage);
    }

    void redoSendsABaselineFileAsANewEvent()
    {
        Scenario s(withSteps(""), Scenario::Begin::Stopped);
        s.source->write("old", "x");
        s.start();
        must(s.ask(request::RedoPath{"/watched/old"}));
        must(s.ask(request::Redo{{idOf(s)}}));
        QCOMPARE(s.runner->takeCalls(), (Calls{"load old", "load old"}));
        QVERIFY(idOf(s) != idOf(s, 1));
        QVERIFY(!s.ask(request::RedoPath{"unknown"}));
    }

    void aStopEndsAStepAfterItsGraceAndItRunsAgain()
    {
        Scenario s(withSteps(""));
        answer(s, "load");
        s.write("a");
        s.jobsHang = true;
        s.advance(1s);
        s.stop();
        s.advance(10s);
        QVERIFY(s.isRunning());
        s.jobsHang = false;
        s.settle();
        QVERIFY(!s.isRunning());
        answer(s);
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.runner->takeCalls(), (Calls{"load a", "load a"}));
    }

    void oneRunFailsForItsOwnFailuresOnly()
    {
        Scenario s(withSteps("first_start = 'EMIT_EXISTING'"), Scenario::Begin::Stopped);
        answer(s, "bad", Status::Fatal);
        s.source->write("bad", "x");
        QCOMPARE(s.runOnce(), 1);
        QCOMPARE(s.runOnce(), 0);

        answer(s, "load", Status::Unavailable);
        s.source->write("waits", "x");
        const Instant began = s.clock.now();
        QCOMPARE(s.runOnce(), 1);
        QCOMPARE(toMillis(s.clock.now() - began).count() / 1000, 60);
        answer(s);
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.runner->calls.back(), "load waits");
    }
};
WP_SUITE(TestDispatcher)

} // namespace wp::test

#include "test_dispatcher.moc"
