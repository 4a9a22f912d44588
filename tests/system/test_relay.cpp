#include "client/all_calls.h"
#include "client/local_client.h"
#include "client/relay/relay_client.h"
#include "platform/local_socket.h"
#include "platform/this_process.h"
#include "tests/support/cli_rig.h"
#include "tests/support/suite.h"

#include <sys/inotify.h>

#include <future>

using namespace wp;
using namespace wp::test;

/// `watchpost-cli relay` as a process, and the client at its other end.
class TestRelay : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    static std::string relayCommand(const CliRig& rig, const std::string& options = {})
    {
        return cliProgram({}).argv.at(0) + " relay --config " + rig.path("watchpost.toml") + ' ' + options;
    }

    static std::string introduction(int protocol = protocolVersion)
    {
        return "echo '{\"protocol\":" + std::to_string(protocol) + ",\"version\":\"9\"}'; ";
    }

    static std::shared_ptr<RelayClient> connected(const std::string& command, const RelayPatience& patience = {})
    {
        auto client = std::make_shared<RelayClient>(command, patience);
        if (!QTest::qWaitFor([&] { return client->link().relay.has_value(); }, patienceMs))
            throw std::runtime_error("No relay answered: " + toBytes(client->link().problem));
        return client;
    }

    static QString problemOf(const std::string& command)
    {
        const RelayClient client(command);
        return QTest::qWaitFor([&] { return client.link().state == Link::State::Lost; }, patienceMs)
                   ? client.link().problem
                   : QString();
    }

    template <class... Calls>
    static std::vector<CallSignature> signaturesOf(CallList<Calls...> /*list*/)
    {
        return {Calls::signature...};
    }

