#pragma once

#include "source/connections.h"
#include "source/local/disk_files.h"
#include "tests/support/scenario.h"

namespace wp::test {

/// A command step. Its script gets the working file as $1, and {output} as $2.
inline std::string shellStep(const std::string& script, const std::string& keys = {})
{
    return "{ type = 'command', argv = ['sh', '-c', '''" + script + " ''', 'sh', '{local_file}', '{output}']" +
           (keys.empty() ? "" : ", " + keys) + " }, ";
}

inline std::string loadStep(const std::string& keys = {})
{
    return shellStep(R"(cat "$1" >> loaded; echo >> loaded)", keys);
}

/// Makes a folder of three files from any file.
inline std::string spreadStep()
{
    return shellStep(R"(mkdir -p "$2/d"; printf one > "$2/1.csv"; printf two > "$2/d/2.csv"; printf no > "$2/readme")",
                     "produces = 'work/{stem}'");
}

/// Counts the moments at which a process could be killed, and throws at the chosen one.
struct Fuse {
    struct Blown {};

    void burn()
    {
        if (left == 0)
            return;
        if (--left == 0)
            throw Blown();
    }

    int left = 0; ///< zero never blows
    bool syncsFail = false;
};

/// `Base`, with a fuse before each of its calls that file steps make.
template <class Base>
class FusedFiles : public Base {
public:
    template <class... Arguments>
    FusedFiles(std::shared_ptr<Base> real, Fuse& fuse, Arguments... arguments)
        : Base(arguments...), real_(std::move(real)), fuse_(fuse)
    {
    }

    Result<Lookup> inspect(const std::string& path, const CallLimit& limit) override
    {
        return next().inspect(path, limit);
    }
    Result<> download(const std::string& path, int64_t size, const ByteSink& sink, const CallLimit& limit) override
    {
        return next().download(path, size, sink, limit);
    }
    Result<> rename(const std::string& from, const std::string& to, const CallLimit& limit) override
    {
        return next().rename(from, to, limit);
    }
    Result<> replace(const std::string& from, const std::string& to, const CallLimit& limit) override
    {
        return next().replace(from, to, limit);
    }
    Result<> remove(const std::string& path, const CallLimit& limit) override { return next().remove(path, limit); }
    Result<> removeEmptyFolder(const std::string& path, const CallLimit& limit) override
    {
        return next().removeEmptyFolder(path, limit);
    }

protected:
    Base& next() const
    {
        fuse_.burn();
        return *real_;
    }
    Base& real() const { return *real_; }
    const Fuse& fuse() const { return fuse_; }

private:
    std::shared_ptr<Base> real_;
    Fuse& fuse_;
};

class FusedDisk final : public FusedFiles<LocalFiles> {
public:
    using FusedFiles::FusedFiles;

    Result<std::unique_ptr<NewFile>> create(const std::string& path, std::string_view token,
                                            const Likeness& likeness) override
    {
        return next().create(path, token, likeness);
    }
    Result<> renameWithoutSync(const std::string& from, const std::string& to, const CallLimit& limit) override
    {
        return next().renameWithoutSync(from, to, limit);
    }
    Result<> syncFolder(const std::string& folder) override
    {
        return fuse().syncsFail ? systemFailure(folder, EIO) : next().syncFolder(folder);
    }
    Result<uint64_t> hash(const std::string& path, const CallLimit& limit) override { return next().hash(path, limit); }
    FolderLocation locate(const std::string& folder) override { return real().locate(folder); }
};

class FusedServer final : public FusedFiles<RemoteSource> {
public:
    FusedServer(std::shared_ptr<RemoteSource> server, Fuse& fuse) : FusedFiles(std::move(server), fuse, "/") {}

