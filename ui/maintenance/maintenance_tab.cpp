#include "ui/maintenance/maintenance_tab.h"

namespace wp::ui {

MaintenanceTab::MaintenanceTab(WatchOfForm watchOfForm, QWidget* parent)
    : QWidget(parent), watchOfForm_(std::move(watchOfForm))
{
}

void MaintenanceTab::revealAdvancedRecovery() {}

} // namespace wp::ui
