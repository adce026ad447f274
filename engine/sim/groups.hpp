// What monsters do with their time.
#pragma once

#include "sim/light.hpp"

namespace cresset {

/// One tick of a living group: what it notices, and what it does about that, or else about its orders.
/// It may add groups.
void advanceGroup(World& world, Id<Group> id, Visibility visibility, Events& events);

/// The first tick on which `advanceGroup` might change anything again, if the group is left alone and can't see the
/// party. Too early is safe. Whatever a calm group is given to do must be known here.
Ticks idleUntil(const World& world, Id<Group> id);

}  // namespace cresset