    /// It is sent twice, first half of it, so that the fuse can also blow in mid-transfer.
    Result<> upload(const std::string& path, const Fd& content, int64_t size, const CallLimit& limit) override
    {
        WP_TRY(next().upload(path, must(inputOf(std::string(static_cast<size_t>(size / 2), '?'))), size / 2, limit));
        return next().upload(path, content, size, limit);
    }
    bool renamesByCopying() const override { return real().renamesByCopying(); }
    SourceTraits traits() const override { return real().traits(); }
    Result<RootInfo> openRoot(const Cancellation& cancellation) override { return real().openRoot(cancellation); }
    Result<Listing> listPath(const std::string& path, ListingSink& sink, const CallLimit& limit) override
    {
        return real().listPath(path, sink, limit);
    }
};

/// The first watch of a configuration, with real files, servers and programs, on a fake clock and one thread.
class Feed final : public Stage {
public:
    /// `toml` follows a [[watch]] named "w", whose root is "in" unless it says otherwise.
    explicit Feed(const std::string& toml)
    {
        scratch.makeFolder("in");
        scratch.makeFolder("state");
        configure(toml);
    }

    /// Counts from the next start.
    void configure(const std::string& toml)
    {
        config_ =
            scratch
                .config("[defaults]\nroot = 'in'\nstate_dir = 'state'\npattern_syntax = 'WILDCARD'\nrecursive = true\n"
                        "minimum_age_ms = 0\nage_from = 'OBSERVED'\nfirst_start = 'EMIT_EXISTING'\nretry_attempts = 2\n"
                        "[[watch]]\nname = 'w'\n" +
                        toml)
                .watches.front();
    }

    /// Like `run --once`, and also after a crash. Returns the exit code.
    int run()
    {
        start(true);
        for (int seconds = 0; !watch_->hasEnded(); ++seconds) {
            if (seconds > 600)
                throw std::runtime_error("the run never ends");
            advance(1s);
        }
        return watch_->failure() ? 1 : 0;
    }

    void start(bool once = false)
    {
        executor.waiting.clear();
        watch_.reset();
        context_ = std::make_unique<StagedContext>(*this);
        source_ = connections_.openSource(config_); // The one before has kept the logins open until now.
        const auto server = std::dynamic_pointer_cast<RemoteSource>(source_);
        const auto disk =
            std::make_shared<FusedDisk>(std::make_shared<DiskFiles>(server ? "" : config_.root.path), fuse);
        const FileAccess files{server ? std::shared_ptr<Files>(std::make_shared<FusedServer>(server, fuse)) : disk,
                               disk};
        const OpenServer openServer = [this](const ConnectionConfig& connection, const std::string& path) {
            return std::make_shared<FusedServer>(connections_.open(connection, path), fuse);
        };
        watch_ = std::make_unique<WatchRun>(config_,
                                            WatchWorld{.storage = storage,
                                                       .source = source_,
                                                       .runner = makeRunnerOn(files, config_, {openServer}),
                                                       .once = once},
                                            context_->context);
        settle();
    }

    void tell(const Request& request)
    {
        watch_->handle(request, [](const Answer& answer) { must(answer); });
        settle();
    }

    std::vector<Record> events()
    {
        return must(must(Ledger::openReader(storage, statePathsOf(config_).ledger())).page({}, SIZE_MAX));
    }

    /// The delivery state of each path's latest event.
    std::map<std::string, std::string> states()
    {
        std::map<std::string, std::string> byPath;
        for (const Record& event : events())
            byPath[event.path] = deliveryStateName(event.delivery.state);
        return byPath;
    }

    WatchStatus status() const { return watch_->status(); }
    bool alerted(AlertKind kind) const { return context_->alerts.isRaised(kind); }

    Fuse fuse;

private:
    Instant tickAll() override
    {
        // While a step is under way, its outcome may be lost before the commit, and its successor after it.
        const bool isDelivering = watch_->status().undelivered > 0 && context_->jobs.hasResults();
        if (isDelivering)
            fuse.burn();
        const Instant next = watch_->tick();
        if (isDelivering)
            fuse.burn();
        return !watch_->hasEnded() && context_->jobs.hasResults() ? clock.now() : next;
    }

    WatchConfig config_;
    Connections connections_;
    std::shared_ptr<Source> source_;
    std::unique_ptr<StagedContext> context_;
    std::unique_ptr<WatchRun> watch_;
};

} // namespace wp::test
