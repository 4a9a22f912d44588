#pragma once

#include "ui/session/notices.h"
#include "ui/widgets/table_model.h"

// The rows of the board, and how they are shown, sorted and filtered.
namespace wp::ui {

enum class BoardColumn { Watch, State, Marks, LastFile, LastTime, NextDue, Waiting, Failed };
/// What a tile counts and filters by.
enum class Trouble { Late, Failed, Waiting, NotRunning };

struct BoardRow {
    std::string watch;
    QStringList labels; ///< its tags and its group
    Cell state;
    size_t rank = 0; ///< the worst watch has the lowest
    std::string lastFile;
    std::optional<WallTime> lastFileAt;
    std::optional<int64_t> firstScanProgress;
    std::optional<WallTime> nextDue;
    int64_t unready = 0;
    int64_t undelivered = 0; ///< without the failed ones
    int64_t failed = 0;
    std::set<Trouble> troubles;

    /// Whether each word is somewhere in its name, labels, state or last file, in any letter case.
    bool matches(const QStringList& words) const;
    bool operator==(const BoardRow&) const = default;
};

/// `notices` are those of the subject. They decide the ranks.
std::vector<BoardRow> boardRowsOf(const Session& session, const Subject& subject, const std::vector<Notice>& notices);
void sortBoardRows(std::vector<BoardRow>& rows, BoardColumn column, Qt::SortOrder order);
TableModel<BoardRow>* makeBoardModel();

} // namespace wp::ui
