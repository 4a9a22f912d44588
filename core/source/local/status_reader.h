#pragma once

#include "platform/directory.h"
#include "platform/waiting.h"

#include <deque>
#include <future>

namespace wp {

/// Reads the status of many names in one folder. Beyond a few thousand, other threads share the reads while the caller
/// goes on listing. The results come in order, on the caller's thread.
class StatusReader {
public:
    /// `type` is what the listing said. Returns false to end the reading.
    using Visit = std::function<bool(const char* name, EntryType type, const Result<EntryStatus>& status)>;

    StatusReader(const Directory& directory, int threads, const Cancellation& cancellation, Visit visit);

    /// These return false once `visit` has, or the work is cancelled.
    bool add(const char* name, EntryType type);
    bool finish();

private:
    struct Share {
        std::string names; ///< each ends in a zero byte
        std::vector<EntryType> types;
        std::vector<Result<EntryStatus>> statuses;
    };

    Share read(Share share) const;
    bool report(const Share& share) const;
    bool reportUntilRunning(size_t count);

    const Directory& directory_;
    size_t threads_;
    const Cancellation& cancellation_;
    Visit visit_;
    Share filling_;
    std::deque<std::future<Share>> running_; ///< last, because its destructor waits for the threads
};

} // namespace wp
