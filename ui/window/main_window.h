#pragma once

#include "model/alert.h"

#include <QMainWindow>
#include <QVariantMap>

#include <memory>

class QStackedWidget;

namespace wp::ui {

class Commands;
class LineLabel;
class Session;
class Workbench;

/// The window on one configuration file, or for a while on the demo. It knows nothing of the desktop around it but
/// whether there is a tray to close to.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `layout` is what an earlier window's savedLayout() gave.
    explicit MainWindow(std::string configFile, const QVariantMap& layout = {});
    ~MainWindow() override;

    const std::string& configFile() const { return configFile_; }
    /// The one on show.
    Workbench& workbench() const { return demo_ ? *demo_ : *own_; }
    bool isShowingDemo() const { return demo_ != nullptr; }
    QVariantMap savedLayout() const;

    void setTrayCheck(std::function<bool()> hasTray) { hasTray_ = std::move(hasTray); }
    /// From the tray, or from behind other windows.
    void comeForward();
    void startDemo();
    /// Asks first if watches would stop.
    void askAndQuit();
    /// Stops this process's watches in the background; finished() follows.
    void quit();

signals:
    void notificationWanted(const QString& title, const QString& text);
    /// A line about all watches, a few times a second.
    void summarised(const QString& summary, bool hasAlerts);
    void finished();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Workbench* addWorkbench(std::unique_ptr<Session> session);
    void endDemo();
    void shutDown(Workbench* bench);
    void announce(const std::string& owner, const Alert& alert, bool raised);
    void summarise(const Workbench& bench);

    std::string configFile_;
    QStackedWidget* benches_;
    LineLabel* summary_;
    Commands* commands_ = nullptr;
    Workbench* own_ = nullptr;
    Workbench* demo_ = nullptr;
    std::function<bool()> hasTray_;
    int endingSessions_ = 0;
    bool isPreparingDemo_ = false;
    bool hasExplainedTray_ = false;
    bool hasFaultyConfig_ = false;
    bool isQuitting_ = false;
};

} // namespace wp::ui
