#pragma once

#include "ui/widgets/icons.h"

#include <QDialog>
#include <QFormLayout>

class QDialogButtonBox;
class QToolButton;

namespace wp::ui {

/// As a row's label: the field stands in the fields' column, with nothing before it.
inline const QString noLabel = QStringLiteral(" ");

QFormLayout* formLayout(QWidget* parent = nullptr);
/// Adds a heading across the form, to set off the rows that follow.
/// In the place of QFormLayout::setRowVisible(), after which Qt 6.4.2 writes outside its arrays if a row wraps its
/// text.
void showRow(QFormLayout* form, QWidget* field, bool isShown);
void addHeading(QFormLayout* form, const QString& title);
/// A button that shows only its icon; `text` is its name and hover help.
QToolButton* addToolButton(QLayout* layout, Icon which, const QString& text, std::function<void()> onClicked);
/// Scrolls only where the dialog is too small for `content`.
QWidget* scrollable(QWidget* content);

/// Fills a dialog, which then deletes itself when closed: the banner, the body and the buttons.
void layOutDialog(QDialog& dialog, QSize size, QWidget* banner, QWidget* body, QDialogButtonBox* buttons);
/// Turns to the tab that holds `widget`, scrolls it into view and gives it the focus.
void reveal(QWidget* widget);

} // namespace wp::ui
