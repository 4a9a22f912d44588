#include "ui/views/live_view.h"

namespace wp::ui {

LiveView::LiveView(Session& session) : session_(session)
{
    connect(&session, &Session::updated, this, &LiveView::refreshIfShown);
    connect(&session, &Session::configChanged, this, &LiveView::forget);
}

void LiveView::setSubject(const Subject& subject)
{
    if (std::exchange(subject_, subject) == subject)
        return;
    forget();
    refreshIfShown();
}

void LiveView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

const WatchConfig* LiveView::watch() const
{
    return subject_.isWatch() ? session_.config().watch(subject_.name) : nullptr;
}

void LiveView::refreshIfShown()
{
    if (isVisible())
        refresh();
}

} // namespace wp::ui
