#pragma once

#include "ui/form/field.h"
#include "ui/session/config_store.h"

// The parts of other dialogs that have to do with servers and secrets.
namespace wp::ui {

/// The machine itself or one of the store's connections, and a button that manages them.
/// `noneLabel` takes the machine's place where that is no choice.
Field* connectionField(ConfigStore& store, const QString& noneLabel = {});
/// The same for mail servers.
Field* mailServerField(ConfigStore& store);

/// Where a secret is kept. One for the keychain is stored at once, and never shown again; `newEntry` names it there
/// unless the field's value does.
Field* secretField(Client& client, std::function<QString()> newEntry);

/// Browses the server that `connection` gives at that moment, or else the machine that has the configuration.
Picker folderPicker(Client& client, std::function<std::optional<EditedConnection>()> connection = {});

/// The note below a folder that lies on a server. A connection that is part of an address has no name.
QString describeFolderOn(const std::string& connection);

} // namespace wp::ui
