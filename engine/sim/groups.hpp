// What monsters do with their time.
#pragma once

#include "sim/light.hpp"

namespace cresset {

/// Whether it hunts the party, but keeps back from its torch.
bool isShyOfTheTorch(const World& world, const Group& group);

/// One tick of a living group: what it notices, and what it does about that, or else about its orders.
void advanceGroup(World& world, Id<Group> id, Visibility visibility, Events& events);

}  // namespace cresset
