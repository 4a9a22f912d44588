#include "source/rclone/rclone_command.h"

#include "base/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <charconv>

namespace wp {
namespace {

constexpr int rcloneFolderNotFound = 3;
constexpr int rcloneFileNotFound = 4;

Program rcloneProgram(const ConnectionConfig& connection, const std::vector<std::string>& arguments)
{
    // One try only: retrying is ours to pace, and each try of a wrong password counts against the account.
    Program program{.argv = {"rclone", "--ask-password=false", "--retries=1", "--low-level-retries=1",
                             "--use-server-modtime",
                             "--contimeout=" + std::to_string(connection.connectTimeout.count()) + "ms",
                             "--timeout=" + std::to_string(connection.readTimeout.count()) + "ms"}};
    if (!connection.configFile.empty())
        program.argv.push_back("--config=" + connection.configFile);
    program.argv.insert(program.argv.end(), arguments.begin(), arguments.end());
    program.environment = {{"TZ", "UTC"},                 // lsf prints local times
                           {"RCLONE_LOG_LEVEL", "ERROR"}, // and the next five would change or divert its output
                           {"RCLONE_VERBOSE", {}},
                           {"RCLONE_QUIET", {}},
                           {"RCLONE_PROGRESS", {}},
                           {"RCLONE_LOG_FILE", {}},
                           {"RCLONE_USE_JSON_LOG", {}},
                           {"RCLONE_SFTP_SKIP_LINKS", "true"},
                           {"AWS_CA_BUNDLE", {}}}; // rclone 1.60 fails while it is set
    return program;
}

QString lastWordsOf(const std::string& log)
{
    static const QRegularExpression timestamp(R"(^\d{4}/\d\d/\d\d \d\d:\d\d:\d\d )",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression userInUrl(R"(://[^/\s]*@)");
    // A message can span lines.
    return toText(log).split(timestamp).last().simplified().replace(userInUrl, "://").left(500);
}

} // namespace

Result<> runRclone(const ConnectionConfig& connection, const std::vector<std::string>& arguments, const ByteSink& sink,
                   const CallLimit& limit)
{
    // rclone keeps the connection's deadlines, and prints a folder only once it has all of it. This is for an rclone
    // that hangs itself.
    const Millis silence = 20 * std::min<Millis>(connection.connectTimeout + connection.readTimeout, 1h);
    OutputTail log;
    const Result<int> code = runProgram(rcloneProgram(connection, arguments), {sink, log.sink(), silence}, limit);
    if (!code && code.error().systemCode == ENOENT)
        return fail(ErrorKind::Unavailable, Tr::tr("rclone is not installed. Install it with \"apt install rclone\" or "
                                                   "from rclone.org, and put it on the PATH."));
    WP_TRY(code);
    if (*code == rcloneFolderNotFound || *code == rcloneFileNotFound)
        return fail({ErrorKind::Failure, systemMessage(ENOENT), ENOENT});
    if (*code == 0 && log.text().find("ERROR") == std::string::npos)
        return {};
    const QString words = lastWordsOf(log.text());
    return fail({ErrorKind::Failure, "rclone: " + (words.isEmpty() ? QString::number(*code) : words), EIO});
}

bool tellsOfRejectedLogin(const QString& message)
{
    static const QRegularExpression rejection(
        R"(401 Unauthorized|\b530 |unable to authenticate|InvalidAccessKeyId|SignatureDoesNotMatch|)"
        R"(AuthenticationFailed|invalid_grant|logon is invalid)");
    return rejection.match(message).hasMatch();
}

std::optional<RcloneEntry> RcloneEntry::parse(std::string_view line)
{
    const size_t sizeStart = line.find(';') + 1;
    const size_t nameStart = line.find(';', sizeStart) + 1;
    if (sizeStart == 0 || nameStart == 0)
        return std::nullopt;
    RcloneEntry entry{std::string(line.substr(nameStart)), line.ends_with('/'), {.precision = TimePrecision::Second}};
    if (entry.isFolder) {
        entry.name.pop_back();
        return entry;
    }
    const QDateTime time = QDateTime::fromString(toText(line.substr(0, sizeStart - 1)) + u'Z', Qt::ISODate);
    const char* sizeEnd = line.data() + nameStart - 1;
    if (!time.isValid() || std::from_chars(line.data() + sizeStart, sizeEnd, entry.version.size).ptr != sizeEnd)
        return std::nullopt;
    entry.version.modified = fromEpochSeconds(time.toSecsSinceEpoch());
    return entry;
}

} // namespace wp
