#include "source/connect_gate.h"

#include "base/text.h"

namespace wp {

Result<> ConnectGate::admit() const
{
    const std::scoped_lock lock(mutex_);
    if (failures_ > 0 && clock_->now() < closedUntil_)
        return fail(last_);
    return {};
}

Error ConnectGate::failed(Error error)
{
    if (error.kind == ErrorKind::Cancelled)
        return error;
    const std::scoped_lock lock(mutex_);
    const bool rejected = error.kind == ErrorKind::LoginRejected;
    if (rejected)
        error.message += " " + Tr::tr("So that the account is not locked, the next try is in 15 minutes, or when you "
                                      "start or rescan the watch.");
    closedUntil_ = clock_->now() + (rejected ? 15min : doubled(250ms, failures_, 30s));
    ++failures_;
    return last_ = std::move(error);
}

void ConnectGate::open()
{
    const std::scoped_lock lock(mutex_);
    failures_ = 0;
}

tl::unexpected<Error> unreachable(std::string_view server, const Error& cause)
{
    if (cause.kind != ErrorKind::Failure)
        return fail(cause);
    return fail({ErrorKind::Unavailable,
                 filled(Tr::tr("%1 cannot be reached: %2. Check the address, and that the server is running."), server,
                        cause.message),
                 cause.systemCode});
}

} // namespace wp
