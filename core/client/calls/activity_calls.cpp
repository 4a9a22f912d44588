#include "client/calls/activity_calls.h"

#include "client/serving.h"
#include "client/watch_client.h"
#include "platform/hung_paths.h"
#include "state/state_errors.h"
#include "watch/deadlines/saved_deadlines.h"

namespace wp::call {
namespace {

int badnessOf(Punctuality outcome)
{
    constexpr std::array bestFirst{Punctuality::OnTime, Punctuality::Open, Punctuality::Late, Punctuality::Missing};
    return static_cast<int>(std::ranges::find(bestFirst, outcome) - bestFirst.begin());
}

/// Fills the spans between some edges from one watch's ledger.
class ActivityCounter {
public:
    ActivityCounter(const WatchConfig& watch, const std::vector<WallTime>& edges)
        : watch_(watch), edges_(edges), spans_(edges.size() - 1)
    {
    }

    Result<std::vector<ActivitySpan>> count()
    {
        if (isKnownToHang(watch_.stateDir))
            return hungStateFolder(watch_.stateDir);
        WP_TRY(countEvents());
        WP_TRY(countDeadlines());
        std::erase_if(spans_, [](const ActivitySpan& span) { return span == ActivitySpan{span.place}; });
        return std::move(spans_);
    }

private:
    /// `time` is within the edges.
    ActivitySpan& spanAt(WallTime time)
    {
        return spans_.at(static_cast<size_t>(std::ranges::upper_bound(edges_, time) - edges_.begin()) - 1);
    }

    Result<> countEvents()
    {
        const Result<EventReader> reader = WatchClient(watch_).events();
        WP_TRY(reader);
        for (size_t place = 0; place < spans_.size(); ++place) {
            const auto arrived = reader->arrivals(edges_[place], toMillis(edges_[place + 1] - edges_[place]), 1);
            WP_TRY(arrived);
            spans_[place] = {place, arrived->front()};
        }
        const EventQuery stopped{.states = {DeliveryState::Failed, DeliveryState::Held},
                                 .since = edges_.front(),
                                 .until = edges_.back() - 1ns};
        return reader->forEach(stopped, [&](const Record& event) {
            ActivitySpan& span = spanAt(event.detectedAt);
            ++(event.delivery.state == DeliveryState::Held ? span.held : span.failed);
            return true;
        });
    }

    Result<> countDeadlines()
    {
        if (watch_.expectations.empty())
            return {};
        DiskStorage storage;
        const auto outcomes =
            readOutcomes(storage, watch_, edges_.front() + 1ns, edges_.back(), systemClock().wallNow());
        WP_TRY(outcomes);
        for (const DeadlineOutcome& deadline : *outcomes) {
            ActivitySpan& span = spanAt(deadline.dueAt - 1ns);
            ++span.deadlines;
            span.missed += badnessOf(deadline.outcome) >= badnessOf(Punctuality::Late) ? 1 : 0;
            if (!span.worst || badnessOf(deadline.outcome) > badnessOf(span.worst->outcome))
                span.worst = deadline;
        }
        return {};
    }

    const WatchConfig& watch_;
    const std::vector<WallTime>& edges_;
    std::vector<ActivitySpan> spans_;
};

} // namespace

Result<std::map<std::string, Activity>> ReadActivity::serve(Serving& serving) const
{
    if (watches.size() > mostWatches || edges.size() < 2 || edges.size() > mostSpans + 1 ||
        !std::ranges::is_sorted(edges) || edges.front() < WallTime() || edges.back() - edges.front() > 24h * 62)
        return notUnderstood();
    std::map<std::string, Activity> activities;
    for (const WatchConfig& watch : serving.config().watches) {
        if (!watches.contains(watch.name) || serving.cancellation().isCancelled())
            continue;
        Result<std::vector<ActivitySpan>> spans = ActivityCounter(watch, edges).count();
        activities[watch.name] = spans ? Activity{std::move(*spans)} : Activity{.problem = spans.error().message};
    }
    return activities;
}

} // namespace wp::call
