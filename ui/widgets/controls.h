#pragma once

#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

#include <functional>
#include <optional>

class QLineEdit;
class QMenu;
class QPlainTextEdit;

// Short ways to make the controls that every view has.
namespace wp::ui {

/// `name` is the object name, by which tests and accessibility tools find it; `hint` is the hover help.
struct ControlText {
    const char* name;
    QString label;
    QString hint;
    std::optional<Icon> sign;
};

QAction* makeAction(QWidget* owner, const ControlText& text, std::function<void()> onTriggered,
                    const QKeySequence& shortcut = {});
QPushButton* makeButton(const ControlText& text, std::function<void()> onPressed);
/// A button that triggers an action, and is enabled with it.
QPushButton* makeButton(QAction* action);

/// Gives each entry a letter of its own whenever the menu opens, so that this holds in every language.
void addMnemonics(QMenu* menu);

QLineEdit* makeSearchField(const char* name, const QString& placeholder);
/// Leaves the same text alone, since setting it again would drop what the operator is selecting.
void replaceText(QPlainTextEdit& edit, const QString& text);

/// A null entry stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

} // namespace wp::ui
