#pragma once

#include "base/text.h"
#include "control/wire.h"
#include "source/local/disk_files.h"
#include "source/local/local_source.h"
#include "tests/support/scenario.h"

#include <filesystem>
#include <fstream>

namespace wp::test {

/// The real files, with hooks at which a producer can act around a rename, and mounts that a test makes up.
class InterruptedFiles final : public LocalFiles {
public:
    explicit InterruptedFiles(const std::string& root) : disk_(root) {}

    Result<Lookup> inspect(const std::string& path, const CallLimit& limit) override
    {
        return isBroken ? systemFailure(path, EIO) : disk_.inspect(path, limit);
    }
    Result<> download(const std::string& path, int64_t size, const ByteSink& sink, const CallLimit& limit) override
    {
        if (beforeNextDownload)
            std::exchange(beforeNextDownload, {})();
        return disk_.download(path, size, sink, limit);
    }
    Result<> rename(const std::string& from, const std::string& to, const CallLimit& limit) override
    {
        if (isAcrossFileSystems && parentPath(from) != parentPath(to))
            return systemFailure(from, EXDEV);
        if (!beforeRenames.empty()) {
            const Task act = std::move(beforeRenames.front());
            beforeRenames.pop_front();
            act();
        }
        Result<> renamed = disk_.rename(from, to, limit);
        if (afterNextRename)
            std::exchange(afterNextRename, {})();
        return renamed;
    }
    Result<> remove(const std::string& path, const CallLimit& limit) override
    {
        return refusesRemoval ? systemFailure(path, EACCES) : disk_.remove(path, limit);
    }
    Result<std::unique_ptr<NewFile>> create(const std::string& path, std::string_view token,
                                            const Likeness& likeness) override
    {
        return disk_.create(path, token, likeness);
    }
    Result<uint64_t> hash(const std::string& path, const CallLimit& limit) override { return disk_.hash(path, limit); }
    FolderLocation locate(const std::string& folder) override
    {
        FolderLocation location = disk_.locate(folder);
        if (!mount.empty() && pathBelow(mount, folder))
            location.mountPoint = mount;
        return location;
    }

    std::deque<Task> beforeRenames;
    Task afterNextRename;
    Task beforeNextDownload;
    bool isAcrossFileSystems = false;
    bool refusesRemoval = false;
    bool isBroken = false; ///< no look succeeds
    std::string mount;

private:
    DiskFiles disk_;
};

/// A watch of the real folder "in" with the real file steps, on a fake clock. A command notes what it read, as
/// "load one", and then does what `afterReading` says.
class Inbox final : public Stage {
public:
    Inbox(const std::string& keys, const std::string& steps)
        : config(scratch
                     .config("[defaults]\nminimum_age_ms = 0\nage_from = 'OBSERVED'\nstrategy = 'POLLING'\n"
                             "polling_interval_ms = 500\nfirst_start = 'EMIT_EXISTING'\n"
                             "[[watch]]\nname = 'w'\nroot = 'in'\nstate_dir = 'state'\n" +
                             keys + "\naction = [" + steps + "]")
                     .watches.front())
    {
        scratch.makeFolder("in");
        scratch.makeFolder("state");
        start();
    }

    /// Also after a crash, which it stands for.
    void start(bool once = false)
    {
        executor.waiting.clear();
        watch_.reset();
        context_ = std::make_unique<StagedContext>(*this);
        const FileAccess access{files, files};
        auto steps = std::make_shared<Steps>(*this, makeStepRunner(access, &config));
        watch_ = std::make_unique<WatchRun>(config,
                                            WatchWorld{.storage = storage,
                                                       .source = std::make_shared<LocalSource>(config.root.path),
                                                       .runner = withCustody(std::move(steps), access, config),
                                                       .once = once},
                                            context_->context);
        settle();
    }

    void put(const std::string& name, const std::string& content) const
    {
        std::filesystem::rename(scratch.write("staged", content), scratch.path("in/" + name));
    }

    /// Puts it, and waits until it is ready and all that follows at once has happened.
    void deliver(const std::string& name, const std::string& content)
    {
        put(name, content);
        advance(5s);
    }

    void tell(const Request& request)
    {
        watch_->handle(request, [](const Answer& answer) { must(answer); });
        settle();
    }

    QString why(const std::string& path)
    {
        QString reason;
        watch_->handle(request::Why{path}, [&](const Answer& answer) {
            reason = reasonName(wire::toOrEmpty<Explanation>(must(answer)).reason);
        });
        settle();
        return reason;
    }

    std::vector<Record> events()
    {
        return must(must(Ledger::openReader(storage, statePathsOf(config).ledger())).page({}, 99));
    }

    QStringList states()
    {
        QStringList names;
        for (const Record& event : events())
            names += deliveryStateName(event.delivery.state);
        return names;
    }

    bool alerted(AlertKind kind) const { return context_->alerts.isRaised(kind); }
    bool hasEnded() const { return watch_->hasEnded(); }

    const WatchConfig config;
    std::shared_ptr<InterruptedFiles> files = std::make_shared<InterruptedFiles>(config.root.path);
    QStringList reads;
    bool losesNextSuccess = false; ///< of a file step, as a crash just after it would
    std::function<ActionOutcome(const std::string& path)> afterReading;

private:
    class Steps final : public ActionRunner {
    public:
        Steps(Inbox& inbox, std::shared_ptr<ActionRunner> real) : inbox_(inbox), real_(std::move(real)) {}

        ActionOutcome run(const ActionConfig& step, const ActionInput& input, const Cancellation& cancellation) override
        {
            const auto* command = std::get_if<CommandStep>(&step.settings);
            if (command == nullptr) {
                ActionOutcome outcome = real_->run(step, input, cancellation);
                if (outcome.status == ActionOutcome::Status::Succeeded && std::exchange(inbox_.losesNextSuccess, false))
                    outcome.status = ActionOutcome::Status::Interrupted;
                return outcome;
            }
            const std::string& path = input.fields.at("local_file");
            std::string content;
            std::getline(std::ifstream(path), content);
            inbox_.reads += filled("%1 %2", command->argv.front(), content);
            return inbox_.afterReading ? inbox_.afterReading(path) : ActionOutcome{};
        }

    private:
        Inbox& inbox_;
        std::shared_ptr<ActionRunner> real_;
    };

    Instant tickAll() override
    {
        const Instant next = watch_->tick();
        return !watch_->hasEnded() && context_->jobs.hasResults() ? clock.now() : next;
    }

    std::unique_ptr<StagedContext> context_;
    std::unique_ptr<WatchRun> watch_;
};

} // namespace wp::test
