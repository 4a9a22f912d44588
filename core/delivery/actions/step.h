#pragma once

#include "delivery/action.h"
#include "platform/call_limit.h"

namespace wp {

/// One run of one step.
struct StepCall {
    const ActionConfig& step;
    const ActionInput& input;
    CallLimit limit;
    const FileAccess& files;
    const WatchConfig* watch; ///< null for batch and alert steps

    const OpenServer* openServer = nullptr;

    // These need an input that has a file.
    /// Where the watched file lies now, as an absolute path on the source; or the working copy, if the step is on that.
    std::string sourcePath() const;
    /// Empty for a server's file that has not been downloaded.
    const std::string& workingFile() const { return input.fields.at("local_file"); }
    /// Opens it for reading.
    Result<Fd> openWorkingFile() const;

    /// How a step ends that met this error.
    ActionOutcome failedWith(const Error& error) const;
    /// As failedWith() for an error, but the step keeps its intent, since it may be half done.
    ActionOutcome conclude(Result<ActionOutcome> outcome) const;
};

// One for each kind of step that keeps no connection, each in a file of its own.
Result<ActionOutcome> runStep(const CommandStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const AppendStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const MoveStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const CopyStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const DeleteStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const UploadStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const VerifyStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const UnpackStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const SkipDuplicatesStep& step, const StepCall& call);
Result<ActionOutcome> runStep(const HoldUnusualStep& step, const StepCall& call);

// These fill in {fields} so that no file name can change the meaning of the text around it.

/// A value keeps its folders, but a "." or ".." in it becomes "_" or "__".
std::string expandInPath(std::string_view pattern, const Fields& fields);
/// The same for a folder on a server, where no value can make a relative path absolute.
std::string expandInRemotePath(std::string_view pattern, const Fields& fields);
/// As in a path, and then percent-encoded, '/' included.
std::string expandInUrl(std::string_view pattern, const Fields& fields);
/// Control characters are percent-encoded.
std::string expandInHeader(std::string_view pattern, const Fields& fields);
/// A value is fit to stand inside a JSON string.
std::string expandInJson(std::string_view pattern, const Fields& fields);
/// A value is one token: dots, spaces, control characters and wildcards become '_'.
std::string expandInSubject(std::string_view pattern, const Fields& fields);

/// Adds the next step to the message of a failed system call.
QString stepFailureMessage(const Error& error);
QString untrustedCertificate(const QString& server, const QString& cause);

} // namespace wp
