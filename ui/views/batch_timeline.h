#pragma once

#include "config/config.h"
#include "group/group_status.h"

#include <QWidget>

namespace wp::ui {

/// An open batch from its first event to its longest wait: when files came, where it is now, and when it closes.
class BatchTimeline : public QWidget {
    Q_OBJECT

public:
    BatchTimeline();

    /// With no batch, only the group's two limits show.
    void showBatch(const GroupConfig& group, std::optional<OpenBatch> batch);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double positionOf(Millis time) const;

    Millis minimum_{};
    Millis maximum_{};
    std::optional<OpenBatch> batch_;
};

} // namespace wp::ui
