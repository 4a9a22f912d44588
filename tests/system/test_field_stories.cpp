#include "base/text.h"
#include "client/watch_client.h"
#include "tests/support/cli_rig.h"
#include "tests/support/loopback.h"
#include "tests/support/private_namespaces.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>
#include <fstream>

using namespace wp;
using namespace wp::test;

namespace wp::test {

constexpr const char* quickSettling = "stability_interval_ms = 30\n";
/// Far longer than a story's writer pauses.
constexpr const char* patientSettling = "stability_interval_ms = 1500\n";

/// One watch of the folder "site/in", run by watchpost-cli.
class FieldSite : public Scratch {
public:
    explicit FieldSite(const std::string& settings = quickSettling)
    {
        makeFolder("site/in");
        makeFolder("state");
        write("w.toml", "version = 1\n[[watch]]\nname = 'w'\nroot = 'site/in'\nstate_dir = 'state'\nrecursive = true\n"
                        "events = ['CREATED', 'MODIFIED', 'DELETED']\nminimum_age_ms = 0\npolling_interval_ms = 40\n"
                        "reconciliation_interval_ms = 100\ncheckpoint_interval_ms = 50\n" +
                            settings);
        client.emplace(config(read("w.toml")).watches.front());
    }

    std::string put(const std::string& name, const std::string& content = "x") const
    {
        return write("site/in/" + name, content);
    }

    void start(const std::string& option = "--json")
    {
        Program program = cliProgram({"run", "--config", path("w.toml"), option});
        if (isBoundByPermissions)
            program.argv = boundByPermissions(program.argv);
        run_.emplace(program, path("log"));
        run_->waitForLog("[w] ready");
    }

    void stop()
    {
        if (run_->end(SIGTERM) != 0)
            throw std::runtime_error("the watch failed: " + run_->log());
    }

    void await(const std::function<bool(const WatchStatus&)>& condition)
    {
        try {
            waitUntil([&] { return condition(client->status()); }, "the watch");
        } catch (const std::runtime_error&) {
            throw std::runtime_error("waited in vain; the log has:\n" + run_->log());
        }
    }

    void awaitAlert(AlertKind kind)
    {
        await([&](const WatchStatus& status) { return std::ranges::count(status.alerts, kind, &Alert::kind) > 0; });
    }

    void awaitReason(const std::string& name, Reason reason)
    {
        await([&](const WatchStatus&) { return client->why(name).reason == reason; });
    }

    /// Waits until whole scans have begun and ended, and no file is left to settle.
    void settle(int64_t mayWait = 0)
    {
        std::optional<int64_t> first;
        await([&](const WatchStatus& status) {
            if (!status.live || status.state != WatchState::Watching)
                return false;
            first = first.value_or(status.live->scans);
            return status.live->scans >= *first + 3 && status.live->pending <= mayWait && status.undelivered == 0;
        });
    }

    /// All that was ever recorded once the watch has settled, sorted, as "CREATED a 1" with the size last.
    QStringList events(int64_t mayWait = 0)
    {
        settle(mayWait);
        QStringList lines;
        for (const Record& event : must(must(client->events()).page({}, 10'000)))
            lines += filled("%1 %2 %3", recordKindName(event.kind), event.path, event.version.size);
        lines.sort();
        return lines;
    }

    std::optional<WatchClient> client;
    bool isBoundByPermissions = false;

private:
    std::optional<BackgroundProgram> run_;
};

void overwriteKeepingSize(const std::string& file, const std::string& content)
{
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary) << content;
}

/// Opens a file that a watch which is bound by permissions cannot read. The kernel then grants it no lease, as with
/// another user's file.
Fd openWriteOnly(const std::string& path)
{
    return Fd(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IWUSR));
}

void append(const Fd& file, std::string_view text)
{
    must(writeAll(file.get(), text, "a story's file"));
}

std::filesystem::file_time_type longAgo()
{
    static const auto time = std::filesystem::file_time_type::clock::now() - 10'000h;
    return time;
}

} // namespace wp::test

class TestFieldStories : public QObject {
    Q_OBJECT

    bool isPrivate() const { return continueInPrivateNamespaces(metaObject()->className()); }

private slots:
    void anUnmountedShareDeletesAndReplaysNothing_data()
    {
        QTest::addColumn<QString>("below");
        QTest::addColumn<bool>("whileRunning");
        QTest::newRow("root, running") << "" << true;
        QTest::newRow("root, stopped") << "" << false;
        QTest::newRow("subfolder, running") << "share" << true;
        QTest::newRow("subfolder, stopped") << "share" << false;
    }

