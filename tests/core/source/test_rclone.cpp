#include "base/text.h"
#include "source/connection_tools.h"
#include "source/open_source.h"
#include "tests/support/file_servers.h"
#include "tests/support/http_receiver.h"
#include "tests/support/listed.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <filesystem>
#include <thread>

using namespace wp;
using namespace wp::test;

class TestRclone : public QObject {
    Q_OBJECT

    using Outcome = Listing::Outcome;

    /// An S3 bucket "b" with the one object "in/a.csv", which can misbehave.
    struct Bucket {
        HttpAnswer answer(const HttpRequest& request) const
        {
            if (request.method == "HEAD")
                return {request.target.starts_with("/b/in/a.csv") ? 403 : 404};
            const bool listsIn = toText(percentDecode(request.target)).contains("prefix=in/");
            return {200, "",
                    std::string("<ListBucketResult><IsTruncated>") + (neverEnds ? "true" : "false") +
                        "</IsTruncated><NextContinuationToken>t</NextContinuationToken>" +
                        (listsIn ? "<Contents><Key>in/a.csv</Key><Size>5</Size>"
                                   "<LastModified>2025-01-01T12:00:00Z</LastModified></Contents>"
                                 : "") +
                        "</ListBucketResult>"};
        }

        ConnectionConfig connection() const
        {
            return rcloneConnection(scratch, "type = s3\nprovider = Other\nenv_auth = false\naccess_key_id = a\n"
                                             "secret_access_key = b\nlist_version = 2\nendpoint = " +
                                                 server.url());
        }

        bool neverEnds = false;
        Scratch scratch;
        HttpReceiver server{[this](const HttpRequest& request) { return answer(request); }};
    };

    const QByteArray usualPath_ = qgetenv("PATH");
    const Scratch scratch_;
    const Cancellation untilDone_;

    /// Puts a script in rclone's place. `cases` are matched against its arguments; for others it succeeds in silence.
    ConnectionConfig fakeRclone(const std::string& cases) const
    {
        std::filesystem::permissions(scratch_.write("bin/rclone", "#!/bin/sh\ncase \"$*\" in " + cases + ";; esac\n"),
                                     std::filesystem::perms::owner_all);
        qputenv("PATH", QByteArray::fromStdString(scratch_.path("bin")) + ':' + usualPath_);
        return rcloneConnection(scratch_, "");
    }

    /// Lists "d/" with an rclone that runs `script` for that folder.
    Listed listingFrom(const std::string& script, const std::string& type = "s3") const
    {
        return {*openRemoteSource(fakeRclone("*listremotes*) echo 'p: " + type + "';; *p:d) " + script), ""), "d/"};
    }

    static std::vector<Result<Listing>> listAtOnce(Source& source, size_t times)
    {
        std::vector<Result<Listing>> listings(times);
        std::vector<std::jthread> threads;
        threads.reserve(times);
        for (Result<Listing>& listing : listings)
            threads.emplace_back([&source, &listing] { listing = Listed(source, "").result; });
        threads.clear();
        return listings;
    }

private slots:
    void initTestCase() { qputenv("AWS_EC2_METADATA_DISABLED", "true"); }
    void cleanup() { qputenv("PATH", usualPath_); }

    void anErrorAnywhereMakesTheListingIncomplete()
    {
        const std::string entry = "echo '2026-03-01 08:15:00,12,a.csv'; ";
        QCOMPARE(listingFrom(entry + "exit 0").outcome(), Outcome::Complete);
        for (const char* end : {"exit 1", "exit 5", "exit 6", "kill -9 $$", "echo 'ERROR : config: failed' >&2",
                                "echo noise", "printf '2026-03-01 08:15:00,12,cut'"})
            QCOMPARE(listingFrom(entry + end).outcome(), Outcome::Incomplete);
    }

    void aConfigurationThatCannotBeSavedIsNoError()
    {
        QCOMPARE(listingFrom("echo '2026/03/01 08:15:00 ERROR : Failed to save config after 1 tries' >&2").outcome(),
                 Outcome::Complete);
    }

    void aLineBreakStaysInItsName()
    {
        const Listed listed = listingFrom(R"(printf '2026-03-01 08:15:00,1,"a""\n2026-03-01 08:15:00,2,b"\n')");
        QCOMPARE(listed.outcome(), Outcome::Complete);
        QCOMPARE(listed.sizes(), (std::map<std::string, int64_t>{{"a\"\n2026-03-01 08:15:00,2,b", 1}}));
    }

