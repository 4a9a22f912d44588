#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace wp {

/// What went wrong, as far as callers care: it picks the exit code and whether to try again.
enum class ErrorKind {
    Failure,       ///< failed while running; may pass (a full disk)
    Limit,         ///< a configured bound was exceeded; never retried
    Usage,         ///< bad usage or configuration
    State,         ///< saved state or a backup cannot be used; nothing was changed
    Locked,        ///< another run holds the watch
    Unavailable,   ///< the source cannot be reached
    LoginRejected, ///< as Unavailable, but trying again soon could lock the account
    Cancelled,
    NotRunning,     ///< no process took the request, so it was not carried out
    ConnectionLost, ///< the request was sent, and nobody can tell whether it was carried out
};

struct Error {
    ErrorKind kind = ErrorKind::Failure;
    QString message;    ///< the cause and the next step, as sentences
    int systemCode = 0; ///< errno, where a system call failed

    bool operator==(const Error&) const = default;
};

template <class T = void>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;
};

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(ErrorKind kind, QString message)
{
    return fail({kind, std::move(message)});
}

int exitCode(ErrorKind kind);

/// The system's own words for an errno value, and the name of the limit where one is the cause.
QString systemMessage(int code);

bool isOutOfDescriptors(int systemCode);

/// Marks a failure that changes nothing for the caller, such as a best-effort clean-up.
template <class T>
void ignoreFailure(const Result<T>& /*result*/)
{
}

} // namespace wp

/// Returns the error of a failed Result from the enclosing function.
#define WP_TRY(result)                                                                                                 \
    do {                                                                                                               \
        if (const auto& tried = (result); !tried)                                                                      \
            return ::wp::fail(tried.error());                                                                          \
    } while (false)
