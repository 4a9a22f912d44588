#include "tests/ui/window/desk.h"

#include "client/reload_client.h"
#include "ui/views/attention_list.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/line_label.h"
#include "ui/window/sidebar.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace wp::test {
namespace {

void waitAtDesk(const QString& what, const std::function<bool()>& isThere)
{
    if (!QTest::qWaitFor(isThere, 30000))
        throw std::runtime_error("The window never offered " + what.toStdString());
}

QPushButton* enabledButtonIn(const QWidget& root, const QString& nameOrLabel)
{
    for (QPushButton* button : root.findChildren<QPushButton*>()) {
        const bool matches = button->objectName() == nameOrLabel || button->text().remove(u'&') == nameOrLabel;
        if (matches && button->isVisible() && button->isEnabled())
            return button;
    }
    return nullptr;
}

void pressButtonIn(const QWidget& root, const QString& nameOrLabel)
{
    waitAtDesk(nameOrLabel, [&] { return enabledButtonIn(root, nameOrLabel) != nullptr; });
    QTest::mouseClick(enabledButtonIn(root, nameOrLabel), Qt::LeftButton);
}

} // namespace

std::string Desk::configure(const std::string& watches) const
{
    files.write("next.toml", R"(version = 1
[defaults]
state_dir = "state"
pattern_syntax = "WILDCARD"
first_start = "EMIT_EXISTING"
wait_until_stable = false
minimum_age_ms = 0
)" + watches);
    std::filesystem::rename(files.path("next.toml"), files.path("watchpost.toml"));
    return files.path("watchpost.toml");
}

void Desk::arrive(const std::string& name) const
{
    files.makeFolder(folderKey(name));
    std::filesystem::rename(files.write("arriving", "1"), files.path(name));
}

void Desk::open(const QVariantMap& layout)
{
    window.reset();
    window = std::make_unique<ui::MainWindow>(files.path("watchpost.toml"), layout);
    for (const QAbstractItemView* view : window->findChildren<QAbstractItemView*>()) {
        if (!view->inherits("QHeaderView"))
            new QAbstractItemModelTester(view->model(), view->model());
    }
    window->show();
    waitAtDesk("its configuration", [this] { return session().store().isLoaded(); });
}

void Desk::connect(const QString& command)
{
    window = std::make_unique<ui::MainWindow>(ui::Service::ofCommand(command));
    window->show();
}

void Desk::startService()
{
    const ConfigFile file = loadConfigFile(files.path("watchpost.toml"));
    service.emplace(cliProgram({"run", "--keep-running", "--config", file.path}), files.path("service.log"));
    waitAtDesk("a service", [&] { return findService(file).has_value(); });
}

void Desk::openOrders(const std::string& moreKeys)
{
    files.makeFolder("in");
    configure("[[watch]]\nname = 'orders'\nroot = 'in'\n" + moreKeys);
    open();
    select({"orders"});
    waitAtDesk("a running watch", [this] { return state("orders") == WatchState::Watching; });
}

void Desk::select(const Subject& subject) const
{
    ui::Sidebar& sidebar = window->workbench().sidebar();
    waitAtDesk(QString::fromStdString(subject.name), [&] {
        sidebar.select(subject);
        return sidebar.current() == subject;
    });
}

void Desk::trigger(const QString& action) const
{
    auto* found = window->findChild<QAction*>(action);
    waitAtDesk(action, [&] { return found && found->isEnabled(); });
    found->trigger();
}

void Desk::press(const QString& button) const
{
    pressButtonIn(*window, button);
}

void Desk::clickRow(const QString& table, int row) const
{
    waitAtDesk(table, [&] { return column(table, 0).size() > row; });
    auto* view = shown<QAbstractItemView>(table);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(row, 0)).center());
}

QMessageBox& Desk::question() const
{
    waitAtDesk("a question", [this] { return shown<QMessageBox>() != nullptr; });
    return *shown<QMessageBox>();
}

QStringList Desk::namesInQuestion() const
{
    QStringList names;
    const auto* list = question().findChild<QListWidget*>();
    for (int row = 0; list && row < list->count(); ++row)
        names += list->item(row)->text();
    return names;
}

void Desk::answer(const QString& label) const
{
    pressButtonIn(question(), label);
}

QStringList Desk::column(const QString& table, int column) const
{
    QStringList texts;
    const auto* view = shown<QAbstractItemView>(table);
    for (int row = 0; view && row < view->model()->rowCount(); ++row)
        texts += view->model()->index(row, column).data().toString();
    return texts;
}

QString Desk::line(const QString& label) const
{
    const auto* found = shown<ui::LineLabel>(label);
    return found ? found->text() : QString();
}

QString Desk::banners() const
{
    QStringList texts;
    for (const ui::InlineMessage* banner : window->findChildren<ui::InlineMessage*>()) {
        if (banner->isVisible())
            texts += banner->text();
    }
    for (const ui::AttentionLine* problem : window->findChildren<ui::AttentionLine*>()) {
        if (problem->isVisible())
            texts += problem->accessibleName();
    }
    return texts.join(u'\n');
}

} // namespace wp::test
