#include "ui/views/board/board_rows.h"

#include "base/text.h"
#include "ui/views/board/board_scale.h"
#include "ui/views/descriptions.h"
#include "ui/widgets/format.h"

namespace wp::ui {
namespace {

std::set<Trouble> troublesOf(const WatchStatus& status, const BoardRow& row)
{
    std::set<Trouble> troubles;
    if (std::ranges::count(status.alerts, AlertKind::Late, &Alert::kind) > 0)
        troubles.insert(Trouble::Late);
    if (status.failed > 0 || status.problem || status.state == WatchState::Unavailable)
        troubles.insert(Trouble::Failed);
    if (row.unready + row.undelivered > 0)
        troubles.insert(Trouble::Waiting);
    if (!status.isRunning())
        troubles.insert(Trouble::NotRunning);
    return troubles;
}

/// Among watches without a notice. Those that are disabled on purpose come last. While any watch is starting, those
/// that have yet to start or to answer count as calm, or the rows would keep changing places.
size_t rankOfState(Tone tone, bool isEnabled, bool isAnyStarting)
{
    constexpr std::array worstFirst{Tone::Error, Tone::Warning, Tone::Muted, Tone::Info, Tone::Success};
    if (!isEnabled && tone == Tone::Muted)
        return worstFirst.size();
    if (tone == Tone::Plain || (isAnyStarting && tone < Tone::Success))
        tone = Tone::Success;
    return static_cast<size_t>(std::ranges::find(worstFirst, tone) - worstFirst.begin());
}

Cell boardTimeCell(const std::optional<WallTime>& time)
{
    return time ? Cell{.text = formatNearby(*time), .hint = formatDateTime(*time)} : Cell();
}

Cell boardNameCell(const BoardRow& row)
{
    const QString name = formatName(row.watch);
    return {.text = name, .hint = row.labels.isEmpty() ? name : name + u'\n' + printable(row.labels.join(", "))};
}

Cell boardFileCell(const BoardRow& row)
{
    return row.firstScanProgress ? Cell{describeScanProgress(*row.firstScanProgress), Tone::Info}
                                 : Cell{formatName(row.lastFile)};
}

Cell boardLastTimeCell(const BoardRow& row)
{
    Cell cell = boardTimeCell(row.lastFileAt);
    // The name's own column is the first to go in a narrow window.
    if (row.lastFileAt)
        cell.hint += u'\n' + formatName(row.lastFile);
    return cell;
}

Cell boardWaitingCell(const BoardRow& row)
{
    Cell cell = countCell(row.unready + row.undelivered);
    cell.hint = filled(Tr::tr("Not ready yet: %1. Ready, but not delivered yet: %2."), formatCount(row.unready),
                       formatCount(row.undelivered));
    return cell;
}

std::weak_ordering compareBoardRows(const BoardRow& one, const BoardRow& other, BoardColumn column)
{
    switch (column) {
    case BoardColumn::Watch:
        return QByteArrayView(one.watch).compare(other.watch, Qt::CaseInsensitive) <=> 0;
    case BoardColumn::LastFile:
        return one.lastFile <=> other.lastFile;
    case BoardColumn::LastTime:
        return one.lastFileAt <=> other.lastFileAt;
    case BoardColumn::NextDue:
        return one.nextDue.value_or(WallTime::max()) <=> other.nextDue.value_or(WallTime::max());
    case BoardColumn::Waiting:
        return one.unready + one.undelivered <=> other.unready + other.undelivered;
    case BoardColumn::Failed:
        return one.failed <=> other.failed;
    case BoardColumn::State:
    case BoardColumn::Marks:
        break;
    }
    return one.rank <=> other.rank;
}

} // namespace

bool BoardRow::matches(const QStringList& words) const
{
    if (words.isEmpty())
        return true;
    const QString text = (labels + QStringList{toText(watch), state.text, toText(lastFile)})
                             .join(u'\n')
                             .normalized(QString::NormalizationForm_C);
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<BoardRow> boardRowsOf(const Session& session, const Subject& subject, const std::vector<Notice>& notices)
{
    std::map<std::string, size_t> firstNotice;
    for (size_t place = 0; place < notices.size(); ++place) {
        const Subject& about = notices[place].subject;
        if (about.isWatch())
            firstNotice.emplace(about.name, place);
        for (const std::string& name : about.among)
            firstNotice.emplace(name, place);
    }
    const bool isAnyStarting = std::ranges::any_of(
        session.survey().watches, [](const auto& watch) { return watch.second.state == WatchState::Starting; });
    std::vector<BoardRow> rows;
    for (const WatchConfig& watch : session.config().watches) {
        if (!subject.covers(watch))
            continue;
        const WatchStatus& status = session.status(watch.name);
        BoardRow& row = rows.emplace_back(BoardRow{.watch = watch.name,
                                                   .labels = watch.tags,
                                                   .lastFile = status.lastFile,
                                                   .lastFileAt = status.lastFileAt,
                                                   .undelivered = status.undelivered - status.failed,
                                                   .failed = status.failed});
        if (!watch.group.empty())
            row.labels += toText(watch.group);
        if (status.live) {
            row.firstScanProgress = status.state == WatchState::Starting ? status.live->scanProgress : std::nullopt;
            row.nextDue = status.live->nextDeadline;
            row.unready = status.live->pending;
        }
        if (session.survey().watches.contains(watch.name)) {
            row.state = stateCell(status, watch.enabled);
            row.troubles = troublesOf(status, row);
        }
        const auto notice = firstNotice.find(watch.name);
        row.rank = notice != firstNotice.end()
                       ? notice->second
                       : notices.size() + rankOfState(row.state.tone, watch.enabled, isAnyStarting);
    }
    return rows;
}

void sortBoardRows(std::vector<BoardRow>& rows, BoardColumn column, Qt::SortOrder order)
{
    std::ranges::stable_sort(rows, [&](const BoardRow& one, const BoardRow& other) {
        const std::weak_ordering found = compareBoardRows(one, other, column);
        if (std::is_eq(found))
            return std::is_lt(compareBoardRows(one, other, BoardColumn::Watch));
        return std::is_lt(found) == (order == Qt::AscendingOrder);
    });
}

TableModel<BoardRow>* makeBoardModel()
{
    using Row = const BoardRow&;
    return new TableModel<BoardRow>(
        &BoardRow::watch,
        {{Tr::tr("Watch"), 13, boardNameCell},
         {Tr::tr("State"), 11, &BoardRow::state},
         {{}, 0, [](Row /*row*/) { return Cell(); }},
         {Tr::tr("Last file"), 20, boardFileCell},
         {Tr::tr("Last came"), 8, boardLastTimeCell},
         {Tr::tr("Next due"), 8, [](Row row) { return boardTimeCell(row.nextDue); }},
         {Tr::tr("Waiting"), 4, boardWaitingCell, Qt::AlignRight},
         {Tr::tr("Failed"), 4, [](Row row) { return countCell(row.failed, Tone::Error); }, Qt::AlignRight}},
        nullptr);
}

} // namespace wp::ui
