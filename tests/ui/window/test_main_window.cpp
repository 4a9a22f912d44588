#include "base/text.h"
#include "client/watch_client.h"
#include "tests/ui/window/desk.h"
#include "ui/desktop/autostart.h"
#include "ui/editor/watch_editor.h"
#include "ui/views/welcome_page.h"
#include "ui/window/sidebar.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSignalSpy>

using namespace wp;
using namespace wp::test;

class TestMainWindow : public QObject {
    Q_OBJECT

    static void drop(QWidget& target, const std::string& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toText(path))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&target, &enter);
        QDropEvent release({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&target, &release);
    }

private slots:
    void newWatchShowsAFileWaitAndArrive()
    {
        Desk desk;
        desk.open();
        QVERIFY(desk.shown<ui::WelcomePage>());
        drop(*desk.window, desk.files.makeFolder("invoices"));
        WP_SOON(desk.shown<ui::WatchEditor>());
        desk.press("OK");
        WP_SOON_EQUAL(desk.line("state"), "Watching");
        QCOMPARE(desk.column("sidebar", 0), (QStringList{"Dashboard", "History", "invoices: Watching"}));

        desk.trigger("stop");
        WP_SOON_EQUAL(desk.line("state"), "Stopped");
        desk.trigger("start");
        WP_SOON_EQUAL(desk.line("state"), "Watching");

        desk.trigger("showWaiting");
        const auto growsAndWaits = [&, content = std::string()]() mutable {
            desk.files.write("invoices/a.csv", content += 'x');
            return desk.column("waiting", 0) == QStringList{"a.csv"};
        };
        QVERIFY(QTest::qWaitFor(growsAndWaits, 30000));
        QVERIFY(!desk.column("waiting", 3).first().isEmpty());
        WP_SOON(desk.column("waiting", 0).isEmpty());
        desk.trigger("showEvents");
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"a.csv"});
        desk.trigger("showDiagnostics");
        WP_SOON(desk.column("log", 1).join(u'\n').contains("ready"));
    }

    void markupInANameShowsAsTyped()
    {
        Desk desk;
        desk.arrive("in/<b>x</b>.csv");
        desk.openOrders("recursive = true\n");
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"<b>x</b>.csv"});
        desk.clickRow("events", 0);
        desk.press("redo");
        QCOMPARE(desk.question().textFormat(), Qt::PlainText);
        desk.answer("Cancel");
        desk.select({});
        WP_SOON_EQUAL(desk.column("board", 3), QStringList{"<b>x</b>.csv"});
    }

    void leavesADisabledWatchAloneAndRemovesIt()
    {
        Desk desk;
        desk.openOrders("[[watch]]\nname = 'old'\nroot = 'in'\nenabled = false\n");
        QCOMPARE(desk.state("old"), WatchState::Stopped);
        desk.select({"old"});
        desk.trigger("remove");
        desk.answer("Remove");
        WP_SOON_EQUAL(desk.column("sidebar", 0), (QStringList{"Dashboard", "History", "orders: Watching"}));
    }

    void importsAHopPipelineWithItsVariablesAndStartsNothing()
    {
        Desk desk;
        desk.openOrders();
        desk.arrive("scans/a.pdf");
        const std::string pipeline = desk.files.write(
            "load.hpl", "<pipeline><info><parameters><parameter><name>hop.inbox</name><default_value>/srv/scans"
                        "</default_value></parameter></parameters></info><transform><name>scans</"
                        "name><type>WatchFiles</type><watchId>hop-7</watchId>"
                        "<directory>${hop.inbox}</directory></transform></pipeline>");
        const auto import = [&](const std::optional<std::string>& inbox) {
            desk.trigger("import");
            WP_SOON(desk.shown<QFileDialog>());
            desk.shown<QLineEdit>("fileNameEdit")->setText(toText(pipeline));
            desk.press("Open");
            if (!inbox)
                return;
            WP_SOON(desk.shown<QLineEdit>("hop.inbox"));
            QCOMPARE(desk.shown<QLineEdit>("hop.inbox")->text(), "/srv/scans");
            desk.shown<QLineEdit>("hop.inbox")->setText(toText(*inbox));
            desk.press("OK");
        };
        const std::string before = desk.files.read("watchpost.toml");
        import(desk.files.path()); // It holds the state folder.
        WP_SOON(desk.banners().contains("Nothing was saved"));
        QCOMPARE(desk.files.read("watchpost.toml"), before);

        import(desk.files.path("scans"));
        WP_SOON(desk.banners().contains("not started"));
        const WatchConfig scans = *desk.session().config().watch("scans");
        QVERIFY(scans.id == "hop-7" && scans.root.path == desk.files.path("scans") && !scans.enabled);
        desk.select({});
        QVERIFY(!desk.window->findChild<QAction*>("start")->isEnabled());
        import({});
        WP_SOON(desk.banners().contains("already there"));
    }

    void worksByKeyboard()
    {
        Desk desk;
        desk.openOrders();
        desk.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(desk.window.get()));
        const auto type = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        type(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(desk.window->workbench().sidebar().current().isEverything());
        type(Qt::Key_Down); // History
        type(Qt::Key_Down);
        type(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget(), desk.shown<QLineEdit>("eventSearch"));
        type(Qt::Key_Period, Qt::ControlModifier);
        WP_SOON_EQUAL(desk.line("state"), "Stopped");
    }

    void fitsASmallScreenAndRemembersItsLayout()
    {
        Desk desk;
        desk.openOrders();
        QVERIFY(desk.window->minimumSizeHint().width() <= 1024 && desk.window->minimumSizeHint().height() <= 700);
        desk.window->resize(790, 570);
        const QSize size = desk.window->size();
        desk.window->findChild<QHeaderView*>("eventsColumns")->resizeSection(0, 222);

        desk.open(desk.window->savedLayout());
        QCOMPARE(desk.window->size().height(), size.height());
        QCOMPARE(desk.window->findChild<QHeaderView*>("eventsColumns")->sectionSize(0), 222);
    }

    void closingAsksWhereThereIsNoTray()
    {
        Desk desk;
        desk.openOrders();
        const QSignalSpy finished(desk.window.get(), &ui::MainWindow::finished);
        desk.window->close();
        QCOMPARE(desk.namesInQuestion(), QStringList{"orders"});
        desk.answer("Cancel");
        QVERIFY(desk.window->isVisible());

        desk.window->close();
        desk.answer("Quit");
        WP_SOON_EQUAL(finished.size(), 1);
        QCOMPARE(WatchClient(desk.session().config().watches.front()).status().processId, 0);
    }

    void closingGoesToTheTray()
    {
        Desk desk;
        desk.openOrders();
        desk.window->setTrayCheck([] { return true; });
        desk.window->close();
        QVERIFY(!desk.window->isVisible());
        desk.arrive("in/a.csv");
        WP_SOON_EQUAL(desk.session().status("orders").lastFile, "a.csv");
    }

    void demoLeavesNothingBehind()
    {
        Desk desk;
        desk.open();
        desk.press("welcomeDemo");
        WP_SOON(!desk.window->isAtHome());
        WP_SOON_EQUAL(desk.column("board", 1).mid(0, 4), (QStringList{"Failing", "Late", "Held", "Watching"}));
        QCOMPARE(desk.column("board", 0).size(), 12);
        const std::string folder = parentPath(desk.session().store().file().path);

        desk.press("End the demo");
        QVERIFY(desk.shown<ui::WelcomePage>());
        WP_SOON(!std::filesystem::exists(folder));
        QVERIFY(desk.files.contents().empty());
    }

    void startsAtLoginOnRequest()
    {
        Desk desk;
        desk.open();
        const QString entry = qEnvironmentVariable("XDG_CONFIG_HOME") + "/autostart/watchpost.desktop";
        desk.trigger("autostart");
        WP_SOON(QFile::exists(entry));
        desk.trigger("autostart");
        WP_SOON(!QFile::exists(entry));

        WP_VERIFY_CONTAINS(ui::autostartEntry("/opt/my tools/watchpost", R"(/a/$b "c" 5%\.toml)"),
                           R"(Exec="/opt/my tools/watchpost" --tray --config "/a/\\$b \\"c\\" 5%%\\\\.toml")");
    }
};

WP_SUITE(TestMainWindow)
#include "test_main_window.moc"
