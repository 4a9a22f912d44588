#include "base/text.h"
#include "client/calls/history_calls.h"
#include "platform/this_process.h"
#include "state/ledger.h"
#include "tests/ui/window/desk.h"

#include <QtWidgets>

using namespace wp;
using namespace wp::test;

class TestHistoryPage : public QObject {
    Q_OBJECT

    static constexpr int whatInTimeline = 1;
    static constexpr int detailsInTimeline = 3;
    static constexpr int fileInHistory = 2;
    static constexpr int deliveryInEvents = 4;
    static constexpr const char* loadAndArchive = R"(action = [
    {type = "command", cwd = ".", argv = ["sh", "-c", "echo '<b>rows</b>'; test -e fixed"]},
    {type = "move", to = "done"}]
)";

    QList<QUrl> opened_;

public slots:
    void noteOpened(const QUrl& url) { opened_ += url; }

private slots:
    void cleanup() { QDesktopServices::unsetUrlHandler("file"); }

    void aTimelineFollowsItsEvent()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders(std::string("retry_delay_ms = 300000\n") + loadAndArchive);
        WP_SOON_EQUAL(desk.column("events", deliveryInEvents), QStringList{"Retrying"});
        desk.clickRow("events", 0);
        WP_SOON_EQUAL(desk.column("eventTimeline", whatInTimeline),
                      (QStringList{"Recorded", "Step 1 (Run)", "Next attempt"}));
        QCOMPARE(desk.shown<QPlainTextEdit>("eventOutput")->toPlainText(), "<b>rows</b>\n");

        desk.files.write("fixed", "");
        desk.press("retry");
        WP_SOON_EQUAL(
            desk.column("eventTimeline", whatInTimeline),
            (QStringList{"Recorded", "Step 1 (Run)", "Tried again", "Step 1 (Run)", "Step 2 (Move)", "Delivered"}));
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        desk.press("showInFolder");
        WP_SOON_EQUAL(opened_, QList{QUrl::fromLocalFile(toText(desk.files.path("done")))});
    }

    void aRedoHasItsReasonAndLinksToTheFirstEvent()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders();
        desk.clickRow("events", 0);
        desk.press("redo");
        QTest::keyClicks(desk.question().findChild<QLineEdit*>("reason"), "lost downstream");
        desk.answer("Redo");
        WP_SOON_EQUAL(desk.column("events", 1), (QStringList{"Sent again", "Created"}));
        desk.clickRow("events", 0);
        WP_SOON_EQUAL(desk.line("eventTitle"), "a.csv (redo)");
        const QString details = desk.column("eventTimeline", detailsInTimeline).at(1);
        QVERIFY2(details.startsWith(toText(userName())) && details.endsWith("lost downstream"), qPrintable(details));
        desk.press("firstEvent");
        WP_SOON_EQUAL(desk.line("eventTitle"), "a.csv");
    }

    void itSearchesAllWatchesAndExports_data()
    {
        QTest::addColumn<bool>("throughRelay");
        QTest::newRow("at home") << false;
        QTest::newRow("through a relay") << true;
    }

    void itSearchesAllWatchesAndExports()
    {
        QFETCH(bool, throughRelay);
        Desk desk;
        desk.arrive("in/Orders_0412.csv");
        desk.arrive("bank/pay_0412.csv");
        const std::string file =
            desk.configure(std::string("[[watch]]\nname = 'bank'\nroot = 'bank'\ntags = ['money']\n"
                                       "[[watch]]\nname = 'orders'\nroot = 'in'\nretry_attempts = 1\n") +
                           loadAndArchive);
        if (throughRelay) {
            desk.startService();
            desk.connect(
                filled("%1/watchpost-cli relay --read-only --config %2", QCoreApplication::applicationDirPath(), file));
        } else {
            desk.open();
        }
        desk.trigger("showHistory");
        QTest::keyClicks(desk.shown<QLineEdit>("historySearch"), "_0412");
        WP_SOON_EQUAL(desk.column("history", fileInHistory).size(), 5);
        desk.shown<QComboBox>("historyTags")->setCurrentText("money");
        WP_SOON_EQUAL(desk.column("history", fileInHistory), (QStringList{"pay_0412.csv", "pay_0412.csv"}));
        desk.shown<QComboBox>("historyTags")->setCurrentIndex(0);
        desk.shown<QComboBox>("historyOutcomes")->setCurrentText("Failed");
        WP_SOON_EQUAL(desk.column("history", fileInHistory), QStringList{"Orders_0412.csv"});
        desk.clickRow("history", 0);
        WP_SOON_EQUAL(desk.column("eventTimeline", whatInTimeline),
                      (QStringList{"Recorded", "Step 1 (Run)", "Failed"}));

        desk.press("exportHistory");
        desk.shown<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(toText(desk.files.path("found.csv")));
        desk.press("Save");
        WP_SOON(desk.files.exists("found.csv"));
        const QStringList lines = toText(desk.files.read("found.csv")).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        WP_VERIFY_CONTAINS(lines[1], ",orders,FAILED,");

        desk.shown<QComboBox>("historyPeriods")->setCurrentText("Choose dates");
        desk.shown<QDateEdit>("firstDay")->setDate(QDate::currentDate().addDays(-9));
        desk.shown<QDateEdit>("lastDay")->setDate(QDate::currentDate().addDays(-2));
        WP_SOON_EQUAL(desk.column("history", fileInHistory), QStringList());
    }

    void pagesAndPiecesLeaveNothingOut()
    {
        constexpr int count = 600;
        Desk desk;
        const std::string toml = "[[watch]]\nname = 'orders'\nroot = 'in'\nenabled = false\n";
        desk.configure(toml);
        desk.files.makeFolder("state");
        DiskStorage disk;
        const auto ledger = must(Ledger::create(disk, desk.files.path("state/orders.events.db")));
        for (int number = 0; number < count; ++number) {
            ledger->note({.at = fromEpochSeconds(1'772'431'200) + number * 7us,
                          .what = Happening::StepFailed,
                          .path = std::to_string(number),
                          .attempt = {.step = 1, .output = std::string(8000, 'x')}});
        }
        must(ledger->commit());
        desk.open();
        desk.trigger("showHistory");
        for (const char* newest : {"599", "349"}) {
            WP_SOON(desk.column("history", fileInHistory).startsWith(newest));
            desk.press("olderEntries");
        }
        WP_SOON_EQUAL(desk.column("history", fileInHistory).size(), 100);

        QStringList lines;
        int pieces = 0;
        for (call::ExportHistory next; pieces == 0 || next.after; ++pieces) {
            const ExportedEntries piece = must(desk.session().client().ask(next));
            lines += toText(piece.text).split(u'\n', Qt::SkipEmptyParts);
            next.after = piece.goesOnAfter;
        }
        QVERIFY(pieces > 2);
        QCOMPARE(lines.size(), count);
        QCOMPARE(lines.removeDuplicates(), 0);
    }

    void anAcknowledgedAlertStaysListed()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders(std::string("retry_attempts = 1\n") + loadAndArchive);
        desk.press("Acknowledge");
        WP_SOON(desk.banners().contains("Acknowledged by " + toText(userName())));
        desk.trigger("stop");
        WP_SOON_EQUAL(desk.state("orders"), WatchState::Stopped);
        WP_SOON_EQUAL(desk.banners().count("Acknowledged by"), 1);
    }

    void aPastBatchOpensToItsFilesAndSteps()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\n[[group]]\nname = 'nightly'\ntopics = ['orders']\n"
                       "after = [{type = 'command', argv = ['echo', 'all in']}]\n");
        desk.open();
        desk.select({"nightly", true});
        desk.press("release");
        desk.answer("Release");
        WP_SOON_EQUAL(desk.column("batches", 3), QStringList{"Delivered"});
        WP_VERIFY_CONTAINS(desk.column("batches", 4).at(0), "Released by " + toText(userName()));
        desk.clickRow("batches", 0);
        desk.press("showBatch");
        WP_SOON_EQUAL(desk.column("batchFiles", 1), QStringList{"a.csv"});
        WP_SOON_EQUAL(desk.column("eventTimeline", whatInTimeline), (QStringList{"Recorded", "Delivered"}));
        desk.shown<QTabWidget>("batchTabs")->setCurrentIndex(1);
        QCOMPARE(desk.column("batchTimeline", whatInTimeline), (QStringList{"Released", "Step 1 (Run)"}));
        desk.clickRow("batchTimeline", 1);
        QCOMPARE(desk.shown<QPlainTextEdit>("batchOutput")->toPlainText(), "all in\n");
    }
};

WP_SUITE(TestHistoryPage)
#include "test_history_page.moc"
