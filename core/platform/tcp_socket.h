#pragma once

#include "platform/call_limit.h"

#include <span>

namespace wp {

/// A connected socket whose calls never block.
class TcpSocket {
public:
    /// Tries each of the host's addresses in turn.
    static Result<TcpSocket> connect(const std::string& host, int port, const CallLimit& limit);

    /// These two return the number of bytes, or minus an errno value. The end of the stream is -ECONNRESET.
    ssize_t send(std::string_view bytes) const;
    ssize_t receive(std::span<char> buffer) const;

    bool isClosedByPeer() const;
    /// Fails all further calls, and wakes whoever waits on fd().
    void shutDown() const;
    int fd() const { return fd_.get(); }

private:
    explicit TcpSocket(Fd fd) : fd_(std::move(fd)) {}

    Fd fd_;
};

/// An address to listen on.
struct SocketAddress {
    std::shared_ptr<const void> raw; ///< a sockaddr
    bool isIpv6 = false;
};

/// Nothing unless `host` is a numeric address. It asks no name server.
std::optional<SocketAddress> numericAddress(const std::string& host, int port);
/// Ends the connection on a socket that someone else owns, and will close.
void hangUp(int socket);
/// Makes every read on such a socket find the end of the stream. It can still send.
void stopReceiving(int socket);

} // namespace wp
