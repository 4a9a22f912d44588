#include "base/text.h"
#include "tests/support/cli_rig.h"
#include "tests/support/suite.h"

#include <csignal>
#include <filesystem>
#include <sys/stat.h>

namespace wp::test {

namespace fs = std::filesystem;

/// Every case runs once with inotify and once polling.
class TestRealFolders : public QObject {
    Q_OBJECT

    static std::string strategyKey()
    {
        QFETCH_GLOBAL(QString, strategy);
        return "strategy = '" + toBytes(strategy) + "'\n";
    }

    static QStringList sorted(QStringList events)
    {
        events.sort();
        return events;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("strategy");
        QTest::newRow("NATIVE") << "NATIVE";
        QTest::newRow("POLLING") << "POLLING";
    }

    void lifeOfAFile()
    {
        const CliRig rig(strategyKey());
        const auto run = rig.start();
        rig.put("day/a.csv");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED day/a.csv"});
        rig.put("day/a.csv", "longer");
        QCOMPARE(run->takeEvents(1), QStringList{"MODIFIED day/a.csv"});
        fs::rename(rig.path("in/day/a.csv"), rig.path("in/b.csv"));
        QCOMPARE(sorted(run->takeEvents(2)), (QStringList{"CREATED b.csv", "DELETED day/a.csv"}));
        QCOMPARE(run->end(SIGTERM), 0);
        QCOMPARE(run->output().count(u'\n'), 4);
    }

    void aRenamedTreeIsFollowed()
    {
        const CliRig rig(strategyKey());
        rig.put("old/deep/a");
        rig.put("stays");
        const auto run = rig.start();
        fs::rename(rig.path("in/old"), rig.path("in/new"));
        QCOMPARE(sorted(run->takeEvents(2)), (QStringList{"CREATED new/deep/a", "DELETED old/deep/a"}));
        rig.put("new/deep/b");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED new/deep/b"});
    }

    void linksPipesAndExcludedFoldersGiveNothing()
    {
        const CliRig rig(strategyKey() + "exclude_folders = '.staging'");
        const auto run = rig.start();
        rig.write("outside/secret", "x");
        fs::create_directory_symlink(rig.path("outside"), rig.path("in/linked"));
        fs::create_symlink(rig.path("outside/secret"), rig.path("in/link"));
        QCOMPARE(::mkfifo(rig.path("in/pipe").c_str(), 0600), 0);
        rig.put(".staging/a");
        rig.put("last");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED last"});
        QCOMPARE(run->end(SIGINT), 0);
        QCOMPARE(rig.finish({"run", "--once"})->output(), "");
    }

    void aFileReplacedByALinkIsDeleted()
    {
        const CliRig rig(strategyKey());
        rig.put("a");
        const auto run = rig.start();
        fs::create_symlink("/", rig.path("link"));
        fs::rename(rig.path("link"), rig.path("in/a"));
        QCOMPARE(run->takeEvents(1), QStringList{"DELETED a"});
    }

    void namesAreBytesThroughARestart()
    {
        const CliRig rig(strategyKey());
        const auto run = rig.start();
        for (const char* name : {"M\xFCller", "M\xF6ller", "100%", "a%20b", "two\nlines", "e\xCC\x81", "\xC3\xA9"})
            rig.put(name);
        QCOMPARE(run->takeEvents(7).size(), 7);
        WP_VERIFY_CONTAINS(run->output(), "/in/M%FCller\"");
        QCOMPARE(run->end(SIGTERM), 0);
        QCOMPARE(rig.finish({"run", "--once"})->output(), "");
        QCOMPARE(rig.status()["observed"].toInt(), 7);
    }

    void aRootThatIsALinkIsResolvedAtEveryScan()
    {
        const CliRig rig(strategyKey() + "root = 'current'\nreconciliation_interval_ms = 50");
        fs::create_directory_symlink("in", rig.path("current"));
        const auto run = rig.start();
        rig.write("other/a", "x");
        fs::create_directory_symlink("other", rig.path("next"));
        fs::rename(rig.path("next"), rig.path("current"));
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED a"});
    }

    void aFloodWhilePausedLosesNothing()
    {
        const CliRig rig(strategyKey() + "native_hint_capacity = 16");
        const auto run = rig.start();
        run->send(SIGSTOP);
        for (int number = 0; number < 2000; ++number)
            rig.write("in/" + std::to_string(number), "");
        run->send(SIGCONT);
        QStringList events = run->takeEvents(2000);
        QCOMPARE(events.removeDuplicates(), 0);
    }
};
WP_SUITE(TestRealFolders)

} // namespace wp::test

#include "test_real_folders.moc"
