#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace wp::ui {
namespace {

/// The first free letter that starts a word, or else any free one; -1 if all are taken.
qsizetype placeForMnemonic(const QString& text, const QString& taken)
{
    for (const bool startsWord : {true, false}) {
        for (qsizetype place = 0; place < text.size(); ++place) {
            const bool isFree = text[place].isLetter() && text[place].unicode() < 128 &&
                                !taken.contains(text[place], Qt::CaseInsensitive);
            if (isFree && (!startsWord || place == 0 || text[place - 1].isSpace()))
                return place;
        }
    }
    return -1;
}

void assignMnemonics(const QMenu& menu)
{
    QList<QAction*> actions = menu.actions();
    // The shortest have the fewest letters to choose from.
    std::ranges::stable_sort(actions, {}, [](const QAction* action) { return action->text().remove(u'&').size(); });
    QString taken;
    for (QAction* action : actions) {
        QString text = action->text().remove(u'&');
        if (const qsizetype place = placeForMnemonic(text, taken); place >= 0) {
            taken += text[place];
            text.insert(place, u'&');
        }
        action->setText(text);
    }
}

} // namespace

QAction* makeAction(QWidget* owner, const ControlText& text, std::function<void()> onTriggered,
                    const QKeySequence& shortcut)
{
    auto* action = new QAction(text.sign ? icon(*text.sign) : QIcon(), text.label, owner);
    action->setObjectName(text.name);
    action->setToolTip(text.hint);
    action->setStatusTip(text.hint);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, std::move(onTriggered));
    return action;
}

QPushButton* makeButton(const ControlText& text, std::function<void()> onPressed)
{
    auto* button = new QPushButton(text.sign ? icon(*text.sign) : QIcon(), text.label);
    button->setObjectName(text.name);
    button->setToolTip(text.hint);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onPressed));
    return button;
}

QPushButton* makeButton(QAction* action)
{
    QPushButton* button = makeButton({"", action->text(), action->toolTip()}, [action] { action->trigger(); });
    button->setObjectName(action->objectName());
    button->setIcon(action->icon());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void addMnemonics(QMenu* menu)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu] { assignMnemonics(*menu); });
}

QLineEdit* makeSearchField(const char* name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon(Icon::Search, Tone::Muted), QLineEdit::LeadingPosition);
    return field;
}

void replaceText(QPlainTextEdit& edit, const QString& text)
{
    if (edit.property("shown").toString() == text)
        return;
    edit.setProperty("shown", text);
    edit.setPlainText(text);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

} // namespace wp::ui
