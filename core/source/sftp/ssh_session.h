#pragma once

#include "platform/tcp_socket.h"

#include <libssh2.h>

#include <atomic>
#include <functional>
#include <mutex>

namespace wp {

/// One SSH connection, shared by the threads that use its channels. A libssh2 session is not thread-safe, and a call
/// on one channel may read the answer that another waits for; call() takes care of both.
class SshSession {
public:
    /// `silence` is how long one call may go unanswered.
    SshSession(TcpSocket socket, Millis silence);
    ~SshSession();
    SshSession(const SshSession&) = delete;
    SshSession& operator=(const SshSession&) = delete;

    /// Repeats a libssh2 call until it answers anything but LIBSSH2_ERROR_EAGAIN. An error means that the call was
    /// given up half way, or that the connection is lost; either way it takes on no new work. If the server said why it
    /// hung up, the code is EBUSY for too many logins, and else ECONNABORTED.
    Result<ssize_t> call(const CallLimit& limit, const std::function<ssize_t()>& attempt);

    /// The same for a function that returns a pointer; on null the answer is the session's error code.
    template <class Object, class Attempt>
    Result<ssize_t> callFor(Object*& object, const CallLimit& limit, Attempt attempt)
    {
        return call(limit, [&] { return (object = attempt()) != nullptr ? 0 : libssh2_session_last_errno(raw_); });
    }

    /// Runs `release` just before the session is freed, when every libssh2 call fails at once.
    void atEnd(std::function<void()> release);

    /// For use inside call(), or while no other thread has the session.
    LIBSSH2_SESSION* raw() const { return raw_; }
    int socket() const { return socket_.fd(); }
    void setSilence(Millis silence) { silence_ = silence; }
    QString lastError();
    /// ProFTPD follows a link even when asked about the link itself, and resolves only the last name of a path.
    bool hidesLinks();
    bool takesNewWork() const { return !retired_ && !socket_.isClosedByPeer(); }
    void retire() { retired_ = true; }

    /// What a keyboard-interactive login answers.
    std::string promptAnswer;

private:
    static ssize_t send(libssh2_socket_t socket, const void* bytes, size_t size, int flags, void** self);
    static ssize_t receive(libssh2_socket_t socket, void* buffer, size_t size, int flags, void** self);
    static LIBSSH2_DISCONNECT_FUNC(noteFarewell);
    Result<ssize_t> repeat(const CallLimit& limit, const std::function<ssize_t()>& attempt);
    void flush();

    TcpSocket socket_;
    Millis silence_;
    LIBSSH2_SESSION* raw_ = nullptr;
    std::atomic<bool> retired_ = false;

    std::mutex mutex_;
    std::string unsent_; ///< libssh2 cannot serve another channel while it holds half a packet, so we hold it
    const CallLimit* running_ = nullptr; ///< of the call that holds the mutex
    int64_t received_ = 0;
    int emptyReads_ = 0; ///< within one call of libssh2
    int lost_ = 0;       ///< an errno value, once the socket has failed
    std::optional<Error> farewell_;
    std::vector<const Wakeup*> waiting_;
    std::vector<std::function<void()>> releases_;
};

} // namespace wp
