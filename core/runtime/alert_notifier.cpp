#include "runtime/alert_notifier.h"

#include "base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace wp {
namespace {

constexpr size_t mostAlertsWaiting = 1000;
constexpr StepSequence::Rules alertRetries{8, 1s};

} // namespace

void AlertNotifier::notify(const std::string& watch, const Alert& alert, bool raised)
{
    if (steps_.empty())
        return;
    const char* state = raised ? "raised" : "cleared";
    const Fields fields = {{"watch", watch},
                           {"kind", alertKindName(alert.kind)},
                           {"message", toBytes(alert.message)},
                           {"state", state},
                           {"at", isoDate(context_.clock.wallNow())}};
    QJsonObject object = {{state, true}};
    for (const auto& [name, value] : fields)
        object[toText(name)] = toText(value);
    waiting_.push_back({toBytes(QUuid::createUuid().toString(QUuid::WithoutBraces)), fields,
                        QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString()});
    if (waiting_.size() > mostAlertsWaiting)
        waiting_.pop_front();
}

Instant AlertNotifier::step()
{
    if (current_) {
        current_->absorb();
        if (std::exchange(lastError_, current_->error()) != current_->error() && !lastError_.isEmpty())
            context_.log(LogLevel::Warning, lastError_);
        if (current_->hasFailed())
            context_.log(LogLevel::Error, Tr::tr("An alert could not be passed on, and was given up."));
        if (current_->hasSucceeded() || current_->hasFailed())
            current_.reset();
    }
    if (!current_ && !waiting_.empty() && !steps_.empty()) {
        current_ =
            std::make_unique<StepSequence>(steps_, std::move(waiting_.front()), 0, alertRetries, runner_, context_);
        waiting_.pop_front();
    }
    return current_ ? current_->step() : never;
}

} // namespace wp
