#include "base/text.h"
#include "delivery/actions/webhook.h"
#include "tests/support/http_receiver.h"
#include "tests/support/step_rig.h"
#include "tests/support/suite.h"
#include "tests/support/tls.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <ctime>

using namespace wp;
using namespace wp::test;

class TestWebhookStep : public QObject {
    Q_OBJECT

    static std::string hook(const std::string& url, const std::string& more = {})
    {
        return "type = 'webhook'\nurl = '" + url + "'\n" + more;
    }

    static ActionOutcome post(const std::string& action)
    {
        const Scratch scratch;
        return StepRig(scratch, action).run({.id = "id", .json = "{}"});
    }

    static ActionOutcome answeredWith(const HttpAnswer& answer, const std::string& more = {})
    {
        const HttpReceiver receiver([&](const HttpRequest&) { return answer; });
        return post(hook(receiver.url(), more));
    }

private slots:
    void aBodyOfItsOwnIsFilledInEscapedAndSigned()
    {
        const Scratch scratch;
        const HttpReceiver receiver;
        const std::string name = "say \"x\", \\ {size}\né";
        scratch.write("in/" + name, "abc");
        scratch.write("key", "secret");
        const StepRig rig(
            scratch, hook(receiver.url(),
                          "secret = 'file:key'\nbody = '{\"file\":{\"name\":\"{short_filename}\"},\"size\":{size}}'"));
        WP_VERIFY_STEP(rig.runFor(name), Succeeded);
        const HttpRequest request = receiver.requests().at(0);
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(request.body)).object(),
                 (QJsonObject{{"file", QJsonObject{{"name", toText(name)}}}, {"size", 3}}));
        QCOMPARE(request.headers.at("webhook-signature"),
                 webhookSignature("secret", request.headers.at("webhook-id"),
                                  std::stoll(request.headers.at("webhook-timestamp")), request.body));
    }

    void postsEventsOverOneConnection()
    {
        const Scratch scratch;
        const HttpReceiver receiver;
        const StepRig rig(scratch, hook(receiver.url() + "/hook"));
        scratch.write("in/a.csv", "x");
        const ActionInput input = rig.eventFor("a.csv");
        for (int round = 0; round < 3; ++round)
            WP_VERIFY_STEP(rig.run(input), Succeeded);
        const HttpRequest request = receiver.requests().at(2);
        QCOMPARE(request.target, "/hook");
        QCOMPARE(request.body, input.json);
        QCOMPARE(request.headers.at("idempotency-key"), input.id);
        QCOMPARE(request.headers.at("content-type"), "application/json");
        QVERIFY(!request.headers.contains("webhook-signature"));
        QCOMPARE(receiver.connections(), 1);
    }

    void statusPicksTheOutcome()
    {
        WP_VERIFY_STEP(answeredWith({202}), Succeeded);
        WP_VERIFY_STEP(answeredWith({408}), Retry);
        WP_VERIFY_STEP(answeredWith({429}), Unavailable);
        WP_VERIFY_STEP(answeredWith({500}), Unavailable);
        const ActionOutcome refused = answeredWith({422, "", "no such customer"});
        WP_VERIFY_STEP(refused, Fatal);
        QCOMPARE(refused.output, "no such customer");
    }

    void passesOnRetryAfter()
    {
        QCOMPARE(answeredWith({429, "Retry-After: 7\r\n"}).retryAfter, 7s);
        // libcurl counts from time(), which is up to one kernel tick behind the clock that Qt reads.
        const std::time_t due = std::time(nullptr) + 600;
        const QString date =
            QLocale::c().toString(QDateTime::fromSecsSinceEpoch(due).toUTC(), "ddd, dd MMM yyyy hh:mm:ss");
        const auto wait = answeredWith({503, "Retry-After: " + toBytes(date) + " GMT\r\n"}).retryAfter;
        QVERIFY(wait <= 600s);
        QVERIFY(wait >= std::chrono::seconds(due - std::time(nullptr)));
        QVERIFY(!answeredWith({429, "Retry-After: soon\r\n"}).retryAfter);
    }

    void followsNoRedirect()
    {
        const HttpReceiver elsewhere;
        WP_VERIFY_STEP(answeredWith({307, "Location: " + elsewhere.url() + "\r\n"}), Fatal);
        QCOMPARE(elsewhere.connections(), 0);
    }

    void noConnectionMeansDownAndHidesTheTokenInTheAddress()
    {
        const ActionOutcome outcome = post(hook("http://127.0.0.1:" + std::to_string(freeLoopbackPort()) + "/t0ken"));
        WP_VERIFY_STEP(outcome, Unavailable);
        QVERIFY(!outcome.message.contains("t0ken"));
        QVERIFY(outcome.unanswered);
        QVERIFY(!answeredWith({503}).unanswered);
    }

    void aConnectionCutInTheHandshakeOrTheAnswerMeansDown()
    {
        const LoopbackServer hangsUp(receiveFrom);
        const ActionOutcome inHandshake = post(hook("https://127.0.0.1:" + std::to_string(hangsUp.port())));
        WP_VERIFY_STEP(inHandshake, Unavailable);
        QVERIFY(inHandshake.unanswered);

        for (const std::string part :
             {"HT", "HTTP/1.1 2", "HTTP/1.1 100 Continue\r\n\r\n", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf",
              "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n9\r\nhalf"}) {
            const LoopbackServer cutsShort([&](int socket) {
                receiveFrom(socket);
                sendTo(socket, part);
            });
            WP_VERIFY_STEP(post(hook("http://127.0.0.1:" + std::to_string(cutsShort.port()))), Unavailable);
        }
    }

    void aHangIsTimedOutOrCancelled()
    {
        WP_VERIFY_STEP(answeredWith({0}, "timeout_ms = 1000"), Retry);
        const Scratch scratch;
        const HttpReceiver receiver([](const HttpRequest&) { return HttpAnswer{0}; });
        StepRig rig(scratch, hook(receiver.url(), "timeout_ms = 3600000"));
        WP_VERIFY_STEP(rig.runAndCancel({.id = "id"}, [&] { return receiver.count() == 1; }), Interrupted);
    }

    void postsOverTlsOnlyToAVerifiedServer()
    {
        const Certificate certificate;
        const HttpReceiver receiver;
        const TlsFront front(certificate, receiver.port());
        const std::string port = std::to_string(front.port());
        const auto trusting = [](const std::string& file) { return "ca_file = '" + file + "'"; };
        const Certificate other;
        for (const std::string& step :
             {hook("https://localhost:" + port), hook("https://localhost:" + port, trusting(other.file())),
              hook("https://localhost:" + port, trusting("missing")),
              hook("https://127.0.0.1:" + port, trusting(certificate.file()))}) {
            const ActionOutcome outcome = post(step);
            WP_VERIFY_STEP(outcome, Retry);
            WP_VERIFY_CONTAINS(outcome.message, "certificate");
        }
        QCOMPARE(receiver.count(), 0U);
        WP_VERIFY_STEP(post(hook("https://localhost:" + port, trusting(certificate.file()))), Succeeded);
        QCOMPARE(receiver.requests().at(0).body, "{}");
    }

    /// OpenSSL writes to its socket without MSG_NOSIGNAL, also after the client has hung up.
    void testsRunWithBrokenPipesIgnored() { QVERIFY(std::signal(SIGPIPE, SIG_IGN) == SIG_IGN); }

    void loopbackBypassesTheProxy()
    {
        const HttpReceiver proxy;
        qputenv("http_proxy", proxy.url().c_str());
        const ActionOutcome outcome = answeredWith({200});
        qunsetenv("http_proxy");
        WP_VERIFY_STEP(outcome, Succeeded);
        QCOMPARE(proxy.connections(), 0);
    }

    void aNameCannotChangeTheRequest()
    {
        const Scratch scratch;
        const HttpReceiver receiver;
        const StepRig rig(scratch, hook(receiver.url() + "/in/{stem}/x?f={relative_path}",
                                        "headers = { X-Name = '{short_filename}' }"));
        for (const char* name : {"d/a&b=#\r\nEvil: 1", "...csv"}) {
            scratch.write(std::string("in/") + name, "x");
            WP_VERIFY_STEP(rig.runFor(name), Succeeded);
        }
        const std::vector<HttpRequest> requests = receiver.requests();
        QCOMPARE(requests[0].target, "/in/a%26b%3D%23%0D%0AEvil%3A%201/x?f=d%2Fa%26b%3D%23%0D%0AEvil%3A%201");
        QCOMPARE(requests[0].headers.at("x-name"), "a&b=#%0D%0AEvil: 1");
        QCOMPARE(requests[1].target, "/in/__/x?f=...csv");
    }

    void signatureMatchesThePublishedExample()
    {
        for (const std::string prefix : {"whsec_", ""})
            QCOMPARE(webhookSignature(prefix + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek",
                                      1614265330, R"({"test": 2432232314})"),
                     "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    void signsWithASecretFromAFileOrTheEnvironment()
    {
        const Scratch scratch;
        scratch.write("key", "whsec_c2VjcmV0\n");
        qputenv("HOOK_KEY", "whsec_c2VjcmV0");
        for (const std::string where : {"file:key", "env:HOOK_KEY"}) {
            const HttpReceiver receiver;
            const StepRig rig(scratch, hook(receiver.url(), "secret = '" + where + "'"));
            WP_VERIFY_STEP(rig.run({.id = "id", .json = "{}"}), Succeeded);
            const auto headers = receiver.requests().at(0).headers;
            const int64_t timestamp = std::stoll(headers.at("webhook-timestamp"));
            QVERIFY(std::abs(timestamp - QDateTime::currentSecsSinceEpoch()) < 300);
            QCOMPARE(headers.at("webhook-id"), "id");
            QCOMPARE(headers.at("webhook-signature"), webhookSignature("secret", "id", timestamp, "{}"));
        }
    }

    void sendsNothingUnsignedWhenTheSecretIsMissing()
    {
        const HttpReceiver receiver;
        WP_VERIFY_CONTAINS(post(hook(receiver.url(), "secret = 'env:NO_SUCH_KEY'")).message, "NO_SUCH_KEY");
        WP_VERIFY_CONTAINS(post(hook(receiver.url(), "secret = 'file:no-such-key'")).message, "no-such-key");
        QCOMPARE(receiver.connections(), 0);
    }
};

WP_SUITE(TestWebhookStep)
#include "test_webhook_step.moc"
