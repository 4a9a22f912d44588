#pragma once

#include <QWidget>

#include <functional>

class QAbstractItemView;
class QLabel;
class QPushButton;

namespace wp::ui {

/// Stands in for what is not there: a sentence that says why, and a button for what to do about it.
class EmptyState : public QWidget {
public:
    EmptyState();

    /// Lies over the view whenever that has no rows. The view must have its model.
    void cover(QAbstractItemView& view);

    void offer(const QString& text, const QString& button, std::function<void()> onPressed);
    /// On the screen: where a menu of the button opens.
    QPoint belowButton() const;

private:
    QLabel* text_;
    QPushButton* button_;
    std::function<void()> onPressed_;
};

} // namespace wp::ui
