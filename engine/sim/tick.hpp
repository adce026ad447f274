// The passing of time.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Moves the world on by one tick, and adds what happened to `events`.
void tick(World& world, Events& events);

}  // namespace cresset
