#include "ui/widgets/table_view.h"

#include "ui/widgets/empty_state.h"
#include "ui/widgets/table_model.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace wp::ui {
namespace {

class CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(TableView* table) : QStyledItemDelegate(table), table_(table) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), table_->heightOfRow()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int percent = index.data(percentRole).toInt();
        if (percent < 0)
            return;
        const QColor ink = toneColor(Tone::Info);
        QRectF bar(option.rect.left() + 6, option.rect.center().y() - 2, option.rect.width() - 18, 6);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blended(option.palette.color(QPalette::Base), ink, 0.22F));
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
        // A tint rather than the full highlight, on which a state's colour could not be read.
        if (option->state.testFlag(QStyle::State_Selected))
            option->backgroundBrush = blended(option->palette.color(QPalette::Base),
                                              option->palette.color(QPalette::Active, QPalette::Highlight), 0.3F);
        option->state.setFlag(QStyle::State_Selected, false);
        option->state.setFlag(QStyle::State_MouseOver, false);
        if (table_->wordWrap() || option->text.isEmpty() || option->rect.width() != table_->columnWidth(index.column()))
            return;
        const int sign = option->icon.isNull() ? 0 : option->decorationSize.width() + 6;
        table_->widenColumn(index.column(), option->fontMetrics.horizontalAdvance(option->text) + sign + 14);
    }

private:
    TableView* table_;
};

} // namespace

TableView::TableView(const QString& name, const QString& accessibleName, QAbstractItemModel* model, int linesPerRow)
    : linesPerRow_(linesPerRow)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    model->setParent(this);
    setModel(model);
    emptyState_ = new EmptyState;
    emptyState_->cover(*this);
    setItemDelegate(new CellDelegate(this));
    setWordWrap(linesPerRow > 1);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerItem);
    takeHeader(new QHeaderView(Qt::Horizontal));
}

void TableView::takeHeader(QHeaderView* columns)
{
    setHeader(columns);
    columns->setObjectName(objectName() + "Columns");
    columns->setSectionsMovable(true);
    columns->setMinimumSectionSize(fontMetrics().averageCharWidth() * 6);
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (usualWidthOf(column) == 0)
            columns->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            columns->resizeSection(column, usualWidthOf(column));
    }
    connect(columns, &QHeaderView::sectionResized, this, [this](int column) {
        if (header()->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton)
            draggedColumns_.insert(column);
    });
}

int TableView::usualWidthOf(int column) const
{
    const int letters = model()->headerData(column, Qt::Horizontal, columnWidthRole).toInt();
    return letters == 0 ? 0 : std::max(fontMetrics().horizontalAdvance(u'0') * letters + 16, titleWidthOf(column));
}

int TableView::titleWidthOf(int column) const
{
    const QString title = model()->headerData(column, Qt::Horizontal).toString();
    return fontMetrics().horizontalAdvance(title) + 16;
}

void TableView::widenColumn(int column, int wanted)
{
    if (wanted <= columnWidth(column) || draggedColumns_.contains(column))
        return;
    // Beyond a quarter more, it takes only what the columns that share the rest can spare.
    int spare = 0;
    for (int other = 0; other < model()->columnCount(); ++other)
        spare += usualWidthOf(other) == 0 ? columnWidth(other) - fontMetrics().horizontalAdvance(u'0') * 22 : 0;
    const int usual = usualWidthOf(column);
    const int width = std::min(wanted, std::clamp(columnWidth(column) + spare, usual * 5 / 4, usual * 7 / 4));
    // It is being drawn just now.
    const auto widen = [this, column, width] {
        if (!isColumnHidden(column) && width > columnWidth(column))
            setColumnWidth(column, width);
    };
    if (width > columnWidth(column))
        QMetaObject::invokeMethod(this, widen, Qt::QueuedConnection);
}

void TableView::setRowPadding(int padding)
{
    if (std::exchange(rowPadding_, padding) != padding)
        scheduleDelayedItemsLayout();
}

void TableView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    for (int column = 0; column < model()->columnCount(); ++column)
        widenColumn(column, titleWidthOf(column));
}

void TableView::setPlaceholder(const QString& text, const QString& button, std::function<void()> onPressed)
{
    emptyState_->offer(text, button, std::move(onPressed));
}

int TableView::heightForRows(int rows) const
{
    return header()->sizeHint().height() + rows * heightOfRow() + 2 * frameWidth();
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
