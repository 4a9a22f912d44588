#pragma once

#include "model/tick_context.h"
#include "state/ledger.h"

namespace wp {

/// Keeps the alerts of a watch's failed and held events up to date. It reads an event only when a count has changed.
class ListAlerts {
public:
    ListAlerts(Ledger& ledger, TickContext& context) : ledger_(ledger), context_(context) {}

    void update();

private:
    void updateOne(DeliveryState state, int64_t count, int64_t& shown);

    Ledger& ledger_;
    TickContext& context_;
    int64_t failedShown_ = -1;
    int64_t heldShown_ = -1;
};

} // namespace wp
