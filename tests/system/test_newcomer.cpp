#include "base/text.h"
#include "config/settings.h"
#include "tests/support/cli_rig.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <csignal>
#include <filesystem>

namespace wp::test {

class TestNewcomer : public QObject {
    Q_OBJECT

    static constexpr const char* usualConfig = ".config/watchpost/watchpost.toml";

    /// Both streams of a command that gets no --config.
    static QString bare(const Scratch& home, const QStringList& arguments, int code = 0)
    {
        CliRun run(home, arguments);
        if (run.wait() != code)
            throw std::runtime_error(toBytes(arguments.join(u' ') + " gave: " + run.output() + run.log()));
        return run.output() + run.log();
    }

    static QJsonObject faultOf(const CliRig& rig, const QString& key, int code)
    {
        for (const auto& fault :
             QJsonDocument::fromJson(rig.finish({"check", "--json"}, code)->output().toUtf8()).array()) {
            if (fault.toObject()["key"].toString() == key)
                return fault.toObject();
        }
        return {};
    }

private slots:
    void aWarningFailsOnlyAStrictCheckAndIsLoggedAtTheStart()
    {
        const CliRig rig("include = '*.a, *.b'");
        WP_VERIFY_CONTAINS(rig.finish({"check"})->log(), "watchpost.toml:12: warning: watch \"w\": include: ");
        WP_VERIFY_CONTAINS(rig.finish({"check", "--strict"}, 2)->log(), "include: ");
        WP_VERIFY_CONTAINS(rig.finish({"run", "--once"})->log(), R"(["*.a", "*.b"])");
        QJsonObject fault = faultOf(rig, "include", 0);
        WP_VERIFY_CONTAINS(fault.take("message").toString(), "literally");
        QCOMPARE(fault, (QJsonObject{{"severity", "warning"}, {"line", 12}, {"key", "include"}, {"watch", "w"}}));

        rig.configure("include = *.a");
        QCOMPARE(faultOf(rig, "include", 2)["severity"].toString(), "error");
        rig.write("watchpost.toml", "version = 1");
        QCOMPARE(rig.finish({"check", "--strict", "--json"})->output().simplified(), "[ ]");
    }

    void checkTellsOfSavedStateThatNoLongerFits()
    {
        const CliRig rig;
        rig.finish({"run", "--once"});
        const auto saved = rig.contents("state");
        QCOMPARE(faultOf(rig, "include", 0), QJsonObject());
        for (const auto& [key, line] : {std::pair{"include", "include = '*.a'"},
                                        {"recursive", "recursive = false"},
                                        {"root", "root = 'other'"}}) {
            rig.configure(line);
            WP_VERIFY_CONTAINS(faultOf(rig, key, 0)["message"].toString(), "adopt");
        }
        rig.write("watchpost.toml", toBytes(toText(rig.read("watchpost.toml")).replace("'w'\nroot = 'other'", "'v'")));
        WP_VERIFY_CONTAINS(faultOf(rig, "name", 0)["message"].toString(), "renamed");
        QVERIFY(rig.contents("state") == saved);
    }

    void theSchemaHasEveryKeyOfTheSettingsTable()
    {
        const QJsonValue tables = QJsonDocument::fromJson(bare(Scratch(), {"schema"}).toUtf8())["properties"];
        const QJsonValue watch = tables["watch"]["items"]["properties"];
        for (const auto& [section, keys] : {std::pair{Section::Watch, watch},
                                            {Section::Action, watch["action"]["items"]["properties"]},
                                            {Section::Group, tables["group"]["items"]["properties"]},
                                            {Section::Heartbeat, tables["heartbeat"]["properties"]}}) {
            for (const Setting& setting : settingsOf(section))
                WP_VERIFY_CONTAINS(keys[setting.key]["description"].toString(), setting.helpSource);
        }
        const auto takes = [&](const char* key, const QString& text) {
            return text.contains(QRegularExpression(watch[key]["anyOf"][1]["pattern"].toString()));
        };
        QVERIFY(takes("minimum_age_ms", "1.5h") && takes("minimum_size", "10MiB") && takes("strategy", "polling"));
        QVERIFY(takes("parallel", "${N}") && !takes("parallel", "5s") && !takes("strategy", "fast"));
    }

