#include "source/open_source.h"

#include "base/text.h"
#include "source/local/local_source.h"

namespace wp {

Result<std::shared_ptr<Source>> openSource(const WatchConfig& watch)
{
    if (watch.connection)
        return fail(ErrorKind::Usage,
                    Tr::tr("This release watches local folders only. Mount the share and watch that."));
    return std::make_shared<LocalSource>(watch.root.path);
}

} // namespace wp
