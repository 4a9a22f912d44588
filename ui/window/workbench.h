#pragma once

#include "ui/session/notices.h"
#include "ui/views/watch_page.h"

#include <QWidget>

class QAbstractItemView;
class QStackedWidget;

namespace wp::ui {

class Dashboard;
class GroupPage;
class HistoryPage;
class InlineMessage;
class Sidebar;
class WatchEditor;
class WelcomePage;

/// The sidebar and the pages of one session, and the dialogs that they lead to.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(std::unique_ptr<Session> session);
    ~Workbench() override;

    Session& session() const { return *session_; }
    Sidebar& sidebar() const { return *sidebar_; }
    WatchPage& watchPage() const { return *watchPage_; }
    HistoryPage& historyPage() const { return *historyPage_; }
    Dashboard& dashboard() const { return *dashboard_; }
    /// What a command acts on: the rows selected on the dashboard, or else what is chosen in the sidebar.
    Subject selection() const;
    /// For something that holds as long as the workbench does.
    InlineMessage& standingMessage() const { return *standing_; }

    /// Goes to the search field of the page on show.
    void focusSearch();
    /// Turns to a tab of the selected watch.
    void showTab(WatchPage::Tab tab);

    /// With no name, these make a new one.
    WatchEditor* editWatch(const std::string& name);
    void editGroup(const std::string& name);
    void edit(const Subject& subject);
    void editConnections(const std::string& selected = {});
    void remove(const Subject& subject);
    void importPipeline();
    void openConfigFile();
    void explain(const std::string& watch, const std::string& path);
    /// A folder starts a new watch; anything else asks why it was not taken.
    void takeDropped(const std::string& path);

signals:
    void demoWanted();
    void selectionChanged();
    /// For the selection, at a place on the screen.
    void menuWanted(const QPoint& place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showPage();
    void showConfigFaults();
    void showStaleness();
    void showOutcome(Tone tone, const QString& text);
    void showEvents(const Subject& subject, const EventFilter& filter);
    void offerMenuIn(QAbstractItemView* view);
    template <class List>
    void follow(const List* notices);
    void applyFix(const Subject& subject, Fix fix);

    std::unique_ptr<Session> session_;
    Sidebar* sidebar_;
    InlineMessage* standing_;
    InlineMessage* faults_;
    InlineMessage* outcome_;
    QStackedWidget* pages_;
    QWidget* veil_ = nullptr;
    WelcomePage* welcome_;
    Dashboard* dashboard_;
    WatchPage* watchPage_;
    GroupPage* groupPage_;
    HistoryPage* historyPage_;
    QString tag_; ///< of the dashboard, while that is on show
};

} // namespace wp::ui
