#pragma once

#include "delivery/action.h"
#include "tests/support/scratch.h"

namespace wp::test {

/// A watch with real action steps, which the test runs by hand.
class StepRig {
public:
    /// `action` is the text of a [[watch.action]]. `place` gives the root, and may add a [[connection]].
    StepRig(const Scratch& scratch, const std::string& action, const std::string& place = "root = 'in'");

    /// The input of a CREATED event for a file as it is now.
    ActionInput eventFor(const std::string& relativePath) const;
    /// One run of the first step.
    ActionOutcome runOnce(const ActionInput& input) const;
    /// Runs it as the dispatcher does: again for as long as it asks to have an intent recorded.
    ActionOutcome run(ActionInput input) const;
    ActionOutcome runFor(const std::string& relativePath) const { return run(eventFor(relativePath)); }
    /// The input with the intent that a first run asks for.
    ActionInput planned(ActionInput input) const;
    /// Runs it, and cancels it as soon as `isUnderWay` says so.
    ActionOutcome runAndCancel(const ActionInput& input, const std::function<bool()>& isUnderWay);

    WatchConfig watch;

private:
    std::shared_ptr<Source> source_;
    std::shared_ptr<ActionRunner> runner_;
    Cancellation cancellation_;
};

} // namespace wp::test

/// Checks how a step ended, and shows its message if otherwise.
#define WP_VERIFY_STEP(outcome, expected)                                                                              \
    do {                                                                                                               \
        const ::wp::ActionOutcome& ended = (outcome);                                                                  \
        QVERIFY2(ended.status == ::wp::ActionOutcome::Status::expected,                                                \
                 qPrintable(QString("status %1: %2").arg(static_cast<int>(ended.status)).arg(ended.message)));         \
    } while (false)
