#include "source/sftp/channel_pool.h"

#include "source/sftp/ssh_login.h"

#include <mutex>

namespace wp {
namespace {

constexpr size_t mostConnections = 4;
constexpr int mostChannelsEach = 8; // OpenSSH allows 10.

} // namespace

ChannelPool::ChannelPool(ConnectionConfig connection, std::shared_ptr<const Clock> clock)
    : connection_(std::move(connection)), gate_(std::move(clock))
{
}

Result<ChannelPool::Lease> ChannelPool::borrow(const CallLimit& limit)
{
    std::unique_lock lock(mutex_);
    while (true) {
        WP_TRY(limit.check());
        dropLostLinks();
        for (Link& link : links_) {
            if (!link.idle.empty()) {
                Lease lease = lend(std::move(link.idle.back()));
                link.idle.pop_back();
                return lease;
            }
        }
        const bool hasRoom = std::ranges::any_of(links_, [](const Link& link) { return link.room > 0; });
        if (!opening_ && (hasRoom || (!serverIsFull_ && links_.size() < mostConnections))) {
            opening_ = true;
            auto channel = openChannel(lock, limit);
            opening_ = false;
            wakeWaiting();
            WP_TRY(channel);
            if (*channel)
                return lend(std::move(*channel));
            continue;
        }
        const Wakeup wakeup;
        waiting_.push_back(&wakeup);
        lock.unlock();
        ignoreFailure(limit.waitFor(wakeup.fd()));
        lock.lock();
        std::erase(waiting_, &wakeup);
    }
}

/// Null if the server wants no more on this connection, or no more connections: the caller tries another way.
Result<std::unique_ptr<SftpChannel>> ChannelPool::openChannel(std::unique_lock<std::mutex>& lock,
                                                              const CallLimit& limit)
{
    const auto roomy = std::ranges::find_if(links_, [](const Link& link) { return link.room > 0; });
    const bool isNew = roomy == links_.end();
    const bool isFirst = links_.empty();
    if (isFirst)
        WP_TRY(gate_.admit());
    Result<std::shared_ptr<SshSession>> session = isNew ? nullptr : roomy->session;

    lock.unlock();
    if (isNew)
        session = openSshSession(connection_, limit);
    auto channel = session ? SftpChannel::open(*session, sshServerName(connection_), limit) : fail(session.error());
    lock.lock();

    if (channel && isNew) {
        gate_.open();
        links_.push_back({*session, {}, mostChannelsEach - 1});
    } else if (Link* link = isNew ? nullptr : linkOf(session->get())) {
        link->room = channel ? link->room - 1 : 0;
    }
    if (channel || !limit.check())
        return channel;
    if (isNew && (isFirst || channel.error().kind == ErrorKind::LoginRejected)) {
        const Error error = gate_.failed(channel.error());
        if (isFirst)
            return fail(error);
    }
    serverIsFull_ = serverIsFull_ || isNew;
    return nullptr;
}

/// What ended one connection has probably ended the others, and each would cost a time-out to find that out.
void ChannelPool::dropLostLinks()
{
    if (std::ranges::any_of(links_, [](const Link& link) { return !link.session->takesNewWork(); }))
        links_.clear();
    serverIsFull_ = serverIsFull_ && !links_.empty();
}

ChannelPool::Link* ChannelPool::linkOf(const SshSession* session)
{
    const auto link = std::ranges::find(links_, session, [](const Link& each) { return each.session.get(); });
    return link == links_.end() ? nullptr : &*link;
}

ChannelPool::Lease ChannelPool::lend(std::unique_ptr<SftpChannel> channel)
{
    return {channel.release(), [this](SftpChannel* returned) {
                std::unique_ptr<SftpChannel> owned(returned);
                const std::scoped_lock lock(mutex_);
                if (Link* link = linkOf(&owned->session()))
                    link->idle.push_back(std::move(owned));
                dropLostLinks();
                wakeWaiting();
            }};
}

void ChannelPool::wakeWaiting() const
{
    std::ranges::for_each(waiting_, &Wakeup::signal);
}

} // namespace wp
