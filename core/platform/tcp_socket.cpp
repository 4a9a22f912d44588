#include "platform/tcp_socket.h"

#include "base/text.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace wp {
namespace {

using AddressList = std::shared_ptr<addrinfo>;

Result<AddressList> resolveHost(const std::string& host, int port)
{
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int code = ::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found))
        return fail(ErrorKind::Failure, toText(::gai_strerror(code)));
    return AddressList(found, ::freeaddrinfo);
}

void turnOn(int socket, int level, int option)
{
    const int on = 1;
    ::setsockopt(socket, level, option, &on, sizeof on);
}

Result<Fd> connectTo(const addrinfo& address, const CallLimit& limit)
{
    Fd socket(::socket(address.ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    int code = socket && ::connect(socket.get(), address.ai_addr, address.ai_addrlen) == 0 ? 0 : errno;
    while (code == EINPROGRESS) {
        WP_TRY(limit.check());
        std::array<pollfd, 2> watched{{{socket.get(), POLLOUT, 0}, {limit.cancellation.fd(), POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), static_cast<int>(limit.remaining().count()));
        if (socklen_t size = sizeof code; watched[0].revents != 0)
            ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &code, &size);
    }
    if (code != 0)
        return fail({ErrorKind::Failure, systemMessage(code), code});
    turnOn(socket.get(), IPPROTO_TCP, TCP_NODELAY);
    turnOn(socket.get(), SOL_SOCKET, SO_KEEPALIVE);
    return socket;
}

} // namespace

Result<TcpSocket> TcpSocket::connect(const std::string& host, int port, const CallLimit& limit)
{
    const auto addresses = runAbandonable(limit, [host, port] { return resolveHost(host, port); });
    WP_TRY(addresses);
    for (const addrinfo* address = addresses->get();; address = address->ai_next) {
        const bool isLast = address->ai_next == nullptr;
        // An address that never answers must leave time for the next.
        auto socket = connectTo(*address, isLast ? limit : limit.within(limit.remaining() / 2));
        if (socket)
            return TcpSocket(std::move(*socket));
        if (isLast || limit.cancellation.isCancelled())
            return fail(socket.error());
    }
}

ssize_t TcpSocket::send(std::string_view bytes) const
{
    const ssize_t count = ::send(fd(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return count < 0 ? -errno : count;
}

ssize_t TcpSocket::receive(std::span<char> buffer) const
{
    const ssize_t count = ::recv(fd(), buffer.data(), buffer.size(), 0);
    if (count <= 0)
        return count == 0 ? -ECONNRESET : -errno;
    // A server that holds back small replies until the last is acknowledged would else stall for 40 ms each time.
    turnOn(fd(), IPPROTO_TCP, TCP_QUICKACK);
    return count;
}

bool TcpSocket::isClosedByPeer() const
{
    pollfd watched{fd(), POLLRDHUP, 0};
    return ::poll(&watched, 1, 0) > 0;
}

void TcpSocket::shutDown() const
{
    ::shutdown(fd(), SHUT_RDWR);
}

std::optional<SocketAddress> numericAddress(const std::string& host, int port)
{
    const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0)
        return std::nullopt;
    return SocketAddress{{std::shared_ptr<addrinfo>(found, ::freeaddrinfo), found->ai_addr},
                         found->ai_family == AF_INET6};
}

void hangUp(int socket)
{
    ::shutdown(socket, SHUT_RDWR);
}

void stopReceiving(int socket)
{
    ::shutdown(socket, SHUT_RD);
}

} // namespace wp
