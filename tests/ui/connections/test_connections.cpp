#include "base/text.h"
#include "tests/support/file_servers.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/editor_rig.h"
#include "ui/connections/connections_dialog.h"
#include "ui/connections/remote_folder_dialog.h"
#include "ui/editor/watch_editor.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace wp::test {
namespace {

QString remoteWatchToml(const FileServer& server)
{
    return toText(server.toml()) + "\n[[watch]]\nname = 'w'\nconnection = 'p'\nroot = '@/in'\nstate_dir = '@/state'\n";
}

} // namespace

class TestConnections : public QObject {
    Q_OBJECT

private slots:
    void newServerIsTrustedOnlyByItsFingerprint()
    {
        const Sshd server({.passphrase = "sesame"});
        const ConnectionConfig real = server.connection();
        const QString fingerprint =
            toText(runOrThrow({{"ssh-keygen", "-l", "-f", server.scratch.path("ed25519.pub")}})).section(u' ', 1, 1);
        EditorRig rig;
        rig.open<ui::ConnectionsDialog>();
        rig.type("name", "partner");
        rig.type("host", toText(real.host));
        rig.type("port", QString::number(real.port));
        rig.type("key_file", toText(real.keyFile));
        rig.choose("secret", "In a file");
        rig.type("secret", toText(rig.scratch.write("passphrase", "sesame\n")));
        rig.type("known_hosts", rig.path("hosts"));
        rig.press("Test");
        WP_VERIFY_CONTAINS(rig.answer("Cancel"), fingerprint);
        QVERIFY(!rig.scratch.exists("hosts"));
        rig.press("Test");
        rig.answer("Trust");
        WP_TRY_CONTAINS(rig.allText(), "The connection works.");
        rig.saveAndClose();
        QCOMPARE(rig.config().connection("partner")->port, real.port);
    }

    void changedKeyIsNeverOffered()
    {
        const Sshd server;
        const std::string recorded =
            "[127.0.0.1]:" + std::to_string(server.connection().port) + " " + server.scratch.read("user.pub");
        server.scratch.write("known_hosts", recorded);
        EditorRig rig(toText(server.toml()));
        rig.open<ui::ConnectionsDialog>();
        rig.press("Test");
        WP_TRY_CONTAINS(rig.allText(), "changed");
        QVERIFY(!rig.dialog->findChild<QMessageBox*>());
        QCOMPARE(server.scratch.read("known_hosts"), recorded);
    }

    void renameTypeChangeAndRemoval()
    {
        EditorRig rig("[[connection]]\nname = 'a'\ntype = 'sftp'\nhost = 'a.invalid'\nsecret = 'keychain'\n\n"
                      "[[connection]]\nname = 'b'\ntype = 'sftp'\nhost = 'b.invalid'\n\n"
                      "[[watch]]\nname = 'w'\nconnection = 'a'\nroot = 'in'\n");
        rig.open<ui::ConnectionsDialog>();
        rig.type("name", "first");
        rig.press("Remove");
        rig.answer("Remove");
        WP_TRY_CONTAINS(rig.allText(), "uses this connection");
        rig.dialog->findChild<QListWidget*>()->setCurrentRow(1);
        QTRY_COMPARE_WITH_TIMEOUT(rig.control<QLineEdit>("name")->text(), "b", patienceMs);
        QCOMPARE(rig.config().watch("w")->connection->name, "first");
        QCOMPARE(rig.config().watch("w")->connection->secret.where, "a");

        rig.choose("type", "rclone");
        QVERIFY(!rig.isShown("host"));
        rig.type("remote", "s3:");
        rig.saveAndClose();
        QVERIFY(rig.store->file().isValid());
        QCOMPARE(rig.config().connection("b")->remote, "s3:");

        rig.open<ui::ConnectionsDialog>()->select("b");
        rig.press("Remove");
        rig.answer("Remove");
        QTRY_COMPARE_WITH_TIMEOUT(rig.config().connections.size(), 1U, patienceMs);
    }

    void remoteFolderIsBrowsedPreviewedAndStartsSlower()
    {
        const Sshd server;
        EditorRig rig(toText(server.toml()));
        rig.scratch.write("in/drop/a.csv", "1");
        rig.scratch.write("in/drop/b.txt", "1");
        rig.open<ui::WatchEditor>("");
        rig.choose("connection", "p");
        rig.type("root", rig.path("in"));
        rig.control<QAbstractButton>("root")->click();
        const auto* folders = rig.dialog->findChild<ui::RemoteFolderDialog*>()->findChild<QListWidget*>();
        QTRY_COMPARE_WITH_TIMEOUT(folders->count(), 1, patienceMs);
        folders->item(0)->setSelected(true);
        rig.press("OK");
        rig.type("include", "*.csv");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 2");
        rig.saveAndClose();

        const WatchConfig& watch = *rig.config().watch("drop");
        QCOMPARE(toText(watch.remotePath), rig.path("in/drop"));
        QVERIFY(watch.pollingInterval == 30s && watch.readiness.minimumAge == 30s);
        QVERIFY(watch.readiness.ageFrom == AgeFrom::Observed);
    }

    void testRunLeavesTheServersFileAlone()
    {
        const Sshd server;
        EditorRig rig(remoteWatchToml(server) + "[[watch.action]]\ntype = 'download'\nto = '@/local'\n"
                                                "[[watch.action]]\ntype = 'command'\nargv = ['cat']\nstdin = 'FILE'\n"
                                                "[[watch.action]]\ntype = 'move'\nto = '@/done'\n");
        rig.scratch.write("in/a.csv", "from afar");
        const auto before = rig.scratch.contents();
        rig.open<ui::WatchEditor>("w");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "1 of 1");
        rig.turnTo("Actions");
        const QPlainTextEdit* report = rig.testOnACopy();
        WP_TRY_CONTAINS(rig.allText(), "No step failed.");
        WP_VERIFY_CONTAINS(report->toPlainText(), "from afar");
        QCOMPARE(rig.scratch.contents(), before);
    }

    void silentServerHoldsNothingUp()
    {
        Sshd server;
        server.relay().failAfter(0, Relay::Fault::Hang);
        EditorRig rig(remoteWatchToml(server));
        rig.open<ui::WatchEditor>("w");
        WP_TRY_CONTAINS(rig.label("previewSummary"), "Looking");
        rig.type("name", "renamed");
        rig.saveAndClose();
        QVERIFY(rig.config().watch("renamed"));
    }
};

WP_SUITE(TestConnections)

} // namespace wp::test

#include "test_connections.moc"
