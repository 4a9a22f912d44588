#include "base/text.h"
#include "tests/core/delivery/feed.h"
#include "tests/support/file_servers.h"
#include "tests/support/loopback.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <filesystem>

namespace wp::test {

class TestKilledFeeds : public QObject {
    Q_OBJECT

    /// Kills a feed at each of its calls in turn, each time with a new file, and lets the next run finish.
    static void sweep(Feed& feed, const std::function<void(int)>& deliver, const std::function<void(int)>& check)
    {
        int point = 1;
        for (bool wasKilled = true; wasKilled && !QTest::currentTestFailed(); ++point) {
            deliver(point);
            feed.fuse.left = point;
            try {
                QCOMPARE(feed.run(), 0);
                wasKilled = false;
            } catch (const Fuse::Blown&) {
                QVERIFY2(feed.run() == 0, qPrintable(filled("point %1: %2", point, feed.log.join(u'\n').right(900))));
            }
            feed.fuse.left = 0;
            check(point);
        }
        QVERIFY(point > 15);
    }

private slots:
    void replacingAndDeletingSurviveAKillAtAnyCall()
    {
        Feed feed("sidecars = ['{stem}.meta']\naction = [{ type = 'copy', to = 'copy', as = 'latest', if_exists = "
                  "'REPLACE' }," +
                  spreadStep() +
                  "{ type = 'move', which = 'LOCAL', to = 'folders' }, { type = 'move', to = 'out', as = 'latest', "
                  "if_exists = 'REPLACE' }]");
        sweep(
            feed,
            [&](int point) {
                feed.scratch.write("in/" + std::to_string(point) + ".csv", std::to_string(point));
                feed.scratch.write("in/" + std::to_string(point) + ".meta", "about " + std::to_string(point));
            },
            [&](int point) {
                const std::string number = std::to_string(point);
                QCOMPARE(feed.scratch.contents("copy"), (Contents{{"latest", number}}));
                QCOMPARE(feed.scratch.contents("out"),
                         (Contents{{"latest", number}, {"latest.meta", "about " + number}}));
                QCOMPARE(std::ssize(feed.scratch.contents("folders")), 3 * point);
                QVERIFY(feed.scratch.contents("in").empty() && feed.scratch.contents("work").empty());
            });
    }

    /// The manual's worked example, against OpenSSH and gpg.
    void theBankFeedSurvivesAKillAtAnyCall()
    {
        const Scratch bank;
        const Sshd server({.settings = "ForceCommand internal-sftp -d " + bank.path() + "\n"});
        bank.makeFolder("outbox");
        std::string connection = server.toml();
        connection.replace(connection.find("'p'"), 3, "'bank'");
        Feed feed(R"toml(
connection = "bank"
root = "outbox"
include = "PAY_*.csv.pgp"
fields = 'PAY_(?<day>\d{8})'
done_file = "{short_filename}.sha256"
sidecars = ["{short_filename}.sha256"]
action = [
  { type = "download", to = "work" },
  { type = "verify", checksum_file = "{local_file}.sha256" },
  { type = "command", argv = ["gpg", "--batch", "--yes", "-o", "{output}", "-d", "{local_file}"], produces = "work/{stem}" },
  { type = "skip_duplicates" },
  { type = "hold_unusual" },
  { type = "command", argv = ["load", "{local_file}"], limit = "database" },
  { type = "move", which = "LOCAL", to = "archive/{date:%Y/%m}", as = "bank_{day}.csv", keep_days = 90 },
  { type = "upload", connection = "bank", to = "ack", as = "{day}.ack", text = "OK {short_filename}" },
  { type = "delete" },
]

[[limit]]
name = "database"
at_once = 2
)toml" + connection);
        feed.scratch.write("keys/gpg.conf", "passphrase secret\nno-autostart\ns2k-mode 1\n");
        std::filesystem::permissions(
            feed.scratch.write("bin/load", "#!/bin/sh\necho \"$WATCHPOST_EVENT_ID $(tail -1 \"$1\")\" >> loaded\n"),
            std::filesystem::perms::owner_all);
        qputenv("GNUPGHOME", feed.scratch.path("keys").c_str());
        qputenv("PATH", QByteArray::fromStdString(feed.scratch.path("bin")) + ':' + qgetenv("PATH"));
        const auto dayOf = [](int point) { return std::to_string(20260000 + point); };
        const auto send = [&](int point) {
            const std::string name = "PAY_" + dayOf(point) + ".csv.pgp";
            runOrThrow({.argv = {"gpg", "--batch", "-o", bank.path("outbox/" + name), "-c",
                                 bank.write("plain", "day\n" + dayOf(point))}});
            const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(bank.read("outbox/" + name)),
                                                             QCryptographicHash::Sha256);
            bank.write("outbox/" + name + ".sha256", hash.toHex().toStdString() + "  " + name + "\n");
        };
        sweep(feed, send, [&](int point) {
            const std::string day = dayOf(point);
            const QStringList loads = toText(feed.scratch.read("loaded")).split(u'\n').filter(" " + toText(day));
            QCOMPARE(QSet(loads.begin(), loads.end()).size(), 1);
            QCOMPARE(feed.scratch.read("archive/2026/03/bank_" + day + ".csv"), "day\n" + day);
            QCOMPARE(std::ssize(feed.scratch.contents("archive")), point);
            QCOMPARE(bank.read("ack/" + day + ".ack"), "OK PAY_" + day + ".csv.pgp");
            QCOMPARE(std::ssize(bank.contents("ack")), point);
            QCOMPARE(bank.contents("outbox"), Contents());
            QCOMPARE(feed.scratch.contents("work"), Contents());
            QCOMPARE(std::ssize(feed.events()), point);
            QCOMPARE(feed.events().back().delivery.state, DeliveryState::Delivered);
        });
    }
};

WP_SUITE(TestKilledFeeds)

} // namespace wp::test

#include "test_killed_feeds.moc"
