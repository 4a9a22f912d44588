#pragma once

#include "client/calls/status_calls.h"
#include "client/own_watches.h"
#include "config/resolve.h"
#include "platform/thread_pool.h"

namespace wp {

/// Gathers the status of every watch and group, cheaply enough to be asked a few times a second. Each is read on a
/// thread of its own, so one that hangs keeps its last figures and delays no other. Callable from any thread.
class Surveyor {
public:
    Surveyor();
    ~Surveyor();

    /// `own` may be null.
    Survey take(const std::shared_ptr<const ConfigFile>& file, OwnWatches* own, const call::TakeSurvey& wanted);

private:
    struct Readers;

    /// Remembers a whole survey, and cuts it down to the changes if the caller has the one before.
    void leaveOutKnown(Survey& survey, int64_t since);

    std::mutex mutex_;
    ThreadPool pool_;
    std::unique_ptr<Readers> readers_;
    std::map<std::string, WatchStatus> latest_;
    /// It starts from the time, so that no serial of an earlier relay is taken for one of these.
    int64_t serial_ = epochMillis(systemClock().wallNow());
};

} // namespace wp
