#include "tests/core/delivery/feed.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace wp::test {

class TestScreeningSteps : public QObject {
    Q_OBJECT

private slots:
    void theSameContentIsSkippedUnlessItWasDiscardedIsRedoneOrIsOld()
    {
        Feed feed("action = [{ type = 'skip_duplicates', within_days = 10 }, " + shellStep(R"(test ! -e broken)") +
                  loadStep() + "{ type = 'move', to = 'out' }]");
        const auto deliver = [&](const std::string& name, const std::string& content) {
            feed.scratch.write("in/" + name, content);
            feed.run();
            return feed.states().at(name);
        };
        QCOMPARE(deliver("a", "one"), "DELIVERED");
        QCOMPARE(deliver("b", "one"), "SKIPPED");
        WP_VERIFY_CONTAINS(feed.events().back().delivery.error, "\"a\"");
        QVERIFY(feed.scratch.exists("out/b"));
        feed.start();
        feed.tell(request::Redo{{feed.events().back().id}});
        QCOMPARE(feed.states().at("b"), "DELIVERED");

        feed.scratch.write("broken", "");
        QCOMPARE(deliver("c", "two"), "FAILED");
        std::filesystem::remove(feed.scratch.path("broken"));
        feed.start();
        feed.tell(request::Discard{{feed.events().back().id}});
        QCOMPARE(deliver("d", "two"), "DELIVERED");
        feed.clock.advance(std::chrono::days(11));
        QCOMPARE(deliver("e", "one"), "DELIVERED");
        QCOMPARE(feed.scratch.read("loaded"), "one\none\ntwo\none\n");
    }

    void anUnusualFileIsHeldUntilItIsReleasedOrDiscarded()
    {
        Feed feed("action = [{ type = 'hold_unusual' }, { type = 'move', to = 'out' }]");
        const std::string rows(100, 'x');
        for (int number = 0; number < 4; ++number)
            feed.scratch.write("in/" + std::to_string(number), "id,sum\n" + rows);
        feed.run();
        feed.scratch.write("in/early", "id,sum\n"); // Four files are too few to judge by.
        feed.run();
        QVERIFY(feed.scratch.contents("in").empty());

        feed.scratch.write("in/header", "id;total\n" + rows);
        feed.scratch.write("in/large", "id,sum\n" + std::string(2000, 'x'));
        feed.scratch.write("in/small", "id,sum\n");
        feed.scratch.write("in/windows", "\xEF\xBB\xBFid,sum\r\n" + rows);
        QCOMPARE(feed.run(), 0);
        feed.start();
        QCOMPARE(feed.scratch.contents("in").size(), 3U);
        QVERIFY(feed.alerted(AlertKind::UnusualFile) && !feed.alerted(AlertKind::DeliveryFailed));
        feed.tell(request::RetryFailed());
        for (const Record& event : feed.events()) {
            if (event.path == "header") {
                WP_VERIFY_CONTAINS(event.delivery.error, "\"id;total\"");
                feed.tell(request::ReleaseEvents{{event.id}});
            } else if (event.delivery.state == DeliveryState::Held) {
                WP_VERIFY_CONTAINS(event.delivery.error, "about 107");
                feed.tell(request::Discard{{event.id}});
            }
        }
        QVERIFY(!feed.alerted(AlertKind::UnusualFile) && feed.scratch.exists("out/header"));
        feed.scratch.write("in/next", "id;total\n" + rows);
        feed.run();
        QVERIFY(feed.scratch.exists("out/next"));
    }

    void aReleaseDoesNotCoverAFileThatReplacedTheHeldOne()
    {
        Feed feed("action = [{ type = 'hold_unusual' }, { type = 'move', to = 'out' }]");
        for (int number = 0; number < 5; ++number)
            feed.scratch.write("in/" + std::to_string(number), "id,sum\n" + std::string(100, 'x'));
        feed.run();
        feed.scratch.write("in/odd", "id,sum\n");
        feed.run();
        const Record held = feed.events().back();
        QCOMPARE(held.delivery.state, DeliveryState::Held);

        feed.scratch.write("in/odd", "id,sum\n" + std::string(5000, 'y'));
        feed.start();
        feed.tell(request::ReleaseEvents{{held.id}});
        feed.run();
        QVERIFY(feed.scratch.exists("in/odd") && !feed.scratch.exists("out/odd"));
        QVERIFY(std::ranges::any_of(feed.events(),
                                    [](const Record& event) { return event.delivery.state == DeliveryState::Held; }));
    }
};

WP_SUITE(TestScreeningSteps)

} // namespace wp::test

#include "test_screening_steps.moc"
