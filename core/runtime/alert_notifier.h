#pragma once

#include "delivery/step_sequence.h"

#include <deque>

namespace wp {

/// Takes raised and cleared alerts through the [[on_alert]] steps, in order and with retries.
class AlertNotifier {
public:
    AlertNotifier(std::shared_ptr<ActionRunner> runner, StepContext context)
        : runner_(std::move(runner)), context_(std::move(context))
    {
    }

    void setSteps(std::vector<ActionConfig> steps) { steps_ = std::move(steps); }
    void notify(const std::string& watch, const Alert& alert, bool raised);
    Instant step();
    /// A step is running; one that only waits for its retry does not count.
    bool isSending() const { return current_ && current_->isRunning(); }

private:
    std::shared_ptr<ActionRunner> runner_;
    StepContext context_;
    std::vector<ActionConfig> steps_;
    std::deque<ActionInput> waiting_;
    std::unique_ptr<StepSequence> current_;
    QString lastError_;
};

} // namespace wp
