#include "base/text.h"
#include "tests/ui/window/desk.h"
#include "ui/editor/watch_editor.h"
#include "ui/views/why_dialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>

using namespace wp;
using namespace wp::test;

class TestWindowAlerts : public QObject {
    Q_OBJECT

private slots:
    void reviewsHeldDeletions_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("deletedEvents");
        QTest::newRow("approve") << "Approve" << 3;
        QTest::newRow("reject") << "Reject" << 0;
    }

    void reviewsHeldDeletions()
    {
        QFETCH(const QString, verdict);
        QFETCH(const int, deletedEvents);
        Desk desk;
        for (const char* name : {"in/a.csv", "in/b.csv", "in/<i>c.csv"})
            desk.files.write(name, "1");
        desk.openOrders("events = ['CREATED', 'DELETED']\nstrategy = 'POLLING'\n");
        WP_SOON_EQUAL(desk.column("events", 1).size(), 3);
        std::filesystem::rename(desk.files.path("in"), desk.files.path("unmounted"));
        desk.files.makeFolder("in");
        desk.trigger("scanNow");
        WP_SOON_EQUAL(desk.session().status("orders").heldDeletions, 3);

        desk.press("Review…");
        const auto* names = desk.question().findChild<QListWidget*>();
        QCOMPARE(names->count(), 3);
        QCOMPARE(names->item(0)->text(), "<i>c.csv");
        desk.answer(verdict);
        WP_SOON_EQUAL(desk.session().status("orders").observed.value_or(-1), 0);
        WP_SOON_EQUAL(desk.column("events", 1).count("Deleted"), deletedEvents);
        WP_SOON_EQUAL(desk.banners(), "");
    }

    void refusedStateLeadsToRecovery()
    {
        Desk desk;
        desk.files.makeFolder("in");
        desk.files.write("state/orders.json", "{\"version\": 2, \"fil");
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\n");
        desk.open();
        WP_SOON(desk.banners().contains("orders.json"));

        desk.press("Recover…");
        QVERIFY(desk.shown<ui::WatchEditor>());
        const QList<QPushButton*> buttons = desk.shown<ui::WatchEditor>()->findChildren<QPushButton*>();
        QVERIFY(std::ranges::any_of(buttons, [](const QPushButton* button) {
            return button->isVisible() && button->text().remove(u'&').startsWith("Restore backup");
        }));
    }

    void notifiesOfAnAlertAndItsEnd()
    {
        Desk desk;
        desk.openOrders("strategy = 'POLLING'\npolling_interval_ms = 100\n");
        const QSignalSpy notifications(desk.window.get(), &ui::MainWindow::notificationWanted);
        std::filesystem::rename(desk.files.path("in"), desk.files.path("away"));
        WP_SOON_EQUAL(desk.line("state"), "Unavailable");
        std::filesystem::rename(desk.files.path("away"), desk.files.path("in"));
        WP_SOON_EQUAL(desk.line("state"), "Watching");

        WP_SOON_EQUAL(notifications.size(), 2);
        QCOMPARE(notifications[0][0], "orders");
        QCOMPARE(notifications[1][0], "orders: alert cleared");
    }

    void aFaultyConfigurationIsToldFromTheTray()
    {
        const Scratch files;
        ui::MainWindow hidden(files.write("watchpost.toml", "[[watch]]\nname = 'w'\nroot = '${NOT_SET}'"));
        const QSignalSpy notifications(&hidden, &ui::MainWindow::notificationWanted);
        const QSignalSpy summaries(&hidden, &ui::MainWindow::summarised);
        WP_SOON_EQUAL(notifications.size(), 1);
        QCOMPARE(summaries.last().at(1), true);
    }

    void brokenEditStopsNothing()
    {
        Desk desk;
        desk.openOrders();
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\nincludes = '*.csv'\n");
        WP_SOON(desk.banners().contains("includes"));
        desk.arrive("in/a.txt");
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"a.txt"});

        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\n");
        WP_SOON_EQUAL(desk.banners(), "");
    }

    void editThatAWatchWouldRefuseIsNotTakenUp()
    {
        Desk desk;
        desk.arrive("in/a.csv");
        desk.openOrders();
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"a.csv"});
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\ninclude = '*.csv'\n");
        WP_SOON(desk.banners().contains("old settings"));
        desk.arrive("in/a.txt");
        WP_SOON_EQUAL(desk.column("events", 2), (QStringList{"a.txt", "a.csv"}));

        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\n");
        WP_SOON_EQUAL(desk.banners(), "");
    }

    void explainsAnyPath()
    {
        Desk desk;
        desk.arrive("in/notes.txt");
        desk.openOrders("include = '*.csv'\n");
        desk.trigger("why");
        auto* path = desk.shown<ui::WhyDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(path, "notes.txt");
        WP_SOON(desk.banners().contains("*.csv"));

        path->setText(toText(desk.files.path("in/late.csv")));
        WP_SOON(desk.banners().startsWith("Not found"));
        desk.arrive("in/late.csv");
        WP_SOON(desk.banners().startsWith("Delivered"));
    }

    void dashboardShowsTheNextDeadline()
    {
        Desk desk;
        const QString by = QTime::currentTime().addSecs(3 * 3600).toString("HH:mm");
        desk.openOrders("[[watch.expect]]\nby = '" + toBytes(by) +
                        "'\ndays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']\n");
        desk.arrive("in/a.csv");
        desk.select({});
        WP_SOON(desk.column("board", 5).join("").contains(by.right(3)));
    }
};

WP_SUITE(TestWindowAlerts)
#include "test_window_alerts.moc"
