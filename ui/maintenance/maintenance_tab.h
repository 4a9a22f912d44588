#pragma once

#include "base/error.h"
#include "config/config.h"

#include <QWidget>

#include <functional>

namespace wp::ui {

/// The editor's Maintenance tab. Its actions take effect at once, whatever becomes of the editor.
class MaintenanceTab : public QWidget {
    Q_OBJECT

public:
    /// Gives the watch as the form has it. It is called on the window's thread, so it must not touch the disk.
    using WatchOfForm = std::function<Result<WatchConfig>()>;

    explicit MaintenanceTab(WatchOfForm watchOfForm, QWidget* parent = nullptr);

    /// Opens Advanced recovery. If the watch would refuse to start, it also shows why, with the button that mends it.
    void revealAdvancedRecovery();

signals:
    /// An action has changed the saved state.
    void savedStateChanged();

private:
    WatchOfForm watchOfForm_;
};

} // namespace wp::ui
