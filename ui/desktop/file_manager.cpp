#include "ui/desktop/file_manager.h"

#include "base/path.h"
#include "base/text.h"

#include <QDBusMessage>

namespace wp::ui {

bool selectInFileManager(const std::string& path, const QDBusConnection& bus)
{
    const QString service = "org.freedesktop.FileManager1";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/FileManager1", service, "ShowItems");
    call << QStringList{toText(Uri::ofLocalPath(path).toString())} << QString();
    // The bus may have to start the file manager first.
    return bus.call(call, QDBus::Block, 10'000).type() == QDBusMessage::ReplyMessage;
}

} // namespace wp::ui
