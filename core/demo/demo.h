#pragma once

#include "base/error.h"
#include "base/text.h"
#include "config/config.h"
#include "platform/waiting.h"

#include <QTemporaryDir>

#include <map>
#include <memory>
#include <thread>

namespace wp {

/// A scratch folder with a configuration of its own and a made-up month of history, into which sample files keep being
/// written. Running that configuration is the caller's part; stop it before destroying the demo, which removes the
/// folder.
class Demo {
public:
    /// Blocks on the disk, as the destructor does. The samples start at once, one step every `pace`.
    static Result<std::unique_ptr<Demo>> create(Millis pace = 500ms);
    ~Demo();
    Demo(const Demo&) = delete;
    Demo& operator=(const Demo&) = delete;

    std::string folder() const;
    std::string configFile() const;
    /// A dozen tagged watches. "statements" is late, and within seconds "invoices" fails and "prices" holds a file.
    const Config& config() const { return config_; }

private:
    Demo();
    Result<> prepare();
    Result<> makeUpPast(const WatchConfig& watch);
    void writeSamples(int64_t step) const;
    void writeDueFiles();

    QTemporaryDir scratch_;
    Config config_;
    std::multimap<WallTime, std::string> dueFiles_; ///< those that will keep the deadlines of the coming week
    Cancellation ending_;
    std::thread writer_;
};

} // namespace wp
