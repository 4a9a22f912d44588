#include "tests/support/suite.h"
#include "tests/ui/editor/editor_rig.h"
#include "ui/connections/connections_dialog.h"
#include "ui/editor/watch_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>

namespace wp::test {

/// What `check` warns of, and the units that the file may use, as the editors show them.
class TestLikelyMistakes : public QObject {
    Q_OBJECT

    static QString watchWith(const QString& keys)
    {
        return "version = 1\n[defaults]\nstate_dir = '@/state'\n[[watch]]\nname = 'w'\nroot = '@/in'\n" + keys + u'\n';
    }

private slots:
    void aWarningShowsBesideItsField_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const QString wildcards = "pattern_syntax = 'WILDCARD'\n";
        const QString command = "action = [{type = 'command', argv = ['true']}]";
        const QString move = "action = [{type = 'move', to = '@/done'}]";
        const QString other =
            "\n[[watch]]\nname = 'other'\nroot = '@/other'\naction = [{type = 'move', to = '@/done'}]";
        const auto row = [](const QString& keys, const QString& tab, const QString& key, const QString& typed,
                            const QString& expected) {
            QTest::newRow(qPrintable(key + u' ' + typed)) << keys << tab << key << typed << expected;
        };
        row(wildcards, "General", "include", "*.txt, *.hl7", "+ button");
        row(wildcards, "General", "exclude", "*.{txt,hl7}", "*.txt   *.hl7");
        row(wildcards + command, "Actions", "when", "a[0-9].txt", "[0-9]");
        row({}, "General", "include", "PAY_*.csv", "Wildcards");
        row({}, "General", "root", "$HOME/in", "HOME");
        row({}, "General", "root", "C:\\in", "Windows");
        row(move, "Actions", "to", "/srv/{customer}", "{customer}");
        row(command, "Actions", "argv", "cat {file_name}", "nearest");
        row(command, "Actions", "argv", "'gzip -k {filename}'", "gzip -k {filename}");
        row(command, "Actions", "argv", "no-such-program", "no-such-program");
        row("expect = [{by = '06:00'}]", "Deadlines", "holidays_file", "@/none.txt", "none.txt");
        row(move + other, "General", "root", "@/other", "other");
    }

    void aWarningShowsBesideItsField()
    {
        QFETCH(QString, keys);
        QFETCH(QString, tab);
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        EditorRig rig(watchWith(keys));
        rig.open<ui::WatchEditor>("w");
        rig.turnTo(tab);
        rig.type(key, typed.replace(u'@', rig.path()));
        WP_TRY_CONTAINS(rig.label(key + ".warning"), expected);
    }

    void aTabWithAWarningIsMarked()
    {
        EditorRig rig(watchWith("action = [{type = 'command', argv = ['no-such-program']}]"));
        const auto* tabs = rig.open<ui::WatchEditor>("w")->findChild<QTabWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(!tabs->tabIcon(1).isNull(), patienceMs);
        QVERIFY(tabs->tabIcon(0).isNull());
        rig.turnTo("Actions");
        rig.type("argv", "true");
        QTRY_VERIFY_WITH_TIMEOUT(tabs->tabIcon(1).isNull(), patienceMs);
    }

    void aMissingKeyFileIsWarnedOf()
    {
        EditorRig rig("version = 1\n[[connection]]\nname = 'c'\ntype = 'sftp'\nhost = '127.0.0.1'\n"
                      "key_file = '@/no-key'\nsecret = 'file:@/no-secret'\n");
        rig.open<ui::ConnectionsDialog>();
        WP_TRY_CONTAINS(rig.label("key_file.warning"), "no-key");
        WP_TRY_CONTAINS(rig.label("secret.warning"), "no-secret");
    }

    void unitsAreReadAndKept()
    {
        const QString before = watchWith("minimum_age_ms = '30s'\nminimum_size = '10MB'\nstop_grace_ms = '1.5h'\n"
                                         "stability_interval_ms = 2000");
        EditorRig rig(before);
        rig.open<ui::WatchEditor>("w");
        const auto shown = [&](const QString& key) {
            return rig.control<QLineEdit>(key)->text() + u' ' + rig.control<QComboBox>(key)->currentText();
        };
        QCOMPARE(shown("minimum_age_ms"), "30 seconds");
        rig.type("minimum_age_ms", "2.5");
        rig.turnTo("Advanced");
        QCOMPARE(shown("minimum_size"), "10 MB");
        QCOMPARE(shown("stop_grace_ms"), "90 minutes");
        rig.choose("minimum_size", "MiB");
        rig.type("stability_interval_ms", "5m");
        QCOMPARE(shown("stability_interval_ms"), "5 minutes");
        rig.saveAndClose();
        QCOMPARE(rig.fileText().replace(u'"', u'\''),
                 QString(before).replace("30s", "2.5s").replace("10MB", "10MiB").replace("2000", "'5m'"));
    }
};

WP_SUITE(TestLikelyMistakes)

} // namespace wp::test

#include "test_likely_mistakes.moc"
