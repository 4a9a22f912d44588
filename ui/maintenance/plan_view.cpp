#include "ui/maintenance/plan_view.h"

#include "base/text.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace wp::ui {

PlanView::PlanView(QWidget* parent) : QWidget(parent), message_(new InlineMessage), names_(new QListWidget)
{
    names_->setWordWrap(true);
    names_->setTextElideMode(Qt::ElideNone);
    names_->setSelectionMode(QAbstractItemView::NoSelection);
    names_->setAccessibleName(Tr::tr("The files concerned"));
    names_->setToolTip(names_->accessibleName());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(message_);
    column->addWidget(names_, 1);
    column->addStretch();
    names_->hide();
}

void PlanView::showPlan(const Result<MaintenancePlan>& plan)
{
    clear();
    if (!plan) {
        message_->showMessage(plan.error().kind == ErrorKind::Cancelled ? Tone::Info : Tone::Error,
                              inWindowWords(plan.error().message));
        return;
    }
    message_->showMessage(plan->hasWarning ? Tone::Warning : Tone::Info, inWindowWords(plan->consequence));
    names_->addItems(plan->names);
    names_->setVisible(!plan->names.isEmpty());
    if (plan->hasMoreNames)
        names_->addItem(QStringLiteral("…"));
}

void PlanView::showOutcome(const Result<MaintenanceOutcome>& outcome)
{
    if (!outcome)
        return showPlan(fail(outcome.error()));
    clear();
    message_->showMessage(outcome->hasWarning ? Tone::Warning : Tone::Success, outcome->message);
}

void PlanView::clear()
{
    message_->clear();
    names_->clear();
    names_->hide();
}

} // namespace wp::ui
