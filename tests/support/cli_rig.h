#pragma once

#include "tests/support/programs.h"
#include "tests/support/scratch.h"

#include <QJsonObject>
#include <QProcess>

namespace wp::test {

/// One run of watchpost-cli, with its two streams apart. It is killed when this ends.
class CliRun {
public:
    CliRun(const Scratch& home, const QStringList& arguments);
    ~CliRun();
    CliRun(const CliRun&) = delete;
    CliRun& operator=(const CliRun&) = delete;

    /// Each throws after a generous time.
    int wait();
    int end(int signal);
    void waitForLog(const QString& text, qsizetype times = 1);
    /// The next `count` events, as "CREATED a.csv", in the order in which they came.
    QStringList takeEvents(qsizetype count);
    void send(int signal) const;

    QString output();
    QString log();
    bool isRunning();

private:
    void waitUntil(const std::function<bool()>& condition, const QString& what);

    QProcess process_;
    QByteArray output_;
    QByteArray log_;
    qsizetype eventsTaken_ = 0;
};

/// A home folder with in/, state/ and a configuration, in which watches are quick.
class CliRig : public Scratch {
public:
    /// `toml` follows a [[watch]] named "w".
    explicit CliRig(const std::string& toml = {});

    void configure(const std::string& toml) const;
    /// Delivers a whole file below in/, by rename.
    void put(const std::string& name, std::string_view content = "x") const;

    /// Both add --config.
    std::unique_ptr<CliRun> begin(QStringList arguments) const;
    /// Runs to its end, and throws unless that is with `code`.
    std::unique_ptr<CliRun> finish(const QStringList& arguments, int code = 0) const;
    /// `run`, once "w" is ready.
    std::unique_ptr<CliRun> start(const QStringList& options = {}) const;
    QJsonObject status(const QString& watch = "w") const;
};

} // namespace wp::test
