#pragma once

#include "base/error.h"
#include "config/config.h"

#include <QWidget>

#include <functional>

class QToolButton;

namespace wp {
struct MaintenancePlan;
struct Refusal;
} // namespace wp

namespace wp::ui {

class InlineMessage;
class JobProgress;
class StateSummary;
struct ActionReport;
struct DestructiveAction;

/// The editor's Maintenance tab. Its actions take effect at once, whatever becomes of the editor.
class MaintenanceTab : public QWidget {
    Q_OBJECT

public:
    /// Gives the watch as the form has it. It is called on the window's thread, so it must not touch the disk.
    using WatchOfForm = std::function<Result<WatchConfig>()>;

    explicit MaintenanceTab(WatchOfForm watchOfForm, QWidget* parent = nullptr);

    /// Opens Advanced recovery. If the watch would refuse to start, it also shows why, with the button that mends it.
    void revealAdvancedRecovery();

signals:
    /// An action has changed the saved state.
    void savedStateChanged();

private:
    using Action = void (MaintenanceTab::*)(const WatchConfig&);
    struct Row {
        Action action;
        const char* objectName;
        QString title;
        QString help;
    };

    QWidget* makeRows(const std::vector<Row>& rows);
    /// Runs an action on the watch as the form has it now.
    void begin(Action action);
    /// Runs `work` as the tab's one job, and shows its error or passes its value to `done`.
    template <class Work, class Done>
    void runJob(Work work, Done done);

    void viewStatus(const WatchConfig& watch);
    void diagnose(const WatchConfig& watch);
    void createBackup(const WatchConfig& watch);
    void exportBackup(const WatchConfig& watch, const std::string& archive);
    void reprocess(const WatchConfig& watch);
    void clearHistory(const WatchConfig& watch);
    void restore(const WatchConfig& watch);
    void upgrade(const WatchConfig& watch);
    void startWatch(const WatchConfig& watch);

    void propose(const WatchConfig& watch, const DestructiveAction& action);
    void ask(const WatchConfig& watch, const DestructiveAction& action, const MaintenancePlan& plan, bool isRunning);
    void showReport(const ActionReport& report);
    void showRefusal(const Refusal& refusal);

    WatchOfForm watchOfForm_;
    QToolButton* advanced_;
    JobProgress* progress_;
    InlineMessage* result_;
    StateSummary* summary_;
};

} // namespace wp::ui
