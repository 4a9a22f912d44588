#include "base/text.h"
#include "client/local_client.h"
#include "demo/made_up_past.h"
#include "tests/support/loopback.h"
#include "tests/ui/window/desk.h"
#include "ui/views/attention_list.h"
#include "ui/views/board/board_table.h"
#include "ui/views/dashboard.h"
#include "ui/widgets/tile.h"
#include "ui/window/sidebar.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace wp;
using namespace wp::test;
using ui::BoardColumn;
using ui::MarkKind;

namespace wp::test {

/// A desk whose watches each have a folder of their own name, with hands for the dashboard.
class BoardDesk : public Desk {
public:
    static constexpr const char* failing =
        "retry_attempts = 1\naction = [{type = 'command', cwd = '.', argv = ['test', '-e', 'fixed']}]\n";
    static constexpr const char* late = "expect = [{by = '06:00'}]\n";

    void add(const std::string& name, const std::string& keys = {})
    {
        files.makeFolder(name);
        watches += "[[watch]]\nname = '" + name + "'\nroot = '" + name + "'\n" + keys + "\n";
    }

    void openBoard()
    {
        configure(watches);
        open();
    }

    /// "bank" is late, three files of "sales" have failed, "old" is disabled, and "archive" is calm.
    void openMorning()
    {
        add("archive", "tags = ['acme']");
        add("bank", toBytes(filled("%1tags = ['Acme', 'money']", late)));
        add("old", "enabled = false");
        add("sales", failing);
        for (const char* name : {"sales/a.csv", "sales/b.csv", "sales/c.csv", "archive/report.pdf"})
            arrive(name);
        openBoard();
        await([&] {
            return cells(BoardColumn::State) == QStringList{"Failing", "Late", "Watching", "Disabled"} &&
                   cells(BoardColumn::Failed).first() == "3" && cells(BoardColumn::LastFile).contains("report.pdf") &&
                   figure("waitingTile") == "0";
        });
    }

    ui::BoardTable& board() const { return window->workbench().dashboard().board(); }
    QStringList cells(BoardColumn which) const { return column("board", static_cast<int>(which)); }
    QStringList names() const { return cells(BoardColumn::Watch); }
    QString figure(const QString& tile) const { return shown<ui::Tile>(tile)->figure(); }
    void clickTile(const QString& tile) const { QTest::mouseClick(shown<ui::Tile>(tile), Qt::LeftButton); }

    std::vector<ui::AttentionLine*> lines() const
    {
        std::vector<ui::AttentionLine*> found;
        std::ranges::copy_if(window->findChildren<ui::AttentionLine*>(), std::back_inserter(found),
                             &QWidget::isVisible);
        return found;
    }

    void sortBy(BoardColumn which) const
    {
        const QHeaderView* header = board().header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(static_cast<int>(which)) + 20, 8});
    }

    void addToSelection(const QString& name) const
    {
        const QModelIndex index = board().model()->index(static_cast<int>(names().indexOf(name)), 0);
        QTest::mouseClick(board().viewport(), Qt::LeftButton, Qt::ControlModifier, board().visualRect(index).center());
    }

    std::vector<ui::Mark> marks(MarkKind kind, int row = 0) const
    {
        std::vector<ui::Mark> found = board().marksInRow(row).value_or(std::vector<ui::Mark>());
        std::erase_if(found, [&](const ui::Mark& mark) { return mark.kind != kind; });
        return found;
    }

    /// The earliest of its kind in the first row.
    void clickMark(MarkKind kind) const
    {
        await([&] { return !marks(kind).empty(); });
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, marks(kind).front().box.center().toPoint());
    }

    const ui::Sidebar::Entry& entry(const QString& title) const
    {
        const auto* model = dynamic_cast<ui::TableModel<ui::Sidebar::Entry>*>(window->workbench().sidebar().model());
        return model->rows().at(static_cast<size_t>(column("sidebar", 0).indexOf(title)));
    }

    std::string watches;

private:
    static void await(const std::function<bool()>& isThere)
    {
        if (!QTest::qWaitFor(isThere, 30000))
            throw std::runtime_error("The board never showed what was expected.");
    }
};

} // namespace wp::test

class TestDashboard : public QObject {
    Q_OBJECT

