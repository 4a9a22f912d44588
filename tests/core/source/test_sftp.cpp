#include "base/text.h"
#include "source/connection_tools.h"
#include "source/open_source.h"
#include "tests/support/file_servers.h"
#include "tests/support/listed.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <future>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

using namespace wp;
using namespace wp::test;

class TestSftp : public QObject {
    Q_OBJECT

    struct SkippingClock final : Clock {
        Instant now() const override { return Instant() + skipped; }
        WallTime wallNow() const override { return {}; }
        Millis skipped{};
    };

    const Scratch home_;

    static QString problemWith(const ConnectionConfig& connection)
    {
        const Result<> tested = testConnection(connection, {});
        return tested ? QString() : tested.error().message;
    }

    static ConnectionConfig withSecret(const Sshd& server, const std::string& secret)
    {
        ConnectionConfig connection = server.connection();
        connection.secret = {SecretRef::Kind::File, server.scratch.write("secret", secret)};
        return connection;
    }

private slots:
    void init()
    {
        qputenv("HOME", home_.path().c_str());
        qunsetenv("SSH_AUTH_SOCK");
    }

    void logsInWithEachKindOfKey()
    {
        for (const std::string type : {"ed25519", "ecdsa", "rsa"}) {
            const Sshd server({.userKey = type, .passphrase = "pass phrase", .hostKeys = {type}});
            QCOMPARE(problemWith(withSecret(server, "pass phrase")), "");
            WP_VERIFY_CONTAINS(problemWith(withSecret(server, "wrong")), "passphrase");
            WP_VERIFY_CONTAINS(problemWith(server.connection()), "passphrase");
        }
    }

    void logsInWithTheAgentOrTheUsualKey()
    {
        const Sshd server({.userKey = "rsa"});
        ConnectionConfig connection = server.connection();
        connection.keyFile.clear();
        WP_VERIFY_CONTAINS(problemWith(connection), "rejected");

        home_.write(".ssh/id_rsa", server.scratch.read("user"));
        QCOMPARE(problemWith(connection), "");
        std::filesystem::remove_all(home_.path(".ssh"));

        const BackgroundProgram agent({{"ssh-agent", "-D", "-a", home_.path("agent")}}, home_.path("agent.log"));
        waitUntil([&] { return home_.exists("agent"); }, "the agent");
        qputenv("SSH_AUTH_SOCK", home_.path("agent").c_str());
        waitUntil([&] { return runToEnd({{"ssh-add", server.scratch.path("user")}}).code == 0; }, "ssh-add");
        QCOMPARE(problemWith(connection), "");
    }

    void logsInWithAPassword()
    {
        if (!Sshd::canMakeAccounts())
            QSKIP("An account for the server needs root.");
        for (const char* settings : {"PasswordAuthentication yes", "KbdInteractiveAuthentication yes\nUsePAM yes"}) {
            const Sshd server({.settings = settings, .password = "s3cret wörd"});
            QCOMPARE(problemWith(withSecret(server, "s3cret wörd")), "");
            QCOMPARE(testConnection(withSecret(server, "wrong"), {}).error().kind, ErrorKind::LoginRejected);
        }
    }

    void logsInWithBothAKeyAndAPassword()
    {
        if (!Sshd::canMakeAccounts())
            QSKIP("An account for the server needs root.");
        const Sshd server(
            {.settings = "PasswordAuthentication yes\nAuthenticationMethods publickey,password", .password = "s3cret"});
        std::filesystem::permissions(server.scratch.path(), std::filesystem::perms::others_exec,
                                     std::filesystem::perm_options::add);
        ConnectionConfig connection = withSecret(server, "s3cret");
        connection.keyFile = server.scratch.path("user");
#ifdef __SANITIZE_ADDRESS__
        const __lsan::ScopedDisabler knownLeak; // libssh2 1.11 drops its first list of methods when asked for a second.
#endif
        QCOMPARE(problemWith(connection), "");
    }

    void aRejectedLoginWaitsFifteenMinutesOrForTheOperator()
    {
        Sshd server;
        const std::string authorised = server.scratch.read("user.pub");
        server.scratch.write("user.pub", "");
        const auto clock = std::make_shared<SkippingClock>();
        const auto source = openRemoteSource(server.connection(), "/", clock);
        const auto triesAfter = [&](Millis span) {
            clock->skipped += span;
            return source->openRoot({}).error().kind == ErrorKind::LoginRejected ? server.relay().connections() : -1;
        };
        QCOMPARE(triesAfter(0s), 1);
        QCOMPARE(triesAfter(14min), 1);
        QCOMPARE(triesAfter(1min), 2);
        server.scratch.write("user.pub", authorised);
        QCOMPARE(triesAfter(1min), 2);
        source->allowRetry();
        must(source->openRoot({}));
    }

    void reconnectsWithBackOff()
    {
        Sshd server;
        const auto clock = std::make_shared<SkippingClock>();
        const auto source = openRemoteSource(server.connection(), "/", clock);
        server.relay().failAfter(0, Relay::Fault::Cut);
        for (int tick = 0; tick < 40; ++tick, clock->skipped += 250ms)
            QVERIFY(!source->openRoot({}));
        QCOMPARE(server.relay().connections(), 6); // at 0, 0.25, 0.75, 1.75, 3.75 and 7.75 s
        server.relay().mend();
        clock->skipped += 30s;
        must(source->openRoot({}));
    }

