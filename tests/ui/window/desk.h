#pragma once

#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "ui/session/session.h"
#include "ui/window/main_window.h"
#include "ui/window/workbench.h"

class QAbstractItemView;
class QMessageBox;

/// Waits for the window, with room for a loaded machine.
#define WP_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30000)
#define WP_SOON_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30000)

namespace wp::test {

/// The real window on a scratch configuration, and an operator's hands and eyes. Every model in it is under
/// QAbstractItemModelTester. Controls are found by object name, among those on show.
class Desk {
public:
    /// Writes a configuration whose watches take files at once and keep their state here. `watches` is TOML.
    std::string configure(const std::string& watches) const;
    /// Puts a file in place whole, since these watches would report it half written.
    void arrive(const std::string& name) const;
    void open(const QVariantMap& layout = {});
    /// As `watchpost --connect`. It does not wait for the connection.
    void connect(const QString& command);
    /// Starts `watchpost-cli run --keep-running` on the configuration, and waits until it answers.
    void startService();
    /// Opens the window on the one watch "orders", whose folder is "in", and shows it once it is watching.
    void openOrders(const std::string& moreKeys = {});

    ui::Session& session() const { return window->workbench().session(); }
    WatchState state(const std::string& watch) const { return session().status(watch).state; }

    /// Null if it is not on show.
    template <class Widget>
    Widget* shown(const QString& name = {}) const
    {
        const QList<Widget*> all = window->findChildren<Widget*>(name.isEmpty() ? QString() : name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    // These wait until the control is there and enabled, and throw if it never is.
    void select(const Subject& subject) const;
    void trigger(const QString& action) const;
    /// By object name or by label.
    void press(const QString& button) const;
    void clickRow(const QString& table, int row) const;
    QMessageBox& question() const;
    QStringList namesInQuestion() const;
    void answer(const QString& label) const;

    QStringList column(const QString& table, int column) const;
    QString line(const QString& label) const;
    /// The text of every banner and every line of Needs attention on show.
    QString banners() const;

    Scratch files;
    std::optional<BackgroundProgram> service;
    std::unique_ptr<ui::MainWindow> window;
};

} // namespace wp::test