    static WallTime at(int daysAgo, int hour, int minute = 0)
    {
        return fromEpochMillis(QDateTime(QDate::currentDate().addDays(-daysAgo), {hour, minute}).toMSecsSinceEpoch());
    }

    /// Due by 06:00. It came late three days ago, never two days ago, and on time since.
    static void giveBankAPast(BoardDesk& desk)
    {
        desk.add("bank", BoardDesk::late);
        const ConfigFile file = loadConfigFile(desk.configure(desk.watches));
        const std::vector<MadeUpFile> files{{at(3, 7), "late.csv"},
                                            {at(1, 5), "yesterday.csv"},
                                            {at(0, 4, 20), "early.csv"},
                                            {at(0, 9, 5), "extra.csv"}};
        QVERIFY(storeMadeUpPast(file.config.watches.front(), files, at(3, 1), systemClock().wallNow()));
    }

    QByteArray formerZone_ = qgetenv("TZ");

private slots:
    /// In this zone it is about noon, so that 06:00 has passed and no test meets midnight.
    void initTestCase()
    {
        qputenv("TZ", QString::asprintf("Etc/GMT%+d", QDateTime::currentDateTimeUtc().time().hour() - 12).toLatin1());
        QVERIFY(QTime::currentTime().hour() >= 12);
    }

