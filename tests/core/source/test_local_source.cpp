#include "base/text.h"
#include "source/local/local_source.h"
#include "tests/support/loopback.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <deque>
#include <filesystem>

namespace wp::test {

class TestLocalSource : public QObject {
    Q_OBJECT

    class Sizes final : public ListingSink {
    public:
        explicit Sizes(int threads) : threads_(threads) {}

        bool wantsFile(std::string_view /*name*/) override { return true; }
        bool addFile(std::string_view name, const FileFacts& facts) override
        {
            byName.emplace(name, facts.version.size);
            return byName.size() < limit;
        }
        void addFolder(std::string_view /*name*/) override {}
        int threads() const override { return threads_; }

        std::map<std::string, int64_t> byName;
        size_t limit = SIZE_MAX;

    private:
        int threads_;
    };

    /// The hints of one folder.
    struct Listener {
        explicit Listener(const std::string& root)
            : feed(must(LocalSource(root).openHints([wakes = wakes] { ++*wakes; })))
        {
            must(feed->watchFolder(""));
        }

        std::set<std::string> takePaths() const
        {
            std::set<std::string> paths;
            for (const Hint& hint : feed->take())
                paths.insert(hint.path);
            return paths;
        }

        std::shared_ptr<std::atomic<int>> wakes = std::make_shared<std::atomic<int>>();
        std::shared_ptr<HintFeed> feed;
    };

    static ptrdiff_t inotifyInstances()
    {
        return std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"), [](const auto& entry) {
            std::error_code closed;
            return std::filesystem::read_symlink(entry, closed) == "anon_inode:inotify";
        });
    }

private slots:
    void threadsThatShareALargeFolderGiveEachFileItsOwnSize()
    {
        const Scratch scratch;
        std::map<std::string, int64_t> written;
        for (size_t number = 0; number < 13'000; ++number) {
            const size_t size = number % 100 == 0 ? number : 0;
            scratch.write("in/" + std::to_string(number), std::string(size, 'x'));
            written[std::to_string(number)] = static_cast<int64_t>(size);
        }
        LocalSource source(scratch.path("in"));
        for (const int threads : {1, 2}) {
            Sizes all(threads);
            QCOMPARE(must(source.list("", all, Cancellation())).outcome, Listing::Outcome::Complete);
            QCOMPARE(all.byName, written);
            Sizes some(threads);
            some.limit = 10;
            QCOMPARE(must(source.list("", some, Cancellation())).outcome, Listing::Outcome::Incomplete);
            QCOMPARE(some.byName.size(), 10U);
        }
    }

    void manyFeedsShareSixteenInstancesAndEachHearsOnlyOfItsFolder()
    {
        const Scratch scratch;
        std::vector<Listener> listeners;
        listeners.reserve(40);
        for (int number = 0; number < 40; ++number)
            listeners.emplace_back(scratch.makeFolder(std::to_string(number)));
        QCOMPARE(inotifyInstances(), 16);

        scratch.write("23/a", "x");
        waitUntil([&] { return *listeners[23].wakes > 0; }, "the wake-up");
        for (const Listener& listener : listeners) {
            const bool isMeant = &listener == &listeners[23];
            QCOMPARE(listener.takePaths(), isMeant ? std::set<std::string>{"a"} : std::set<std::string>());
            QCOMPARE(listener.wakes->load(), isMeant ? 1 : 0);
        }
        listeners.clear();
        QCOMPARE(inotifyInstances(), 0);
    }

    void aFolderThatSeveralFeedsShareStaysWatchedUntilTheLastGoes()
    {
        const Scratch scratch;
        std::deque<Listener> listeners;
        for (int number = 0; number < 40; ++number)
            listeners.emplace_back(scratch.makeFolder("in"));
        for (; !listeners.empty(); listeners.pop_front()) {
            const std::string name = std::to_string(listeners.size());
            scratch.write("in/" + name, "x");
            for (const Listener& listener : listeners)
                QCOMPARE(listener.takePaths(), std::set{name});
        }
    }

    void aFeedThatNobodyEmptiesOverflowsAlone()
    {
        const Scratch scratch;
        const Listener stuck(scratch.makeFolder("in"));
        const Listener attentive(scratch.path("in"));
        const std::array names = {scratch.write("in/a", ""), scratch.path("in/b")};
        for (size_t number = 0; number < 34'000; ++number) {
            std::filesystem::rename(names.at(number % 2), names.at(1 - (number % 2)));
            if (number % 1000 == 0) {
                const std::vector<Hint> hints = attentive.feed->take();
                QCOMPARE(std::ranges::count(hints, Hint::Kind::Overflow, &Hint::kind), 0);
            }
        }
        const std::vector<Hint> hints = stuck.feed->take();
        QCOMPARE_LT(hints.size(), 66'000U);
        QCOMPARE_GT(std::ranges::count(hints, Hint::Kind::Overflow, &Hint::kind), 0);
    }
};

WP_SUITE(TestLocalSource)

} // namespace wp::test

#include "test_local_source.moc"
