// What monsters do with their time.
#pragma once

#include "sim/light.hpp"

namespace cresset {

/// One tick of a living group: what it notices, and what it does about that, or else about its orders.
/// It may add groups.
void advanceGroup(World& world, Id<Group> id, Visibility visibility, Events& events);

}  // namespace cresset
