#include "ui/widgets/table_view.h"

#include "ui/widgets/empty_state.h"
#include "ui/widgets/table_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace wp::ui {
namespace {

class CellDelegate final : public QStyledItemDelegate {
public:
    CellDelegate(int lines, QObject* parent) : QStyledItemDelegate(parent), lines_(lines) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() * lines_ + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int percent = index.data(percentRole).toInt();
        if (percent < 0)
            return;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = selected ? option.palette.color(QPalette::HighlightedText) : toneColor(Tone::Info);
        QRectF bar(option.rect.left() + 6, option.rect.center().y() - 2, option.rect.width() - 18, 6);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blended(option.palette.color(selected ? QPalette::Highlight : QPalette::Base), ink, 0.22F));
        painter->drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * std::min(percent, 100) / 100);
        painter->setBrush(ink);
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(percentRole).toInt() >= 0)
            option->text.clear();
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += rightPadding;
    }

private:
    int lines_;
};

} // namespace

TableView::TableView(const QString& name, const QString& accessibleName, QAbstractItemModel* model, int linesPerRow)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    model->setParent(this);
    setModel(model);
    emptyState_ = new EmptyState;
    emptyState_->cover(*this);
    setItemDelegate(new CellDelegate(linesPerRow, this));
    setWordWrap(linesPerRow > 1);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerItem);

    header()->setObjectName(name + "Columns");
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 6);
    for (int column = 0; column < model->columnCount(); ++column) {
        const int width = model->headerData(column, Qt::Horizontal, columnWidthRole).toInt();
        const int titleWidth = fontMetrics().horizontalAdvance(model->headerData(column, Qt::Horizontal).toString());
        if (width == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            header()->resizeSection(column, std::max(fontMetrics().horizontalAdvance(u'0') * width, titleWidth) + 16);
    }
}

void TableView::setPlaceholder(const QString& text, const QString& button, std::function<void()> onPressed)
{
    emptyState_->offer(text, button, std::move(onPressed));
}

int TableView::heightForRows(int rows) const
{
    return header()->sizeHint().height() + rows * sizeHintForRow(0) + 2 * frameWidth();
}

void TableView::rowsInserted(const QModelIndex& parent, int first, int last)
{
    QTreeView::rowsInserted(parent, first, last);
    // Somebody who has scrolled down is reading: new rows above must not push the text away.
    const int top = verticalScrollBar()->value();
    if (top > 0 && first <= top) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(top + last - first + 1);
    }
}

void TableView::dataChanged(const QModelIndex& /*topLeft*/, const QModelIndex& /*bottomRight*/,
                            const QList<int>& /*roles*/)
{
    // QTreeView would measure every changed row, although all have one height.
    viewport()->update();
}

} // namespace wp::ui
