#include "ui/form/form_layout.h"

#include "ui/widgets/format.h"
#include "ui/widgets/screen.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace wp::ui {
namespace {

/// As shortcuts, since a combo box with the focus would keep these keys for itself.
void addTabKeys(QDialog& dialog, QTabWidget& tabs)
{
    const auto add = [&](const QList<QKeySequence>& keys, int step) {
        auto* shortcut = new QShortcut(&dialog);
        shortcut->setKeys(keys);
        QObject::connect(shortcut, &QShortcut::activated, &tabs, [&tabs, step] {
            int next = tabs.currentIndex();
            do
                next = (next + step + tabs.count()) % tabs.count();
            while (!tabs.isTabEnabled(next));
            tabs.setCurrentIndex(next);
        });
    };
    add({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}, 1);
    add({Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab, Qt::CTRL | Qt::Key_PageUp}, -1);
}

} // namespace

QFormLayout* formLayout(QWidget* parent)
{
    auto* form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(6);
    return form;
}

void showRow(QFormLayout* form, QWidget* field, bool isShown)
{
    // A hidden row is left empty, which takes no room. Its field remembers where it belongs.
    int row = -1;
    QFormLayout::ItemRole role = QFormLayout::FieldRole;
    form->getWidgetPosition(field, &row, &role);
    const bool isPlaced = row >= 0;
    if (isPlaced) {
        field->setProperty("formRow", row);
        field->setProperty("formRole", static_cast<int>(role));
        field->setProperty("formCaption", QVariant::fromValue(form->labelForField(field)));
    }
    auto* caption = field->property("formCaption").value<QWidget*>();
    const auto update = [&](QWidget* widget, int itsRole) {
        if (isShown && !isPlaced)
            form->setWidget(field->property("formRow").toInt(), static_cast<QFormLayout::ItemRole>(itsRole), widget);
        else if (!isShown && isPlaced && form->parentWidget()) // Until then, only the form leads it to a parent.
            form->removeWidget(widget);
        if (widget->parentWidget() || !isShown)
            widget->setVisible(isShown);
    };
    update(field, field->property("formRole").toInt());
    if (caption)
        update(caption, QFormLayout::LabelRole);
}

void addHeading(QFormLayout* form, const QString& title)
{
    QLabel* heading = headingLabel(title);
    heading->setWordWrap(false);
    heading->setContentsMargins(0, form->rowCount() == 0 ? 0 : 8, 0, 0);
    form->addRow(heading);
}

QToolButton* addToolButton(QLayout* layout, Icon which, const QString& text, std::function<void()> onClicked)
{
    auto* button = new QToolButton;
    button->setIcon(icon(which));
    button->setText(text);
    button->setToolTip(text);
    layout->addWidget(button);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClicked));
    return button;
}

QWidget* scrollable(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void layOutDialog(QDialog& dialog, QSize size, QWidget* banner, QWidget* body, QDialogButtonBox* buttons)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(banner);
    layout->addWidget(body, 1);
    layout->addWidget(buttons);
    // Enter means the dialog's own button, not whichever comes first on a page.
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        button->setAutoDefault(buttons->isAncestorOf(button));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (auto* tabs = qobject_cast<QTabWidget*>(body))
        addTabKeys(dialog, *tabs);
    resizeWithinScreen(dialog, size);
}

void reveal(QWidget* widget)
{
    for (QWidget* outer = widget; outer && !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(widget);
        if (!qobject_cast<QStackedWidget*>(outer->parentWidget()))
            continue;
        if (auto* tabs = qobject_cast<QTabWidget*>(outer->parentWidget()->parentWidget()))
            tabs->setCurrentWidget(outer);
    }
    widget->setFocus();
}

} // namespace wp::ui
