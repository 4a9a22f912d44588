#pragma once

#include "ui/widgets/cell.h"

#include <QAbstractButton>

namespace wp::ui {

/// A flat button that stays down, perhaps with a figure before its label.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    Tile(const char* name, const QString& label, const QString& hint);

    void setFigure(const Cell& figure);
    QString figure() const { return figure_.text; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont figureFont() const;
    int figureWidth() const;

    Cell figure_;
};

} // namespace wp::ui
