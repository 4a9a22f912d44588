#include "base/text.h"
#include "tests/ui/window/desk.h"
#include "ui/views/event_export.h"
#include "ui/views/events_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QStatusBar>

using namespace wp;
using namespace wp::test;

class TestEventsView : public QObject {
    Q_OBJECT

    static constexpr int fileColumn = 2;
    static constexpr int deliveryColumn = 4;
    static constexpr const char* failsUntilMended = R"(retry_attempts = 1
[[watch.action]]
type = "command"
cwd = "."
argv = ["sh", "-c", "echo '<i>no table</i>'; test -e mended"]
)";

private slots:
    void retriesAFailedEvent()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders(failsUntilMended);
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), QStringList{"Failed"});
        desk.clickRow("events", 0);
        WP_SOON(desk.shown<QPlainTextEdit>("eventOutput"));
        QCOMPARE(desk.shown<QPlainTextEdit>("eventOutput")->toPlainText(), "<i>no table</i>\n");
        desk.press("showFacts");
        WP_VERIFY_CONTAINS(desk.shown<QPlainTextEdit>("eventFacts")->toPlainText(), "Error: ");

        desk.files.write("mended", "");
        desk.press("retry");
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), QStringList{"Delivered"});
        QVERIFY(!desk.shown<QPushButton>("retry")->isEnabled());
    }

    void dashboardAlertRetriesAllFailed()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.arrive("in/b.csv");
        desk.openOrders(failsUntilMended);
        desk.select({});
        WP_SOON_EQUAL(desk.column("board", 7), QStringList{"2"});

        desk.files.write("mended", "");
        desk.press("Retry");
        WP_SOON_EQUAL(desk.session().status("orders").undelivered, 0);
        WP_SOON_EQUAL(desk.banners(), "");
        desk.select({"orders"});
        desk.trigger("showDiagnostics");
        WP_SOON_EQUAL(desk.line("arrivalsTitle"), "Arrivals: 2");
    }

    void discardsAndRedoesOnlyAfterAsking()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders(failsUntilMended);
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), QStringList{"Failed"});
        desk.clickRow("events", 0);
        desk.press("discard");
        QCOMPARE(desk.question().defaultButton(), desk.question().button(QMessageBox::Cancel));
        desk.answer("Cancel");
        desk.press("discard");
        desk.answer("Discard");
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), QStringList{"Discarded"});
        WP_SOON_EQUAL(desk.window->statusBar()->currentMessage(), "Discarded: 1");

        desk.files.write("mended", "");
        desk.press("redo");
        desk.answer("Redo");
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), (QStringList{"Delivered", "Discarded"}));
    }

    void discardingAllFailedCoversOnlyWhatTheQuestionShowed()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders(failsUntilMended);
        desk.trigger("discardFailed");
        QCOMPARE(desk.namesInQuestion(), QStringList{"a.csv"});
        desk.arrive("in/b.csv");
        WP_SOON_EQUAL(desk.session().status("orders").failed, 2);
        desk.answer("Discard");
        WP_SOON_EQUAL(desk.column("events", deliveryColumn), (QStringList{"Failed", "Discarded"}));
    }

    void pagesAndSearchesTheWholeLedger()
    {
        Desk desk;
        for (size_t number = 0; number < ui::EventsView::pageSize + 20; ++number)
            desk.files.write("in/f" + std::to_string(1000 + number), "1");
        desk.openOrders();
        WP_SOON(desk.column("events", fileColumn).startsWith("f1269"));
        QCOMPARE(desk.column("events", fileColumn).size(), ui::EventsView::pageSize);

        desk.press("older");
        WP_SOON_EQUAL(desk.column("events", fileColumn).size(), 20);
        QCOMPARE(desk.column("events", fileColumn).last(), "f1000");
        desk.press("newer");
        WP_SOON(desk.column("events", fileColumn).startsWith("f1269"));

        QTest::keyClicks(desk.shown<QLineEdit>("eventSearch"), "F1003");
        WP_SOON_EQUAL(desk.column("events", fileColumn), QStringList{"f1003"});
        desk.shown<QComboBox>("eventStates")->setCurrentText("Failed");
        WP_SOON_EQUAL(desk.column("events", fileColumn), QStringList());
    }

    void pauseHoldsTheTableStill()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders();
        WP_SOON_EQUAL(desk.column("events", fileColumn), QStringList{"a.csv"});
        desk.press("pause");
        desk.arrive("in/b.csv");
        WP_SOON_EQUAL(desk.session().status("orders").lastFile, "b.csv");
        QSignalSpy updates(&desk.session(), &ui::Session::updated);
        WP_SOON(updates.size() >= 2);
        QCOMPARE(desk.column("events", fileColumn), QStringList{"a.csv"});

        desk.press("pause");
        WP_SOON_EQUAL(desk.column("events", fileColumn), (QStringList{"b.csv", "a.csv"}));
    }

    void exportsWhatMatches()
    {
        Desk desk;
        desk.arrive("in/=sum.csv");
        desk.arrive("in/other.txt");
        desk.openOrders();
        WP_SOON_EQUAL(desk.column("events", fileColumn).size(), 2);
        QTest::keyClicks(desk.shown<QLineEdit>("eventSearch"), "sum");
        const auto exportTo = [&](const char* name) {
            desk.press("export");
            desk.shown<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(toText(desk.files.path(name)));
            desk.press("Save");
        };

        exportTo("events.csv");
        WP_SOON(desk.files.exists("events.csv"));
        const QString csv = toText(desk.files.read("events.csv"));
        QCOMPARE(csv.count(u'\n'), 2);
        QVERIFY(csv.contains("'=sum.csv"));

        exportTo("events.jsonl");
        WP_SOON(desk.files.exists("events.jsonl"));
        const QJsonDocument line = QJsonDocument::fromJson(desk.files.read("events.jsonl").c_str());
        QCOMPARE(line["short_filename"].toString(), "=sum.csv");
    }

    void failedOrCancelledExportLeavesNoFile()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders();
        ui::ExportProgress progress;
        const auto exportTo = [&](const char* name) {
            return ui::exportEvents(desk.session().client(), {"orders"}, toText(desk.files.path(name)), progress);
        };
        WP_VERIFY_CONTAINS(exportTo("missing/e.csv").error().message, "missing/e.csv cannot be written");
        progress.errand.cancel();
        QCOMPARE(exportTo("e.csv").error().kind, ErrorKind::Cancelled);
        QVERIFY(!desk.files.exists("e.csv"));
    }
};

WP_SUITE(TestEventsView)
#include "test_events_view.moc"
