#pragma once

#include "app/cli/folder_watch.h"

// "run FOLDER" leaves a note of its watch in the default state folder, so that other commands find the watch with no
// options. A note is a configuration of version 1 with that one watch and no steps.
namespace wp::cli {

/// False if the note cannot be written, or would lie in the watched folder.
bool rememberFolder(const Invocation& invocation, const FolderWatch& folder);

/// Adds the remembered watches that have saved state, latest first. Beside configured watches, it adds only those that
/// run or have run in the last day; with --config, only those that were run with the same.
void addRememberedFolders(const Invocation& invocation, Config& config);

} // namespace wp::cli
