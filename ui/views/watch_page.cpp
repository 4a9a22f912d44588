#include "ui/views/watch_page.h"

#include "base/text.h"
#include "ui/editor/step_kinds.h"
#include "ui/views/diagnostics_view.h"
#include "ui/views/events_view.h"
#include "ui/views/page_heading.h"
#include "ui/views/waiting_view.h"
#include "ui/widgets/format.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace wp::ui {

WatchPage::WatchPage(Session& session)
    : LiveView(session), heading_(new PageHeading), tabs_(new QTabWidget), events_(new EventsView(session))
{
    auto* waiting = new WaitingView(session);
    connect(waiting, &WaitingView::explanationWanted, this, &WatchPage::explanationWanted);
    connect(events_, &EventsView::explanationWanted, this, &WatchPage::explanationWanted);
    tabs_->setObjectName("watchTabs");
    tabs_->addTab(events_, Tr::tr("Events"));
    tabs_->addTab(waiting, Tr::tr("Waiting"));
    tabs_->addTab(new DiagnosticsView(session), Tr::tr("Diagnostics"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addWidget(tabs_, 1);
}

void WatchPage::showTab(Tab tab)
{
    tabs_->setCurrentIndex(static_cast<int>(tab));
}

void WatchPage::showEvents(const EventFilter& filter)
{
    showTab(Tab::Events);
    events_->setFilter(filter);
}

void WatchPage::focusSearch()
{
    showTab(Tab::Events);
    events_->focusSearch();
}

void WatchPage::forget()
{
    for (int tab = 0; tab < tabs_->count(); ++tab)
        qobject_cast<LiveView*>(tabs_->widget(tab))->setSubject(subject());
}

void WatchPage::refresh()
{
    if (!watch())
        return;
    QString subtitle = formatName(watch()->root.display());
    if (!watch()->filter.include.isEmpty())
        subtitle += "   ·   " + printable(watch()->filter.include.join(", "));
    heading_->describe(session(), subject(), subtitle, describeSteps(watch()->actions));

    const auto& live = session().status(subject().name).live;
    const QString waiting =
        live && live->pending > 0 ? filled(Tr::tr("Waiting (%1)"), formatCount(live->pending)) : Tr::tr("Waiting");
    if (const int tab = static_cast<int>(Tab::Waiting); tabs_->tabText(tab) != waiting)
        tabs_->setTabText(tab, waiting);
}

} // namespace wp::ui
