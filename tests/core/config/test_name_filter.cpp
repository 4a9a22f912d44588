#include "base/text.h"
#include "config/name_filter.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <random>

namespace wp::test {

class TestNameFilter : public QObject {
    Q_OBJECT

    static bool wildcardMatches(const QString& pattern, std::string_view name, bool ignoreCase = false)
    {
        return must(Pattern::compile(pattern, PatternSyntax::Wildcard, ignoreCase)).matches(name);
    }

private slots:
    void aWildcardMatchesWhatItsScopeExpressionDoes()
    {
        std::mt19937 random(1);
        const auto randomText = [&](const QStringList& pieces) {
            QString text;
            for (auto length = random() % 6; length > 0; --length)
                text += pieces[static_cast<qsizetype>(random() % static_cast<size_t>(pieces.size()))];
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            const QString pattern = randomText({"*", "?", "a", ".", "é", "[", "\\", "😀"});
            const std::string name = toBytes(randomText({"a", "a", ".", "é", "[", "\\", "😀", "\n"}));
            const bool expected =
                must(Pattern::compile(wildcardExpression(pattern), PatternSyntax::Regexp)).matches(name);
            QVERIFY2(wildcardMatches(pattern, name) == expected, qPrintable(pattern + " on " + toText(name)));
        }
    }

    void namesAreSeenInNfcWithBadBytesReplaced()
    {
        QVERIFY(wildcardMatches("café.csv", "cafe\xCC\x81.csv"));
        QVERIFY(wildcardMatches("M?ller", "M\xFCller"));
        QVERIFY(wildcardMatches("*.CSV", "ÄRGER.csv", true));
        QVERIFY(wildcardMatches("ä*", "Ärger", true));
        QVERIFY(!wildcardMatches("*.CSV", "a.csv"));
    }

    void aRegularExpressionMatchesTheWholeName()
    {
        const Pattern pattern = must(Pattern::compile("a|b", PatternSyntax::Regexp));
        QVERIFY(pattern.matches("b") && !pattern.matches("ab") && !pattern.matches("a\n"));
        QVERIFY(must(Pattern::compile(".*", PatternSyntax::Regexp)).matches("two\nlines"));
        QVERIFY(!Pattern::compile("a)(b", PatternSyntax::Regexp));
    }

    void aPathologicalExpressionGivesUp()
    {
        QVERIFY(!must(Pattern::compile("(a+)+[bc]", PatternSyntax::Regexp)).matches(std::string(250, 'a')));
        const NameFilter filter({PatternSyntax::Regexp, {"(a+)+[bc]"}});
        WP_VERIFY_CONTAINS(filter.rejection("d").value().message, "matches no include");
        WP_VERIFY_CONTAINS(filter.rejection(std::string(250, 'a')).value().message, "too costly");
    }

    void anExpressionMayEndInACommentOrAQuote()
    {
        for (const char* expression : {"(?x) a \\. csv # a note", "a\\Q.csv"}) {
            const Pattern pattern = must(Pattern::compile(expression, PatternSyntax::Regexp));
            QVERIFY(pattern.matches("a.csv") && !pattern.matches("a.csv\n") && !pattern.matches("a.csv2"));
        }
    }

    void eachRejectionNamesItsPattern()
    {
        const NameFilter filter(
            {PatternSyntax::Wildcard, {"*.csv", "*.part"}, {"x*"}, {"tmp"}, false, true, true, "{stem}.ok"});
        QVERIFY(!filter.rejection("d/a.csv"));
        for (const auto& [path, reason, word] : {std::tuple{"x.csv", Reason::Excluded, "x*"},
                                                 {"a.txt", Reason::NotIncluded, "*.csv"},
                                                 {"d/tmp/e/a.csv", Reason::Excluded, "tmp"},
                                                 {"a.part", Reason::Excluded, "skip_temporary_names"},
                                                 {"a.ok", Reason::Excluded, "done_file"}}) {
            QCOMPARE(filter.rejection(path).value().reason, reason);
            WP_VERIFY_CONTAINS(filter.rejection(path).value().message, word);
        }
    }

    void theScopeHasHopsLayout()
    {
        QCOMPARE(scopeOf({.include = {".*\\.csv"}}), R"(["false",".*\\.csv",""])");
        QCOMPARE(scopeOf({.syntax = PatternSyntax::Wildcard, .include = {"*.c?"}, .recursive = true}),
                 R"(["true","(?s).*\\Q.\\E\\Qc\\E.",""])");
        QVERIFY(sameScope(R"([ "false", "\u00e9", "" ])", scopeOf({.include = {"é"}})));
        QCOMPARE(scopeOf({.include = {"a", "b"}}), scopeOf({.include = {"b", "a"}}));
        QVERIFY(!sameScope(scopeOf({}), scopeOf({.ignoreCase = true})));
    }
};
WP_SUITE(TestNameFilter)

} // namespace wp::test

#include "test_name_filter.moc"
