#include "tests/ui/editor/editor_rig.h"

#include "base/text.h"
#include "client/local_client.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

namespace wp::test {
namespace {

template <class Widget>
QList<Widget*> visibleWidgets(const QWidget* parent, const QString& name = {})
{
    QList<Widget*> widgets = parent ? parent->findChildren<Widget*>(name) : QList<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

void insistOn(bool found, const QString& what)
{
    if (!found)
        throw std::runtime_error("not found: " + what.toStdString());
}

} // namespace

EditorRig::EditorRig(const QString& toml)
{
    scratch.makeFolder("in");
    if (!toml.isEmpty())
        scratch.write("watchpost.toml", toBytes(QString(toml).replace(u'@', path())));
    store = std::make_unique<ui::ConfigStore>(std::make_shared<LocalClient>(scratch.path("watchpost.toml")));
    insistOn(QTest::qWaitFor([&] { return store->isLoaded(); }, patienceMs), "the configuration");
}

EditorRig::~EditorRig()
{
    delete dialog;
}

QString EditorRig::path(std::string_view name) const
{
    return toText(normalisePath(scratch.path(name)));
}

QString EditorRig::fileText() const
{
    return toText(scratch.read("watchpost.toml")).replace(path(), "@");
}

void EditorRig::turnTo(const QString& tab) const
{
    auto* tabs = dialog->findChild<QTabWidget*>();
    for (int page = 0; page < tabs->count(); ++page) {
        if (tabs->tabText(page) == tab)
            return tabs->setCurrentIndex(page);
    }
    insistOn(false, tab);
}

bool EditorRig::isShown(const QString& key) const
{
    return !visibleWidgets<QWidget>(dialog, key).isEmpty();
}

QWidget* EditorRig::shown(const QString& name) const
{
    insistOn(QTest::qWaitFor([&] { return isShown(name); }, patienceMs), name);
    return visibleWidgets<QWidget>(dialog, name).last();
}

void EditorRig::type(const QString& key, const QString& text) const
{
    auto* edit = control<QLineEdit>(key);
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
    emit edit->editingFinished();
}

void EditorRig::choose(const QString& key, const QString& label) const
{
    auto* combo = control<QComboBox>(key);
    const int position = combo->findText(label, Qt::MatchStartsWith);
    insistOn(position >= 0, label);
    combo->setCurrentIndex(position);
}

void EditorRig::press(const QString& text) const
{
    const QList<QDialog*> nested = visibleWidgets<QDialog>(dialog);
    for (QAbstractButton* button : visibleWidgets<QAbstractButton>(nested.isEmpty() ? dialog.get() : nested.last())) {
        if (button->text().remove(u'&') == text && button->isEnabled())
            return button->click();
        const auto* push = qobject_cast<QPushButton*>(button);
        for (QAction* entry : push && push->menu() ? push->menu()->actions() : QList<QAction*>()) {
            if (entry->text() == text && entry->isVisible())
                return entry->trigger();
        }
    }
    insistOn(false, text);
}

QString EditorRig::label(const QString& name) const
{
    const QList<QLabel*> labels = visibleWidgets<QLabel>(dialog, name);
    return labels.isEmpty() ? QString() : labels.first()->text();
}

QString EditorRig::allText() const
{
    QStringList texts;
    for (const QLabel* each : visibleWidgets<QLabel>(dialog))
        texts += each->text();
    return texts.join(u'\n');
}

const QPlainTextEdit* EditorRig::testOnACopy() const
{
    press("Test on a copy…");
    const auto* report = control<QPlainTextEdit>("testRunDialog");
    press("Run");
    return report;
}

QString EditorRig::answer(const QString& button) const
{
    insistOn(QTest::qWaitFor([&] { return !visibleWidgets<QMessageBox>(dialog).isEmpty(); }, patienceMs), "a question");
    QString question = visibleWidgets<QMessageBox>(dialog).first()->text();
    press(button);
    return question;
}

void EditorRig::waitUntilClosed() const
{
    const bool closed = QTest::qWaitFor([&] { return !dialog || !dialog->isVisible(); }, patienceMs);
    insistOn(closed, "the end of the dialog, which shows:\n" + allText());
}

void EditorRig::saveAndClose() const
{
    press("OK");
    waitUntilClosed();
}

} // namespace wp::test
