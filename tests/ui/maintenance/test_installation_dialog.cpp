#include "base/text.h"
#include "tests/ui/window/desk.h"
#include "ui/maintenance/history_dialog.h"
#include "ui/maintenance/installation_dialog.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>

#include <filesystem>

namespace wp::test {
namespace {

std::string batchedSite(const char* place)
{
    return toBytes(
        filled("[[watch]]\nname = 'books'\nroot = '%1/books'\n[[watch]]\nname = 'trades'\nroot = '%1/trades'\n"
               "[[group]]\nname = 'g'\ntopics = ['books', 'trades']\nbatch_min_delay_ms = 0\n"
               "added_topic_delay_ms = 0\n",
               place));
}

/// Triggers a command of the File menu, and names the file that it asks for.
void triggerWithFile(const Desk& desk, const char* command, const std::string& file)
{
    desk.trigger(command);
    if (auto* onService = desk.shown<QInputDialog>()) {
        onService->setTextValue(toText(file));
        onService->accept();
        return;
    }
    desk.shown<QLineEdit>("fileNameEdit")->setText(toText(file));
    static_cast<QDialog*>(desk.shown<QFileDialog>())->accept();
}

bool isWatchingFiles(const Desk& desk, const std::string& watch, int64_t count)
{
    const WatchStatus status = desk.session().status(watch);
    return status.state == WatchState::Watching && status.observed == count && status.undelivered == 0;
}

} // namespace

class TestInstallationDialog : public QObject {
    Q_OBJECT

private slots:
    void runningWatchesAreBackedUpStoppedRestoredAndStartedAgain_data()
    {
        QTest::addColumn<bool>("isService");
        QTest::newRow("at home") << false;
        QTest::newRow("through a relay") << true;
    }

    void runningWatchesAreBackedUpStoppedRestoredAndStartedAgain()
    {
        QFETCH(bool, isService);
        Desk desk;
        desk.arrive("in/books/b1");
        desk.arrive("in/trades/t1");
        const std::string config = desk.configure(batchedSite("in"));
        if (isService) {
            desk.startService();
            desk.connect(filled("%1 relay --config %2", cliProgram({}).argv.front(), config));
        } else {
            desk.open();
        }
        WP_SOON(isWatchingFiles(desk, "books", 1) && isWatchingFiles(desk, "trades", 1));
        const std::string backup = desk.files.path("all.tar.gz");
        triggerWithFile(desk, "backUpEverything", backup);
        WP_SOON(desk.banners().contains("Watches: 2. Groups: 1."));
        desk.press("Close");

        desk.arrive("in/books/b2");
        WP_SOON(isWatchingFiles(desk, "books", 2));
        triggerWithFile(desk, "restoreEverything", backup);
        desk.press("Stop, restore and start");
        WP_SOON(desk.banners().contains("The backup was restored."));
        desk.press("Close");
        desk.select({"books"});
        WP_SOON_EQUAL(desk.column("events", 2), (QStringList{"b2", "b2", "b1"}));
        WP_SOON(isWatchingFiles(desk, "books", 2) && isWatchingFiles(desk, "trades", 1));
    }

    void aMoveToOtherPathsGoesOnToKeepTheHistory()
    {
        Desk old;
        old.arrive("in/books/b1");
        old.arrive("in/trades/t1");
        const std::string config = old.configure(batchedSite("in"));
        const std::string backup = old.files.path("all.tar.gz");
        runOrThrow(cliProgram({"fetch", "--group", "g", "--config", config}));
        runOrThrow(cliProgram({"backup", "--all", "--to", backup, "--config", config}));

        Desk desk;
        desk.open();
        triggerWithFile(desk, "restoreEverything", backup);
        WP_SOON(desk.banners().contains("cannot be used"));
        desk.press("Unpack its configuration…");
        WP_SOON_EQUAL(desk.files.read("watchpost.toml"), old.files.read("watchpost.toml"));
        WP_SOON_EQUAL(desk.state("books"), WatchState::Failed); // Its folder is not here yet.
        WP_SOON_EQUAL(desk.state("trades"), WatchState::Failed);
        desk.press("Cancel");
        desk.trigger("stop");
        desk.answer("Stop");
        WP_SOON(desk.state("books") == WatchState::Stopped && desk.state("trades") == WatchState::Stopped);
        std::filesystem::rename(old.files.path("in"), desk.files.path("in"));

        triggerWithFile(desk, "restoreEverything", backup);
        desk.press("Restore");
        desk.press("Keep the history…");
        desk.press("goOn");
        WP_SOON(desk.banners().contains("You can start the watches now."));
        desk.press("Close");
        desk.trigger("start");
        WP_SOON(isWatchingFiles(desk, "books", 1) && isWatchingFiles(desk, "trades", 1));
        desk.select({"books"});
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"b1"});
    }
};

WP_SUITE(TestInstallationDialog)

} // namespace wp::test

#include "test_installation_dialog.moc"
