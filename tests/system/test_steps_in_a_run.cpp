#include "base/text.h"
#include "tests/support/http_receiver.h"
#include "tests/support/suite.h"
#include "tests/support/timed_run.h"

#include <csignal>

using namespace wp;
using namespace wp::test;

/// Real steps under the real dispatcher, through the command line.
class TestStepsInARun : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static constexpr const char* atOnce = "root = 'in'\nfirst_start = 'EMIT_EXISTING'\nwait_until_stable = false\n"
                                          "age_from = 'OBSERVED'\nminimum_age_ms = 0\n";

private slots:
    void aCrashBetweenAnyTwoStepsRepeatsNone()
    {
        const std::string crash =
            "type = 'command'\nargv = ['sh', '-c', 'if mkdir crashed; then kill -9 $PPID; sleep 60; fi']";
        for (int position = 0; position <= 5; ++position) {
            const Scratch scratch;
            const HttpReceiver receiver;
            scratch.write("in/a.csv", "content");
            std::vector<std::string> steps{
                "type = 'append'\nfile = 'log'", "type = 'copy'\nto = 'out/copies'",
                "type = 'webhook'\nurl = '" + receiver.url() + "'", "type = 'move'\nto = 'out/done'",
                "type = 'command'\nargv = ['sh', '-c', 'cat >> out/loaded']\nstdin = 'FILE'"};
            steps.insert(steps.begin() + position, crash);
            std::string keys = atOnce;
            for (const std::string& step : steps)
                keys += "[[watch.action]]\n" + step + "\n";
            const Program run = newWatchRun(scratch, keys);

            QCOMPARE(runToEnd(run).code, -SIGKILL);
            runOrThrow(run);
            QCOMPARE(scratch.contents("out"),
                     (Files{{"copies/a.csv", "content"}, {"done/a.csv", "content"}, {"loaded", "content"}}));
            QCOMPARE(receiver.count(), 1U);
            QCOMPARE(scratch.read("log"), receiver.requests()[0].body + "\n");
            QVERIFY(scratch.contents("in").empty());
        }
    }

    void oneEventThatAlwaysGets500BlocksNoOther()
    {
        const Scratch scratch;
        const HttpReceiver receiver(
            [](const HttpRequest& request) { return HttpAnswer{request.target == "/a" ? 500 : 200}; });
        for (const std::string name : {"a", "b", "c"})
            scratch.write("in/" + name, name);
        const Program run =
            newWatchRun(scratch, std::string(atOnce) +
                                     "retry_attempts = 3\nretry_delay_ms = 10\nfailed_dir = 'out/failed'\n"
                                     "[[watch.action]]\ntype = 'webhook'\nurl = '" +
                                     receiver.url() + "/{stem}'\n[[watch.action]]\ntype = 'move'\nto = 'out/done'");
        const ProgramResult result = runToEnd(run);
        QCOMPARE(result.code, 1);
        WP_VERIFY_CONTAINS(toText(result.output), "HTTP 500");
        QCOMPARE(scratch.contents("out"), (Files{{"done/b", "b"}, {"done/c", "c"}, {"failed/a", "a"}}));
    }
};

WP_SUITE(TestStepsInARun)
#include "test_steps_in_a_run.moc"
