#include "base/text.h"
#include "client/test_run.h"
#include "config/resolve.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/editor_rig.h"
#include "ui/editor/feed_recipes.h"
#include "ui/editor/step_kinds.h"
#include "ui/editor/watch_editor.h"
#include "ui/form/command_line.h"
#include "ui/form/field.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wp::test {
namespace {

const char* const plainWatchToml = "[[watch]]\nname = 'w'\nroot = '@/in'\nstate_dir = '@/state'\n";

} // namespace

class TestStepEditing : public QObject {
    Q_OBJECT

private slots:
    void commandLinesRoundTrip()
    {
        const QStringList arguments = {"a b", "", "it's", "say \"hi\"", "'\"", "\\d+", "two\nlines", "{filename}"};
        QCOMPARE(ui::splitCommandLine(ui::joinCommandLine(arguments)), arguments);
        QCOMPARE(ui::splitCommandLine("  sh -c 'echo \"$1\"'  x\"y z"),
                 (QStringList{"sh", "-c", "echo \"$1\"", "xy z"}));
    }

    void recipesBecomeStepsInOrder()
    {
        EditorRig rig(plainWatchToml);
        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        rig.press("Move the file");
        rig.type("to", rig.path("in"));
        WP_TRY_CONTAINS(rig.label("to.error"), "round again");
        rig.type("to", rig.path("done"));
        rig.press("Run a program");
        rig.type("argv", "sh -c 'load {filename}'");
        WP_TRY_CONTAINS(rig.label("argv.warning"), "sh -c 'load \"$1\"' sh {filename}");
        rig.type("argv", "load \"two words\" {filename}");
        rig.control<QPlainTextEdit>("env")->setPlainText("MODE=a=b");
        rig.type("fatal_exit_codes", "2, 3");
        rig.press("Move up");
        rig.type("parallel", "4");
        rig.saveAndClose();
        QCOMPARE(rig.fileText(),
                 plainWatchToml +
                     QString("parallel = 4\n\n[[watch.action]]\ntype = \"command\"\n"
                             "argv = [\"load\", \"two words\", \"{filename}\"]\nfatal_exit_codes = [2, 3]\n"
                             "env = { MODE = \"a=b\" }\n\n"
                             "[[watch.action]]\ntype = \"move\"\nto = \"@/done\"\n"));
    }

    void everyKindOfStepIsOffered()
    {
        EditorRig rig(plainWatchToml);
        auto* editor = rig.open<ui::WatchEditor>("w");
        QStringList offered;
        for (const QAction* entry : editor->findChild<QWidget*>("action")->findChildren<QAction*>())
            offered += entry->text();
        for (const QString& type : stepTypes())
            QVERIFY2(ui::stepTitle(type) != type && (type == "append" || offered.contains(ui::stepTitle(type))),
                     qPrintable(type));
    }

    void unzipAndLoadNeedsOnlyItsProgram()
    {
        EditorRig rig(plainWatchToml);
        rig.scratch.write("made/1.csv", "first rows");
        rig.scratch.write("made/2.csv", "second rows");
        rig.scratch.makeFolder("in");
        runOrThrow({{"zip", "-q", "../in/orders.zip", "1.csv", "2.csv"}, rig.scratch.path("made")});
        const auto before = rig.scratch.contents();
        rig.open<ui::WatchEditor>("w");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 1");
        rig.turnTo("Actions");
        rig.press("Unzip and load");
        rig.type("argv", "cat ");
        QMenu* fields = rig.control<QPushButton>("insertField")->menu();
        emit fields->aboutToShow();
        WP_VERIFY_CONTAINS(fields->actions().first()->text(), "in/orders.zip");
        fields->actions().first()->trigger();
        QCOMPARE(rig.control<QLineEdit>("argv")->text(), "cat {local_file}");

        const QPlainTextEdit* report = rig.testOnACopy();
        WP_TRY_CONTAINS(rig.allText(), "No step failed");
        WP_VERIFY_CONTAINS(report->toPlainText(), "→ 1.csv\nfirst rows\n→ 2.csv\nsecond rows");
        QCOMPARE(rig.scratch.contents(), before);
        rig.press("Close");
        rig.saveAndClose();
        QCOMPARE(ui::describeSteps(rig.config().watches.at(0).actions), "Unpack  →  Run cat  →  Clean up  →  Move");
    }

    void everyRecipeIsValidOnceItsBlanksAreFilled_data()
    {
        QTest::addColumn<QString>("place");
        QTest::newRow("local") << "root = '@/in'";
        QTest::newRow("on a server") << "root = 'outbox'\nconnection = 'p'";
    }

    void everyRecipeIsValidOnceItsBlanksAreFilled()
    {
        QFETCH(QString, place);
        const EditorRig rig("version = 1\n[[connection]]\nname = 'p'\ntype = 'sftp'\nhost = 'localhost'\n"
                            "[[watch]]\nname = 'w'\nstate_dir = '@/state'\n" +
                            place);
        for (ui::FeedRecipe& recipe : ui::feedRecipes(rig.config().watches.at(0))) {
            ConfigTable document = rig.store->file().document;
            for (ConfigTable& step : recipe.steps) {
                if (step.value("type") == "command" && !step.entry("argv"))
                    step.set("argv", QStringList{"load", "{local_file}"});
                if (step.value("type") == "upload")
                    step.set("connection", "p").set("to", "inbox");
                step.repeated = true;
            }
            setChildTables(document.tables.back(), "action", recipe.steps);
            for (const ConfigFault& fault : resolveConfig(document, rig.store->context()).faults)
                QVERIFY2(fault.isWarning, qPrintable(recipe.title + ": " + fault.message));
        }
    }

