// How fast the dashboard of many watches opens, and what it costs while idle. Then the longest stall of the window's
// event loop, and the memory it takes, while a flood of events arrives.
// Usage: bench-window [EVENTS [WATCHES]]. It draws offscreen unless QT_QPA_PLATFORM says otherwise.
#include "client/watch_client.h"
#include "config/resolve.h"
#include "demo/made_up_past.h"
#include "tests/support/loopback.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "ui/views/board/board_table.h"
#include "ui/views/dashboard.h"
#include "ui/views/watch_page.h"
#include "ui/window/main_window.h"
#include "ui/window/sidebar.h"
#include "ui/window/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>

#include <cstdio>
#include <ctime>

namespace {

using namespace wp;
using namespace wp::ui;

constexpr double stallTargetMillis = 50;
constexpr double drawnTargetMillis = 1000;
constexpr double idleTargetPercent = 2;

double residentMebibytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

double processorMillis(clockid_t whose = CLOCK_THREAD_CPUTIME_ID)
{
    timespec used{};
    clock_gettime(whose, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

struct LoopGap {
    double elapsed = 0;
    double computing = 0; ///< the rest was spent blocked, or waiting for a core
};

/// Runs the event loop until `isDone`, and returns the gaps between the ticks of a 1 ms timer, in milliseconds.
std::vector<LoopGap> measureGaps(const std::function<bool()>& isDone)
{
    std::vector<LoopGap> gaps;
    double used = processorMillis();
    QEventLoop loop;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        const double usedBefore = std::exchange(used, processorMillis());
        gaps.push_back({static_cast<double>(sinceTick.nsecsElapsed()) / 1e6, used - usedBefore});
        sinceTick.start();
        // Looking at every tick would itself keep the thread busy.
        if (gaps.size() % 10 == 0 && isDone())
            loop.quit();
    });
    sinceTick.start();
    ticks.start(1ms);
    loop.exec();
    return gaps;
}

/// Prints a row of the table, and returns whether the target was met.
bool flood(const char* view, const Subject& subject, WatchPage::Tab tab, int64_t events)
{
    const test::Scratch files;
    files.makeFolder("in");
    MainWindow window(
        files.write("watchpost.toml", "version = 1\n[[watch]]\nname = 'flood'\nroot = 'in'\nstate_dir = 'state'\n"));
    window.show();
    const Session& session = window.workbench().session();
    measureGaps([&] { return session.status("flood").state == WatchState::Watching; });
    window.workbench().sidebar().select(subject);
    window.workbench().watchPage().showTab(tab);
    measureGaps([settled = QDeadlineTimer(1s)] { return settled.hasExpired(); });

    const double before = residentMebibytes();
    std::jthread writer([&] {
        for (int64_t number = 0; number < events; ++number)
            files.write("in/order-" + std::to_string(number) + ".csv", "");
    });
    QElapsedTimer whole;
    whole.start();
    const std::vector<LoopGap> gaps = measureGaps([&] {
        const WatchStatus& status = session.status("flood");
        return !status.live || (status.live->emitted >= events && status.undelivered == 0);
    });
    if (!session.status("flood").live) {
        std::printf("%-12s the watch stopped\n", view);
        return false;
    }
    const double longest = std::ranges::max(gaps, {}, &LoopGap::elapsed).elapsed;
    const double busiest = std::ranges::max(gaps, {}, &LoopGap::computing).computing;
    std::printf("%-12s %8.1f s %11.1f ms %11.1f ms %8.0f MiB %8.0f MiB\n", view,
                static_cast<double>(whole.elapsed()) / 1000, longest, busiest, before, residentMebibytes());
    std::fflush(stdout);
    return longest <= stallTargetMillis;
}

/// Gives each watch a month of history, with a deadline a day, one an hour or none. Every fiftieth is late.
std::string configureMany(const test::Scratch& files, int count)
{
    const std::array<std::string, 3> deadlines{"expect = [{by = '00:01', from = '12:00', count = 3}]\n",
                                               "expect = [{every = '1h'}]\n", ""};
    std::string text = "version = 1\n[defaults]\nstate_dir = 'state'\n";
    for (size_t number = 0; number < static_cast<size_t>(count); ++number) {
        const std::string name = "feed-" + std::to_string(number);
        text += "[[watch]]\nname = '" + name + "'\nroot = '" + files.makeFolder(name) + "'\ntags = ['partner-" +
                std::to_string(number % 20) + "']\n" + deadlines.at(number % deadlines.size());
    }
    const ConfigFile file = loadConfigFile(files.write("watchpost.toml", text));
    const WallTime now = systemClock().wallNow();
    const WallTime since = now - 24h * 31;
    for (int number = 0; const WatchConfig& watch : file.config.watches) {
        const WallTime until = ++number % 50 == 0 ? now - 72h : now;
        if (const Result<> stored = storeMadeUpPast(watch, makeUpFiles(watch, since, now - 48h, until), since, now);
            !stored)
            throw std::runtime_error(stored.error().message.toStdString());
    }
    return file.path;
}

/// Whether every row on show has its marks, and its state if that is asked for.
bool isBoardComplete(const BoardTable& board, bool withStates = true)
{
    const int top = board.verticalScrollBar()->value();
    const int end = std::min(top + board.viewport()->height() / board.heightOfRow(), board.model()->rowCount());
    for (int row = top; row < end; ++row) {
        const QModelIndex state = board.model()->index(row, static_cast<int>(BoardColumn::State));
        if (!board.marksInRow(row) || (withStates && state.data().toString().isEmpty()))
            return false;
    }
    return board.isVisible() && end > top;
}

/// Switches to the month, scrolls, sorts and filters, and waits each time until the board is complete.
std::vector<LoopGap> useBoard(MainWindow& window)
{
    BoardTable& board = window.workbench().dashboard().board();
    std::vector<std::function<void()>> steps{
        [&] { window.findChild<QAbstractButton*>("showMonth")->click(); },
        [&] { board.verticalScrollBar()->setValue(board.verticalScrollBar()->maximum()); },
        [&] { board.header()->setSortIndicator(0, Qt::DescendingOrder); },
        [&] { window.findChild<QLineEdit*>("boardSearch")->setText("7"); },
        [&] { window.findChild<QLineEdit*>("boardSearch")->clear(); },
        [&] { board.header()->setSortIndicator(static_cast<int>(BoardColumn::State), Qt::AscendingOrder); },
        [&] { board.selectAll(); },
        [&] { board.clearSelection(); },
        [&] { window.findChild<QAbstractButton*>("showToday")->click(); }};
    QDeadlineTimer rest;
    return measureGaps([&, next = steps.begin()]() mutable {
        if (!rest.hasExpired() || !isBoardComplete(board))
            return false;
        if (next == steps.end())
            return true;
        (*next++)();
        rest.setRemainingTime(300ms);
        return false;
    });
}

/// Of one core, by the whole process.
double idlePercent()
{
    constexpr Millis span = 60s; // Each watch scans its folder once in that time.
    const double before = processorMillis(CLOCK_PROCESS_CPUTIME_ID);
    QEventLoop loop;
    QTimer::singleShot(span, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    return (processorMillis(CLOCK_PROCESS_CPUTIME_ID) - before) * 100 / static_cast<double>(span.count());
}

/// Prints a row of the table, and returns whether the targets were met.
bool openDashboard(const char* runner, const std::string& configFile)
{
    QElapsedTimer sinceOpening;
    sinceOpening.start();
    MainWindow window(configFile);
    window.resize(1440, 900);
    window.show();
    QCoreApplication::processEvents();
    BoardTable& board = window.workbench().dashboard().board();
    std::vector<LoopGap> gaps = measureGaps([&] { return isBoardComplete(board, false); });
    const auto marked = static_cast<double>(sinceOpening.elapsed());
    std::ranges::copy(measureGaps([&] { return isBoardComplete(board); }), std::back_inserter(gaps));
    window.repaint();
    const auto drawn = static_cast<double>(sinceOpening.elapsed());

    const Session& session = window.workbench().session();
    const auto isWatching = [&](const WatchConfig& watch) {
        return session.status(watch.name).state == WatchState::Watching;
    };
    std::ranges::copy(measureGaps([&] { return std::ranges::all_of(session.config().watches, isWatching); }),
                      std::back_inserter(gaps));
    const auto watching = static_cast<double>(sinceOpening.elapsed());
    std::ranges::copy(useBoard(window), std::back_inserter(gaps));
    std::ranges::copy(measureGaps([settled = QDeadlineTimer(8s)] { return settled.hasExpired(); }),
                      std::back_inserter(gaps));

    const double longest = std::ranges::max(gaps, {}, &LoopGap::elapsed).elapsed;
    const double busiest = std::ranges::max(gaps, {}, &LoopGap::computing).computing;
    const double idle = idlePercent();
    std::printf("%-12s %7.0f ms %7.0f ms %11.0f ms %11.1f ms %11.1f ms %8.2f%%\n", runner, marked, drawn, watching,
                longest, busiest, idle);
    std::fflush(stdout);
    return drawn <= drawnTargetMillis && longest <= stallTargetMillis && idle <= idleTargetPercent;
}

bool measureDashboard(int watches)
{
    const test::Scratch files;
    const std::string configFile = configureMany(files, watches);
    std::printf(
        "%d watches with a month of history, at 1440x900. Idle is the window's process, with its own watches.\n",
        watches);
    std::printf("%-12s %10s %10s %14s %14s %14s %9s\n", "run by", "marks", "drawn", "all watching", "longest stall",
                "longest work", "idle");
    bool met = openDashboard("the window", configFile);

    const test::BackgroundProgram service(test::cliProgram({"run", "--keep-running", "--config", configFile}),
                                          files.path("service.log"));
    const ConfigFile file = loadConfigFile(configFile);
    for (const WatchConfig& watch : file.config.watches)
        test::waitUntil([&] { return WatchClient(watch).status().state == WatchState::Watching; }, "the service");
    met = openDashboard("a service", configFile) && met;
    std::printf("Targets, drawn in %.0f ms, no stall over %.0f ms, idle under %.0f%%: %s\n\n", drawnTargetMillis,
                stallTargetMillis, idleTargetPercent, met ? "met" : "MISSED");
    return met;
}

} // namespace

int main(int argc, char** argv)
try {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int64_t events = argc > 1 ? QByteArray(argv[1]).toLongLong() : 100000;
    const int watches = argc > 2 ? QByteArray(argv[2]).toInt() : 500;
    if (events <= 0 || watches < 10) {
        std::fprintf(stderr, "Usage: bench-window [EVENTS [WATCHES]], with at least 10 watches\n");
        return 2;
    }
    const bool dashboardMet = measureDashboard(watches);

    std::printf("%ld events, with default readiness. The memory is the whole process's, the watch included.\n", events);
    std::printf("%-12s %10s %14s %14s %12s %12s\n", "view", "took", "longest stall", "longest work", "RSS before",
                "RSS after");
    bool met = flood("Events", {"flood"}, WatchPage::Tab::Events, events);
    met = flood("Waiting", {"flood"}, WatchPage::Tab::Waiting, events) && met;
    met = flood("Dashboard", {}, WatchPage::Tab::Events, events) && met;
    std::printf("Target, no stall over %.0f ms: %s\n", stallTargetMillis, met ? "met" : "MISSED");
    return met && dashboardMet ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
