#include "platform/threads.h"

#include "base/text.h"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>

namespace wp {
namespace {

bool hasSpareAddressSpace()
{
    constexpr size_t spare = size_t{96} << 20U;
    void* trial = ::mmap(nullptr, spare, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && ::munmap(trial, spare) == 0;
}

tl::unexpected<Error> noMoreThreads()
{
    return fail(
        {ErrorKind::Failure,
         Tr::tr("No further thread can be started. Raise the limit on tasks (ulimit -u, TasksMax) or on address "
                "space (ulimit -v, LimitAS), or run fewer watches in one process."),
         EAGAIN});
}

} // namespace

Result<std::thread> startThread(Task body)
{
    if (!hasSpareAddressSpace())
        return noMoreThreads();
    try {
        return std::thread(std::move(body));
    } catch (const std::system_error&) {
        return noMoreThreads();
    }
}

void forEachInParallel(size_t count, const std::function<void(size_t)>& work)
{
    std::atomic<size_t> next = 0;
    const auto takeTurns = [&] {
        for (size_t number = next++; number < count; number = next++)
            work(number);
    };
    std::vector<std::thread> helpers;
    while (helpers.size() + 1 < std::min<size_t>({count, std::thread::hardware_concurrency(), 8})) {
        Result<std::thread> helper = startThread(takeTurns);
        if (!helper)
            break;
        helpers.push_back(std::move(*helper));
    }
    takeTurns();
    for (std::thread& helper : helpers)
        helper.join();
}

} // namespace wp
