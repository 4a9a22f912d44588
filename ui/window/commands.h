#pragma once

#include "ui/widgets/controls.h"

#include <QObject>

class QMenu;

namespace wp::ui {

class MainWindow;
class Workbench;

/// The window's menus and toolbar. They act on what is selected in the workbench on show.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(MainWindow& window);

    /// What can be done to the selected watch or group.
    QMenu* subjectMenu() const { return subjectMenu_; }
    /// Enables what applies now.
    void refresh();

private:
    using Handler = std::function<void(Workbench&)>;
    using Condition = std::function<bool(Workbench&)>;

    /// For a command that changes something: it also needs a connection that allows that.
    static Condition changing(Condition condition = {});

    QAction* add(QMenu* menu, const ControlText& text, Handler handler, Condition condition = {},
                 const QKeySequence& shortcut = {});
    void addFileMenu();
    void addServiceCommands(QMenu* menu);
    void addSubjectMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu* parent);
    void addHelpMenu();
    void addToolBar();

    MainWindow& window_;
    QMenu* subjectMenu_ = nullptr;
    QAction* disconnect_ = nullptr;
    std::map<std::string, QAction*> actions_;
    std::vector<std::pair<QAction*, Condition>> conditions_;
};

} // namespace wp::ui
