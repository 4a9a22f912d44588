#pragma once

#include "client/calls/activity_calls.h"
#include "client/calls/event_calls.h"
#include "ui/views/board/board_scale.h"

// What the board shows of a watch: which marks, where, what each means, and which events lie behind it.
namespace wp::ui {

/// From the calmest to the worst.
enum class MarkKind { Arrived, OnTime, Due, Held, Late, Failed, Missing };

struct Mark {
    MarkKind kind = MarkKind::Arrived;
    QRectF box;
    ActivitySpan span;
};

/// In the order in which they are drawn, so the worst come last. A day of the month has only its worst.
std::vector<Mark> marksOf(const Activity& activity, const BoardScale& scale, const QRectF& cell);
/// The mark at a point or close to it.
std::optional<Mark> markAt(const std::vector<Mark>& marks, QPointF point);

QString describeMarkKind(MarkKind kind);
/// A few lines, for a tooltip.
QString describeMark(const Mark& mark, const BoardScale& scale);
EventFilter eventsBehind(const Mark& mark, const BoardScale& scale);

} // namespace wp::ui
