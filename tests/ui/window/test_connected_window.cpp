#include "base/text.h"
#include "tests/support/file_servers.h"
#include "tests/ui/window/desk.h"
#include "ui/editor/watch_editor.h"
#include "ui/maintenance/restore_dialog.h"
#include "ui/window/service_dialog.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <csignal>

using namespace wp;
using namespace wp::test;

namespace wp::test {

/// A service behind a real sshd, and a window that reaches it with the installed ssh.
class ServiceDesk : public Desk {
public:
    static constexpr int fileColumn = 2;
    static constexpr int deliveryColumn = 4;

    explicit ServiceDesk(const std::string& moreKeys = {})
        : sshd({.settings = "ForceCommand none\nSetEnv PATH=" + toBytes(QCoreApplication::applicationDirPath()) +
                            ":/usr/bin:/bin XDG_STATE_HOME=" + files.path("default-state")})
    {
        files.makeFolder("in");
        configure("[[watch]]\nname = 'orders'\nroot = 'in'\n" + moreKeys);
        startService();
    }

    /// What the SSH form makes, with a key and a known_hosts file in place of the user's own.
    QString command(bool isReadOnly = false, const std::string& key = "user")
    {
        const ui::Service form{.way = ui::Service::Way::Ssh,
                               .host = filled("ssh://127.0.0.1:%1", sshd.connection().port),
                               .user = {},
                               .configFile = toText(files.path("watchpost.toml")),
                               .isReadOnly = isReadOnly};
        return form.command().replace(
            0, 3,
            filled("ssh -F /dev/null -o IdentityAgent=none -o IdentitiesOnly=yes -i %1 -o UserKnownHostsFile=%2",
                   sshd.scratch.path(key), sshd.scratch.path("known_hosts")));
    }

    void showOrders(bool isReadOnly = false)
    {
        connect(command(isReadOnly));
        select({"orders"});
    }

    void type(const QString& key, const QString& text) const
    {
        auto* edit = shown<QWidget>(key)->findChild<QLineEdit*>();
        edit->selectAll();
        QTest::keyClicks(edit, text);
        emit edit->editingFinished();
    }

    /// Opens the editor, and waits until the service has checked its form.
    void edit(const QString& tab = "General") const
    {
        trigger("edit");
        const auto isChecked = [&] { return shown<QLabel>("previewSummary")->text().startsWith("Matching"); };
        if (!QTest::qWaitFor(isChecked, 30000))
            throw std::runtime_error("The preview never came.");
        auto* tabs = shown<ui::WatchEditor>()->findChild<QTabWidget*>();
        for (int page = 0; page < tabs->count(); ++page) {
            if (tabs->tabText(page) == tab)
                tabs->setCurrentIndex(page);
        }
    }

    Sshd sshd;
};

} // namespace wp::test

class TestConnectedWindow : public QObject {
    Q_OBJECT

    static constexpr const char* failsUntilFixed =
        "retry_attempts = 1\naction = [{type = 'command', cwd = '.', argv = ['test', '-e', 'fixed']}]\n";

private slots:
    void seesAFileArriveAndRetriesItsFailure()
    {
        ServiceDesk desk(failsUntilFixed);
        desk.showOrders();
        WP_SOON_EQUAL(desk.line("state"), "Watching");
        WP_VERIFY_CONTAINS(desk.window->windowTitle(), QSysInfo::machineHostName());
        desk.arrive("in/50% \xE9.csv");
        WP_SOON_EQUAL(desk.column("events", desk.deliveryColumn), QStringList{"Failed"});
        QCOMPARE(desk.column("events", desk.fileColumn), QStringList{"50% \uFFFD.csv"});

        desk.files.write("fixed", "");
        desk.clickRow("events", 0);
        desk.press("retry");
        WP_SOON_EQUAL(desk.column("events", desk.deliveryColumn), QStringList{"Delivered"});

        desk.window->workbench().explain("orders", "50% \xE9.csv");
        WP_SOON(desk.banners().startsWith("Delivered"));
        desk.press("Close");
        desk.trigger("stop");
        WP_SOON_EQUAL(desk.line("state"), "Stopped");
        desk.trigger("start");
        WP_SOON_EQUAL(desk.line("state"), "Watching");
        QCOMPARE(desk.session().status("orders").processId, desk.service->id());
        desk.select({});
        WP_SOON(desk.line("service").contains(toText(desk.files.path("watchpost.toml"))));
        desk.select({"orders"});
        desk.trigger("showDiagnostics");
        WP_SOON_EQUAL(desk.line("arrivalsTitle"), "Arrivals: 1");
    }

