#include "tests/support/suite.h"
#include "tests/ui/window/desk.h"
#include "ui/desktop/manual_browser.h"
#include "ui/desktop/translations.h"
#include "ui/widgets/inline_message.h"
#include "ui/window/sidebar.h"

#include <QAccessible>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBlock>

namespace wp::test {

class TestFindingTheWay : public QObject {
    Q_OBJECT

    /// The controls that the keyboard reaches, and for which a screen reader would have no name.
    static QStringList unnamedControls(const QWidget& root)
    {
        QStringList unnamed;
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            const QWidget* outer = widget->parentWidget();
            const bool isPart = outer->inherits("QAbstractSpinBox") || outer->inherits("QComboBox") ||
                                outer->inherits("QComboBoxPrivateContainer") ||
                                widget->window()->inherits("QCalendarPopup");
            const bool isReached =
                (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && !widget->isWindow();
            // Some buttons get their text only when they are shown.
            const bool isBlankButton =
                widget->inherits("QPushButton") && !widget->isVisible() && widget->property("text") == "";
            if (!isReached || isPart || isBlankButton || widget->inherits("QTabBar") || widget->inherits("QLabel"))
                continue;
            // A combo box answers with its current item, which does not say what it is for.
            const QString name = widget->inherits("QComboBox")
                                     ? widget->accessibleName()
                                     : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            if (name.isEmpty())
                unnamed += filled("%1 %2 in %3 %4", widget->metaObject()->className(), widget->objectName(),
                                  outer->metaObject()->className(), outer->objectName());
        }
        return unnamed;
    }

    static QString headingAtTop(const ui::ManualBrowser& manual)
    {
        QTextBlock block = manual.cursorForPosition({20, 4}).block();
        return block.blockFormat().headingLevel() > 0 ? block.text() : block.next().text();
    }

