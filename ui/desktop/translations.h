#pragma once

#include <QLocale>

namespace wp::ui {

/// Installs Watchpost's and Qt's own texts for a locale, where there are any. They last as long as `owner`.
void installTranslations(const QLocale& locale, QObject* owner);

} // namespace wp::ui
