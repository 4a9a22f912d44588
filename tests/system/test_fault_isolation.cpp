#include "base/text.h"
#include "platform/directory.h"
#include "platform/local_socket.h"
#include "tests/support/cli_rig.h"
#include "tests/support/loopback.h"
#include "tests/support/private_namespaces.h"
#include "tests/support/suite.h"

#include <QFile>

#include <csignal>

namespace wp::test {

/// A FUSE mount at "mount" whose server can be suspended, after which every call on it blocks.
class HangingMount {
public:
    explicit HangingMount(const Scratch& home)
        : server_({.argv = {"bindfs", "-f", "-o", "entry_timeout=0,attr_timeout=0", home.makeFolder("backing"),
                            home.makeFolder("mount")}},
                  home.path("bindfs.log")),
          folder_(home.path("mount"))
    {
        waitUntil([&] { return isOnNetworkMount(folder_); }, "the mount");
    }
    ~HangingMount()
    {
        ::kill(server_.id(), SIGCONT);
        server_.end(SIGTERM);
    }
    HangingMount(const HangingMount&) = delete;
    HangingMount& operator=(const HangingMount&) = delete;

    void hang() const { ::kill(server_.id(), SIGSTOP); }

private:
    BackgroundProgram server_;
    std::string folder_;
};

class TestFaultIsolation : public QObject {
    Q_OBJECT

    static std::string manyWatches(int count)
    {
        std::string toml;
        for (int number = 0; number < count; ++number)
            toml += "[[watch]]\nname = 'w" + std::to_string(number) +
                    "'\nstrategy = 'POLLING'\npolling_interval_ms = 60000\n";
        return toml;
    }

    static BackgroundProgram serviceUnder(const std::string& limit, const CliRig& rig)
    {
        Program program = cliProgram({"run", "--keep-running", "--config", rig.path("watchpost.toml")});
        program.argv.insert(program.argv.begin(), {"prlimit", limit});
        return {program, rig.path("log")};
    }

private slots:
    void aHungMountStaysInTheWatchesThatUseIt()
    {
        if (!QFile("/dev/fuse").open(QIODevice::ReadWrite))
            QSKIP("This machine allows no FUSE mounts.");
        if (!continueInPrivateNamespaces("TestFaultIsolation"))
            return;
        // At a program's end LeakSanitizer stops every thread, and would wait for ever for those in the mount.
        qputenv("ASAN_OPTIONS", "detect_leaks=0");
        const CliRig rig(
            "[[watch]]\nname = 'root'\nroot = 'mount/in'\n"
            "[[watch]]\nname = 'state'\nstate_dir = 'mount/state'\n"
            "[[watch]]\nname = 'copy'\nstop_grace_ms = 1\n[[watch.action]]\ntype = 'copy'\nto = 'mount/out'");
        const HangingMount mount(rig);
        mount.hang();
        WP_VERIFY_CONTAINS(rig.finish({"check"})->log(), "does not answer");

        const auto run = rig.start({"--keep-running"});
        run->waitForLog("[copy] ready");
        rig.put("a");
        run->takeEvents(2);
        WP_VERIFY_CONTAINS(rig.finish({"status"})->output(), "does not answer");
        WP_VERIFY_CONTAINS(rig.finish({"why", "--watch", "w", toText(rig.path("mount/x"))})->output(), "OUTSIDE_ROOT");
        rig.finish({"reload", "--watch", "w"});
        QCOMPARE(run->end(SIGTERM), 0);
    }

    void tooFewDescriptorsFailSomeWatchesAndNameTheLimit()
    {
        const CliRig rig(manyWatches(30));
        BackgroundProgram service = serviceUnder("--nofile=128", rig);
        service.waitForLog("ulimit -n");
        service.waitForLog("] ready");
        QVERIFY(rig.status("w29")["process_id"].toInt() > 0);
        QCOMPARE(service.end(SIGTERM), 0);
    }

    void tooFewThreadsFailSomeWatchesAndNameTheLimit()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot run under a limit on address space.");
#endif
        const CliRig rig(manyWatches(80));
        BackgroundProgram service = serviceUnder("--as=" + std::to_string(600 << 20), rig);
        service.waitForLog("ulimit -v");
        service.waitForLog("] ready");
        QCOMPARE(service.end(SIGTERM), 0);
    }

    void idleClientsKeepNobodyOut()
    {
        const CliRig rig;
        const int port = freeLoopbackPort();
        const auto run = rig.start({"--metrics", filled("127.0.0.1:%1", port)});
        std::vector<Fd> onSocket;
        std::vector<Fd> onPort;
        for (int client = 0; client < 300; ++client) {
            onSocket.push_back(must(connectLocal(rig.path("state/w.sock"))));
            onPort.push_back(connectToLoopback(port));
        }
        QCOMPARE(rig.status()["state"].toString(), "WATCHING");
        const Fd scraper = connectToLoopback(port);
        QVERIFY(sendTo(scraper.get(), "GET /metrics HTTP/1.0\r\n\r\n"));
        WP_VERIFY_CONTAINS(toText(receiveFrom(scraper.get())), "200 OK");
        // Had the others only waited for the idle ones to time out, the latest of those would be gone too.
        QVERIFY(!waitReadable({onSocket.back().get(), onPort.back().get()}, {}));
    }

    void anOversizedPathIsRefused()
    {
        std::string deep;
        for (int level = 0; level < 1025; ++level)
            deep += "/a";
        const CliRig rig;
        for (const std::string& path : {deep, "/" + std::string(4096, 'a')}) {
            rig.configure("");
            WP_VERIFY_CONTAINS(rig.finish({"why", toText(path)}, 2)->log(), "too long");
            WP_VERIFY_CONTAINS(rig.finish({"backup", "--to", toText(path)}, 2)->log(), "too long");
            for (const std::string key : {"root", "state_dir", "failed_dir"}) {
                rig.configure(toBytes(filled("%1 = '%2'", key, path)));
                WP_VERIFY_CONTAINS(rig.finish({"check"}, 2)->log(), "too long");
            }
        }
    }
};
WP_SUITE(TestFaultIsolation)

} // namespace wp::test

#include "test_fault_isolation.moc"
