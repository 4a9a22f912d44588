#pragma once

#include "delivery/action.h"
#include "platform/call_limit.h"

namespace wp {

/// One run of one step.
struct StepCall {
    const ActionConfig& step;
    const ActionInput& input;
    CallLimit limit;

    /// How a step ends that met this error.
    ActionOutcome failedWith(const Error& error) const;
};

// These fill in {fields} so that no file name can change the meaning of the text around it.

/// A value keeps its folders, but a "." or ".." in it becomes "_" or "__".
std::string expandInPath(std::string_view pattern, const Fields& fields);
/// As in a path, and then percent-encoded, '/' included.
std::string expandInUrl(std::string_view pattern, const Fields& fields);
/// Control characters are percent-encoded.
std::string expandInHeader(std::string_view pattern, const Fields& fields);
/// A value is one token: dots, spaces, control characters and wildcards become '_'.
std::string expandInSubject(std::string_view pattern, const Fields& fields);

QString untrustedCertificate(const QString& server, const QString& cause);

} // namespace wp
