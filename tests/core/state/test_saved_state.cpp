#include "build_info.h"
#include "group/batch_store.h"
#include "state/checkpoint_store.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <filesystem>

namespace wp::test {

class TestSavedState : public QObject {
    Q_OBJECT

    static constexpr const char* seldomSaved = "checkpoint_interval_ms = 86400000\n";

    static std::string handWritten(const std::string& members, const std::string& files)
    {
        return "{\"watchId\": \"w\", \"scope\": \"[\\\"true\\\",\\\"\\\",\\\"\\\"]\", \"files\": {" + files + "}, " +
               members + ", \"root\": \"file:///watched/\"}";
    }

    static void replaceIn(const Scratch& scratch, const char* file, const QString& from, const QString& to)
    {
        scratch.write(file, toBytes(toText(scratch.read(file)).replace(from, to)));
    }

private slots:
    void aRestartReportsOnlyWhatChangedMeanwhile()
    {
        Scenario s;
        s.deliver("a");
        s.stop();
        s.source->write("b", "x");
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{"CREATED b 1"});
    }

    void theLedgerCoversWhatTheCheckpointLacks()
    {
        Scenario s(seldomSaved);
        s.deliver("kept");
        s.deliver("deleted");
        s.remove("deleted");
        s.deliver("kept", 2);
        s.write("settling");
        s.crash();
        QCOMPARE(must(readCheckpoint(s.storage, s.paths().checkpoint())).files.fileCount(), 0U);
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{"CREATED settling 1"});
    }

    void aFailedWriteToStdoutLeavesTheEventForTheNextStart()
    {
        Scenario s;
        s.sink->broken = true;
        s.write("a");
        s.advance(2s);
        QCOMPARE(s.exitCode(), 1);
        s.sink->broken = false;
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{"CREATED a 1"});
    }

    void checkpointsAreSavedOnChangeAndSlowOnesRarely()
    {
        Scenario s("wait_until_stable = false");
        s.advance(1min);
        QCOMPARE(s.status().live->checkpoints, 1);
        s.source->write("a", "x");
        while (s.executor.waiting.size() < 2) { // until the event is being shown, and the save has begun
            s.executor.runNext();
            s.tick();
        }
        s.clock.advance(2s);
        s.write("b");
        s.advance(39s);
        QCOMPARE(s.status().live->checkpoints, 2);
        s.advance(1s);
        QCOMPARE(s.status().live->checkpoints, 3);
    }

    void aLargeCheckpointWaitsUntilAHundredthHasChangedOrAnHourHasPassed()
    {
        Scenario s("wait_until_stable = false\nreconciliation_interval_ms = 86400000", Scenario::Begin::Stopped);
        for (int number = 0; number < 12'000; ++number)
            s.source->write("old" + std::to_string(number), "x");
        s.clock.advance(1min);
        s.start();
        for (int number = 0; number < 121; ++number) {
            QCOMPARE(s.status().live->checkpoints, 1);
            s.write("new" + std::to_string(number));
            s.advance(1s);
        }
        QCOMPARE(s.status().live->checkpoints, 2);
        s.write("alone");
        s.advance(59min);
        QCOMPARE(s.status().live->checkpoints, 2);
        s.advance(2min);
        QCOMPARE(s.status().live->checkpoints, 3);
    }

    void theJournalStaysSmallAndPruningShrinksTheLedger_data()
    {
        QTest::addColumn<bool>("isFromFirstRelease");
        QTest::newRow("new") << false;
        QTest::newRow("made without auto_vacuum") << true;
    }

    void theJournalStaysSmallAndPruningShrinksTheLedger()
    {
        QFETCH(bool, isFromFirstRelease);
        Scenario s("wait_until_stable = false\nkeep_events_days = 1\nreconciliation_interval_ms = 86400000");
        const std::string ledger = s.paths().ledger();
        if (isFromFirstRelease) {
            s.stop();
            const auto database = must(Database::open(s.storage, ledger));
            must(database->query("PRAGMA auto_vacuum = NONE").run());
            must(database->query("VACUUM").run());
            s.start();
        }
        for (int round = 0; round < 100; ++round) {
            for (int number = 0; number < 40; ++number)
                s.source->write(std::to_string(round * 100 + number) + std::string(200, 'x'), "x");
            s.settle();
            QCOMPARE_LT(std::filesystem::file_size(ledger + "-wal"), 2'200'000U);
        }
        for (const char* name : {"saved", "and backed up"}) {
            s.advance(1min);
            s.write(name);
        }
        QCOMPARE_GT(std::filesystem::file_size(ledger), 1'500'000U);
        s.advance(26h);
        QCOMPARE_LT(std::filesystem::file_size(ledger), 400'000U);
    }

    void unusableStateIsRefusedAndLeftAsItIs_data()
    {
        using Damage = std::function<void(Scenario&)>;
        QTest::addColumn<Damage>("damage");
        QTest::addColumn<QString>("word");
        const auto add = [](const char* name, const QString& word, const Damage& damage) {
            QTest::newRow(name) << damage << word;
        };
        const auto writing = [](const char* file, const std::string& bytes) {
            return [=](Scenario& s) { s.scratch.write(file, bytes); };
        };
        const auto editing = [](const QString& from, const QString& to) {
            return [=](Scenario& s) { replaceIn(s.scratch, "state/w.json", from, to); };
        };
        const auto removing = [](const std::vector<std::string>& files) {
            return [=](Scenario& s) {
                std::ranges::for_each(files,
                                      [&](const std::string& file) { std::filesystem::remove(s.scratch.path(file)); });
            };
        };
        add("empty", "damaged", writing("state/w.json", ""));
        add("zeros", "damaged", writing("state/w.json", std::string(64, '\0')));
        add("no members", "version", writing("state/w.json", "{}"));
        add("deep", "nested", writing("state/w.json", "{\"x\":" + std::string(100'000, '[')));
        add("cut off", "cut off", editing("}}\n", ""));
        add("zeros after", "not JSON", editing("}}\n", QString("}}") + QChar::Null + "x"));
        add("negative size", "entry", editing("\"size\":1", "\"size\":-1"));
        add("size as text", "entry", editing("\"size\":1", "\"size\":\"1\""));
        add("outside the root", "entry", editing("/watched/a", "/watched/../a"));
        add("other watch", "watchId", editing("\"watchId\":\"w\"", "\"watchId\":\"v\""));
        add("newer version", "version 3", editing("\"version\":2", "\"version\":3"));
        add("ledger behind", "behind", editing("\"ledgerPosition\":1", "\"ledgerPosition\":2"));
        add("leftover intent", "interrupted", writing("state/w.json.commit", "1"));
        add("damaged ledger", "ledger", writing("state/w.events.db", std::string(8192, 'x')));
        add("emptied ledger", "ledger", writing("state/w.events.db", ""));
        add("no ledger", "ledger", removing({"state/w.events.db"}));
        add("only a ledger", "missing", removing({"state/w.json", "state/w.json.bak"}));
        add("only a .bak", "missing", removing({"state/w.json", "state/w.events.db"}));
        add("other root", "root", [](Scenario& s) { s.reconfigure("root = '/elsewhere'"); });
        add("other filters", "filters", [](Scenario& s) { s.reconfigure("exclude = 'x'"); });
        add("other recursion", "filters", [](Scenario& s) { s.reconfigure("recursive = false"); });
        add("renamed", "id = \"w\"", [](Scenario& s) { s.reconfigure("name = 'v'"); });
    }

    void unusableStateIsRefusedAndLeftAsItIs()
    {
        QFETCH(std::function<void(Scenario&)>, damage);
        QFETCH(QString, word);
        Scenario s;
        s.deliver("a");
        s.stop();
        damage(s);
        const auto before = s.scratch.contents("state");
        QCOMPARE(s.runOnce(), 3);
        WP_VERIFY_CONTAINS(s.failure(), word);
        QVERIFY(s.scratch.contents("state") == before);
        QCOMPARE(s.takeEvents(), Events{});
    }

    void timingsEventsAndANameWithAnIdMayChange()
    {
        Scenario s;
        s.deliver("a");
        s.stop();
        s.scratch.write("state/w.json.tmp", "{torn");
        s.reconfigure(
            "name = 'new name'\nid = 'w'\nroot = '/watched/./'\nevents = ['CREATED']\nfirst_start = 'EMIT_EXISTING'");
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{});
    }

    void aForeignCheckpointLoadsInAnyOrderAndSpelling_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("schema 1") << "\"version\": 1";
        QTest::newRow("schema 2") << "\"x\": {\"files\": [1]}, \"version\": 2, \"semantics\": \"OBSERVED\", "
                                     "\"generation\": 7, \"savedAt\": 5";
    }

    void aForeignCheckpointLoadsInAnyOrderAndSpelling()
    {
        QFETCH(QString, members);
        Scenario s({}, Scenario::Begin::Stopped);
        const std::string entry = "{\"lastModified\": 1700000000123, \"other\": {\"size\": \"x\"}, \"size\": 1}";
        const std::string old =
            handWritten(toBytes(members), "\"file:///watched/d/é %25\": " + entry + ", \"file:/watched/b\": " + entry);
        s.scratch.write("state/w.json", old);
        for (const char* name : {"d/é %", "b", "new"})
            s.source->write(name, "x", fromEpochSeconds(1'700'000'000, 123'456'789));
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{"CREATED new 1"});

        const QJsonObject saved =
            QJsonDocument::fromJson(QByteArray::fromStdString(s.scratch.read("state/w.json"))).object();
        QCOMPARE(saved["version"].toInt(), 2);
        QCOMPARE(saved["files"].toObject().size(), 3);
        const auto history = s.scratch.contents("state/w.history");
        QCOMPARE(std::ranges::count(history, old, [](const auto& file) { return file.second; }), 1);
    }

    void aSaveInterruptedAtAnyStepLeavesOldNewOrARefusal_data()
    {
        QTest::addColumn<bool>("atomic");
        QTest::newRow("rename") << true;
        QTest::newRow("fallback") << false;
    }

    void aSaveInterruptedAtAnyStepLeavesOldNewOrARefusal()
    {
        QFETCH(bool, atomic);
        std::set<QString> outcomes;
        for (int call = 1;; ++call) {
            const Scratch scratch;
            const StatePaths paths{scratch.path(), "w"};
            FaultyStorage storage;
            Checkpoint checkpoint{{.generation = 1, .watchId = "w", .root = Uri::ofLocalPath("/in")}};
            must(saveCheckpoint(storage, paths, checkpoint));
            storage.refuseAtomicRenames(!atomic);
            storage.dieAt(call);
            checkpoint.header.generation = 2;
            const bool saved = saveCheckpoint(storage, paths, checkpoint).has_value();
            const bool struck = storage.hasStruck();
            storage.heal();

            const Result<SavedState> state = loadState(storage, paths);
            outcomes.insert(state ? QString::number(state->header->generation) : "refused");
            QVERIFY(!saved || state->header->generation == 2);
            if (!state || saved)
                QCOMPARE(must(readCheckpoint(storage, paths.backup())).header.generation, 1);
            if (!state)
                QVERIFY(scratch.exists("w.json.commit") && !saveCheckpoint(storage, paths, checkpoint));
            if (!struck)
                break;
        }
        QVERIFY(outcomes == (atomic ? std::set<QString>{"1", "2"} : std::set<QString>{"1", "2", "refused"}));
    }

    void aFailedStorageCallAtAnyMomentLosesNothing()
    {
        for (int call = 1;; ++call) {
            Scenario s("first_start = 'EMIT_EXISTING'", Scenario::Begin::Stopped);
            s.source->write("a", "x");
            s.storage.failAt(call, ENOSPC);
            const bool shownBeforeFailure = s.runOnce() != 0 && !s.sink->shown.empty();
            const bool struck = s.storage.hasStruck();
            s.storage.heal();
            QVERIFY2(s.runOnce() == 0, qPrintable(s.failure()));
            const auto recorded = must(must(Ledger::openReader(s.storage, s.paths().ledger())).page({}, 10));
            QCOMPARE(recorded.size(), 1U);
            // If the write that failed was the one that marks it delivered, it is shown again, with its ID.
            const auto shown = std::ranges::count(s.sink->shown, recorded.front().id, &Record::id);
            QVERIFY(shown == 1 || (shown == 2 && shownBeforeFailure));
            QCOMPARE(s.takeEvents(), Events(shown, "CREATED a 1"));
            if (!struck)
                break;
        }
    }

    void recordsAtHandAreThoseOnDiskOrAreNotOffered()
    {
        const Scratch scratch;
        DiskStorage disk;
        const auto ledger = must(Ledger::create(disk, scratch.path("ledger")));
        const auto append = [&](int count) {
            for (int number = 0; number < count; ++number) {
                Record record{.path = std::to_string(number), .version = {number}};
                ledger->append(record);
            }
            must(ledger->commit());
        };
        const auto json = [](const Record& record) { return eventJson({}, record); };
        append(150);
        QVERIFY(
            std::ranges::equal(ledger->takeFresh(0).value(), must(ledger->reader().page({}, 1000)), {}, json, json));
        append(2);
        QVERIFY(!ledger->takeFresh(149));

        append(2);
        Record discarded = must(ledger->reader().at(154)).value();
        discarded.delivery.state = DeliveryState::Discarded;
        ledger->update(discarded, DeliveryState::Queued);
        QVERIFY(!ledger->takeFresh(152));
    }

    void aLedgerThatIsRemovedInUseAcknowledgesNothingMore()
    {
        for (const char* file : {"state/w.events.db", "state/w.events.db-wal"}) {
            Scenario s;
            s.deliver("a");
            must(s.storage.remove(s.scratch.path(file)));
            s.write("b");
            s.advance(1min);
            WP_VERIFY_CONTAINS(s.failure(), "removed or replaced");
            QCOMPARE(s.takeEvents(), Events{});
            QVERIFY(!must(readCheckpoint(s.storage, s.paths().checkpoint())).files.find("b"));
        }
    }

    void pruningKeepsWhatTheBackupLacksAndWhatIsUndelivered()
    {
        Scenario s("keep_events_days = 1\nretry_attempts = 1\n[[watch.action]]\ntype = 'command'\nargv = ['load']");
        s.runner->script = [](const QString& call, const ActionInput&) {
            return call == "load failed" ? ActionOutcome{ActionOutcome::Status::Fatal} : ActionOutcome{};
        };
        for (const char* name : {"old", "failed", "latest"})
            s.deliver(name);
        s.advance(26h);
        WP_VERIFY_CONTAINS(s.why("old"), "DELIVERED");
        s.stop();
        const auto kept = must(must(Ledger::openReader(s.storage, s.paths().ledger())).page({}, 10));
        QCOMPARE(kept.size(), 2U);
        QCOMPARE(kept[0].path, "failed");
        s.scratch.write("state/w.json", s.scratch.read("state/w.json.bak"));
        QCOMPARE(s.runOnce(), 0);
        QCOMPARE(s.takeEvents(), Events{});
    }

    void stateIsForItsOwnerOnlyAndItsLockExcludesThisProcessToo()
    {
        Scenario s;
        s.deliver("a");
        {
            const FileLock lock = must(lockState(s.storage, s.paths()));
            QVERIFY(FileLock::isHeld(s.paths().lock()));
            QCOMPARE(lockState(s.storage, s.paths()).error().kind, ErrorKind::Locked);
        }
        QVERIFY(!FileLock::isHeld(s.paths().lock()));
        using enum std::filesystem::perms;
        for (const auto& file : std::filesystem::directory_iterator(s.paths().folder))
            QVERIFY2((file.status().permissions() & (group_all | others_all)) == none, file.path().c_str());
    }

    /// These files are what the first release wrote. They never change; a new format gets a folder beside them.
    void theFirstReleasesFilesOpenWhole()
    {
        Scratch scratch;
        std::filesystem::copy(joinPath(sourceFolder, "tests/fixtures/release-1"), scratch.path(),
                              std::filesystem::copy_options::recursive);
        const Config config = scratch.config(scratch.read("watchpost.toml"));
        DiskStorage storage;
        const SavedState state = must(loadState(storage, statePathsOf(config.watches[0]), &config.watches[0]));
        QCOMPARE(state.known.fileCount(), 3U);
        QVERIFY(state.known.find("M\xFCller.csv").value().reported);
        QVERIFY(state.header->ledgerPosition < state.ledger->head().position);
        const Record failed = must(state.ledger->reader().page({.states = {DeliveryState::Failed}}, 2)).at(0);
        QCOMPARE(failed.path, "bad.csv");
        QCOMPARE(failed.delivery.output, "refused\n");
        const auto batches = must(must(BatchStore::open(storage, config.groups[0])).value().unfinished());
        QCOMPARE(batches.at(0).state, BatchState::Blocked);
        QCOMPARE(batches.at(0).id, failed.delivery.batchId);
    }
};
WP_SUITE(TestSavedState)

} // namespace wp::test

#include "test_saved_state.moc"
