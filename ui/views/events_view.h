#pragma once

#include "client/calls/event_calls.h"
#include "ui/views/live_view.h"
#include "ui/widgets/table_model.h"

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace wp::ui {

class EventDetails;
class TableView;

/// One page of a watch's ledger, newest first. However many events there are, it holds no more than a page.
class EventsView : public LiveView {
    Q_OBJECT

public:
    static constexpr size_t pageSize = 250;

    explicit EventsView(Session& session);

    void focusSearch();
    /// Sets every control of the filter. Unless it lets all events through, the newest that it finds is selected.
    void setFilter(const EventFilter& filter);

signals:
    void explanationWanted(const std::string& path);

protected:
    void forget() override;
    void refresh() override;

private:
    QBoxLayout* makeFilterRow();
    QBoxLayout* makeCommandRow();
    EventFilter filter() const;
    std::vector<Record> selected(bool (*isWanted)(const Record&)) const;
    void setPeriod(std::optional<WallTime> since, std::optional<WallTime> until);
    void turnPage(std::vector<Sequence> pageStarts);
    void showPage(Result<std::vector<Record>> page);
    void showSelection();

    TableModel<Record>* model_;
    TableView* table_;
    EventDetails* details_;
    QLineEdit* search_ = nullptr;
    QComboBox* kinds_ = nullptr;
    QComboBox* states_ = nullptr;
    QPushButton* period_ = nullptr; ///< shows `since_` and `until_`, and drops them
    QPushButton* pause_ = nullptr;
    QPushButton* newer_ = nullptr;
    QPushButton* older_ = nullptr;
    QAction* retry_ = nullptr;
    QAction* release_ = nullptr;
    QAction* discard_ = nullptr;
    QAction* redo_ = nullptr;

    /// The position before which each page so far starts. With none, the table follows new events.
    std::vector<Sequence> pageStarts_;
    std::optional<int64_t> shownRevision_;
    std::optional<WallTime> since_;
    std::optional<WallTime> until_;
    std::string filteredWatch_; ///< the one that the filter was set for
    bool selectsNewest_ = false;
    bool canChange_ = false;
    RepeatedCall read_;
};

} // namespace wp::ui