    void initMakesAConfigurationWhoseWatchRuns()
    {
        const Scratch home;
        home.write("in ${x}/a.csv", "x");
        bare(home, {"init", "in ${x}", "--include", "*.csv", "--existing", "--", "cp", "{filename}", "it's \"${y}\""});
        bare(home, {"run", "--once"});
        QVERIFY(home.exists("it's \"${y}\""));
        const WatchConfig watch = home.config(home.read(usualConfig)).watches.at(0);
        QVERIFY(watch.hasOwnId && watch.filter.skipTemporaryNames && watch.newerReplacesFailed);
        QCOMPARE(watch.readiness.waitUntilClosed, WaitUntilClosed::Always);
    }

    void initKeepsWhatIsThere()
    {
        const Scratch home;
        const std::string before =
            "# mine\r\n[defaults]\r\nwait_until_closed = 'NEVER'\r\n[[watch]]\r\nname = 'in'\r\nroot = 'x'";
        home.write(usualConfig, before);
        WP_VERIFY_CONTAINS(bare(home, {"init", "in"}), "no folder");
        const std::string after = home.read(usualConfig);
        QVERIFY(after.starts_with(before));
        QCOMPARE(toText(after).count("\r\n"), toText(after).count(u'\n'));
        const WatchConfig added = home.config(after).watches.at(1);
        QCOMPARE(added.name, "in 2");
        QCOMPARE(added.readiness.waitUntilClosed, WaitUntilClosed::Never);

        WP_VERIFY_CONTAINS(bare(home, {"init", "other", "--name", "in"}, 2), "Another watch");
        WP_VERIFY_CONTAINS(bare(home, {"init", ".", "--recursive"}, 2), "Here that is --state-dir");
        WP_VERIFY_CONTAINS(bare(home, {"init", usualConfig}, 2), "is a file");
        QCOMPARE(home.read(usualConfig), after);
    }

    void initKeepsTheMeaningOfInheritedPatterns_data()
    {
        QTest::addColumn<QByteArray>("defaults");
        QTest::addColumn<QStringList>("options");
        const QByteArray deletes = "[[defaults.action]]\ntype = 'delete'\n";
        const QStringList filter = {"--include", "*.csv"};
        QTest::newRow("expression") << "exclude = 'keep_.*'\n" + deletes << filter;
        QTest::newRow("wildcard") << "pattern_syntax = 'wildcard'\nexclude = 'keep_*'\n" + deletes << filter;
        QTest::newRow("of a step") << deletes + "unless = 'keep_.*'\n" << QStringList();
    }

    void initKeepsTheMeaningOfInheritedPatterns()
    {
        QFETCH(QByteArray, defaults);
        QFETCH(QStringList, options);
        const Scratch home;
        home.write(usualConfig, "[defaults]\nminimum_age_ms = 0\nwait_until_stable = false\n" + defaults.toStdString());
        home.write("in/keep_1.csv", "x");
        home.write("in/other.csv", "x");
        WP_VERIFY_CONTAINS(bare(home, QStringList{"init", "in", "--existing", "--state-dir", "saved"} + options),
                           "[[defaults.action]]: delete");
        bare(home, {"run", "--once"});
        QCOMPARE(home.contents("in"), (Contents{{"keep_1.csv", "x"}}));
        QVERIFY(home.exists("saved"));
    }