    void anUnmountedShareDeletesAndReplaysNothing()
    {
        if (!isPrivate())
            return;
        QFETCH(QString, below);
        QFETCH(bool, whileRunning);
        FieldSite site;
        const std::string mountPoint = site.makeFolder("site/in/" + toBytes(below));
        if (!below.isEmpty())
            site.put("local");
        const std::string server = site.makeFolder("server");
        mountTmpfs(server);
        for (const char* name : {"a", "b", "deep/c"})
            site.write(std::string("server/") + name, "x");
        bindMount(server, mountPoint);
        site.start();
        const QStringList before = site.events();

        if (!whileRunning)
            site.stop();
        unmountFolder(mountPoint);
        if (!whileRunning)
            site.start();
        site.awaitAlert(AlertKind::DeletionsHeld);
        QCOMPARE(site.events(), before);
        QCOMPARE(site.client->status().heldDeletions, 3);

        site.write("server/new", "x");
        bindMount(server, mountPoint);
        site.await([](const WatchStatus& status) { return status.heldDeletions == 0; });
        QStringList expected = before + QStringList{filled("CREATED %1 1", below.isEmpty() ? "new" : "share/new")};
        expected.sort();
        QCOMPARE(site.events(), expected);
        site.stop();
        unmountFolder(mountPoint);
        unmountFolder(server);
    }

    void aShareThatComesAndGoesBetweenTwoScansDeletesNothing()
    {
        if (!isPrivate())
            return;
        const CliRig rig;
        const auto run = rig.start();
        mountTmpfs(rig.makeFolder("staged folder/share"));
        rig.write("staged folder/share/a", "x");
        std::filesystem::rename(rig.path("staged folder"), rig.path("in/new"));
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED new/share/a"});
        unmountFolder(rig.path("in/new/share"));
        run->waitForLog("DELETIONS_HELD");
        QCOMPARE(run->output().count(u'\n'), 1);
    }

    void aFolderThatLoopsBackTakesNoNotificationsFromTheRoot()
    {
        if (!isPrivate())
            return;
        const CliRig rig;
        bindMount(rig.path("in"), rig.makeFolder("in/d/loop"));
        const auto run = rig.start();
        rig.put("a");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED a"});
        std::filesystem::permissions(rig.path("in/d"), std::filesystem::perms::owner_all);
        rig.put("d/b");
        QCOMPARE(run->takeEvents(1), QStringList{"CREATED d/b"});
        QCOMPARE(run->end(SIGTERM), 0);
        unmountFolder(rig.path("in/d/loop"));
    }

    void aFullStateVolumeLosesAndRepeatsNothing()
    {
        if (!isPrivate())
            return;
        FieldSite site;
        mountTmpfs(site.path("state"), "1m");
        site.start("--keep-running");
        std::ofstream(site.path("state/ballast")) << std::string(size_t{2} << 20, 'x');
        QStringList expected;
        for (int number = 100; number < 140; ++number) {
            site.put(std::to_string(number));
            expected += filled("CREATED %1 1", number);
        }
        site.await([](const WatchStatus& status) { return status.state == WatchState::Failed; });
        std::filesystem::remove(site.path("state/ballast"));
        QCOMPARE(site.events(), expected);
        site.stop();
        unmountFolder(site.path("state"));
    }

    void aCopyThatKeepsItsOldDateAndPausesComesOnceAndWhole()
    {
        if (!isPrivate())
            return;
        FieldSite site(patientSettling);
        site.start();
        std::filesystem::last_write_time(site.put("copy", "half"), longAgo());
        QCOMPARE(site.events(1), QStringList());
        const std::string file = site.path("site/in/copy");
        std::ofstream(file, std::ios::app) << "done";
        std::filesystem::last_write_time(file, longAgo());
        QCOMPARE(site.events(), QStringList{"CREATED copy 8"});
    }

    void aWriterThatStallsIsWaitedFor_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<bool>("opensBeforeTheStart");
        QTest::addColumn<bool>("getsLeases");
        QTest::newRow("polling") << "strategy = 'POLLING'\n" << false << true;
        QTest::newRow("opened before the start") << "first_start = 'EMIT_EXISTING'\n" << true << true;
        QTest::newRow("no lease") << "" << false << false;
    }

