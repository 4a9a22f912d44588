#pragma once

#include "base/path.h"
#include "base/text.h"
#include "platform/local_socket.h"
#include "platform/waiting.h"
#include "tests/support/loopback.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Programs under measurement, and the trees that they are measured on.
namespace wp::test::scale {

inline double secondsSince(Instant start)
{
    return std::chrono::duration<double>(systemClock().now() - start).count();
}

/// Takes whole lines from a descriptor.
class LineReader {
public:
    explicit LineReader(int descriptor) : descriptor_(descriptor) {}

    std::string next()
    {
        for (size_t searched = start_; buffer_.find('\n', searched) == std::string::npos;) {
            buffer_.erase(0, std::exchange(start_, 0));
            searched = buffer_.size();
            std::array<char, 65536> piece;
            const bool ready = waitReadable({descriptor_}, systemClock().now() + 5min);
            const ssize_t count = ready ? ::read(descriptor_, piece.data(), piece.size()) : 0;
            if (count <= 0)
                throw std::runtime_error("the output ended or stalled");
            buffer_.append(piece.data(), static_cast<size_t>(count));
        }
        const size_t end = buffer_.find('\n', start_);
        const size_t start = std::exchange(start_, end + 1);
        return buffer_.substr(start, end - start);
    }

private:
    int descriptor_;
    std::string buffer_;
    size_t start_ = 0;
};

struct Usage {
    double seconds = 0;
    double megabytes = 0;
};

/// A child whose stdout is a pipe, or is thrown away, and whose stderr goes to a file.
class Measured {
public:
    Measured(std::vector<std::string> argv, const std::string& logFile, bool keepsOutput = false)
    {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::runtime_error("no pipe");
        output_ = Fd(ends[0]);
        const Fd writeEnd(ends[1]);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        if (keepsOutput)
            posix_spawn_file_actions_adddup2(&actions, writeEnd.get(), STDOUT_FILENO);
        else
            posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, logFile.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        std::vector<char*> words;
        std::ranges::transform(argv, std::back_inserter(words), [](std::string& word) { return word.data(); });
        words.push_back(nullptr);
        const int failed = ::posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (failed != 0)
            throw std::runtime_error("cannot start " + argv[0]);
    }

    ~Measured()
    {
        if (id_ > 0 && ::kill(id_, SIGKILL) == 0)
            ::waitpid(id_, nullptr, 0);
    }

    Measured(const Measured&) = delete;
    Measured& operator=(const Measured&) = delete;

    Usage wait()
    {
        int status = 0;
        rusage usage{};
        if (::wait4(std::exchange(id_, 0), &status, 0, &usage) < 0 || status != 0)
            throw std::runtime_error("a measured program failed");
        return {secondsSince(started_), static_cast<double>(usage.ru_maxrss) / 1024};
    }

    void send(int signal) const { ::kill(id_, signal); }
    int output() const { return output_.get(); }
    double peakMegabytes() const { return static_cast<double>(figure(inProc("status"), "VmHWM:")) / 1024; }
    double residentMegabytes() const { return static_cast<double>(figure(inProc("status"), "VmRSS:")) / 1024; }
    double megabytesWritten() const { return static_cast<double>(figure(inProc("io"), "wchar:")) / 1e6; }

    double cpuSeconds() const
    {
        clockid_t clock{};
        timespec used{};
        if (::clock_getcpuclockid(id_, &clock) != 0 || ::clock_gettime(clock, &used) != 0)
            throw std::runtime_error("a measured program has ended");
        return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
    }

    /// How many of its descriptors name something that contains `kind`.
    double descriptors(std::string_view kind = {}) const
    {
        const auto isOfKind = [&](const std::filesystem::directory_entry& entry) {
            std::error_code closed;
            return std::filesystem::read_symlink(entry, closed).native().find(kind) != std::string::npos;
        };
        return static_cast<double>(std::ranges::count_if(std::filesystem::directory_iterator(inProc("fd")), isOfKind));
    }

