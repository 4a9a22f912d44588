#include "model/file_table.h"

#include <algorithm>

namespace wp {

std::optional<size_t> FileTable::positionOf(std::string_view name) const
{
    const uint32_t found = entries_.empty() ? 0 : slots_[slotOf(name)];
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
    return {{entry.size, WallTime(Nanos(entry.modified)), entry.precision},
            marks_.empty() ? ContentMark{} : marks_[position],
            entry.reported};
}

bool FileTable::put(std::string_view name, const KnownFile& file)
{
    if ((entries_.size() + 1) * 4 > slots_.size() * 3)
        rehash(std::max<size_t>(4, slots_.size() * 2));
    uint32_t& slot = slots_[slotOf(name)];
    const bool isNew = slot == 0;
    if (isNew) {
        entries_.push_back(
            {.nameStart = static_cast<uint32_t>(names_.size()), .nameLength = static_cast<uint16_t>(name.size())});
        names_ += name;
        slot = static_cast<uint32_t>(entries_.size());
    }
    Entry& entry = entries_[slot - 1];
    entry.size = file.version.size;
    entry.modified = file.version.modified.time_since_epoch().count();
    entry.precision = file.version.precision;
    entry.reported = file.reported;
    if (!marks_.empty() || file.content != ContentMark{}) {
        marks_.resize(entries_.size());
        marks_[slot - 1] = file.content;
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
        slots_[slotOf(nameAt(last))] = static_cast<uint32_t>(*position + 1);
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
    }
}

size_t FileTable::homeSlot(std::string_view name) const
{
    return std::hash<std::string_view>{}(name) & (slots_.size() - 1);
}

size_t FileTable::slotOf(std::string_view name) const
{
    size_t slot = homeSlot(name);
    while (slots_[slot] != 0 && nameAt(slots_[slot] - 1) != name)
        slot = (slot + 1) & (slots_.size() - 1);
    return slot;
}

void FileTable::freeSlot(size_t slot)
{
    // Later members of the same run move up, unless that would put them before their home slot.
    const size_t mask = slots_.size() - 1;
    for (size_t next = (slot + 1) & mask; slots_[next] != 0; next = (next + 1) & mask) {
        const size_t home = homeSlot(nameAt(slots_[next] - 1));
        if (((next - home) & mask) >= ((next - slot) & mask)) {
            slots_[slot] = slots_[next];
            slot = next;
        }
    }
    slots_[slot] = 0;
}

void FileTable::rehash(size_t slotCount)
{
    slots_ = std::vector<uint32_t>(); // Frees the old ones first.
    slots_.resize(slotCount);
    for (size_t position = 0; position < entries_.size(); ++position) {
        size_t slot = homeSlot(nameAt(position));
        while (slots_[slot] != 0)
            slot = (slot + 1) & (slotCount - 1);
        slots_[slot] = static_cast<uint32_t>(position + 1);
    }
}

} // namespace wp
