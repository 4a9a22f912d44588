#pragma once

#include "config/config.h"
#include "tests/core/simulator/dice.h"

namespace wp::test {

/// `watch` with settings of the dice's choosing. Its limits are small, so that a few files reach them.
WatchConfig variedSettings(WatchConfig watch, Dice& dice);

} // namespace wp::test
