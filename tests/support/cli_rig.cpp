#include "tests/support/cli_rig.h"

#include "base/text.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>
#include <filesystem>

namespace wp::test {

CliRun::CliRun(const Scratch& home, const QStringList& arguments)
{
    QProcessEnvironment environment;
    environment.insert("HOME", toText(home.path()));
    for (const char* name : {"PATH", "ASAN_OPTIONS", "TSAN_OPTIONS"})
        environment.insert(name, qEnvironmentVariable(name));
    process_.setProcessEnvironment(environment);
    process_.setWorkingDirectory(toText(home.path()));
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.start(toText(cliProgram({}).argv.front()), arguments);
    if (!process_.waitForStarted())
        throw std::runtime_error(toBytes(process_.errorString()));
}

CliRun::~CliRun()
{
    process_.kill();
    process_.waitForFinished();
}

int CliRun::wait()
{
    waitUntil([this] { return !isRunning(); }, "its end");
    return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
}

int CliRun::end(int signal)
{
    send(signal);
    return wait();
}

void CliRun::waitForLog(const QString& text, qsizetype times)
{
    waitUntil([&] { return log().count(text) >= times; }, text);
}

QStringList CliRun::takeEvents(qsizetype count)
{
    waitUntil([&] { return output().count(u'\n') >= eventsTaken_ + count; }, filled("%1 events", count));
    QStringList events;
    for (const QString& line : output().split(u'\n').sliced(std::exchange(eventsTaken_, eventsTaken_ + count), count)) {
        const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
        events += event["event_type"].toString() + " " + event["relative_path"].toString();
    }
    return events;
}

void CliRun::send(int signal) const
{
    if (process_.processId() > 0)
        ::kill(static_cast<pid_t>(process_.processId()), signal);
}

QString CliRun::output()
{
    return QString::fromUtf8(output_ += process_.readAllStandardOutput());
}

QString CliRun::log()
{
    return QString::fromUtf8(log_ += process_.readAllStandardError());
}

bool CliRun::isRunning()
{
    return process_.state() != QProcess::NotRunning && !process_.waitForFinished(0);
}

void CliRun::waitUntil(const std::function<bool()>& condition, const QString& what)
{
    for (const QDeadlineTimer deadline(120s); !condition(); process_.waitForFinished(10)) {
        if (deadline.hasExpired() || (process_.state() == QProcess::NotRunning && !condition()))
            throw std::runtime_error(toBytes("waited in vain for " + what + "\n" + log().right(2000)));
    }
}

CliRig::CliRig(const std::string& toml)
{
    makeFolder("in");
    configure(toml);
}

void CliRig::configure(const std::string& toml) const
{
    write("watchpost.toml",
          "[defaults]\nroot = 'in'\nstate_dir = 'state'\npattern_syntax = 'WILDCARD'\nrecursive = true\n"
          "events = ['CREATED', 'MODIFIED', 'DELETED']\nminimum_age_ms = 0\nstability_interval_ms = 20\n"
          "polling_interval_ms = 50\n[[watch]]\nname = 'w'\n" +
              toml + "\n");
}

void CliRig::put(const std::string& name, std::string_view content) const
{
    makeFolder("in/" + std::string(folderKey(name)));
    std::filesystem::rename(write("staged", content), path("in/" + name));
}

std::unique_ptr<CliRun> CliRig::begin(QStringList arguments) const
{
    return std::make_unique<CliRun>(*this, arguments << "--config" << toText(path("watchpost.toml")));
}

std::unique_ptr<CliRun> CliRig::finish(const QStringList& arguments, int code) const
{
    auto run = begin(arguments);
    if (const int got = run->wait(); got != code)
        throw std::runtime_error(
            toBytes(filled("%1 ended with %2: %3%4", arguments.join(u' '), got, run->output(), run->log())));
    return run;
}

std::unique_ptr<CliRun> CliRig::start(const QStringList& options) const
{
    auto run = begin(QStringList{"run"} + options);
    run->waitForLog("[w] ready");
    return run;
}

QJsonObject CliRig::status(const QString& watch) const
{
    return QJsonDocument::fromJson(finish({"status", "--json", "--watch", watch})->output().toUtf8())
        .array()
        .at(0)
        .toObject();
}

} // namespace wp::test
