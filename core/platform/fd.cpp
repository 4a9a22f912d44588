#include "platform/fd.h"

#include "base/text.h"

#include <cerrno>
#include <unistd.h>

namespace wp {

Fd& Fd::operator=(Fd&& other) noexcept
{
    const Fd previous(std::exchange(descriptor_, other.release()));
    return *this;
}

Fd::~Fd()
{
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

tl::unexpected<Error> systemFailure(std::string_view path, int code)
{
    return fail({ErrorKind::Failure, toText(path) + ": " + systemMessage(code), code});
}

Result<> writeAll(int descriptor, std::string_view bytes, std::string_view path)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<size_t>(written));
        else if (errno != EINTR)
            return systemFailure(path, errno);
    }
    return {};
}

} // namespace wp
