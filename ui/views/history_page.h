#pragma once

#include "client/calls/history_calls.h"
#include "ui/views/live_view.h"
#include "ui/widgets/table_model.h"

class QBoxLayout;
class QComboBox;
class QDateEdit;
class QLineEdit;
class QPushButton;

namespace wp::ui {

class EventDetails;
class InlineMessage;
class TableView;

/// Searches the history of all watches and groups. It holds one page of what it finds, newest first.
class HistoryPage : public LiveView {
    Q_OBJECT

public:
    explicit HistoryPage(Session& session);

    void focusSearch();
    void chooseTag(const QString& tag);

protected:
    void forget() override;
    void refresh() override;

private:
    QBoxLayout* makeFilterRow();
    QWidget* makeDates();
    HistoryFilter filter() const;
    void turnTo(uint32_t page);
    void showFound(const Result<FoundEntries>& found);
    void showSelection();

    TableModel<HistoryEntry>* model_;
    TableView* table_;
    EventDetails* details_;
    InlineMessage* problems_;
    QLineEdit* search_ = nullptr;
    QComboBox* periods_ = nullptr;
    QComboBox* outcomes_ = nullptr;
    QComboBox* tags_ = nullptr;
    QWidget* dates_ = nullptr;
    QDateEdit* firstDay_ = nullptr;
    QDateEdit* lastDay_ = nullptr;
    QPushButton* newer_;
    QPushButton* older_;

    uint32_t page_ = 0;
    std::optional<WallTime> pagedBefore_; ///< past the first page, so that new entries do not shift the pages
    std::optional<std::vector<int64_t>> shownRevisions_;
    RepeatedCall read_{1s};
};

} // namespace wp::ui
