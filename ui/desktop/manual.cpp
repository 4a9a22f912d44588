#include "ui/desktop/manual.h"

#include "base/text.h"
#include "ui/desktop/manual_browser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/screen.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace wp::ui {
namespace {

constexpr const char* manualPageProperty = "manualPage";

/// The pages that a user needs first, and then all others by name.
QStringList pagesOfManual()
{
    QStringList pages = {"getting-started.md", "window.md", "configuration.md", "actions.md",        "feeds.md",
                         "alerts.md",          "groups.md", "history.md",       "remote-sources.md", "recovery.md"};
    pages += QDir(":/docs").entryList({"*.md"});
    pages.removeDuplicates();
    return pages;
}

QString titleOfPage(const QString& page)
{
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).remove(u'#').trimmed() : page;
}

class ManualWindow final : public QDialog {
public:
    explicit ManualWindow(QWidget* parent) : QDialog(parent)
    {
        setObjectName("manualWindow");
        setWindowTitle(Tr::tr("Manual"));
        contents_->setObjectName("manualContents");
        contents_->setAccessibleName(Tr::tr("Contents"));
        contents_->setSpacing(2);
        for (const QString& page : pages_)
            contents_->addItem(titleOfPage(page));
        contents_->setFixedWidth(contents_->sizeHintForColumn(0) + 16);

        QPushButton* back = makeButton({"back", Tr::tr("Back")}, [this] { browser_->backward(); });
        back->setShortcut(QKeySequence::Back);
        back->setEnabled(false);
        auto* right = new QVBoxLayout;
        right->addLayout(makeRow({back, search_}));
        right->addWidget(browser_, 1);
        auto* columns = new QHBoxLayout(this);
        columns->addWidget(contents_);
        columns->addLayout(right, 1);
        resizeWithinScreen(*this, {980, 680});

        connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(browser_, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
            const QSignalBlocker quiet(contents_);
            contents_->setCurrentRow(static_cast<int>(pages_.indexOf(source.fileName())));
        });
        connect(contents_, &QListWidget::currentRowChanged, this,
                [this](int row) { browser_->turnTo(pages_.value(row)); });
        connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
        connect(search_, &QLineEdit::textChanged, this, [this] {
            browser_->moveCursor(QTextCursor::Start);
            findNext();
        });
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
                qOverload<>(&QWidget::setFocus));
        browser_->setFocus();
    }

private:
    void findNext()
    {
        if (browser_->find(search_->text()))
            return;
        browser_->moveCursor(QTextCursor::Start);
        browser_->find(search_->text());
    }

    QStringList pages_ = pagesOfManual();
    QListWidget* contents_ = new QListWidget;
    QLineEdit* search_ = makeSearchField("manualSearch", Tr::tr("Search this page"));
    ManualBrowser* browser_ = new ManualBrowser;
};

} // namespace

void setManualPage(QWidget& view, const QString& page)
{
    view.setProperty(manualPageProperty, page);
}

void offerManual(QDialog& dialog, const QString& page)
{
    setManualPage(dialog, page);
    const auto show = [&dialog] { showManual(dialog); };
    QObject::connect(new QShortcut(Qt::Key_F1, &dialog), &QShortcut::activated, &dialog, show);
    if (auto* buttons = dialog.findChild<QDialogButtonBox*>()) {
        buttons->addButton(Tr::tr("Help"), QDialogButtonBox::HelpRole)->setAutoDefault(false);
        QObject::connect(buttons, &QDialogButtonBox::helpRequested, &dialog, show);
    }
}

void showManual(QWidget& window)
{
    QString page = window.property(manualPageProperty).toString();
    // A widget comes after those around it, so the innermost view wins.
    for (const QWidget* view : window.findChildren<QWidget*>()) {
        if (view->window() == &window && view->isVisible() && view->property(manualPageProperty).isValid())
            page = view->property(manualPageProperty).toString();
    }

    // Each window has its own, since a modal dialog would block another's.
    auto* manual = window.findChild<QDialog*>("manualWindow", Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new ManualWindow(&window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->findChild<ManualBrowser*>()->turnTo(page);
}

} // namespace wp::ui