    void aWriterThatStallsIsWaitedFor()
    {
        if (!isPrivate())
            return;
        QFETCH(QString, keys);
        QFETCH(bool, opensBeforeTheStart);
        QFETCH(bool, getsLeases);
        FieldSite site(quickSettling + toBytes(keys));
        site.isBoundByPermissions = !getsLeases;
        if (!opensBeforeTheStart)
            site.start();
        Fd file = openWriteOnly(site.path("site/in/a"));
        append(file, "half");
        if (opensBeforeTheStart)
            site.start();
        site.awaitReason("a", Reason::OpenForWriting);
        QCOMPARE(site.events(1), QStringList());
        append(file, "done");
        file = {};
        QCOMPARE(site.events(), QStringList{"CREATED a 8"});
    }

    void withNoLeaseAWriterIsFollowedThroughRenames()
    {
        if (!isPrivate())
            return;
        FieldSite site(std::string(quickSettling) + "skip_temporary_names = true\n");
        site.isBoundByPermissions = true;
        site.makeFolder("site/in/d");
        site.start();
        Fd file = openWriteOnly(site.path("site/in/a.part"));
        append(file, "half");
        std::filesystem::rename(site.path("site/in/a.part"), site.path("site/in/d/a"));
        site.awaitReason("d/a", Reason::OpenForWriting);
        std::filesystem::rename(site.path("site/in/d"), site.path("site/in/e"));
        site.awaitReason("e/a", Reason::OpenForWriting);
        append(file, "done");
        file = {};
        QCOMPARE(site.events(), QStringList{"CREATED e/a 8"});
    }

    void withNoLeaseAnOpenSidecarIsWaitedFor()
    {
        if (!isPrivate())
            return;
        FieldSite site(std::string(quickSettling) + "sidecars = '{stem}.xml'\n[[watch.action]]\ntype = 'delete'\n");
        site.isBoundByPermissions = true;
        site.start();
        Fd sidecar = openWriteOnly(site.path("site/in/a.xml"));
        append(sidecar, "half");
        site.put("a.pdf", "x");
        waitUntil([&] { return toText(site.read("log")).contains("its sidecar"); }, "the wait");
        QVERIFY(site.exists("site/in/a.pdf") && site.exists("site/in/a.xml"));
        sidecar = {};
        waitUntil([&] { return site.contents("site/in").empty(); }, "the deletion of both");
    }

    void linksDatesAndReadersHoldNoFile_data()
    {
        QTest::addColumn<bool>("getsLeases");
        QTest::newRow("lease") << true;
        QTest::newRow("no lease") << false;
    }

