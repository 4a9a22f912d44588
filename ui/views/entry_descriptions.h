#pragma once

#include "model/history_entry.h"
#include "ui/widgets/cell.h"

// An entry of the history in words: the same in a timeline and on the History page.
namespace wp::ui {

/// Such as "Step 2 (Move)" with a tick, or "Tried again".
Cell happeningCell(const HistoryEntry& entry);
/// One line: who and why, the error, the destination or the last line of output.
Cell entryDetailsCell(const HistoryEntry& entry);
/// A group's own list of steps as its editor calls it; any other stage is a topic's name.
QString describeStage(const QString& stage);
/// Tells an entry from the others in a table.
std::string keyOfEntry(const HistoryEntry& entry);

} // namespace wp::ui
