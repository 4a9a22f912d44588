#include "tests/support/loopback.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace wp::test {
namespace {

sockaddr_in loopbackAddress(int port)
{
    return {AF_INET, htons(static_cast<uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
}

Fd eagerSocket()
{
    Fd socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int on = 1;
    ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return socket;
}

Fd boundToLoopback(int port)
{
    Fd socket = eagerSocket();
    const sockaddr_in address = loopbackAddress(port);
    if (::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw std::runtime_error("cannot bind port " + std::to_string(port));
    return socket;
}

int portOfSocket(const Fd& socket)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

} // namespace

int freeLoopbackPort()
{
    return portOfSocket(boundToLoopback(0));
}

Fd connectToLoopback(int port)
{
    Fd socket = eagerSocket();
    const sockaddr_in address = loopbackAddress(port);
    if (::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return {};
    return socket;
}

std::string receiveFrom(int socket)
{
    std::array<char, size_t{32} * 1024> buffer;
    const ssize_t count = TEMP_FAILURE_RETRY(::recv(socket, buffer.data(), buffer.size(), 0));
    return {buffer.data(), static_cast<size_t>(std::max<ssize_t>(count, 0))};
}

bool sendTo(int socket, std::string_view bytes)
{
    return ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) == static_cast<ssize_t>(bytes.size());
}

void waitUntil(const std::function<bool()>& condition, const std::string& what, Millis patience)
{
    for (const Instant deadline = SystemClock().now() + patience; !condition(); std::this_thread::sleep_for(5ms)) {
        if (SystemClock().now() > deadline)
            throw std::runtime_error("gave up waiting for " + what);
    }
}

LoopbackServer::LoopbackServer(std::function<void(int)> serve, int port)
    : serve_(std::move(serve)), listener_(boundToLoopback(port)), port_(portOfSocket(listener_))
{
    ::listen(listener_.get(), SOMAXCONN);
    accepting_ = std::jthread([this] { acceptUntilShutDown(); });
}

LoopbackServer::~LoopbackServer()
{
    ::shutdown(listener_.get(), SHUT_RDWR);
    accepting_.join();
    cutConnections();
}

int LoopbackServer::connections() const
{
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(sockets_.size());
}

void LoopbackServer::cutConnections() const
{
    const std::scoped_lock lock(mutex_);
    for (const Fd& socket : sockets_)
        ::shutdown(socket.get(), SHUT_RDWR);
}

void LoopbackServer::acceptUntilShutDown()
{
    for (int socket = 0; (socket = ::accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        const std::scoped_lock lock(mutex_);
        sockets_.emplace_back(socket);
        serving_.emplace_back([this, socket] {
            serve_(socket);
            ::shutdown(socket, SHUT_RDWR);
        });
    }
}

} // namespace wp::test
