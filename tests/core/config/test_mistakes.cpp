#include "base/text.h"
#include "config/name_filter.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace wp::test {

class TestMistakes : public QObject {
    Q_OBJECT

    static QByteArray watchWith(const QByteArray& keys, const QByteArray& name = "w", const QByteArray& root = "in")
    {
        return "[[watch]]\nname = '" + name + "'\nroot = '" + root + "'\n" + keys + "\n";
    }

    static QByteArray wildcard(const QByteArray& keys) { return "pattern_syntax = 'WILDCARD'\n" + keys + "\n"; }
    static QByteArray regexp(const QByteArray& keys) { return "pattern_syntax = 'REGEXP'\n" + keys + "\n"; }
    static QByteArray step(const QByteArray& keys) { return "[[watch.action]]\n" + keys + "\n"; }
    static QByteArray command(const QByteArray& argv) { return step("type = 'command'\nargv = " + argv); }
    static QByteArray moveTo(const QByteArray& folder) { return step("type = 'move'\nto = '" + folder + "'"); }

    static QByteArray server(const QByteArray& keys)
    {
        return "[[connection]]\nname = 'p'\ntype = 'sftp'\nhost = 'h'\n" + keys + "\n";
    }

    /// A line for each fault, but for the one about the scratch folder being temporary.
    static QString faultsOf(const QByteArray& toml)
    {
        const Scratch home;
        home.write("key", "x");
        home.write("empty.csv", "");
        home.write("header.csv", "Holidays 2026\nDate;Name\n");
        home.write("days.csv", "2026-12-25\n");
        std::filesystem::permissions(home.write("my tools/load", "#!/bin/sh\n"), std::filesystem::perms::owner_all);
        std::filesystem::create_directory_symlink(home.makeFolder("in"), home.path("link"));
        QStringList lines;
        for (const ConfigFault& fault : home.resolve(toml.toStdString()).faults) {
            if (!fault.message.contains("temporary folder"))
                lines += (fault.isWarning ? "" : "error: ") + fault.key + ": " + fault.message;
        }
        return lines.join(u'\n');
    }

private slots:
    void aMistakeIsWarnedOfUnderItsKeyWithTheRightForm_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("advice");
        const auto file = [](const QByteArray& toml, const char* key, const char* advice) {
            QTest::newRow(toml.simplified().constData()) << toml << key << advice;
        };
        const auto watch = [&](const QByteArray& keys, const char* key, const char* advice) {
            file(watchWith(keys), key, advice);
        };
        for (const char* list : {"*.txt, *.hl7", "*.txt;*.hl7", "*.txt|*.hl7", "*.txt *.hl7", "*.{txt,hl7}"})
            watch(wildcard("include = '" + QByteArray(list) + "'"), "include", R"(["*.txt", "*.hl7"])");
        watch(wildcard("exclude = ['*.bak', 'PAY*,INV*']"), "exclude", R"(["PAY*", "INV*"])");
        watch(wildcard("include = 'a[0-9].txt'"), "include", "a?.txt");
        watch(wildcard("include = '*.[Cc][Ss][Vv]'"), "include", R"("*.CSV", and set ignore_case)");
        for (const char* negation : {"[!.]*", "!*.tmp"})
            watch(wildcard("include = '" + QByteArray(negation) + "'"), "include", "into exclude");
        watch(wildcard("exclude = ['.tmp', '.bak']"), "exclude", "'*.bak'");
        watch(wildcard("include = 'csv'"), "include", "'*.csv'");
        watch(wildcard("exclude_folders = 'tmp, archive'"), "exclude_folders", R"(["tmp", "archive"])");
        watch(regexp(R"(include = '\.csv$')"), "include", R"('.*\.csv')");
        watch(regexp("include = '^PAY_'"), "include", "'PAY_.*'");
        watch(wildcard("[[watch.expect]]\nby = '07:30'\npattern = 'P{due:%d}*.{a,b}'"), "pattern",
              R"(a deadline for each: ["P{due:%d}*.a", "P{due:%d}*.b"])");
        watch(regexp("[[watch.expect]]\nby = '07:30'\npattern = 'P_{due}_*.csv'"), "pattern", R"('P_{due}_.*\.csv')");
        for (const char* expression : {R"(.*\.txt)", "^a*", "PAY_.*", ".*.csv", "*.(csv|txt)"})
            watch(wildcard("include = '" + QByteArray(expression) + "'"), "include", "REGEXP");
        watch(wildcard("include = 'a_{date}.csv'"), "include", "a_*.csv");
        watch(wildcard("include = '.csv'"), "include", "'*.csv'");
        watch(wildcard("include = '**/*.csv'"), "include", "one name");
        watch(wildcard(moveTo("out") + "when = '*.a,*.b'"), "when", "list");
        watch(wildcard("[[watch.expect]]\nby = '07:30'\npattern = 'a[0-9]'"), "pattern", "a?");
        watch(regexp("include = 'PAY_*.csv'"), "include", R"('PAY_.*\.csv')");
        watch(regexp(R"(include = 'PAY_*\.csv')"), "include", R"('PAY_.*\.csv')");
        watch(regexp("exclude = 'tmp*'"), "exclude", "WILDCARD");
        watch(regexp("include = 'PAY_??.csv'"), "include", "WILDCARD");
        watch(regexp(R"(include = '.*\.txt, .*\.hl7')"), "include", "list");

