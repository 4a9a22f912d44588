#pragma once

#include "tests/support/scratch.h"
#include "ui/session/config_store.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>

namespace wp::test {

constexpr int patienceMs = 30'000;

/// A configuration file, and a user at one of the dialogs that edit it. Fields are found by their key, among those
/// that are visible; what is not found throws.
class EditorRig {
public:
    /// "@" in `toml` stands for the scratch folder. With no text, there is no file.
    explicit EditorRig(const QString& toml = {});
    ~EditorRig();

    template <class Dialog, class... Arguments>
    Dialog* open(const Arguments&... arguments)
    {
        delete dialog;
        auto* opened = new Dialog(*store, arguments...);
        dialog = opened;
        opened->open();
        return opened;
    }

    QString path(std::string_view name = {}) const;
    QString fileText() const;
    const Config& config() const { return store->file().config; }

    void turnTo(const QString& tab) const;
    bool isShown(const QString& key) const;
    /// The first control of that class in the key's field.
    template <class Control>
    Control* control(const QString& key) const
    {
        QWidget* field = shown(key);
        auto* found = qobject_cast<Control*>(field) ? qobject_cast<Control*>(field) : field->findChild<Control*>();
        return found ? found : throw std::runtime_error("no such control in " + key.toStdString());
    }
    void type(const QString& key, const QString& text) const;
    void choose(const QString& key, const QString& label) const;
    /// A visible button, or an entry of a visible button's menu, by its text. Nested dialogs come first.
    void press(const QString& text) const;
    /// The text of a visible label by its name, such as "root.error"; empty if there is none.
    QString label(const QString& name) const;
    /// The text of all visible labels.
    QString allText() const;

    /// Starts "Test on a copy" in the watch editor, and returns the report that it fills.
    const QPlainTextEdit* testOnACopy() const;
    /// Waits for a question, and presses the button. Returns what was asked.
    QString answer(const QString& button) const;
    void waitUntilClosed() const;
    void saveAndClose() const;

    Scratch scratch;
    std::unique_ptr<ui::ConfigStore> store;
    QPointer<QDialog> dialog;

private:
    QWidget* shown(const QString& name) const;
};

} // namespace wp::test

#define WP_TRY_CONTAINS(text, piece)                                                                                   \
    QTRY_VERIFY2_WITH_TIMEOUT((text).contains(piece), qPrintable(text), ::wp::test::patienceMs)
