#pragma once

#include "model/alert.h"
#include "ui/window/service.h"

#include <QMainWindow>
#include <QVariantMap>

#include <memory>

class QStackedWidget;

namespace wp::ui {

class Commands;
class LineLabel;
class Session;
class Workbench;

/// The window on its own configuration file, which is home, or for a while on the demo or a service. It knows nothing
/// of the desktop around it but whether there is a tray to close to.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `layout` is what an earlier window's savedLayout() gave.
    explicit MainWindow(std::string configFile, const QVariantMap& layout = {});
    /// A window with no home: it runs no watches, whatever becomes of the connection.
    explicit MainWindow(const Service& service, const QVariantMap& layout = {});
    ~MainWindow() override;

    /// Empty with no home.
    const std::string& configFile() const { return configFile_; }
    /// The one on show.
    Workbench& workbench() const { return visit_ ? *visit_ : *home_; }
    bool isAtHome() const { return visit_ == nullptr; }
    bool canDisconnect() const;
    QVariantMap savedLayout() const;

    void setTrayCheck(std::function<bool()> hasTray) { hasTray_ = std::move(hasTray); }
    /// From the tray, or from behind other windows.
    void comeForward();
    /// Comes forward on that watch or group, if the workbench on show has one of that name.
    void showOwner(const std::string& owner);
    void startDemo();
    /// The watches at home go on meanwhile.
    void connectTo(const Service& service);
    /// Ends the demo or the connection.
    void returnHome();
    /// Asks first if watches would stop.
    void askAndQuit();
    /// Stops this process's watches in the background; finished() follows.
    void quit();

signals:
    void notificationWanted(const QString& title, const QString& text, const std::string& owner = {});
    /// A line about all watches, a few times a second.
    void summarised(const QString& summary, bool hasAlerts);
    void finished();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUp(std::unique_ptr<Session> first, const QVariantMap& layout);
    Workbench* addWorkbench(std::unique_ptr<Session> session);
    void beginVisit(std::unique_ptr<Session> session);
    void endVisit();
    void showTitle();
    /// Whether it has anything to do from the tray.
    bool isOnDuty() const;
    void shutDown(Workbench* bench);
    void announce(const std::string& owner, const Alert& alert, bool raised);
    void summarise(const Workbench& bench);

    std::string configFile_;
    QStackedWidget* benches_ = nullptr;
    LineLabel* summary_ = nullptr;
    Commands* commands_ = nullptr;
    Workbench* home_ = nullptr;
    Workbench* visit_ = nullptr; ///< the demo or a service
    std::function<bool()> hasTray_;
    int endingSessions_ = 0;
    bool isPreparingDemo_ = false;
    bool hasExplainedTray_ = false;
    bool hasFaultyConfig_ = false;
    bool isQuitting_ = false;
};

} // namespace wp::ui
