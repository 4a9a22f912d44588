#pragma once

#include "model/file_version.h"
#include "model/hash_slots.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wp {

constexpr size_t maximumNameBytes = 4096;

/// The files of one folder: 22 bytes each, their names in one block, and a hash table of positions.
/// Positions run from 0 to size() - 1 and change on erase().
class FileTable {
public:
    size_t size() const { return entries_.size(); }
    bool isEmpty() const { return entries_.empty(); }

    std::optional<size_t> positionOf(std::string_view name) const;
    std::string_view nameAt(size_t position) const;
    KnownFile fileAt(size_t position) const;

    /// True if the name is new.
    bool put(std::string_view name, const KnownFile& file);
    /// True if the name was there.
    bool erase(std::string_view name);
    /// Gives back spare room, once the table is filled.
    void compact();

private:
    struct [[gnu::packed]] Entry {
        int64_t size;
        int64_t modified;
        uint32_t nameStart;
        uint16_t nameLength : 13; ///< room for maximumNameBytes
        uint16_t precision : 2;
        uint16_t reported : 1;
    };

    size_t homeSlot(std::string_view name) const;
    /// The slot that holds `name`, or the free one where it belongs.
    size_t slotOf(std::string_view name) const;
    void freeSlot(size_t slot);
    void rehash(size_t slotCount);

    std::vector<Entry> entries_;
    std::vector<ContentMark> marks_; ///< beside entries_, or empty while no file has one
    HashSlots slots_;                ///< position + 1, or 0
    std::string names_;
    size_t unusedNameBytes_ = 0;
};

} // namespace wp
