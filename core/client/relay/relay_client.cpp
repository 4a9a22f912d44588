#include "client/relay/relay_client.h"

#include "platform/local_socket.h"
#include "platform/process.h"

namespace wp {
namespace {

/// A connection that has lasted this long starts the back-off afresh. One that keeps breaking at once does not.
constexpr Millis soundConnection = 10s;

/// The last lines that a command has written, for a message.
QString lastWordsOf(const std::string& bytes)
{
    QStringList lines = toText(bytes).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - 5));
    for (QString& line : lines)
        line = printable(line.left(300));
    return lines.join(u'\n');
}

} // namespace

RelayClient::RelayClient(std::string command, RelayPatience patience)
    : command_(std::move(command)), patience_(patience), thread_([this] { keepConnected(); })
{
}

RelayClient::~RelayClient()
{
    RelayClient::close();
}

void RelayClient::close()
{
    closing_.cancel();
    std::call_once(joined_, [this] { thread_.join(); });
}

Link RelayClient::link() const
{
    const std::scoped_lock lock(mutex_);
    return link_;
}

void RelayClient::connectNow()
{
    retryWanted_.signal();
}

void RelayClient::send(const RelayRequest& request)
{
    output_ += relayLine(request);
    hasOutput_.signal();
}

Result<QJsonValue> RelayClient::exchange(const std::string& name, const QJsonValue& arguments, Errand& errand)
{
    SentCall call{errand};
    std::unique_lock lock(mutex_);
    if (link_.state != Link::State::Connected)
        return fail(ErrorKind::Unavailable, Tr::tr("There is no connection to the service, so nothing was done."));
    const int64_t id = ++lastId_;
    sent_[id] = &call;
    send({id, name, arguments, errand.reason()});

    for (int cancellation = errand.cancellation().fd(); !call.answer;) {
        if (cancellation >= 0 && errand.cancellation().isCancelled()) {
            send({id, RelayRequest::cancel});
            cancellation = -1;
        }
        lock.unlock();
        waitReadable({call.answered.fd(), cancellation}, never);
        lock.lock();
    }
    return std::move(*call.answer);
}

void RelayClient::keepConnected()
{
    for (int failures = 0; !closing_.isCancelled(); ++failures) {
        const Instant began = systemClock().now();
        const QString problem = converse();
        if (isConnected() && systemClock().now() > began + soundConnection)
            failures = 0;
        const Instant retryAt = systemClock().now() + doubled(patience_.firstRetry, failures, patience_.longestRetry);
        retryWanted_.reset();
        noteLoss(problem, retryAt);
        waitReadable({closing_.fd(), retryWanted_.fd()}, retryAt);
        const std::scoped_lock lock(mutex_);
        link_.retryAt = never;
    }
}

