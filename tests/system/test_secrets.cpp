#include "base/text.h"
#include "tests/support/file_servers.h"
#include "tests/support/http_receiver.h"
#include "tests/support/suite.h"

#include <csignal>

using namespace wp;
using namespace wp::test;

/// Through the command line, since a process cannot change its bus once it has one.
class TestSecrets : public QObject {
    Q_OBJECT

    static constexpr const char* secret = "c0rrect-h0rse-battery";

    /// A desktop session of its own, with a server whose key needs the secret.
    struct Desk {
        Desk()
        {
            scratch.write("files/a.csv", "x");
            scratch.write(
                "kept/watchpost.toml",
                "version = 1\n" + server.toml() +
                    "secret = 'keychain'\n[[watch]]\nname = 'w'\nconnection = 'p'\n"
                    "state_dir = 'state'\nfirst_start = 'EMIT_EXISTING'\nwait_until_stable = false\n"
                    "minimum_age_ms = 0\nroot = '" +
                    scratch.path("files") +
                    "'\n[[watch.action]]\ntype = 'command'\nargv = ['sh', '-c', 'env; cat /proc/$PPID/cmdline']\n"
                    "[[watch.action]]\ntype = 'webhook'\nsecret = 'keychain:hook'\nurl = '" +
                    receiver.url() + "'");
        }

        Program inSession(Program program) const
        {
            program.environment = {{"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + scratch.path("bus")},
                                   {"HOME", scratch.makeFolder("home")},
                                   {"XDG_RUNTIME_DIR", scratch.path()}};
            for (const char* name :
                 {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CURRENT_DESKTOP", "KDE_SESSION_VERSION", "DESKTOP_SESSION",
                  "DISPLAY", "WAYLAND_DISPLAY", "GNOME_KEYRING_CONTROL", "SSH_AUTH_SOCK"})
                program.environment[name] = std::nullopt;
            return program;
        }

        void startKeychain()
        {
            // No service folders, so that the bus starts nothing by itself.
            const std::string settings =
                "<busconfig><type>session</type><listen>unix:path=" + scratch.path("bus") +
                "</listen><policy context='default'><allow send_destination='*'/><allow receive_sender='*'/>"
                "<allow own='*'/></policy></busconfig>";
            bus.emplace(inSession({{"dbus-daemon", "--nofork", "--print-address", "--config-file",
                                    scratch.write("bus.conf", settings)}}),
                        scratch.path("bus.log"));
            bus->waitForLog("unix:path");
            startKeyring();
        }

        void startKeyring()
        {
            const Fd password = must(inputOf("login password"));
            keyring.emplace(
                inSession({.argv = {"gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"},
                           .input = password.get()}),
                scratch.path("keyring.log"));
            waitUntil(
                [&] {
                    return askKeychain({"org.freedesktop.Secret.Service.ReadAlias", "string:default"})
                        .contains("login");
                },
                "the keychain");
        }

        QString askKeychain(std::vector<std::string> call) const
        {
            call.insert(call.begin(), {"dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.secrets",
                                       "/org/freedesktop/secrets"});
            return toText(runToEnd(inSession({call})).output);
        }

        /// "<exit code>: <output>"
        QString cli(std::vector<std::string> arguments, const std::string& input = {})
        {
            arguments.insert(arguments.end(), {"--config", scratch.path("kept/watchpost.toml")});
            const ProgramResult result = runToEnd(inSession(cliProgram(arguments)), input);
            printed += result.output;
            return filled("exit %1: %2", result.code, result.output);
        }

        Scratch scratch;
        Sshd server{{.passphrase = secret}};
        HttpReceiver receiver;
        std::optional<BackgroundProgram> bus;
        std::optional<BackgroundProgram> keyring;
        std::string printed;
    };

private slots:
    void aStoredSecretIsUsedAndWrittenNowhere()
    {
        Desk desk;
        desk.startKeychain();
        WP_VERIFY_CONTAINS(desk.cli({"connection", "test", "p"}), "has no secret");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", "p"}, std::string(secret) + "\n"), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", "hook"}, secret), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "test", "p"}), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"run", "--once"}), "exit 0");
        QVERIFY(desk.receiver.requests().at(0).headers.contains("webhook-signature"));
        WP_VERIFY_CONTAINS(desk.cli({"events", "--json"}), "a.csv");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", "p", "--reason", "rotated"}, secret), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"history"}), "\"rotated\"  secret stored for p");
        WP_VERIFY_CONTAINS(desk.cli({"status", "--json"}), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"backup", "--to", desk.scratch.path("kept/backup.tar.gz")}), "exit 0");
        runOrThrow({{"gzip", "-d", desk.scratch.path("kept/backup.tar.gz")}});

        std::map<std::string, std::string> searched = desk.scratch.contents();
        QVERIFY(searched.contains("kept/state/w.events.db") && searched.contains("kept/backup.tar"));
        searched["what was printed"] = desk.printed;
        for (const auto& [name, content] : searched)
            QVERIFY2(content.find(secret) == std::string::npos, name.c_str());
    }

    void aRestartedKeychainIsReadAgain()
    {
        Desk desk;
        desk.startKeychain();
        for (const char* entry : {"p", "hook"})
            WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", entry}, secret), "exit 0");
        const std::string config = desk.scratch.path("kept/watchpost.toml");
        const BackgroundProgram run(desk.inSession(cliProgram({"run", "--config", config})), desk.scratch.path("log"));
        waitUntil([&] { return desk.receiver.count() == 1; }, "the first event");

        desk.keyring->end(SIGKILL);
        desk.startKeyring();
        desk.server.relay().mend();
        desk.scratch.write("files/b.csv", "x");
        WP_VERIFY_CONTAINS(desk.cli({"rescan"}), "exit 0");
        waitUntil([&] { return desk.receiver.count() == 2; }, "the second event");
        QVERIFY2(!toText(run.log()).contains("keychain"), run.log().c_str());
    }

    void aLockedKeychainIsNotAWrongPassword()
    {
        Desk desk;
        desk.startKeychain();
        WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", "p"}, secret), "exit 0");
        WP_VERIFY_CONTAINS(desk.askKeychain({"org.freedesktop.Secret.Service.Lock",
                                             "array:objpath:/org/freedesktop/secrets/collection/login"}),
                           "login");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "test", "p"}), "keychain is locked");
        QCOMPARE(desk.server.relay().connections(), 0);
    }

    void anAbsentKeychainIsNotAWrongPassword()
    {
        Desk desk;
        WP_VERIFY_CONTAINS(desk.cli({"connection", "set-secret", "p"}, secret), "No keychain");
        const QString run = desk.cli({"run", "--once"});
        WP_VERIFY_CONTAINS(run, "exit 5");
        WP_VERIFY_CONTAINS(run, "No keychain");
        QCOMPARE(desk.server.relay().connections(), 0);
    }

    void trustShowsTheFingerprintAndAsks()
    {
        Desk desk;
        desk.server.scratch.write("known_hosts", "");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "p"}), "exit 2");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "p", "--dry-run"}), "SHA256:");
        QCOMPARE(desk.server.scratch.read("known_hosts"), "");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "p", "--yes"}), "exit 0");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "p"}), "trusted already");

        desk.server.scratch.write("known_hosts", "* " + desk.server.scratch.read("user.pub"));
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "p", "--yes"}), "exit 5");
        WP_VERIFY_CONTAINS(desk.cli({"connection", "trust", "q"}), "Choose from: p");
    }
};

WP_SUITE(TestSecrets)
#include "test_secrets.moc"
