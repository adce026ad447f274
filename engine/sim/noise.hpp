// Noise, which goes round corners and is muffled by doors.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Lets every group that is within `loudness` cells, by its own hearing, know of something at `source`.
void makeNoise(World& world, Cell source, int loudness, Events& events);

/// The same for a group's cry, which tells the others where the party is.
void callForHelp(World& world, Id<Group> caller, Events& events);

}  // namespace cresset
