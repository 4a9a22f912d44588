#pragma once

#include "config/config.h"
#include "source/connect_gate.h"
#include "source/sftp/sftp_channel.h"

#include <mutex>

namespace wp {

/// Keeps SFTP channels open between calls. A channel carries one request at a time, so concurrent calls get one each:
/// on the same connection while the server allows, then on up to three more. Callable from any thread.
class ChannelPool {
public:
    /// Hands its channel back when it ends. The pool outlives it.
    using Lease = std::unique_ptr<SftpChannel, std::function<void(SftpChannel*)>>;

    ChannelPool(ConnectionConfig connection, std::shared_ptr<const Clock> clock);

    Result<Lease> borrow(const CallLimit& limit);
    void allowRetry() { gate_.open(); }

private:
    struct Link {
        std::shared_ptr<SshSession> session;
        std::vector<std::unique_ptr<SftpChannel>> idle;
        int room; ///< for more channels
    };

    void dropLostLinks();
    Result<std::unique_ptr<SftpChannel>> openChannel(std::unique_lock<std::mutex>& lock, const CallLimit& limit);
    Link* linkOf(const SshSession* session);
    Lease lend(std::unique_ptr<SftpChannel> channel);
    void wakeWaiting() const;

    ConnectionConfig connection_;
    ConnectGate gate_;

    std::mutex mutex_;
    std::vector<Link> links_;
    bool serverIsFull_ = false; ///< it refused a further connection
    bool opening_ = false;      ///< one at a time, so that a wrong password is tried once
    std::vector<const Wakeup*> waiting_;
};

} // namespace wp
