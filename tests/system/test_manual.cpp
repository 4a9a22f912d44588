#include "base/text.h"
#include "build_info.h"
#include "platform/storage.h"
#include "tests/support/cli_rig.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <csignal>

namespace wp::test {

/// Keeps the README, docs/ and the help true, by trying what they show.
class TestManual : public QObject {
    Q_OBJECT

    static QString page(const QString& path)
    {
        return toText(must(DiskStorage().readAll(joinPath(sourceFolder, toBytes(path)), maximumConfigBytes)));
    }

    static QStringList pages()
    {
        QStringList paths = {"README.md"};
        for (const QString& name : QDir(toText(joinPath(sourceFolder, "docs"))).entryList({"*.md"}))
            paths += "docs/" + name;
        return paths;
    }

    /// The language and the text of each fenced block.
    static std::vector<std::pair<QString, QString>> blocksOf(const QString& path)
    {
        static const QRegularExpression fenced(R"(```(\w+)\n([\s\S]*?)```)");
        std::vector<std::pair<QString, QString>> blocks;
        for (const QRegularExpressionMatch& match : fenced.globalMatch(page(path)))
            blocks.emplace_back(match.captured(1), match.captured(2));
        return blocks;
    }

    /// An example may leave out its watch, and what another example on the page has set up.
    static QString completed(QString toml)
    {
        if (!toml.contains("[[watch]]"))
            toml.prepend("[[watch]]\nname = 'w'\nroot = 'in'\npattern_syntax = 'WILDCARD'\ntags = 'acme'\n");
        if (!toml.contains("[[connection]]"))
            toml += "[[connection]]\nname = 'partner'\ntype = 'sftp'\nhost = 'h'\n"
                    "[[connection]]\nname = 'mail'\ntype = 'smtp'\nhost = 'h'\nfrom = 'a@b'\n";
        return toml.contains("[variables]") ? toml : toml + "[variables]\nCHAT_URL = 'https://h'\n";
    }

    static Program typedAt(const Scratch& home, const QString& line)
    {
        const std::string path = parentPath(cliProgram({}).argv.front()) + ":/usr/bin:/bin";
        return {.argv = {"sh", "-c", toBytes(line)},
                .cwd = home.path(),
                .environment = {{"HOME", home.path()},
                                {"PATH", path},
                                {"XDG_CONFIG_HOME", std::nullopt},
                                {"XDG_STATE_HOME", std::nullopt}}};
    }

    /// Does what a page says, but for building. Each `run` goes on until the next, and the last is returned. TOML goes
    /// to the end of the configuration.
    static std::unique_ptr<BackgroundProgram> follow(const QString& path, const Scratch& home)
    {
        constexpr const char* config = ".config/watchpost/watchpost.toml";
        std::unique_ptr<BackgroundProgram> run;
        int runs = 0;
        for (const auto& [language, text] : blocksOf(path)) {
            if (language == "toml")
                home.write(config, home.read(config) + toBytes(text));
            for (const QString& line : language == "sh" ? text.split(u'\n', Qt::SkipEmptyParts) : QStringList()) {
                if (line.startsWith("watchpost-cli run")) {
                    run = std::make_unique<BackgroundProgram>(typedAt(home, "exec " + line),
                                                              home.path("log" + std::to_string(++runs)));
                    run->waitForLog("] ready");
                } else if (!line.startsWith("./dev")) {
                    runOrThrow(typedAt(home, line));
                }
            }
        }
        return run;
    }

private slots:
    void everyConfigurationExamplePassesCheck_data()
    {
        QTest::addColumn<QString>("toml");
        for (const QString& path : pages()) {
            int number = 0;
            for (const auto& [language, text] : blocksOf(path)) {
                if (language == "toml")
                    QTest::addRow("%s, example %d", qPrintable(path), ++number) << completed(text);
            }
        }
        for (const char* path : {"installer/data/example.toml", "installer/data/service.toml"})
            QTest::newRow(path) << page(path);
    }

