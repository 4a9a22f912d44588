#pragma once

#include "ui/views/live_view.h"

class QTabWidget;

namespace wp {
struct EventFilter;
} // namespace wp

namespace wp::ui {

class EventsView;
class PageHeading;

/// One watch: its heading over Events, Waiting and Diagnostics.
class WatchPage : public LiveView {
    Q_OBJECT

public:
    enum class Tab { Events, Waiting, Diagnostics };

    explicit WatchPage(Session& session);

    void showTab(Tab tab);
    void showEvents(const EventFilter& filter);
    void focusSearch();

signals:
    void explanationWanted(const std::string& path);

protected:
    void forget() override;
    void refresh() override;

private:
    PageHeading* heading_;
    QTabWidget* tabs_;
    EventsView* events_;
};

} // namespace wp::ui
