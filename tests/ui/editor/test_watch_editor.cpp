#include "base/text.h"
#include "client/watch_client.h"
#include "config/name_filter.h"
#include "config/settings.h"
#include "state/saved_state.h"
#include "supervisor/supervisor.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/editor_rig.h"
#include "ui/editor/watch_editor.h"
#include "ui/form/field.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTreeWidget>

namespace wp::test {
namespace {

const char* const ordersToml = "# Ours.\n[variables]\nAGE = 4000\nIN = '@/in'\n\n"
                               "[defaults]\nstate_dir = '@/state'\nexclude = 'x*'\n\n"
                               "[[watch]]\nname = 'orders' # the shop\nroot = '${IN}'\npattern_syntax = 'wildcard'\n"
                               "minimum_age_ms = '${AGE}'\nstability_checks = 7\n";

void saveHistoryOf(const EditorRig& rig, const WatchConfig& watch)
{
    DiskStorage disk;
    rig.scratch.makeFolder("state");
    must(writeCheckpoint(disk, statePathsOf(watch).checkpoint(),
                         {{.generation = 1,
                           .savedAt = WallTime(),
                           .watchId = watch.id,
                           .root = watch.root,
                           .scope = scopeOf(watch.filter)}}));
}

} // namespace

class TestWatchEditor : public QObject {
    Q_OBJECT

private slots:
    void folderAndPatternMakeAWatch()
    {
        EditorRig rig;
        for (const char* name : {"acme/in/<b>x.csv", "acme/in/b.csv", "acme/in/c.txt", "acme/in/.hidden.csv"})
            rig.scratch.write(name, "1");
        auto* editor = rig.open<ui::WatchEditor>("");
        QString savedName;
        connect(editor, &ui::WatchEditor::saved, this, [&](const std::string& name) { savedName = toText(name); });
        editor->setFolder(rig.scratch.path("acme/in"));
        rig.type("include", "*.csv");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "2 of 4");
        QCOMPARE(rig.label("firstStartQuestion"), "Process the 2 files already here?");
        QCOMPARE(rig.control<QTreeWidget>("previewFiles")->topLevelItem(0)->text(0), "<b>x.csv");
        rig.press("Yes, at the first start");
        rig.saveAndClose();

        QCOMPARE(savedName, "acme-in");
        QCOMPARE(rig.fileText().replace(toText(rig.config().watches.at(0).id), "ID"),
                 "version = 1\n\n[[watch]]\nname = \"acme-in\"\nid = \"ID\"\nroot = \"@/acme/in\"\npattern_syntax = "
                 "\"WILDCARD\"\n"
                 "include = \"*.csv\"\nskip_temporary_names = true\nfirst_start = \"EMIT_EXISTING\"\n"
                 "wait_until_closed = \"ALWAYS\"\nnewer_replaces_failed = true\n");
    }

    void untouchedAndHiddenValuesStayAsWritten()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders");
        rig.saveAndClose();
        QCOMPARE(rig.fileText(), ordersToml);

