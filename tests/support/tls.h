#pragma once

#include "tests/support/loopback.h"
#include "tests/support/scratch.h"

struct ssl_ctx_st;

namespace wp::test {

/// A self-signed certificate for the name "localhost", and its key, as files.
class Certificate {
public:
    Certificate();

    std::string file() const { return scratch_.path("certificate"); }
    std::string keyFile() const { return scratch_.path("key"); }

private:
    Scratch scratch_;
};

/// Speaks TLS on a loopback port for a plain server behind it.
class TlsFront {
public:
    TlsFront(const Certificate& certificate, int plainPort);

    int port() const { return server_.port(); }

private:
    void relay(int socket, int plainPort) const;

    std::shared_ptr<ssl_ctx_st> context_;
    LoopbackServer server_;
};

} // namespace wp::test
