#include "base/text.h"
#include "delivery/limits.h"
#include "tests/core/delivery/feed.h"
#include "tests/support/file_servers.h"
#include "tests/support/loopback.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <filesystem>

namespace wp::test {

class TestFeedSteps : public QObject {
    Q_OBJECT

private slots:
    void fieldsTakeModifiers()
    {
        const Fields fields{{"date", "2026-03-01"},
                            {"detected_at", "2026-03-01T08:15:00.250Z"},
                            {"local_file", "/w/{size}.tar.gz"},
                            {"size", "7"}};
        QCOMPARE(
            expandFields(
                "{date:%Y/%b %H:%M} {local_file:name} {local_file:stem} {local_file:extension} {local_file:folder}",
                fields),
            "2026/Mar 08:15 {size}.tar.gz {size}.tar gz /w");
        QCOMPARE(expandFields(R"({"a": {size}, "b": {size:name}} {local_file:other} {)", fields),
                 R"({"a": 7, "b": {size:name}} {local_file:other} {)");
        QCOMPARE(expandFields("{date:%d.%m.}", {{"date", "2026-03-01"}}), "01.03.");
    }

    void oneInboxIsRoutedByKindAndByFieldsOfTheName()
    {
        Feed feed(
            "fields = '^(?<customer>C\\d+)_|(?<other>zzz)'\nremove_empty_folders = true\naction = [" +
            shellStep(R"(printf '%s|' "$WATCHPOST_CUSTOMER" >> seen; cat >> json)", "unless = ['*.xml', '*.bin']") +
            "{ type = 'move', to = 'out/{customer}', as = '{date:%Y}-{short_filename}', when = '*.pdf', last = true },"
            "{ type = 'move', to = 'out/xml', when = ['*.xml'], last = true }, { type = 'move', to = 'out/rest' }]");
        for (const char* name : {"C1_a.pdf", "C2_b.xml", "d/e/other.bin"})
            feed.scratch.write(std::string("in/") + name, "x");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.contents("out"),
                 (Contents{{"C1/2026-C1_a.pdf", "x"}, {"xml/C2_b.xml", "x"}, {"rest/d/e/other.bin", "x"}}));
        QCOMPARE(feed.scratch.read("seen"), "C1|");
        WP_VERIFY_CONTAINS(toText(feed.scratch.read("json")), R"("fields":{"customer":"C1","other":""})");
        QVERIFY(std::filesystem::is_empty(feed.scratch.path("in")));
    }

    void aCaptureCannotLeaveItsFolder()
    {
        Feed feed("fields = '(?s)^x(?<part>.*)x'\naction = [{ type = 'move', to = 'out/in', as = '.{part}.' }]");
        for (const char* name : {"xx", "x..x", "xa\nbx", "x/x"})
            feed.scratch.write(std::string("in/") + name, "x");
        QCOMPARE(feed.run(), 1);
        QCOMPARE(feed.scratch.contents("out"), (Contents{{"in/.__.", "x"}, {"in/.a\nb.", "x"}}));
        QCOMPARE(feed.states(),
                 (Contents{{"xx", "FAILED"}, {"x..x", "DELIVERED"}, {"xa\nbx", "DELIVERED"}, {"x/x", "FAILED"}}));
    }

    void ifExistsDecidesAboutATakenName()
    {
        for (const std::string type : {"move", "copy"}) {
            for (const auto& [choice, expected] :
                 std::map<std::string, Contents>{{"SUFFIX", {{"a", "old"}, {"a-1", "new"}}},
                                                 {"REPLACE", {{"a", "new"}}},
                                                 {"FAIL", {{"a", "old"}}}}) {
                Feed feed(toBytes(filled("action = [{ type = '%1', to = 'out', if_exists = '%2' }]", type, choice)));
                feed.scratch.write("out/a", "old");
                feed.scratch.write("in/a", "new");
                QCOMPARE(feed.run(), choice == "FAIL" ? 1 : 0);
                QCOMPARE(feed.scratch.contents("out"), expected);
                QCOMPARE(feed.scratch.contents("in").size(), type == "copy" || choice == "FAIL" ? 1U : 0U);
            }
        }
    }