        watch(moveTo("out/{customer}"), "to", "(?<customer>");
        watch(moveTo("out/{date:YYYY}"), "to", "{date:%Y-%m}");
        watch(moveTo("out") + "as = '{filename:base}'", "as", ":stem");
        watch(moveTo("out") + "as = '{name}.bak'", "as", "nearest is {short_filename}");
        watch(moveTo("out") + "as = '{stem}.{ext}'", "as", "nearest is {filename:extension}");
        watch(moveTo("out") + "as = '{filename}.bak'", "as", "Write {short_filename}");
        watch("failed_dir = 'bad/{Date}'", "failed_dir", "{date}");
        watch(command("['echo', '{file_name}']"), "argv", "nearest is {filename}");
        watch(command("['echo', '{ filename }']"), "argv", "nearest is {filename}");
        watch(command("['echo', '{batch_key}']"), "argv", "[[group]]");
        watch(command("['echo', '{output}']"), "argv", "produces");
        watch(command("['sh', '-c', 'ls /srv/{customer}']"), "argv", "{customer}");
        watch(command("['echo']") + "env = { A = '{sise}' }", "env", "{size}");
        watch(step("type = 'webhook'\nurl = 'http://h'\nbody = '{\"a\": \"{wacth}\"}'"), "body", "{watch}");
        watch("[[group]]\nname = 'g'\ntopics = ['w']\nafter = [{ type = 'command', argv = ['echo', '{filename}'] }]",
              "argv", "{batch_id}");
        watch("[[on_alert]]\ntype = 'command'\nargv = ['echo', '{mesage}']", "argv", "{message}");

        watch(command("['gzip -k {filename}']"), "argv", R"(["gzip", "-k", "{filename}"])");
        watch(command("['/bin/ls -l']"), "argv", R"(["/bin/ls", "-l"])");
        watch(command("['ls', '-l {filename}']"), "argv", R"(["ls", "-l", "{filename}"])");
        watch(command("['cp', '{filename}', '~/backup/']"), "argv", R"("sh", "-c")");
        watch(command("['ls', '>out.txt']"), "argv", R"("sh", "-c")");
        watch(command("['cp', '{filename}', '$HOME/out']"), "argv", "${HOME}");
        watch(command("['no-such-program']"), "argv", "cannot be found");
        watch(command("['./key']"), "argv", "permissions");
        watch(command("['ls']") + "env = { PATH = '/nowhere' }", "argv", "cannot be found");

