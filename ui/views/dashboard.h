#pragma once

#include "ui/views/board/board_rows.h"
#include "ui/views/live_view.h"

class QBoxLayout;
class QLineEdit;

namespace wp::ui {

class AttentionList;
class BoardTable;
class LineLabel;
class Tile;

/// The morning check of all watches, or of those with a tag: what needs attention, and below it the board.
class Dashboard : public LiveView {
    Q_OBJECT

public:
    explicit Dashboard(Session& session);

    AttentionList& attention() const { return *attention_; }
    BoardTable& board() const { return *board_; }
    /// The selected rows; with none, the whole subject.
    Subject selection() const;
    /// For the heading. The subject says which watches have the tag.
    void setTag(const QString& tag);
    /// Selects the rows of these watches.
    void pointOut(const Subject& watches);
    void focusSearch();

protected:
    void forget() override;
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* makeFilterRow();
    void clearFilters();
    void showVerdict(const std::vector<Notice>& notices);
    void showTiles(const std::vector<BoardRow>& rows);

    LineLabel* verdict_;
    LineLabel* detail_;
    LineLabel* service_;
    AttentionList* attention_;
    BoardTable* board_;
    QLineEdit* search_ = nullptr;
    std::map<Trouble, Tile*> tiles_;
    QString tag_;
};

} // namespace wp::ui
