// One mechanism going on or off.
#pragma once

#include "sim/event.hpp"

namespace cresset {

void report(const World& world, Event::Kind kind, Id<Mechanism> id, Events& events);

/// Sets the alarm of a mechanism that has just been turned on, if it has a use for one.
void arm(World& world, Id<Mechanism> id);

/// When whoever is passing through the door will be clear of it; none if nobody is.
std::optional<Ticks> doorClearAt(const World& world, const Mechanism& door);

}  // namespace cresset
