#include "ui/views/board/board_marks.h"

#include "base/text.h"
#include "ui/widgets/format.h"

#include <cmath>

namespace wp::ui {
namespace {

MarkKind markKindOf(Punctuality outcome)
{
    constexpr std::array kinds{MarkKind::OnTime, MarkKind::Late, MarkKind::Missing, MarkKind::Due};
    return kinds.at(static_cast<size_t>(outcome));
}

bool isDeadlineMark(MarkKind kind)
{
    return kind != MarkKind::Arrived && kind != MarkKind::Held && kind != MarkKind::Failed;
}

std::vector<MarkKind> markKindsOf(const ActivitySpan& span)
{
    std::vector<MarkKind> kinds;
    if (span.arrived > 0)
        kinds.push_back(MarkKind::Arrived);
    if (span.held > 0)
        kinds.push_back(MarkKind::Held);
    if (span.failed > 0)
        kinds.push_back(MarkKind::Failed);
    if (span.worst)
        kinds.push_back(markKindOf(span.worst->outcome));
    return kinds;
}

QRectF squareAround(QPointF centre, double side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

double markSideIn(const QRectF& cell)
{
    return std::round(std::min(cell.height() * 0.6, 18.0));
}

/// Arrivals are bars that stand on the bottom of the row, below the other marks.
QRectF boxOnTodaysAxis(MarkKind kind, const ActivitySpan& span, const BoardScale& scale, const QRectF& cell,
                       double roomPerDeadline)
{
    const QRectF slot = scale.boxOf(span.place, cell);
    if (kind == MarkKind::Arrived) {
        const double height = cell.height() * std::min(0.3 + 0.1 * std::log2(static_cast<double>(span.arrived)), 0.7);
        return {slot.left(), slot.bottom() - 2 - height, std::max(slot.width() - 1, 2.0), height};
    }
    const double side = markSideIn(cell);
    const double x = isDeadlineMark(kind) ? scale.xOf(span.worst->dueAt, cell) : slot.center().x();
    return squareAround({x, cell.center().y() - 2},
                        kind <= MarkKind::Due ? std::clamp(std::floor(roomPerDeadline) - 1, 4.0, side) : side);
}

QString describeDeadline(const DeadlineOutcome& deadline)
{
    const QString due = formatMinute(deadline.dueAt);
    const WallTime cameAt = deadline.completedAt.value_or(deadline.dueAt);
    const bool isSameDay = localTime(cameAt).date() == localTime(deadline.dueAt).date();
    const QString came = isSameDay ? formatMinute(cameAt) : formatDateTime(cameAt);
    QString sentence;
    if (deadline.outcome == Punctuality::OnTime)
        sentence = filled(Tr::tr("On time: due by %1, and came at %2."), due, came);
    else if (deadline.outcome == Punctuality::Late)
        sentence = filled(Tr::tr("Late: due by %1, but came at %2."), due, came);
    else
        sentence = filled(deadline.outcome == Punctuality::Open ? Tr::tr("Due by %1. Files so far: %2 of %3.")
                                                                : Tr::tr("Missing since %1. Files so far: %2 of %3."),
                          due, formatCount(deadline.arrived), formatCount(deadline.expected));
    return deadline.pattern.isEmpty() ? sentence : sentence + " (" + printable(deadline.pattern) + u')';
}

} // namespace

std::vector<Mark> marksOf(const Activity& activity, const BoardScale& scale, const QRectF& cell)
{
    // Where deadlines crowd, the calm ones shrink.
    double roomPerDeadline = cell.width();
    std::optional<size_t> previous;
    for (const ActivitySpan& span : activity.spans) {
        if (const auto before = span.worst ? std::exchange(previous, span.place) : std::nullopt)
            roomPerDeadline =
                std::min(roomPerDeadline, scale.boxOf(span.place, cell).x() - scale.boxOf(*before, cell).x());
    }
    std::vector<Mark> marks;
    for (const ActivitySpan& span : activity.spans) {
        const std::vector<MarkKind> kinds = markKindsOf(span);
        if (kinds.empty() || span.place >= scale.spanCount())
            continue;
        if (scale.isToday()) {
            for (const MarkKind kind : kinds)
                marks.push_back({kind, boxOnTodaysAxis(kind, span, scale, cell, roomPerDeadline), span});
            continue;
        }
        const QRectF day = scale.boxOf(span.place, cell);
        const MarkKind worst = std::ranges::max(kinds);
        QRectF box =
            squareAround(day.center(), std::clamp(std::floor(day.width()) - 1, 4.0, std::max(markSideIn(cell), 4.0)));
        if (worst == MarkKind::Arrived)
            box = {day.center().x() - 1.5, box.top() + box.height() * 0.2, 3, box.height() * 0.6};
        marks.push_back({worst, box, span});
    }
    std::ranges::stable_sort(marks, {}, &Mark::kind);
    return marks;
}

std::optional<Mark> markAt(const std::vector<Mark>& marks, QPointF point)
{
    for (const double reach : {0, 3, 6}) {
        const auto found = std::find_if(marks.rbegin(), marks.rend(), [&](const Mark& mark) {
            return mark.box.adjusted(-reach, -reach, reach, reach).contains(point);
        });
        if (found != marks.rend())
            return *found;
    }
    return std::nullopt;
}

QString describeMarkKind(MarkKind kind)
{
    return std::array{Tr::tr("Files came"), Tr::tr("On time"), Tr::tr("Due"),    Tr::tr("Held"),
                      Tr::tr("Came late"),  Tr::tr("Failed"),  Tr::tr("Missing")}
        .at(static_cast<size_t>(kind));
}

QString describeMark(const Mark& mark, const BoardScale& scale)
{
    const ActivitySpan& span = mark.span;
    const bool tellsOfFiles = !scale.isToday() || !isDeadlineMark(mark.kind);
    QStringList lines;
    if (tellsOfFiles) {
        lines = {scale.describe(span.place), filled(Tr::tr("Files: %1"), formatCount(span.arrived))};
        if (span.failed > 0)
            lines += filled(Tr::tr("Failed: %1"), formatCount(span.failed));
        if (span.held > 0)
            lines += filled(Tr::tr("Held: %1"), formatCount(span.held));
    }
    if (span.worst && (!scale.isToday() || !tellsOfFiles)) {
        if (span.deadlines > 1)
            lines +=
                filled(Tr::tr("Deadlines missed: %1 of %2"), formatCount(span.missed), formatCount(span.deadlines));
        if (span.deadlines == 1 || span.worst->outcome != Punctuality::OnTime)
            lines += describeDeadline(*span.worst);
    }
    return lines.join(u'\n');
}

EventFilter eventsBehind(const Mark& mark, const BoardScale& scale)
{
    const ActivitySpan& span = mark.span;
    EventFilter filter{.since = scale.edges().at(span.place), .until = scale.edges().at(span.place + 1) - 1ms};
    if (mark.kind == MarkKind::Failed || mark.kind == MarkKind::Held)
        filter.states = {mark.kind == MarkKind::Failed ? DeliveryState::Failed : DeliveryState::Held};
    if (isDeadlineMark(mark.kind) && span.worst) {
        const DeadlineOutcome& deadline = *span.worst;
        const WallTime end = std::max(deadline.dueAt, deadline.completedAt.value_or(deadline.dueAt));
        // A day keeps all its events, and gains those of a deadline that reaches beyond it.
        filter.since = scale.isToday() ? deadline.opensAt : std::min(deadline.opensAt, *filter.since);
        filter.until = scale.isToday() ? end : std::max(end, *filter.until);
        if (scale.isToday() && mark.kind == MarkKind::Missing)
            filter.until.reset();
    }
    return filter;
}

} // namespace wp::ui
