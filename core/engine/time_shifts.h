#pragma once

#include "engine/engine_parts.h"
#include "engine/sightings.h"

namespace wp {

/// An FTP server can show another time for a file that has not changed: when its time zone changes, and when the file
/// is old enough to be listed by its day alone. This takes such times on record, with no events.
class TimeShifts {
public:
    explicit TimeShifts(EngineParts& parts) : parts_(parts) {}

    /// Returns those of a scan's sightings that are surely changes. Whether the others are shows at the scan's end.
    Sightings sift(Sightings sightings);
    /// Returns those of the others that are changes after all. A scan that failed has seen too little to tell.
    Sightings finishScan(bool failed);

private:
    std::optional<Nanos> shiftOf(const Sighting& sighting) const;
    void takeNewTime(const Sighting& sighting);

    EngineParts& parts_;
    std::map<Nanos, std::vector<Sighting>> byShift_;
};

} // namespace wp
