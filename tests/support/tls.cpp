#include "tests/support/tls.h"

#include "tests/support/programs.h"

#include <openssl/ssl.h>

namespace wp::test {
namespace {

std::shared_ptr<SSL_CTX> serverContextFor(const Certificate& certificate)
{
    std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    if (SSL_CTX_use_certificate_chain_file(context.get(), certificate.file().c_str()) != 1 ||
        SSL_CTX_use_PrivateKey_file(context.get(), certificate.keyFile().c_str(), SSL_FILETYPE_PEM) != 1)
        throw std::runtime_error("cannot load the certificate");
    return context;
}

} // namespace

Certificate::Certificate()
{
    runOrThrow({{"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-addext",
                 "subjectAltName=DNS:localhost", "-keyout", keyFile(), "-out", file()}});
}

TlsFront::TlsFront(const Certificate& certificate, int plainPort)
    : context_(serverContextFor(certificate)), server_([this, plainPort](int socket) { relay(socket, plainPort); })
{
}

void TlsFront::relay(int socket, int plainPort) const
{
    const std::unique_ptr<SSL, decltype(&SSL_free)> client(SSL_new(context_.get()), SSL_free);
    if (SSL_set_fd(client.get(), socket) != 1 || SSL_accept(client.get()) != 1)
        return;
    const Fd plain = connectToLoopback(plainPort);
    std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> request{};
    for (size_t count = 0;;) {
        waitReadable({socket, plain.get()}, never);
        if (waitReadable({plain.get()}, Instant())) {
            const std::string answer = receiveFrom(plain.get());
            if (answer.empty() || SSL_write_ex(client.get(), answer.data(), answer.size(), &count) != 1)
                return;
        } else if (SSL_read_ex(client.get(), request.data(), request.size(), &count) != 1 ||
                   !sendTo(plain.get(), {request.data(), count})) {
            return;
        }
    }
}

} // namespace wp::test
