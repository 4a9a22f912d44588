#pragma once

#include "ui/session/session.h"
#include "ui/widgets/cell.h"

// States as a word, a colour and an icon: the same in every view.
namespace wp::ui {

Cell stateCell(const WatchStatus& status, bool isEnabled = true);
Cell stateCell(const Session& session, const Subject& subject);
Cell deliveryCell(DeliveryState state);
Cell batchCell(BatchState state);
Cell reasonCell(Reason reason);
QString describeEventKind(RecordKind kind);
QString describeScanProgress(int64_t filesSeen);

} // namespace wp::ui
