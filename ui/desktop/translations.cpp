#include "ui/desktop/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace wp::ui {

void installTranslations(const QLocale& locale, QObject* owner)
{
    // The first language that we have wins, and English is one: QTranslator would pass over it, having no file.
    for (const QString& name : locale.uiLanguages()) {
        const QString language = name.section(u'-', 0, 0);
        if (language == "en")
            return;
        auto* own = new QTranslator(owner);
        if (!own->load(":/translations/watchpost_" + language + ".qm"))
            continue;
        auto* toolkit = new QTranslator(owner);
        if (toolkit->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(toolkit);
        QCoreApplication::installTranslator(own);
        return;
    }
}

QString chosenLanguage()
{
    return QCoreApplication::instance()->property("language").toString();
}

void chooseLanguage(const QString& code)
{
    QCoreApplication::instance()->setProperty("language", code);
}

} // namespace wp::ui
