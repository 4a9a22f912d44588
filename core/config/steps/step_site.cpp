#include "config/steps/step_site.h"

#include "base/text.h"

namespace wp {

bool StepSite::hasLocalFile() const
{
    return place == StepPlace::LocalWatch || hasWorkingCopy;
}

void StepSite::requireLocalFile(TableReader& reader, const char* key) const
{
    if (place == StepPlace::RemoteWatch && !hasLocalFile())
        reader.fault(key, Tr::tr("The file is on a server. Put a download step before this one."));
}

} // namespace wp
