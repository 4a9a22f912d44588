#include "base/text.h"
#include "tests/support/cli_rig.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>

namespace wp::test {

class TestCommandLine : public QObject {
    Q_OBJECT

    static constexpr const char* failsUntilFixed =
        "first_start = 'EMIT_EXISTING'\nretry_attempts = 1\n[[watch.action]]\ntype = 'command'\n"
        "argv = ['sh', '-c', 'echo said; test -e fixed && echo \"$1\" >> loaded', 'sh', '{short_filename}']";

private slots:
    void badUsageIsExitTwoWithTheFix_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("fix");
        QTest::newRow("command") << QStringList{"stauts"} << "\"status\"";
        QTest::newRow("option") << QStringList{"run", "--onec"} << "\"once\"";
        QTest::newRow("watch") << QStringList{"run", "--watch", "x"} << "has: w";
        QTest::newRow("time") << QStringList{"run", "--for", "90"} << "90s";
        QTest::newRow("no path") << QStringList{"why"} << "PATH";
        QTest::newRow("filter without folder") << QStringList{"run", "--include", "*"} << "FOLDER";
        QTest::newRow("filter without --folder") << QStringList{"status", "--recursive"} << "--folder";
        QTest::newRow("since") << QStringList{"events", "--since", "01/02/2026"} << "2026-03-01";
        QTest::newRow("metrics") << QStringList{"run", "--metrics", "9464"} << "127.0.0.1:9464";
        QTest::newRow("no terminal") << QStringList{"discard", "--all-failed"} << "--yes";
    }