    void aNameTooLongForACheckpointMakesTheListingIncomplete()
    {
        const Listed listed = listingFrom(R"(printf '2026-03-01 08:15:00,1,%04097d\n2026-03-01 08:15:00,2,b\n' 0)");
        QCOMPARE(listed.outcome(), Outcome::Incomplete);
        QCOMPARE(listed.sizes(), (std::map<std::string, int64_t>{{"b", 2}}));
    }

    void noInheritedVariableAltersAListing()
    {
        runOrThrow({{"touch", "-d", "2020-01-01", scratch_.write("old/a", "x")}});
        const std::map<std::string, std::string> variables{
            {"RCLONE_MAX_AGE", "1d"},      {"RCLONE_EXCLUDE", "*"},   {"RCLONE_DIRS_ONLY", "true"},
            {"RCLONE_S3_VERSIONS", "odd"}, {"RCLONE_SEPARATOR", "|"}, {"RCLONE_CONFIG_P_TYPE", "local"}};
        for (const auto& [name, value] : variables)
            qputenv(name.c_str(), value.c_str());
        const Listed listed(*openRemoteSource(rcloneConnection(scratch_, ""), scratch_.path("old")), "");
        for (const auto& [name, value] : variables)
            qunsetenv(name.c_str());
        QCOMPARE(listed.outcome(), Outcome::Complete);
        QCOMPARE(listed.files.size(), 1U);
    }

    void saysHowToInstallIt()
    {
        qputenv("PATH", "/nonexistent");
        const Error error = testConnection(rcloneConnection(scratch_, ""), {}).error();
        QCOMPARE(error.kind, ErrorKind::Unavailable);
        WP_VERIFY_CONTAINS(error.message, "apt install rclone");
    }

    void tooManyClientsIsNotAWrongPassword()
    {
        const Error busy = testConnection(fakeRclone("*) echo '530 too many clients' >&2; exit 1"), {}).error();
        QCOMPARE(busy.kind, ErrorKind::Unavailable);
        WP_VERIFY_CONTAINS(busy.message, "busy");
        const auto rejecting = fakeRclone("*) echo '530 Login incorrect.' >&2; exit 1");
        QCOMPARE(testConnection(rejecting, {}).error().kind, ErrorKind::LoginRejected);
    }

    void aNameCannotPassForARejectedLogin()
    {
        const auto source = openRemoteSource(fakeRclone("*orders) echo \"ERROR : $*: denied\" >&2; exit 1"), "");
        QCOMPARE(Listed(*source, "530 orders/").outcome(), Outcome::Incomplete);
    }

    void oneForbiddenRootPausesNoOtherWatch()
    {
        const ConnectionConfig connection = fakeRclone("*p:theirs) echo AccessDenied >&2; exit 1");
        Connections connections;
        WP_VERIFY_CONTAINS(connections.open(connection, "theirs")->openRoot({}).error().message, "AccessDenied");
        must(connections.open(connection, "ours")->openRoot({}));
    }

    void runsKeepToMaximumConnections()
    {
        const std::string log = scratch_.path("runs");
        ConnectionConfig connection = fakeRclone("*) printf + >> " + log + "; sleep 0.05; printf - >> " + log);
        connection.maximumConnections = 2;
        for (const Result<Listing>& listing : listAtOnce(*openRemoteSource(connection, ""), 12))
            QCOMPARE(must(listing).outcome, Outcome::Complete);
        QVERIFY(scratch_.read("runs").starts_with("+-"));
        int running = 0;
        for (const char change : scratch_.read("runs")) {
            running += change == '+' ? 1 : -1;
            QVERIFY(running <= 2);
        }
    }

    void aRejectionBesideAnAcceptedLoginOnlyMeansFewerLogins()
    {
        const std::string seat = scratch_.path("seat");
        const ConnectionConfig connection = fakeRclone(
            "*) mkdir " + seat + " || { echo '530 Login incorrect.' >&2; exit 1; }; sleep 0.05; rmdir " + seat);
        for (const Result<Listing>& listing : listAtOnce(*openRemoteSource(connection, ""), 8))
            QCOMPARE(must(listing).outcome, Outcome::Complete);
    }

