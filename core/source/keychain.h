#pragma once

#include "platform/call_limit.h"

// The desktop's keychain, for secrets.h, which says on which threads these may be called.
namespace wp {

Result<std::string> readFromKeychain(const std::string& entry, const CallLimit& limit);
Result<> writeToKeychain(const std::string& entry, const std::string& secret, const CallLimit& limit);

} // namespace wp