    void aFolderAsOneDeliveryIsSavedWithItsGroup()
    {
        EditorRig rig(plainWatchToml);
        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        rig.press("A folder as one delivery");
        rig.type("folderCommand", "load {batch_key}");
        rig.saveAndClose();
        const WatchConfig& watch = rig.config().watches.at(0);
        QVERIFY(watch.batched && watch.filter.recursive && watch.batchKeyFrom == BatchKeyFrom::Path);
        QCOMPARE(watch.filter.doneFile, "_SUCCESS");
        QCOMPARE(ui::describeSteps(rig.config().groups.at(0).after), "Run load");
    }

    void aLimitIsMadeWhereAStepNeedsIt()
    {
        EditorRig rig(plainWatchToml + QString("[[watch.action]]\ntype = 'command'\nargv = ['load']\n"));
        auto* editor = rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        rig.press("New limit…");
        rig.type("name", "database");
        rig.type("at_once", "2");
        rig.press("OK");
        QTRY_VERIFY_WITH_TIMEOUT(editor->findChild<ui::Field*>("limit")->value() == "database", patienceMs);
        rig.saveAndClose();
        QVERIFY(rig.config().watches.at(0).actions.at(0).limit == (LimitConfig{"database", 2}));
    }

    void aNewWatchLeadsOnToItsActions()
    {
        EditorRig rig;
        rig.open<ui::WatchEditor>("");
        rig.type("root", toText(rig.scratch.makeFolder("in")));
        rig.press("Next: Actions");
        QVERIFY(rig.isShown("recipes") && !rig.isShown("next"));
        rig.saveAndClose();
        const WatchConfig& watch = rig.config().watches.at(0);
        QVERIFY(watch.readiness.waitUntilClosed == WaitUntilClosed::Always && watch.newerReplacesFailed);
    }

    void aTestRunFollowsTheRouteAndSendsNothingToAServer()
    {
        EditorRig rig(plainWatchToml +
                      QString("action = [{type = 'verify', checksum_file = '{local_file}.md5'},\n"
                              "{type = 'move', to = '@/pdf', when = '.*pdf', last = true},\n"
                              "{type = 'upload', connection = 'p', to = 'ack', text = 'OK {short_filename}'},\n"
                              "{type = 'delete', last = true}, {type = 'command', argv = ['false']}]\n"
                              "[[connection]]\nname = 'p'\ntype = 'sftp'\nhost = 'localhost'\nport = 1\n"));
        rig.scratch.write("in/a.csv", "");
        rig.scratch.write("in/a.csv.md5", "d41d8cd98f00b204e9800998ecf8427e");
        const auto steps = must(runOnCopy(rig.config().watches.at(0), "a.csv", Cancellation()));
        using enum TestedStep::Verdict;
        std::vector<TestedStep::Verdict> verdicts;
        std::ranges::transform(steps, std::back_inserter(verdicts), &TestedStep::verdict);
        QVERIFY((verdicts == std::vector{Succeeded, Skipped, Succeeded, Succeeded, Skipped}));
        WP_VERIFY_CONTAINS(steps.at(2).detail, "OK a.csv");
        QVERIFY(rig.scratch.exists("in/a.csv"));
    }

    void okTurnsToTheStepWithAFault()
    {
        EditorRig rig(plainWatchToml);
        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        rig.press("Call a webhook");
        rig.press("Write a CSV log");
        rig.type("file", rig.path("log.csv"));
        rig.turnTo("General");
        rig.press("OK");
        WP_TRY_CONTAINS(rig.label("url.error"), "required");
    }

    void inheritedStepsStayInheritedUntilChanged()
    {
        const QString toml = "[[defaults.action]]\ntype = 'copy'\nto = '@/copies'\n\n" + QString(plainWatchToml);
        EditorRig rig(toml);
        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        QVERIFY(rig.isShown("to"));
        rig.saveAndClose();
        QCOMPARE(rig.fileText(), toml);

        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        rig.press("Remove");
        rig.saveAndClose();
        QCOMPARE(rig.fileText(), toml + "action = []\n");
    }

    void testRunLeavesTheOriginalAndTheDestinationsAlone()
    {
        EditorRig rig(plainWatchToml + QString("[[watch.action]]\ntype = 'move'\nto = '@/done'\n"
                                               "[[watch.action]]\ntype = 'append'\nfile = '@/log'\n"
                                               "[[watch.action]]\ntype = 'command'\nargv = ['cat', '{local_file}']\n"
                                               "[[watch.action]]\ntype = 'command'\nargv = ['rm', '{local_file}']\n"
                                               "[[watch.action]]\ntype = 'command'\nargv = ['false']\n"));
        rig.scratch.write("in/a.csv", "the content");
        const auto before = rig.scratch.contents();
        rig.open<ui::WatchEditor>("w");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 1");
        rig.turnTo("Actions");
        const QPlainTextEdit* report = rig.testOnACopy();
        WP_TRY_CONTAINS(rig.allText(), "Step 5 failed");
        WP_VERIFY_CONTAINS(report->toPlainText(), "the content");
        WP_VERIFY_CONTAINS(report->toPlainText(), rig.path("done"));
        QCOMPARE(rig.scratch.contents(), before);
    }
};

WP_SUITE(TestStepEditing)

} // namespace wp::test

#include "test_step_editing.moc"
