#include "base/text.h"
#include "delivery/actions/placement.h"
#include "platform/directory.h"
#include "tests/support/step_rig.h"
#include "tests/support/suite.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace wp;
using namespace wp::test;

class TestFileSteps : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static std::string stepTo(const std::string& type, const std::string& to = "out/")
    {
        return "type = '" + type + "'\nto = '" + to + "'";
    }

    /// Makes "out" a link to a folder on another file system, for as long as the result lives.
    static std::shared_ptr<void> putOutElsewhere(const Scratch& scratch)
    {
        const std::string elsewhere = joinPath("/dev/shm", baseName(scratch.path()));
        std::filesystem::create_directory(elsewhere);
        std::filesystem::create_directory_symlink(elsewhere, scratch.path("out"));
        return {nullptr, [elsewhere](void*) { std::filesystem::remove_all(elsewhere); }};
    }

    /// Runs `work` in a copy of this process, and kills it at its Nth entry to or return from a system call. False if
    /// it finished before.
    static bool killedAtSystemCall(int number, const std::function<void()>& work)
    {
        const pid_t child = ::fork();
        if (child < 0)
            throw std::runtime_error("cannot fork");
        if (child == 0) {
            if (::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && ::raise(SIGSTOP) == 0)
                work();
            ::_exit(0);
        }
        for (int status = 0; ::waitpid(child, &status, 0) == child && WIFSTOPPED(status); --number) {
            if (number == 0)
                ::kill(child, SIGKILL);
            else
                ::ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        }
        return number < 0;
    }

    /// Runs `work` on a thread that sees a 64 KiB disk at `folder`. False if this user may not mount one.
    static bool withSmallDisk(const std::string& folder, const std::function<void()>& work)
    {
        bool mounted = false;
        std::jthread([&] {
            mounted = ::unshare(CLONE_NEWNS) == 0 && ::mount("", "/", "", MS_REC | MS_PRIVATE, nullptr) == 0 &&
                      ::mount("small", folder.c_str(), "tmpfs", 0, "size=64k") == 0;
            if (mounted)
                work();
        }).join();
        return mounted;
    }

    static void addTransfers()
    {
        QTest::addColumn<bool>("isMove");
        QTest::addColumn<bool>("acrossFileSystems");
        QTest::newRow("move") << true << false;
        QTest::newRow("move across file systems") << true << true;
        QTest::newRow("copy") << false << false;
    }

