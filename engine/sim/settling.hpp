// Between two turns, missiles land and the slain fall. The clock stands still, so no monster gains by it.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// A missile that is about to reach the party counts as settled: it waits, so that the next move can dodge it.
bool isSettled(const World& world);

/// By one tick's worth.
void settle(World& world, Events& events);

}  // namespace cresset
