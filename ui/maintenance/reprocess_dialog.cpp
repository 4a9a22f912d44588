#include "ui/maintenance/reprocess_dialog.h"

#include "base/text.h"
#include "client/calls/maintenance_calls.h"
#include "ui/desktop/manual.h"
#include "ui/maintenance/plan_view.h"
#include "ui/widgets/format.h"
#include "ui/widgets/screen.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace wp::ui {

ReprocessDialog::ReprocessDialog(Client& client, EditedWatch watch, QWidget* parent)
    : QDialog(parent),
      client_(client),
      watch_(std::move(watch)),
      pattern_(new QLineEdit),
      plan_(new PlanView),
      redo_(new QCheckBox(Tr::tr("Redo the files that were moved away")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(filled(Tr::tr("Reprocess files of %1"), watch_.name));

    const QString help = Tr::tr("Always a regular expression, whatever the watch's syntax. It must match the whole "
                                "name: .*\\.csv is every CSV file, and .* is every file.");
    QLabel* label = plainLabel(Tr::tr("File names to process again"));
    label->setBuddy(pattern_);
    pattern_->setPlaceholderText(QStringLiteral("orders-2026-.*\\.csv"));
    pattern_->setToolTip(plainToolTip(help));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    goOn_ = buttons->addButton(Tr::tr("Reprocess…"), QDialogButtonBox::AcceptRole);
    goOn_->setToolTip(Tr::tr("You are asked before anything changes."));
    goOn_->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->addWidget(label);
    column->addWidget(pattern_);
    column->addWidget(plainLabel(help, nullptr, Tone::Muted));
    column->addWidget(plan_, 1);
    column->addWidget(redo_);
    column->addWidget(buttons);
    offerManual(*this, "recovery.md#the-actions");
    redo_->setToolTip(Tr::tr("They go through the steps again from where they lie now."));
    redo_->hide();
    goOn_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    resizeWithinScreen(*this, {600, 460});

    connect(pattern_, &QLineEdit::textChanged, this, &ReprocessDialog::preview);
    connect(redo_, &QCheckBox::toggled, this, &ReprocessDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString ReprocessDialog::pattern() const
{
    return pattern_->text();
}

bool ReprocessDialog::redoesMoved() const
{
    return redo_->isChecked();
}

void ReprocessDialog::preview()
{
    goOn_->setEnabled(false);
    if (pattern().isEmpty()) {
        latest_.cancel();
        plan_->clear();
        return;
    }
    latest_.ask(client_, call::PreviewReprocess{watch_.table, pattern(), false, redoesMoved()},
                [this](const Result<MaintenancePlan>& plan) {
                    plan_->showPlan(plan);
                    redo_->setVisible(plan && plan->movedAway > 0);
                    goOn_->setEnabled(plan && plan->isNeeded);
                });
}

} // namespace wp::ui
