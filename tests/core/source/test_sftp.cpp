#include "base/text.h"
#include "source/connection_tools.h"
#include "source/open_source.h"
#include "tests/support/file_servers.h"
#include "tests/support/listed.h"
#include "tests/support/suite.h"

#include <csignal>
#include <filesystem>

using namespace wp;
using namespace wp::test;

class TestSftp : public QObject {
    Q_OBJECT

    struct Agent {
        explicit Agent(const Scratch& scratch)
            : program({{"ssh-agent", "-D", "-a", scratch.path("agent")}}, scratch.path("agent.log"))
        {
            qputenv("SSH_AUTH_SOCK", scratch.path("agent").c_str());
        }

        static void add(const std::string& key)
        {
            waitUntil([&] { return runToEnd({{"ssh-add", key}}).code == 0; }, "ssh-add");
        }

        BackgroundProgram program;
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

        const Agent agent(server.scratch);
        Agent::add(server.scratch.path("user"));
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
        for (const std::string order : {"publickey,password", "password,publickey", "keyboard-interactive,publickey",
                                        "password,publickey publickey,password"}) {
            const Sshd server({.settings = "PasswordAuthentication yes\nKbdInteractiveAuthentication yes\nUsePAM yes\n"
                                           "AuthenticationMethods " +
                                           order,
                               .password = "s3cret"});
            std::filesystem::permissions(server.scratch.path(), std::filesystem::perms::others_exec,
                                         std::filesystem::perm_options::add);
            ConnectionConfig connection = withSecret(server, "s3cret");
            connection.keyFile = server.scratch.path("user");
            QCOMPARE(problemWith(connection), "");
        }
    }

    void aPassphraseIsNotSentAsAPassword()
    {
        const Sshd server({.passphrase = "pass phrase", .settings = "PasswordAuthentication yes\nLogLevel VERBOSE"});
        server.scratch.write("user.pub", "");
        WP_VERIFY_CONTAINS(problemWith(withSecret(server, "pass phrase")), "rejected");
        WP_VERIFY_CONTAINS(toText(server.log()), "Failed publickey");
        QVERIFY(!toText(server.log()).contains("Failed password"));
    }

    void theAgentIsAskedForTheKeyFileOnly()
    {
        const Sshd server({.passphrase = "pass phrase", .settings = "MaxAuthTries 1"});
        const Agent agent(server.scratch);
        for (const char* name : {"first", "second"}) {
            runOrThrow({{"ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", server.scratch.path(name)}});
            Agent::add(server.scratch.path(name));
        }
        WP_VERIFY_CONTAINS(problemWith(server.connection()), "passphrase");

        std::filesystem::copy(server.scratch.path("user"), server.scratch.path("opened"));
        runOrThrow({{"ssh-keygen", "-q", "-p", "-P", "pass phrase", "-N", "", "-f", server.scratch.path("opened")}});
        Agent::add(server.scratch.path("opened"));
        QCOMPARE(problemWith(server.connection()), "");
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
        QCOMPARE(verdictWith("*,!127.0.0.1,!" + host + key), Verdict::Unknown);
        QCOMPARE(verdictWith("127.0.0.1" + key), Verdict::Trusted);
        QCOMPARE(verdictWith("127.0.0.1" + key + host + other), Verdict::Changed);
        QCOMPARE(verdictWith("127.0.0.1" + other + "#" + host + key + "@cert-authority " + host + key),
                 Verdict::Unknown);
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

    void alsoReadsTheSystemsHostKeys()
    {
        const Sshd server;
        const std::string blob = must(fetchHostKey(server.connection(), {})).blob;
        const std::string systemFile = server.scratch.write("system", server.scratch.read("known_hosts"));
        server.scratch.write("known_hosts", "");
        const KnownHosts known = must(KnownHosts::read(server.connection(), systemFile));
        QCOMPARE(known.judge(blob).verdict, HostKey::Verdict::Trusted);
        WP_VERIFY_CONTAINS(known.judge(blob + "other").problem, toText(systemFile));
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

    /// The files of /proc have the size 0, and give about a page for each read.
    void downloadsThroughShortReadsAndFalseSizes()
    {
        const Sshd server;
        const auto source = openRemoteSource(server.connection(), "/proc");
        const BackgroundProgram still(cliProgram({"run", home_.makeFolder("in")}), home_.path("run.log"));
        still.waitForLog("ready");
        ::kill(still.id(), SIGSTOP);
        const std::string folder = "/proc/" + std::to_string(still.id());
        waitUntil([&] { return toText(runOrThrow({{"cat", folder + "/stat"}})).contains(") T "); }, "the stop");
        const std::string content = runOrThrow({{"cat", folder + "/maps"}});
        QVERIFY(content.size() > 30'000); // More than libssh2 asks for at once.
        for (const int64_t listedSize : {int64_t{0}, std::ssize(content)}) {
            std::string got;
            must(source->download(folder + "/maps", listedSize, appendingTo(got), {Cancellation()}));
            QCOMPARE(got, content);
        }
    }

    void theEndOfTheServersSftpProcessIsALostConnectionAtOnce_data()
    {
        QTest::addColumn<QString>("pipeline");
        QTest::newRow("within an answer") << "/usr/lib/openssh/sftp-server | stdbuf -o0 head -c 100000";
        QTest::newRow("between two") << "stdbuf -o0 head -c 2000 | /usr/lib/openssh/sftp-server";
    }

    void theEndOfTheServersSftpProcessIsALostConnectionAtOnce()
    {
        QFETCH(QString, pipeline);
        const Sshd server({.settings = "ForceCommand " + toBytes(pipeline)});
        const std::string file = server.scratch.write("root/a", std::string(5'000'000, 'x'));
        const auto source = openRemoteSource(server.connection(), server.scratch.path("root"));
        std::string got;
        const Result<> downloaded = source->download(file, 5'000'000, appendingTo(got), {Cancellation()});
        QVERIFY(!downloaded);
        QCOMPARE(downloaded.error().kind, ErrorKind::Unavailable);
        WP_VERIFY_CONTAINS(downloaded.error().message, systemMessage(ECONNRESET));
    }

    void aListingEndsAtItsTimeLimit()
    {
        Sshd server({.delay = 20ms});
        for (int number = 0; number < 1000; ++number)
            server.scratch.write("root/" + std::to_string(number), "");
        ConnectionConfig connection = server.connection();
        connection.listingTimeout = 100ms;
        const auto source = openRemoteSource(connection, server.scratch.path("root"));
        const Listing listing = must(Listed(*source, "").result);
        QCOMPARE(listing.outcome, Listing::Outcome::Incomplete);
        WP_VERIFY_CONTAINS(listing.problem, "listing_timeout_ms");
        must(source->openRoot({}));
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
