#pragma once

#include "config/document_edits.h"

namespace wp {

/// `text`, changed only where `edited` differs from what it says. `edited` started as parseDocument(text), so its
/// tables are recognised by their place. Comments stay, except those inside or directly above a removed table.
Result<std::string> rewriteDocument(const std::string& text, const ConfigTable& edited);

/// Applies `edit` to what the file holds now, creating it if need be. The replacement is atomic and durable, and
/// keeps the file's encoding, owner and permissions, and a link that leads to it. If the file changes meanwhile, or
/// anything else fails, it is left as it is.
Result<> editConfigFile(const std::string& path, const DocumentEdit& edit);

} // namespace wp
