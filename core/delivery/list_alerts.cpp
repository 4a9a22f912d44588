#include "delivery/list_alerts.h"

#include "base/text.h"

#include <utility>

namespace wp {
namespace {

QString describeFailures(int64_t count, const Record& latest)
{
    if (count == 1)
        return filled(Tr::tr("The event of \"%1\" has failed: %2 Fix the cause, then retry or discard it."),
                      latest.path, latest.delivery.error);
    return filled(Tr::tr("%1 events have failed. The latest is \"%2\": %3 Fix the cause, then retry or discard them."),
                  count, latest.path, latest.delivery.error);
}

QString describeHolds(int64_t count, const Record& latest)
{
    if (count == 1)
        return filled(Tr::tr("\"%1\" is held as unusual: %2 Look at it, then release or discard it."), latest.path,
                      latest.delivery.error);
    return filled(
        Tr::tr("%1 files are held as unusual. The latest is \"%2\": %3 Look at them, then release or discard them."),
        count, latest.path, latest.delivery.error);
}

} // namespace

void ListAlerts::update()
{
    updateOne(DeliveryState::Failed, ledger_.failed(), failedShown_);
    updateOne(DeliveryState::Held, ledger_.heldEvents(), heldShown_);
}

void ListAlerts::updateOne(DeliveryState state, int64_t count, int64_t& shown)
{
    if (std::exchange(shown, count) == count)
        return;
    const bool isFailed = state == DeliveryState::Failed;
    const auto latest = ledger_.reader().page({.states = {state}, .newestFirst = true}, count > 0 ? 1 : 0);
    QString message;
    if (latest && !latest->empty()) {
        const Record& event = latest->front();
        message = isFailed ? describeFailures(count, event) : describeHolds(count, event);
    }
    context_.alerts.set(isFailed ? AlertKind::DeliveryFailed : AlertKind::UnusualFile, message);
}

} // namespace wp
