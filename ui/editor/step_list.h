#pragma once

#include "ui/form/table_list.h"
#include "ui/session/config_store.h"

namespace wp::ui {

class FieldMenu;

/// The steps of a watch or a group.
class StepList : public TableList {
public:
    enum class Subject { File, Batch };

    StepList(ConfigStore& store, const QString& key, Subject subject, const QString& whenEmpty);

    /// The server that the watched files are on, if any.
    void setConnection(const std::optional<EditedConnection>& connection);
    /// The steps as they were last checked, which tell the events that each can run for.
    void setChecked(const std::vector<ActionConfig>& steps);
    FieldMenu& fieldMenu() const { return *fieldMenu_; }

protected:
    QString describe(const ConfigTable& step) const override;
    Icon iconOf(const ConfigTable& step) const override;
    void shown() override;

private:
    void addMainRows();
    void addFileRows();
    void addDetailRows();
    void addConditionRows();
    void addKinds();
    void showConsequences();
    /// The server on which the step's `to` lies, if any.
    std::optional<EditedConnection> destinationServer() const;

    ConfigStore& store_;
    Subject subject_;
    std::optional<EditedConnection> connection_;
    FieldMenu* fieldMenu_;
    QAction* download_ = nullptr;
    Field* url_ = nullptr;
    Field* subjectLine_ = nullptr;
    Field* text_ = nullptr;
    Field* events_ = nullptr;
    std::vector<bool> needsFile_; ///< of each step
};

} // namespace wp::ui