private slots:
    void aFailureThatDidNothingKeepsNoIntent()
    {
        for (const char* type : {"move", "copy"}) {
            const Scratch scratch;
            scratch.write("in/a", "x");
            const StepRig rig(scratch, stepTo(type));
            const ActionInput input = rig.planned(rig.eventFor("a"));
            scratch.write("out", "a file in the folder's place");
            const ActionOutcome outcome = rig.run(input);
            WP_VERIFY_STEP(outcome, Retry);
            QCOMPARE(outcome.intent, "");
        }
    }

    void keepsThePathAndTimeAndNeverOverwrites_data() { addTransfers(); }
    void keepsThePathAndTimeAndNeverOverwrites()
    {
        QFETCH(bool, isMove);
        QFETCH(bool, acrossFileSystems);
        const Scratch scratch;
        const auto elsewhere = acrossFileSystems ? putOutElsewhere(scratch) : nullptr;
        const StepRig rig(scratch, stepTo(isMove ? "move" : "copy", "out/{date}"));
        const std::string first = scratch.path("out/2026-03-01/d/M\xfc.csv");

        const auto modified = std::filesystem::last_write_time(scratch.write("in/d/M\xfc.csv", "one"));
        const ActionOutcome outcome = rig.runFor("d/M\xfc.csv");
        WP_VERIFY_STEP(outcome, Succeeded);
        QCOMPARE(outcome.leftRoot, isMove);
        QCOMPARE(outcome.whereabouts.value_or(Whereabouts{}).localFile, isMove ? first : "");
        QCOMPARE(scratch.exists("in/d/M\xfc.csv"), !isMove);
        QVERIFY(std::filesystem::last_write_time(first) == modified);

        // Another writer takes the planned name, with a file of the same size.
        scratch.write("in/d/M\xfc.csv", "two");
        const ActionInput second = rig.planned(rig.eventFor("d/M\xfc.csv"));
        scratch.write("out/2026-03-01/d/M\xfc-1.csv", "own");
        WP_VERIFY_STEP(rig.run(second), Succeeded);
        QCOMPARE(scratch.contents("out/2026-03-01/d"),
                 (Files{{"M\xfc.csv", "one"}, {"M\xfc-1.csv", "own"}, {"M\xfc-2.csv", "two"}}));
    }

    void finishesExactlyOnceAfterACrashAtAnyPoint_data() { addTransfers(); }
    void finishesExactlyOnceAfterACrashAtAnyPoint()
    {
        QFETCH(bool, isMove);
        QFETCH(bool, acrossFileSystems);
        const Scratch scratch;
        const auto elsewhere = acrossFileSystems ? putOutElsewhere(scratch) : nullptr;
        const StepRig rig(scratch, stepTo(isMove ? "move" : "copy"));
        const std::string content(300'000, 'x');
        const Files whole{{"a.csv", content}};
        int point = 0;
        for (bool killed = true; killed; ++point) {
            std::filesystem::remove_all(scratch.path("out/d"));
            scratch.write("in/d/a.csv", content);
            const ActionInput input = rig.planned(rig.eventFor("d/a.csv"));
            killed = killedAtSystemCall(point, [&] { rig.runOnce(input); });
            QVERIFY(scratch.contents("out/d").empty() || scratch.contents("out/d") == whole);

            const ActionOutcome outcome = rig.run(input);
            WP_VERIFY_STEP(outcome, Succeeded);
            QCOMPARE(outcome.leftRoot, isMove);
            QVERIFY(scratch.contents("out/d") == whole);
            QCOMPARE(scratch.contents("in").size(), isMove ? 0U : 1U);
        }
        if (point == 1)
            QSKIP("A process may not trace its child here.");
        QVERIFY(point > 20);
    }

    void aFileThatArrivesAgainBeforeTheRestartIsKept_data() { addTransfers(); }
    void aFileThatArrivesAgainBeforeTheRestartIsKept()
    {
        QFETCH(bool, isMove);
        QFETCH(bool, acrossFileSystems);
        const Scratch scratch;
        const auto elsewhere = acrossFileSystems ? putOutElsewhere(scratch) : nullptr;
        const StepRig rig(scratch, stepTo(isMove ? "move" : "copy"));
        const std::string path = scratch.write("in/a", "one");
        const auto modified = std::filesystem::last_write_time(path);
        const ActionInput input = rig.planned(rig.eventFor("a"));
        WP_VERIFY_STEP(rig.run(input), Succeeded);

        QTRY_VERIFY(fileClockNow() > Placement::decode(input.intent)->changed);
        std::filesystem::last_write_time(scratch.write("in/a", "two"), modified);
        QCOMPARE(rig.run(input).leftRoot, isMove);
        QCOMPARE(scratch.contents("out/"), (Files{{"a", "one"}}));
        QCOMPARE(scratch.read("in/a"), "two");
    }

    void aChangedFileIsLeftAlone()
    {
        for (const char* type : {"move", "copy"}) {
            const Scratch scratch;
            const StepRig rig(scratch, stepTo(type));
            scratch.write("in/a", "one");
            const ActionInput fresh = rig.eventFor("a");
            const ActionInput planned = rig.planned(fresh);
            scratch.write("in/a", "longer");
            for (const ActionInput& input : {fresh, planned}) {
                WP_VERIFY_STEP(rig.run(input), FileDiffers);
                QCOMPARE(scratch.contents(), (Files{{"in/a", "longer"}}));
            }
        }
    }

    void aFileThatIsKnownToBeGoneFailsACopyAndSkipsAMove()
    {
        const Scratch scratch;
        const StepRig move(scratch, stepTo("move"));
        scratch.write("in/a", "x");
        ActionInput input = move.eventFor("a");
        const ActionInput planned = move.planned(input);
        std::filesystem::remove(scratch.path("in/a"));
        WP_VERIFY_STEP(move.run(input), FileDiffers);
        WP_VERIFY_STEP(move.run(planned), FileDiffers);
        input.file->isGone = true;
        WP_VERIFY_STEP(move.run(input), Skipped);
        WP_VERIFY_STEP(StepRig(scratch, stepTo("copy")).run(input), Fatal);

        std::filesystem::remove(scratch.path("in"));
        WP_VERIFY_STEP(move.run(input), Unavailable);
    }

    void aMoveAcrossFileSystemsKeepsWhatMvKeeps()
    {
        const Scratch scratch;
        const auto elsewhere = putOutElsewhere(scratch);
        const std::string path = scratch.write("in/a", "x");
        const bool isGivenAway = ::chown(path.c_str(), 1234, 2345) == 0;
        const auto mark = [](const std::string& file) { return ::setxattr(file.c_str(), "user.origin", "bank", 4, 0); };
        const bool isMarked = mark(path) == 0 && mark(scratch.write("out/probe", "")) == 0;
        QCOMPARE(::chmod(path.c_str(), 0460), 0);
        WP_VERIFY_STEP(StepRig(scratch, stepTo("move")).runFor("a"), Succeeded);

        struct stat moved{};
        QCOMPARE(::stat(scratch.path("out/a").c_str(), &moved), 0);
        QCOMPARE(moved.st_mode & ALLPERMS, 0460U);
        QVERIFY(!isGivenAway || (moved.st_uid == 1234 && moved.st_gid == 2345));
        QVERIFY(!isMarked || ::getxattr(scratch.path("out/a").c_str(), "user.origin", nullptr, 0) == 4);
    }

    void aMoveByLinkThatWasCutShortIsFinished()
    {
        const Scratch scratch;
        const StepRig rig(scratch, stepTo("move"));
        scratch.write("in/a", "x");
        const ActionInput input = rig.planned(rig.eventFor("a"));
        std::filesystem::create_hard_link(scratch.path("in/a"), scratch.makeFolder("out") + "/a");
        WP_VERIFY_STEP(rig.run(input), Succeeded);
        QCOMPARE(scratch.contents(), (Files{{"out/a", "x"}}));
    }

    void theSuffixGoesBeforeADoubleExtension()
    {
        for (const auto& [taken, next] : Files{{"/db.tar.gz", "/db-1.tar.gz"},
                                               {"/pay.csv.pgp", "/pay-1.csv.pgp"},
                                               {"/db.tar.xz.GPG", "/db-1.tar.xz.GPG"},
                                               {"/pay.2026.csv", "/pay.2026-1.csv"},
                                               {"/log.20260301.gz", "/log.20260301-1.gz"},
                                               {"/.profile", "/.profile-1"}})
            QCOMPARE(must(firstFreePath(taken, [&](const std::string& path) { return Result<bool>(path == taken); })),
                     next);
    }

    void followsAFileThatWasMovedAndFixed()
    {
        const Scratch scratch;
        const StepRig rig(scratch, stepTo("move"));
        scratch.write("in/a", "bad");
        ActionInput input = rig.eventFor("a");
        input.file->whereabouts = *StepRig(scratch, stepTo("move", "failed")).run(input).whereabouts;
        scratch.write("failed/a", "fixed");
        scratch.write("in/a", "new");
        const ActionOutcome look = rig.run(input);
        WP_VERIFY_STEP(look, FileDiffers);
        input.file->version = look.found.facts.version;

        const ActionOutcome outcome = rig.run(input);
        QVERIFY(outcome.whereabouts && !outcome.leftRoot);
        input.file->whereabouts = *outcome.whereabouts;
        WP_VERIFY_STEP(rig.run(input), Succeeded); // as a redo would
        QCOMPARE(scratch.contents(), (Files{{"in/a", "new"}, {"out/a", "fixed"}}));
    }

    void aNameCannotLeaveTheDestination()
    {
        const Scratch scratch;
        scratch.write("in/...csv", "x");
        WP_VERIFY_STEP(StepRig(scratch, stepTo("move", "out/{stem}")).runFor("...csv"), Succeeded);
        QCOMPARE(scratch.contents(), (Files{{"out/__/...csv", "x"}}));
    }

    void aFullDiskLosesNothingAndLeavesNoPart()
    {
        const Scratch scratch;
        scratch.write("in/a", std::string(200'000, 'x'));
        const bool ran = withSmallDisk(scratch.makeFolder("out"), [&] {
            const ActionOutcome moved = StepRig(scratch, stepTo("move")).runFor("a");
            WP_VERIFY_STEP(moved, Retry);
            WP_VERIFY_CONTAINS(moved.message, systemMessage(ENOSPC));
            QVERIFY(scratch.exists("in/a") && !moved.leftRoot && scratch.contents("out").empty());

            const StepRig append(scratch, "type = 'append'\nfile = 'out/log'");
            WP_VERIFY_STEP(append.run({.json = "{}"}), Succeeded);
            WP_VERIFY_STEP(append.run({.json = std::string(200'000, ' ')}), Retry);
            QCOMPARE(scratch.read("out/log"), "{}\n");
        });
        if (!ran)
            QSKIP("Mounting a small disk needs root.");
    }

    void copiesWhereThereAreNoNamelessFiles()
    {
        const Scratch scratch;
        scratch.write("in/a", "content");
        const StepRig rig(scratch, stepTo("copy"));
        const ActionInput input = rig.planned(rig.eventFor("a"));
        scratch.write("out/.watchpost-" + input.id + ".part", "left by a crash");
        // Without /proc a nameless file cannot be given a name, so the copy goes as it would on NFS.
        if (!withSmallDisk("/proc", [&] { WP_VERIFY_STEP(rig.run(input), Succeeded); }))
            QSKIP("Hiding /proc needs root.");
        QCOMPARE(scratch.contents("out"), (Files{{"a", "content"}}));
    }

    void findsAFreeNameInFewTries()
    {
        int tries = 0;
        const auto amongThousands = [&](const std::string& path) {
            ++tries;
            return Result<bool>(path == "/a.csv" || std::stoi(path.substr(3)) <= 3000);
        };
        QCOMPARE(must(firstFreePath("/a.csv", amongThousands)), "/a-3001.csv");
        QVERIFY(tries < 30);
        const std::string longest = "/" + std::string(251, 'n') + ".csv";
        QCOMPARE(must(firstFreePath(longest, [&](const std::string& path) { return Result<bool>(path == longest); })),
                 "/" + std::string(249, 'n') + "-1.csv");
    }

    void readsAStoredIntent()
    {
        const std::string stored = "1 12 1772352890000000001 0 77 1772352891000000000 /done/a%20b.csv";
        const std::optional<Placement> plan = Placement::decode(stored);
        QVERIFY(plan);
        QCOMPARE(plan->destination, "/done/a b.csv");
        QCOMPARE(plan->version, (FileVersion{12, fromEpochSeconds(1772352890, 1)}));
        QCOMPARE(plan->stage, Placement::Stage::Unstated);
        QVERIFY(!Placement::decode("3" + stored.substr(1)));

        const std::string current = "2 12 1772352890000000001 0 3 1772352891000000000 /done/a 420 5 1 /mnt/a%20share";
        QCOMPARE(Placement::decode(current)->sourceMount, "/mnt/a share");
        QCOMPARE(Placement::decode(current)->encode(), current);
    }

    void csvHasOneHeaderAndNoFormulas()
    {
        const Scratch scratch;
        const StepRig rig(scratch, "type = 'append'\nformat = 'CSV'\nfile = 'logs/{date}.csv'");
        scratch.write("in/=1+1.csv", "x");
        const ActionInput input = rig.eventFor("=1+1.csv");
        std::vector<std::jthread> writers(8);
        std::ranges::generate(writers, [&] { return std::jthread([&] { rig.run(input); }); });
        writers.clear();
        const QStringList lines = toText(scratch.read("logs/2026-03-01.csv")).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 9);
        QVERIFY(lines[0].startsWith("event_id,"));
        QCOMPARE(lines[8].section(u',', 5, 6), "'=1+1.csv,'=1+1.csv");
    }

    void aTornLineDoesNotSpoilTheNext()
    {
        const Scratch scratch;
        scratch.write("log", "{\"torn");
        WP_VERIFY_STEP(StepRig(scratch, "type = 'append'\nfile = 'log'").run({.json = "{}"}), Succeeded);
        QCOMPARE(scratch.read("log"), "{\"torn\n{}\n");
    }
};

WP_SUITE(TestFileSteps)
#include "test_file_steps.moc"
