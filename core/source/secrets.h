#pragma once

#include "config/config.h"
#include "platform/call_limit.h"

// Both calls block. The keychain is reached through the main thread's event loop, so that thread must not be waiting
// for the caller. They may be called on the main thread itself only by a program with no window.
namespace wp {

/// Empty for Kind::None. A file's last line end is dropped. Errors never show the secret; those of the keychain have
/// the kind Unavailable.
Result<std::string> readSecret(const SecretRef& where, const CallLimit& limit);

/// Only the keychain can be written.
Result<> storeSecret(const SecretRef& where, const std::string& secret, const Cancellation& cancellation);

} // namespace wp
