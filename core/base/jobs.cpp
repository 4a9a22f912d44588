#include "base/jobs.h"

#include <utility>

namespace wp {

void Mailbox::post(Task task)
{
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    if (wake_)
        wake_();
}

void Mailbox::drain()
{
    std::vector<Task> tasks;
    {
        const std::lock_guard lock(mutex_);
        tasks.swap(tasks_);
    }
    for (Task& task : tasks)
        std::exchange(task, {})();
}

bool Mailbox::isEmpty() const
{
    const std::lock_guard lock(mutex_);
    return tasks_.empty();
}

} // namespace wp
