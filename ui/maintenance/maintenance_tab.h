#pragma once

#include "client/calls/maintenance_calls.h"
#include "ui/session/config_store.h"

#include <QWidget>

#include <functional>

class QToolButton;

namespace wp::ui {

class InlineMessage;
class JobProgress;
class StateSummary;
struct DestructiveAction;

/// The editor's Maintenance tab. Its actions take effect at once, whatever becomes of the editor.
class MaintenanceTab : public QWidget {
    Q_OBJECT

public:
    /// Gives the watch as the form has it. It is called on the window's thread, so it must not touch the disk.
    using WatchOfForm = std::function<Result<EditedWatch>()>;

    MaintenanceTab(Client& client, WatchOfForm watchOfForm);

    /// Opens Advanced recovery. If the watch would refuse to start, it also shows why, with the button that fixes it.
    void revealAdvancedRecovery();

signals:
    /// An action has changed the saved state.
    void savedStateChanged();

private:
    using Action = void (MaintenanceTab::*)(const EditedWatch&);
    struct Row {
        Action action;
        const char* objectName;
        QString title;
        QString help;
    };

    QWidget* makeRows(const std::vector<Row>& rows);
    /// Runs an action on the watch as the form has it now.
    void begin(Action action);
    /// Makes `call` as the tab's one job, and shows its error or passes its value to `done`.
    template <class Call, class Done>
    void runJob(Call call, Done done, const QString& reason = {});
    void showError(const Error& error);

    void viewStatus(const EditedWatch& watch);
    void diagnose(const EditedWatch& watch);
    void createBackup(const EditedWatch& watch);
    void exportBackup(const EditedWatch& watch, const std::string& archive);
    void reprocess(const EditedWatch& watch);
    void keepHistory(const EditedWatch& watch);
    void exportToHop(const EditedWatch& watch);
    void clearHistory(const EditedWatch& watch);
    void restore(const EditedWatch& watch);
    void upgrade(const EditedWatch& watch);
    void finish(const EditedWatch& watch, const MaintenanceReport& report);

    void propose(const EditedWatch& watch, const DestructiveAction& action);
    void askToPerform(const EditedWatch& watch, const DestructiveAction& action, const MaintenancePlan& plan,
                      bool isRunning);
    void showReport(const MaintenanceReport& report);
    void showRefusal(const Refusal& refusal);

    Client& client_;
    WatchOfForm watchOfForm_;
    QToolButton* advanced_;
    JobProgress* progress_;
    InlineMessage* result_;
    StateSummary* summary_;
};

} // namespace wp::ui
