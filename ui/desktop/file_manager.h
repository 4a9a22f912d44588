#pragma once

#include <QDBusConnection>

#include <string>

namespace wp::ui {

/// Has the desktop's file manager open the file's folder and select it. False if none can. Blocks.
bool selectInFileManager(const std::string& path, const QDBusConnection& bus = QDBusConnection::sessionBus());

} // namespace wp::ui
