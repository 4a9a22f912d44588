#pragma once

#include <QTreeView>

namespace wp::ui {

/// Shows a TableModel, and says why when it is empty.
class TableView : public QTreeView {
    Q_OBJECT

public:
    /// Its columns are remembered under `name`. It takes over the model.
    TableView(const QString& name, const QString& accessibleName, QAbstractItemModel* model, int linesPerRow = 1);

    void setPlaceholder(const QString& text);
    /// The height that shows that many rows whole. It must have one.
    int heightForRows(int rows) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;

private:
    QString placeholder_;
};

} // namespace wp::ui
