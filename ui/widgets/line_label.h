#pragma once

#include "ui/widgets/cell.h"

#include <QWidget>

namespace wp::ui {

/// One line of plain text, perhaps after an icon. Where room is short it loses its middle, so that a long path never
/// widens the window.
class LineLabel : public QWidget {
    Q_OBJECT

public:
    /// With a `scale`, it is a bold heading of that many times the usual size.
    explicit LineLabel(std::optional<double> scale = {});

    void setCell(const Cell& cell);
    QString text() const { return cell_.text; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int signWidth() const;

    Cell cell_;
};

} // namespace wp::ui
