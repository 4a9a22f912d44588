#pragma once

#include "config/config.h"

#include <QWidget>

namespace wp::ui {

/// A picture of a group's three delays: when a batch closes after one file, a late one, and a steady stream.
class DelayTimeline : public QWidget {
public:
    DelayTimeline();

    void showDelays(const GroupConfig& group);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Case {
        QString label;
        std::vector<Millis> arrivals;
        Millis closes;
    };

    std::vector<Case> cases() const;
    int rowHeight() const { return fontMetrics().height() * 2 + 10; }

    static constexpr int topMargin = 10;

    Millis minimum_{};
    Millis added_{};
    Millis maximum_{};
};

} // namespace wp::ui
