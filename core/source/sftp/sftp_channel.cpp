#include "source/sftp/sftp_channel.h"

#include "base/text.h"
#include "source/connect_gate.h"

namespace wp {
namespace {

/// libssh2 loses an entry that does not fit, so the buffers are large from the first call.
constexpr size_t longestRemoteName = size_t{16} * 1024;

unsigned lengthOf(const std::string& text)
{
    return static_cast<unsigned>(text.size());
}

/// libssh2 frees the handle with any answer but "again".
int closeSftpHandle(LIBSSH2_SFTP_HANDLE*& handle)
{
    const int answer = libssh2_sftp_close_handle(handle);
    if (answer != LIBSSH2_ERROR_EAGAIN)
        handle = nullptr;
    return answer;
}

Error sftpRefusal(unsigned long status)
{
    switch (status) {
    case LIBSSH2_FX_NO_SUCH_FILE:
    case LIBSSH2_FX_NO_SUCH_PATH:
    case LIBSSH2_FX_NOT_A_DIRECTORY:
        return {ErrorKind::Failure, systemMessage(ENOENT), ENOENT};
    case LIBSSH2_FX_PERMISSION_DENIED:
        return {ErrorKind::Failure, systemMessage(EACCES), EACCES};
    default:
        return {ErrorKind::Failure, filled(Tr::tr("The server refused (SFTP status %1)"), status), EIO};
    }
}

} // namespace

Result<std::unique_ptr<SftpChannel>> SftpChannel::open(const std::shared_ptr<SshSession>& session, std::string server,
                                                       const CallLimit& limit)
{
    LIBSSH2_SFTP* sftp = nullptr;
    const auto answer = session->callFor(sftp, limit, [&] { return libssh2_sftp_init(session->raw()); });
    if (!answer || sftp == nullptr)
        return unreachable(server, answer ? Error{ErrorKind::Failure, session->lastError()} : answer.error());
    return std::make_unique<SftpChannel>(session, std::move(server), sftp);
}

SftpChannel::SftpChannel(std::shared_ptr<SshSession> session, std::string server, LIBSSH2_SFTP* sftp)
    : session_(std::move(session)), server_(std::move(server)), sftp_(sftp)
{
    session_->atEnd([sftp, handles = handles_] {
        for (LIBSSH2_SFTP_HANDLE* handle : {handles->closing, handles->inUse}) {
            if (handle != nullptr)
                libssh2_sftp_close_handle(handle);
        }
        libssh2_sftp_shutdown(sftp);
    });
}

Result<size_t> SftpChannel::judge(const Result<ssize_t>& answer)
{
    const bool refused =
        answer && *answer == LIBSSH2_ERROR_SFTP_PROTOCOL && libssh2_sftp_last_error(sftp_) != LIBSSH2_FX_OK;
    if (refused || (answer && *answer >= 0)) {
        ++answers_;
        return refused ? Result<size_t>(fail(sftpRefusal(libssh2_sftp_last_error(sftp_))))
                       : static_cast<size_t>(*answer);
    }
    broken_ = true;
    session_->retire();
    return unreachable(server_, answer ? Error{ErrorKind::Failure, session_->lastError()} : answer.error());
}

Result<size_t> SftpChannel::request(const CallLimit& limit, const std::function<ssize_t()>& attempt)
{
    if (broken_) // libssh2 would take up the abandoned request again.
        return unreachable(server_, {ErrorKind::Failure, systemMessage(ECONNABORTED)});
    // When the server's SFTP process ends, libssh2 goes on waiting for its answer.
    bool hasEnded = false;
    const Result<ssize_t> answer = session_->call(limit, [&]() -> ssize_t {
        const ssize_t attempted = attempt();
        hasEnded = attempted == LIBSSH2_ERROR_EAGAIN && libssh2_channel_eof(libssh2_sftp_get_channel(sftp_)) == 1;
        return hasEnded ? LIBSSH2_ERROR_CHANNEL_CLOSED : attempted;
    });
    return judge(hasEnded ? Result<ssize_t>(fail({ErrorKind::Failure, systemMessage(ECONNRESET), ECONNRESET}))
                          : answer);
}

Result<SftpChannel::Attributes> SftpChannel::status(const std::string& path, const CallLimit& limit)
{
    Attributes found{};
    WP_TRY(request(
        limit, [&] { return libssh2_sftp_stat_ex(sftp_, path.data(), lengthOf(path), LIBSSH2_SFTP_LSTAT, &found); }));
    return found;
}

Result<std::string> SftpChannel::realPath(const std::string& path, const CallLimit& limit)
{
    return resolve(path, LIBSSH2_SFTP_REALPATH, limit);
}

Result<std::string> SftpChannel::linkTarget(const std::string& path, const CallLimit& limit)
{
    return resolve(path, LIBSSH2_SFTP_READLINK, limit);
}

Result<std::string> SftpChannel::resolve(const std::string& path, int how, const CallLimit& limit)
{
    std::string real(longestRemoteName, '\0');
    const auto size = request(limit, [&] {
        return libssh2_sftp_symlink_ex(sftp_, path.data(), lengthOf(path), real.data(), lengthOf(real), how);
    });
    WP_TRY(size);
    return real.substr(0, *size);
}

Result<> SftpChannel::openHandle(const std::string& path, int kind, unsigned long flags, const CallLimit& limit)
{
    const long mode = (flags & LIBSSH2_FXF_CREAT) != 0 ? 0666 : 0;
    WP_TRY(request(limit, [&] {
        handles_->inUse = libssh2_sftp_open_ex(sftp_, path.data(), lengthOf(path), flags, mode, kind);
        return handles_->inUse != nullptr ? 0 : std::min(libssh2_session_last_errno(session_->raw()), -1);
    }));
    return {};
}

/// For reading only.
Result<> SftpChannel::withHandle(const std::string& path, int kind, const HandleUser& use, const CallLimit& limit)
{
    WP_TRY(openHandle(path, kind, LIBSSH2_FXF_READ, limit));
    Result<> used = use(handles_->inUse);
    closeHandle(limit);
    return used;
}

/// Nothing depends on the answer, so it is taken when the next handle is closed. That saves a round trip for each file.
void SftpChannel::closeHandle(const CallLimit& limit)
{
    if (handles_->closing != nullptr)
        ignoreFailure(request(limit, [&] { return closeSftpHandle(handles_->closing); }));
    ignoreFailure(request(limit, [&] {
        // No other request may follow one that is half sent. Sending shows as a smaller window.
        LIBSSH2_CHANNEL* channel = libssh2_sftp_get_channel(sftp_);
        const unsigned long window = libssh2_channel_window_write(channel);
        const int answer = closeSftpHandle(handles_->inUse);
        if (answer != LIBSSH2_ERROR_EAGAIN || libssh2_channel_window_write(channel) >= window)
            return answer;
        std::swap(handles_->closing, handles_->inUse);
        return 0;
    }));
}

Result<> SftpChannel::probeFolder(const std::string& path, const CallLimit& limit)
{
    return withHandle(path, LIBSSH2_SFTP_OPENDIR, [](LIBSSH2_SFTP_HANDLE*) { return Result<>(); }, limit);
}

Result<> SftpChannel::forEachEntry(const std::string& path, const Visitor& visit, const CallLimit& limit)
{
    const auto readEntries = [&](LIBSSH2_SFTP_HANDLE* folder) -> Result<> {
        for (std::string name(longestRemoteName, '\0');;) {
            Attributes found{};
            const auto size = request(
                limit, [&] { return libssh2_sftp_readdir_ex(folder, name.data(), name.size(), nullptr, 0, &found); });
            if (!size) // Whatever the server calls it, the folder was there and is now half read.
                return fail(size.error().kind, size.error().message);
            if (*size == 0)
                return {};
            WP_TRY(visit({name.data(), *size}, found));
        }
    };
    return withHandle(path, LIBSSH2_SFTP_OPENDIR, readEntries, limit);
}

/// libssh2 asks ahead for four times its buffer, in pieces, and assumes that each piece comes whole. After a short one
/// it reports an error, or the end of the file. Then the reading goes on from the last good byte, a piece at a time.
Result<> SftpChannel::read(const std::string& path, int64_t listedSize, const ByteSink& sink, const CallLimit& limit)
{
    constexpr size_t bufferForOnePiece = 7500;
    constexpr int64_t smallestBuffer = int64_t{16} * 1024;
    constexpr int64_t largestBuffer = int64_t{2} * 1024 * 1024;
    const auto readBytes = [&](LIBSSH2_SFTP_HANDLE* file) -> Result<> {
        const int64_t planned = listedSize > 0 ? listedSize / 2 : largestBuffer / 8;
        std::string buffer(static_cast<size_t>(std::clamp(planned, smallestBuffer, largestBuffer)), '\0');
        for (uint64_t done = 0;;) {
            const bool asksAhead = buffer.size() > bufferForOnePiece;
            bool metShortPiece = false;
            const auto size = request(limit, [&] {
                const ssize_t answer = libssh2_sftp_read(file, buffer.data(), buffer.size());
                metShortPiece = asksAhead && answer == LIBSSH2_ERROR_SFTP_PROTOCOL &&
                                libssh2_sftp_last_error(sftp_) == LIBSSH2_FX_OK;
                return metShortPiece ? 0 : answer;
            });
            WP_TRY(size);
            done += *size;
            if (*size > 0) {
                WP_TRY(sink({buffer.data(), *size}));
            } else if (!asksAhead || (!metShortPiece && std::cmp_equal(done, listedSize))) {
                return {};
            } else {
                buffer.resize(bufferForOnePiece);
                WP_TRY(request(limit, [&] {
                    libssh2_sftp_seek64(file, done);
                    return 0;
                }));
            }
        }
    };
    return withHandle(path, LIBSSH2_SFTP_OPENFILE, readBytes, limit);
}

/// libssh2 sends all that it is given without waiting, and must be given again whatever is not yet acknowledged.
Result<> SftpChannel::write(const std::string& path, const Fd& content, int64_t size, const CallLimit& limit)
{
    WP_TRY(openHandle(path, LIBSSH2_SFTP_OPENFILE, LIBSSH2_FXF_WRITE | LIBSSH2_FXF_CREAT | LIBSSH2_FXF_TRUNC, limit));
    rewindFile(content.get());
    const auto writeBytes = [&]() -> Result<> {
        std::string buffer(static_cast<size_t>(std::clamp<int64_t>(size, 4096, int64_t{4} * 1024 * 1024)), '\0');
        for (std::string_view pending;;) {
            if (pending.size() <= buffer.size() / 2) {
                std::char_traits<char>::move(buffer.data(), pending.data(), pending.size());
                const Result<size_t> added = readSome(content.get(), std::span(buffer).subspan(pending.size()), path);
                WP_TRY(added);
                pending = {buffer.data(), pending.size() + *added};
            }
            if (pending.empty())
                return {};
            const auto written =
                request(limit, [&] { return libssh2_sftp_write(handles_->inUse, pending.data(), pending.size()); });
            WP_TRY(written);
            pending.remove_prefix(*written);
        }
    };
    const Result<> written = writeBytes();
    // A server may report a full disk only now.
    const auto closed = request(limit, [&] { return closeSftpHandle(handles_->inUse); });
    WP_TRY(written);
    WP_TRY(closed);
    return {};
}

Result<> SftpChannel::removeFolder(const std::string& path, const CallLimit& limit)
{
    WP_TRY(request(limit, [&] { return libssh2_sftp_rmdir_ex(sftp_, path.data(), lengthOf(path)); }));
    return {};
}

Result<> SftpChannel::makeFolder(const std::string& path, const CallLimit& limit)
{
    WP_TRY(request(limit, [&] { return libssh2_sftp_mkdir_ex(sftp_, path.data(), lengthOf(path), 0777); }));
    return {};
}

Result<> SftpChannel::rename(const std::string& from, const std::string& to, const CallLimit& limit)
{
    WP_TRY(request(
        limit, [&] { return libssh2_sftp_rename_ex(sftp_, from.data(), lengthOf(from), to.data(), lengthOf(to), 0); }));
    return {};
}

Result<bool> SftpChannel::replace(const std::string& from, const std::string& to, const CallLimit& limit)
{
    // It answers LIBSSH2_FX_OP_UNSUPPORTED, which is positive, if the server did not offer the extension.
    const auto status = request(
        limit, [&] { return libssh2_sftp_posix_rename_ex(sftp_, from.data(), from.size(), to.data(), to.size()); });
    WP_TRY(status);
    return *status == LIBSSH2_FX_OK;
}

Result<> SftpChannel::remove(const std::string& path, const CallLimit& limit)
{
    WP_TRY(request(limit, [&] { return libssh2_sftp_unlink_ex(sftp_, path.data(), lengthOf(path)); }));
    return {};
}

} // namespace wp