    void aChangedPasswordIsTriedOnlyByTheRunsUnderWay()
    {
        const auto source = openRemoteSource(fakeRclone("*) true"), "");
        must(source->openRoot({}));
        fakeRclone("*) printf x >> " + scratch_.path("tries") + "; sleep 0.05; echo '530 No' >&2; exit 1");
        for (const Result<Listing>& listing : listAtOnce(*source, 12))
            QCOMPARE(listing.error().kind, ErrorKind::LoginRejected);
        QVERIFY(scratch_.read("tries").size() <= 4);
    }

    void anFtpListingOfARoundLengthMayBeCut()
    {
        const auto entries = [](int count) { return "seq -f '2026-03-01 08:15:00,1,%g' " + std::to_string(count); };
        for (const int count : {98, 100, 500, 9998})
            QCOMPARE(listingFrom(entries(count), "ftp").outcome(), Outcome::MaybeCut);
        for (const int count : {0, 99, 101, 10001})
            QCOMPARE(listingFrom(entries(count), "ftp").outcome(), Outcome::Complete);
        QCOMPARE(listingFrom(entries(100), "s3").outcome(), Outcome::Complete);
    }

    void whatACutListingHidesIsNotAbsentAndMovesGoOn()
    {
        if (!canRunFtpServers())
            QSKIP(ftpServersNeed);
        const Scratch files;
        files.write("a", "x");
        for (int number = 0; number < 110; ++number)
            files.write("full/" + std::to_string(number), "");
        for (int number = 0; number < 98; ++number)
            files.write("done/" + std::to_string(number), "");
        const PureFtpd server(files.path(), {"--limitrecursion", "101:5", "--maxclientsnumber", "1"});
        const auto source = openRemoteSource(server.connection(), "");
        QCOMPARE(must(source->inspect("/done/a", {untilDone_})).answer, Lookup::Answer::Absent);
        must(source->rename("/a", "/done/a", {untilDone_}));
        QVERIFY(files.exists("done/a"));
        QVERIFY(source->traits().showsZonedTimes);

        const PureFtpd cutting(files.path(), {"--limitrecursion", "100:5"});
        const auto cut = openRemoteSource(cutting.connection(), "full");
        const Listed listed(*cut, "");
        QCOMPARE(listed.outcome(), Outcome::MaybeCut);
        int hidden = 0;
        while (listed.files.contains(std::to_string(hidden)))
            ++hidden;
        QCOMPARE(must(cut->lookUpOne(std::to_string(hidden), untilDone_)).answer, Lookup::Answer::Unknown);
        QCOMPARE(must(cut->lookUpOne("none", untilDone_)).answer, Lookup::Answer::Absent);
    }

    void aFailedHeadIsNeitherAnAbsenceNorAMove()
    {
        const Bucket bucket;
        const auto source = openRemoteSource(bucket.connection(), "b/in");
        const Result<Lookup> file = source->inspect("/b/in/a.csv", {untilDone_});
        QVERIFY(!file || file->answer == Lookup::Answer::Present); // From 1.72 on, rclone reports the failure.
        QCOMPARE(must(source->inspect("/b/in/b.csv", {untilDone_})).answer, Lookup::Answer::Absent);
        QVERIFY(!source->rename("/b/in/a.csv", "/b/done/a.csv", {untilDone_}));
        std::string got;
        QVERIFY(!source->download("/b/in/a.csv", 5, appendingTo(got), {untilDone_}));
    }

    void aListingWithoutEndIsIncomplete()
    {
        const Bucket bucket{.neverEnds = true};
        ConnectionConfig connection = bucket.connection();
        connection.listingTimeout = 1s;
        const Listing listing = must(Listed(*openRemoteSource(connection, "b/in"), "", {}, 2).result);
        QCOMPARE(listing.outcome, Outcome::Incomplete);
        WP_VERIFY_CONTAINS(listing.problem, "listing_timeout_ms");
    }

    void timesDoNotDependOnTheZone()
    {
        const Scratch files;
        runOrThrow({{"touch", "-d", "@1772352900.9999", files.write("in/M\xfcller", "x")}});
        qputenv("TZ", "Asia/Tokyo");
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        const auto source = openRemoteSource(rcloneConnection(files, "type = local"), files.path("in"));
        const FileVersion expected{1, fromEpochSeconds(1772352900), TimePrecision::Second};
        QCOMPARE(Listed(*source, "").files.at("M\xfcller").version, expected);
        QCOMPARE(must(source->inspect(files.path("in/M\xfcller"), {untilDone_})).facts.version, expected);
    }
};

WP_SUITE(TestRclone)
#include "test_rclone.moc"