    void pausesAWatchAndMarksALateFile()
    {
        // The deadline is midnight, so it has passed today whenever the test runs.
        ServiceDesk desk("[[watch.expect]]\nby = '00:00'\ntimezone = 'UTC'\npattern = '{due:%Y%m%d}'\n"
                         "[[watch.action]]\ntype = 'move'\nto = 'out'\n");
        desk.showOrders();
        WP_SOON_EQUAL(desk.line("state"), "Late");
        desk.trigger("pauseWatch");
        desk.shown<QComboBox>("pauseSpan")->setCurrentIndex(3);
        desk.press("confirmPause");
        WP_SOON(desk.line("activity").contains("Paused until"));

        desk.arrive("in/" + toBytes(QDateTime::currentDateTimeUtc().toString("yyyyMMdd")));
        WP_SOON_EQUAL(desk.column("events", 1), QStringList{"Came late"});
        WP_SOON_EQUAL(desk.line("state"), "Paused");
        QCOMPARE(desk.column("events", desk.deliveryColumn), QStringList{"Queued"});
        desk.trigger("resumeWatch");
        WP_SOON_EQUAL(desk.column("events", desk.deliveryColumn), QStringList{"Delivered"});
    }

    void editsAndSavesAWatch()
    {
        ServiceDesk desk("# Kept as it is.\n");
        desk.arrive("in/a.csv");
        desk.showOrders();
        desk.edit();
        QCOMPARE(desk.shown<QLabel>("previewSummary")->text(), "Matching files: 1 of 1");
        desk.type("root", "/");
        WP_SOON(desk.shown<ui::WatchEditor>()->findChild<QLabel*>("state_dir.error")->text().contains("inside"));
        desk.type("root", "in");
        desk.type("name", "sales");
        desk.press("OK");
        WP_SOON_EQUAL(desk.column("sidebar", 0), (QStringList{"Dashboard", "History", "sales: Watching"}));
        WP_SOON_EQUAL(desk.session().status("sales").watch, "sales");
        WP_VERIFY_CONTAINS(toText(desk.files.read("watchpost.toml")), "# Kept as it is.");

        desk.window->workbench().editWatch({})->setFolder(desk.files.makeFolder("invoices"));
        desk.press("OK");
        WP_SOON_EQUAL(desk.session().status("invoices").processId, desk.service->id());
    }

    void aSaveIsRefusedIfTheFileChangedMeanwhile()
    {
        ServiceDesk desk;
        desk.showOrders();
        desk.edit();
        desk.type("name", "sales");
        const QSignalSpy changed(&desk.session(), &ui::Session::configChanged);
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\nparallel = 3\n");
        const std::string theirs = desk.files.read("watchpost.toml");
        WP_SOON(!changed.isEmpty());
        desk.press("OK");
        WP_SOON(desk.banners().contains("Nothing was saved"));
        QCOMPARE(desk.files.read("watchpost.toml"), theirs);

        desk.press("OK");
        WP_SOON(desk.session().config().watch("sales"));
        QCOMPARE(desk.session().config().watch("sales")->parallel, 3);
    }

    void backsUpAndRestores()
    {
        ServiceDesk desk;
        desk.arrive("in/a.csv");
        desk.showOrders();
        WP_SOON_EQUAL(desk.column("events", desk.deliveryColumn), QStringList{"Delivered"});
        desk.edit("Maintenance");
        desk.press("createBackup");
        desk.press("Save a portable copy…");
        const std::string portable = toBytes(desk.shown<QInputDialog>()->textValue());
        desk.shown<QInputDialog>()->accept();
        WP_SOON(desk.banners().contains(toText(portable)));
        QVERIFY(std::filesystem::exists(portable));

        desk.arrive("in/b.csv");
        WP_SOON_EQUAL(desk.session().status("orders").observed.value_or(0), 2);
        std::filesystem::remove(desk.files.path("in/a.csv"));
        desk.shown<QToolButton>("advancedRecovery")->click();
        desk.press("restore");
        desk.press("Restore…");
        desk.answer("Stop, restore and start");
        WP_SOON(desk.banners().contains("restored"));
        // The backup did not know b.csv, so it comes again.
        WP_SOON(desk.column("events", desk.fileColumn).count("b.csv") == 2);
        WP_SOON_EQUAL(desk.line("state"), "Watching");
    }

    void trustsAndTestsAConnectionFromTheService()
    {
        const Sshd partner;
        partner.scratch.write("known_hosts", "");
        ServiceDesk desk(partner.toml());
        desk.showOrders();
        desk.trigger("connections");
        desk.press("test");
        WP_VERIFY_CONTAINS(desk.question().text(), "SHA256:");
        desk.answer("Trust");
        WP_SOON(desk.banners().contains("The connection works."));
        WP_VERIFY_CONTAINS(toText(partner.scratch.read("known_hosts")), "ssh-ed25519");
    }

