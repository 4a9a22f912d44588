#pragma once

#include "ui/views/live_view.h"
#include "ui/widgets/table_model.h"

namespace wp::ui {

class ArrivalsView;
class InlineMessage;
class LineLabel;
class TableView;
class TimeChart;

/// A watch's counters, its charts of arrivals and scan time, and its log.
class DiagnosticsView : public LiveView {
    Q_OBJECT

public:
    explicit DiagnosticsView(Session& session);

protected:
    void forget() override;
    void refresh() override;

private:
    void showHistory(WatchHistory history);

    std::vector<LineLabel*> figures_;
    InlineMessage* advice_;
    ArrivalsView* arrivals_;
    TimeChart* scanTimes_;
    TableModel<LogLine>* log_;
    TableView* logTable_ = nullptr;
    RepeatedCall read_{900ms};
};

} // namespace wp::ui
