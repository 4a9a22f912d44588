#include "ui/connections/connection_test.h"

#include "base/text.h"
#include "source/connection_tools.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

namespace wp::ui {

ConnectionTest::ConnectionTest(Client& client, InlineMessage& banner)
    : QObject(&banner), client_(client), banner_(banner)
{
}

void ConnectionTest::start(const EditedConnection& connection)
{
    if (!traitsOf(connection).hasHostKey)
        return logIn(connection, {});
    showBusy();
    work_.ask(client_, call::FetchHostKey{connection.table}, [this, connection](const Result<HostKey>& key) {
        if (key)
            judgeKey(connection, *key);
        else
            banner_.showMessage(Tone::Error, key.error().message);
    });
}

void ConnectionTest::cancel()
{
    work_.cancel();
    banner_.clear();
}

void ConnectionTest::showBusy()
{
    banner_.showMessage(Tone::Info, Tr::tr("Connecting…"), Tr::tr("Cancel"), [this] { cancel(); });
}

void ConnectionTest::judgeKey(const EditedConnection& connection, const HostKey& key)
{
    if (key.verdict == HostKey::Verdict::Trusted)
        return logIn(connection, {});
    banner_.showMessage(Tone::Error, key.problem);
    if (key.verdict != HostKey::Verdict::Unknown)
        return;
    confirm(&banner_,
            {filled(Tr::tr("Trust the unknown server %1?"), connection.host),
             filled(Tr::tr("Its %1 key has this fingerprint:\n%2\n\nGo on only if the server's operator gave you the "
                           "same one. It is then added to %3."),
                    key.type, key.fingerprint, connection.knownHosts),
             Tr::tr("Trust")},
            [this, connection, key] { logIn(connection, key); });
}

void ConnectionTest::logIn(const EditedConnection& connection, const std::optional<HostKey>& accepted)
{
    showBusy();
    work_.ask(client_, call::TestConnection{connection.table, accepted}, [this](const Result<>& result) {
        if (!result)
            return banner_.showMessage(Tone::Error, inWindowWords(result.error().message));
        banner_.showMessage(Tone::Success, Tr::tr("The connection works."));
        emit succeeded();
    });
}

} // namespace wp::ui
