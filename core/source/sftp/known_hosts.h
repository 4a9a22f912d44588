#pragma once

#include "config/config.h"
#include "platform/call_limit.h"

namespace wp {

struct HostKey {
    enum class Verdict { Trusted, Unknown, Changed, Revoked };
    Verdict verdict = Verdict::Unknown;
    std::string type;    ///< such as ssh-ed25519
    std::string blob;    ///< the key as the server sent it
    QString fingerprint; ///< SHA256:..., as ssh-keygen -l shows it
    QString problem;     ///< unless Trusted: the verdict and the next step, as sentences
};

/// What an OpenSSH known_hosts file says of one server. libssh2's own reader ignores @revoked, stops at the first
/// line it cannot parse, and lets an entry with no port match any port.
class KnownHosts {
public:
    /// A missing file knows nothing.
    static Result<KnownHosts> read(const ConnectionConfig& connection);

    /// The host key algorithms to ask for, those of the recorded keys first.
    std::string preferredAlgorithms() const;
    HostKey judge(const std::string& blob) const;
    /// Adds an unknown key to the file; refuses a changed or revoked one.
    Result<> trust(const std::string& blob, const CallLimit& limit) const;

private:
    void readLine(const QByteArray& line);

    ConnectionConfig connection_;
    std::vector<std::string> recorded_;
    std::vector<std::string> revoked_;
};

/// The server as known_hosts names it: "host", or "[host]:port".
std::string sshServerName(const ConnectionConfig& connection);

} // namespace wp