    void badUsageIsExitTwoWithTheFix()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, fix);
        const CliRig rig;
        WP_VERIFY_CONTAINS(rig.finish(arguments, 2)->log(), fix);
    }

    void checkReportsEveryFaultAndTouchesNoState()
    {
        const CliRig rig("paralel = 2\nstrategy = 'fast'");
        QCOMPARE(rig.finish({"check"}, 2)->log().count(QRegularExpression("watchpost.toml:1[23]: watch \"w\"")), 2);
        rig.configure("");
        WP_VERIFY_CONTAINS(rig.finish({"check"})->output(), "valid");
        QCOMPARE(rig.status()["saved_state"].toString(), "NEVER_RAN");
        QVERIFY(!rig.exists("state"));
    }

    void aFolderIsWatchedWithNoConfiguration()
    {
        const CliRig rig;
        rig.put("a ${x}.csv");
        rig.put("b.txt");
        const QStringList arguments = {"run",    "in", "--include", "*.csv",      "--existing",
                                       "--once", "--", "cp",        "{filename}", "{stem}.copy"};
        CliRun first(rig, arguments);
        QCOMPARE(first.wait(), 0);
        QCOMPARE(first.takeEvents(1), QStringList{"CREATED a ${x}.csv"});
        QVERIFY(rig.exists("a ${x}.copy"));
        CliRun second(rig, arguments);
        QCOMPARE(second.wait(), 0);
        QCOMPARE(second.output(), "");
    }

    void aFolderTakesAnyKeyOfAWatch()
    {
        const CliRig rig;
        for (const char* name : {"a.CSV", "2026", "small.csv", "other.txt"})
            rig.put(name, name == std::string("small.csv") ? "x" : "large");
        QStringList arguments = {"run", "in", "--once", "--include", "*.csv"};
        for (const char* assignment :
             {"include=2026", "ignore_case=true", "first_start=emit_existing", "minimum_size=2",
              "events=CREATED,DELETED", "exclude=['*.tmp', '*.part']", "name=mine", "minimum_age_ms=0",
              "stability_interval_ms=10", "maximum_run_time=1h"})
            arguments << "--set" << assignment;
        CliRun run(rig, arguments);
        QCOMPARE(run.wait(), 0);
        QStringList events = run.takeEvents(2);
        events.sort();
        QCOMPARE(events, (QStringList{"CREATED 2026", "CREATED a.CSV"}));
        WP_VERIFY_CONTAINS(run.log(), "[mine] Left waiting: \"small.csv\"");

        for (const auto& [assignment, advice] : {std::pair{"wait_until_close=ALWAYS", "wait_until_closed"},
                                                 {"wait_until_closed=maybe", "NEVER"},
                                                 {"recursive", "KEY=VALUE"},
                                                 {"root=/", "The folder is the root"}}) {
            CliRun refused(rig, {"run", "in", "--set", assignment});
            QCOMPARE(refused.wait(), 2);
            WP_VERIFY_CONTAINS(refused.log(), advice);
        }
    }

    void otherCommandsReachAFolderByTheOptionsThatItLogs()
    {
        const CliRig rig;
        rig.write("it's in/a.csv", "x");
        CliRun run(rig, {"run", "it's in", "--include", "*.csv", "--existing", "--", "test", "-e", "fixed"});
        run.waitForLog("Attempt 1 of 8");
        const QString options = run.log().section("give them ", 1).section(u'\n', 0, 0);
        const auto ask = [&](const QString& command) {
            const std::string script = toBytes("HOME=$PWD XDG_STATE_HOME= \"$0\" " + command + " " + options);
            return toText(runOrThrow({{"sh", "-c", script, cliProgram({}).argv.front()}, rig.path()}));
        };
        WP_VERIFY_CONTAINS(ask("why a.csv"), "RETRYING");
        ask("stop");
        QCOMPARE(run.wait(), 0);
        WP_VERIFY_CONTAINS(ask("reprocess --pattern '.*' --yes"), "a.csv");

        CliRun otherFilters(rig, {"status", "--folder", "it's in"});
        QCOMPARE(otherFilters.wait(), 2);
        WP_VERIFY_CONTAINS(otherFilters.log(), "same --include");
    }

    void oneFailingWatchStopsNoOtherAndGivesItsCode()
    {
        const CliRig rig("[[watch]]\nname = 'lost'\nroot = 'absent'");
        const auto run = rig.start();
        run->waitForLog("[lost] FAILED");
        rig.put("a");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED a"});
        rig.finish({"run", "--once", "--watch", "w"}, 4);
        rig.finish({"stop", "--watch", "w"});
        QCOMPARE(run->wait(), 5);
    }

    void failedEventsAreListedRetriedAndRedoneOnAStoppedWatch()
    {
        const CliRig rig(failsUntilFixed);
        rig.put("=a.csv");
        const QString log = rig.finish({"run", "--once"}, 1)->log();
        WP_VERIFY_CONTAINS(log.section("Gave up", 1).section(u'\n', 1, 1), "ERROR [w] | said");
        WP_VERIFY_CONTAINS(log, "1 event has failed.");
        WP_VERIFY_CONTAINS(rig.finish({"why", "=a.csv"})->output(), "output.\n  | said\n");
        WP_VERIFY_CONTAINS(rig.finish({"status"})->output(), " | said\n");
        const QJsonObject event =
            QJsonDocument::fromJson(rig.finish({"events", "--failed", "--json", "--since", "1h"})->output().toUtf8())
                .object();
        QCOMPARE(event["output"].toString(), "said\n");
        WP_VERIFY_CONTAINS(rig.finish({"events", "--csv", "--match", "csv$"})->output(), ",'=a.csv,");
        QCOMPARE(rig.finish({"events", "--json", "--match", "txt"})->output(), "");
        WP_VERIFY_CONTAINS(rig.finish({"why", "=a.csv"})->output(), "FAILED");
        WP_VERIFY_CONTAINS(rig.finish({"discard", "--all-failed", "--dry-run"})->output(), "=a.csv");

        rig.write("fixed", "");
        rig.finish({"retry", "--event", event["event_id"].toString()});
        rig.finish({"redo", "unknown", "--dry-run"}, 2);
        rig.finish({"redo", "=a.csv", "--yes"});
        QCOMPARE(rig.finish({"run", "--once"})->output().count(u'\n'), 1);
        QCOMPARE(rig.read("loaded"), "=a.csv\n=a.csv\n");
    }

    void theReasonForABackupIsInTheHistory()
    {
        const CliRig rig;
        const auto run = rig.start();
        rig.finish({"backup", "--reason", "while it runs"});
        QCOMPARE(run->end(SIGTERM), 0);
        rig.finish({"backup", "--all", "--to", "all.tar.gz", "--reason", "before the move"});
        const QStringList entries = rig.finish({"history"})->output().split(u'\n').filter("MAINTENANCE");
        QCOMPARE(entries.size(), 2);
        WP_VERIFY_CONTAINS(entries[0], "\"while it runs\"  backup to " + toText(rig.path("state/w.history")));
        WP_VERIFY_CONTAINS(entries[1], "\"before the move\"  backup of everything");
    }

    void whyAnswersForAStoppedWatch()
    {
        const CliRig rig("include = '*.csv'");
        rig.put("old.csv");
        rig.finish({"run", "--once"});
        rig.put("d/new.csv");
        for (const auto& [path, reason] : {std::pair{"old.csv", "BASELINE"},
                                           {"d/new.csv", "NOT_RUNNING"},
                                           {"d", "NOT_A_FILE"},
                                           {"none.csv", "NOT_FOUND"},
                                           {"../watchpost.toml", "OUTSIDE_ROOT"}})
            QCOMPARE(
                QJsonDocument::fromJson(rig.finish({"why", path, "--json"})->output().toUtf8())["reason"].toString(),
                reason);
    }

    void whyNamesWhatWouldHoldAFileOfAStoppedWatchAndHidesNoFailure()
    {
        const CliRig rig("first_start = 'EMIT_EXISTING'\n[[watch]]\nname = 'marked'\ndone_file = '{stem}.ok'\n"
                         "first_start = 'EMIT_EXISTING'");
        rig.put("a.csv");
        rig.finish({"run", "--once"});
        WP_VERIFY_CONTAINS(rig.finish({"why", "a.csv", "--json"})->output(), "a.ok");
        rig.put("a.ok");
        QVERIFY(!rig.finish({"why", "a.csv"})->output().contains("a.ok"));
    }

    void aLogThatNobodyReadsHoldsNothingUp()
    {
        const CliRig rig;
        QCOMPARE(::mkfifo(rig.path("pipe").c_str(), 0600), 0);
        const Fd pipe(::open(rig.path("pipe").c_str(), O_RDWR | O_NONBLOCK));
        while (writeAll(pipe.get(), std::string(4096, 'x'), "pipe")) {
        }
        BackgroundProgram run({.argv = {"sh", "-c", "cd \"$1\" && exec \"$0\" run --config watchpost.toml 2> pipe",
                                        cliProgram({}).argv.front(), rig.path()}},
                              rig.path("events"));
        QTRY_COMPARE_WITH_TIMEOUT(rig.status()["state"].toString(), "WATCHING", 30'000);
        rig.put("a");
        run.waitForLog("CREATED");
        QCOMPARE(run.end(SIGTERM), 0);
    }

    void aGroupRunsOnlyAsAWholeAndTellsWhatItWaitsFor()
    {
        const CliRig rig("root = 'in/w'\n[[watch]]\nname = 'books'\nroot = 'in/books'\n[[group]]\nname = 'g'\ntopics = "
                         "['books', 'w']\nrequired = ['books']");
        rig.makeFolder("in/w");
        rig.makeFolder("in/books");
        rig.finish({"run", "--watch", "w"}, 2);
        auto run = rig.start({"--group", "g"});
        rig.finish({"fetch", "--group", "g"}, 4);
        rig.put("w/first");
        QTRY_VERIFY_WITH_TIMEOUT(rig.finish({"why", "first"})->output().contains("required topic books"), 60'000);
        rig.finish({"release", "--group", "g"});
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED first"});
        QCOMPARE(run->end(SIGTERM), 0);

        rig.put("w/second");
        rig.finish({"fetch", "--group", "g"}, 1);
        rig.finish({"release", "--group", "g"});
        QCOMPARE(rig.finish({"fetch", "--group", "g"})->takeEvents(1), QStringList{"CREATED second"});
    }

    void aStopDoesNotWaitForAReaderThatHasStoppedReading()
    {
        const CliRig rig("first_start = 'EMIT_EXISTING'");
        for (int number = 0; number < 500; ++number)
            rig.write("in/" + std::to_string(number), "");
        QCOMPARE(::mkfifo(rig.path("pipe").c_str(), 0600), 0);
        const Fd reader(::open(rig.path("pipe").c_str(), O_RDONLY | O_NONBLOCK));
        BackgroundProgram run({.argv = {"sh", "-c", "cd \"$1\" && exec \"$0\" run --config watchpost.toml > pipe",
                                        cliProgram({}).argv.front(), rig.path()}},
                              rig.path("log"));
        run.waitForLog("ready");
        QTRY_COMPARE_WITH_TIMEOUT(rig.status()["emitted"].toInt(), 500, 30'000);
        QCOMPARE(run.end(SIGTERM), 0);

        QFile pipe;
        QVERIFY(pipe.open(reader.get(), QIODevice::ReadOnly));
        const qsizetype written = pipe.readAll().count('\n');
        QVERIFY(written > 0 && written < 500);
        QCOMPARE(rig.finish({"run", "--once"})->output().count(u'\n'), 500 - written);
    }
};
WP_SUITE(TestCommandLine)

} // namespace wp::test

#include "test_command_line.moc"
