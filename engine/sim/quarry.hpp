// Whom a group fights: the party, or in a duel the monsters of another band.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// Where the party is, or the nearest rival of a group that is in a band.
Placement quarryOf(const World& world, const Group& group);

/// From `cell` to the quarry, as if nothing were in the way.
int stepsToQuarry(const World& world, const Group& group, Cell cell);

bool hasFoeIn(const World& world, const Group& group, Cell cell);

/// The other living groups of its side, within two steps and in plain view of `cell`.
std::vector<Id<Group>> alliesNear(const World& world, const Group& group, Cell cell);

}  // namespace cresset