private slots:
    void answersEveryLineAndEndsWithItsInput()
    {
        const CliRig rig;
        const ProgramResult result = runToEnd(cliProgram({"relay", "--config", rig.path("watchpost.toml")}),
                                              "not json\r\n\n{\"id\":2,\"call\":\"fly\"}\r\n"
                                              "{\"id\":3,\"call\":\"survey\",\"protocol\":99}\n"
                                              "{\"id\":4,\"call\":\"list_events\",\"arguments\":{\"limit\":-1}}\n"
                                              "{\"id\":5,\"call\":\"read_config\"}");
        QCOMPARE(result.code, 0);
        const QStringList lines = toText(result.output).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 6);
        const QJsonObject first = fromLine(toBytes(lines.first()));
        QCOMPARE(first["protocol"], protocolVersion);
        QCOMPARE(first["user"], toText(userName()));
        QCOMPARE(first["read_only"], false);
        QVERIFY(first["version"].isString() && first["host"].isString());
        for (const QString& line : lines.mid(1)) {
            const RelayReply reply = parseRelayLine<RelayReply>(toBytes(line)).value();
            QVERIFY2(reply.error.has_value() == (reply.id != 5), qPrintable(line));
        }
    }

    void passesOverALineThatIsTooLong()
    {
        RelayLines lines;
        QStringList taken;
        const auto take = [&](const std::optional<std::string>& line) { taken += toText(line.value_or("too long")); };
        for (const std::string& piece : {std::string("a\nb"), std::string(longestRequest, 'b'), std::string("b\nc\n")})
            lines.add(piece, take);
        QCOMPARE(taken, (QStringList{"a", "too long", "c"}));
    }

    void readOnlyRefusesEveryChangeAndEveryOtherText()
    {
        const CliRig rig;
        const auto relay = connected(relayCommand(rig, "--read-only"));
        const std::string text = rig.read("watchpost.toml");
        const auto before = rig.contents();
        std::set<std::string> names;
        for (const CallSignature& signature : signaturesOf(AllCalls())) {
            QVERIFY2(names.insert(signature.name).second, signature.name);
            Errand errand;
            const QJsonObject arguments = {{"watch", wire::from(TableRef{text})}};
            const Result<QJsonValue> answer = relay->exchange(signature.name, arguments, errand);
            const bool isRefused = !answer && answer.error().message.contains("read-only");
            // An empty text is not the file's own either.
            const bool sendsOtherText = std::string_view(signature.name) == call::CheckConfig::signature.name;
            QVERIFY2(isRefused == (signature.access != onlyReads || sendsOtherText), signature.name);
        }
        QCOMPARE(rig.contents(), before);

        must(relay->ask(call::PreviewFolder{{text}}));
        const std::string elsewhere = "[[watch]]\nname = 'w'\nroot = '" + rig.path() + "'\n";
        WP_VERIFY_CONTAINS(relay->ask(call::PreviewFolder{{elsewhere}}).error().message, "read-only");
    }

    void keepsTheVariablesOfStepsToItself()
    {
        const CliRig rig("include = '${KIND}'\naction = [{type = 'command', argv = ['load', '${TOKEN}']}]\n");
        const auto relay = connected("KIND=csv TOKEN=hush OTHER=hush " + relayCommand(rig));
        const CheckedConfig file = must(relay->ask(call::ReadConfig())).value();
        QVERIFY(!toText(relayLine(file)).contains("hush"));
        QVERIFY(file.resolved().isValid());
        QCOMPARE(file.resolved().config.watches.at(0).filter.include, QStringList{"csv"});
    }

    void aSaveIsCheckedAndMustStartFromThePresentFile()
    {
        const CliRig rig;
        const auto relay = connected(relayCommand(rig));
        const CheckedConfig first = must(relay->ask(call::ReadConfig())).value();
        WP_VERIFY_CONTAINS(relay->ask(call::SaveConfig{first.digest, first.text + "colour = 1\n"}).error().message,
                           "colour");
        QCOMPARE(rig.read("watchpost.toml"), first.text);

        must(relay->ask(call::SaveConfig{first.digest, first.text + "# 100% ours\n"}));
        WP_VERIFY_CONTAINS(relay->ask(call::SaveConfig{first.digest, first.text}).error().message, "changed the file");
        QCOMPARE(rig.read("watchpost.toml"), first.text + "# 100% ours\n");
    }

    void passesOnWhoActsAndWhy()
    {
        const CliRig rig;
        const WatchConfig watch = loadConfigFile(rig.path("watchpost.toml")).config.watches.at(0);
        rig.makeFolder("state");
        const LocalListener process = must(LocalListener::open(statePathsOf(watch).socket()));
        const auto relay = connected("SUDO_USER=ana SSH_CLIENT='192.0.2.7 50000 22' " + relayCommand(rig));
        Request forged = request::RetryFailed();
        forged.actor = {"somebody", "else", "198.51.100.1"};
        const Subject subject{"w"};
        // It waits for an answer, and ends when the socket below is closed.
        [[maybe_unused]] const auto asked = std::async([&] {
            Errand errand("the disk was full");
            return relay->ask(call::Command{subject, forged}, errand);
        });

        std::string line;
        QVERIFY(waitReadable({process.fd()}, systemClock().now() + 60s));
        const Fd socket = must(process.accept());
        while (!line.ends_with('\n') && waitReadable({socket.get()}, never) && receiveSome(socket.get(), line)) {
        }
        const Actor actor = must(requestFromJson(fromLine(line))).actor;
        QCOMPARE((std::vector{actor.user, actor.sudoUser, actor.sshClient, actor.reason}),
                 (std::vector<std::string>{userName(), "ana", "192.0.2.7", "the disk was full"}));
    }

    void aCallThatLosesItsConnectionIsNotSentAgain()
    {
        const Scratch scratch;
        const std::string hangsUp = introduction() + "head -n 1 >>" + scratch.path("heard");
        const auto relay = connected(hangsUp, {.silence = 10min, .firstRetry = 10ms});
        QCOMPARE(relay->ask(call::ScanNow()).error().kind, ErrorKind::ConnectionLost);
        QTRY_VERIFY_WITH_TIMEOUT(relay->isConnected(), patienceMs);
        QCOMPARE(relay->ask(call::HandOver()).error().kind, ErrorKind::ConnectionLost);
        const QString heard = toText(scratch.read("heard"));
        QVERIFY2(heard.count("scan_now") == 1 && heard.count("hand_over") == 1, qPrintable(heard));
    }

    void silenceIsALostConnection()
    {
        const auto relay =
            connected(introduction() + "cat >/dev/null", {.silence = 300ms, .firstRetry = 1h, .longestRetry = 1h});
        QTRY_VERIFY_WITH_TIMEOUT(relay->link().problem.contains("no answer"), patienceMs);
        QCOMPARE(relay->ask(call::ScanNow()).error().kind, ErrorKind::Unavailable);
    }

    void waitsLongerAfterEachFailure()
    {
        RelayClient relay("false", {.firstRetry = 1h, .longestRetry = 3h});
        const auto hoursLeft = [&] {
            const Instant retryAt = relay.link().retryAt;
            return retryAt == never ? 0 : std::chrono::round<std::chrono::hours>(retryAt - systemClock().now()).count();
        };
        for (const int hours : {1, 2, 3}) {
            QTRY_COMPARE_WITH_TIMEOUT(hoursLeft(), hours, patienceMs);
            relay.connectNow();
        }
    }

    void saysWhyThereIsNoConnection()
    {
        QCOMPARE(problemOf("echo 'sudo: a password is required' >&2; exit 1"), "sudo: a password is required");
        QCOMPARE(problemOf("echo This account is currently not available."),
                 "This account is currently not available.");
        WP_VERIFY_CONTAINS(problemOf(introduction(protocolVersion + 1) + "cat"), "same release");
        QVERIFY(connected("echo Welcome; " + introduction() + "cat >/dev/null")->isConnected());
    }

    void aSurveyOpensAGroupsDatabaseOnlyAfterItHasChanged()
    {
        const CliRig rig("[[group]]\nname = 'g'\ntopics = ['w']\nbatch_min_delay_ms = 0\nadded_topic_delay_ms = 0\n");
        const auto run = rig.start();
        const auto client = std::make_shared<LocalClient>(rig.path("watchpost.toml"));
        const Fd opens(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
        const auto isOpenedBy = [&](const call::TakeSurvey& survey, int times) {
            for (int time = 0; time < times; ++time)
                must(client->ask(survey));
            std::array<char, 4096> notifications{};
            return readSome(opens.get(), notifications, "inotify").value_or(0) > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(rig.exists("state/g.group.db"), patienceMs);
        QVERIFY(::inotify_add_watch(opens.get(), rig.path("state/g.group.db").c_str(), IN_OPEN) >= 0);
        rig.put("a.csv");
        run->takeEvents(1);
        QVERIFY(!isOpenedBy({.withBatches = false}, 10));
        QVERIFY(QTest::qWaitFor([&] { return isOpenedBy({}, 1); }, patienceMs));
        QVERIFY(QTest::qWaitFor([&] { return !isOpenedBy({}, 10); }, patienceMs));
    }
};

WP_SUITE(TestRelay)
#include "test_relay.moc"
