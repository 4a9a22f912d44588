#include "model/alert.h"

#include <algorithm>

namespace wp {

void AlertBoard::raise(AlertKind kind, const QString& message)
{
    if (const auto alert = std::ranges::find(open_, kind, &Alert::kind); alert != open_.end()) {
        alert->message = message;
        return;
    }
    open_.push_back({kind, message});
    if (listener_)
        listener_({kind, message}, true);
}

void AlertBoard::raiseAnew(AlertKind kind, const QString& message)
{
    std::erase_if(open_, [kind](const Alert& alert) { return alert.kind == kind; });
    raise(kind, message);
}

void AlertBoard::clear(AlertKind kind)
{
    const auto alert = std::ranges::find(open_, kind, &Alert::kind);
    if (alert == open_.end())
        return;
    const Alert cleared = std::move(*alert);
    open_.erase(alert);
    if (listener_)
        listener_(cleared, false);
}

void AlertBoard::set(AlertKind kind, const QString& message)
{
    if (message.isEmpty())
        clear(kind);
    else
        raise(kind, message);
}

void AlertBoard::forgetConditions()
{
    std::erase_if(open_, [](const Alert& alert) { return alert.kind != AlertKind::Failed; });
}

bool AlertBoard::isRaised(AlertKind kind) const
{
    return std::ranges::find(open_, kind, &Alert::kind) != open_.end();
}

} // namespace wp
