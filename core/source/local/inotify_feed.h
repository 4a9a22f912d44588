#pragma once

#include "source/source.h"

namespace wp {

Result<std::shared_ptr<HintFeed>> openInotifyFeed(const std::string& root, const Task& wake);

} // namespace wp