    void deleteRemovesOnlyTheVersionThatWasLoadedAndGivesNoEvent()
    {
        Feed feed("events = ['CREATED', 'DELETED']\nsidecars = ['{stem}.meta']\naction = [" + loadStep() +
                  shellStep(R"(test -e again || { touch again; printf second > "$1"; })") + "{ type = 'delete' }]");
        feed.scratch.write("in/a.csv", "one");
        feed.scratch.write("in/a.meta", "");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.read("loaded"), "one\nsecond\n");
        QVERIFY(feed.scratch.contents("in").empty());
        QCOMPARE(feed.events().size(), 2U);
    }

    void sidecarsFollowUnderTheirFilesNewName()
    {
        Feed feed("sidecars = ['{short_filename}.sha256', '{stem}.meta']\naction = [{ type = 'move', to = 'out', as = "
                  "'b.csv' }]");
        feed.scratch.write("out/b.csv", "older");
        for (const char* name : {"a.csv", "a.csv.sha256", "a.meta"})
            feed.scratch.write(std::string("in/") + name, name);
        QCOMPARE(feed.run(), 0);
        QCOMPARE(
            feed.scratch.contents("out"),
            (Contents{
                {"b.csv", "older"}, {"b-1.csv", "a.csv"}, {"b-1.csv.sha256", "a.csv.sha256"}, {"b-1.meta", "a.meta"}}));
        QCOMPARE(feed.events().size(), 1U);
    }

    void aSidecarDoesNotReplaceThatOfAnotherFileWithItsStem()
    {
        Feed feed("sidecars = ['{stem}.xml']\naction = [{ type = 'move', to = 'out' }]");
        feed.scratch.write("out/a.xml", "older");
        feed.scratch.write("in/a.txt", "alone");
        QCOMPARE(feed.run(), 0);
        feed.scratch.write("in/a.pdf", "scan");
        feed.scratch.write("in/a.xml", "newer");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.contents("out"),
                 (Contents{{"a.xml", "older"}, {"a.txt", "alone"}, {"a-1.pdf", "scan"}, {"a-1.xml", "newer"}}));
    }

    void aSidecarOfTheWholeFolderLeavesWithItsLastFile()
    {
        const Sshd server;
        for (const bool isRemote : {false, true}) {
            const Scratch far;
            const std::string hash = QCryptographicHash::hash("rows", QCryptographicHash::Md5).toHex().toStdString();
            far.write("a", "rows");
            far.write("b", "rows");
            far.write("SUMS", filled("%1  a\n%1  b\n", hash).toStdString());
            Feed feed(toBytes(filled(
                "root = '%1'\nsidecars = ['SUMS']\n%2 { type = 'verify', checksum_file = 'SUMS' }, "
                "{ type = 'delete' }]\n%3",
                far.path(),
                isRemote ? "connection = 'p'\naction = [{ type = 'download', to = 'work/{stem}' }," : "action = [",
                server.toml())));
            QVERIFY2(feed.run() == 0, qPrintable(feed.log.join(u'\n')));
            QVERIFY(far.contents().empty());
        }
    }

    void aFolderDoesNotReplaceItselfOrTheRoot()
    {
        Feed feed("action = [" + spreadStep() + "{ type = 'move', which = 'LOCAL', to = '.', if_exists = 'REPLACE' }]");
        for (const char* name : {"in/in", "in/work", "in/state"})
            feed.scratch.write(name, "x");
        QCOMPARE(feed.run(), 1);
        QCOMPARE(feed.states(), (Contents{{"in", "FAILED"}, {"work", "FAILED"}, {"state", "FAILED"}}));
        QVERIFY(feed.scratch.exists("in/in") && feed.scratch.exists("work/work/1.csv"));
    }

    void aNameCannotLeadBackUnderTheRootOfAServer()
    {
        const Sshd server;
        for (const char* step : {"type = 'move'", "type = 'upload', text = 'x'"}) {
            const Scratch far;
            far.write("in/a", "x");
            Feed feed(toBytes(filled("connection = 'p'\nroot = '%1/in'\naction = [{ %2, to = '%1', as = 'in/b' }]\n%3",
                                     far.path(), step, server.toml())));
            QCOMPARE(feed.run(), 1);
            QCOMPARE(far.contents(), (Contents{{"in/a", "x"}}));
        }
    }

    void aNameCannotLeadBackUnderTheRoot()
    {
        Feed feed("action = [{ type = 'copy', to = '.', as = '{stem}/copy' }]");
        feed.scratch.write("in/in.csv", "x");
        feed.scratch.write("in/out.csv", "x");
        QCOMPARE(feed.run(), 1);
        QCOMPARE(feed.states(), (Contents{{"in.csv", "FAILED"}, {"out.csv", "DELIVERED"}}));
        QVERIFY(!feed.scratch.exists("in/copy"));
    }

    void theFolderAroundOneCompressedFileGoesWithIt()
    {
        Feed feed("action = [" + shellStep(R"(gzip < "$1" > "$2")", "produces = 'work/{short_filename}.gz'") +
                  "{ type = 'unpack', to = 'work' }, { type = 'move', which = 'LOCAL', to = 'out' }]");
        feed.scratch.write("in/a.csv", "rows");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.contents("out"), (Contents{{"a.csv", "rows"}}));
        QVERIFY(std::filesystem::is_empty(feed.scratch.path("work")));
    }

    void keepDaysSparesAFolderThatWasAddedTo()
    {
        Feed feed("action = [" + spreadStep() + "{ type = 'move', which = 'LOCAL', to = 'out', keep_days = 2 }]");
        feed.scratch.write("in/a", "x");
        feed.scratch.write("in/b", "x");
        QCOMPARE(feed.run(), 0);
        feed.scratch.write("out/a/d/notes", "");
        feed.clock.advance(49h);
        QCOMPARE(feed.run(), 0);
        QVERIFY(feed.scratch.exists("out/a/d/notes") && !feed.scratch.exists("out/b"));
    }

    void aDuplicateIsNotTakenInThePlaceOfAProductThatWasNotMade()
    {
        Feed feed("action = [{ type = 'skip_duplicates' }, " + spreadStep() +
                  "{ type = 'delete', which = 'LOCAL' }, { type = 'move', to = 'out' }]");
        feed.scratch.write("in/a", "same");
        feed.scratch.write("in/b", "same");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.contents("out"), (Contents{{"a", "same"}, {"b", "same"}}));
    }

    void aRetryFetchesAChecksumFileThatWasCorrectedOnTheServer()
    {
        const Scratch far;
        const Sshd server;
        far.write("a", "rows");
        far.write("a.md5", std::string(32, '0'));
        Feed feed("connection = 'p'\nroot = '" + far.path() +
                  "'\nsidecars = ['{short_filename}.md5']\naction = [{ type = 'download', to = 'work' }, { type = "
                  "'verify', checksum_file = '{local_file}.md5' }, " +
                  spreadStep() + "{ type = 'delete', which = 'LOCAL' }]\n" + server.toml());
        QCOMPARE(feed.run(), 1);
        far.write("a.md5", QCryptographicHash::hash("rows", QCryptographicHash::Md5).toHex().toStdString() + "\n");
        feed.start();
        feed.tell(request::RetryFailed());
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.states().at("a"), "DELIVERED");
        QVERIFY(feed.scratch.contents("work").empty());
    }

    void aProductAppearsOnlyOnSuccessAndEarlierOnesGoWhenItIsArchived()
    {
        Feed feed("action = [" +
                  shellStep(R"(tr a-z A-Z < "$1" > "$2"; test -e fixed)", "produces = 'work/{stem}.up'") +
                  shellStep(R"(sed s/O/0/ "$1" > "$2")", "produces = 'work/{stem}.txt'") +
                  "{ type = 'move', which = 'LOCAL', to = 'out', as = '{local_file:sha256}.{local_file:extension}' }]");
        feed.scratch.write("in/a.csv", "rows");
        QCOMPARE(feed.run(), 1);
        QVERIFY(feed.scratch.contents("work").empty());
        feed.scratch.write("fixed", "");
        feed.start();
        feed.tell(request::RetryFailed());
        const QByteArray hash = QCryptographicHash::hash("R0WS", QCryptographicHash::Sha256).toHex();
        QCOMPARE(feed.scratch.contents("out"), (Contents{{hash.toStdString() + ".txt", "R0WS"}}));
        QVERIFY(feed.scratch.contents("work").empty() && feed.scratch.exists("in/a.csv"));
    }

    void aCommandThatWritesNoProductFails()
    {
        Feed feed("action = [" + shellStep("true", "produces = 'work/x'") + "]");
        feed.scratch.write("in/a", "x");
        QCOMPARE(feed.run(), 1);
        WP_VERIFY_CONTAINS(feed.events().front().delivery.error, "{output}");
    }

    void forEachResumesAtTheFileThatFailed()
    {
        Feed feed(
            "action = [" + spreadStep() +
            shellStep(R"sh([ "$(cat "$1")" != two -o -e tried ] || { touch tried; exit 1; }; cat "$1" >> loaded)sh",
                      "for_each = '*.csv'") +
            "{ type = 'copy', for_each = '*.csv', to = 'out' }, { type = 'delete', which = 'LOCAL' }]");
        feed.scratch.write("in/a.zip", "x");
        QCOMPARE(feed.run(), 0);
        QCOMPARE(feed.scratch.read("loaded"), "onetwo");
        QCOMPARE(feed.scratch.contents("out"), (Contents{{"1.csv", "one"}, {"d/2.csv", "two"}}));
        QVERIFY(!feed.scratch.exists("work/a"));
    }

    void aWorkingFolderIsCopiedAndMovedWhole()
    {
        Feed feed("action = [" + spreadStep() +
                  "{ type = 'copy', which = 'LOCAL', to = 'out', as = 'copy' }, { type = 'move', which = 'LOCAL', to = "
                  "'out', as = '{stem}' }]");
        feed.scratch.write("in/a.zip", "x");
        QCOMPARE(feed.run(), 0);
        const Contents whole{{"1.csv", "one"}, {"d/2.csv", "two"}, {"readme", "no"}};
        QCOMPARE(feed.scratch.contents("out/copy"), whole);
        QCOMPARE(feed.scratch.contents("out/a"), whole);
        QVERIFY(feed.scratch.contents("work").empty());
    }

    void keepDaysRemovesOnlyWhatTheStepPutThereAndIsUnchanged()
    {
        Feed feed("strategy = 'POLLING'\npolling_interval_ms = 86400000\ndiagnostics_interval_ms = 0\naction = [{ type "
                  "= 'move', to = 'out', keep_days = 2 }]");
        feed.scratch.write("out/foreign", "x");
        feed.scratch.write("in/plain", "x");
        feed.scratch.write("in/edited", "x");
        QCOMPARE(feed.run(), 0);
        feed.scratch.write("out/edited", "longer");
        feed.start();
        feed.advance(47h);
        QCOMPARE(feed.scratch.contents("out").size(), 3U);
        feed.advance(2h);
        QCOMPARE(feed.scratch.contents("out"), (Contents{{"foreign", "x"}, {"edited", "longer"}}));
    }

    void aLimitServesInOrderOfArrivalAndLetsAWaitBeEnded()
    {
        Limits limits;
        const LimitConfig one{"db", 1};
        const Cancellation running;
        Cancellation stopped;
        std::vector<int> order;
        std::vector<std::jthread> waiters;
        limits.runInTurn(one, running, running, [&] {
            for (int number = 1; number <= 4; ++number) {
                waiters.emplace_back([&, number] {
                    limits.runInTurn(one, running, number == 2 ? stopped : running, [&] { order.push_back(number); });
                });
                waitUntil([&] { return limits.queueLength("db") == waiters.size() + 1; }, "the step to queue");
            }
            stopped.cancel();
            waiters[1].join();
            order.push_back(0);
        });
        waiters.clear();
        QCOMPARE(order, (std::vector{0, 1, 3, 4}));
    }

    void keysThatDoNotFitTogetherAreFaults()
    {
        const Scratch scratch;
        const std::string local = "[[watch]]\nname = 'w'\nroot = 'in'\n";
        const std::string remote = "[[watch]]\nname = 'w'\nroot = 'sftp://user@127.0.0.1/in'\n";
        for (const auto& [toml, key] :
             Contents{{remote + "action = [{ type = 'delete', which = 'LOCAL' }]", "which"},
                      {remote + "action = [{ type = 'skip_duplicates' }]", "type"},
                      {remote + "action = [{ type = 'move', to = '/done', keep_days = 3 }]", "keep_days"},
                      {remote + "action = [{ type = 'upload', to = '/in', text = 'x' }]", "to"},
                      {local + "action = [{ type = 'upload', connection = 'none', to = 'x' }]", "connection"},
                      {local + "action = [{ type = 'delete', limit = 'none' }]", "limit"},
                      {local + "action = [{ type = 'copy', to = 'out', as = '../x' }]", "as"},
                      {local + "action = [{ type = 'copy', to = 'out', for_each = '.*' }]", "for_each"},
                      {local + "action = [{ type = 'delete', when = '(' }]", "when"},
                      {local + "action = [{ type = 'delete' }, { type = 'move', to = 'out' }]", "type"},
                      {local + "fields = '(?<Size>.)'", "fields"},
                      {local + "sidecars = ['../{stem}']", "sidecars"},
                      {local + "[[on_alert]]\ntype = 'command'\nargv = ['true']\nlast = true", "last"}}) {
            const ResolvedConfig resolved = scratch.resolve(toml);
            const auto isIt = [&](const ConfigFault& fault) { return !fault.isWarning && fault.key == toText(key); };
            QVERIFY2(std::ranges::any_of(resolved.faults, isIt), toml.c_str());
        }
    }

    void anUploadAndADeletionWorkOnEachKindOfServer()
    {
        for (const bool isSftp : {true, false}) {
            for (const std::string keys : {"if_exists = 'SUFFIX'", "if_exists = 'REPLACE'", "temporary_name = false"}) {
                const Scratch far;
                far.write("outbox/a.csv", "rows");
                far.write("ack/a.ack", "older");
                const std::unique_ptr<FileServer> server = isSftp
                                                               ? std::unique_ptr<FileServer>(std::make_unique<Sshd>())
                                                               : std::make_unique<WebdavServer>(far.path());
                const std::string top = isSftp ? far.path() + "/" : "";
                Feed feed(toBytes(filled("connection = 'p'\nroot = '%1outbox'\naction = [{ type = 'upload', to = "
                                         "'%1ack', as = '{stem}.ack', "
                                         "text = 'OK {short_filename}', %2 }, { type = 'delete' }]\n%3",
                                         top, keys, server->toml())));
                QVERIFY2(feed.run() == 0, qPrintable(feed.log.join(u'\n')));
                const Contents replaced{{"ack/a.ack", "OK a.csv"}};
                QCOMPARE(far.contents(), keys.ends_with("REPLACE'")
                                             ? replaced
                                             : (Contents{{"ack/a.ack", "older"}, {"ack/a-1.ack", "OK a.csv"}}));
            }
        }
    }

    void aServerThatIsDownPausesAnUploadAndUsesNoAttempt()
    {
        const Scratch far;
        Sshd server;
        Feed feed("action = [{ type = 'upload', connection = 'p', to = '" + far.path() + "' }]\n" + server.toml());
        feed.scratch.write("in/a", "rows");
        server.relay().failAfter(0, Relay::Fault::Cut);
        feed.start();
        feed.advance(5min);
        QVERIFY(feed.alerted(AlertKind::ReceiverDown));
        QCOMPARE(feed.events().front().delivery.attempts, 0);
    }
};

WP_SUITE(TestFeedSteps)

} // namespace wp::test

#include "test_feed_steps.moc"