    void linksDatesAndReadersHoldNoFile()
    {
        if (!isPrivate())
            return;
        QFETCH(bool, getsLeases);
        FieldSite site(std::string(patientSettling) + "wait_until_closed = 'ALWAYS'\n");
        site.isBoundByPermissions = !getsLeases;
        site.start();
        for (const std::string name : {"linked", "dated", "cut", "read"}) {
            append(openWriteOnly(site.path(name)), "whole");
            std::filesystem::create_hard_link(site.path(name), site.path("site/in/" + name));
        }
        // Setting only the modification time is notified as a write.
        const std::array<timespec, 2> times = {{{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1'000'000'000}}};
        QCOMPARE(::utimensat(AT_FDCWD, site.path("site/in/dated").c_str(), times.data(), 0), 0);
        std::filesystem::resize_file(site.path("site/in/cut"), 2);
        const std::ifstream reader(site.path("site/in/read"));
        QVERIFY(reader.is_open());
        QCOMPARE(site.events(),
                 (QStringList{"CREATED cut 2", "CREATED dated 5", "CREATED linked 5", "CREATED read 5"}));
    }

    void aFileThatGetsItsSizeFirstComesOnceItIsFilled()
    {
        if (!isPrivate())
            return;
        FieldSite site(patientSettling);
        site.start();
        const std::string file = site.put("image", std::string(8, '\0'));
        for (const char* soFar : {"fill", "filled!!"}) {
            QCOMPARE(site.events(1), QStringList());
            overwriteKeepingSize(file, soFar);
        }
        QCOMPARE(site.events(), QStringList{"CREATED image 8"});
    }

    void contentDetectionSeesItFilledUnderAnUnchangedDate()
    {
        if (!isPrivate())
            return;
        FieldSite site(std::string(quickSettling) + "change_detection = 'CONTENT'\n");
        const std::string file = site.put("image", std::string(8, '\0'));
        std::filesystem::last_write_time(file, longAgo());
        site.start();
        const QStringList before = site.events();
        site.stop();
        overwriteKeepingSize(file, "filled!!");
        std::filesystem::last_write_time(file, longAgo());
        site.start();
        QCOMPARE(site.events(), before + QStringList{"MODIFIED image 8"});
    }

    void anEmptyPlaceholderWaitsUntilItIsFilled()
    {
        if (!isPrivate())
            return;
        FieldSite site(std::string(quickSettling) + "minimum_size = 1\n");
        site.start();
        std::filesystem::last_write_time(site.put("scan.pdf", ""),
                                         std::filesystem::file_time_type::clock::now() - 1min);
        site.awaitReason("scan.pdf", Reason::TooSmall);
        QCOMPARE(site.events(1), QStringList());
        site.put("scan.pdf", "pages");
        QCOMPARE(site.events(), QStringList{"CREATED scan.pdf 5"});
    }

    void aTreeRestoredFromACopyGivesNoEvents()
    {
        if (!isPrivate())
            return;
        FieldSite site;
        site.start();
        for (const char* name : {"a", "x/b", "x/y/c"})
            site.put(name);
        const QStringList before = site.events();
        QCOMPARE(before.size(), 3);
        for (const bool whileRunning : {true, false}) {
            if (!whileRunning)
                site.stop();
            runOrThrow({{"cp", "-a", site.path("site/in"), site.path("site/restored")}});
            std::filesystem::rename(site.path("site/in"), site.path(whileRunning ? "old" : "older"));
            std::filesystem::rename(site.path("site/restored"), site.path("site/in"));
            if (!whileRunning)
                site.start();
            QCOMPARE(site.events(), before);
            QCOMPARE(site.client->status().heldDeletions, 0);
        }
    }

    void aRenamedParentMakesTheWatchWaitForIt()
    {
        if (!isPrivate())
            return;
        FieldSite site;
        site.start();
        site.put("a");
        site.settle();
        std::filesystem::rename(site.path("site"), site.path("elsewhere"));
        site.awaitAlert(AlertKind::Unavailable);
        site.write("elsewhere/in/b", "x");
        std::filesystem::rename(site.path("elsewhere"), site.path("site"));
        QCOMPARE(site.events(), (QStringList{"CREATED a 1", "CREATED b 1"}));
    }

    void aRootThatIsRemovedAndMadeAgainIsWatchedAgain()
    {
        if (!isPrivate())
            return;
        FieldSite site;
        site.start();
        site.put("a");
        site.settle();
        std::filesystem::remove_all(site.path("site/in"));
        site.awaitAlert(AlertKind::Unavailable);
        site.put("b");
        site.settle();
        // Whether "a" is held depends on whether the new root got the old one's inode number.
        if (site.client->status().heldDeletions > 0)
            must(site.client->send(request::ApproveDeletions()));
        QCOMPARE(site.events(), (QStringList{"CREATED a 1", "CREATED b 1", "DELETED a 1"}));
    }

    void tooFewInotifyWatchesMeanPollingAndAWarning()
    {
        if (!isPrivate())
            return;
        limitInotifyWatches(10);
        FieldSite site;
        for (int folder = 10; folder < 60; ++folder)
            site.makeFolder("site/in/" + std::to_string(folder));
        site.start();
        QStringList expected;
        for (int folder = 10; folder < 60; ++folder) {
            site.put(std::to_string(folder) + "/f");
            expected += filled("CREATED %1/f 1", folder);
        }
        QCOMPARE(site.events(), expected);
        const WatchStatus status = site.client->status();
        QCOMPARE(status.live->strategy, "POLLING");
        QCOMPARE(status.alerts.at(0).kind, AlertKind::Degraded);
        WP_VERIFY_CONTAINS(status.alerts.at(0).message, "max_user_watches");

        site.stop();
        site.write("w.toml", site.read("w.toml") + "strategy = 'NATIVE'\n");
        const ProgramResult native = runToEnd(cliProgram({"run", "--config", site.path("w.toml"), "--for", "30s"}));
        QVERIFY(native.code != 0);
        WP_VERIFY_CONTAINS(toText(native.output), "max_user_watches");
    }
};

WP_SUITE(TestFieldStories)
#include "test_field_stories.moc"
