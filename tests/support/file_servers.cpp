#include "tests/support/file_servers.h"

#include "base/text.h"

#include <unistd.h>

#include <filesystem>

namespace wp::test {
namespace {

/// Starts what follows it with an /etc/passwd and /etc/shadow of its own.
std::vector<std::string> withPartnerAccount(const Scratch& scratch, const std::string& password)
{
    const std::string hash =
        toBytes(toText(runToEnd({{"openssl", "passwd", "-6", "-stdin"}}, password).output).trimmed());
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

void FileServer::launch(const std::vector<std::string>& argv, int port, Millis delay)
{
    program_.emplace(Program{.argv = argv, .environment = {{"HOME", scratch.path()}}}, scratch.path("log"));
    program_->waitForPort(port);
    relay_.emplace(port, delay);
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
    launch(argv, port, options.delay);

    const std::string relayPort = std::to_string(relay().port());
    scratch.write("known_hosts", "[127.0.0.1]:" + relayPort + " " + scratch.read(options.hostKeys.at(0) + ".pub"));
    toml_ = "[[connection]]\nname = 'p'\ntype = 'sftp'\nhost = '127.0.0.1'\nport = " + relayPort + "\nknown_hosts = '" +
            scratch.path("known_hosts") + "'\n" +
            (byPassword ? "user = 'partner'\n" : "key_file = '" + scratch.path("user") + "'\n");
}

bool Sshd::canMakeAccounts()
{
    return ::geteuid() == 0 && runToEnd({{"unshare", "--mount", "true"}}).code == 0;
}

WebdavServer::WebdavServer(const std::string& folder)
{
    const int port = freeLoopbackPort();
    launch(boundByPermissions({"rclone", "serve", "webdav", folder, "--addr=127.0.0.1:" + std::to_string(port),
                               "--user=partner", "--pass=open sesame", "--dir-cache-time=0s", "--config=/dev/null"}),
           port, {});
    setClientPassword("open sesame");
    toml_ = "[[connection]]\nname = 'p'\ntype = 'rclone'\nremote = 'p:'\nconfig_file = '" +
            scratch.path("rclone.conf") + "'\n";
}

void WebdavServer::setClientPassword(const std::string& password)
{
    const std::string port = std::to_string(relay().port());
    scratch.write("rclone.conf", "[p]\ntype = webdav\nvendor = other\nurl = http://127.0.0.1:" + port +
                                     "\nuser = partner\npass = " +
                                     runOrThrow({{"rclone", "obscure", "--config=/dev/null", password}}));
}

} // namespace wp::test
