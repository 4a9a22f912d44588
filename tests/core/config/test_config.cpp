#include "base/text.h"
#include "build_info.h"
#include "config/settings.h"
#include "platform/hung_paths.h"
#include "platform/storage.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <filesystem>

namespace wp::test {

class TestConfig : public QObject {
    Q_OBJECT

    static constexpr const char* oneWatch = "[[watch]]\nname = 'w'\nroot = 'in'\n";
    static constexpr const char* twoTopics =
        "[[watch]]\nname = 'a'\nroot = 'a'\n[[watch]]\nname = 'b'\nroot = 'b'\n[[group]]\nname = 'g'\n";

    static QString describeAll(const ResolvedConfig& resolved, bool warnings = false)
    {
        QStringList lines;
        for (const ConfigFault& fault : resolved.faults) {
            if (fault.isWarning == warnings)
                lines += fault.describe("f");
        }
        return lines.join(u'\n');
    }

private slots:
    void defaultsAreThePublishedOnes()
    {
        const Scratch home;
        const Config config = home.config(std::string(twoTopics) + "topics = ['a']");
        const WatchConfig& watch = config.watches[1];
        QCOMPARE(watch.id, "b");
        QCOMPARE(watch.stateDir, home.path(".local/state/watchpost"));
        QVERIFY(watch.events == (std::set{RecordKind::Created, RecordKind::Modified}));
        QVERIFY(watch.readiness == (ReadinessConfig{true, 2, 1000ms, 2000ms, AgeFrom::Modified, 0}));
        QVERIFY(watch.pollingInterval == 5s && watch.reconciliationInterval == 1min && watch.checkpointInterval == 5s);
        QVERIFY(watch.retryAttempts == 8 && watch.maximumUndelivered == 100'000 && watch.holdDeletionsOver == 500);
        const GroupConfig& group = config.groups[0];
        QVERIFY(group.pollingDelay == 500ms && group.addedDelay == 5s && group.minimumDelay == 30s &&
                group.maximumDelay == 120s);
        QVERIFY(config.watches[0].pollingInterval == 500ms && config.watches[0].batched);
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne_data()
    {
        const QString clean =
            "[[watch]]\nname = 'w'\nroot = 'Eingänge'\npattern_syntax = 'WILDCARD'\nrecursive = true\n"
            "first_start = 'EMIT_EXISTING'\nminimum_age_ms = 500\nevents = ['DELETED']\n";
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("saved");
        const auto add = [&](const char* name, const QByteArray& saved) {
            QTest::newRow(name) << clean.toUtf8() << saved;
        };
        const auto changed = [&](const QString& from, const QString& to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        add("byte-order mark", "\xEF\xBB\xBF" + clean.toUtf8());
        add("CRLF", changed("\n", "\r\n"));
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(clean));
        add("small letters", changed("EMIT_EXISTING", "emit existing").replace("WILDCARD", "Wildcard"));
        add("True", changed("true", "True"));
        add("spaces in values", changed("= '", "= ' ").replace("'\n", " '  \n"));
        add("non-breaking spaces", changed(" = ", "\u00A0=\u00A0"));
        add("number as text", changed("500", "' 500'"));
        add("seconds", changed("500", "'0.5 S'"));
        add("one for a list", changed("['DELETED']", "'deleted'"));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, saved);
        const Scratch home;
        QVERIFY(home.config(saved.toStdString()) == home.config(clean.toStdString()));
    }

    void droppingASpaceNeverExcludesEverything()
    {
        const Config config = Scratch().config(oneWatch + std::string("pattern_syntax = 'WILDCARD'\ninclude = '* '\n"
                                                                      "exclude = [' *', ' *.tmp ']"));
        QCOMPARE(config.watches.at(0).filter.include, QStringList{"*"});
        QCOMPARE(config.watches.at(0).filter.exclude, (QStringList{" *", "*.tmp"}));
    }

    void aFaultNamesItsLineKeyAndFix_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("where");
        QTest::addColumn<QString>("fix");
        const auto watch = [](const char* name, const char* keys, const QString& where, const QString& fix) {
            QTest::newRow(name) << QByteArray(oneWatch) + keys << where << fix;
        };
        const auto group = [](const char* name, const char* keys, const QString& where, const QString& fix) {
            QTest::newRow(name) << QByteArray(twoTopics) + keys << where << fix;
        };
        watch("unknown key", "recursve = true", "f:4: watch \"w\": recursve", "\"recursive\"");
        watch("unit in a number", "parallel = '2s'", "f:4: watch \"w\": parallel", "digits only");
        watch("unknown unit", "minimum_age_ms = '2 weeks'", "minimum_age_ms", "\"1d\"");
        watch("decimal comma", "minimum_age_ms = '1,5h'", "minimum_age_ms", "\"1.5h\"");
        watch("size as a time", "minimum_age_ms = '2MB'", "minimum_age_ms", "length of time");
        watch("ambiguous size", "minimum_size = '10M'", "minimum_size", "\"10MB\"");
        watch("time out of range", "minimum_age_ms = '400d'", "minimum_age_ms", "out of range");
        watch("blank state folder", "state_dir = '${A}'\n[variables]\nA = ' '", "state_dir", "new history");
        QTest::newRow("blank root") << QByteArray("[variables]\nA = ''\n[[watch]]\nname = 'w'\nroot = '${A}'") << "root"
                                    << "own folder";
        watch("blank for all", "[defaults]\nstate_dir = '${A:-}'", "state_dir", "new history");
        watch("a shell's default", "action = [{ type = 'command', argv = ['sh', '-c', 'ls ${1:-x}'] }]", "argv", "$${");
        group("blank folder of a group", "topics = ['a']\nstate_dir = '${A:-}'", "state_dir", "new history");
        watch("thousands point", "minimum_age_ms = 5.000", "minimum_age_ms", "whole number");
        watch("range", "stability_checks = 0", "stability_checks", "from 1 to");
        watch("choice", "strategy = 'poling'", "strategy", "\"POLLING\"");
        watch("no events", "events = []", "events", "at least one");
        watch("wildcard as regex", "include = '*.csv'", "include", "WILDCARD");
        watch("variable", "state_dir = '${NOT_SET}'", "state_dir", "NOT_SET");
        watch("id", "id = '../x'", "id", "letters");
        watch("state inside", "state_dir = 'in/state'", "state_dir", "outside");
        watch("duration", "maximum_run_time = 30", "maximum_run_time", "30m");
        watch("marker", "done_file = '{name}.ok'", "done_file", "{stem}.ok");
        watch("unquoted", "include = *.csv", "f:4: include", "quotes");
        watch("backslash", "include = \"a\\.csv\"", "f:4: include", "single quotes");
        watch("Latin-1", "include = 'M\xFCller'", "f:", "UTF-8");
        watch("CR alone", "parallel = 2\rrecursive = true", "f:4", "line ends");
        watch("same name", oneWatch, "f:5", "another name");
        watch("loop", "[[watch.action]]\ntype = 'copy'\nto = 'in'", "f:6: watch \"w\", action 1: to",
              "exclude_folders");
        watch("loop through a field", "[[watch.action]]\ntype = 'append'\nfile = '{filename}.log'", "file", "again");
        watch("token in a URL", "[[watch.action]]\ntype = 'nats'\nurl = 'nats://t@h'\nsubject = 's'", "url", "secret");
        watch("authority without TLS", "[[watch.action]]\ntype = 'webhook'\nurl = 'http://h'\nca_file = 'c'", "ca_file",
              "https://");
        QTest::newRow("URI to move to")
            << QByteArray("[[watch]]\nname = 'w'\nroot = 'sftp://u@h/in'\nfailed_dir = 'sftp://u@h/bad'")
            << "failed_dir"
            << "no URI";
        watch("misplaced key", "[[watch.action]]\ntype = 'copy'\nto = 'x'\nparallel = 2", "parallel", "[[watch]]");
        watch("argv as text", "[[watch.action]]\ntype = 'command'\nargv = 'ls -l'", "argv", "one item for each");
        watch("deadline", "[[watch.expect]]\nby = '7.30'", "by", "07:30");
        watch("zone", "[[watch.expect]]\nby = '07:30'\ntimezone = 'Europe/Berln'", "timezone", "Europe/Berlin");
        const auto expect = [&](const char* name, const QByteArray& keys, const QString& where, const QString& fix) {
            watch(name, ("[[watch.expect]]\n" + keys).constData(), where, fix);
        };
        expect("no time", "count = 2", "by", "every");
        expect("hour 25", "by = '25:00'", "by", "07:30");
        expect("start", "by = '07:30'\nfrom = '7 pm'", "from", "07:30");
        expect("by and every", "by = '07:30'\nevery = '1h'", "every", "either");
        expect("period in words", "every = 'hourly'", "every", "30m");
        expect("long period", "every = '25h'", "every", "a day");
        expect("period that never fits", "every = '2h'\nfrom = '09:00'\nuntil = '11:00'", "every", "midnight");
        expect("grace without period", "by = '07:30'\ngrace_ms = 5", "grace_ms", "every");
        expect("day 0", "by = '07:30'\nday_of_month = [0]", "day_of_month", "-1");
        expect("day 32", "by = '07:30'\nday_of_month = [32]", "day_of_month", "-31 to 31");
        expect("business day 6 of 5", "by = '07:30'\nday_of_month = [6]\nbusiness_days = true\ndays = ['MON']",
               "day_of_month", "lower");
        expect("unknown date", "by = '07:30'\npattern = 'a{date:%Y}'", "pattern", "{due:%Y%m%d}");
        watch("pause", "pause = ['02:00-25:00']", "pause", "SAT 22:00");
        watch("pause of no length", "pause = ['02:00-02:00']", "pause", "SAT 22:00");
        watch("zone of a watch", "timezone = 'Mars'", "timezone", "Europe/Berlin");
        const QByteArray server = "[[connection]]\nname = 'm'\ntype = 'smtp'\nhost = 'h'\n";
        const auto alert = [&](const char* name, const QByteArray& keys, const QString& where, const QString& fix) {
            watch(name, (server + "from = 'a@b'\n[[on_alert]]\ntype = 'email'\nconnection = 'm'\n" + keys).constData(),
                  where, fix);
        };
        watch("sender", (server + "from = 'watchpost'").constData(), "from", "@example.com");
        watch("user without secret", (server + "from = 'a@b'\nuser = 'u'").constData(), "secret", "both");
        watch("mail server as a source", ("connection = 'm'\n" + server + "from = 'a@b'").constData(), "connection",
              "no folders");
        alert("no recipient", "recipients = []", "recipients", "required");
        alert("header in an address", "recipients = [\"a@b\\r\\nBcc: c@d\"]", "recipients", "@example.com");
        alert("two addresses in one", "recipients = ['a@b, c@d']", "recipients", "not one");
        alert("unknown watch", "recipients = 'a@b'\nwatches = ['x']", "watches", "\"x\"");
        alert("unknown kind", "recipients = 'a@b'\nkinds = ['LAT']", "kinds", "\"LATE\"");
        alert("attachment of an alert", "recipients = 'a@b'\nattach = true", "attach", "one file");
        watch("field outside quotes", "[[watch.action]]\ntype = 'webhook'\nurl = 'http://h'\nbody = '{\"a\": {stem}}'",
              "body", "double quotes");
        watch("heartbeat", "[heartbeat]\nurl = 'monitor'", "heartbeat: url", "https://");
        group("unknown topic", "topics = ['a', 'c']", "topics", "\"c\"");
        group("repeated topic", "topics = ['a', 'a']", "topics", "twice");
        group("two groups", "topics = ['a']\n[[group]]\nname = 'h'\ntopics = ['a']", "group \"h\": topics",
              "one group");
        group("minimum above maximum", "topics = ['a']\nbatch_max_delay_ms = 5", "batch_max_delay_ms",
              "batch_min_delay_ms");
        group("required outside", "topics = ['a']\nrequired = ['b']", "required", "topics");
        group("no capture", "topics = ['a']\nbatch_key = '\\d+'", "batch_key", "exactly one");
        QTest::newRow("single brackets") << QByteArray("[watch]\nname = 'w'\nroot = 'in'") << "f:1" << "[[watch]]";
        QTest::newRow("newer version") << QByteArray("version = 2") << "version" << "update";
    }

