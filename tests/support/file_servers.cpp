#include "tests/support/file_servers.h"

#include "base/text.h"

#include <unistd.h>

#include <filesystem>

namespace wp::test {
namespace {

std::string hashOfPassword(const std::string& password)
{
    return toBytes(toText(runToEnd({{"openssl", "passwd", "-6", "-stdin"}}, password).output).trimmed());
}

/// A path among the unpacked packages, which lie beside the folder of the test programs.
std::string unpacked(const std::string& path)
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "servers" / path;
}

Program unpackedProgram(std::vector<std::string> argv)
{
    std::string libraries;
    for (const auto& folder : std::filesystem::directory_iterator(unpacked("usr/lib")))
        libraries += (libraries.empty() ? "" : ":") + folder.path().string();
    return {.argv = std::move(argv), .environment = {{"LD_LIBRARY_PATH", libraries}}};
}

std::string sftpConnection(const Scratch& scratch, int port, const std::string& hostKey)
{
    return "[[connection]]\nname = 'p'\ntype = 'sftp'\nhost = '127.0.0.1'\nport = " + std::to_string(port) +
           "\nknown_hosts = '" +
           scratch.write("known_hosts", "[127.0.0.1]:" + std::to_string(port) + " " + scratch.read(hostKey + ".pub")) +
           "'\n";
}

/// Starts what follows it with an /etc/passwd and /etc/shadow of its own.
std::vector<std::string> withPartnerAccount(const Scratch& scratch, const std::string& password)
{
    const std::string hash = hashOfPassword(password);
    scratch.write("passwd", "root:x:0:0::/:/bin/sh\nsshd:x:65534:65534::/run/sshd:/usr/sbin/nologin\n"
                            "partner:x:54321:65534::/:/bin/sh\n");
    scratch.write("shadow", "partner:" + hash + ":19000:0:99999:7:::\n");
    return {"unshare",
            "--mount",
            "sh",
            "-c",
            R"(mount --bind "$0/passwd" /etc/passwd && mount --bind "$0/shadow" /etc/shadow && exec "$@")",
            scratch.path()};
}

} // namespace

void FileServer::launch(Program program, int port, Millis delay)
{
    program.environment["HOME"] = scratch.path();
    program_.emplace(std::move(program), scratch.path("log"));
    program_->waitForPort(port);
    relay_.emplace(port, delay);
}

void FileServer::describeRemote(const std::string& settings, const std::string& password)
{
    const std::string obscured = runOrThrow({{"rclone", "obscure", "--config=/dev/null", password}});
    toml_ = "[[connection]]\nname = 'p'\ntype = 'rclone'\nremote = 'p:'\nconfig_file = '" +
            scratch.write("rclone.conf", "[p]\n" + settings + "\nuser = partner\npass = " + obscured) + "'\n";
}

Sshd::Sshd(const SshdOptions& options)
{
    const auto makeKey = [&](const std::string& name, const std::string& type, const std::string& passphrase) {
        runOrThrow({{"ssh-keygen", "-q", "-a", "1", "-N", passphrase, "-t", type, "-b", type == "rsa" ? "2048" : "256",
                     "-f", scratch.path(name)}});
    };
    makeKey("user", options.userKey, options.passphrase);
    const int port = freeLoopbackPort();
    std::string settings = options.settings + "\nListenAddress 127.0.0.1:" + std::to_string(port) +
                           "\nAuthorizedKeysFile " + scratch.path("user.pub") +
                           "\nPidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
                           "KbdInteractiveAuthentication no\nSubsystem sftp internal-sftp\nForceCommand internal-sftp\n"
                           "DisableForwarding yes\n";
    for (const std::string& type : options.hostKeys) {
        makeKey(type, type, "");
        settings += "HostKey " + scratch.path(type) + "\n";
    }
    if (::geteuid() == 0)
        std::filesystem::create_directories("/run/sshd");

    const bool byPassword = !options.password.empty();
    std::vector<std::string> argv = byPassword ? withPartnerAccount(scratch, options.password) : boundByPermissions({});
    argv.insert(argv.end(), {"/usr/sbin/sshd", "-D", "-e", "-f", scratch.write("config", settings)});
    launch({argv}, port, options.delay);

    toml_ = sftpConnection(scratch, relay().port(), options.hostKeys.at(0)) +
            (byPassword ? "user = 'partner'\n" : "key_file = '" + scratch.path("user") + "'\n");
}

