#pragma once

#include <QTreeView>

namespace wp::ui {

class EmptyState;

/// Shows a TableModel, and says why when it is empty.
class TableView : public QTreeView {
    Q_OBJECT

public:
    /// Its columns are remembered under `name`. It takes over the model.
    TableView(const QString& name, const QString& accessibleName, QAbstractItemModel* model, int linesPerRow = 1);

    /// What it says while it is empty. With a `button`, pressing that calls `onPressed`.
    void setPlaceholder(const QString& text, const QString& button = {}, std::function<void()> onPressed = {});
    /// The height that shows that many rows whole. It must have one.
    int heightForRows(int rows) const;

protected:
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;

private:
    EmptyState* emptyState_;
};

} // namespace wp::ui
