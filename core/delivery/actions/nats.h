#pragma once

#include "delivery/actions/step.h"

#include <mutex>

namespace wp {

/// Publishes events to JetStream over one connection for each broker. Callable from any thread.
class NatsPublisher {
public:
    Result<ActionOutcome> publish(const StepCall& call, const std::string& secret);

private:
    class Broker;
    using Key = std::pair<std::string, std::string>; ///< the address and the secret

    std::mutex mutex_;
    std::map<Key, std::shared_ptr<Broker>> brokers_;
};

} // namespace wp