    void everyConfigurationExamplePassesCheck()
    {
        static const QRegularExpression aboutThisMachine("There is no file|cannot be found|is a temporary folder");
        QFETCH(QString, toml);
        const CliRig rig;
        rig.write("watchpost.toml", toBytes(toml));
        for (const auto& fault : QJsonDocument::fromJson(rig.finish({"check", "--json"})->output().toUtf8()).array()) {
            const QString message = fault.toObject()["message"].toString();
            QVERIFY2(message.contains(aboutThisMachine), qPrintable(message));
        }
    }

    void theReadmeWorksAsPastedAndWhenTheFileChanges()
    {
        const Scratch home;
        const auto run = follow("README.md", home);
        const auto unzipped = [&] { return toText(runOrThrow(typedAt(home, "zcat incoming/a.csv.gz 2>&1; true"))); };
        QTRY_COMPARE_WITH_TIMEOUT(unzipped(), toText(home.read("incoming/a.csv")), 60'000);
        home.write("incoming/a.csv", "changed");
        QTRY_COMPARE_WITH_TIMEOUT(unzipped(), "changed", 60'000);
        QCOMPARE(run->end(SIGTERM), 0);
    }

    void gettingStartedWorksAsPasted()
    {
        const Scratch home;
        const auto run = follow("docs/getting-started.md", home);
        QTRY_VERIFY_WITH_TIMEOUT(!home.exists("scans/invoice.pdf"), 60'000);
        QCOMPARE(run->end(SIGTERM), 0);
        const auto archived = home.contents("archive");
        QVERIFY(archived.size() == 1 && archived.begin()->first.ends_with("/invoice.pdf"));
    }

    void everyLinkLeadsSomewhere()
    {
        static const QRegularExpression link(R"(\]\((?!http)([^)#]*)(?:#([^)]*))?\))");
        static const QRegularExpression heading(R"(\n#+ (.*))");
        static const QRegularExpression punctuation(R"([^\w -])");
        for (const QString& path : pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(page(path))) {
                const QString folder = path.left(path.lastIndexOf(u'/') + 1);
                const QString target = page(match.captured(1).isEmpty() ? path : folder + match.captured(1));
                QStringList anchors = {""};
                for (const QRegularExpressionMatch& title : heading.globalMatch(target))
                    anchors += title.captured(1).toLower().remove(punctuation).replace(u' ', u'-');
                QVERIFY2(anchors.contains(match.captured(2)), qPrintable(path + ": " + match.captured()));
            }
        }
    }

    void everyCommandHasAnExampleThatParsesAndIsInTheManual()
    {
        const Scratch home;
        const QString overview = toText(runOrThrow(typedAt(home, "watchpost-cli --help"))).section("Example:", 0, 0);
        const QString manPage = page("installer/data/watchpost-cli.1").remove(u'\\');
        int commands = 0;
        for (const QRegularExpressionMatch& row : QRegularExpression(R"(\n  ([a-z-]+) )").globalMatch(overview)) {
            const QString command = "watchpost-cli " + row.captured(1);
            const QString examples = toText(runOrThrow(typedAt(home, command + " --help"))).section("Example:", 1);
            WP_VERIFY_CONTAINS(examples, command);
            // With --help, the options are read and nothing is done.
            for (QString example : examples.split(u'\n', Qt::SkipEmptyParts))
                runOrThrow(
                    typedAt(home, example.remove(QRegularExpression(" [|>].*")).replace(command, command + " --help")));
            QVERIFY2(manPage.contains(QRegularExpression("\n\\.B.*[ \"]" + row.captured(1))), qPrintable(command));
            WP_VERIFY_CONTAINS(page("docs/command-line.md"), "`" + row.captured(1));
            ++commands;
        }
        QVERIFY(commands > 30);
    }
};
WP_SUITE(TestManual)

} // namespace wp::test

#include "test_manual.moc"
