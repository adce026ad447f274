// The items of prizes, which wires lay out and take away.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// It stays so if the item is put back.
bool isPrizeTaken(const World& world, Id<Mechanism> prize);

/// Does nothing, and gives false, if the item is lying there already.
bool layPrizeOut(World& world, Id<Mechanism> prize, Events& events);

/// Does nothing unless the item is lying there.
void withdrawPrize(World& world, Id<Mechanism> prize, Events& events);

}  // namespace cresset
