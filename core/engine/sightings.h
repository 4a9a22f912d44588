#pragma once

#include "source/source.h"

#include <deque>

namespace wp {

/// A file that a listing showed to be new or changed.
struct Sighting {
    std::string path;
    FileFacts facts;
};

/// A queue of sightings, packed so that a first scan can find millions. It gives memory back as they are taken.
class Sightings {
public:
    size_t size() const { return entries_.size(); }
    bool isEmpty() const { return entries_.empty(); }

    void add(const Sighting& sighting);
    /// Oldest first, then by name.
    void sortByAge();
    Sighting takeFirst();

private:
    struct Entry {
        FileFacts facts;
        size_t pathStart = 0;
    };

    std::string_view pathOf(const Entry& entry) const { return &paths_[entry.pathStart]; }
    void dropTakenPaths();

    std::deque<Entry> entries_;
    std::string paths_; ///< each with a NUL after it
    size_t takenBytes_ = 0;
};

} // namespace wp
