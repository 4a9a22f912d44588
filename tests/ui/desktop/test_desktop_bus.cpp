#include "base/text.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window/desk.h"
#include "ui/desktop/file_manager.h"
#include "ui/desktop/tray.h"
#include "ui/window/sidebar.h"

#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QMutex>

#include <future>

namespace wp::test {

/// A bus of the test's own, and on it a desktop that answers every call with the number 7.
class PrivateDesktop final : public QDBusVirtualObject {
public:
    PrivateDesktop()
    {
        daemon_.waitForLog("unix:");
        desktop_ = QDBusConnection::connectToBus(address_, "desktop");
        desktop_.registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
    }

    ~PrivateDesktop() override
    {
        QDBusConnection::disconnectFromBus("window");
        QDBusConnection::disconnectFromBus("desktop");
    }

    QDBusConnection bus() const { return QDBusConnection::connectToBus(address_, "window"); }
    QDBusConnection& desktop() { return desktop_; }

    QVariantList lastArguments() const
    {
        const QMutexLocker locked(&mutex_);
        return arguments_;
    }

    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override
    {
        const QMutexLocker locked(&mutex_);
        arguments_ = message.arguments();
        return connection.send(message.createReply(7U));
    }

private:
    std::string writeConfig() const
    {
        // It names no folder of services, so it can start no real file manager.
        return files_.write(
            "bus.conf",
            "<busconfig><listen>" + toBytes(address_) +
                "</listen><policy context='default'>"
                "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    }

    Scratch files_;
    QString address_ = "unix:path=" + toText(files_.path("bus"));
    BackgroundProgram daemon_{{.argv = {"dbus-daemon", "--nofork", "--print-address", "--config-file", writeConfig()}},
                              files_.path("bus.log")};
    QDBusConnection desktop_{"desktop"};
    mutable QMutex mutex_;
    QVariantList arguments_;
};

class TestDesktopBus : public QObject {
    Q_OBJECT

private slots:
    void theFileManagerSelectsTheFile()
    {
        PrivateDesktop desktop;
        const auto select = [bus = desktop.bus()] {
            auto answer = std::async(std::launch::async, ui::selectInFileManager, "/in/a b#\xff.csv", bus);
            return QTest::qWaitFor([&] { return answer.wait_for(0s) == std::future_status::ready; }, 30000) &&
                   answer.get();
        };
        QVERIFY(!select());
        QVERIFY(desktop.desktop().registerService("org.freedesktop.FileManager1"));
        QVERIFY(select());
        QCOMPARE(desktop.lastArguments().value(0).toStringList(), QStringList{"file:///in/a%20b%23%FF.csv"});
    }

    void aNotificationOpensItsWatch()
    {
        const QString service = "org.freedesktop.Notifications";
        PrivateDesktop desktop;
        QVERIFY(desktop.desktop().registerService(service));
        Desk desk;
        desk.openOrders();
        desk.select({});
        ui::Tray tray(desktop.bus());
        connect(&tray, &ui::Tray::ownerWanted, desk.window.get(), &ui::MainWindow::showOwner);

        tray.notify("orders", "It is late.", "orders");
        WP_SOON(desktop.lastArguments().value(5).toStringList().contains("default"));
        // The click is repeated, since the first may come before the window has learnt the notification's ID.
        const auto isShownAfterClick = [&] {
            desktop.desktop().send(
                QDBusMessage::createSignal("/org/freedesktop/Notifications", service, "ActionInvoked")
                << 7U << "default");
            return desk.window->workbench().sidebar().current().name == "orders";
        };
        WP_SOON(isShownAfterClick());
    }
};

WP_SUITE(TestDesktopBus)

} // namespace wp::test

#include "test_desktop_bus.moc"
