#include "base/text.h"
#include "tests/support/faulty_storage.h"
#include "tests/support/saved_watch.h"
#include "tests/support/suite.h"

#include <filesystem>

using namespace wp;
using namespace wp::test;

namespace {

constexpr const char* refusedState = "refused";

/// All that a start would see.
QString describeSavedState(SavedWatch& w)
{
    const Result<SavedState> state = loadState(w.disk, w.paths);
    if (!state)
        return state.error().kind == ErrorKind::State ? refusedState : state.error().message;
    return state->header
               ? filled("schema %1; known %2; undelivered %3", state->header->schema, w.known(), w.undelivered())
               : "never ran";
}

void replaceFolder(const std::string& folder, const std::string& with)
{
    std::filesystem::remove_all(folder);
    std::filesystem::copy(with, folder);
}

} // namespace

class TestInterruptedMaintenance : public QObject {
    Q_OBJECT

    const QByteArray temporaryFolder_ = QDir::tempPath().toLocal8Bit();

private slots:
    /// On a disk, SQLite's syncs would take most of the time.
    void initTestCase()
    {
        if (QFileInfo("/dev/shm").isWritable())
            qputenv("TMPDIR", "/dev/shm");
    }

    void cleanupTestCase() { qputenv("TMPDIR", temporaryFolder_); }

    void everyFaultLeavesTheOldStateTheNewOrAMendableRefusal_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("history");
        QTest::addColumn<bool>("dies");
        const auto add = [](const char* action, const char* history) {
            QTest::addRow("%s, %s, one call fails", action, history) << action << history << false;
            QTest::addRow("%s, %s, crash", action, history) << action << history << true;
        };
        for (const char* action : {"reprocess", "clear", "restore", "upgrade"}) {
            add(action, "clean stop");
            add(action, "killed");
        }
        add("reprocess", "no atomic rename");
        add("upgrade", "no atomic rename");
    }

    void everyFaultLeavesTheOldStateTheNewOrAMendableRefusal()
    {
        QFETCH(QString, action);
        QFETCH(QString, history);
        QFETCH(bool, dies);
        SavedWatch w;
        w.writeSchemaOne({"a.csv", "b.txt"});
        if (action != "upgrade") {
            w.record({"c.txt"});
            w.saveCheckpoint();
        }
        const std::string backup = w.scratch.path("backup.tar.gz");
        must(w.maintenance().backup(backup));
        if (history == "killed") {
            w.recordAndGetKilled({"d.csv"}, DeliveryState::Delivered);
            w.recordAndGetKilled({"e.csv"}, DeliveryState::Queued);
        } else if (action != "upgrade") {
            w.record({"d.csv"});
            w.saveCheckpoint();
        }
        std::filesystem::remove_all(w.paths.history());
        const std::string original = w.scratch.path("original");
        replaceFolder(original, w.paths.folder);

        FaultyStorage storage;
        storage.refuseAtomicRenames(history == "no atomic rename");
        const auto act = [&] {
            const Maintenance actions(storage, w.clock, w.watch);
            return action == "reprocess" ? actions.reprocess(".*\\.csv")
                   : action == "clear"   ? actions.clear()
                   : action == "restore" ? actions.restore(backup)
                                         : actions.upgrade();
        };
        const QString oldState = describeSavedState(w);
        must(act());
        const QString newState = describeSavedState(w);
        QVERIFY(newState != oldState && newState != refusedState);

        int call = 0;
        do {
            replaceFolder(w.paths.folder, original);
            dies ? storage.dieAt(++call) : storage.failAt(++call);
            const bool succeeded = act().has_value();
            const QString found = describeSavedState(w);
            const QByteArray where = filled("call %1 left: %2", call, found).toUtf8();
            QVERIFY2(found == newState || (!succeeded && (found == oldState || found == refusedState)), where);
            if (found == oldState)
                continue;

            const std::vector<Archive> archives = w.archives();
            QVERIFY2(archives.size() == 1, where);
            if (found != refusedState)
                continue;
            if (call % 2 == 0) {
                must(w.maintenance().restore(archives.front().folder));
                QCOMPARE(describeSavedState(w).section(';', 1), oldState.section(';', 1));
            } else {
                must(w.maintenance().clear());
                QCOMPARE(describeSavedState(w), "never ran");
            }
        } while (storage.hasStruck());
        QVERIFY(call > 20);
    }

    void aDamagedLedgerIsMendedByTheSecondAttempt()
    {
        SavedWatch w;
        w.record({"a"}, DeliveryState::Queued);
        const std::string backup = w.scratch.path("backup.tar.gz");
        must(w.maintenance().backup(backup));
        FaultyStorage storage;
        int call = 0;
        do {
            w.scratch.write("state/w.events.db", std::string(8192, 'x'));
            storage.dieAt(++call);
            ignoreFailure(Maintenance(storage, w.clock, w.watch).restore(backup));
            must(w.maintenance().restore(backup));
            QCOMPARE(describeSavedState(w), "schema 2; known a; undelivered a");
        } while (storage.hasStruck());
    }
};

WP_SUITE(TestInterruptedMaintenance)
#include "test_interrupted_maintenance.moc"
