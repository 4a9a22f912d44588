#include "ui/desktop/tray.h"

#include "base/clock.h"
#include "base/text.h"
#include "ui/session/background.h"
#include "ui/widgets/icons.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QPainter>
#include <QTimer>

namespace wp::ui {
namespace {

/// When a share goes away, every watch on it raises an alert at once. The dashboard has them all.
constexpr int notificationBurst = 5;
constexpr Millis notificationWindow = 10s;

QIcon trayPicture(bool hasAlerts)
{
    QPixmap picture = icon(Icon::Watchpost).pixmap({64, 64}, 1.0);
    if (hasAlerts) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 4));
        painter.setBrush(QColor::fromRgb(0xd9352f));
        painter.drawEllipse(QRect(32, 2, 30, 30));
    }
    return picture;
}

constexpr const char* notificationService = "org.freedesktop.Notifications";
constexpr const char* notificationPath = "/org/freedesktop/Notifications";

/// Returns the desktop's ID for it, or zero. Blocks. The body may hold markup, so the text is escaped.
uint notifyOverBus(const QDBusConnection& bus, const QString& title, const QString& text)
{
    QDBusMessage call =
        QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, "Notify");
    call << QString("Watchpost") << 0U << QString("watchpost") << title << text.toHtmlEscaped().replace("&quot;", "\"")
         << QStringList{"default", Tr::tr("Show the window")} << QVariantMap() << -1;
    const QDBusMessage reply = bus.call(call, QDBus::Block, 3000);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0).toUInt() : 0;
}

} // namespace

Tray::Tray(QDBusConnection bus) : bus_(std::move(bus)), icon_(trayPicture(false))
{
    bus_.connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(openNotification(uint)));
    bus_.connect({}, notificationPath, notificationService, "NotificationClosed", this, SLOT(forgetNotification(uint)));
    menu_.addAction(Tr::tr("Show the window"), this, &Tray::windowWanted);
    menu_.addAction(Tr::tr("Quit"), this, &Tray::quitWanted);
    icon_.setContextMenu(&menu_);
    icon_.show();
    connect(&icon_, &QSystemTrayIcon::messageClicked, this, [this] { emit ownerWanted(balloonOwner_); });
    connect(&icon_, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            emit windowWanted();
    });
}

void Tray::showSummary(const QString& summary, bool hasAlerts)
{
    if (icon_.toolTip() != summary)
        icon_.setToolTip(summary);
    if (std::exchange(showsAlerts_, hasAlerts) != hasAlerts)
        icon_.setIcon(trayPicture(hasAlerts));
}

void Tray::openNotification(uint id)
{
    if (const auto found = owners_.find(id); found != owners_.end())
        emit ownerWanted(found->second);
}

void Tray::forgetNotification(uint id)
{
    owners_.erase(id);
}

void Tray::notify(const QString& title, const QString& text, const std::string& owner)
{
    if (recentNotifications_ >= notificationBurst)
        return;
    ++recentNotifications_;
    QTimer::singleShot(notificationWindow, this, [this] { --recentNotifications_; });
    inBackground(
        this, [bus = bus_, title, text] { return notifyOverBus(bus, title, text); },
        [this, title, text, owner](uint id) {
            if (id != 0) {
                owners_[id] = owner;
            } else {
                balloonOwner_ = owner;
                icon_.showMessage(title, text);
            }
        });
}

} // namespace wp::ui
