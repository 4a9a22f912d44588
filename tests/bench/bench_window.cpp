// The longest stall of the window's event loop, and the memory it takes, while a flood of events arrives.
// Usage: bench-window [EVENTS]. It draws offscreen unless QT_QPA_PLATFORM says otherwise.
#include "tests/support/scratch.h"
#include "ui/views/watch_page.h"
#include "ui/window/main_window.h"
#include "ui/window/sidebar.h"
#include "ui/window/workbench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>

#include <cstdio>
#include <ctime>

namespace {

using namespace wp;
using namespace wp::ui;

constexpr double stallTargetMillis = 50;

double residentMebibytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

double threadProcessorMillis()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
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
    double used = threadProcessorMillis();
    QEventLoop loop;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        const double usedBefore = std::exchange(used, threadProcessorMillis());
        gaps.push_back({static_cast<double>(sinceTick.nsecsElapsed()) / 1e6, used - usedBefore});
        sinceTick.start();
        if (isDone())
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

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int64_t events = argc > 1 ? QByteArray(argv[1]).toLongLong() : 100000;
    if (events <= 0) {
        std::fprintf(stderr, "Usage: bench-window [EVENTS]\n");
        return 2;
    }

    std::printf("%ld events, with default readiness. The memory is the whole process's, the watch included.\n", events);
    std::printf("%-12s %10s %14s %14s %12s %12s\n", "view", "took", "longest stall", "longest work", "RSS before",
                "RSS after");
    bool met = flood("Events", {"flood"}, WatchPage::Tab::Events, events);
    met = flood("Waiting", {"flood"}, WatchPage::Tab::Waiting, events) && met;
    met = flood("Dashboard", {}, WatchPage::Tab::Events, events) && met;
    std::printf("Target, no stall over %.0f ms: %s\n", stallTargetMillis, met ? "met" : "MISSED");
    return met ? 0 : 1;
}