        file(watchWith("", "w", "$HOME/in"), "root", "${HOME}");
        file(watchWith("", "w", "%USERPROFILE%/in"), "root", "${USERPROFILE}");
        file(watchWith("", "w", R"(C:\in)"), "root", "Windows");
        file(watchWith("", "w", R"(\\nas\in)"), "root", "Windows");
        file(watchWith("", "w", "me@files:/in"), "root", "sftp://me@files/in");
        file(watchWith("", "w", "~in"), "root", "~/in");
        file(watchWith("", "w", "in/*.csv"), "root", "include");
        file("[variables]\nA = ''\n" + watchWith("state_dir = '${A}/state'"), "state_dir", "\"/state\"");
        file("[variables]\nA = ''\nS = '${A}/state'\n" + watchWith("state_dir = '${S}'"), "state_dir", "${A} is blank");
        file("[variables]\nA = ''\n" + watchWith("state_dir = 'state/${A}'"), "state_dir", "${A} is blank");
        file("[variables]\nA = ''\n" + watchWith("", "w", "sites/${A}/in"), "root", "${A} is blank");
        file(watchWith("", "w", "in/{date}"), "root", "its {date} is taken literally");
        watch(moveTo("/srv/$SITE/out"), "to", "${SITE}");
        file(server("key_file = 'lost'"), "key_file", "no file");
        file(server("secret = 'file:lost'"), "secret", "no file");
        watch(step("type = 'webhook'\nurl = 'https://h'\nca_file = 'lost'"), "ca_file", "no file");
        watch("[[watch.expect]]\nby = '07:30'\nholidays_file = 'lost'", "holidays_file", "no file");
        watch("[[watch.expect]]\nby = '07:30'\nholidays_file = 'empty.csv'", "holidays_file", "2026-12-25");
        watch("[[watch.expect]]\nby = '07:30'\nholidays_file = 'header.csv'", "holidays_file", "2026-12-25");