    void aFaultNamesItsLineKeyAndFix()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QString, where);
        QFETCH(QString, fix);
        const QString errors = describeAll(Scratch().resolve(toml.toStdString()));
        WP_VERIFY_CONTAINS(errors, where);
        WP_VERIFY_CONTAINS(errors, fix);
        QVERIFY2(!errors.contains(u'\n'), qPrintable(errors));
    }

    void everyFaultIsReportedAndNoSecretIsEchoed()
    {
        const QString errors = describeAll(
            Scratch().resolve("[[watch]]\nname = 'w'\nroot = 'sftp://u:hunter2@h/in'\nparallel = 0\n"
                              "[[watch.action]]\ntype = 'webhook'\nurl = 'https://u:hunter2@h/'\nsecret = 'hunter2'"));
        QCOMPARE(errors.count(u'\n'), 3);
        QVERIFY2(!errors.contains("hunter2"), qPrintable(errors));
    }

    void variablesComeFromTheFileThenTheEnvironment()
    {
        const Scratch home;
        const WatchConfig watch =
            home.config(
                    "[variables]\nDATA = '${HOME}/d'\nAGE = 7\n[[watch]]\nname = 'w'\nroot = '${DATA}/100%20$${x}'\n"
                    "minimum_age_ms = '${AGE}'\nstate_dir = '~/s'\n[[watch.action]]\ntype = 'command'\n"
                    "argv = ['${AGE}', ' ${WATCHPOST_SIZE}']")
                .watches[0];
        QCOMPARE(watch.root.path, home.path("d/100%20${x}"));
        QCOMPARE(watch.stateDir, home.path("s"));
        QCOMPARE(watch.readiness.minimumAge.count(), 7);
        QCOMPARE(std::get<CommandStep>(watch.actions[0].settings).argv,
                 (std::vector<std::string>{"7", " ${WATCHPOST_SIZE}"}));
    }

    void timesAndSizesTakeUnits()
    {
        const auto readinessOf = [](const std::string& keys) {
            return Scratch().config(oneWatch + keys).watches[0].readiness;
        };
        for (const auto& [text, time] :
             {std::pair<std::string, Millis>{"30s", 30s}, {"5m", 5min}, {"1.5h", 90min}, {"1d", 24h}})
            QCOMPARE(readinessOf("minimum_age_ms = '" + text + "'").minimumAge, time);
        for (const auto& [text, size] : {std::pair<std::string, int64_t>{"10MB", 10'000'000},
                                         {"10MiB", 10 << 20},
                                         {"1.5 kb", 1500},
                                         {"7B", 7},
                                         {"2TiB", int64_t{2} << 40}})
            QCOMPARE(readinessOf("minimum_size = '" + text + "'").minimumSize, size);
    }

    void aDefaultStandsInForAVariableThatIsUnsetOrBlank()
    {
        const auto expanded = [](const QString& text) {
            return must(expandVariables(text, {{"OWN", "${OWN:-mine}"}}, {{"SET", "s"}, {"BLANK", ""}}, "WATCHPOST_"));
        };
        QCOMPARE(expanded("${SET:-${UNSET}} ${BLANK:-b} ${UNSET:-}."), "s b .");
        QCOMPARE(expanded("${UNSET:-${SET}/{date:%Y}}/x"), "s/{date:%Y}/x");
        QCOMPARE(expanded("${OWN} ${WATCHPOST_SIZE:-0}"), "mine ${WATCHPOST_SIZE:-0}");
    }

    void theStepsOfAWatchReplaceThoseOfTheDefaults()
    {
        const Config config =
            Scratch().config("[[defaults.action]]\ntype = 'copy'\nto = 'c'\n[[watch]]\nname = 'a'\nroot = 'a'\n"
                             "[[watch]]\nname = 'b'\nroot = 'b'\naction = [{ type = 'delete' }]\n[[watch]]\nname = "
                             "'n'\nroot = 'n'\naction = []");
        QStringList steps;
        for (const WatchConfig& watch : config.watches) {
            for (const ActionConfig& step : watch.actions)
                steps += toText(watch.name) + " " + step.type();
        }
        QCOMPARE(steps, (QStringList{"a copy", "b delete"}));
    }

    void faultsEndWhereNobodyWouldReadOn()
    {
        std::string toml;
        for (int number = 0; number < 3000; ++number)
            toml += "[[watch]]\nname = 'w" + std::to_string(number) + "'\nrot = 'in'\n";
        const ResolvedConfig resolved = Scratch().resolve(toml);
        QCOMPARE(resolved.config.watches.size(), size_t{3000});
        QCOMPARE(resolved.faults.size(), size_t{1001});
        WP_VERIFY_CONTAINS(resolved.faults.back().message, "not listed");
    }

    void variablesCannotLoopOrExplode()
    {
        QVERIFY(!expandVariables(QString("${A:-").repeated(5000) + QString("}").repeated(5000), {}, {}));
        QVERIFY(!expandVariables("${A}", {{"A", "${B}"}, {"B", "${A}"}}, {}));
        VariableMap doubling = {{"V0", "x"}};
        for (int level = 1; level <= 30; ++level)
            doubling[filled("V%1", level)] = filled("${V%1}${V%1}", level - 1);
        QVERIFY(!expandVariables("${V30}", doubling, {}));
    }

    void aStateFolderIsComparedByRealComponents()
    {
        const Scratch home;
        std::filesystem::create_directory_symlink(home.makeFolder("in"), home.path("link"));
        QVERIFY(!home.resolve(std::string(oneWatch) + "state_dir = 'link/s'").isValid());
        QVERIFY(home.resolve(std::string(oneWatch) + "state_dir = 'in-state'").isValid());
    }

    void aPathThatMayLeadToAnotherMountIsNotTakenForLocal()
    {
        const Scratch home;
        std::filesystem::create_directory_symlink(home.makeFolder("in"), home.path("link"));
        const LocalPaths paths;
        QCOMPARE(paths.isLocal(home.path("in/not/yet")), paths.isLocal(home.path()));
        for (const std::string& path :
             {home.path("link"), home.path("link/a"), home.path("in/../link"), std::string("/proc/1")})
            QVERIFY2(!paths.isLocal(path), path.c_str());
    }

    void aDestinationThatIsNotWatchedIsFine()
    {
        const std::string step = "\n[[watch.action]]\ntype = 'move'\nto = 'in/done/{date}'";
        QVERIFY(Scratch().resolve(oneWatch + step).isValid());
        QVERIFY(Scratch().resolve(oneWatch + ("recursive = true\nexclude_folders = 'done'" + step)).isValid());
        QVERIFY(!Scratch().resolve(oneWatch + ("recursive = true" + step)).isValid());
    }

    void aFieldInsideAShellScriptIsWarnedOf()
    {
        const auto warnings = [](const std::string& argv) {
            return describeAll(Scratch().resolve(oneWatch + ("[[watch.action]]\ntype = 'command'\nargv = " + argv)),
                               true);
        };
        WP_VERIFY_CONTAINS(warnings("['/bin/bash', '-ec', 'load {filename}']"), "\"$1\\\"");
        QVERIFY(!warnings("['sh', '-c', 'load \"$1\" {}', 'sh', '{filename}']").contains("argv"));
    }

    void anOversizedFileIsRefused()
    {
        const Scratch home;
        WP_VERIFY_CONTAINS(loadConfigFile(home.write("big", std::string(maximumConfigBytes + 1, '#'))).describeErrors(),
                           "8 MiB");
    }

    void theReferencePageIsCurrent()
    {
        QCOMPARE(toText(must(DiskStorage().readAll(joinPath(sourceFolder, "docs/settings.md"), maximumConfigBytes))),
                 settingsReference());
    }
};
WP_SUITE(TestConfig)

} // namespace wp::test

#include "test_config.moc"
