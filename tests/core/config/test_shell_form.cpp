#include "base/text.h"
#include "config/resolve.h"
#include "config/steps/shell_form.h"
#include "model/fields.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace wp::test {

class TestShellForm : public QObject {
    Q_OBJECT

private slots:
    void findsSigns_data()
    {
        QTest::addColumn<QStringList>("argv");
        QTest::addColumn<QString>("sign");
        QTest::addColumn<bool>("isCertain");
        const auto row = [](const char* line, const char* sign = "", bool isCertain = false) {
            QTest::newRow(line) << QString(line).split(u' ') << QString(sign) << isCertain;
        };
        row("gzip -d | load", "|", true);
        row("load > out", ">", true);
        row("load && tidy", "&&", true);
        row("load 2>&1", "2>&1", true);
        row("load >>/var/log/load", ">>", true);
        row("rm /work/*.csv", "*");
        row("cp {filename} ~/out", "~", true);
        row("~/bin/load a~b a|b a>b");
        row("cut -d | -f 2");
        row("tr | ,");
        row("load --delimiter | {filename}");
        row("ssh host load | tail");
        row("/bin/bash -ec a|b bash * |");
    }

    void findsSigns()
    {
        QFETCH(QStringList, argv);
        QFETCH(QString, sign);
        QFETCH(bool, isCertain);
        QCOMPARE(shellWarning(argv, ShellSigns::All).section(u'"', 1, 1), sign);
        QCOMPARE(!shellWarning(argv, ShellSigns::Certain).isEmpty(), isCertain);
    }

    void onlyTheSignsReachTheShell()
    {
        QCOMPARE(shellForm({"psql", "-c", "select * from $t", "", "|", "tee", "~/{stem}.log", "{stem}*", "${LOG}"}),
                 (QStringList{"sh", "-c", R"(psql -c "select * from \$t" "" | tee ~/"$1".log "$1"* "$2")", "sh",
                              "{stem}", "${LOG}"}));
    }

    void fileNamesStayText()
    {
        const Scratch scratch;
        scratch.write("other.csv", "");
        const QStringList form =
            shellForm({"printf", "%s\\n", "<{short_filename}>", "it's `x`", "|", "cat", ">", "out"});
        for (const std::string name :
             {"a b.csv", "$(touch ran)", "`touch ran`", "\"; touch ran; \"", "'", "*.csv", "~", "a\nb\\"}) {
            Program program{.cwd = scratch.path("")};
            for (const QString& word : form)
                program.argv.push_back(expandFields(toBytes(word), {{"short_filename", name}}));
            runOrThrow(program);
            QCOMPARE(scratch.read("out"), "<" + name + ">\nit's `x`\n");
        }
        QVERIFY(!std::filesystem::exists(scratch.path("ran")));
    }

    void theReaderShowsTheSafeForm()
    {
        const Scratch scratch;
        const ConfigFile file = loadConfigFile(
            scratch.write("watchpost.toml", "version = 1\n[[watch]]\nname = 'w'\nroot = 'in'\naction = [{type = "
                                            "'command', argv = ['cat', '{filename}', '|', 'wc']}]\n"));
        QVERIFY(file.isValid());
        const auto warning = std::ranges::find(file.faults, "argv", &ConfigFault::key);
        QVERIFY(warning != file.faults.end());
        WP_VERIFY_CONTAINS(warning->message, R"(| wc)");
        WP_VERIFY_CONTAINS(warning->message, R"("sh", "{filename}"])");
    }
};

WP_SUITE(TestShellForm)

} // namespace wp::test

#include "test_shell_form.moc"
