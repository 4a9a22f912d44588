#include "delivery/actions/step.h"

#include "base/text.h"
#include "source/local/disk_files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wp {
namespace {

std::string withoutDotNames(std::string value)
{
    for (size_t start = 0; start < value.size();) {
        const std::string name = value.substr(start, value.find('/', start) - start);
        if (name == "." || name == "..")
            value.replace(start, name.size(), name.size(), '_');
        start += name.size() + 1;
    }
    return value;
}

bool isControlByte(char byte)
{
    return static_cast<unsigned char>(byte) < ' ' || byte == 0x7F;
}

} // namespace

std::string StepCall::sourcePath() const
{
    if (input.file->isWorkingCopy)
        return workingFile();
    const std::string& movedTo = input.file->whereabouts.sourcePath;
    return movedTo.empty() ? joinPath(watch->root.path, input.file->relativePath) : movedTo;
}

Result<Fd> StepCall::openWorkingFile() const
{
    return DiskFiles(watch->root.isLocal() ? watch->root.path : "").open(workingFile());
}

ActionOutcome StepCall::failedWith(const Error& error) const
{
    using Status = ActionOutcome::Status;
    if (error.kind == ErrorKind::Cancelled)
        return {Status::Interrupted, error.message};
    // A secret that cannot be read is a fault of usage too, but may be supplied before the next attempt.
    if (error.kind == ErrorKind::Usage && step.traits().secret.kind == SecretRef::Kind::None)
        return {Status::Fatal, error.message};
    if (error.kind == ErrorKind::Unavailable || error.kind == ErrorKind::LoginRejected)
        return {.status = Status::Unavailable, .message = error.message, .unanswered = true};
    if (error.systemCode == ETIMEDOUT && !limit.check())
        return {Status::Retry, filled(Tr::tr("The step timed out after %1. Raise timeout_ms if it needs longer."),
                                      describeDuration(step.timeout))};
    return {Status::Retry, stepFailureMessage(error)};
}

QString stepFailureMessage(const Error& error)
{
    return error.systemCode == 0 ? error.message
                                 : filled(Tr::tr("The step failed: %1. Fix that, then retry."), error.message);
}

ActionOutcome StepCall::conclude(Result<ActionOutcome> outcome) const
{
    if (outcome)
        return std::move(*outcome);
    // A transfer that outlasts timeout_ms says nothing about the server.
    const Result<> inTime =
        step.traits().fileUse >= FileUse::Copies || step.traits().usesServer ? limit.check() : Result<>();
    ActionOutcome failure = failedWith(inTime ? outcome.error() : inTime.error());
    if (failure.status != ActionOutcome::Status::Fatal)
        failure.intent = input.intent;
    return failure;
}

std::string expandInPath(std::string_view pattern, const Fields& fields)
{
    return expandFields(pattern, fields, withoutDotNames);
}

std::string expandInRemotePath(std::string_view pattern, const Fields& fields)
{
    const std::string path = expandInPath(pattern, fields);
    return pattern.starts_with('/') ? path : path.substr(std::min(path.find_first_not_of('/'), path.size()));
}

std::string expandInUrl(std::string_view pattern, const Fields& fields)
{
    return expandFields(pattern, fields, [](const std::string& value) {
        return QByteArray::fromStdString(withoutDotNames(value)).toPercentEncoding().toStdString();
    });
}

std::string expandInHeader(std::string_view pattern, const Fields& fields)
{
    return expandFields(pattern, fields, [](const std::string& value) {
        std::string text;
        for (const char byte : toBytes(toText(value)))
            text += isControlByte(byte) ? percentEncode({&byte, 1}) : std::string(1, byte);
        return text;
    });
}

std::string expandInJson(std::string_view pattern, const Fields& fields)
{
    return expandFields(pattern, fields, [](const std::string& value) {
        const QByteArray inList = QJsonDocument(QJsonArray{toText(value)}).toJson(QJsonDocument::Compact);
        return inList.sliced(2).chopped(2).toStdString();
    });
}

std::string expandInSubject(std::string_view pattern, const Fields& fields)
{
    return expandFields(pattern, fields, [](const std::string& value) {
        std::string token = value.empty() ? "_" : toBytes(toText(value));
        const auto hasMeaning = [](char byte) {
            return isControlByte(byte) || std::string_view(". *>").find(byte) != std::string_view::npos;
        };
        std::ranges::replace_if(token, hasMeaning, '_');
        return token;
    });
}

QString untrustedCertificate(const QString& server, const QString& cause)
{
    return filled(Tr::tr("The certificate of %1 cannot be verified: %2. Check its name and dates; for a private "
                         "authority, set ca_file."),
                  server, cause);
}

} // namespace wp