        const QByteArray mover = watchWith(wildcard("include = 'PAY_*'") + moveTo("out"));
        file(mover + watchWith(moveTo("other"), "v"), "root", "\"v\" also moves");
        file(mover + watchWith(step("type = 'delete'"), "v", "link"), "root", "\"w\" also moves");
        file(mover + watchWith(wildcard("include = '*.csv'") + moveTo("other"), "v"), "root", "PAY_x.csv");
        file(mover + watchWith(regexp(R"(include = '(PAY|INV)_\d{4}\.csv')") + moveTo("o"), "v"), "root",
             "PAY_1111.csv");
        file(watchWith("recursive = true\n" + moveTo("out")) + watchWith(moveTo("other"), "v", "in/sub"), "root",
             "\"v\"");
        file(mover + watchWith(moveTo("in"), "v", "out"), "to", "come back");
        file(mover + watchWith(moveTo("third"), "v", "out") + watchWith(step("type = 'copy'\nto = 'in'"), "u", "third"),
             "to", "come back");
    }

    void aMistakeIsWarnedOfUnderItsKeyWithTheRightForm()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QString, key);
        QFETCH(QString, advice);
        const QString faults = faultsOf(toml);
        WP_VERIFY_CONTAINS(faults, advice);
        for (const QString& line : faults.split(u'\n'))
            QVERIFY2(line.startsWith(key + ": "), qPrintable(line));
    }

    void whatIsRightGetsNoWarning_data()
    {
        QTest::addColumn<QByteArray>("toml");
        const auto file = [](const QByteArray& toml) { QTest::newRow(toml.simplified().constData()) << toml; };
        const auto watch = [&](const QByteArray& keys) { file(watchWith(keys)); };
        watch(wildcard("include = ['Smith, John*.pdf', '*, *.pdf', '[draft] *.txt', '*[1].pdf', 'a * b *.c', '*;1']"));
        watch(
            wildcard("exclude = ['.*', '.*.swp', '~$*', '*~', '* (1).*']\nexclude_folders = ['.git', '$RECYCLE.BIN']"));
        watch(
            regexp(R"(include = ['PAY_.*\.csv', 'a\d*\.csv', '[a-z]*\.txt', 'report.xlsx?', 'ab*c', '.*', 'a{1,3}'])"));
        watch(wildcard("[[watch.expect]]\nby = '07:30'\npattern = 'a_{due:%Y%m%d}.csv'\nholidays_file = 'days.csv'"));

        watch("fields = '(?<customer>\\w+)_'\n" + moveTo("out/{customer}/{date:%Y/%m}") + "as = '{local_file:sha256}'");
        watch(command("['echo', '{batch_key}', '{batch_id}']") + "[[group]]\nname = 'g'\ntopics = ['w']");
        watch(command("['cp', '{local_file}', '{output}']") + "produces = 'made/{filename:stem}'");
        watch(command(R"(['sh', '-c', 'find "$1" -exec ls {} +; echo ${WATCHPOST_SIZE} $${x} {a,b}; { ls; }', 'sh'])"));
        watch(command(R"(['sh', '-c', 'awk "{print}" "$1" | jq {name}', 'sh', '{filename}'])"));
        watch(command(R"(['echo', '%{http_code}', '@{u}', '\p{L}{2}', '{"a": 1}', '{}'])"));
        watch(command("['awk', '{print}', '{filename}']"));
        watch("[[group]]\nname = 'g'\ntopics = ['w']\non_failure = [{ type = 'command', argv = ['echo', '{error}'] }]");
        watch("[[on_alert]]\ntype = 'command'\nargv = ['echo', '{watch}: {title} ({state}). {message} {kind} {at}']");

        watch(command("['my tools/load', 'two words']"));
        watch(command("['sh', '-c', '$HOME/load ~/in >out.txt']"));
        watch(wildcard("exclude = ['.git', '.env', 'core', 'Smith, John']\nexclude_folders = ['tmp', 'old', '.tmp']"));
        file("[variables]\nA = ''\nB = '${A}'\n" +
             watchWith("state_dir = 'state${A}/${A:-}/${B:-x}'\nfailed_dir = '${A}'"));
        watch(command("['./load']") + "cwd = 'my tools'");
        watch(command("['~/my tools/{watch}']"));
        file(watchWith("", "w", "/mnt/c$/$Recycle.Bin/100%/a@b:c"));
        file(server("key_file = 'key'\nsecret = 'file:key'") + watchWith("connection = 'p'", "w", "C:/in"));
        file(server("secret = 'env:SET_ONLY_FOR_THE_SERVICE'"));

        const QByteArray mover = watchWith(wildcard("include = '*.csv'") + moveTo("out"));
        file(mover + watchWith(wildcard("include = '*.txt'") + moveTo("out"), "v"));
        file(mover + watchWith(wildcard("exclude = '*.csv'") + moveTo("out"), "v"));
        file(mover + watchWith(wildcard(moveTo("out") + "when = '*.pdf'"), "v"));
        file(mover + watchWith("enabled = false\n" + moveTo("other"), "v"));
        file(mover + watchWith(moveTo("other"), "v", "in/sub"));
        file(mover + watchWith(moveTo("archive"), "v", "out"));
        file(mover + watchWith(wildcard("include = '*.ack'") + moveTo("in"), "v", "out"));
    }

    void whatIsRightGetsNoWarning()
    {
        QFETCH(QByteArray, toml);
        QCOMPARE(faultsOf(toml), "");
    }

    void whySaysWhereTheOtherSyntaxWouldMatch()
    {
        const auto why = [](PatternSyntax syntax, const QString& pattern, const char* name) {
            return NameFilter({.syntax = syntax, .include = {pattern}}).rejection(name).value_or(Explanation()).message;
        };
        WP_VERIFY_CONTAINS(why(PatternSyntax::Regexp, "PAY_*.csv", "PAY_1.csv"), "pattern_syntax = \"WILDCARD\"");
        WP_VERIFY_CONTAINS(why(PatternSyntax::Wildcard, R"(.*\.txt)", "a.txt"), "pattern_syntax = \"REGEXP\"");
        QVERIFY(!why(PatternSyntax::Regexp, "PAY_*.csv", "INV_1.csv").contains("pattern_syntax"));
    }
};
WP_SUITE(TestMistakes)

} // namespace wp::test

#include "test_mistakes.moc"