    /// How often any of its threads has gone to sleep.
    int64_t sleeps() const
    {
        int64_t sum = 0;
        for (const auto& thread : std::filesystem::directory_iterator(inProc("task")))
            sum += figure(thread.path() / "status", "voluntary_ctxt_switches:");
        return sum;
    }

private:
    std::string inProc(const char* name) const { return "/proc/" + std::to_string(id_) + "/" + name; }

    static int64_t figure(const std::string& file, const std::string& label)
    {
        std::ifstream status(file);
        int64_t value = 0;
        for (std::string word; status >> word;) {
            if (word == label)
                status >> value;
        }
        return value;
    }

    Instant started_ = systemClock().now();
    pid_t id_ = 0;
    Fd output_;
};

/// A Watchman server of our own that has finished its crawl of `tree` and is subscribed to it.
class Watchman {
public:
    Watchman(const Scratch& home, const std::string& tree)
        : server({"watchman", "--foreground", "--no-save-state", "--sockname=" + home.path("wm.sock"),
                  "--logfile=" + home.path("wm.log"), "--pidfile=" + home.path("wm.pid"),
                  "--statefile=" + home.path("wm.state")},
                 home.path("wm.err"))
    {
        waitUntil([&] { return connectLocal(home.path("wm.sock")).has_value(); }, "Watchman");
        socket_ = must(connectLocal(home.path("wm.sock")));
        lines_.emplace(socket_.get());
        const Instant began = systemClock().now();
        const QString root = toText(tree);
        ask({"watch", root});
        const QJsonObject none = {{"expression", "false"}, {"sync_timeout", 300'000}};
        const QString clock = ask({"query", root, none})["clock"].toString();
        crawlSeconds = secondsSince(began);
        ask({"subscribe", root, "s",
             QJsonObject{{"since", clock},
                         {"fields", QJsonArray{"name"}},
                         {"expression", QJsonArray{"allof", "exists", QJsonArray{"suffix", "new"}}}}});
    }

    /// Waits until `count` different files have been reported.
    void awaitFiles(qsizetype count)
    {
        for (QSet<QString> names; names.size() < count;) {
            for (const QJsonValue name : nextMessage()["files"].toArray())
                names.insert(name.toString());
        }
    }

    Measured server;
    double crawlSeconds = 0;

private:
    QJsonObject nextMessage() { return QJsonDocument::fromJson(QByteArray::fromStdString(lines_->next())).object(); }

    QJsonObject ask(const QJsonArray& command)
    {
        must(writeAll(socket_.get(), QJsonDocument(command).toJson(QJsonDocument::Compact).toStdString() + '\n',
                      "Watchman"));
        QJsonObject answer = nextMessage();
        if (answer.contains("error"))
            throw std::runtime_error(toBytes(answer["error"].toString()));
        return answer;
    }

    Fd socket_;
    std::optional<LineReader> lines_;
};

inline void makeEmptyFile(const std::string& path)
{
    if (!Fd(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644)))
        throw std::runtime_error("cannot make " + path);
}

/// Empty files with 16-byte names, in folders two levels deep. Trees are kept between runs.
inline std::string treeOf(const std::string& store, int files, int folders)
{
    std::string tree = joinPath(store, std::to_string(files) + "-in-" + std::to_string(folders));
    if (std::filesystem::exists(tree + ".complete"))
        return tree;
    for (int folder = 0; folder < folders; ++folder) {
        const std::string path =
            folders == 1 ? tree : joinPath(tree, "g" + std::to_string(folder / 100) + "/d" + std::to_string(folder));
        std::filesystem::create_directories(path);
        for (int file = 0; file < files / folders; ++file)
            makeEmptyFile(path + "/file-" + std::to_string(1'000'000 + folder * (files / folders) + file) + ".csv");
    }
    makeEmptyFile(tree + ".complete");
    ::sync();
    return tree;
}

} // namespace wp::test::scale
