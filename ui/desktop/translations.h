#pragma once

#include <QLocale>
#include <QString>

namespace wp::ui {

/// Installs Watchpost's and Qt's own texts for a locale, where there are any. They last as long as `owner`.
void installTranslations(const QLocale& locale, QObject* owner);

/// The code of the language that the user wants from the next start on, such as "de"; empty for the system's.
QString chosenLanguage();
void chooseLanguage(const QString& code);

} // namespace wp::ui