    void losesTheConnectionAndGetsItBack()
    {
        ServiceDesk desk;
        desk.arrive("in/a.csv");
        desk.showOrders();
        WP_SOON_EQUAL(desk.column("events", desk.fileColumn), QStringList{"a.csv"});
        WP_SOON(desk.line("state").startsWith("Watching")); // Only figures that have arrived can go stale.
        const QSignalSpy notifications(desk.window.get(), &ui::MainWindow::notificationWanted);

        desk.sshd.relay().failAfter(0, Relay::Fault::Cut);
        WP_SOON(desk.banners().contains("The connection to the service is lost"));
        WP_SOON(desk.banners().contains("127.0.0.1")); // ssh's words
        WP_VERIFY_CONTAINS(desk.banners(), "stale");
        WP_VERIFY_CONTAINS(desk.window->windowTitle(), "not connected");
        QCOMPARE(desk.line("state"), "Watching (stale)");
        QCOMPARE(desk.column("events", desk.fileColumn), QStringList{"a.csv"});
        QVERIFY(!desk.window->findChild<QAction*>("stop")->isEnabled());
        QCOMPARE(notifications.size(), 1);

        desk.arrive("in/b.csv");
        desk.sshd.relay().mend();
        WP_SOON_EQUAL(desk.column("events", desk.fileColumn), (QStringList{"b.csv", "a.csv"}));
        QCOMPARE(desk.banners(), "");
        QCOMPARE(notifications.size(), 2);
    }

    void aRefusedLoginShowsTheWordsOfSsh()
    {
        ServiceDesk desk;
        desk.connect(desk.command(false, "ed25519"));
        WP_SOON(desk.banners().contains("Permission denied (publickey)"));
    }

    void aServiceThatDiesIsNeverReplacedFromAfar()
    {
        ServiceDesk desk;
        desk.showOrders();
        WP_SOON_EQUAL(desk.line("state"), "Watching");
        const QSignalSpy notifications(desk.window.get(), &ui::MainWindow::notificationWanted);
        desk.service->end(SIGKILL);
        WP_SOON(desk.banners().contains("The service is not running"));
        QCOMPARE(notifications.size(), 1);
        desk.trigger("start");
        WP_SOON(desk.banners().contains("Start it first"));
        QCOMPARE(desk.line("state"), "Stopped");
    }

    void readOnlyLooksButIsRefusedEveryChange()
    {
        ServiceDesk desk(failsUntilFixed);
        desk.arrive("in/a.csv");
        desk.showOrders(true);
        WP_SOON_EQUAL(desk.column("events", desk.deliveryColumn), QStringList{"Failed"});
        WP_SOON(desk.banners().contains("read-only"));
        WP_VERIFY_CONTAINS(desk.window->windowTitle(), "read-only");
        desk.clickRow("events", 0);
        for (const char* name : {"retry", "discard", "redo", "stop", "scanNow", "retryFailed", "newWatch", "remove"})
            QVERIFY2(!desk.window->findChild<QAction*>(name)->isEnabled(), name);

        desk.edit("Maintenance");
        QVERIFY(!desk.shown<QPushButton>("createBackup")->isEnabled());
        desk.press("viewStatus");
        WP_SOON(desk.shown<QGroupBox>());
        desk.press("Close");

        // Past the disabled controls, the relay itself says no.
        desk.session().stop({"orders"});
        WP_SOON(desk.shown<QWidget>("outcome"));
        QCOMPARE(desk.state("orders"), WatchState::Watching);
    }

    void theDialogKeepsServicesAndLeadsBackHome()
    {
        ServiceDesk far;
        Desk desk;
        desk.openOrders();
        const auto openDialog = [&] {
            desk.trigger("connectService");
            WP_SOON(desk.shown<ui::ServiceDialog>()->isEnabled());
        };
        const auto shownCommand = [&] { return desk.shown<QPlainTextEdit>("serviceCommand")->toPlainText(); };
        openDialog();
        QCOMPARE(shownCommand(), "sudo -n -u watchpost watchpost-cli relay --config /etc/watchpost/watchpost.toml");
        desk.shown<QComboBox>("serviceWay")->setCurrentIndex(1);
        QTest::keyClicks(desk.shown<QLineEdit>("serviceHost"), "-x; y");
        QTest::keyClicks(desk.shown<QLineEdit>("serviceConfig"), " 2");
        QCOMPARE(shownCommand(), R"(ssh -T -o BatchMode=yes -- '-x; y' 'sudo -n -u watchpost watchpost-cli relay )"
                                 R"(--config '\''/etc/watchpost/watchpost.toml 2'\''')");

        desk.shown<QComboBox>("serviceWay")->setCurrentIndex(2);
        desk.shown<QPlainTextEdit>("serviceCommand")->setPlainText(far.command());
        QTest::keyClicks(desk.shown<QLineEdit>("serviceName"), "Production");
        desk.press("Connect");
        WP_SOON_EQUAL(desk.session().status("orders").processId, far.service->id());
        QCOMPARE(desk.window->windowTitle(), "Production");

        desk.trigger("disconnect");
        QCOMPARE(desk.session().status("orders").processId, QCoreApplication::applicationPid());
        openDialog();
        QCOMPARE(desk.column("services", 0), QStringList{"Production"});
        QCOMPARE(shownCommand(), far.command());
    }
};

WP_SUITE(TestConnectedWindow)
#include "test_connected_window.moc"
