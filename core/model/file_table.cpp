#include "model/file_table.h"

#include <algorithm>

namespace wp {

std::optional<size_t> FileTable::positionOf(std::string_view name) const
{
    const size_t found = entries_.empty() ? 0 : slots_.at(slotOf(name));
    return found == 0 ? std::nullopt : std::optional<size_t>(found - 1);
}

std::string_view FileTable::nameAt(size_t position) const
{
    const Entry& entry = entries_[position];
    return {names_.data() + entry.nameStart, entry.nameLength};
}

KnownFile FileTable::fileAt(size_t position) const
{
    const Entry& entry = entries_[position];
    return {{entry.size, WallTime(Nanos(int64_t{entry.modified})), static_cast<TimePrecision>(entry.precision)},
            marks_.empty() ? ContentMark{} : marks_[position],
            entry.reported != 0};
}

bool FileTable::put(std::string_view name, const KnownFile& file)
{
    if ((entries_.size() + 1) * 4 > slots_.size() * 3)
        rehash(std::max<size_t>(4, slots_.size() * 2));
    const size_t slot = slotOf(name);
    const bool isNew = slots_.at(slot) == 0;
    if (isNew) {
        entries_.push_back({.nameStart = static_cast<uint32_t>(names_.size())});
        entries_.back().nameLength = name.size() & 0x1FFFU;
        names_ += name;
        slots_.set(slot, entries_.size());
    }
    const size_t position = slots_.at(slot) - 1;
    Entry& entry = entries_[position];
    entry.size = file.version.size;
    entry.modified = file.version.modified.time_since_epoch().count();
    entry.precision = static_cast<unsigned>(file.version.precision) & 3U;
    entry.reported = file.reported;
    if (!marks_.empty() || file.content != ContentMark{}) {
        marks_.resize(entries_.size());
        marks_[position] = file.content;
    }
    return isNew;
}

bool FileTable::erase(std::string_view name)
{
    const std::optional<size_t> position = positionOf(name);
    if (!position)
        return false;
    unusedNameBytes_ += name.size();
    freeSlot(slotOf(name));

    const size_t last = entries_.size() - 1;
    if (*position != last) {
        slots_.set(slotOf(nameAt(last)), *position + 1);
        entries_[*position] = entries_[last];
        if (!marks_.empty())
            marks_[*position] = marks_[last];
    }
    entries_.pop_back();
    if (!marks_.empty())
        marks_.pop_back();
    if (unusedNameBytes_ > 1024 && unusedNameBytes_ > names_.size() / 2)
        compact();
    return true;
}

void FileTable::compact()
{
    if (unusedNameBytes_ > 0) {
        std::string names;
        names.reserve(names_.size() - unusedNameBytes_);
        for (Entry& entry : entries_) {
            const auto start = static_cast<uint32_t>(names.size());
            names.append(names_, entry.nameStart, entry.nameLength);
            entry.nameStart = start;
        }
        names_ = std::move(names);
        unusedNameBytes_ = 0;
    }
    // A huge block's spare pages were never touched and cost nothing, while copying it would double the peak.
    if (constexpr size_t huge = 100'000; entries_.size() < huge) {
        entries_.shrink_to_fit();
        marks_.shrink_to_fit();
        names_.shrink_to_fit();
        if (const size_t enough = entries_.size() * 4 / 3 + 2; enough < slots_.size())
            rehash(enough);
    }
}

size_t FileTable::homeSlot(std::string_view name) const
{
    return slots_.homeOf(std::hash<std::string_view>{}(name));
}

size_t FileTable::slotOf(std::string_view name) const
{
    size_t slot = homeSlot(name);
    while (slots_.at(slot) != 0 && nameAt(slots_.at(slot) - 1) != name)
        slot = slots_.after(slot);
    return slot;
}

void FileTable::freeSlot(size_t slot)
{
    // Later members of the same run move up, unless that would put them before their home slot.
    for (size_t next = slots_.after(slot); slots_.at(next) != 0; next = slots_.after(next)) {
        const size_t home = homeSlot(nameAt(slots_.at(next) - 1));
        if (slots_.stepsBetween(home, next) >= slots_.stepsBetween(slot, next)) {
            slots_.set(slot, slots_.at(next));
            slot = next;
        }
    }
    slots_.set(slot, 0);
}

void FileTable::rehash(size_t slotCount)
{
    slots_ = {}; // Frees the old ones first.
    slots_ = HashSlots(slotCount);
    for (size_t position = 0; position < entries_.size(); ++position) {
        size_t slot = homeSlot(nameAt(position));
        while (slots_.at(slot) != 0)
            slot = slots_.after(slot);
        slots_.set(slot, position + 1);
    }
}

} // namespace wp