    void judgesHostKeys()
    {
        using Verdict = HostKey::Verdict;
        Sshd server({.hostKeys = {"ed25519", "ecdsa"}});
        const std::string host = "[127.0.0.1]:" + std::to_string(server.relay().port());
        const std::string key = " " + server.scratch.read("ed25519.pub");
        const std::string other = " " + server.scratch.read("user.pub");
        const auto verdictWith = [&](const std::string& knownHosts) {
            server.scratch.write("known_hosts", knownHosts);
            return must(fetchHostKey(server.connection(), {})).verdict;
        };
        QCOMPARE(verdictWith(host + " " + server.scratch.read("ecdsa.pub")), Verdict::Trusted);
        QCOMPARE(verdictWith("nonsense\n@what is this\n|1|x y z\n" + host + other + "a," + host + key),
                 Verdict::Trusted);
        QCOMPARE(verdictWith("[127.0.0.?]:*" + key), Verdict::Trusted);
        QCOMPARE(verdictWith("*,!" + host + key), Verdict::Unknown);
        QCOMPARE(verdictWith("127.0.0.1" + key + "#" + host + key + "@cert-authority " + host + key), Verdict::Unknown);
        WP_VERIFY_CONTAINS(problemWith(server.connection()), "unknown");
        QCOMPARE(verdictWith(host + other), Verdict::Changed);
        WP_VERIFY_CONTAINS(problemWith(server.connection()), "changed");
        QCOMPARE(verdictWith(host + key + "@revoked *" + key), Verdict::Revoked);
        WP_VERIFY_CONTAINS(problemWith(server.connection()), "revoked");
        QVERIFY(!toText(server.log()).contains("Accepted"));

        runOrThrow({{"ssh-keygen", "-H", "-f", server.scratch.write("known_hosts", host + key)}});
        QVERIFY(server.scratch.read("known_hosts").starts_with("|1|"));
        QCOMPARE(problemWith(server.connection()), "");
    }

    void trustsOnlyAnUnknownKey()
    {
        Sshd server;
        ConnectionConfig connection = server.connection();
        connection.knownHosts = server.scratch.path("new/known_hosts");
        const HostKey key = must(fetchHostKey(connection, {}));
        WP_VERIFY_CONTAINS(toText(runOrThrow({{"ssh-keygen", "-l", "-f", server.scratch.path("ed25519.pub")}})),
                           key.fingerprint + " ");
        must(trustHostKey(connection, key));
        QCOMPARE(problemWith(connection), "");

        server.scratch.write("new/known_hosts", sshServerName(connection) + " " + server.scratch.read("user.pub"));
        QVERIFY(!trustHostKey(connection, key));
        WP_VERIFY_CONTAINS(problemWith(connection), "changed");
    }

    void sharesFewConnectionsAmongManyCalls()
    {
        for (const auto& [settings, most] : {std::pair("", 2), std::pair("MaxSessions 1", 4)}) {
            Sshd server({.settings = settings, .delay = 1ms});
            for (int number = 0; number < 640; ++number)
                server.scratch.write("root/" + std::to_string(number % 16) + "/" + std::to_string(number), "");
            const auto source = openRemoteSource(server.connection(), server.scratch.path("root"));
            std::vector<std::future<size_t>> counts(16);
            for (size_t folder = 0; folder < counts.size(); ++folder) {
                counts[folder] = std::async(std::launch::async, [&source, folder] {
                    size_t count = 0;
                    for (int round = 0; round < 10; ++round)
                        count += Listed(*source, std::to_string(folder) + "/").files.size();
                    return count;
                });
            }
            for (std::future<size_t>& count : counts)
                QCOMPARE(count.get(), 400U);
            QVERIFY(server.relay().connections() <= most);
        }
    }

    void oneListingAnswersForAThousandNames()
    {
        Sshd server;
        std::vector<std::string> names;
        for (int number = 0; number < 1000; ++number)
            server.scratch.write("root/" + names.emplace_back(std::to_string(number)), "");
        const auto source = openRemoteSource(server.connection(), server.scratch.path("root"));
        must(source->openRoot({}));
        const int before = server.relay().requests();
        const FolderLookup looked = must(source->lookUp("", names, {}));
        QCOMPARE(std::ranges::count(looked.names, Lookup::Answer::Present, &Lookup::answer), 1000);
        QVERIFY(server.relay().requests() - before < 30);
    }

    void aFolderThatCannotBeEnteredIsNotEmpty()
    {
        const Sshd server;
        server.scratch.write("root/d/a", "");
        std::filesystem::permissions(server.scratch.path("root/d"), std::filesystem::perms::owner_read);
        const Listed listed(*openRemoteSource(server.connection(), server.scratch.path("root")), "d/");
        std::filesystem::permissions(server.scratch.path("root/d"), std::filesystem::perms::owner_all);
        QCOMPARE(listed.outcome(), Listing::Outcome::Incomplete);
    }

    void relativePathsStartAtTheHomeFolder()
    {
        home_.write("start/in/b/x", "");
        home_.makeFolder("start/in/a");
        const Sshd server({.settings = "ForceCommand internal-sftp -d " + home_.path("start")});
        const RemoteBrowser browser(server.connection());
        QCOMPARE(must(browser.folders("", {})), std::vector<std::string>{"in"});
        QCOMPARE(must(browser.folders("~/in", {})), (std::vector<std::string>{"a", "b"}));
        QVERIFY(!browser.folders("nowhere", {}));
        must(openRemoteSource(server.connection(), "in")->rename("/~/in/b/x", "/~/done/b/x", {Cancellation()}));
        QVERIFY(home_.exists("start/done/b/x"));
    }
};

WP_SUITE(TestSftp)
#include "test_sftp.moc"
