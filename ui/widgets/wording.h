#pragma once

#include <QHash>
#include <QString>

// The core words its messages for the command line and the configuration file. These fit them to the window.
namespace wp::ui {

/// With the editor's labels in place of keys, and local times in place of ISO dates. Whatever stands in quotes or is
/// part of a longer word, as in a path, stays as it is.
QString inWindowWords(const QString& message);
/// What the editor calls each key that a message may name.
QHash<QString, QString> labelsOfKeys();

/// Rich text in which "See its output." is a link. It is empty if the message has no such sentence.
QString withOutputLink(const QString& message);
/// Without that sentence, for where the output is on show.
QString withoutOutputHint(QString message);

} // namespace wp::ui
