#pragma once

#include "ui/views/live_view.h"
#include "ui/widgets/table_model.h"

class QLabel;

namespace wp::ui {

class TableView;

/// The files that a watch has seen and not yet reported, each with the reason.
class WaitingView : public LiveView {
    Q_OBJECT

public:
    explicit WaitingView(Session& session);

signals:
    void explanationWanted(const std::string& path);

protected:
    void forget() override;
    void refresh() override;

private:
    void explainEmptiness(const WatchStatus& status);
    TableModel<WaitingFile>* model_;
    TableView* table_;
    QLabel* footer_;
    RepeatedCall read_;
};

} // namespace wp::ui