        rig.open<ui::WatchEditor>("orders");
        QCOMPARE(rig.control<QLineEdit>("minimum_age_ms")->text(), "${AGE}");
        QCOMPARE(rig.control<QLineEdit>("exclude")->text(), "x*");
        rig.press("Wait until it has stopped changing");
        rig.turnTo("Advanced");
        QVERIFY(!rig.isShown("stability_checks"));
        rig.type("reconciliation_interval_ms", "1.5");
        rig.choose("strategy", "Polling");
        QVERIFY(!rig.isShown("reconciliation_interval_ms"));
        rig.saveAndClose();
        QCOMPARE(rig.fileText(), ordersToml + QString("wait_until_stable = false\nreconciliation_interval_ms = 90000\n"
                                                      "strategy = \"POLLING\"\n"));
    }

    void controlTabPassesEveryTab()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders")->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(rig.dialog));
        const auto* tabs = rig.dialog->findChild<QTabWidget*>();
        for (int tab = 1; tab <= tabs->count(); ++tab) {
            QTest::keyClick(rig.dialog->focusWidget(), Qt::Key_Tab, Qt::ControlModifier);
            QCOMPARE(tabs->currentIndex(), tab % tabs->count());
        }
    }

    void escapeAsksOnlyIfItWouldLoseEdits()
    {
        EditorRig rig(ordersToml);
        QTest::keyClick(rig.open<ui::WatchEditor>("orders"), Qt::Key_Escape);
        rig.waitUntilClosed();

        rig.open<ui::WatchEditor>("orders");
        rig.type("include", "*.csv");
        QTest::keyClick(rig.dialog, Qt::Key_Escape);
        WP_VERIFY_CONTAINS(rig.answer("Keep editing"), "without saving");
        QCOMPARE(rig.control<QLineEdit>("include")->text(), "*.csv");
        QTest::keyClick(rig.dialog, Qt::Key_Escape);
        rig.answer("Discard");
        rig.waitUntilClosed();
        QCOMPARE(rig.fileText(), ordersToml);
    }

    void emptyingAnInheritedValueOverridesIt()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders");
        rig.type("exclude", "");
        rig.saveAndClose();
        QCOMPARE(rig.config().watches.at(0).filter.exclude, QStringList());
    }

    void faultsShowBesideTheirFieldAndBlockSaving()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders");
        rig.choose("pattern_syntax", "Regular");
        WP_VERIFY_CONTAINS(rig.label("examples"), ".*\\.csv");
        rig.type("include", "*.csv");
        WP_TRY_CONTAINS(rig.label("include.error"), "Wildcards");
        rig.type("include", "");
        rig.turnTo("Advanced");
        rig.type("state_dir", rig.path("in/state"));
        rig.turnTo("General");
        rig.press("OK");
        WP_TRY_CONTAINS(rig.label("state_dir.error"), "inside the watched folder");
        QCOMPARE(rig.fileText(), ordersToml);
    }

    void emptyFormComplainsOnlyOnOk()
    {
        EditorRig rig;
        rig.open<ui::WatchEditor>("");
        rig.type("done_file", "a/b");
        WP_TRY_CONTAINS(rig.label("done_file.error"), "marker");
        QCOMPARE(rig.label("root.error"), "");
        rig.press("OK");
        WP_TRY_CONTAINS(rig.label("root.error"), "required");
        QVERIFY(!rig.scratch.exists("watchpost.toml"));
    }

    void renameKeepsTheIdAndTheGroup()
    {
        EditorRig rig(ordersToml + QString("\n[[watch]]\nname = 'later'\nroot = '@/in'\npattern_syntax = 'WILDCARD'\n\n"
                                           "[[group]]\nname = 'g'\ntopics = ['orders']\n"));
        rig.open<ui::WatchEditor>("orders");
        rig.type("name", "later");
        WP_TRY_CONTAINS(rig.label("name.error"), "Another watch");
        rig.type("name", "Shop orders");
        rig.turnTo("Advanced");
        QVERIFY(!rig.control<QLineEdit>("id")->isEnabled());
        rig.press("Edit identifier");
        QVERIFY(rig.control<QLineEdit>("id")->isEnabled());
        rig.saveAndClose();
        QCOMPARE(rig.config().watch("Shop orders")->id, "orders");
        QCOMPARE(rig.config().watch("Shop orders")->group, "g");
    }

    void maintenanceTakesTheIdFromTheForm()
    {
        EditorRig rig(ordersToml);
        WatchConfig other = rig.config().watches.at(0);
        other.id = "other";
        saveHistoryOf(rig, other);
        auto* editor = rig.open<ui::WatchEditor>("orders");
        rig.turnTo("Advanced");
        rig.press("Edit identifier");
        rig.type("id", "other");
        rig.turnTo("General");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.isShown("first_start"), patienceMs);
        editor->showMaintenance(false);
        rig.press("Create backup");
        QTRY_VERIFY_WITH_TIMEOUT(rig.scratch.exists("state/other.history"), patienceMs);
        WP_TRY_CONTAINS(rig.allText(), "other.history/");
    }

    void anotherStateFolderIsAskedAbout()
    {
        EditorRig rig(ordersToml);
        saveHistoryOf(rig, rig.config().watches.at(0));
        rig.open<ui::WatchEditor>("orders");
        rig.turnTo("Advanced");
        rig.type("state_dir", rig.path("other"));
        rig.press("OK");
        WP_VERIFY_CONTAINS(rig.answer("Start anew"), rig.path("state"));
        rig.waitUntilClosed();
        QCOMPARE(toText(rig.config().watches.at(0).stateDir), rig.path("other"));
    }

    void editMadeMeanwhileIsNeverLost()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders");
        const QSignalSpy changed(rig.store.get(), &ui::ConfigStore::changed);
        const QString theirs = rig.fileText().replace("checks = 7", "checks = 9").replace(u'@', rig.path());
        rig.scratch.write("watchpost.toml", toBytes(theirs));
        QTRY_COMPARE_WITH_TIMEOUT(changed.count(), 1, patienceMs);
        rig.turnTo("Advanced");
        rig.type("stability_checks", "3");
        rig.press("OK");
        WP_TRY_CONTAINS(rig.allText(), "stability_checks was also changed");
        rig.type("stability_checks", "7");
        rig.type("scan_threads", "2");
        rig.saveAndClose();
        QCOMPARE(rig.config().watches.at(0).readiness.stabilityChecks, 9);
        QCOMPARE(rig.config().watches.at(0).scanThreads, 2);
    }

    void deadlinesAndSilence()
    {
        EditorRig rig(ordersToml);
        rig.open<ui::WatchEditor>("orders");
        rig.turnTo("Deadlines");
        rig.press("By a time of day");
        rig.type("by", "25:00");
        WP_TRY_CONTAINS(rig.label("by.error"), "time of day");
        rig.type("by", "07:30");
        rig.press(QLocale().standaloneDayName(1, QLocale::ShortFormat));
        rig.type("timezone", "Europe/Berlin");
        rig.type("alert_if_quiet_ms", "2");
        rig.choose("alert_if_quiet_ms", "hours");
        rig.saveAndClose();
        const WatchConfig& watch = rig.config().watches.at(0);
        QVERIFY((watch.expectations ==
                 std::vector<Expectation>{{.until = 450min, .days = {2, 3, 4, 5}, .timezone = "Europe/Berlin"}}));
        QVERIFY(watch.alertIfQuiet == 2h);
    }

    void everySettingHasAFieldWithHelpAndItAllFits()
    {
        EditorRig rig(ordersToml);
        const auto* editor = rig.open<ui::WatchEditor>("orders");
        for (const Section section : {Section::Watch, Section::Action, Section::Expect}) {
            for (const Setting& setting : settingsOf(section)) {
                const auto* field = editor->findChild<ui::Field*>(setting.key);
                QVERIFY2(setting.key == QString("type") || (field && !field->toolTip().isEmpty()), setting.key);
            }
        }
        QVERIFY(editor->width() <= 1024 && editor->height() <= 660);
    }
};

WP_SUITE(TestWatchEditor)

} // namespace wp::test

#include "test_watch_editor.moc"
