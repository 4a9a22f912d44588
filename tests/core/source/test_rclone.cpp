#include "base/text.h"
#include "source/connection_tools.h"
#include "source/open_source.h"
#include "tests/support/file_servers.h"
#include "tests/support/listed.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <filesystem>

using namespace wp;
using namespace wp::test;

class TestRclone : public QObject {
    Q_OBJECT

    const QByteArray usualPath_ = qgetenv("PATH");

    /// Lists "d/" with an rclone for an FTP remote that runs `script` for that folder, and finds the root in order.
    Result<Listing> listingFrom(const std::string& script) const
    {
        const Scratch scratch;
        std::filesystem::permissions(
            scratch.write("rclone",
                          "#!/bin/sh\ncase \"$*\" in *listremotes*) echo 'p: ftp';; *p:d) " + script + ";; esac\n"),
            std::filesystem::perms::owner_all);
        qputenv("PATH", scratch.path().c_str());
        return Listed(*openRemoteSource({.type = ConnectionType::Rclone, .readTimeout = 1min, .remote = "p:"}, ""),
                      "d/")
            .result;
    }

private slots:
    void cleanup() { qputenv("PATH", usualPath_); }

    void anErrorAnywhereMakesTheListingIncomplete()
    {
        const std::string entry = "echo '2026-03-01 08:15:00;12;a.csv'; ";
        QCOMPARE(must(listingFrom(entry + "exit 0")).outcome, Listing::Outcome::Complete);
        for (const char* end : {"exit 1", "exit 5", "exit 6", "kill -9 $$", "echo 'ERROR : b: failed' >&2",
                                "echo noise", "printf '2026-03-01 08:15:00;12;cut'"})
            QCOMPARE(must(listingFrom(entry + end)).outcome, Listing::Outcome::Incomplete);
    }

    void saysHowToInstallIt()
    {
        qputenv("PATH", "/nonexistent");
        const Error error = testConnection({.type = ConnectionType::Rclone, .remote = "p:"}, {}).error();
        QCOMPARE(error.kind, ErrorKind::Unavailable);
        WP_VERIFY_CONTAINS(error.message, "apt install rclone");
    }

    void aRejectedLoginIsNotRepeated()
    {
        const Scratch files;
        WebdavServer server(files.path());
        server.setClientPassword("wrong");
        const auto source = openRemoteSource(server.connection(), "");
        QCOMPARE(source->openRoot({}).error().kind, ErrorKind::LoginRejected);
        const int tries = server.relay().connections();
        server.setClientPassword("open sesame");
        QCOMPARE(Listed(*source, "").result.error().kind, ErrorKind::LoginRejected);
        QCOMPARE(server.relay().connections(), tries);
        source->allowRetry();
        must(source->openRoot({}));
    }

    void anFtpListingAtAServersUsualCapProvesNoAbsence()
    {
        const auto entries = [](int count) {
            return "n=0; while [ $n -lt " + std::to_string(count) +
                   " ]; do n=$((n+1)); echo \"2026-03-01 08:15:00;1;$n\"; done";
        };
        QCOMPARE(must(listingFrom(entries(9998))).outcome, Listing::Outcome::Incomplete);
        QCOMPARE(must(listingFrom(entries(10001))).outcome, Listing::Outcome::Complete);
    }

    void timesDoNotDependOnTheZone()
    {
        const Scratch files;
        runOrThrow({{"touch", "-d", "@1772352900.9999", files.write("in/M\xfcller", "x")}});
        const Config config =
            files.config("version = 1\n[[connection]]\nname = 'p'\ntype = 'rclone'\nremote = 'disk:'\n"
                         "config_file = '" +
                         files.write("rclone.conf", "[disk]\ntype = local\n") + "'");
        qputenv("TZ", "Asia/Tokyo");
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        const auto source = openRemoteSource(config.connections[0], files.path("in"));
        const FileVersion expected{1, fromEpochSeconds(1772352900), TimePrecision::Second};
        QCOMPARE(Listed(*source, "").files.at("M\xfcller").version, expected);
        QCOMPARE(must(source->inspect(files.path("in/M\xfcller"), {Cancellation()})).facts.version, expected);
    }
};

WP_SUITE(TestRclone)
#include "test_rclone.moc"
