// Scanning and settling over SFTP, against OpenSSH behind a link with a 30 ms round trip. Times are those of whole
// programs, logging in included.

#include "tests/support/file_servers.h"
#include "tests/support/timed_run.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace wp;
using namespace wp::test;

namespace {

constexpr Millis eachWay = 15ms;

std::string rootOnServer(const Scratch& scratch, const Sshd& server)
{
    return "connection = 'p'\nroot = '" + scratch.path("in") + "'\n" + server.toml();
}

void requireKnownFiles(const Scratch& scratch, int files)
{
    const qsizetype known = QJsonDocument::fromJson(scratch.read("state/w.json").c_str())["files"].toObject().size();
    if (known != files)
        throw std::runtime_error("the watch knows " + std::to_string(known) + " files");
}

Program rcloneListing(const Scratch& scratch, const Sshd& server)
{
    const ConnectionConfig connection = server.connection();
    const std::string config =
        scratch.write("rclone.conf", "[p]\ntype = sftp\nshell_type = none\nhost = 127.0.0.1\nport = " +
                                         std::to_string(connection.port) + "\nuser = " + connection.user +
                                         "\nkey_file = " + connection.keyFile +
                                         "\nknown_hosts_file = " + connection.knownHosts + "\n");
    return {{"rclone", "--config", config, "lsjson", "-R", "p:" + scratch.path("in")}};
}

void measureScan()
{
    constexpr int files = 20'000;
    const Scratch scratch;
    makeEmptyFiles(scratch, files, 200);
    Sshd server({.delay = eachWay});
    const double ours = secondsOf(newWatchRun(scratch, rootOnServer(scratch, server)));
    requireKnownFiles(scratch, files);
    const int ourConnections = server.relay().connections();
    const double rclone = secondsOf(rcloneListing(scratch, server));

    std::printf("20,000 files in 200 folders\n");
    std::printf("  rclone lsjson -R  %6.2f s, connections: %d\n", rclone,
                server.relay().connections() - ourConnections);
    std::printf("  watchpost-cli     %6.2f s, connections: %d, %.2f of rclone's time (target: 1.25 at most)\n", ours,
                ourConnections, ours / rclone);
}

void measureSettling()
{
    constexpr int files = 1000;
    const Scratch scratch;
    makeEmptyFiles(scratch, files, 1);
    Sshd server({.delay = eachWay});
    secondsOf(newWatchRun(scratch, rootOnServer(scratch, server)));
    const int forBaseline = server.relay().requests();
    const double seconds =
        secondsOf(newWatchRun(scratch, "first_start = 'EMIT_EXISTING'\n" + rootOnServer(scratch, server)));
    requireKnownFiles(scratch, files);

    std::printf("1,000 new files in one folder, with two stability checks a second apart\n");
    std::printf("  logging in and one scan  %4d requests\n", forBaseline);
    std::printf("  the same, and settling   %4d requests, %.2f s\n", server.relay().requests() - forBaseline, seconds);
}

} // namespace

int main()
{
    return runBenchmark([] {
        measureScan();
        measureSettling();
    });
}
