#pragma once

#include "state/maintenance/maintenance.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace wp::ui {

class JobProgress;
class PlanView;

/// The watch's archives, newest first. If its state is refused, its checkpoints come before them, each with the file
/// itself as its `folder`.
Result<std::vector<Archive>> restoreChoices(Storage& storage, const StatePaths& paths);

/// Picks a backup, and shows what would differ after restoring it. It changes nothing.
class RestoreDialog : public QDialog {
    Q_OBJECT

public:
    RestoreDialog(WatchConfig watch, const std::vector<Archive>& choices, QWidget* parent);

    /// Adds a file to the list, and picks it.
    void chooseFile(const QString& path);
    std::string source() const;

    void done(int result) override;

private:
    QTreeWidgetItem* addChoice(const std::string& source, const QStringList& columns);
    void browse();
    void preview();

    WatchConfig watch_;
    QTreeWidget* choices_;
    JobProgress* progress_;
    PlanView* plan_;
    QPushButton* goOn_ = nullptr;
};

} // namespace wp::ui