    void bareCommandsFindTheWatchOfAFolder()
    {
        const Scratch home;
        home.write("in/a.csv", "x");
        WP_VERIFY_CONTAINS(bare(home, {"status"}, 2), "init FOLDER");
        const QStringList run = {"run",         "in",        "--include", "*.csv", "--existing",
                                 "--state-dir", "elsewhere", "--once",    "--set", "retry_attempts=1",
                                 "--",          "test",      "-e",        "fixed"};
        bare(home, run, 1);
        WP_VERIFY_CONTAINS(bare(home, {"status"}), "1 failed");
        WP_VERIFY_CONTAINS(bare(home, {"why", "a.csv"}), "[in] FAILED");
        WP_VERIFY_CONTAINS(bare(home, {"why", "in/a.csv"}), "[in] FAILED");
        WP_VERIFY_CONTAINS(bare(home, {"events"}), "a.csv");
        WP_VERIFY_CONTAINS(bare(home, {"history"}), "STEP_FAILED");
        home.write("fixed", "");
        bare(home, {"retry"});
        bare(home, run);
        WP_VERIFY_CONTAINS(bare(home, {"why", "a.csv"}), "DELIVERED");
        WP_VERIFY_CONTAINS(bare(home, {"status", "--config", "mistyped.toml"}, 2), "no such file");
    }

    void besideAConfigurationAFolderIsShownForADay()
    {
        const Scratch home;
        home.makeFolder("tried");
        bare(home, {"init", "configured"});
        CliRun run(home, {"run", "tried", "--state-dir", "state"});
        run.waitForLog("ready");
        WP_VERIFY_CONTAINS(bare(home, {"status"}), "tried: watching");
        WP_VERIFY_CONTAINS(bare(home, {"status"}), "configured: never ran");
        QCOMPARE(bare(home, {"status", "--check"}, 2), "WATCHPOST CRITICAL - configured: never ran\n");
        QCOMPARE(run.end(SIGTERM), 0);
        WP_VERIFY_CONTAINS(bare(home, {"status"}), "tried: stopped");

        for (const auto& file : std::filesystem::directory_iterator(home.path("state")))
            std::filesystem::last_write_time(file, file.last_write_time() - 25h);
        QVERIFY(!bare(home, {"status"}).contains("tried"));
    }

    void slipsOfTheCommandLineGetAHint()
    {
        const Scratch home;
        home.makeFolder("in");
        WP_VERIFY_CONTAINS(bare(home, {"run", "in", "gzip", "{filename}"}, 2), "after \"--\"");
        WP_VERIFY_CONTAINS(bare(home, {"init", "in", "gzip", "-k", "{filename}"}, 2), "after \"--\"");
        WP_VERIFY_CONTAINS(bare(home, {"run", "in", "--include", "a.csv", "b.csv"}, 2), "quotes");
        QVERIFY(!bare(home, {"run", "in", "--onec"}, 2).contains("after"));
        WP_VERIFY_CONTAINS(bare(home, {"run", "in", "--once", "--", "ls", "{}"}), "write {filename}");
        WP_VERIFY_CONTAINS(bare(home, {"init", "in", "--", "cp", "{filename}", "{}.bak"}), "write {filename}");
        QVERIFY(!bare(home, {"run", "in", "--once", "--", "find", "-exec", "ls", "{}", "+"}).contains("write {"));
    }

    void statusCheckAlwaysPrintsOneShortLine()
    {
        std::string many;
        for (int number = 0; number < 60; ++number)
            many += "[[watch]]\nname = 'feed" + std::to_string(number) + "'\n";
        const std::initializer_list<std::pair<std::string, QString>> cases = {
            {many, "--check"},
            {many + "paralel = 1\nid = '|'", "--check"},
            {"=", "--json"},
            {"", "--watch=x"},
            {"", "--x"}};
        for (const auto& [toml, option] : cases) {
            const QString line = CliRig(toml).finish({"status", "--check", option}, 2)->output();
            QVERIFY2(line.startsWith("WATCHPOST CRITICAL - ") && line.count(u'\n') == 1 && line.size() < 200 &&
                         !line.contains(u'|'),
                     qPrintable(line));
        }
    }
};
WP_SUITE(TestNewcomer)

} // namespace wp::test

#include "test_newcomer.moc"
