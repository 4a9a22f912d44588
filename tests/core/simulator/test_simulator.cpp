#include "base/text.h"
#include "tests/core/simulator/simulation.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <iostream>

using namespace wp;
using namespace wp::test;

class TestSimulator : public QObject {
    Q_OBJECT

    const Scratch scratch_;

private slots:
    /// tools/simulate sets the two variables.
    void everyGuaranteeHoldsForEverySeed()
    {
        const auto setting = [](const char* name, int otherwise) {
            return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
        };
        const int first = setting("WATCHPOST_FIRST_SEED", 1);
        const int count = setting("WATCHPOST_SEEDS", 250);
        std::map<std::string, int64_t> tally;
        int failures = 0;
        for (int seed = first; seed < first + count && failures < 10; ++seed) {
            Simulation simulation(static_cast<uint64_t>(seed), scratch_);
            try {
                simulation.run();
            } catch (const std::exception& broken) {
                ++failures;
                std::cout << "Seed " << seed << ": " << broken.what() << "\n  For its story: ./dev simulate 1 " << seed
                          << '\n';
            }
            for (const auto& [what, times] : simulation.story().tally())
                tally[what] += times;
            if (count == 1)
                std::ranges::copy(simulation.story().lines(), std::ostream_iterator<std::string>(std::cout, "\n"));
        }
        for (const auto& [what, times] : tally)
            std::cout << what << ": " << times << '\n';
        std::cout.flush();
        QCOMPARE(failures, 0);
        for (const char* what : {"CREATED", "MODIFIED", "DELETED", "FORGOTTEN", "REFRESHED", "the power goes",
                                 "kill -9", "the disk is full", "approve the deletions", "SUPERSEDED", "SKIPPED",
                                 "successor", "FAILED", "DISCARDED", "redo", "after", "on_failure",
                                 "the process dies in the middle of a step", "the destination comes or goes"})
            QVERIFY2(count < 100 || tally[what] > 0, what);
    }

    /// Each of these has failed once. A seed's story changes with the calls that the product makes, so a fix that must
    /// last needs a test of its own too.
    void rareStoriesEndWell_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed :
             {1862, 4421, 4787, 9104, 9721, 10434, 11701, 11969, 12902, 13984, 14268, 16944, 18174, 19133, 19305})
            QTest::addRow("%d", seed) << seed;
    }

    void rareStoriesEndWell()
    {
        QFETCH(int, seed);
        QVERIFY_THROWS_NO_EXCEPTION(Simulation(static_cast<uint64_t>(seed), scratch_).run());
    }

    void aSeedTellsTheSameStoryTwice()
    {
        const auto storyOf = [&](uint64_t seed) {
            Simulation simulation(seed, scratch_);
            simulation.run();
            // The IDs of events and batches are random.
            const QRegularExpression anyId("[0-9a-f]{8}-[0-9a-f-]{27}");
            QStringList story;
            for (const std::string& line : simulation.story().lines())
                story += toText(line).remove(anyId);
            return story;
        };
        for (const uint64_t seed : {1U, 2U, 3U})
            QCOMPARE(storyOf(seed), storyOf(seed));
    }

    /// The seeds reach this about once in a thousand.
    void aCommitThatCanBeReadAfterAKillSurvivesPowerLoss()
    {
        const std::string path = "/s/w.events.db";
        for (uint64_t seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            VolatileStorage storage;
            VolatileDisk& disk = storage.disk();
            std::unique_ptr<Ledger> ledger = must(Ledger::create(storage, path));
            Record event{.path = "a"};
            ledger->append(event);
            disk.dieAtNextSync();
            QVERIFY(!ledger->commit());
            ledger.reset();
            disk.revive();

            QCOMPARE(must(Ledger::open(storage, path))->head().position, 1);
            disk.losePower(dice);
            QCOMPARE(must(Ledger::open(storage, path))->head().position, 1);
        }
    }

    void powerLossKeepsOnlyWhatWasSynced()
    {
        std::set<std::string> outcomes;
        for (uint64_t seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            VolatileStorage storage;
            must(storage.writeFile("/s/safe", "kept"));
            must(storage.syncFolder("/s"));
            must(storage.writeFile("/s/unnamed", "synced"));
            must(must(storage.create("/s/unsynced"))->write("bytes"));
            storage.disk().losePower(dice);
            QCOMPARE(must(storage.readAll("/s/safe", 99)), "kept");
            outcomes.insert("unnamed " + storage.readAll("/s/unnamed", 99).value_or("gone"));
            outcomes.insert("unsynced " + storage.readAll("/s/unsynced", 99).value_or("gone"));
        }
        for (const char* outcome : {"unnamed gone", "unnamed synced", "unsynced gone", "unsynced ", "unsynced bytes"})
            QVERIFY2(outcomes.contains(outcome), outcome);
    }
};

WP_SUITE(TestSimulator)
#include "test_simulator.moc"
