#pragma once

#include "ui/session/config_store.h"
#include "ui/widgets/table_model.h"

#include <QWidget>

namespace wp::ui {

class TableView;

/// The keys that a group's batch_key finds in real names: those of its topics' latest events, or else of the files
/// in their folders.
class KeyPreview : public QWidget {
public:
    explicit KeyPreview(ConfigStore& store);

    /// It is hidden for a group with no key.
    void showGroup(const GroupConfig& group);

private:
    struct Sample {
        std::string topic;
        std::string path;
        std::string key;
    };

    void showKeys();

    ConfigStore& store_;
    GroupConfig group_;
    std::map<std::string, std::vector<std::string>> paths_; ///< of each topic that has been looked at
    TableModel<Sample>* model_;
    TableView* table_;
    LatestCall look_;
};

} // namespace wp::ui