    /// Whether the page that a link names has loaded, and holds its heading.
    static bool leadsSomewhere(const QString& link)
    {
        ui::ManualBrowser manual;
        manual.turnTo(link);
        const QString anchor = link.section(u'#', 1);
        return !manual.document()->isEmpty() &&
               (anchor.isEmpty() || manual.toHtml().contains("name=\"" + anchor + u'"'));
    }

private slots:
    void aRecoveredWatchNoLongerShowsItsFault()
    {
        Desk desk;
        desk.files.makeFolder("in");
        desk.files.write("state/orders.json", "{\"version\": 2, \"fil");
        desk.configure("[[watch]]\nname = 'orders'\nroot = 'in'\n");
        desk.open();
        desk.select({"orders"});
        WP_SOON_EQUAL(desk.state("orders"), WatchState::Failed);
        desk.press("Recover…");
        WP_SOON(desk.banners().count("is damaged") > 1); // The editor has finished its own look.
        desk.press("clearHistory");
        desk.answer(desk.question().windowTitle());
        WP_SOON_EQUAL(desk.state("orders"), WatchState::Watching);
        WP_SOON(!desk.banners().contains("is damaged"));
    }
    void everyControlAndDialogHasAName()
    {
        Desk desk;
        desk.openOrders("action = [{type = 'command', argv = ['true']}]\nexpect = [{by = '06:00'}]\n");
        QStringList unnamed = unnamedControls(*desk.window);
        for (const char* command : {"edit", "duplicate", "newGroup", "connections", "notifications", "connectService",
                                    "pauseWatch", "why", "remove", "manual", "about"}) {
            desk.trigger(command);
            WP_SOON(desk.shown<QDialog>());
            auto* dialog = desk.shown<QDialog>();
            QVERIFY2(!dialog->windowTitle().isEmpty(), command);
            unnamed += unnamedControls(*dialog);
            for (const QWidget* view : dialog->findChildren<QWidget*>() + desk.window->findChildren<QWidget*>()) {
                const QString page = view->property("manualPage").toString();
                QVERIFY2(page.isEmpty() || leadsSomewhere(page), qPrintable(page));
            }
            dialog->reject();
        }
        unnamed.removeDuplicates();
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join(u'\n')));
    }

    void everyMenuEntryHasItsOwnMnemonic_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "es", "fr"})
            QTest::newRow(language) << language;
    }

    void everyMenuEntryHasItsOwnMnemonic()
    {
        QFETCH(QString, language);
        QObject translators;
        ui::installTranslations(QLocale(language), &translators);
        Desk desk;
        desk.openOrders();
        const QMenuBar* bar = desk.window->menuBar();
        QList<QList<QAction*>> lists = {bar->actions()};
        for (QMenu* menu : bar->findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            lists += menu->actions();
        }
        for (const QList<QAction*>& actions : lists) {
            QList<QKeySequence> taken = {QKeySequence()};
            for (const QAction* action : actions) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(action->isSeparator() || !taken.contains(key), qPrintable(action->text()));
                taken += key;
            }
        }
    }

    void theManualOpensAtTheViewAndFollowsLinks()
    {
        Desk desk;
        desk.openOrders();
        desk.trigger("showWaiting");
        desk.trigger("manual");
        auto* manual = desk.shown<ui::ManualBrowser>();
        WP_SOON_EQUAL(headingAtTop(*manual), "When a file is ready");

        manual->setSource(QUrl("alerts.md#pauses"));
        WP_SOON_EQUAL(headingAtTop(*manual), "Pauses");
        desk.press("back");
        WP_SOON_EQUAL(headingAtTop(*manual), "When a file is ready");
        manual->window()->close();

        desk.trigger("edit");
        desk.shown<QDialog>()->findChild<QTabWidget*>()->setCurrentIndex(2);
        desk.press("Help");
        WP_SOON_EQUAL(headingAtTop(*desk.shown<ui::ManualBrowser>()), "Deadlines");
    }

    void everyLinkOfTheManualLeadsSomewhere()
    {
        static const QRegularExpression link("href=\"([^\":]+)\"");
        QSet<QString> targets;
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            ui::ManualBrowser manual;
            manual.turnTo(page);
            for (const QRegularExpressionMatch& found : link.globalMatch(manual.toHtml()))
                targets += (found.captured(1).startsWith(u'#') ? page : QString()) + found.captured(1);
        }
        QVERIFY(targets.size() > 20);
        targets.removeIf(leadsSomewhere);
        QCOMPARE(targets.values().join(u' '), "");
    }

    void emptyViewsOfferTheNextStep()
    {
        Desk desk;
        desk.openOrders();
        desk.arrive("in/a.csv");
        desk.shown<QLineEdit>("eventSearch")->setText("other");
        desk.press("Show all");
        WP_SOON_EQUAL(desk.column("events", 2), QStringList{"a.csv"});
        QVERIFY(!desk.shown<QPushButton>("emptyAction"));

        desk.trigger("stop");
        desk.trigger("showWaiting");
        desk.press("Start");
        desk.press("Why not this file?");
        QVERIFY(desk.shown<QDialog>());
    }

    void theLanguageIsChosenInAMenu()
    {
        Desk desk;
        desk.openOrders();
        desk.trigger("de");
        QCOMPARE(ui::chosenLanguage(), "de");
        WP_VERIFY_CONTAINS(desk.banners(), "next start");
        ui::chooseLanguage({});
    }

    void onlyTheHintAtTheOutputIsALink()
    {
        ui::InlineMessage banner;
        int followed = 0;
        banner.showMessage(ui::Tone::Error, "<a href='x'>.csv failed. See its output.");
        banner.linkOutput([&] { ++followed; });
        auto* label = banner.findChild<QLabel*>();
        QCOMPARE(label->text().count("<a "), 1);
        emit label->linkActivated("output");
        QCOMPARE(followed, 1);
    }
};

WP_SUITE(TestFindingTheWay)

} // namespace wp::test

#include "test_finding_the_way.moc"