    void cleanupTestCase() { formerZone_.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", formerZone_); }

    void saysThatAllIsWellOnlyWhileItIs()
    {
        BoardDesk desk;
        desk.add("orders");
        desk.openBoard();
        WP_SOON_EQUAL(desk.line("verdict"), "All is well");
        desk.trigger("stop");
        WP_SOON_EQUAL(desk.line("verdictDetail"), "But 1 watch is not running.");
        QCOMPARE(desk.line("verdict"), "No alerts");
    }

    void putsProblemsFirstAndSortsByAnyColumn()
    {
        BoardDesk desk;
        desk.openMorning();
        QCOMPARE(desk.names(), (QStringList{"sales", "bank", "archive", "old"}));
        QCOMPARE(desk.lines().size(), 2U);
        QVERIFY(desk.lines()[0]->accessibleName().startsWith("sales: "));
        QCOMPARE(desk.entry("sales: Failing").alerts, 3);

        desk.addToSelection("sales");
        desk.sortBy(BoardColumn::Watch);
        QCOMPARE(desk.names(), (QStringList{"archive", "bank", "old", "sales"}));
        QCOMPARE(desk.window->workbench().selection(), Subject{"sales"});
        desk.sortBy(BoardColumn::Marks);
        QCOMPARE(desk.board().header()->sortIndicatorSection(), 0);
        desk.sortBy(BoardColumn::Failed);
        QCOMPARE(desk.names(), (QStringList{"sales", "archive", "bank", "old"}));
    }

    void tilesAndWordsFilterTheRows()
    {
        BoardDesk desk;
        desk.openMorning();
        for (const auto& [tile, name] :
             {std::pair("lateTile", "bank"), {"failedTile", "sales"}, {"notRunningTile", "old"}}) {
            QCOMPARE(desk.figure(tile), "1");
            desk.clickTile(tile);
            QCOMPARE(desk.names(), QStringList{name});
        }
        desk.clickTile("waitingTile");
        QCOMPARE(desk.names(), QStringList());
        desk.press("Show all");
        QCOMPARE(desk.names().size(), 4);

        desk.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(desk.window.get()));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "ACME");
        QCOMPARE(desk.names(), (QStringList{"bank", "archive"}));
        QTest::keyClicks(QApplication::focusWidget(), " .pdf");
        QCOMPARE(desk.names(), QStringList{"archive"});
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(desk.names().size(), 4);
    }

    void aTagFoldsAndFiltersEverything()
    {
        BoardDesk desk;
        desk.openMorning();
        QCOMPARE(desk.column("sidebar", 0),
                 (QStringList{"Dashboard", "History", "acme: 2", "archive: Watching", "bank: Late", "money: 1",
                              "bank: Late", "No tag: 2", "old: Disabled", "sales: Failing"}));
        desk.clickRow("sidebar", 2);
        QCOMPARE(desk.names(), (QStringList{"bank", "archive"}));
        QCOMPARE(desk.lines().size(), 1U);
        QCOMPARE(desk.figure("failedTile"), "0");

        QTest::keyClick(&desk.window->workbench().sidebar(), Qt::Key_Left);
        QCOMPARE(desk.column("sidebar", 0).at(3), "money: 1");
        QCOMPARE(desk.entry("acme: 2").alerts, 1);
        desk.trigger("showHistory");
        QCOMPARE(desk.shown<QComboBox>("historyTags")->currentText(), "acme");
        desk.select({"archive"});
        QCOMPARE(desk.column("sidebar", 0).at(3), "archive: Watching");
    }

    void retriesTheSelectedWatchesFromTheContextMenu()
    {
        BoardDesk desk;
        for (const std::string name : {"east", "north", "west"}) {
            desk.add(name, BoardDesk::failing);
            desk.arrive(name + "/a.csv");
        }
        desk.openBoard();
        WP_SOON_EQUAL(desk.figure("failedTile"), "3");
        desk.files.write("fixed", "");
        desk.addToSelection("east");
        desk.addToSelection("west");
        emit desk.board().customContextMenuRequested({20, 10});
        QMenu* menu = desk.shown<QMenu>();
        QVERIFY(menu && menu->actions().contains(desk.window->findChild<QAction*>("duplicate")));
        QVERIFY(!desk.window->findChild<QAction*>("edit")->isEnabled());
        menu->setActiveAction(desk.window->findChild<QAction*>("retryFailed"));
        QTest::keyClick(menu, Qt::Key_Return);

        WP_SOON_EQUAL(desk.window->statusBar()->currentMessage(), "Tried again: 2");
        WP_SOON_EQUAL(desk.cells(BoardColumn::State), (QStringList{"Failing", "Watching", "Watching"}));
        QCOMPARE(desk.names().first(), "north");
    }

    void stoppingSeveralAsks()
    {
        BoardDesk desk;
        desk.openMorning();
        for (const char* name : {"archive", "old", "sales"})
            desk.addToSelection(name);
        desk.trigger("stop");
        QCOMPARE(desk.namesInQuestion(), (QStringList{"archive", "sales"}));
        desk.answer("Stop");
        WP_SOON_EQUAL(desk.figure("notRunningTile"), "3");
        QCOMPARE(desk.state("bank"), WatchState::Watching);
    }

    void anAcknowledgedProblemGoesLast()
    {
        BoardDesk desk;
        desk.openMorning();
        QTest::mouseClick(desk.lines()[0]->acknowledgeButton, Qt::LeftButton);
        WP_SOON(desk.lines()[1]->notice().isAcknowledged());
        const QSignalSpy repeats(desk.lines()[0]->acknowledgeButton, &QPushButton::pressed);
        QTest::mouseDClick(desk.lines()[0]->acknowledgeButton, Qt::LeftButton);
        QVERIFY(repeats.isEmpty());
        QCOMPARE(desk.lines()[1]->notice().subject, Subject{"sales"});
        QVERIFY(!desk.lines()[1]->acknowledgeButton->isVisible());
        QCOMPARE(desk.entry("Dashboard").alerts, 1);
        QCOMPARE(desk.names().first(), "bank");
    }

    void aServerThatIsDownIsOneLine()
    {
        BoardDesk desk;
        desk.watches =
            "[[connection]]\nname = 'partner'\ntype = 'sftp'\nhost = '127.0.0.1'\nuser = 'u'\nsecret = 'file:" +
            desk.files.write("password", "p") + "'\nport = " + std::to_string(freeLoopbackPort()) + "\n";
        for (const char* name : {"east", "north", "west"})
            desk.add(name, "connection = 'partner'");
        desk.add("local");
        desk.openBoard();
        const Subject all = Subject::of({"east", "north", "west"});
        WP_SOON(desk.lines().size() == 1 && desk.lines()[0]->notice().subject == all);

        QTest::mouseClick(desk.lines()[0], Qt::LeftButton, {}, {60, 10});
        QCOMPARE(desk.window->workbench().selection(), all);
        desk.press("Acknowledge");
        WP_SOON(desk.lines().size() == 1 && desk.lines()[0]->notice().isAcknowledged());
        QCOMPARE(desk.lines()[0]->notice().subject, all);
    }

    void statesTellOfRetriesAndPauses()
    {
        BoardDesk desk;
        desk.add("orders", "retry_delay_ms = 300000\naction = [{type = 'command', argv = ['false']}]");
        desk.arrive("orders/a.csv");
        desk.openBoard();
        WP_SOON_EQUAL(desk.cells(BoardColumn::State), QStringList{"Retrying"});
        WP_SOON_EQUAL(desk.line("verdictDetail"), "But 1 file is being retried.");
        desk.trigger("pauseWatch");
        desk.press("confirmPause");
        WP_SOON_EQUAL(desk.cells(BoardColumn::State), QStringList{"Paused"});
    }

    void aMarkLeadsToItsEvents_data()
    {
        QTest::addColumn<bool>("isRelayed");
        QTest::newRow("at home") << false;
        QTest::newRow("through a relay") << true;
    }

    void aMarkLeadsToItsEvents()
    {
        QFETCH(const bool, isRelayed);
        BoardDesk desk;
        giveBankAPast(desk);
        if (isRelayed)
            desk.connect(filled("'%1/watchpost-cli' relay --read-only --config '%2'",
                                QCoreApplication::applicationDirPath(), desk.files.path("watchpost.toml")));
        else
            desk.open();
        desk.clickMark(MarkKind::OnTime);
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"early.csv"});
        desk.press("eventPeriod");
        WP_SOON_EQUAL(desk.column("events", 2).size(), 4);

        desk.select({});
        QCOMPARE(desk.marks(MarkKind::Arrived).size(), 2U);
        desk.clickTile("showMonth");
        desk.clickMark(MarkKind::Late);
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"late.csv"});
        desk.select({});
        QCOMPARE(desk.marks(MarkKind::OnTime).size(), 2U);
        QCOMPARE(desk.marks(MarkKind::Missing).size(), 1U);
        QCOMPARE(desk.marks(MarkKind::Missing).front().span.place, 27U);
    }

    void aFailureOnTheBoardOpensTheFailedEvents()
    {
        BoardDesk desk;
        desk.openMorning();
        desk.clickMark(MarkKind::Failed);
        WP_SOON(!desk.column("events", 2).isEmpty());
        QCOMPARE(desk.shown<QComboBox>("eventStates")->currentText(), "Failed");
        QVERIFY(desk.shown<QPushButton>("retry")->isEnabled());

        desk.select({"archive"});
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"report.pdf"});
    }

    void nineProblemsAndFifteenFeedsFit()
    {
        BoardDesk desk;
        for (int number = 0; number < 15; ++number)
            desk.add("feed" + std::to_string(number), number < 9 ? BoardDesk::late : "");
        desk.openBoard();
        desk.window->resize(1440, 900);
        WP_SOON_EQUAL(desk.lines().size(), 9U);
        WP_SOON_EQUAL(desk.shown<QScrollArea>("attention")->verticalScrollBar()->maximum(), 0);
        QCOMPARE(desk.board().verticalScrollBar()->maximum(), 0);

        desk.window->resize(1024, 640);
        WP_SOON(desk.board().isColumnHidden(static_cast<int>(BoardColumn::LastFile)));
        QCOMPARE(desk.window->size(), QSize(1024, 640));
        QCOMPARE(desk.board().horizontalScrollBar()->maximum(), 0);
    }

    void aColumnWidensForALongerText()
    {
        BoardDesk desk;
        const QString name = "fehlgeschlagene-datei";
        desk.add(toBytes(name));
        desk.openBoard();
        WP_SOON(desk.board().columnWidth(0) > desk.board().fontMetrics().horizontalAdvance(name));
    }

    void aSurveyRepeatsOnlyWhatHasChanged()
    {
        BoardDesk desk;
        desk.add("orders");
        const auto client = std::make_shared<LocalClient>(desk.configure(desk.watches));
        Survey latest;
        while (latest.watches.empty())
            latest = client->ask(call::TakeSurvey()).value();
        const Survey next = client->ask(call::TakeSurvey{.since = latest.serial}).value();
        QVERIFY(next.hasOnlyChanges && next.watches.empty());
        // This caller has missed an answer.
        QCOMPARE(client->ask(call::TakeSurvey{.since = latest.serial})->watches.size(), 1U);
    }
};

WP_SUITE(TestDashboard)
#include "test_dashboard.moc"
