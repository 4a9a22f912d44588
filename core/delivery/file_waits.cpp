#include "delivery/file_waits.h"

#include "base/text.h"

namespace wp {
namespace {

/// Nothing announces that a writer has finished or a share is back, so the event asks again now and then.
Nanos pauseBeforeAskingAgain(int repeats)
{
    return repeats == 0 ? 0ms : doubled(100ms, repeats - 1, 2s);
}

Explanation explainWait(const Lookup& found)
{
    if (found.openForWriting && !found.problem.isEmpty())
        return {
            Reason::OpenForWriting,
            filled(
                Tr::tr(
                    "A program has its sidecar \"%1\" open for writing, so its next step waits until that is closed."),
                found.problem)};
    if (found.openForWriting)
        return {Reason::OpenForWriting,
                Tr::tr("A program has it open for writing, so its next step waits until it is closed.")};
    if (found.answer == Lookup::Answer::Absent)
        return {Reason::NotFound, Tr::tr("It is not there, so its next step waits until it is back or is known to be "
                                         "deleted. Check that its folder is mounted.")};
    return {Reason::Settling,
            Tr::tr("It has changed since its event, so its next step waits until it is ready again.")};
}

} // namespace

void FileWaits::waitForWatch(const Record& event, const Lookup& found)
{
    Entry& entry = note(event, found);
    entry.notBefore = context_.clock.now() + pauseBeforeAskingAgain(entry.repeats);
    entry.needsWatch = true;
    link_.lookAgain(event.path);
}

void FileWaits::waitFor(const Record& event, const Lookup& found, Nanos pause)
{
    Entry& entry = note(event, found);
    entry.notBefore = context_.clock.now() + std::max(pause, pauseBeforeAskingAgain(entry.repeats));
    entry.needsWatch = false;
}

bool FileWaits::hasSeenBefore(Sequence sequence, const Lookup& found) const
{
    const auto entry = entries_.find(sequence);
    return entry != entries_.end() && entry->second.found.answer == found.answer &&
           entry->second.found.facts == found.facts;
}

Nanos FileWaits::waitedSoFar(Sequence sequence) const
{
    const auto entry = entries_.find(sequence);
    return entry == entries_.end() ? 0ns : context_.clock.now() - entry->second.since;
}

std::vector<Sequence> FileWaits::takeDue()
{
    std::vector<Sequence> due;
    for (auto& [sequence, entry] : entries_) {
        if (entry.notBefore && *entry.notBefore <= context_.clock.now() && !isSettling(entry)) {
            entry.notBefore.reset();
            due.push_back(sequence);
        }
    }
    return due;
}

Instant FileWaits::nextDue() const
{
    Instant next = never;
    for (const auto& [sequence, entry] : entries_) {
        if (entry.notBefore && *entry.notBefore < next && !isSettling(entry))
            next = *entry.notBefore;
    }
    return next;
}

bool FileWaits::interrupt(Sequence sequence)
{
    const auto entry = entries_.find(sequence);
    return entry != entries_.end() && std::exchange(entry->second.notBefore, std::nullopt).has_value();
}

bool FileWaits::areAllStalled() const
{
    bool someWait = false;
    for (const auto& [sequence, entry] : entries_) {
        if (entry.notBefore && entry.repeats == 0 && !isSettling(entry))
            return false;
        someWait = someWait || entry.notBefore;
    }
    return someWait;
}

std::vector<FileWaits::Wait> FileWaits::current(size_t limit) const
{
    std::vector<Wait> waits;
    for (auto entry = entries_.begin(); entry != entries_.end() && waits.size() < limit; ++entry) {
        // Between two rounds of one wait, the step is only having another look.
        if (entry->second.notBefore || entry->second.repeats > 0)
            waits.push_back(entry->second);
    }
    return waits;
}

FileWaits::Entry& FileWaits::note(const Record& event, const Lookup& found)
{
    const bool isRepeat =
        hasSeenBefore(event.sequence, found) || (found.openForWriting && entries_.contains(event.sequence));
    const auto [entry, isNew] = entries_.try_emplace(event.sequence, Entry{{event.path, context_.clock.now()}});
    entry->second.why = explainWait(found);
    entry->second.size = found.facts.version.size;
    entry->second.found = found;
    entry->second.repeats = isRepeat ? std::min(entry->second.repeats + 1, 100) : 0;
    if (isNew)
        context_.log(LogLevel::Info, filled("\"%1\": %2", event.path, entry->second.why.message));
    return entry->second;
}

void FileWaits::noteProgress(Sequence sequence)
{
    if (const auto entry = entries_.find(sequence); entry != entries_.end())
        entry->second.repeats = 0;
}

} // namespace wp
