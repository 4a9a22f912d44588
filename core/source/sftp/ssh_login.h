#pragma once

#include "source/sftp/known_hosts.h"
#include "source/sftp/ssh_session.h"

namespace wp {

struct GreetedServer {
    std::shared_ptr<SshSession> session;
    HostKey hostKey;
};

/// Connects and exchanges keys, but tells the server nothing about us.
Result<GreetedServer> greetSshServer(const ConnectionConfig& connection, const CallLimit& limit);

/// Connects, insists on a trusted host key, and logs in. A password is sent once at most.
Result<std::shared_ptr<SshSession>> openSshSession(const ConnectionConfig& connection, const CallLimit& limit);

} // namespace wp
