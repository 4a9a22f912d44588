#include "source/local/status_reader.h"

#include <cstring>
#include <utility>

namespace wp {
namespace {

constexpr size_t namesInOneShare = 4096;

} // namespace

StatusReader::StatusReader(const Directory& directory, int threads, const Cancellation& cancellation, Visit visit)
    : directory_(directory),
      threads_(static_cast<size_t>(threads)),
      cancellation_(cancellation),
      visit_(std::move(visit))
{
}

bool StatusReader::add(const char* name, EntryType type)
{
    filling_.names.append(name).push_back('\0');
    filling_.types.push_back(type);
    if (filling_.types.size() < namesInOneShare)
        return true;
    // With both policies, the work is deferred when no thread can be started.
    const std::launch policy = threads_ > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    running_.push_back(std::async(policy, &StatusReader::read, this, std::exchange(filling_, {})));
    return reportUntilRunning(threads_);
}

bool StatusReader::finish()
{
    const Share last = read(std::exchange(filling_, {}));
    return reportUntilRunning(0) && report(last);
}

StatusReader::Share StatusReader::read(Share share) const
{
    // Threads that share a descriptor fight over its count of users at every call.
    const Result<Directory> own = share.types.size() == namesInOneShare ? directory_.openFolder("") : fail(Error{});
    const Directory& directory = own ? *own : directory_;
    share.statuses.reserve(share.types.size());
    for (const char* name = share.names.c_str(); *name != '\0' && !cancellation_.isCancelled();
         name += std::strlen(name) + 1)
        share.statuses.push_back(directory.statusOf(name));
    return share;
}

bool StatusReader::report(const Share& share) const
{
    const char* name = share.names.c_str();
    for (size_t position = 0; position < share.statuses.size(); ++position, name += std::strlen(name) + 1) {
        if (!visit_(name, share.types[position], share.statuses[position]) || cancellation_.isCancelled())
            return false;
    }
    return !cancellation_.isCancelled();
}

bool StatusReader::reportUntilRunning(size_t count)
{
    while (running_.size() > count) {
        const Share share = running_.front().get();
        running_.pop_front();
        if (!report(share))
            return false;
    }
    return true;
}

} // namespace wp
