#pragma once

#include <QAction>
#include <QString>

#include <functional>
#include <string>

namespace wp::ui {

/// The XDG autostart entry that opens `program` in the tray, on a configuration file.
QString autostartEntry(const QString& program, const QString& configFile);

/// The tick "Start at login", which reads and writes that entry in the background.
QAction* makeAutostartAction(QObject* owner, const std::string& configFile,
                             std::function<void(const QString&)> onError);

} // namespace wp::ui
