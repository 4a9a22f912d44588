#include "base/text.h"
#include "tests/core/delivery/feed.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace wp::test {

class TestMoveSeries : public QObject {
    Q_OBJECT

    static constexpr const char* moveOut = "[[watch.action]]\ntype = 'move'\nto = 'out'\n";

    static Contents fill(const Feed& feed, int files)
    {
        Contents written;
        for (int number = 1000; number < 1000 + files; ++number) {
            const std::string name = std::to_string(number);
            feed.scratch.write("in/" + name, written[name] = "content of " + name);
        }
        return written;
    }

private slots:
    void manyMovesShareTheirCommits()
    {
        Feed feed(moveOut);
        const Contents written = fill(feed, 500);
        feed.start();
        const int64_t commitsBefore = feed.status().ledgerRevision;
        feed.advance(5s);
        QCOMPARE(feed.scratch.contents("out"), written);
        QCOMPARE(feed.status().undelivered, 0);
        QCOMPARE_LT(feed.status().ledgerRevision - commitsBefore, 50);
    }

    void filesThatWantOneNameTakeItInTheOrderOfTheirEvents()
    {
        Feed feed(moveOut + std::string("as = '{stem}'"));
        fill(feed, 16); // They let the series grow.
        for (const std::string name : {"x.1", "x.2", "x.3", "x.4"})
            feed.scratch.write("in/" + name, name);
        QCOMPARE(feed.run(), 0);
        const Contents moved = feed.scratch.contents("out");
        QCOMPARE(Contents(moved.find("x"), moved.end()),
                 (Contents{{"x", "x.1"}, {"x-1", "x.2"}, {"x-2", "x.3"}, {"x-3", "x.4"}}));
    }

    void aKillAtAnyCallLeavesEachFileMovedOnce()
    {
        bool wasKilled = true;
        for (int calls = 1; wasKilled; ++calls) {
            Feed feed(moveOut);
            const Contents written = fill(feed, 7);
            feed.fuse.left = calls;
            try {
                feed.run();
                wasKilled = false;
            } catch (const Fuse::Blown&) {
                QCOMPARE(feed.run(), 0);
            }
            QCOMPARE(feed.scratch.contents("out"), written);
            QCOMPARE(feed.scratch.contents("in"), Contents());
            QCOMPARE(feed.events().size(), written.size());
            for (const auto& [path, state] : feed.states())
                QCOMPARE(state, "DELIVERED");
        }
    }

    void filesThatGoAfterAKillDoNotPassForMovedBecauseEarlierOnesWere()
    {
        bool wasKilled = true;
        for (int calls = 1; wasKilled; ++calls) {
            Feed feed(moveOut);
            fill(feed, 7);
            feed.fuse.left = calls;
            try {
                feed.run();
                wasKilled = false;
            } catch (const Fuse::Blown&) {
                for (const auto& [name, content] : feed.scratch.contents("in"))
                    std::filesystem::remove(feed.scratch.path("in/" + name));
                QCOMPARE(feed.run(), 0);
            }
            for (const Record& event : feed.events()) {
                if (event.kind == RecordKind::Created)
                    QCOMPARE(event.delivery.state == DeliveryState::Delivered,
                             feed.scratch.exists("out/" + event.path));
            }
        }
    }

    void aMoveWhoseFolderCannotBeForcedToDiskIsNotYetDelivered()
    {
        Feed feed("retry_delay_ms = 60000\n" + std::string(moveOut));
        const Contents written = fill(feed, 3);
        feed.fuse.syncsFail = true;
        feed.start();
        feed.advance(5s);
        QCOMPARE(feed.states(), (Contents{{"1000", "DELIVERED"}, {"1001", "RETRYING"}, {"1002", "RETRYING"}}));
        feed.fuse.syncsFail = false;
        feed.advance(2min);
        QCOMPARE(feed.status().undelivered, 0);
        QCOMPARE(feed.scratch.contents("out"), written);
    }
};

WP_SUITE(TestMoveSeries)

} // namespace wp::test

#include "test_move_series.moc"
