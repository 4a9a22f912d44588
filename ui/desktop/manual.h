#pragma once

#include <QString>

class QDialog;
class QWidget;

// The manual in docs/, as a part of the window. A page is named as a link names it: "alerts.md#deadlines".
namespace wp::ui {

/// The page for while `view` is on show, unless a view within it has one.
void setManualPage(QWidget& view, const QString& page);
/// The same for a dialog, which also gets the key F1 and, if it has its buttons by now, a Help button.
void offerManual(QDialog& dialog, const QString& page);

/// Opens the manual beside `window`, at the page for what that shows.
void showManual(QWidget& window);

} // namespace wp::ui
