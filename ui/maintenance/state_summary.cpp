#include "ui/maintenance/state_summary.h"

#include "base/text.h"
#include "ui/widgets/format.h"

#include <QFormLayout>

namespace wp::ui {

StateSummary::StateSummary(QWidget* parent) : QGroupBox(parent), form_(new QFormLayout(this))
{
    form_->setHorizontalSpacing(18);
    form_->setVerticalSpacing(3);
    hide();
}

void StateSummary::showReport(const StateReport& report)
{
    while (form_->rowCount() > 0)
        form_->removeRow(0);
    const WatchStatus& status = report.status;
    addRow(Tr::tr("State"), describeState(status));
    addRow(Tr::tr("State folder"), formatName(status.stateDir));
    if (report.savedRoot)
        addRow(Tr::tr("Folder"), formatName(*report.savedRoot));
    if (status.schema) {
        addRow(Tr::tr("Checkpoint"),
               filled(Tr::tr("Schema %1, generation %2"), *status.schema, formatCount(status.generation.value_or(0))));
    }
    if (status.savedAt)
        addRow(Tr::tr("Saved"), formatDateTime(*status.savedAt));
    if (status.observed) {
        addRow(Tr::tr("Known files"), formatCount(*status.observed));
        addRow(Tr::tr("Undelivered events"), formatCount(status.undelivered));
    }
    if (status.live) {
        addRow(Tr::tr("This run"),
               filled(Tr::tr("Events: %1, waiting files: %2, scans: %3"), formatCount(status.live->emitted),
                      formatCount(status.live->pending), formatCount(status.live->scans)));
    }
    addRow(Tr::tr("Archives"),
           filled("%1 (%2)", formatCount(report.history.archives), formatSize(report.history.bytes)));
    show();
}

void StateSummary::addRow(const QString& name, const QString& value)
{
    QLabel* label = plainLabel(name, nullptr, Tone::Muted);
    label->setWordWrap(false);
    QLabel* field = plainLabel(value);
    field->setTextInteractionFlags(Qt::TextSelectableByMouse);
    field->setMinimumWidth(120);
    form_->addRow(label, field);
}

} // namespace wp::ui
