#include "ui/views/board/activity_cache.h"

namespace wp::ui {

ActivityCache::ActivityCache(Session& session) : session_(session)
{
    // An edit may have changed a deadline.
    connect(&session, &Session::configChanged, this, [this] {
        for (auto& [watch, reading] : readings_)
            reading.at = Instant::min();
    });
}

void ActivityCache::setScale(BoardScale scale)
{
    if (scale == scale_)
        return;
    scale_ = std::move(scale);
    call_.cancel();
    isReading_ = false;
    readings_.clear();
    read();
    emit changed();
}

void ActivityCache::follow(std::vector<std::string> watches)
{
    followed_ = std::move(watches);
    read();
}

const Activity* ActivityCache::of(const std::string& watch) const
{
    const auto found = readings_.find(watch);
    return found == readings_.end() ? nullptr : &found->second.activity;
}

bool ActivityCache::needsReading(const std::string& watch) const
{
    const auto found = readings_.find(watch);
    if (found == readings_.end())
        return true;
    const Reading& reading = found->second;
    return reading.at + (reading.revision == session_.status(watch).ledgerRevision ? 60s : 1s) < systemClock().now();
}

void ActivityCache::read()
{
    if (isReading_ || session_.isStale())
        return;
    call::ReadActivity call{.edges = scale_.edges()};
    std::map<std::string, int64_t> revisions;
    for (const std::string& watch : followed_) {
        if (call.watches.size() < call::ReadActivity::mostWatches && needsReading(watch)) {
            call.watches.insert(watch);
            revisions[watch] = session_.status(watch).ledgerRevision;
        }
    }
    if (call.watches.empty())
        return;
    isReading_ = true;
    call_.ask(session_.client(), std::move(call), [this, revisions](Result<std::map<std::string, Activity>> answer) {
        isReading_ = false;
        // Without a connection, what was read stays.
        if (!answer && !session_.client().isConnected())
            return;
        bool hasNews = false;
        for (const auto& [watch, revision] : revisions) {
            Activity activity = answer ? std::move((*answer)[watch]) : Activity{.problem = answer.error().message};
            hasNews = hasNews || !of(watch) || *of(watch) != activity;
            readings_[watch] = {std::move(activity), revision, systemClock().now()};
        }
        if (hasNews)
            emit changed();
        // The operator may have scrolled on meanwhile.
        read();
    });
}

} // namespace wp::ui
