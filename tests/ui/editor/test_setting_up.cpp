#include "base/text.h"
#include "tests/support/loopback.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/editor_rig.h"
#include "ui/connections/connections_dialog.h"
#include "ui/editor/group_editor.h"
#include "ui/editor/watch_editor.h"
#include "ui/form/field.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeView>

namespace wp::test {

class TestSettingUp : public QObject {
    Q_OBJECT

    static QString withDefaults(const QString& tables)
    {
        return "version = 1\n[defaults]\nstate_dir = '@/state'\n" + tables;
    }

private slots:
    void aDuplicateHasItsOwnIdNameAndFolder()
    {
        const QString before =
            withDefaults("[[watch]]\nname = 'acme' # the first\nid = 'acme-1'\nroot = '@/in'\n"
                         "minimum_age_ms = 7000\nexpect = [{by = '06:00'}]\n"
                         "[[watch.action]]\ntype = 'command'\nargv = ['cat', '{filename}']\nenv = {A = 'b'}\n"
                         "[[group]]\nname = 'g'\ntopics = ['acme']\n");
        EditorRig rig(before);
        rig.open<ui::WatchEditor>("")->duplicate("acme");
        QCOMPARE(rig.control<QLineEdit>("root")->text(), "");
        rig.press("OK");
        WP_TRY_CONTAINS(rig.label("root.error"), " ");
        rig.type("root", rig.path("globex"));
        rig.saveAndClose();

        const WatchConfig& copy = *rig.config().watch("acme 2");
        QVERIFY(copy.id != "acme-1" && copy.group.empty() && copy.expectations.size() == 1);
        QCOMPARE(toText(copy.root.path), rig.path("globex"));
        QCOMPARE(std::get<CommandStep>(copy.actions.at(0).settings).env.at("A"), "b");
        QCOMPARE(rig.fileText().count("minimum_age_ms = 7000"), 2);
        QVERIFY2(rig.fileText().startsWith(before.section("[[group]]", 0, 0)), qPrintable(rig.fileText()));
    }

    void aTopicIsMadeInPlaceAndStartsWithItsGroup()
    {
        EditorRig rig(withDefaults("[[watch]]\nname = 'books'\nroot = '@/in'\n"));
        rig.open<ui::GroupEditor>("");
        rig.type("name", "risk");
        auto* topics = rig.control<QListWidget>("topics");
        topics->item(0)->setCheckState(Qt::Checked);
        rig.press("New topic…");
        rig.type("root", rig.path("trades"));
        rig.press("OK");
        QTRY_COMPARE_WITH_TIMEOUT(topics->count(), 2, patienceMs);
        QVERIFY(!rig.config().watch("trades")->enabled);
        rig.saveAndClose();

        QCOMPARE(rig.config().group("risk")->topics, (std::vector<std::string>{"books", "trades"}));
        QCOMPARE(rig.config().group("risk")->required, std::vector<std::string>{"books"});
        QVERIFY(rig.config().watch("trades")->enabled);
    }

    void theBatchKeyIsTriedOnRealNames()
    {
        EditorRig rig(
            withDefaults("[[watch]]\nname = 'books'\nroot = '@/in'\n[[watch]]\nname = 'trades'\nroot = '@/t'\n"
                         "[[group]]\nname = 'g'\ntopics = ['books', 'trades']\n"));
        rig.scratch.write("in/books_20260301.csv", "1");
        rig.scratch.write("t/trades-0301.csv", "1");
        rig.open<ui::GroupEditor>("g");
        rig.type("batch_key", R"(_(\d{8}))");
        const QAbstractItemModel* keys = rig.control<QTreeView>("keyPreview")->model();
        QTRY_COMPARE_WITH_TIMEOUT(keys->index(0, 1).data(), "20260301", patienceMs);
        QCOMPARE(keys->index(1, 1).data(), "No key");
        rig.type("batch_key", R"((\d{4})\.csv)");
        QTRY_COMPARE_WITH_TIMEOUT(keys->index(1, 1).data(), "0301", patienceMs);
    }

