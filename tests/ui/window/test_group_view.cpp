#include "tests/ui/window/desk.h"

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>

using namespace wp;
using namespace wp::test;

class TestGroupView : public QObject {
    Q_OBJECT

    static constexpr int membersColumn = 2;
    static constexpr int stateColumn = 3;

    /// Books fail while there is a file named "broken". Returns once both topics are watching.
    static void openRisk(Desk& desk, const std::string& groupKeys)
    {
        desk.files.makeFolder("books");
        desk.files.makeFolder("trades");
        desk.configure(R"([[watch]]
name = "trades"
root = "trades"
[[watch]]
name = "books"
root = "books"
retry_attempts = 1
action = [{type = "command", cwd = ".", argv = ["test", "!", "-e", "broken"]}]
[[group]]
name = "risk"
topics = ["books", "trades"]
)" + groupKeys);
        desk.open();
        desk.select({"risk", true});
        WP_SOON_EQUAL(desk.column("topics", 1), (QStringList{"Watching", "Watching"}));
    }

private slots:
    void countsDownAndReleases()
    {
        Desk desk;
        openRisk(desk, "batch_min_delay_ms = 600000\nbatch_max_delay_ms = 900000\n");
        QCOMPARE(desk.column("topics", 0), (QStringList{"1.  books", "2.  trades"}));
        desk.arrive("trades/t.csv");
        desk.arrive("books/b.csv");
        WP_SOON_EQUAL(desk.column("topics", 4), (QStringList{"1", "1"}));
        WP_VERIFY_CONTAINS(desk.line("countdown"), "closes in");

        desk.press("release");
        desk.answer("Release");
        WP_SOON_EQUAL(desk.column("batches", stateColumn), QStringList{"Delivered"});
        QCOMPARE(desk.column("batches", membersColumn), QStringList{"books: 1, trades: 1"});
        WP_VERIFY_CONTAINS(desk.line("countdown"), "No batch is open");
    }

    void saysWhatEachKeyWaitsFor()
    {
        Desk desk;
        openRisk(desk,
                 "required = ['books']\nbatch_key = '_(\\d+)'\nbatch_min_delay_ms = 0\nadded_topic_delay_ms = 0\n");
        desk.arrive("trades/t_1.csv");
        desk.arrive("trades/t_2.csv");
        WP_SOON(desk.shown<QComboBox>("batchKeys") && desk.shown<QComboBox>("batchKeys")->count() == 2);
        WP_SOON(desk.shown<QLabel>("waitingFor") && desk.shown<QLabel>("waitingFor")->text().contains("books"));

        desk.shown<QComboBox>("batchKeys")->setCurrentText("2");
        desk.press("release");
        WP_VERIFY_CONTAINS(desk.question().text(), "Key: 2\nFiles: trades: 1\nMissing: books (required)");
        QCOMPARE(desk.question().defaultButton(), desk.question().button(QMessageBox::Cancel));
        desk.answer("Release");
        WP_SOON_EQUAL(desk.column("batches", 1), QStringList{"2"});
        WP_SOON_EQUAL(desk.shown<QComboBox>("batchKeys")->currentText(), "1");
    }

    void aMissingTopicStopsTheCountdown()
    {
        Desk desk;
        openRisk(desk, "required = ['books']\nbatch_min_delay_ms = 600000\nbatch_max_delay_ms = 900000\n");
        desk.arrive("trades/t.csv");
        WP_SOON(desk.line("countdown").contains("has been open for"));
        desk.arrive("books/b.csv");
        WP_SOON(desk.line("countdown").contains("closes in"));
    }

    void anOverdueBatchIsToldOnce()
    {
        Desk desk;
        openRisk(desk, "required = ['books']\nbatch_min_delay_ms = 0\nbatch_max_delay_ms = 1\n");
        desk.arrive("trades/t.csv");
        WP_SOON(desk.banners().contains("required topic books"));
        WP_SOON(!desk.shown<QLabel>("waitingFor") && !desk.shown<QWidget>("release"));
    }

    void releasingEveryBatchLeavesOneThatOpensMeanwhile()
    {
        Desk desk;
        openRisk(desk, "required = ['books']\nbatch_key = '_(\\d+)'\nbatch_min_delay_ms = 0\nadded_topic_delay_ms = 0\n"
                       "batch_max_delay_ms = 1\n");
        desk.arrive("trades/t_1.csv");
        desk.select({});
        desk.press("Release now…");
        WP_VERIFY_CONTAINS(desk.question().text(), "Key: 1");
        desk.arrive("trades/t_2.csv");
        WP_SOON_EQUAL(desk.session().groupStatus("risk").open.size(), 2);
        desk.answer("Release");
        desk.select({"risk", true});
        WP_SOON_EQUAL(desk.column("batches", 1), QStringList{"1"});
        WP_SOON_EQUAL(desk.shown<QComboBox>("batchKeys")->currentText(), "2");
    }

    void fetchesWhileNotListening()
    {
        Desk desk;
        openRisk(desk, {});
        desk.press("Stop listening");
        WP_SOON_EQUAL(desk.line("state"), "Not listening");
        desk.arrive("books/b.csv");

        desk.press("fetch");
        WP_SOON_EQUAL(desk.column("batches", stateColumn), QStringList{"Delivered"});
        WP_SOON_EQUAL(desk.line("state"), "Not listening");
        desk.press("Start listening");
        WP_SOON_EQUAL(desk.line("state"), "Listening");
    }

    void retriesABlockedBatch()
    {
        Desk desk;
        desk.files.write("broken", "");
        openRisk(desk, "batch_min_delay_ms = 0\nadded_topic_delay_ms = 0\n");
        desk.arrive("books/b.csv");
        WP_SOON_EQUAL(desk.line("state"), "Blocked");

        std::filesystem::remove(desk.files.path("broken"));
        desk.press("retryGroup");
        WP_SOON_EQUAL(desk.column("batches", stateColumn), QStringList{"Delivered"});
    }
};

WP_SUITE(TestGroupView)
#include "test_group_view.moc"