QString RelayClient::converse()
{
    Result<SocketPair> data = SocketPair::open();
    Result<SocketPair> errors = data ? SocketPair::open() : fail(data.error());
    if (!errors)
        return errors.error().message;
    const auto child = ChildProcess::start({.argv = {"/bin/sh", "-c", command_}, .input = data->childEnd.get()},
                                           data->childEnd.get(), errors->childEnd.get());
    if (!child)
        return child.error().message;
    data->childEnd = {};
    errors->childEnd = {};

    RelayLines lines;
    OutputTail words;
    const auto readWords = [&] {
        std::string said;
        if (errors->ownEnd && !receiveSome(errors->ownEnd.get(), said))
            errors->ownEnd = {};
        words.append(said);
    };
    const auto withWords = [&](const QString& cause) { return (cause + u'\n' + lastWordsOf(words.text())).trimmed(); };

    std::string sending;
    Instant heardAt = systemClock().now();
    for (bool hasPinged = false; !closing_.isCancelled();) {
        hasOutput_.reset();
        const bool wasConnected = isConnected();
        const Millis limit = wasConnected ? patience_.silence : patience_.introduction;
        const Instant wakeAt = heardAt + (wasConnected && !hasPinged ? limit / 3 : limit);
        {
            const std::scoped_lock lock(mutex_);
            sending += std::exchange(output_, {});
        }
        const std::array toRead{data->ownEnd.get(), errors->ownEnd.get(), hasOutput_.fd(), closing_.fd()};
        const bool isQuiet = waitReady(toRead, std::span(toRead).first(sending.empty() ? 0 : 1), wakeAt).empty();
        if (isQuiet && (hasPinged || !wasConnected))
            return withWords(filled(Tr::tr("There has been no answer for %1."), describeDuration(limit)));
        if (isQuiet) {
            sending += relayLine(RelayRequest{.call = RelayRequest::ping});
            hasPinged = true;
        }

        readWords();
        if (!sending.empty() && !sendSome(data->ownEnd.get(), sending))
            sending.clear(); // The end of its output follows, and what it said before that still counts.
        std::string received;
        if (!receiveSome(data->ownEnd.get(), received))
            break;
        if (wasConnected && !received.empty()) {
            heardAt = systemClock().now();
            hasPinged = false;
        }
        Result<> understood;
        std::string noise;
        lines.add(received, [&](const std::optional<std::string>& line) {
            understood = understood ? takeLine(line, noise) : understood;
        });
        words.append(noise);
        if (!understood)
            return withWords(understood.error().message);
        if (!wasConnected && isConnected())
            heardAt = systemClock().now();
    }

    // A relay ends with its input. The command is also given a moment to say why it has ended.
    data->ownEnd = {};
    waitReadable({(*child)->fd()}, systemClock().now() + 1s);
    readWords();
    if (!words.text().empty() || !(*child)->hasExited())
        return words.text().empty() ? Tr::tr("The other end has closed the connection.") : withWords({});
    return filled(Tr::tr("The command has ended with the exit code %1."), (*child)->finish());
}

Result<> RelayClient::takeLine(const std::optional<std::string>& line, std::string& noise)
{
    if (!line)
        return notUnderstood();
    if (!isConnected()) {
        const std::optional<Introduction> relay = parseRelayLine<Introduction>(*line);
        if (!relay || relay->protocol == 0) {
            noise += *line + '\n'; // A login script may print before the relay starts.
            return {};
        }
        if (relay->protocol != protocolVersion) {
            return fail(ErrorKind::Usage,
                        filled(Tr::tr("The service has Watchpost %1, whose protocol is %2 and not %3. Run the same "
                                      "release at both ends."),
                               printable(relay->version), relay->protocol, protocolVersion));
        }
        const std::scoped_lock lock(mutex_);
        link_ = {Link::State::Connected, relay};
        return {};
    }

    std::optional<RelayReply> reply = parseRelayLine<RelayReply>(*line);
    if (!reply)
        return notUnderstood();
    const std::scoped_lock lock(mutex_);
    const auto sent = sent_.find(reply->id);
    if (sent == sent_.end())
        return reply->error ? fail(*reply->error) : Result<>(); // Or else a call would wait for ever.
    SentCall& call = *sent->second;
    if (reply->progress) {
        call.errand.report(*reply->progress);
        return {};
    }
    call.answer = reply->error ? Result<QJsonValue>(fail(*reply->error)) : std::move(reply->value);
    call.answered.signal();
    sent_.erase(sent);
    return {};
}

void RelayClient::noteLoss(const QString& problem, Instant retryAt)
{
    const std::scoped_lock lock(mutex_);
    link_ = {Link::State::Lost, link_.relay, problem, retryAt};
    output_.clear();
    for (const auto& [id, call] : std::exchange(sent_, {})) {
        call->answer = fail(ErrorKind::ConnectionLost,
                            Tr::tr("The connection was lost before the answer came. Check whether it was done before "
                                   "you try again."));
        call->answered.signal();
    }
}

} // namespace wp
