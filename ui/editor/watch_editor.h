#pragma once

#include "ui/session/config_store.h"

#include <QDialog>

namespace wp::ui {

/// Edits one watch and saves it through the store. Show it with open(); it deletes itself when closed.
class WatchEditor : public QDialog {
    Q_OBJECT

public:
    /// An empty name makes a new watch. The store must be loaded, and outlive the dialog.
    WatchEditor(ConfigStore& store, const std::string& watchName, QWidget* parent = nullptr);
    ~WatchEditor() override;

    /// Fills in the folder of a new watch, and a name that follows from it.
    void setFolder(const std::string& path);
    /// Fills a new watch with the settings and steps of another, and asks for its folder.
    void duplicate(const std::string& watchName);
    /// For a new watch that is to join a group. It is saved as disabled, so that it delivers nothing on its own.
    void prepareTopic();
    void showMaintenance(bool revealRecovery);

    void accept() override;

signals:
    /// After ConfigStore::changed(), just before the dialog closes.
    void saved(const std::string& watchName, bool isNew);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace wp::ui