    void aNewWatchIsTestedThroughTheOfferedShell()
    {
        EditorRig rig(withDefaults({}));
        rig.scratch.write("in/$(echo x) y.csv", "abc");
        rig.open<ui::WatchEditor>("")->setFolder(rig.scratch.path("in"));
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 1");
        rig.turnTo("Actions");
        rig.press("Run a program");
        rig.type("argv", "echo {short_filename} | rev");
        WP_VERIFY_CONTAINS(rig.allText(), "\"|\" needs a shell");
        rig.press("Use a shell");
        QCOMPARE(rig.control<QLineEdit>("argv")->text(), R"(sh -c 'echo "$1" | rev' sh {short_filename})");

        rig.press("Test on a copy…");
        const auto* report = rig.control<QPlainTextEdit>("testRunDialog");
        QVERIFY(!rig.allText().contains("shell"));
        rig.press("Run");
        WP_TRY_CONTAINS(report->toPlainText(), "vsc.y )x ohce($");
        QVERIFY(rig.config().watches.empty());
    }

    void aTestFillsTheFieldsOfABatch()
    {
        EditorRig rig(withDefaults("[[watch]]\nname = 'w'\nroot = '@/in'\n"
                                   "[[watch.action]]\ntype = 'command'\nargv = ['test', '-n', '{batch_id}']\n"
                                   "[[watch.action]]\ntype = 'move'\nto = '@/done/{batch_key}'\n"
                                   "[[group]]\nname = 'g'\ntopics = ['w']\nbatch_key = '_(\\d+)'\n"));
        rig.scratch.write("in/a_42.csv", "1");
        rig.open<ui::WatchEditor>("w");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 1");
        rig.turnTo("Actions");
        const QPlainTextEdit* report = rig.testOnACopy();
        WP_TRY_CONTAINS(report->toPlainText(), rig.path("done/42"));
    }

    void aStepSaysWhereItsFolderIsAndWhatItSkips()
    {
        EditorRig rig(withDefaults("[[connection]]\nname = 'acme'\ntype = 'sftp'\nhost = '127.0.0.1'\nport = PORT\n"
                                   "[[watch]]\nname = 'w'\nconnection = 'acme'\nroot = 'out'\n[[watch.action]]\ntype = "
                                   "'move'\nto = 'done'\n")
                          .replace("PORT", QString::number(freeLoopbackPort())));
        rig.open<ui::WatchEditor>("w");
        rig.turnTo("Actions");
        WP_TRY_CONTAINS(rig.label("to.note"), "on the server acme");
        const QCheckBox* deleted = rig.control<ui::Field>("on")->findChildren<QCheckBox*>().last();
        QVERIFY(!deleted->isChecked() && !deleted->isEnabled());

        rig.press("Download the file");
        WP_TRY_CONTAINS(rig.label("to.note"), "on the computer");
        rig.press("Call a webhook");
        QVERIFY(deleted->isChecked() && deleted->isEnabled());
    }

    void aConnectionIsListedUnderTheNameItIsGiven()
    {
        EditorRig rig;
        rig.open<ui::ConnectionsDialog>();
        rig.type("name", "acme");
        QCOMPARE(rig.dialog->findChild<QListWidget*>()->currentItem()->text(), "acme");
    }

    void messagesUseTheEditorsLabels()
    {
        EditorRig rig;
        QHash<QString, QString> unseen = ui::labelsOfKeys();
        const auto lookThrough = [&](const QDialog* editor) {
            QStringList texts;
            for (const QWidget* widget : editor->findChildren<QWidget*>())
                texts += widget->property("text").toString();
            unseen.removeIf([&](const auto& label) {
                return editor->findChild<ui::Field*>(label.key()) && texts.contains(label.value());
            });
        };
        lookThrough(rig.open<ui::WatchEditor>(""));
        lookThrough(rig.open<ui::GroupEditor>(""));
        lookThrough(rig.open<ui::ConnectionsDialog>());
        QCOMPARE(unseen.keys(), QStringList());

        QCOMPARE(ui::inWindowWords("It must be 5 s old (minimum_age_ms). Set age_from = \"OBSERVED\"."),
                 "It must be 5 s old (" + QLocale().quoteString("Minimum age") + "). Set " +
                     QLocale().quoteString("Count age from") + " → " + QLocale().quoteString("When it was first seen") +
                     ".");
        const QString dated = ui::inWindowWords("Its CREATED event was delivered at 2026-03-01T08:15:00.250Z.");
        QVERIFY2(!dated.contains("CREATED") && !dated.contains("T08"), qPrintable(dated));
        const QString names =
            "\"my done_file\", /in/done_file, done_file.csv, CREATED_1 and x_2026-03-01T08:15:00Z stay.";
        QCOMPARE(ui::inWindowWords(names), names);
    }
};

WP_SUITE(TestSettingUp)

} // namespace wp::test

#include "test_setting_up.moc"
