#pragma once

#include "ui/session/session.h"
#include "ui/views/event_filter.h"

class QWidget;

namespace wp::ui {

/// Asks for a file, then writes the matching events to it, with progress and Cancel. Returns at once.
void askAndExportEvents(QWidget* parent, Session& session, const WatchConfig& watch, const EventFilter& filter);

} // namespace wp::ui
