#pragma once

#include "platform/waiting.h"

#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace wp::test {

/// A loopback port that nothing listens on.
int freeLoopbackPort();
/// A blocking socket; empty if nothing listens there.
Fd connectToLoopback(int port);
/// Empty at the end of the stream, or after an error.
std::string receiveFrom(int socket);
bool sendTo(int socket, std::string_view bytes);

/// Waits without an event loop, so on any thread. Throws, naming `what`, after a generous time.
void waitUntil(const std::function<bool()>& condition, const std::string& what, Millis patience = 60s);

/// Serves each connection on a thread of its own. Its end shuts the sockets down and joins the threads.
class LoopbackServer {
public:
    /// Port 0 picks a free one.
    explicit LoopbackServer(std::function<void(int socket)> serve, int port = 0);
    ~LoopbackServer();
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;

    int port() const { return port_; }
    /// How many it has accepted.
    int connections() const;
    void cutConnections() const;

private:
    void acceptUntilShutDown();

    std::function<void(int)> serve_;
    Fd listener_;
    int port_;
    mutable std::mutex mutex_;
    std::list<Fd> sockets_;
    std::list<std::jthread> serving_;
    std::jthread accepting_;
};

} // namespace wp::test