bool Sshd::canMakeAccounts()
{
    return ::geteuid() == 0 && runToEnd({{"unshare", "--mount", "true"}}).code == 0;
}

Proftpd::Proftpd(const std::string& settings)
{
    runOrThrow({{"ssh-keygen", "-q", "-N", "", "-t", "ecdsa", "-m", "PEM", "-f", scratch.path("host")}});
    std::filesystem::permissions(scratch.write("users", "partner:" + hashOfPassword("s3cret") + ":0:0::/:/bin/sh\n"),
                                 std::filesystem::perms::owner_read);
    const int port = freeLoopbackPort();
    const std::string config = scratch.write(
        "config", "ModulePath " + unpacked("usr/lib/proftpd") + "\nLoadModule mod_sftp.c\nPort " +
                      std::to_string(port) + "\nPidFile " + scratch.path("pid") + "\nScoreboardFile " +
                      scratch.path("scoreboard") + "\nAuthUserFile " + scratch.path("users") + "\nSFTPHostKey " +
                      scratch.path("host") +
                      "\nDefaultAddress 127.0.0.1\nSocketBindTight on\nUseIPv6 off\nUseReverseDNS off\nWtmpLog off\n"
                      "<IfModule !mod_xfer.c>\nLoadModule mod_xfer.c\n</IfModule>\n"
                      "<IfModule mod_delay.c>\nDelayTable none\n</IfModule>\n"
                      "AuthOrder mod_auth_file.c\nRequireValidShell off\nRootLogin on\n"
                      "UseFtpUsers off\nSFTPEngine on\nAllowOverwrite on\nMaxClientsPerUser 1\n" +
                      settings + "\n");
    launch(unpackedProgram(boundByPermissions({unpacked("usr/sbin/proftpd"), "--nodaemon", "--config", config})), port);
    toml_ = sftpConnection(scratch, relay().port(), "host") +
            "user = 'partner'\nsecret = 'file:" + scratch.write("secret", "s3cret") + "'\n";
}

PureFtpd::PureFtpd(const std::string& folder, const std::vector<std::string>& options)
{
    runOrThrow({{"chmod", "-R", "a+rwX", folder}});
    // pure-pw would pick a hash that takes seconds at each login.
    scratch.write("users", "partner:" + hashOfPassword("s3cret") + ":65534:65534::" + folder + "/./::::::::::::\n");
    runOrThrow(unpackedProgram({unpacked("usr/bin/pure-pw"), "mkdb", scratch.path("db"), "-f", scratch.path("users")}));
    const int port = freeLoopbackPort();
    Program program = unpackedProgram({unpacked("usr/sbin/pure-ftpd"), "--bind", "127.0.0.1," + std::to_string(port),
                                       "--login", "puredb:" + scratch.path("db"), "--pidfile", scratch.path("pid"),
                                       "--noanonymous", "--dontresolve", "--syslogfacility", "none"});
    program.argv.insert(program.argv.end(), options.begin(), options.end());
    launch(program, port);
    describeRemote("type = ftp\nhost = 127.0.0.1\nport = " + std::to_string(relay().port()), "s3cret");
}

bool canRunFtpServers()
{
    return ::geteuid() == 0 && std::filesystem::exists(unpacked("complete"));
}

WebdavServer::WebdavServer(const std::string& folder)
{
    const int port = freeLoopbackPort();
    launch({boundByPermissions({"rclone", "serve", "webdav", folder, "--addr=127.0.0.1:" + std::to_string(port),
                                "--user=partner", "--pass=open sesame", "--dir-cache-time=0s", "--config=/dev/null"})},
           port);
    setClientPassword("open sesame");
}

void WebdavServer::setClientPassword(const std::string& password)
{
    describeRemote("type = webdav\nvendor = other\nurl = http://127.0.0.1:" + std::to_string(relay().port()), password);
}

ConnectionConfig rcloneConnection(const Scratch& scratch, const std::string& settings)
{
    return scratch
        .config("version = 1\n[[connection]]\nname = 'p'\ntype = 'rclone'\nremote = 'p:'\nconfig_file = '" +
                scratch.write("rclone.conf", "[p]\n" + settings + "\n") + "'")
        .connections.at(0);
}

} // namespace wp::test
