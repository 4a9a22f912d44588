#include "source/source.h"

#include "base/path.h"
#include "base/text.h"

namespace wp {

std::vector<std::optional<bool>> Source::areOpenForWriting(const std::string& /*folder*/,
                                                           std::span<const std::string> names)
{
    return std::vector<std::optional<bool>>(names.size());
}

Result<uint64_t> Source::hash(const std::string& /*path*/, const FileFacts& /*expected*/,
                              const Cancellation& /*cancellation*/)
{
    return fail(ErrorKind::Usage, Tr::tr("CONTENT works on local folders only. Choose METADATA."));
}

Result<std::shared_ptr<HintFeed>> Source::openHints(const Task& /*wake*/)
{
    return fail(ErrorKind::Usage, Tr::tr("A server sends no notifications. Choose AUTO or POLLING."));
}

Result<Lookup> Source::lookUpOne(const std::string& path, const Cancellation& cancellation)
{
    const std::string name(baseName(path));
    const auto answer = lookUp(std::string(folderKey(path)), {&name, 1}, cancellation);
    WP_TRY(answer);
    return answer->names.front();
}

} // namespace wp
