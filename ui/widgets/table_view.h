#pragma once

#include <QTreeView>

#include <set>

namespace wp::ui {

class EmptyState;

/// Shows a TableModel, and says why when it is empty. A column widens for a text that it would cut off, since the
/// widths are made for English, and a remembered one may be from another language.
class TableView : public QTreeView {
    Q_OBJECT

public:
    static constexpr int usualRowPadding = 10;

    /// Its columns are remembered under `name`. It takes over the model.
    TableView(const QString& name, const QString& accessibleName, QAbstractItemModel* model, int linesPerRow = 1);

    /// What it says while it is empty. With a `button`, pressing that calls `onPressed`.
    void setPlaceholder(const QString& text, const QString& button = {}, std::function<void()> onPressed = {});
    void setRowPadding(int padding);
    int heightOfRow() const { return fontMetrics().height() * linesPerRow_ + rowPadding_; }
    /// The height that shows that many rows whole.
    int heightForRows(int rows) const;

    /// For its delegate. A column grows only so far, and not at all once the operator has dragged its edge.
    void widenColumn(int column, int wanted);

protected:
    /// Puts another header in place of the usual one.
    void takeHeader(QHeaderView* columns);
    void showEvent(QShowEvent* event) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;

private:
    /// Zero for the column that takes the room that is left.
    int usualWidthOf(int column) const;
    int titleWidthOf(int column) const;

    int linesPerRow_;
    int rowPadding_ = usualRowPadding;
    std::set<int> draggedColumns_;
    EmptyState* emptyState_;
};

} // namespace wp::ui
