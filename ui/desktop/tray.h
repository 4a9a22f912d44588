#pragma once

#include <QDBusConnection>
#include <QMenu>
#include <QSystemTrayIcon>

#include <map>

namespace wp::ui {

/// The window's tray icon, and its desktop notifications, which need no tray.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(QDBusConnection bus = QDBusConnection::sessionBus());

    void showSummary(const QString& summary, bool hasAlerts);
    /// `owner` is the watch or group that it is about, if any.
    void notify(const QString& title, const QString& text, const std::string& owner);

signals:
    void windowWanted();
    void quitWanted();
    /// A notification was clicked.
    void ownerWanted(const std::string& owner);

private slots:
    void openNotification(uint id);
    void forgetNotification(uint id);

private:
    QDBusConnection bus_;
    std::map<uint, std::string> owners_; ///< of the notifications that the desktop still has
    std::string balloonOwner_;           ///< of the tray's own message
    QMenu menu_;
    QSystemTrayIcon icon_;
    bool showsAlerts_ = false;
    int recentNotifications_ = 0;
};

} // namespace wp::ui
