#include "source/sftp/ssh_session.h"

#include "base/text.h"
#include "source/connect_gate.h"

namespace wp {

SshSession::SshSession(TcpSocket socket, Millis silence) : socket_(std::move(socket)), silence_(silence)
{
    [[maybe_unused]] static const int initialised = libssh2_init(0);
    raw_ = libssh2_session_init_ex(nullptr, nullptr, nullptr, this);
    if (raw_ == nullptr)
        throw std::bad_alloc();
    libssh2_session_set_blocking(raw_, 0);
    libssh2_session_set_read_timeout(raw_, std::chrono::seconds(24h).count()); // The deadlines are ours.
    libssh2_session_callback_set2(raw_, LIBSSH2_CALLBACK_SEND, reinterpret_cast<libssh2_cb_generic*>(&send));
    libssh2_session_callback_set2(raw_, LIBSSH2_CALLBACK_RECV, reinterpret_cast<libssh2_cb_generic*>(&receive));
    libssh2_session_callback_set2(raw_, LIBSSH2_CALLBACK_DISCONNECT,
                                  reinterpret_cast<libssh2_cb_generic*>(&noteFarewell));
}

SshSession::~SshSession()
{
    libssh2_session_disconnect(raw_, "");
    socket_.shutDown();
    lost_ = EPIPE;
    for (const auto& release : releases_)
        release();
    libssh2_session_free(raw_);
}

Result<ssize_t> SshSession::call(const CallLimit& limit, const std::function<ssize_t()>& attempt)
{
    Result<ssize_t> answer = repeat(limit, attempt);
    if (!answer)
        retire();
    return answer;
}

Result<ssize_t> SshSession::repeat(const CallLimit& limit, const std::function<ssize_t()>& attempt)
{
    // On a slow link an answer queues behind a download, which is not silence.
    constexpr int64_t busyLinkBytes = int64_t{32} * 1024;
    thread_local const Wakeup wakeup;
    std::unique_lock lock(mutex_);
    CallLimit patience = limit.within(silence_);
    for (int64_t receivedAtStart = received_;;) {
        WP_TRY(patience.check());
        flush();
        const int64_t before = received_;
        running_ = &patience;
        emptyReads_ = 0;
        const ssize_t answer = attempt();
        running_ = nullptr;
        if (received_ != before)
            std::ranges::for_each(waiting_, &Wakeup::signal);
        if (answer < 0 && farewell_)
            return fail(*farewell_);
        if (answer < 0 && lost_ != 0)
            return fail({ErrorKind::Failure, systemMessage(lost_), lost_});
        if (answer < 0)
            WP_TRY(patience.check());
        if (answer != LIBSSH2_ERROR_EAGAIN)
            return answer;
        if (received_ - receivedAtStart >= busyLinkBytes) {
            receivedAtStart = received_;
            patience.deadline = limit.within(silence_).deadline;
        }
        if (received_ != before)
            continue;

        const Instant until = unsent_.empty() ? patience.deadline : patience.within(5ms).deadline;
        wakeup.reset();
        waiting_.push_back(&wakeup);
        lock.unlock();
        waitReadable({socket_.fd(), wakeup.fd(), limit.cancellation.fd()}, until);
        lock.lock();
        std::erase(waiting_, &wakeup);
    }
}

void SshSession::atEnd(std::function<void()> release)
{
    const std::scoped_lock lock(mutex_);
    releases_.push_back(std::move(release));
}

QString SshSession::lastError()
{
    const std::scoped_lock lock(mutex_);
    char* text = nullptr;
    libssh2_session_last_error(raw_, &text, nullptr, 0);
    return toText(text);
}

bool SshSession::hidesLinks()
{
    const std::scoped_lock lock(mutex_);
    return QByteArray(libssh2_session_banner_get(raw_)).contains("mod_sftp");
}

void SshSession::flush()
{
    const ssize_t sent = unsent_.empty() ? 0 : socket_.send(unsent_);
    if (sent >= 0)
        unsent_.erase(0, static_cast<size_t>(sent));
    else if (sent != -EAGAIN)
        lost_ = static_cast<int>(-sent);
}

LIBSSH2_DISCONNECT_FUNC(SshSession::noteFarewell)
{
    std::ignore = std::tuple(session, language, language_len);
    const QString words = printable(toText({message, static_cast<size_t>(message_len)})).left(200);
    const int code = reason == SSH_DISCONNECT_TOO_MANY_CONNECTIONS || tellsOfBusyServer(words) ? EBUSY : ECONNABORTED;
    static_cast<SshSession*>(*abstract)->farewell_ =
        Error{ErrorKind::Failure, words.isEmpty() ? systemMessage(code) : words, code};
}

ssize_t SshSession::send(libssh2_socket_t socket, const void* bytes, size_t size, int /*flags*/, void** self)
{
    auto& session = *static_cast<SshSession*>(*self);
    if (socket != session.socket() && session.running_ != nullptr) // the agent's
        return writeAll(socket, {static_cast<const char*>(bytes), size}, {}) ? static_cast<ssize_t>(size) : -EPIPE;
    if (session.lost_ == 0) {
        session.unsent_.append(static_cast<const char*>(bytes), size);
        session.flush();
    }
    return session.lost_ != 0 ? -session.lost_ : static_cast<ssize_t>(size);
}

ssize_t SshSession::receive(libssh2_socket_t socket, void* buffer, size_t size, int /*flags*/, void** self)
{
    auto& session = *static_cast<SshSession*>(*self);
    // The agent's socket blocks, and the agent may be waiting for its user.
    if (socket != session.socket() && session.running_ != nullptr) {
        const std::span bytes(static_cast<char*>(buffer), size);
        const size_t count = session.running_->waitFor(socket) ? readSome(socket, bytes, {}).value_or(0) : 0;
        return count > 0 ? static_cast<ssize_t>(count) : -EPIPE;
    }
    if (session.lost_ != 0)
        return -session.lost_;
    const ssize_t count = session.socket_.receive({static_cast<char*>(buffer), size});
    if (count > 0)
        session.received_ += count;
    else if (count != -EAGAIN)
        session.lost_ = static_cast<int>(-count);
    // When a channel ends in the middle of an SFTP packet, libssh2 asks for the rest for ever, and never returns.
    else if (constexpr int surelyEndless = 100'000; ++session.emptyReads_ > surelyEndless)
        session.lost_ = ECONNRESET;
    return count;
}

} // namespace wp
