#include "ui/widgets/confirm.h"
#include "base/text.h"
#include "model/actor.h"
#include "ui/widgets/icons.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace wp::ui {
namespace {

/// QMessageBox has no place for further widgets, so each goes into a new row above the buttons.
void insertAboveButtons(QMessageBox& box, QWidget* widget)
{
    auto* grid = qobject_cast<QGridLayout*>(box.layout());
    auto* buttons = box.findChild<QDialogButtonBox*>();
    const int row = grid->rowCount();
    grid->removeWidget(buttons);
    grid->addWidget(widget, row, 0, 1, -1);
    grid->addWidget(buttons, row + 1, 0, 1, -1);
}

QListWidget* makeNameList(const QStringList& names)
{
    auto* list = new QListWidget;
    list->setUniformItemSizes(true);
    list->setAccessibleName(Tr::tr("List"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->addItems(names);
    list->setMinimumWidth(440);
    list->setFixedHeight(list->sizeHintForRow(0) * static_cast<int>(std::clamp<qsizetype>(names.size(), 3, 10)) + 8);
    return list;
}

QMessageBox* openQuestion(QWidget* parent, const Confirmation& confirmation, QLineEdit* reason,
                          std::function<void()> onConfirmed)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(confirmation.verb);
    box->setIconPixmap(toneIcon(Tone::Warning).pixmap({40, 40}, box->devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    // Not the informative text: that ignores the text format.
    box->setText((confirmation.question + "\n\n" + confirmation.consequence).trimmed());

    QPushButton* verb = box->addButton(confirmation.verb, QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->setEscapeButton(QMessageBox::Cancel);
    if (!confirmation.names.isEmpty())
        insertAboveButtons(*box, makeNameList(confirmation.names));
    if (reason)
        insertAboveButtons(*box, reason);

    QObject::connect(box, &QDialog::finished, box, [box, verb, onConfirmed = std::move(onConfirmed)] {
        if (box->clickedButton() == verb)
            onConfirmed();
    });
    box->open();
    return box;
}

} // namespace

QMessageBox* confirm(QWidget* parent, const Confirmation& confirmation, std::function<void()> onConfirmed)
{
    return openQuestion(parent, confirmation, nullptr, std::move(onConfirmed));
}

QLineEdit* makeReasonField()
{
    auto* reason = new QLineEdit;
    reason->setObjectName("reason");
    reason->setPlaceholderText(Tr::tr("Reason, for the history (optional)"));
    reason->setAccessibleName(reason->placeholderText());
    reason->setMaxLength(longestReason / 4); // The limit is in bytes.
    return reason;
}

QMessageBox* confirmWithReason(QWidget* parent, const Confirmation& confirmation,
                               std::function<void(const QString&)> onConfirmed)
{
    QLineEdit* reason = makeReasonField();
    return openQuestion(parent, confirmation, reason,
                        [reason, onConfirmed = std::move(onConfirmed)] { onConfirmed(reason->text().trimmed()); });
}

QString reasonIn(const QMessageBox& box)
{
    const auto* reason = box.findChild<QLineEdit*>("reason");
    return reason ? reason->text().trimmed() : QString();
}

} // namespace wp::ui
