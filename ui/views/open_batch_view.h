#pragma once

#include "ui/views/live_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace wp::ui {

class BatchTimeline;
class LineLabel;

/// The batch that a group is collecting, with its countdown. With `batch_key` there may be several to pick from.
class OpenBatchView : public LiveView {
    Q_OBJECT

public:
    explicit OpenBatchView(Session& session);

    std::optional<OpenBatch> batch() const;

protected:
    void refresh() override;

private:
    LineLabel* countdown_;
    QComboBox* keys_;
    QPushButton* release_;
    BatchTimeline* timeline_;
    QLabel* waitingFor_;
    QStringList shownKeys_;
};

} // namespace wp::ui
