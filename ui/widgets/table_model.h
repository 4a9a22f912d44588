#pragma once

#include "ui/widgets/cell.h"

#include <QAbstractTableModel>

#include <algorithm>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace wp::ui {

/// The header's answer for a column's first width, in characters. The column with none takes the room that is left.
constexpr int columnWidthRole = Qt::UserRole + 1;
/// Keeps figures clear of the next column.
constexpr QChar rightPadding = u'\u2003';

/// A table of values that is given all its rows again and again. It works out what came, went and moved, so that the
/// selection and the scroll position stay, and makes only the cells that are looked at.
template <class Row>
class TableModel : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        int width = 0;
        std::function<Cell(const Row&)> cell;
        Qt::Alignment alignment = Qt::AlignLeft;
    };
    /// Tells a row from the others.
    using Key = std::function<std::string(const Row&)>;

    TableModel(Key key, std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), key_(std::move(key)), columns_(std::move(columns))
    {
    }

    const std::vector<Row>& rows() const { return rows_; }
    const Row& at(const QModelIndex& index) const { return rows_.at(static_cast<size_t>(index.row())); }

    void setRows(std::vector<Row> rows)
    {
        std::vector<int> places = keepRowsOf(rows);
        putInOrder(places);
        places.push_back(static_cast<int>(rows.size()));
        int next = 0;
        for (const int place : places) {
            if (place > next) {
                beginInsertRows({}, next, place - 1);
                rows_.insert(rows_.begin() + next, rows.begin() + next, rows.begin() + place);
                endInsertRows();
            }
            next = place + 1;
        }
        rows_ = std::move(rows);
        if (!rows_.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Column& column = columns_.at(static_cast<size_t>(index.column()));
        if (role == Qt::TextAlignmentRole)
            return (column.alignment | Qt::AlignVCenter).toInt();
        return Cell::answers(role) ? column.cell(at(index)).data(role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
            return {};
        const Column& column = columns_[static_cast<size_t>(section)];
        if (role == Qt::TextAlignmentRole)
            return (column.alignment | Qt::AlignVCenter).toInt();
        if (role == columnWidthRole)
            return column.width;
        if (role == Qt::InitialSortOrderRole)
            return column.alignment == Qt::AlignRight ? Qt::DescendingOrder : Qt::AscendingOrder;
        if (role != Qt::DisplayRole)
            return {};
        return column.alignment == Qt::AlignRight ? column.title + rightPadding : column.title;
    }

private:
    /// Removes the rows that `wanted` lacks. Returns where it has each of the others.
    std::vector<int> keepRowsOf(const std::vector<Row>& wanted)
    {
        std::unordered_map<std::string, int> placeOf;
        for (size_t place = 0; place < wanted.size(); ++place)
            placeOf.emplace(key_(wanted[place]), static_cast<int>(place));

        std::vector<int> places;
        std::vector<bool> stays;
        for (const Row& row : rows_) {
            const auto found = placeOf.extract(key_(row));
            stays.push_back(!found.empty());
            if (found)
                places.push_back(found.mapped());
        }
        for (int last = rowCount({}) - 1; last >= 0; --last) {
            int first = last + 1;
            while (first > 0 && !stays[static_cast<size_t>(first) - 1])
                --first;
            if (first > last)
                continue;
            beginRemoveRows({}, first, last);
            rows_.erase(rows_.begin() + first, rows_.begin() + last + 1);
            endRemoveRows();
            last = first;
        }
        return places;
    }

    /// Sorts the rows by their `places`, and those along with them.
    void putInOrder(std::vector<int>& places)
    {
        if (std::ranges::is_sorted(places))
            return;
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const std::vector<int> before = places;
        std::ranges::sort(places);
        const auto newRowOf = [&](size_t row) {
            return std::ranges::lower_bound(places, before[row]) - places.begin();
        };
        std::vector<Row> sorted = rows_;
        for (size_t row = 0; row < rows_.size(); ++row)
            sorted.begin()[newRowOf(row)] = std::move(rows_[row]);
        rows_ = std::move(sorted);
        const QModelIndexList from = persistentIndexList();
        QModelIndexList to;
        for (const QModelIndex& each : from)
            to += index(static_cast<int>(newRowOf(static_cast<size_t>(each.row()))), each.column());
        changePersistentIndexList(from, to);
        emit layoutChanged({}, VerticalSortHint);
    }

    Key key_;
    std::vector<Column> columns_;
    std::vector<Row> rows_;
};

} // namespace wp::ui
